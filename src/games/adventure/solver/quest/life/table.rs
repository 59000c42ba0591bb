//! What each stage costs and asks for, from some skills on and within a branch's limits.

use std::ops::Range;

use super::limits::Decision::{self, After, Buys, By, Skips};
use super::limits::Limits;
use super::stages::{Skills, Stages, most_stages, skills_in, total};
use super::tree::Tree;
use crate::games::adventure::Stats;
use crate::games::adventure::solver::quest::Node;

/// A stage's least toll is sought among at most this many splits of its skill into attack and defence.
const SPLITS: i64 = 16;
/// This toll is more than any life, and small enough to keep sums exact.
pub const INFEASIBLE: f64 = 1e10;

/// Its own stages are counted from 0, and the last has no end.
pub struct StageTable<'a> {
    pub stages: &'a Stages<'a>,
    pub tree: &'a Tree,
    /// The same stages, as the whole game counts them.
    pub range: Range<usize>,
    /// A bonus counts this many points at a time, in one stage after another.
    pub span: i64,
    /// The attack, the defence and their total that must have been gained by the end of each stage.
    pub demands: [Vec<f64>; 3],
    /// The stages in which each node may be cleared.
    pub windows: Vec<Range<usize>>,
    /// Whether every win within the limits clears a node.
    pub is_needed: Vec<bool>,
    /// For each different fight, the least that it takes in each stage.
    tolls: Vec<f64>,
}

impl<'a> StageTable<'a> {
    pub fn new(stages: &'a Stages<'a>, now: Skills, limits: &Limits) -> Self {
        let (problem, map) = (&stages.problem, stages.problem.map);
        let last = [0, 1].map(|skill| limits.low[skill].max(now[skill]));
        let range = stages.of(total(now))..stages.of(total(last)) + 1;
        let (mut demands, count) = ([const { Vec::new() }; 3], range.len());
        let mut tolls = vec![INFEASIBLE; stages.fights.len() * count];
        for (stage, end) in range.clone().map(|stage| stages.start(stage + 1)).enumerate() {
            let is_last = stage + 1 == count;
            let [attack, defence] = if is_last { last.map(i64::from) } else { limits.least_at(now, end) };
            let all = if is_last { total(last) } else { end };
            for (demands, (least, held)) in
                demands.iter_mut().zip([(attack, now[0].into()), (defence, now[1].into()), (all, total(now))])
            {
                demands.push((least - held) as f64);
            }
            let heroes =
                if is_last { vec![limits.high] } else { splits(limits.least_at(now, end - 1), end - 1) };
            for [attack, defence] in heroes {
                for (tolls, &node) in tolls.chunks_mut(count).zip(&stages.fights) {
                    let toll = map.contents[node].toll(Stats { attack, defence, ..problem.stats });
                    tolls[stage] = tolls[stage].min(toll as f64);
                }
            }
        }
        let window = |node: Node| {
            let gain = skills_in(map.contents[node].gain);
            let fits =
                [0, 1].iter().all(|&skill| now[skill].saturating_add(gain[skill]) <= limits.high[skill]);
            let end = if fits { stages.of(total(limits.high) - total(gain)) + 1 - range.start } else { 0 };
            if node == map.exit { count - 1..count } else { 0..end.min(count) }
        };
        let windows = (0..map.len()).map(window).collect();
        let (tree, is_needed) = (&stages.tree, stages.tree.is_needed.clone());
        let mut table = Self { stages, tree, range, span: stages.span, demands, windows, is_needed, tolls };
        limits.decisions.iter().for_each(|&decision| table.obey(decision));
        table
    }

    /// Follows the skills that one walk passes through, so it bounds nothing else. Also gives the total at
    /// which each stage starts.
    pub fn along(stages: &'a Stages<'a>, tree: &'a Tree, path: &[Skills]) -> (Self, Vec<i64>) {
        let (problem, map, last) = (&stages.problem, stages.problem.map, path[path.len() - 1]);
        let step = path.len().div_ceil(most_stages(map.len()));
        let starts: Vec<Skills> =
            path[..path.len() - 1].iter().copied().step_by(step).chain([last]).collect();
        let gained = |of: fn(Skills) -> i64| {
            starts[1..].iter().chain([&last]).map(|&end| (of(end) - of(path[0])) as f64).collect()
        };
        let demands = [gained(|skills| skills[0].into()), gained(|skills| skills[1].into()), gained(total)];
        let heroes = || starts.iter().map(|&[attack, defence]| Stats { attack, defence, ..problem.stats });
        let tolls =
            stages.fights.iter().flat_map(|&node| heroes().map(move |hero| map.contents[node].toll(hero)));
        let tolls = tolls.map(|toll| (toll as f64).min(INFEASIBLE)).collect();
        let (range, is_needed) = (0..starts.len(), tree.is_needed.clone());
        let mut windows = vec![range.clone(); map.len()];
        windows[map.exit].start = range.end - 1;
        let table = Self { stages, tree, range, span: i32::MAX.into(), demands, windows, is_needed, tolls };
        (table, starts.iter().copied().map(total).collect())
    }

    fn obey(&mut self, decision: Decision) {
        let (Stages { problem, tree, .. }, first) = (self.stages, self.range.start);
        let (By(node, _) | After(node, _) | Buys(node, _) | Skips(node, _)) = decision else { return };
        for choice in problem.map.alternatives(node) {
            let window = &mut self.windows[choice];
            match decision {
                By(_, stage) => window.end = window.end.min((stage + 1).saturating_sub(first)),
                After(_, stage) => window.start = window.start.max((stage + 1).saturating_sub(first)),
                Buys(_, bought) if choice != bought => *window = 0..0,
                Skips(_, skipped) if choice == skipped => *window = 0..0,
                _ => {}
            }
        }
        let mut needed = matches!(decision, By(..) | Buys(..)).then_some(node);
        while let Some(node) = needed.filter(|&node| node < problem.map.len()) {
            (self.is_needed[node], needed) = (true, Some(tree.parent[node]));
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.range.len()
    }

    /// Gives the least life that a node takes in each stage.
    #[inline]
    pub fn tolls(&self, node: Node) -> impl Iterator<Item = f64> {
        let problem = &self.stages.problem;
        let (least, trap) = ((problem.least_toll[node] as f64).min(INFEASIBLE), problem.trap[node] as f64);
        let tolls = &self.tolls[self.stages.fight_of[node] * self.len()..][..self.len()];
        tolls.iter().map(move |&toll| if toll > least { toll } else { least } + trap)
    }

    #[inline]
    pub fn toll(&self, node: Node, stage: usize) -> f64 {
        let problem = &self.stages.problem;
        let toll = self.tolls[self.stages.fight_of[node] * self.len() + stage];
        toll.max((problem.least_toll[node] as f64).min(INFEASIBLE)) + problem.trap[node] as f64
    }

    /// Gives the points of a gain that count by the end of its own stage, of the next one, and so on.
    #[inline]
    pub fn spread(&self, gain: i64) -> impl Iterator<Item = f64> + use<> {
        let span = self.span;
        (0..)
            .map(move |later| (gain - later * span).min(span))
            .take_while(|&points| points > 0)
            .map(|points| points as f64)
    }
}

/// Gives some heroes such that one matches each that has this total and at least these skills.
fn splits([attack, defence]: [i64; 2], total: i64) -> Vec<Skills> {
    let (most, step) = (total - defence, (total - defence - attack).max(0) / SPLITS + 1);
    // Each stretch of splits is given its most attack and its most defence at once.
    let stretches = (attack..=most).step_by(step as usize);
    stretches.map(|least| [most.min(least + step - 1), total - least].map(|points| points as i32)).collect()
}
