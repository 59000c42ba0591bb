//! How the greedy player does, and where it goes wrong.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::Serialize;

use crate::engine::save::Past;
use crate::engine::{Deadline, Dice, Language, Seed};
use crate::games::adventure::explain::{Losses, Mistake, Timeline};
use crate::games::adventure::solver::Hero;
use crate::games::adventure::wording::deeds::Words;
use crate::games::adventure::wording::review::{self, Account};
use crate::games::adventure::{Action, Adventure, Motor, Score, Stats, greedy};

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
    pub text: String,
    lost: Score,
    /// No sure win is known after it.
    fatal: bool,
    proven: bool,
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

/// Reviews the greedy player's game, and gives its costliest moves, the worst first.
pub fn blunders(motor: &Arc<Motor>, hero: Hero, words: Words<'_>, deadline: Deadline) -> Vec<Blunder> {
    // A review rolls real dice, so the hero must not dodge a trap that the greedy player walked into.
    let dexterity = if hero.stats.dexterity < motor.trap_die() { 0 } else { hero.stats.dexterity };
    let state = Adventure::with_hero(Arc::clone(motor), hero.listed, Stats { dexterity, ..hero.stats });
    let mut answers = String::new();
    play(state.clone(), deadline, &mut |game, action| {
        let answer = game.choices(Language::Es).into_iter().find(|(other, _)| other == action);
        answers.extend(answer.map(|(_, answer)| answer + "\n"));
    });
    let past = Past { dice: Dice::new(Seed(0)), state: state.with_secrets_known(), answers };
    let timeline = Timeline::new(&past);
    let losses = Losses::find(&timeline, deadline);
    let mut mistakes: Vec<_> = losses.iter().flat_map(Losses::mistakes).collect();
    mistakes.sort_by_key(|mistake| Reverse((mistake.is_fatal, mistake.lost)));
    let blunder = |mistake: &Mistake<'_>| {
        let Account { place, loss, story, .. } = review::tell(mistake, words);
        let text = format!("{place}: {loss}. {story}");
        Blunder { text, lost: mistake.lost, fatal: mistake.is_fatal, proven: mistake.is_proven }
    };
    mistakes.iter().take(BLUNDERS).map(blunder).collect()
}
