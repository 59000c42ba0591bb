//! The ways to split a branch. The best is where the relaxation's choices disagree most with each other.

use rustc_hash::FxHashMap;

use super::limits::{Decision, Limits};
use super::stages::{Skills, skills_in, total};
use super::table::StageTable;
use crate::games::adventure::solver::quest::Node;

/// Splits of one kind are taken to lower a bound alike, for each unit of their size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    FinalSkill(usize),
    Stage(Node),
    Offer(Node),
    Path,
}

#[derive(Clone, Copy)]
pub struct Split {
    kind: Kind,
    /// Every win keeps one of these.
    pub decisions: [Decision; 2],
    /// How far the relaxation is from keeping either.
    size: f64,
}

impl Split {
    pub fn of_final_skills(limits: &Limits) -> Vec<Self> {
        let halve = |skill: usize| {
            let (low, high) = (limits.low[skill], limits.high[skill]);
            let middle = low.midpoint(high);
            let decisions =
                [Decision::EndsWithAtMost(skill, middle), Decision::EndsWithAtLeast(skill, middle + 1)];
            (low < high).then_some(Self {
                kind: Kind::FinalSkill(skill),
                decisions,
                size: f64::from(high - low),
            })
        };
        [0, 1].into_iter().filter_map(halve).collect()
    }
}

/// For each kind of split, how far those that were tried lowered their bounds, and the sum of their sizes.
#[derive(Default)]
pub struct PseudoCosts(FxHashMap<Kind, [f64; 2]>);

impl PseudoCosts {
    pub fn learn(&mut self, drops: &[(Split, u64)]) {
        for &(split, drop) in drops {
            let [drops, sizes] = self.0.entry(split.kind).or_insert([1.0, 0.0]);
            (*drops, *sizes) = (*drops + drop as f64, *sizes + split.size);
        }
    }

    /// Gives the split that is expected to do the most, and those of which nothing is known yet.
    pub fn worth_trying(&self, splits: &[Split]) -> impl Iterator<Item = Split> {
        let expected =
            |split: &Split| self.0.get(&split.kind).map(|[drops, sizes]| split.size * drops / sizes);
        let known = splits.iter().filter_map(|split| Some((split, expected(split)?)));
        let best = known.max_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0);
        best.into_iter().chain(splits.iter().filter(move |split| expected(split).is_none())).copied()
    }
}

/// How often the relaxation cleared each node in each stage.
pub struct Usage<'a> {
    table: &'a StageTable<'a>,
    counts: Vec<u16>,
    choices: u16,
}

impl<'a> Usage<'a> {
    pub fn new(table: &'a StageTable<'a>) -> Self {
        Self { table, counts: vec![0; table.stages.problem.map.len() * table.len()], choices: 0 }
    }

    pub fn add(&mut self, choice: &[(Node, usize)]) {
        for &(node, stage) in choice {
            self.counts[node * self.table.len() + stage] += 1;
        }
        self.choices += 1;
    }

    fn of(&self, node: Node) -> &[u16] {
        &self.counts[node * self.table.len()..][..self.table.len()]
    }

    pub fn splits(&self, now: Skills, limits: &Limits) -> Vec<Split> {
        let (stages, contents) = (self.table.stages, &self.table.stages.problem.map.contents);
        // To split on a small bonus, a door or a fight lowers the bound too little.
        let is_large = |&&node: &&Node| {
            contents[node].sale.is_some() || total(skills_in(contents[node].gain)) > stages.span
        };
        let of_nodes = stages
            .tree
            .order
            .iter()
            .filter(is_large)
            .flat_map(|&node| [self.by_stage(node), self.by_offer(node)]);
        of_nodes.chain([self.by_path(now, limits)]).flatten().filter(|split| split.size > 0.0).collect()
    }

    /// A stage is in doubt as far as some choices have cleared the node by then, and others have not.
    fn by_stage(&self, node: Node) -> Option<Split> {
        let (map, mut done) = (self.table.stages.problem.map, 0);
        let doubts = (0..self.table.len()).map(|stage| {
            done += map.alternatives(node).map(|choice| self.of(choice)[stage]).sum::<u16>();
            f64::from(done * (self.choices - done))
        });
        let sums: Vec<f64> =
            doubts.scan(0.0, |sum, doubt| Some(std::mem::replace(sum, *sum + doubt) + doubt)).collect();
        let size = *sums.last()?;
        let stage = self.table.range.start + sums.partition_point(|&sum| sum <= size / 2.0);
        let decisions = [Decision::By(node, stage), Decision::After(node, stage)];
        Some(Split { kind: Kind::Stage(node), decisions, size })
    }

    fn by_offer(&self, node: Node) -> Option<Split> {
        let map = self.table.stages.problem.map;
        let uses = |offer: Node| self.of(offer).iter().sum::<u16>();
        let offer = map.alternatives(node).max_by_key(|&offer| uses(offer))?;
        let size = f64::from(uses(offer) * (map.alternatives(node).map(uses).sum::<u16>() - uses(offer)));
        let decisions = [Decision::Buys(node, offer), Decision::Skips(node, offer)];
        Some(Split { kind: Kind::Offer(node), decisions, size })
    }

    /// A stage's tolls are too low while some count on much attack, and others on much defence. So the path is
    /// split at its mean attack, where it has the most leeway and the most is paid nearby.
    fn by_path(&self, now: Skills, limits: &Limits) -> Option<Split> {
        let (table, stages) = (self.table, self.table.stages);
        let (mut paid, mut gained) = (vec![0.0; table.len()], vec![0.0; table.len()]);
        for (node, contents) in stages.problem.map.contents.iter().enumerate() {
            for (stage, &count) in self.of(node).iter().enumerate().filter(|&(_, &count)| count > 0) {
                let share = f64::from(count) / f64::from(self.choices);
                paid[stage] += share * table.toll(node, stage);
                for (points, sum) in table.spread(contents.gain.attack.into()).zip(&mut gained[stage..]) {
                    *sum += share * points;
                }
            }
        }
        let mut attack = f64::from(now[0]);
        let splits = (1..table.len()).filter_map(|stage| {
            attack += gained[stage - 1];
            let total = stages.start(table.range.start + stage);
            let [least, defence] = limits.least_at(now, total);
            let leeway = Some(total - least - defence).filter(|&leeway| leeway > 0)?;
            let narrowed = |other: usize| (leeway - other.abs_diff(stage) as i64 * stages.span).max(0) as f64;
            let size = (0..table.len() - 1).map(|other| paid[other] * narrowed(other)).sum();
            let most = (attack as i64).clamp(least, least + leeway - 1);
            Some(Split { kind: Kind::Path, decisions: Decision::of_path(total, most), size })
        });
        splits.max_by(|a, b| a.size.total_cmp(&b.size))
    }
}
