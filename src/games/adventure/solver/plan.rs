//! A plan, and the answers that play it through the real rules.

use super::loot::{self, Capacity, Loot};
use crate::engine::{Dice, Game, Language, Seed};
use crate::games::adventure::fight::Fight;
use crate::games::adventure::{Action, Adventure, Coins, Id, Item, Monstruo, Phase, Sala, Stats};

const HERO_NAME: &str = "Ariadna";

/// A sure win.
pub struct Plan {
    pub hero: Stats,
    /// With those already in the bag.
    pub coins: Coins,
    /// Each room entered, in order.
    pub rooms: Vec<Id<Sala>>,
    /// The items to take. In a quest they include those to keep, and any other is dropped to make room.
    pub items: Vec<Id<Item>>,
}

impl Plan {
    /// The answers that win, from the state that was solved.
    pub fn answers(&self, game: &Adventure, language: Language) -> impl Iterator<Item = String> {
        let (mut game, mut dice) = (game.clone(), Dice::new(Seed(0)));
        let is_inside = game.phase() != Phase::Move && self.rooms.first() == Some(&game.room());
        let mut ahead = self.rooms.iter().copied().skip(is_inside.into());
        let mut steps = Vec::new();
        std::iter::from_fn(move || {
            if steps.is_empty() {
                steps = self.next_steps(&game, &mut ahead, language)?;
            }
            let (action, answer) = steps.pop()?;
            game.apply(&action, &mut dice, &mut |_| {});
            Some(answer)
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
                return Some(vec![(Action::Points(skill, self.hero[skill]), self.hero[skill].to_string())]);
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
            Phase::Hero => {
                Action::Hero(game.motor().heroes().iter().position(|hero| hero.stats == self.hero)?)
            }
            Phase::Over(_) => return None,
        };
        choices.retain(|(action, _)| *action == only);
        Some(choices)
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
