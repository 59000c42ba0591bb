//! A plan, and the answers that play it through the real rules.

use super::loot::{self, Capacity, Loot};
use crate::engine::Language;
use crate::games::adventure::fight::Fight;
use crate::games::adventure::rules::Unlucky;
use crate::games::adventure::{Action, Adventure, Id, Item, Monstruo, Motor, Phase, Sala, Score, Stats};

const HERO_NAME: &str = "Ariadna";

/// A new hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hero {
    pub stats: Stats,
    /// The position of a listed hero, whose gold and keys this one starts with.
    pub listed: Option<usize>,
}

impl Hero {
    pub fn listed(motor: &Motor, position: usize) -> Self {
        Self { stats: motor.heroes()[position].stats, listed: Some(position) }
    }

    /// Gives the game's hero as they were made.
    pub fn of(game: &Adventure) -> Self {
        Self { stats: game.hero().initial, listed: game.progress.listed_hero }
    }
}

impl From<Stats> for Hero {
    fn from(stats: Stats) -> Self {
        Self { stats, listed: None }
    }
}

/// A sure win.
#[derive(Clone)]
pub struct Plan {
    pub hero: Hero,
    /// What the hero leaves with if every trap hits.
    pub score: Score,
    /// Each room entered, in order.
    pub rooms: Vec<Id<Sala>>,
    pub purchases: Vec<Purchase>,
    /// The items to take. In a quest they include those to keep, and any other is dropped to make room.
    pub items: Vec<Id<Item>>,
}

#[derive(Clone, Copy)]
pub struct Purchase {
    /// It is made once this many of the plan's rooms have been entered.
    pub rooms_before: usize,
    pub room: Id<Sala>,
    /// The hero has made this many purchases before it, in the whole game.
    pub number: usize,
    pub offer: usize,
}

impl Plan {
    pub fn new(hero: Hero, score: Score) -> Self {
        Self { hero, score, rooms: Vec::new(), purchases: Vec::new(), items: Vec::new() }
    }

    /// Gives the game as this plan leaves it when every trap hits.
    pub fn played(&self, game: &Adventure) -> Adventure {
        let mut played = game.clone();
        for (action, _) in self.actions(game, Language::Es) {
            played.perform(&action, &mut Unlucky, &mut |_| {});
        }
        played
    }

    /// The answers that win, from the state that was solved.
    pub fn answers(&self, game: &Adventure, language: Language) -> impl Iterator<Item = String> {
        self.actions(game, language).map(|(_, answer)| answer)
    }

    pub fn actions(&self, game: &Adventure, language: Language) -> impl Iterator<Item = (Action, String)> {
        let mut game = game.with_secrets_known();
        let is_inside = game.phase() != Phase::Move && self.rooms.first() == Some(&game.room());
        let mut ahead = self.rooms.iter().copied().skip(is_inside.into());
        let (mut purchases, mut steps) = (self.purchases.iter().peekable(), Vec::new());
        std::iter::from_fn(move || {
            let is_due = |purchase: &&Purchase| {
                game.phase() == Phase::Move && purchase.rooms_before + ahead.len() == self.rooms.len()
            };
            if let Some(purchase) = purchases.next_if(is_due) {
                steps = game.choices(language);
                steps.retain(|(action, _)| *action == Action::Buy(purchase.offer));
            } else if steps.is_empty() {
                steps = self.next_steps(&game, &mut ahead, language)?;
            }
            let step = steps.pop()?;
            game.perform(&step.0, &mut Unlucky, &mut |_| {});
            Some(step)
        })
    }

    /// What to do at this prompt, last step first. A list is worked through from its end, which keeps
    /// the earlier answers valid, so even a huge one is read only once.
    fn next_steps(
        &self,
        game: &Adventure,
        ahead: &mut (impl Iterator<Item = Id<Sala>> + Clone),
        language: Language,
    ) -> Option<Vec<(Action, String)>> {
        let mut choices = game.choices(language);
        let only = match game.phase() {
            Phase::Name => return Some(vec![(Action::Name(HERO_NAME.into()), HERO_NAME.into())]),
            Phase::Points(skill) => {
                let points = self.hero.stats[skill];
                return Some(vec![(Action::Points(skill, points), points.to_string())]);
            }
            Phase::Fight => match stalemate_in(game, game.room()) {
                Some(monster) => ahead.next().and(Some(Action::Attack(monster)))?,
                None => return Some(choices),
            },
            Phase::Loot if let Some(item) = self.item_to_drop(game) => Action::Drop(item),
            Phase::Loot if game.items_here().any(|(item, _)| self.items.contains(&item)) => {
                choices
                    .retain(|(action, _)| matches!(action, Action::Take(item) if self.items.contains(item)));
                return Some(choices);
            }
            Phase::Loot => Action::StopLooting,
            // The way into the same room is to fall back from a stalemate.
            Phase::Move if ahead.clone().next()? == game.room() => {
                Action::Enter(game.exits().find(|&(_, next)| stalemate_in(game, next).is_some())?.1)
            }
            Phase::Move => Action::Enter(ahead.next()?),
            Phase::Hero => Action::Hero(self.hero.listed?),
            Phase::Over(_) => return None,
        };
        // A passage may lead to a neighbour, and then two answers do the same.
        Some(Vec::from_iter(choices.into_iter().find(|(action, _)| *action == only)))
    }

    /// Gives an item that the plan does not keep, if the room's loot needs its place.
    fn item_to_drop(&self, game: &Adventure) -> Option<Id<Item>> {
        let spare = *game
            .hero()
            .bag
            .iter()
            .find(|item| game.motor().conventions.can_drop && !self.items.contains(item))?;
        let wanted = game.items_here().filter(|(item, _)| self.items.contains(item));
        let all: Vec<Loot> =
            wanted.map(|item| Loot::new(item, game.room())).chain(loot::carried(game)).collect();
        (!Capacity::of(game.hero().initial).holds(&all)).then_some(spare)
    }
}

/// A monster there that neither hurts the hero nor can be hurt.
pub fn stalemate_in(game: &Adventure, room: Id<Sala>) -> Option<Id<Monstruo>> {
    let mut monsters = game.monsters_in(room).filter(|_| game.motor().is_played(room));
    monsters.find(|(_, monster)| Fight::between(game.hero().stats, monster).is_none()).map(|(id, _)| id)
}
