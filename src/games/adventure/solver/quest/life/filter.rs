//! Bounds the states of an exact pass. Those with the same attack and defence share their linear bounds.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::limits::Limits;
use super::linear_bound::{LinearBound, StateView};
use super::multipliers::Multipliers;
use super::relaxation::{Relaxation, most_life};
use super::stages::{Skills, Stages, skills_of, total};
use super::table::StageTable;
use super::tuning::tune;
use crate::games::adventure::solver::quest::{Filter, Group, Narrowed, NodeSet, SearchGoal, State, beam};

/// Tuning takes about as long as going on from this many states does. A test's towers have too few for that.
const STATES_PER_TUNING: usize = if cfg!(test) { 2 } else { 64 };
/// Each pair of skills keeps this many bounds, since each is worked out for every state.
const MOST_BOUNDS: usize = 12;
/// The size limit of the cache of bounds.
const MOST_BYTES: usize = 16 << 20;

pub struct StagedFilter<'a> {
    stages: &'a Stages<'a>,
    limits: &'a Limits,
    first: &'a Multipliers,
    width: usize,
    /// Counts the states that it has let through.
    pub states: usize,
    by_skills: BTreeMap<Skills, SharedBounds>,
}

struct SharedBounds {
    multipliers: Multipliers,
    /// The newest is last.
    bounds: Vec<LinearBound>,
    /// Counts the states that it has bounded since the last tuning.
    untuned: usize,
    is_tuned: bool,
}

fn view<'g>(group: &'g Group, reached: &'g NodeSet) -> StateView<'g> {
    let life = group.sources.iter().map(|source| source.life).fold(0, i32::max);
    StateView { life, skills: group.skills, stock: &group.stock, reached }
}

impl<'a> StagedFilter<'a> {
    pub fn new(stages: &'a Stages<'a>, limits: &'a Limits, first: &'a Multipliers, width: usize) -> Self {
        Self { stages, limits, first, width, states: 0, by_skills: BTreeMap::new() }
    }

    /// Skills that are new start from the multipliers of the nearest that lead to them.
    fn meet(&mut self, skills: Skills) {
        let earlier =
            self.by_skills.range(..skills).filter(|(other, shared)| other[1] <= skills[1] && shared.is_tuned);
        let nearest = earlier.max_by_key(|(other, _)| total(**other)).map(|(_, shared)| &shared.multipliers);
        let table = StageTable::new(self.stages, skills, self.limits);
        let multipliers = nearest.unwrap_or(self.first).moved_to(table.range.clone());
        let bounds = vec![Relaxation::new(&table).bound(&multipliers)];
        self.by_skills.insert(skills, SharedBounds { multipliers, bounds, untuned: 0, is_tuned: false });
    }

    /// Bounds the groups, and drops those that can't reach the target.
    fn prune(&self, groups: &mut Vec<Group>, target: u64) {
        let bound = |group: &mut Group| {
            let reached = self.stages.reached(&group.cleared);
            for linear in self.by_skills[&group.skills].bounds.iter().rev() {
                if group.bound >= target {
                    group.bound = group.bound.min(most_life(linear.of(view(group, &reached))));
                }
            }
        };
        groups.par_iter_mut().with_min_len(beam::CHUNK).for_each(bound);
        groups.retain(|group| group.bound >= target);
    }
}

impl SharedBounds {
    /// Adds bounds that are tuned on the states with the highest, as often as their number pays for.
    fn tighten(&mut self, stages: &Stages<'_>, limits: &Limits, alike: &[&Group], goal: SearchGoal) {
        self.untuned += alike.len();
        if self.untuned < STATES_PER_TUNING {
            return;
        }
        let table = StageTable::new(stages, alike[0].skills, limits);
        let mut relaxation = Relaxation::new(&table);
        let mut open: Vec<_> =
            alike.iter().map(|&group| (group.bound, group, stages.reached(&group.cleared))).collect();
        for _ in 0..(std::mem::take(&mut self.untuned) / STATES_PER_TUNING).min(MOST_BOUNDS) {
            let highest = (0..open.len()).max_by_key(|&place| open[place].0);
            let Some(highest) = highest.filter(|_| !goal.deadline.has_passed()) else { break };
            let (_, group, reached) = open.swap_remove(highest);
            tune(
                &mut relaxation,
                &mut self.multipliers,
                view(group, &reached),
                SearchGoal { target: 0, ..goal },
                None,
                |_| {},
            );
            let linear = relaxation.bound(&self.multipliers);
            open.retain_mut(|(bound, group, reached)| {
                *bound = most_life(linear.of(view(group, reached))).min(*bound);
                *bound >= goal.target
            });
            self.bounds.drain(..(self.bounds.len() + 1).saturating_sub(MOST_BOUNDS));
            self.bounds.push(linear);
            self.is_tuned = true;
        }
    }
}

impl Filter for StagedFilter<'_> {
    fn admits(&self, State { cleared, stats, stock, .. }: &State, target: u64) -> bool {
        let newest = || self.by_skills.get(&skills_of(*stats))?.bounds.last();
        self.limits.allow(self.stages, skills_of(*stats), cleared)
            && newest().is_none_or(|linear| {
                most_life(linear.of(StateView {
                    life: stats.life,
                    skills: skills_of(*stats),
                    stock,
                    reached: &self.stages.reached(cleared),
                })) >= target
            })
    }

    fn narrow(&mut self, groups: &mut Vec<Group>, goal: SearchGoal, _: bool) -> Narrowed {
        let (stages, limits) = (self.stages, self.limits);
        let bytes = |shared: &SharedBounds| {
            shared.multipliers.bytes() + shared.bounds.len() * stages.problem.map.len() * size_of::<f64>()
        };
        if self.by_skills.values().map(bytes).sum::<usize>() > MOST_BYTES {
            self.by_skills.clear();
        }
        groups.retain(|group| limits.allow(stages, group.skills, &group.cleared));
        for group in groups.iter() {
            if !self.by_skills.contains_key(&group.skills) {
                if goal.deadline.has_passed() {
                    return Narrowed::GaveUp;
                }
                self.meet(group.skills);
            }
        }
        self.prune(groups, goal.target);
        if groups.len() > self.width {
            return Narrowed::GaveUp;
        }
        self.states += groups.len();
        let mut alike: BTreeMap<Skills, Vec<&Group>> = BTreeMap::new();
        for group in groups.iter() {
            alike.entry(group.skills).or_default().push(group);
        }
        let work =
            self.by_skills.iter_mut().filter_map(|(skills, shared)| Some((shared, alike.get(skills)?)));
        work.collect::<Vec<_>>()
            .into_par_iter()
            .for_each(|(shared, alike)| shared.tighten(stages, limits, alike, goal));
        self.prune(groups, goal.target);
        Narrowed::Dropped(None)
    }
}
