//! The figures of the top line.

use std::collections::BTreeMap;

use super::Scene;
use crate::engine::Tone;
use crate::engine::view::{Row, Tile, TileKind};
use crate::games::adventure::rules::{Sighting, Thing};
use crate::games::adventure::wording::{amounts, things};
use crate::games::adventure::world::Floor;
use crate::games::adventure::{Adventure, Effect, Goal, Id, Key};

/// Of more kinds of key than this, only those that the hero holds are listed.
const MOST_KEYS: usize = 4;

/// Gold and each kind of key are listed from when the player first sees any, so that no figure comes and goes.
#[derive(Default)]
pub struct Status {
    has_read_tower: bool,
    has_gold: bool,
    /// Each kind has the symbol of its key, or else that of its door.
    keys: BTreeMap<Id<Key>, String>,
}

impl Status {
    pub fn rows(&mut self, scene: Scene<'_>) -> Vec<Row> {
        let Scene { game, language, .. } = scene;
        let (hero, motor) = (game.hero(), game.motor());
        let is_first = !std::mem::replace(&mut self.has_read_tower, true);
        let all = motor.floors.all.iter().filter(|floor| is_first && game.sees_floor(floor));
        all.chain(motor.floors.of(game.room())).for_each(|floor| self.read(game, floor));
        let life_tone = if hero.stats.life <= hero.initial.life / 4 { Tone::Bad } else { Tone::Good };
        let mut rows = vec![
            Row::new(life_tone, language.pick("Vida", "Life"), hero.stats.life.max(0)),
            Row::new(Tone::Normal, language.pick("Ataque", "Attack"), hero.stats.attack),
            Row::new(Tone::Normal, language.pick("Defensa", "Defence"), hero.stats.defence),
        ];
        if self.has_gold || game.gold() > 0 {
            rows.push(Row::new(Tone::Treasure, language.pick("Oro", "Gold"), game.gold()));
        }
        if motor.settings.goal == Goal::Coins {
            let coins = amounts::figure(hero.coins, language);
            rows.push(Row::new(Tone::Treasure, language.pick("Monedas", "Coins"), coins));
        }
        for (index, &count) in game.keys().iter().enumerate().filter(|_| !motor.floors.all.is_empty()) {
            let (symbol, name) = (self.keys.get(&Id::new(index)), motor.key_name(Id::new(index)));
            if count > 0 || (symbol.is_some() && self.keys.len() <= MOST_KEYS) {
                let symbol = symbol.map_or("-", String::as_str).into();
                let tile = Some(Tile { kind: TileKind::Key, symbol, price: String::new() });
                rows.push(Row {
                    tile,
                    ..Row::new(things::key_tone(motor, name), scene.translate(name), count)
                });
            }
        }
        rows
    }

    fn read(&mut self, game: &Adventure, floor: &Floor) {
        for Sighting { room, symbol, thing, .. } in game.kinds_on_floor(floor) {
            if let Some(key) = game.barrier_in(room).and_then(|door| door.key) {
                self.keys.entry(key).or_insert_with(|| symbol.into());
            }
            match thing {
                Thing::Monster(forecast) => self.has_gold |= forecast.monster.powers.gold > 0,
                Thing::Shop { .. } => self.has_gold = true,
                Thing::Bonus { bonuses } => match bonuses[0].effect {
                    Effect::Key(key) => _ = self.keys.insert(key, symbol.into()),
                    effect => self.has_gold |= effect == Effect::Gold,
                },
                _ => {}
            }
        }
    }
}
