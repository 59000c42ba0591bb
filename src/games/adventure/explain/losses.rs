//! What each move of a game lost. Without luck the best sure score never rises, so a stretch of moves with the
//! same score at both ends lost nothing, and only the others are split.

use super::timeline::{Moment, Timeline};
use super::{Deed, Playthrough, Reason, Step, reasons};
use crate::engine::{Deadline, Game, Language, Outcome};
use crate::games::adventure::rules::Unlucky;
use crate::games::adventure::solver::{self, Plan, Query};
use crate::games::adventure::{Adventure, Goal, Phase, Score};

/// Each search gets this share of the time that is left. Once one has run out of time, the rest get less.
const SHARE: f64 = 0.25;
const SHARE_FOR_AN_ESTIMATE: f64 = 0.02;

pub struct Losses<'t> {
    timeline: &'t Timeline<'t>,
    /// The points that have been searched from, in order. The first and the last are the game's.
    points: Vec<Point>,
}

/// The game just before a move, or at its end.
struct Point {
    position: usize,
    moment: Moment,
    plan: Option<Plan>,
    /// The plan's score, or what a later point shows, if that is more.
    sure: Option<Score>,
    is_proven: bool,
    searches: u8,
}

impl Point {
    fn found(&self) -> Option<Score> {
        self.plan.as_ref().map(|plan| plan.score)
    }
}

pub struct Mistake<'l> {
    /// Its position among the answers.
    pub answer: usize,
    pub lost: Score,
    /// No sure win is known after it.
    pub is_fatal: bool,
    pub is_proven: bool,
    before: &'l Moment,
    /// The move's answer, and the free steps that came before the next move.
    texts: &'l [&'l str],
    plan: &'l Plan,
    /// The game after the move and its best plan, if the loss is the difference between the two plans.
    after: Option<(&'l Adventure, &'l Plan)>,
}

impl<'t> Losses<'t> {
    /// Gives `None` for a game in which the hero has done nothing.
    pub fn find(timeline: &'t Timeline<'t>, deadline: Deadline) -> Option<Self> {
        let (first, last) =
            (timeline.moves.partition_point(|played| played.makes_hero), timeline.moves.len());
        (first < timeline.answers.len()).then_some(())?;
        let mut losses = Self { timeline, points: Vec::new() };
        losses.add(0, first, deadline.share(SHARE));
        if last > first {
            losses.add(1, last, deadline.share(SHARE));
        }
        while !deadline.has_passed() {
            let share = if losses.is_exact() { SHARE } else { SHARE_FOR_AN_ESTIMATE };
            let unproven = losses.points.iter().rposition(|point| !point.is_proven && point.searches == 1);
            match (losses.worst_stretch(), unproven) {
                (Some(index), _) => {
                    let middle = losses.points[index].position.midpoint(losses.points[index + 1].position);
                    losses.add(index + 1, middle, deadline.share(share));
                }
                (None, Some(index)) => {
                    losses.search(index, deadline.share(if index == 0 { 1.0 } else { 0.5 }))
                }
                (None, None) => break,
            }
        }
        Some(losses)
    }

    fn add(&mut self, index: usize, position: usize, deadline: Deadline) {
        let earlier = index.checked_sub(1).map_or(&self.timeline.start, |index| &self.points[index].moment);
        let moment = self.timeline.before(position, earlier);
        self.points
            .insert(index, Point { position, moment, plan: None, sure: None, is_proven: false, searches: 0 });
        self.search(index, deadline);
    }

    fn search(&mut self, index: usize, deadline: Deadline) {
        let earlier: Vec<_> =
            self.points[..=index].iter().rev().filter_map(|point| point.plan.as_ref()).take(2).collect();
        let before = index
            .checked_sub(1)
            .filter(|&before| self.points[before].is_proven && !self.has_luck_after(before));
        let ceiling = before.and_then(|before| self.points[before].sure);
        let solution = solver::solve(
            &self.points[index].moment.game,
            Query { earlier: &earlier, ceiling, ..Query::best(deadline) },
        );
        let point = &mut self.points[index];
        if solution.score() >= point.found() {
            (point.is_proven, point.plan) = (solution.is_proven(), solution.plan);
        }
        point.searches += 1;
        self.propagate();
    }

    /// Passes scores backward, since an earlier point can reach a later one, and then passes proofs forward.
    fn propagate(&mut self) {
        let last = self.points.len() - 1;
        for index in (0..=last).rev() {
            let later = (index < last && !self.has_luck_after(index)).then(|| self.points[index + 1].sure);
            self.points[index].sure = self.points[index].found().max(later.flatten());
        }
        for index in 0..last {
            let (earlier, later) = (&self.points[index], &self.points[index + 1]);
            let follows = earlier.is_proven && earlier.sure == later.sure && !self.has_luck_after(index);
            self.points[index + 1].is_proven |= follows;
        }
    }

    fn has_luck_after(&self, index: usize) -> bool {
        self.timeline.has_luck(self.points[index].position..self.points[index + 1].position)
    }

    /// Gives the index of the point that opens the stretch of several moves which lost the most.
    fn worst_stretch(&self) -> Option<usize> {
        let worth = |score: Option<Score>| score.map_or(0, |score| score.thousandths + 1);
        let stretches = self.points.array_windows().enumerate().filter_map(|(index, [earlier, later])| {
            let loss = worth(earlier.sure).saturating_sub(worth(later.sure));
            let is_open = earlier.position + 1 < later.position && (loss > 0 || self.has_luck_after(index));
            is_open.then_some((loss, index))
        });
        stretches.max().map(|(_, index)| index)
    }

    fn is_exact(&self) -> bool {
        self.points.iter().all(|point| point.is_proven)
    }

    /// Tells whether every loss of the answers that are kept has been found, and each is exact.
    pub fn is_complete(&self) -> bool {
        self.is_exact() && self.worst_stretch().is_none()
    }

    /// Tells whether that holds of the whole game.
    pub fn is_proven(&self) -> bool {
        self.is_complete() && !self.lacks_start()
    }

    /// Gives the best sure score at the start, and whether it is proven.
    pub fn best(&self) -> (Option<Score>, bool) {
        (self.points[0].sure, self.points[0].is_proven && !self.lacks_start())
    }

    /// Counts the answers before the hero's first move.
    pub fn first_move(&self) -> usize {
        self.points[0].moment.answers
    }

    /// Tells whether the game's first answers have been forgotten, and with them its true best.
    pub fn lacks_start(&self) -> bool {
        self.timeline.start.game.phase().has_hero()
    }

    /// Gives the game as it stands, and the best sure score that is left.
    pub fn end(&self) -> (&Adventure, Option<Score>) {
        let last = &self.points[self.points.len() - 1];
        (&last.moment.game, last.sure)
    }

    /// Lists the mistakes in the order that they were made. With no sure win at the start there are none.
    pub fn mistakes(&self) -> impl Iterator<Item = Mistake<'_>> {
        let pairs = self.points.array_windows().filter(|_| self.points[0].sure.is_some());
        pairs.filter_map(|[before, after]| {
            let could_have =
                before.sure.filter(|_| before.position + 1 == after.position && before.sure > after.sure)?;
            Some(Mistake {
                answer: before.moment.answers,
                lost: after.sure.map_or(could_have, |left| could_have.distance_to(left)),
                is_fatal: after.sure.is_none(),
                is_proven: before.is_proven && after.is_proven,
                before: &before.moment,
                texts: &self.timeline.answers[before.moment.answers..after.moment.answers],
                plan: before.plan.as_ref()?,
                after: (after.plan.as_ref().map(|plan| (&after.moment.game, plan)))
                    .filter(|_| before.found() == before.sure && after.found() == after.sure),
            })
        })
    }

    /// Gives the answers of the best game that is known, from the game's own start, cut after each deed.
    pub fn best_game(&self, language: Language) -> Option<Vec<Vec<String>>> {
        let Point { moment, plan, .. } =
            self.points.iter().find(|point| point.found() == self.points[0].sure)?;
        let played = self.timeline.answers[..moment.answers].iter().map(|&answer| answer.to_owned());
        let Moment { game, mut dice, .. } = self.timeline.start.clone();
        let (mut playthrough, mut steps) = (Playthrough::new(game), vec![Vec::new()]);
        for answer in played.chain(plan.as_ref()?.answers(&moment.game, language)) {
            let (deeds, had_hero) = (playthrough.steps.len(), playthrough.game.phase().has_hero());
            playthrough.answer(&answer, &mut dice);
            steps.last_mut()?.push(answer);
            let is_step = playthrough.steps.len() > deeds || playthrough.game.phase().has_hero() != had_hero;
            if is_step && playthrough.game.outcome().is_none() {
                steps.push(Vec::new());
            }
        }
        Some(steps)
    }
}

impl Mistake<'_> {
    /// Gives the game just before the move.
    pub fn game(&self) -> &Adventure {
        &self.before.game
    }

    /// Plays the move with the dice that it had. The fights that it binds the hero to are among its steps, each
    /// with its whole price.
    pub fn played(&self) -> Playthrough {
        let mut played = Playthrough::new(self.game().clone());
        played.answer(self.texts[0], &mut self.before.dice.clone());
        let (game, mut stats) = (&played.game, played.game.hero().stats);
        for forecast in game
            .forecasts(game.room())
            .filter(|_| self.game().phase() != Phase::Fight && game.phase() == Phase::Fight)
        {
            let left = forecast.cost.and_then(|price| (i64::from(stats.life) - price).try_into().ok());
            stats.life = left.unwrap_or(stats.life);
            played.steps.push(Step::new(game, Deed::from(forecast), game.room(), stats));
        }
        played
    }

    /// Gives the answers of the best game from just before the move.
    pub fn best_answers(&self, language: Language) -> Vec<String> {
        self.plan.answers(self.game(), language).collect()
    }

    /// Gives the move, and then the answers of the best game that it left.
    pub fn own_answers(&self) -> Vec<String> {
        let later = self.after.into_iter().flat_map(|(game, plan)| plan.answers(game, Language::Es));
        self.texts.iter().map(|&answer| answer.to_owned()).chain(later).collect()
    }

    /// Compares the best games before and after the move.
    pub fn reasons(&self) -> Vec<Reason> {
        let better = Playthrough::of(self.game(), self.best_answers(Language::Es).into_iter());
        let worse = self
            .after
            .map_or_else(|| self.played(), |_| Playthrough::of(self.game(), self.own_answers().into_iter()));
        // A hero who dies pays less than the price, so the figures would mislead.
        if worse.game.outcome() == Some(Outcome::Lost) {
            return Vec::new();
        }
        let lost = (self.after.is_some() && self.lost.goal == Goal::Life)
            .then(|| i64::from(better.game.hero().stats.life) - i64::from(worse.game.hero().stats.life));
        let is_the_loss = |&life: &i64| Score::life(life.unsigned_abs()) == self.lost;
        reasons::compare(self.game(), &worse, &better, lost.filter(is_the_loss))
    }

    /// Gives the best game's answers, up to its first deed.
    pub fn better(&self, language: Language) -> Vec<String> {
        let mut playthrough = Playthrough::new(self.game().clone());
        let is_needed = |answer: &String| {
            let is_needed = playthrough.steps.is_empty();
            playthrough.answer(answer, &mut Unlucky);
            is_needed
        };
        self.plan.answers(self.game(), language).take_while(is_needed).collect()
    }
}
