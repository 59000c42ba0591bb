//! What each kind of monster costs now, and what would make it cheaper.

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::{Forecast, fight};
use crate::engine::{Command, Translated};
use crate::games::adventure::{Adventure, Monstruo, Stats};

pub const MONSTERS_COMMAND: Command = Command {
    name: Translated { es: "/monstruos", en: "/monsters" },
    purpose: Translated {
        es: "Lo que cuesta cada monstruo, y qué lo abarata",
        en: "What each monster costs, and what makes it cheaper",
    },
};

/// The monsters that have one name and the same figures.
#[derive(Serialize)]
pub struct MonsterKind<'a> {
    #[serde(flatten)]
    pub forecast: Forecast<'a>,
    #[serde(skip)]
    pub symbol: Option<&'a str>,
    pub count: usize,
    /// The least attack that kills it in fewer blows, or hurts it at all. There is none past one blow.
    pub next_attack: Option<i32>,
    /// The life that this attack would save, if the hero can hurt it now.
    pub attack_saves: Option<i64>,
    /// The life that one more defence would save.
    pub defence_saves: Option<i64>,
}

impl Adventure {
    /// Lists each kind that the hero has seen and that still lives, the cheapest first.
    pub fn monster_book(&self) -> Vec<MonsterKind<'_>> {
        let (motor, mut kinds, mut positions) = (self.motor(), Vec::new(), FxHashMap::default());
        for room in motor.grid.rooms().filter(|&room| motor.is_played(room)) {
            for (_, monster) in self.monsters_in(room).filter(|_| self.has_seen(room)) {
                let Monstruo { name, life, attack, defence, powers } = monster;
                let position = *positions.entry((name, life, attack, defence, powers)).or_insert_with(|| {
                    let symbol = motor.floors.entry(room).map(|entry| &*entry.symbol);
                    kinds.push(MonsterKind::new(self.hero.stats, monster, symbol));
                    kinds.len() - 1
                });
                kinds[position].count += 1;
            }
        }
        kinds.sort_by_key(|kind| kind.forecast.cost.unwrap_or(i64::MAX));
        kinds
    }
}

impl<'a> MonsterKind<'a> {
    fn new(hero: Stats, monster: &'a Monstruo, symbol: Option<&'a str>) -> Self {
        let cost = fight::toll(hero, monster);
        let saving = |better: Stats| Some(cost? - fight::toll(better, monster)?);
        let next_damage =
            match fight::blows_to_kill(monster.life, fight::damage(hero.attack, monster.defence)) {
                None => Some(1),
                Some(1) => None,
                Some(blows) => Some((monster.life - 1) / (blows - 1) + 1),
            };
        let next_attack = next_damage.map(|damage| monster.defence + damage);
        Self {
            forecast: Forecast { monster, cost },
            symbol,
            count: 0,
            next_attack,
            attack_saves: next_attack.and_then(|attack| saving(Stats { attack, ..hero })),
            defence_saves: saving(Stats { defence: hero.defence + 1, ..hero }),
        }
    }
}
