//! A reader who chooses at random, and gets every sum right.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::scripted::better_weapon;
use crate::engine::{Deadline, Dice, Seed};
use crate::games::gamebook::book::hero::Skill;
use crate::games::gamebook::book::{Book, Choice, SceneId};
use crate::games::gamebook::rules::event::Event;
use crate::games::gamebook::rules::fight::Roll;
use crate::games::gamebook::rules::menu::AUTO;
use crate::games::gamebook::rules::state::{Gamebook, Phase};
use crate::games::gamebook::rules::turns::{Action, Emit};

/// A reader gives up after this many turns.
pub fn max_turns(book: &Book) -> usize {
    2000 + 10 * book.scenes.len()
}

pub struct RandomReader {
    pub game: Gamebook,
    dice: Dice,
}

impl RandomReader {
    pub fn new(book: &Arc<Book>, dice: Dice) -> Self {
        Self { game: Gamebook::new(Arc::clone(book)), dice }
    }

    /// Gives what the reader did, or `None` if the game is over or can't go on.
    pub fn take_turn(&mut self, emit: Emit<'_>) -> Option<Action> {
        let Self { game, dice } = self;
        let action = match game.phase {
            Phase::Points(skill) => {
                // The lesser of two rolls leaves as much for each of the other two skills, on average.
                let mut roll = || dice.roll(0..=game.hero.points_left() as i32);
                Action::Spend(skill, if skill == Skill::Health { roll().min(roll()) } else { roll() }.into())
            }
            Phase::Fight(_) => game.parse_answer(AUTO).ok()?,
            Phase::Choosing => choose(game, dice)?,
            Phase::Inventory | Phase::Over(_) => return None,
        };
        if let Some(item) = game.enemy_of(action).and_then(|enemy| better_weapon(game, enemy, Roll::WORST)) {
            game.perform(Action::Equip(item), dice, emit);
        }
        game.perform(action, dice, emit);
        Some(action)
    }
}

/// Gives a game where it ended or was given up, and the scenes that were seen in it, unless the deadline comes first.
pub fn read(book: &Arc<Book>, seed: Seed, deadline: Deadline) -> Option<(Gamebook, BTreeSet<SceneId>)> {
    let (mut reader, mut visited) = (RandomReader::new(book, Dice::new(seed)), BTreeSet::from([book.start]));
    let mut note = |event: Event<'_>| {
        if let Event::Location { scene, .. } | Event::Conversation { scene, .. } = event {
            visited.insert(scene);
        }
    };
    for _ in 0..max_turns(book) {
        if deadline.has_passed() {
            return None;
        }
        if reader.take_turn(&mut note).is_none() {
            break;
        }
    }
    Some((reader.game, visited))
}

/// Each open choice and pick-up is as likely as any other. So is dropping something, when the bag is what
/// stands in the way of a choice.
fn choose(game: &Gamebook, dice: &mut Dice) -> Option<Action> {
    let choices = (0..game.scene().choices.len()).map(Action::Choose);
    let mut actions: Vec<_> = choices
        .clone()
        .chain(game.lying_here().map(Action::PickUp))
        .filter(|&action| game.can(action))
        .collect();
    let is_barred = |(action, choice): (Action, &Choice)| {
        let takes_a_copy = choice.take.is_some_and(|item| game.hero.has(item));
        !game.can(action) && game.is_within_reach(choice) && (actions.is_empty() || !takes_a_copy)
    };
    if choices.zip(&game.scene().choices).any(is_barred) {
        actions.extend(dice.pick(&game.hero.bag).copied().map(Action::Drop));
    }
    dice.pick(&actions).copied()
}
