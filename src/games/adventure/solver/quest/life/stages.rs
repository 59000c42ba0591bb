//! A game's course in stages, by how much attack and defence the hero has gained.

use std::ops::Range;

use super::dominators::Dominators;
use crate::games::adventure::Stats;
use crate::games::adventure::solver::quest::{Gain, Node, NodeSet, Problem};

/// Where more skill than this can be gained, a stage spans several points.
const MOST_STAGES: i64 = 24;
/// A stage's least toll is sought among this many splits of its skill into attack and defence.
const SPLITS: i64 = 16;
/// This toll is more than any life, and small enough to keep sums exact.
pub const INFEASIBLE: f64 = 1e10;

/// The keys of each kind that a lenient search lends.
const KEY_LOAN: i32 = 6;

/// Attack and defence.
pub type Skills = [i32; 2];

pub fn skills_of(stats: Stats) -> Skills {
    [stats.attack, stats.defence]
}

pub fn total([attack, defence]: Skills) -> i64 {
    i64::from(attack) + i64::from(defence)
}

/// The wins whose hero enters the exit with skills between these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FinalStats {
    pub low: Skills,
    pub high: Skills,
}

impl FinalStats {
    pub fn allows(self, [attack, defence]: Skills) -> bool {
        attack <= self.high[0] && defence <= self.high[1]
    }

    pub fn width(self) -> i64 {
        total(self.high) - total(self.low)
    }

    pub fn halves(self) -> [Self; 2] {
        let skill = usize::from(self.high[1] - self.low[1] >= self.high[0] - self.low[0]);
        let (middle, mut halves) = (self.low[skill].midpoint(self.high[skill]), [self; 2]);
        (halves[0].high[skill], halves[1].low[skill]) = (middle, middle + 1);
        halves
    }
}

/// What the relaxations of one problem share.
pub struct Stages<'a> {
    pub problem: Problem<'a>,
    pub tree: Dominators,
    /// The same problem for a hero who borrows the `loan` of life and some keys, so that a search can pass through plans that kill.
    pub lenient: Problem<'a>,
    pub loan: i32,
    /// Every win has final stats in this range.
    pub whole: FinalStats,
    /// The life that there is for each fight. A key or a point of skill is worth about as much.
    pub usual_price: f64,
    /// The points of skill in a stage.
    span: i64,
    /// For each node, the first with the same toll.
    alike: Vec<Node>,
}

impl<'a> Stages<'a> {
    pub fn new(problem: Problem<'a>) -> Self {
        let whole = FinalStats { low: skills_of(problem.stats), high: skills_of(problem.best_stats) };
        let mut first = rustc_hash::FxHashMap::default();
        let alike = problem.map.contents.iter().enumerate();
        let alike = alike.map(|(node, contents)| *first.entry(contents.toll_key()).or_insert(node)).collect();
        let fights =
            problem.map.contents.iter().filter(|node| !node.monsters.is_empty() || node.traps > 0).count();
        let usual_price = problem.most_life() as f64 / (fights + 1) as f64;
        let (mut lenient, most_life) = (problem.clone(), problem.most_life());
        let all_life = problem.map.contents.iter().map(|node| i64::from(node.gain.life)).sum::<i64>()
            + i64::from(problem.stats.life);
        // Only annealing can repay a loan, and it does not work among traps.
        let loan = if problem.has_traps {
            0
        } else {
            (4 * most_life).min(i64::from(i32::MAX) - all_life).max(0) as i32
        };
        lenient.stats.life += loan;
        lenient.stock[1..].iter_mut().filter(|_| loan > 0).for_each(|keys| *keys += KEY_LOAN);
        lenient.ignore_gold();
        Self {
            lenient,
            loan,
            tree: Dominators::new(&problem),
            problem,
            whole,
            usual_price,
            span: whole.width() / MOST_STAGES + 1,
            alike,
        }
    }

    /// Gives the cleared nodes that a walk joins to the hero, with a shop's purchases all in its first chain.
    pub fn reached(&self, cleared: &NodeSet) -> NodeSet {
        let (map, mut reached) = (self.problem.map, cleared.clone());
        if self.problem.has_traps {
            reached = NodeSet::empty(map.len());
            let mut pending: Vec<Node> =
                self.problem.map.openings.iter().flat_map(|opening| opening.nodes.clone()).collect();
            while let Some(node) = pending.pop() {
                if cleared.contains(node) && reached.insert(node) {
                    pending.extend(map.links.of(node));
                }
            }
        }
        for shop in &map.shops {
            let made = shop.purchases.clone().filter(|&node| reached.remove(node)).count();
            for node in shop.purchases.clone().take(made) {
                reached.insert(node);
            }
        }
        reached
    }

    pub fn count(&self) -> usize {
        self.of(total(self.whole.high)) + 1
    }

    /// Gives the stage of a hero with this much attack and defence in all.
    pub fn of(&self, skill: i64) -> usize {
        ((skill - total(self.whole.low)) / self.span) as usize
    }

    pub fn start(&self, stage: usize) -> i64 {
        total(self.whole.low) + stage as i64 * self.span
    }
}

/// The stages from some skills to some final stats. Its own are counted from 0, and the last has no end.
pub struct StageTable<'a> {
    pub stages: &'a Stages<'a>,
    pub now: Skills,
    pub final_stats: FinalStats,
    /// The same stages, as the whole game counts them.
    pub range: Range<usize>,
    /// The least skill of a hero in each stage.
    pub starts: Vec<i64>,
    /// For each node, the least that it takes in each stage.
    tolls: Vec<f64>,
}

impl<'a> StageTable<'a> {
    pub fn new(stages: &'a Stages<'a>, now: Skills, final_stats: FinalStats) -> Self {
        let problem = &stages.problem;
        let range = stages.of(total(now))
            ..stages.of(total([0, 1].map(|skill| final_stats.low[skill].max(now[skill])))) + 1;
        let starts = range.clone().map(|stage| stages.start(stage).max(total(now))).collect();
        let mut table = Self { stages, now, final_stats, range, starts, tolls: Vec::new() };
        let count = table.len();
        for (node, &alike) in stages.alike.iter().enumerate() {
            if alike == node {
                for stage in 0..count {
                    table.tolls.push(table.least_toll(node, stage));
                }
            } else {
                table.tolls.extend_from_within(alike * count..(alike + 1) * count);
            }
        }
        for (node, tolls) in table.tolls.chunks_mut(count).enumerate() {
            let (least, trap) = (problem.least_toll[node] as f64, problem.trap[node] as f64);
            for toll in tolls {
                *toll = (toll.max(least) + trap).min(INFEASIBLE);
            }
        }
        table
    }

    pub fn len(&self) -> usize {
        self.range.len()
    }

    pub fn tolls(&self, node: Node) -> &[f64] {
        &self.tolls[node * self.len()..][..self.len()]
    }

    /// Gives the least skill and the stage after a gain, or `None` if that passes the final stats.
    #[inline]
    pub fn after(&self, stage: usize, gain: Gain) -> Option<(i64, usize)> {
        let skill = self.starts[stage] + total([gain.attack, gain.defence]);
        let fits = self
            .final_stats
            .allows([self.now[0].saturating_add(gain.attack), self.now[1].saturating_add(gain.defence)]);
        (fits && skill <= total(self.final_stats.high))
            .then(|| (skill, self.stages.of(skill).min(self.range.end - 1) - self.range.start))
    }

    fn least_toll(&self, node: Node, stage: usize) -> f64 {
        let (contents, [most_attack, most_defence]) =
            (&self.stages.problem.map.contents[node], self.final_stats.high.map(i64::from));
        let toll = |attack: i64, defence: i64| {
            contents.toll(Stats {
                attack: attack as i32,
                defence: defence as i32,
                ..self.stages.problem.stats
            }) as f64
        };
        let Some(skill) = self.starts.get(stage + 1).map(|next| next - 1) else {
            return toll(most_attack, most_defence);
        };
        let low = i64::from(self.now[0]).max(skill - most_defence);
        let high = most_attack.min(skill - i64::from(self.now[1]));
        let step = (high - low) / SPLITS + 1;
        // Each stretch of splits is given its most attack and its most defence at once.
        let stretches =
            (low..=high).step_by(step as usize).map(|least| toll(high.min(least + step - 1), skill - least));
        stretches.fold(INFEASIBLE, f64::min)
    }
}
