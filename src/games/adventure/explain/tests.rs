//! Each loss, each rewind and each least life, against a brute force through the real game.

use std::sync::Arc;

use super::{LeastLife, Losses, MOST_LIFE, Timeline, last_sure_win, least_life};
use crate::engine::{Dice, Game, History, Language, Seed};
use crate::games::adventure::fixtures::{random_game, random_quest, random_tower};
use crate::games::adventure::solver::brute_force::{ample_time, best};
use crate::games::adventure::solver::{self, Query};
use crate::games::adventure::{Adventure, Goal, Score, Stats};

const WORLDS: u64 = 320;
/// Most careless games lose nothing, so it takes more of them to see enough losses.
const GAMES: u64 = 420;
const MOST_ANSWERS: usize = 24;

fn random_start(seed: u64, dice: &mut Dice) -> Adventure {
    match seed % 8 {
        0..=2 => random_tower(dice, Goal::Life),
        3 | 4 => random_tower(dice, Goal::Coins),
        5 | 6 => random_quest(dice, 2, 3, true),
        _ => random_game(dice, 2, 3, 3),
    }
}

/// Follows the best plan, but for a random answer now and then. Gives the game and each state that it had.
fn careless_game(seed: u64) -> (History<Adventure>, Vec<Adventure>) {
    let mut dice = Dice::new(Seed(seed));
    let mut history = History::new(random_start(seed, &mut dice), Dice::new(Seed(seed + WORLDS)));
    let mut states = vec![history.game().clone()];
    while history.game().outcome().is_none() && states.len() <= MOST_ANSWERS {
        let (game, choices) = (history.game(), history.game().choices(Language::Es));
        let plan = (choices.is_empty() || dice.chance(3, 5))
            .then(|| solver::solve(game, Query::best(ample_time())).plan);
        let planned = plan.flatten().and_then(|plan| plan.answers(game, Language::Es).next());
        let random = choices.get(dice.below(choices.len() as u32) as usize).map(|(_, answer)| answer.clone());
        let Some(answer) = planned.or(random) else { break };
        history.answer(&answer, &mut |_| {}).unwrap();
        states.push(history.game().clone());
    }
    (history, states)
}

#[test]
fn each_loss_and_each_rewind_is_that_of_a_brute_force() {
    let (mut losses_seen, mut fatal_seen, mut rewinds_seen) = (0, 0, 0);
    for seed in 0..GAMES {
        let (history, states) = careless_game(seed);
        let timeline = Timeline::new(history.past());
        let Some(losses) = Losses::find(&timeline, ample_time()) else { continue };
        let first = states.iter().position(|game| game.phase().has_hero()).unwrap();
        let bests: Vec<Option<Score>> = states[first..].iter().map(best).collect();
        assert_eq!((losses.best(), losses.is_proven()), ((bests[0], true), true), "seed {seed}");

        let falls = (first..)
            .zip(bests.array_windows())
            .filter(|(_, [before, after])| bests[0].is_some() && before > after);
        let expected: Vec<_> = falls
            .map(|(answer, &[before, after])| {
                (
                    answer,
                    after.map_or(before.unwrap(), |after| after.distance_to(before.unwrap())),
                    after.is_none(),
                )
            })
            .collect();
        let found: Vec<_> =
            losses.mistakes().map(|mistake| (mistake.answer, mistake.lost, mistake.is_fatal)).collect();
        assert_eq!(found, expected, "seed {seed}");
        for mistake in losses.mistakes() {
            let better = super::Playthrough::of(mistake.game(), mistake.better(Language::En).into_iter());
            assert_eq!(best(&better.game), bests[mistake.answer - first], "seed {seed}");
        }
        losses_seen += found.len();
        fatal_seen += found.iter().filter(|(.., is_fatal)| *is_fatal).count();

        if let Some(last) = bests.iter().rposition(Option::is_some) {
            assert_eq!(last_sure_win(&timeline, ample_time()), Some(first + last), "seed {seed}");
            rewinds_seen += usize::from(last + 1 < bests.len());
        }
    }
    assert!(
        losses_seen > 100 && fatal_seen > 20 && rewinds_seen > 20,
        "{losses_seen} {fatal_seen} {rewinds_seen}"
    );
}

#[test]
fn the_least_life_wins_and_one_less_does_not() {
    let (mut exact, mut hopeless) = (0, 0);
    for seed in 0..WORLDS {
        let motor = random_start(seed, &mut Dice::new(Seed(seed))).motor;
        for (position, hero) in motor.heroes().iter().enumerate() {
            let wins = |life| {
                best(&Adventure::with_hero(Arc::clone(&motor), Some(position), Stats { life, ..hero.stats }))
                    .is_some()
            };
            match least_life(&motor, position, ample_time()) {
                LeastLife::Exactly(life) => {
                    assert!(wins(life) && (life == 1 || !wins(life - 1)), "seed {seed}");
                    exact += usize::from(life > 1);
                }
                LeastLife::NoneWins => {
                    assert!(!wins(MOST_LIFE), "seed {seed}");
                    hopeless += 1;
                }
                unsettled => panic!("seed {seed}: {unsettled:?}"),
            }
        }
    }
    assert!(exact > 100 && hopeless > 10, "{exact} {hopeless}");
}
