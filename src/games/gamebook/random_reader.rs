//! The reader that `simulate` plays: one who chooses at random, and gets every sum right.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::book::{Book, Choice, SceneId};
use super::event::Event;
use super::fight::Roll;
use super::menu::AUTO;
use super::reader::better_weapon;
use super::rules::Action;
use super::state::{Gamebook, Phase};
use crate::engine::{Deadline, Dice, Seed};

/// A reader gives up after this many turns, and ten more for each scene of the book.
const TURNS: usize = 2000;

/// Gives the game where it ended or was given up, and the scenes that were seen.
pub fn read(book: &Arc<Book>, seed: Seed, deadline: Deadline) -> (Gamebook, BTreeSet<SceneId>) {
    let (mut game, mut dice) = (Gamebook::new(Arc::clone(book)), Dice::new(seed));
    let mut visited = BTreeSet::from([book.start]);
    // Two cuts share out the points, so that no skill is favoured.
    let mut cuts = [0; 2].map(|_| dice.roll(0..=game.hero.points_left().max(0) as i32).into());
    cuts.sort_unstable();
    let mut points = [cuts[0], cuts[1] - cuts[0]].into_iter();
    for _ in (0..TURNS + 10 * book.scenes.len()).take_while(|_| !deadline.has_passed()) {
        let action = match game.phase {
            Phase::Points(skill) => points.next().map(|points| Action::Spend(skill, points)),
            Phase::Fight(_) => game.parse_answer(AUTO).ok(),
            Phase::Choosing => choose(&game, &mut dice),
            Phase::Inventory | Phase::Over(_) => None,
        };
        let Some(action) = action else { break };
        let weapon = game.enemy_of(action).and_then(|enemy| better_weapon(&game, enemy, Roll::WORST));
        for action in weapon.map(Action::Equip).into_iter().chain([action]) {
            game.perform(action, &mut dice, &mut |event| {
                if let Event::Location { scene, .. } | Event::Conversation { scene, .. } = event {
                    visited.insert(scene);
                }
            });
        }
    }
    (game, visited)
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
