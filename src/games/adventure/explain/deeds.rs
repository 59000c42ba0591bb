//! A game as the things that were done in it, without the walking.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use crate::engine::Text;
use crate::games::adventure::rules::{Forecast, TrapDie, Unlucky};
use crate::games::adventure::{
    Action, Adventure, Bonus, Cost, Effect, Ending, Event, Id, Item, Motor, Sala, Stats,
};

#[derive(Clone, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Deed {
    /// There is no price if the hero can't hurt the monster.
    Fight {
        name: Text,
        price: Option<i64>,
    },
    Door {
        key: Text,
    },
    /// What is paid to enter a tile that is no door.
    Toll {
        name: Text,
        costs: serde_json::Value,
        #[serde(skip)]
        cost: Cost,
    },
    Lever {
        name: Text,
    },
    Bonus {
        bonuses: Vec<Bonus>,
    },
    Purchase {
        price: i32,
        bonuses: Vec<Bonus>,
    },
    Trap {
        name: Text,
        price: i32,
    },
    Take(Item),
    Drop(Item),
    Exit,
}

impl From<Forecast<'_>> for Deed {
    fn from(Forecast { monster, cost }: Forecast<'_>) -> Self {
        Self::Fight { name: monster.name.clone(), price: cost }
    }
}

impl Deed {
    pub fn is_free(&self) -> bool {
        matches!(self, Self::Bonus { .. } | Self::Lever { .. })
    }

    /// Adds a bonus to this deed if the same purchase or thing gave it, and tells whether it did.
    fn merge(&mut self, bonus: &Bonus) -> bool {
        match self {
            Self::Purchase { bonuses, .. } => bonuses.push(bonus.clone()),
            Self::Bonus { bonuses } if bonuses[0].description == bonus.description => {
                bonuses.push(bonus.clone())
            }
            _ => return false,
        }
        true
    }
}

/// A deed, and what the hero has after it.
#[derive(Clone, Serialize)]
pub struct Step {
    #[serde(flatten)]
    pub deed: Deed,
    #[serde(skip)]
    pub room: Id<Sala>,
    #[serde(flatten)]
    pub stats: Stats,
    pub gold: i32,
    pub keys: BTreeMap<String, i32>,
}

impl Step {
    pub(super) fn new(game: &Adventure, deed: Deed, room: Id<Sala>, stats: Stats) -> Self {
        let keys = game.key_ring().map(|(name, count)| (name.to_owned(), count)).collect();
        Self { deed, room, stats, gold: game.gold(), keys }
    }

    fn amount_of(&mut self, effect: Effect, motor: &Motor) -> &mut i32 {
        match effect {
            Effect::Life => &mut self.stats.life,
            Effect::Attack => &mut self.stats.attack,
            Effect::Defence => &mut self.stats.defence,
            Effect::Gold => &mut self.gold,
            Effect::Key(key) => self.keys.entry(motor.key_name(key).to_owned()).or_default(),
        }
    }
}

/// Plays a game on, and keeps its steps.
pub struct Playthrough {
    pub game: Adventure,
    pub steps: Vec<Step>,
}

impl Playthrough {
    pub fn new(game: Adventure) -> Self {
        Self { game, steps: Vec::new() }
    }

    /// Plays a sure plan's answers, with every trap hitting.
    pub fn of(game: &Adventure, answers: impl Iterator<Item = String>) -> Self {
        let mut playthrough = Self::new(game.clone());
        answers.for_each(|answer| playthrough.answer(&answer, &mut Unlucky));
        playthrough
    }

    pub fn answer(&mut self, answer: &str, die: &mut dyn TrapDie) {
        let Ok(action) = self.game.understand(answer) else { return };
        let (motor, first, Self { game, steps }) = (Arc::clone(&self.game.motor), self.steps.len(), self);
        let room = if let Action::Enter(room) = action { room } else { game.room() };
        let mut now = Step::new(game, Deed::Exit, room, game.hero().stats);
        game.perform(&action, die, &mut |event| {
            now.deed = match event {
                Event::Fought { name, damage, life, gold, .. } => {
                    (now.stats.life, now.gold) = (life, now.gold + gold);
                    Deed::Fight { name: name.into(), price: Some(damage.into()) }
                }
                Event::DoorOpened { key, left } => {
                    now.keys.insert(key.to_owned(), left);
                    now.keys.retain(|_, count| *count > 0);
                    Deed::Door { key: key.into() }
                }
                Event::Paid { name, costs } => {
                    (now.stats.life, now.gold) =
                        (now.stats.life - costs.cost.life, now.gold - costs.cost.gold);
                    costs
                        .keys()
                        .for_each(|(key, count)| *now.keys.entry(key.to_owned()).or_default() -= count);
                    now.keys.retain(|_, count| *count > 0);
                    Deed::Toll {
                        name: name.into(),
                        costs: serde_json::json!(costs),
                        cost: costs.cost.clone(),
                    }
                }
                Event::LeverPulled { name } => Deed::Lever { name: name.into() },
                Event::TrapSprung { description, damage, .. } => {
                    now.stats.life -= damage;
                    Deed::Trap { name: description.into(), price: damage }
                }
                Event::Bought { price, gold } => {
                    now.gold = gold;
                    Deed::Purchase { price, bonuses: Vec::new() }
                }
                Event::BonusTaken { bonus, total } => {
                    *now.amount_of(bonus.effect, &motor) = total;
                    if steps.len() > first && now.deed.merge(bonus) {
                        steps.pop();
                        return steps.push(now.clone());
                    }
                    Deed::Bonus { bonuses: vec![bonus.clone()] }
                }
                Event::ItemTaken(item) => Deed::Take(item.clone()),
                Event::ItemDropped(item) => Deed::Drop(item.clone()),
                Event::Ending { cause: Ending::Escaped, .. } => Deed::Exit,
                _ => return,
            };
            steps.push(now.clone());
        });
    }
}
