//! How the greedy player does, and where it goes wrong.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::Serialize;

use crate::engine::save::Past;
use crate::engine::{Deadline, Dice, Language, Seed};
use crate::games::adventure::explain::{Deed, Losses, Playthrough, Timeline};
use crate::games::adventure::solver::Hero;
use crate::games::adventure::world::Place;
use crate::games::adventure::{Action, Adventure, Id, Motor, Sala, Score, Stats, greedy};

/// Only so many of the worst are told.
const BLUNDERS: usize = 3;

#[derive(Clone, Copy)]
pub enum Greedy {
    Wins(Score),
    Loses,
    OutOfTime,
}

#[derive(Serialize)]
pub struct Blunder {
    pub played: Located,
    pub better: Located,
    pub lost: Score,
    /// No sure win is known after it.
    pub fatal: bool,
    pub proven: bool,
}

#[derive(Serialize)]
pub struct Located {
    #[serde(flatten)]
    pub deed: Deed,
    place: Place,
    #[serde(skip)]
    pub room: Id<Sala>,
}

/// Plays until the deadline, and shows `watch` each action before it is taken.
pub fn play(mut game: Adventure, deadline: Deadline, watch: &mut dyn FnMut(&Adventure, &Action)) -> Greedy {
    while greedy::take_turn(&mut game, watch) {
        if deadline.has_passed() {
            return Greedy::OutOfTime;
        }
    }
    greedy::score(game).map_or(Greedy::Loses, Greedy::Wins)
}

/// Reviews the greedy player's game, and gives its costliest moves in the order that it made them.
pub fn blunders(motor: &Arc<Motor>, Hero { stats, listed }: Hero, deadline: Deadline) -> Vec<Blunder> {
    // A review rolls real dice, so the hero must not dodge a trap that the greedy player walked into.
    let dexterity = if stats.dexterity < motor.trap_die() { 0 } else { stats.dexterity };
    let state = Adventure::with_hero(Arc::clone(motor), listed, Stats { dexterity, ..stats });
    let mut answers = String::new();
    play(state.clone(), deadline, &mut |game, action| {
        let answer = game.choices(Language::Es).into_iter().find(|(other, _)| other == action);
        answers.extend(answer.map(|(_, answer)| answer + "\n"));
    });
    let past = Past { dice: Dice::new(Seed(0)), state: state.with_secrets_known(), answers };
    let timeline = Timeline::new(&past);
    let Some(losses) = Losses::find(&timeline, deadline) else { return Vec::new() };
    let mut mistakes: Vec<_> = losses.mistakes().collect();
    mistakes.sort_by_key(|mistake| Reverse((mistake.is_fatal, mistake.lost)));
    mistakes.truncate(BLUNDERS);
    mistakes.sort_by_key(|mistake| mistake.answer);
    let located = |deed, room| Located { deed, place: motor.place(room), room };
    let blunders = mistakes.iter().filter_map(|mistake| {
        let ((after, deeds), best) = (
            mistake.played(),
            Playthrough::of(mistake.game(), mistake.better(Language::Es).into_iter())
                .steps
                .into_iter()
                .next()?,
        );
        Some(Blunder {
            played: located(deeds.into_iter().next()?, after.room()),
            better: located(best.deed, best.room),
            lost: mistake.lost,
            fatal: mistake.is_fatal,
            proven: mistake.is_proven,
        })
    });
    blunders.collect()
}
