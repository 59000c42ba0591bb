//! Bounds the states of a pass. Those with the same attack and defence share their linear bounds.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::multipliers::Multipliers;
use super::relaxation::{LinearBound, Relaxation, StateView, most_life};
use super::stages::{FinalStats, Skills, StageTable, Stages, skills_of, total};
use super::tuning::{Schedule, tune};
use crate::games::adventure::solver::quest::{Filter, Group, NodeSet, SearchGoal, State, beam, in_chunks};

/// Tuning takes about as long as going on from this many states does. A test's towers have too few for that.
const STATES_PER_TUNING: usize = if cfg!(test) { 2 } else { 200 };
const SCHEDULE: Schedule = Schedule { steps: 30, rate: 0.1 };
/// Each pair of skills keeps this many bounds.
const MOST_BOUNDS: usize = 12;
/// The size limit of the cache of bounds, in numbers.
const MOST_NUMBERS: usize = 4 << 20;

pub struct StagedFilter<'a> {
    stages: &'a Stages<'a>,
    final_stats: FinalStats,
    first: &'a Multipliers,
    width: usize,
    by_skills: BTreeMap<Skills, SharedBounds>,
    /// The pass is of use only as a proof, so it ends once a layer is too wide.
    pub is_all_or_nothing: bool,
}

struct SharedBounds {
    multipliers: Multipliers,
    /// The newest is last.
    bounds: Vec<LinearBound>,
    /// Counts the states that were kept since the last tuning.
    untuned: usize,
    is_tuned: bool,
}

fn view<'g>(group: &'g Group, reached: &'g NodeSet) -> StateView<'g> {
    StateView {
        life: group.sources.iter().map(|source| source.life).fold(0, i32::max),
        stock: &group.stock,
        reached,
    }
}

struct Bounded {
    reached: NodeSet,
    bound: f64,
    group: Group,
}

impl<'a> StagedFilter<'a> {
    pub fn new(
        stages: &'a Stages<'a>,
        final_stats: FinalStats,
        first: &'a Multipliers,
        width: usize,
    ) -> Self {
        Self { stages, final_stats, first, width, by_skills: BTreeMap::new(), is_all_or_nothing: false }
    }

    /// Skills that are new start from the multipliers of the nearest that lead to them.
    fn meet(&mut self, skills: Skills) {
        if self.by_skills.contains_key(&skills) {
            return;
        }
        let earlier =
            self.by_skills.range(..skills).filter(|(other, shared)| other[1] <= skills[1] && shared.is_tuned);
        let nearest = earlier.max_by_key(|(other, _)| total(**other)).map(|(_, shared)| &shared.multipliers);
        let (mut multipliers, table) =
            (nearest.unwrap_or(self.first).clone(), StageTable::new(self.stages, skills, self.final_stats));
        multipliers.end_at(table.range.end - 1);
        let bounds = vec![Relaxation::new(&table).bound(&multipliers)];
        self.by_skills.insert(skills, SharedBounds { multipliers, bounds, untuned: 0, is_tuned: false });
    }
}

impl SharedBounds {
    fn of(&self, state: StateView<'_>, target: u64) -> f64 {
        let mut lowest = f64::INFINITY;
        for bound in self.bounds.iter().rev() {
            lowest = lowest.min(bound.of(state));
            if most_life(lowest) < target {
                break;
            }
        }
        lowest
    }

    /// Adds bounds that are tuned on the states with the highest, as often as their number pays for.
    fn tighten(
        &mut self,
        stages: &Stages<'_>,
        final_stats: FinalStats,
        alike: &mut [Bounded],
        goal: SearchGoal,
    ) {
        self.untuned += alike.len();
        if self.untuned < STATES_PER_TUNING {
            return;
        }
        let table = StageTable::new(stages, alike[0].group.skills, final_stats);
        let (mut relaxation, mut is_tuned) = (Relaxation::new(&table), vec![false; alike.len()]);
        for _ in 0..(std::mem::take(&mut self.untuned) / STATES_PER_TUNING).min(MOST_BOUNDS) {
            let untuned = alike
                .iter()
                .zip(&mut is_tuned)
                .filter(|(one, is_tuned)| !**is_tuned && most_life(one.bound) >= goal.target);
            let Some((highest, is_tuned)) = untuned.max_by(|a, b| a.0.bound.total_cmp(&b.0.bound)) else {
                break;
            };
            *is_tuned = true;
            tune(
                &mut relaxation,
                &mut self.multipliers,
                view(&highest.group, &highest.reached),
                SearchGoal { target: 0, ..goal },
                SCHEDULE,
            );
            self.is_tuned = true;
            let bound = relaxation.bound(&self.multipliers);
            for one in alike.iter_mut() {
                one.bound = one.bound.min(bound.of(view(&one.group, &one.reached)));
            }
            self.bounds.drain(..(self.bounds.len() + 1).saturating_sub(MOST_BOUNDS));
            self.bounds.push(bound);
            if goal.deadline.has_passed() {
                break;
            }
        }
    }
}

impl Filter for StagedFilter<'_> {
    fn admits(&self, state: &State, target: u64) -> bool {
        let skills = skills_of(state.stats);
        let newest = || self.by_skills.get(&skills)?.bounds.last();
        self.final_stats.allows(skills)
            && newest().is_none_or(|bound| {
                most_life(bound.of(StateView {
                    life: state.stats.life,
                    stock: &state.stock,
                    reached: &self.stages.reached(&state.cleared),
                })) >= target
            })
    }

    fn narrow(&mut self, groups: &mut Vec<Group>, goal: SearchGoal, is_exact: bool) -> Option<u64> {
        if self.is_all_or_nothing && !is_exact {
            groups.clear();
            return Some(u64::MAX);
        }
        let (stages, final_stats) = (self.stages, self.final_stats);
        groups.retain(|group| final_stats.allows(group.skills));
        let numbers = self
            .by_skills
            .values()
            .map(|shared| shared.multipliers.values.len() + shared.bounds.len() * stages.problem.map.len());
        if numbers.sum::<usize>() > MOST_NUMBERS {
            self.by_skills.clear();
        }
        for group in groups.iter() {
            if !self.by_skills.contains_key(&group.skills) && goal.deadline.has_passed() {
                groups.clear();
                return Some(u64::MAX);
            }
            self.meet(group.skills);
        }
        let mut bounds = in_chunks(groups, |chunk, bounds| {
            bounds.extend(chunk.iter().map(|group| {
                self.by_skills[&group.skills].of(view(group, &stages.reached(&group.cleared)), goal.target)
            }));
        });
        let mut ranks = Vec::new();
        let bounded = |group: &mut Group, bound: f64, ranks: &mut Vec<f64>| {
            group.bound = most_life(bound);
            ranks.extend((group.bound >= goal.target).then_some(bound));
            group.bound >= goal.target
        };
        groups.retain_mut(|group| bounded(group, bounds.next().unwrap_or(f64::INFINITY), &mut ranks));
        let dropped = beam::keep_best(groups, ranks.drain(..), self.width.saturating_mul(2));

        let mut alike: BTreeMap<Skills, Vec<Bounded>> = BTreeMap::new();
        for group in groups.drain(..) {
            let reached = stages.reached(&group.cleared);
            alike.entry(group.skills).or_default().push(Bounded {
                reached,
                bound: group.bound as f64,
                group,
            });
        }
        let shared = self
            .by_skills
            .iter_mut()
            .filter(|(skills, _)| alike.contains_key(*skills))
            .map(|(_, shared)| shared);
        let mut work: Vec<_> = shared.collect::<Vec<_>>().into_iter().zip(alike.values_mut()).collect();
        work.par_iter_mut().for_each(|(shared, states)| shared.tighten(stages, final_stats, states, goal));
        for Bounded { bound, mut group, .. } in alike.into_values().flatten() {
            if bounded(&mut group, bound, &mut ranks) {
                groups.push(group);
            }
        }
        dropped.max(beam::keep_best(groups, ranks.into_iter(), self.width))
    }
}
