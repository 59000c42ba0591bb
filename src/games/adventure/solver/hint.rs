//! `/hint`: the next answer of the best sure plan.

use super::entry::solve;
use super::plan::Plan;
use super::verdict::Query;
use crate::engine::{Deadline, Language};
use crate::games::adventure::rules::Unlucky;
use crate::games::adventure::{Adventure, Goal, Phase, Score, Stats};

#[derive(Default)]
pub struct Hints {
    promise: Option<Promise>,
}

/// The plan that the last hint came from.
struct Promise {
    made_in: Adventure,
    plan: Plan,
    /// The plan is proven the best from this point on.
    proven_from: Option<Point>,
}

/// A hero's place along a plan. One who dodged a trap has life that the plan did not count on.
#[derive(Clone, Copy, Default)]
struct Point {
    answers_given: usize,
    spare_life: i32,
}

pub enum Advice {
    Step { answer: String, score: Score, is_proven: bool },
    NoSureWin,
    OutOfTime,
}

impl Hints {
    /// Gives what is left of the plan that the last hint came from.
    pub fn plan(&self, game: &Adventure, language: Language) -> Vec<String> {
        self.promise
            .as_ref()
            .and_then(|promise| promise.rest(game, language))
            .map_or(Vec::new(), |rest| rest.answers)
    }

    /// Keeps to the promised plan while it is obeyed, unless a better one turns up. Changing between plans
    /// of one worth could lead in circles, though a plain world's proven plans never do.
    pub fn advise(&mut self, game: &Adventure, language: Language, deadline: Deadline) -> Advice {
        let kept = self.promise.as_ref().and_then(|promise| promise.rest(game, language));
        let is_plain = super::entry::is_plain(game.motor());
        if let Some(Rest { answers, score, is_proven: true, .. }) = kept.as_ref().filter(|_| !is_plain) {
            return Advice::Step { answer: answers[0].clone(), score: *score, is_proven: true };
        }
        let earlier = &self.promise.iter().map(|promise| &promise.plan).collect::<Vec<_>>();
        let to_beat = kept.as_ref().map(|rest| rest.score);
        let solution = solve(game, Query { to_beat, earlier, ..Query::best(deadline) });
        if let (Some(Rest { answers, score, point, is_proven }), Some(promise)) = (kept, &mut self.promise)
            && to_beat >= solution.score()
            && !(is_plain && solution.is_proven())
        {
            let is_proven = is_proven || to_beat == solution.bound;
            promise.proven_from = is_proven.then_some(point).or(promise.proven_from);
            return Advice::Step { answer: answers[0].clone(), score, is_proven };
        }
        let is_proven = solution.is_proven();
        let Some(plan) = solution.plan else {
            return if is_proven { Advice::NoSureWin } else { Advice::OutOfTime };
        };
        let (answer, score) = (plan.answers(game, language).next(), plan.score);
        self.promise =
            Some(Promise { made_in: game.clone(), plan, proven_from: is_proven.then(Point::default) });
        answer.map_or(Advice::OutOfTime, |answer| Advice::Step { answer, score, is_proven })
    }
}

/// What is left of a promised plan.
struct Rest {
    answers: Vec<String>,
    score: Score,
    point: Point,
    is_proven: bool,
}

impl Promise {
    /// Gives the rest of the plan, if the game stands somewhere along it.
    fn rest(&self, game: &Adventure, language: Language) -> Option<Rest> {
        let (mut planned, mut rest) = (self.made_in.clone(), None);
        for (answers_given, (action, answer)) in self.plan.actions(&self.made_in, language).enumerate() {
            let spare_life = game.hero().stats.life - planned.hero().stats.life;
            if (spare_life == 0 || (spare_life > 0 && game.phase().has_hero()))
                && differs_only_in_life(game, &planned)
            {
                let mut score = self.plan.score;
                if score.goal == Goal::Life {
                    score.thousandths += Score::life(spare_life as u64).thousandths;
                }
                let is_proven = self
                    .proven_from
                    .is_some_and(|from| from.answers_given <= answers_given && from.spare_life == spare_life);
                rest = Some(Rest {
                    answers: Vec::new(),
                    score,
                    point: Point { answers_given, spare_life },
                    is_proven,
                });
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
            && a.has_pickup(room) == b.has_pickup(room)
    };
    let shops =
        |game: &Adventure| game.progress.purchases.iter().map(|(room, _)| room.index()).collect::<Vec<_>>();
    place(a) == place(b)
        && a.hero().bag == b.hero().bag
        && a.progress.purse == b.progress.purse
        && shops(a) == shops(b)
        && a.motor().grid.rooms().all(is_same)
        && a.progress.opened.iter().eq(b.progress.opened.iter())
}
