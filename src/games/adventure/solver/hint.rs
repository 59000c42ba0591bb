//! `/hint`: the next answer of the best sure plan.

use crate::games::adventure::rules::Unlucky;

use super::entry::solve;
use super::plan::Plan;
use super::verdict::Query;
use crate::engine::{Deadline, Language};
use crate::games::adventure::{Adventure, Goal, Phase, Score, Stats};

#[derive(Default)]
pub struct Hints {
    promise: Option<Promise>,
}

/// The plan that the last hint came from.
struct Promise {
    made_in: Adventure,
    plan: Plan,
    is_proven: bool,
}

pub enum Advice {
    Step { answer: String, score: Score, is_proven: bool },
    NoSureWin,
    OutOfTime,
}

impl Hints {
    /// Keeps to the promised plan while it is obeyed, unless a better one turns up. Changing between plans
    /// of one worth could lead in circles, though a plain world's proven plans never do.
    pub fn advise(&mut self, game: &Adventure, language: Language, deadline: Deadline) -> Advice {
        let kept = self.promise.as_ref().and_then(|promise| promise.rest(game, language));
        let is_plain = super::entry::is_plain(game.motor());
        if let Some(Rest { answers, score, is_proven: true }) = &kept
            && !is_plain
        {
            return Advice::Step { answer: answers[0].clone(), score: *score, is_proven: true };
        }
        let known = kept.as_ref().filter(|_| !is_plain).map_or(&[][..], |rest| &rest.answers);
        let earlier = &self.promise.iter().map(|promise| &promise.plan).collect::<Vec<_>>();
        let solution = solve(game, Query { known, earlier, ..Query::best(deadline) });
        let is_proven = solution.is_proven();
        if let Some(Rest { answers, score, is_proven: was_proven }) = &kept
            && Some(*score) >= solution.score()
            && !(is_plain && is_proven)
        {
            let is_proven = *was_proven || Some(*score) == solution.bound;
            if let Some(promise) = &mut self.promise
                && is_proven
                && !is_plain
                && let Some(plan) = solution.plan
            {
                *promise = Promise { made_in: game.clone(), plan, is_proven };
            }
            return Advice::Step { answer: answers[0].clone(), score: *score, is_proven };
        }
        let Some(plan) = solution.plan else {
            return if is_proven { Advice::NoSureWin } else { Advice::OutOfTime };
        };
        let (answer, score) = (plan.answers(game, language).next(), plan.score);
        self.promise = Some(Promise { made_in: game.clone(), plan, is_proven });
        answer.map_or(Advice::OutOfTime, |answer| Advice::Step { answer, score, is_proven })
    }
}

/// What is left of a promised plan.
struct Rest {
    answers: Vec<String>,
    score: Score,
    is_proven: bool,
}

impl Promise {
    /// Gives the rest of the plan, if the game stands somewhere along it. A hero who dodged a trap has
    /// life that the proof did not count on.
    fn rest(&self, game: &Adventure, language: Language) -> Option<Rest> {
        let (mut planned, mut rest) = (self.made_in.clone(), None);
        for (action, answer) in self.plan.actions(&self.made_in, language) {
            let spare_life = game.hero().stats.life - planned.hero().stats.life;
            if (spare_life == 0 || (spare_life > 0 && game.phase().has_hero()))
                && differs_only_in_life(game, &planned)
            {
                let mut score = self.plan.score;
                if score.goal == Goal::Life {
                    score.thousandths += Score::life(spare_life as u64).thousandths;
                }
                rest =
                    Some(Rest { answers: Vec::new(), score, is_proven: self.is_proven && spare_life == 0 });
            }
            if let Some(rest) = &mut rest {
                rest.answers.push(answer);
            }
            planned.perform(&action, &mut Unlucky, &mut |_| {});
        }
        rest
    }
}

fn differs_only_in_life(a: &Adventure, b: &Adventure) -> bool {
    let place = |game: &Adventure| {
        let previous = (game.phase() == Phase::Fight).then(|| game.previous_room());
        (game.phase(), game.room(), previous, Stats { life: 0, ..game.hero().stats }, game.hero().initial)
    };
    let is_same = |room| {
        a.monsters_in(room).map(|(id, _)| id).eq(b.monsters_in(room).map(|(id, _)| id))
            && a.items_in(room).map(|(id, _)| id).eq(b.items_in(room).map(|(id, _)| id))
            && a.bonuses_in(room).count() == b.bonuses_in(room).count()
            && a.motor()
                .ways(room)
                .all(|(side, _)| a.barrier(room, side).is_some() == b.barrier(room, side).is_some())
    };
    let shops =
        |game: &Adventure| game.progress.purchases.iter().map(|(room, _)| room.index()).collect::<Vec<_>>();
    place(a) == place(b)
        && a.hero().bag == b.hero().bag
        && a.progress.purse == b.progress.purse
        && shops(a) == shops(b)
        && a.motor().grid.rooms().all(is_same)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::engine::{Dice, Game, Outcome, Seed};
    use crate::games::adventure::fixtures::{random_game, random_quest, random_tower};
    use crate::games::adventure::solver::brute_force::{ample_time, best};

    /// Half the hints get no time at all, so only the memory of the plan can keep its promise.
    #[test]
    fn a_promise_never_shrinks_while_it_is_obeyed_and_its_proof_is_true() {
        let mut won = [0; 2];
        for seed in 0..450 {
            let (mut dice, mut hints, mut promised) = (Dice::new(Seed(seed)), Hints::default(), None);
            let mut game = if seed >= 300 {
                random_tower(&mut dice, [Goal::Life, Goal::Coins][seed as usize % 2])
            } else if seed % 2 == 0 {
                random_quest(&mut dice, 3, 3, seed % 4 == 0)
            } else {
                random_game(&mut dice, 4, 4, 6)
            };
            for turn in 0.. {
                let deadline = if turn > 0 && dice.chance(1, 2) {
                    crate::engine::Clock::counting_work().after(Duration::ZERO)
                } else {
                    ample_time()
                };
                let Advice::Step { answer, score, is_proven } = hints.advise(&game, Language::Es, deadline)
                else {
                    assert_eq!(promised, None, "seed {seed}");
                    break;
                };
                assert!(turn < 200 && promised <= Some(score), "seed {seed}");
                promised = Some(score);
                if is_proven
                    && !super::super::entry::is_plain(game.motor())
                    && game.phase().has_hero()
                    && turn % 4 == 0
                {
                    assert_eq!(best(&game), promised, "seed {seed}");
                }
                game.apply(&game.parse(&answer).unwrap(), &mut dice, &mut |_| {});
                if game.outcome().is_some() {
                    assert_eq!(game.outcome(), Some(Outcome::Won), "seed {seed}");
                    // A trap that is dodged in the last step leaves more life than was promised.
                    let is_lucky = score.goal == Goal::Life && game.present_score() > score;
                    assert!(game.present_score() == score || is_lucky, "seed {seed}");
                    won[usize::from(!super::super::entry::is_plain(game.motor()))] += 1;
                    break;
                }
            }
        }
        assert!(won.iter().all(|&count| count > 40), "{won:?}");
    }
}
