//! A pass that bounds its states by their doors and by dual ascent. It suits a bag of loot and traps.

use super::beam::{self, Filter, Narrowed, Pass, SearchGoal, in_chunks};
use super::door_bound::DoorBound;
use super::layers::Group;
use super::priced_bound::PricedBound;
use super::problem::Problem;

/// While a pass is still exact, a layer may be this many times the width, since that may end in a proof.
const EXACT_WIDTHS: usize = 16;
/// The prices are tuned on this many groups of each layer.
const SAMPLES: usize = 8;
const FIRST_TRIALS: usize = 48;
/// A layer spends about one part in this many of its work on tuning.
const TUNING_SHARE: usize = 4;
const MOST_TRIALS: usize = 96;
/// This many choices of doors are worked out for each unit of width.
const CHOICES_PER_WIDTH: usize = 256;

struct Bounds<'a> {
    doors: DoorBound<'a>,
    life: PricedBound<'a>,
    width: usize,
    ceiling: u64,
    least_trials: usize,
}

pub fn search(problem: &Problem<'_>, goal: SearchGoal, width: usize, ceiling: u64) -> Pass {
    let mut doors =
        DoorBound::new(problem, goal.target, CHOICES_PER_WIDTH.saturating_mul(width), goal.deadline);
    let Some(ceiling) = doors.of(&problem.empty).map(|bound| bound.min(ceiling)) else {
        return Pass::default();
    };
    let life = PricedBound::new(problem, goal.deadline);
    beam::search(
        problem,
        goal,
        &mut Bounds { doors, life, width, ceiling, least_trials: FIRST_TRIALS },
        ceiling,
    )
}

impl Filter for Bounds<'_> {
    fn narrow(&mut self, groups: &mut Vec<Group>, goal: SearchGoal, is_exact: bool) -> Narrowed {
        let (SearchGoal { target, .. }, width) = (goal, self.width);
        groups.retain_mut(|group| {
            self.doors.of(&group.cleared).inspect(|&bound| group.bound = bound) >= Some(target)
        });
        let samples = groups.iter().step_by(groups.len().div_ceil(SAMPLES).max(1));
        let samples: Vec<_> = samples.map(|group| (&group.cleared, &group.sources[..])).collect();
        let Some(per_sample) = groups.len().checked_div(samples.len()) else {
            return Narrowed::Dropped(None);
        };
        let trials = (per_sample / TUNING_SHARE).max(std::mem::take(&mut self.least_trials));
        if trials > 0 {
            // A pass that can no longer prove anything is priced to find much more than the best so far.
            let is_heuristic = !is_exact && target > 0 && !goal.stops_at_first;
            let aim = if is_heuristic { target + self.ceiling.saturating_sub(target) / 4 } else { target };
            self.life.tune(&samples, aim, trials.min(MOST_TRIALS));
        }
        Narrowed::Dropped(if is_exact {
            self.prune(groups, goal);
            let is_too_wide = groups.len() > width.saturating_mul(EXACT_WIDTHS);
            is_too_wide.then(|| self.keep_best(groups, goal, width)).flatten()
        } else {
            // Most of these will be dropped anyway, so only the better ones are worth bounding.
            let dropped = self.keep_best(groups, goal, width.saturating_add(width / 2 + 1));
            self.prune(groups, goal);
            dropped.max(keep_first(groups, width))
        })
    }
}

impl Bounds<'_> {
    /// Drops the groups that lack the life to reach the target.
    fn prune(&self, groups: &mut Vec<Group>, SearchGoal { target, deadline, .. }: SearchGoal) {
        let mut bounds = in_chunks(groups, |chunk, bounds| {
            let mut buffers = self.life.buffers();
            let in_time = chunk.iter().take_while(|_| !deadline.has_passed());
            bounds.extend(
                in_time.map(|group| self.life.of(&group.cleared, &group.sources, target, &mut buffers)),
            );
            bounds.resize(chunk.len(), Some(u64::MAX));
        });
        groups.retain_mut(|group| {
            bounds.next().flatten().inspect(|&bound| group.bound = group.bound.min(bound)).is_some()
        });
    }

    fn keep_best(&self, groups: &mut Vec<Group>, goal: SearchGoal, width: usize) -> Option<u64> {
        if groups.len() <= 1 {
            return None;
        }
        let estimates = in_chunks(groups, |chunk, estimates| {
            let mut buffers = self.life.buffers();
            let in_time = chunk.iter().take_while(|_| !goal.deadline.has_passed());
            estimates.extend(
                in_time.map(|group| self.life.estimate(&group.cleared, &group.sources, &mut buffers)),
            );
            estimates.resize(chunk.len(), 0.0);
        });
        let mut ranked: Vec<(f64, Group)> = estimates.zip(groups.drain(..)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        groups.extend(ranked.into_iter().map(|(_, group)| group));
        keep_first(groups, width)
    }
}

/// Gives the highest bound of the groups that it drops.
fn keep_first(groups: &mut Vec<Group>, width: usize) -> Option<u64> {
    groups.drain(width.min(groups.len())..).map(|group| group.bound).max()
}
