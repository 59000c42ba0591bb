//! A game's course in stages, by how much attack and defence the hero has gained.

use super::tree::Tree;
use crate::games::adventure::Stats;
use crate::games::adventure::solver::quest::{Gain, Node, NodeSet, Problem};

/// A stage is one point of skill, unless that makes more stages than this, or more pairs of a node and a stage.
/// Each point that it spans is a point that the bound gives away, and each pair is work at every step.
const MOST_STAGES: usize = 128;
const MOST_CELLS: usize = 1 << 16;

/// Attack and defence.
pub type Skills = [i32; 2];

pub fn skills_of(stats: Stats) -> Skills {
    [stats.attack, stats.defence]
}

pub fn skills_in(gain: Gain) -> Skills {
    [gain.attack, gain.defence]
}

pub fn total([attack, defence]: Skills) -> i64 {
    i64::from(attack) + i64::from(defence)
}

pub fn most_stages(nodes: usize) -> usize {
    (MOST_CELLS / nodes).min(MOST_STAGES)
}

/// What the searches of one problem share.
pub struct Stages<'a> {
    pub problem: Problem<'a>,
    pub tree: Tree,
    /// The life that there is for each fight. It is the scale of every price.
    pub usual_price: f64,
    /// A piece of gold and each kind of key, if each find of them were worth the usual price.
    pub stock_prices: Vec<f64>,
    /// The points of skill in a stage.
    pub span: i64,
    /// One node for each different toll, and each node's place among those.
    pub fights: Vec<Node>,
    pub fight_of: Vec<usize>,
}

impl<'a> Stages<'a> {
    pub fn new(problem: Problem<'a>) -> Self {
        let (map, mut places, mut fights) = (problem.map, rustc_hash::FxHashMap::default(), Vec::new());
        let place = |node: Node| {
            *places.entry(map.contents[node].toll_key()).or_insert_with(|| {
                fights.push(node);
                fights.len() - 1
            })
        };
        let fight_of = (0..map.len()).map(place).collect();
        let costly =
            map.contents.iter().filter(|node| !node.monsters.is_empty() || node.life_cost + node.traps > 0);
        let usual_price = problem.most_life() as f64 / (costly.count() + 1) as f64;
        let mut finds = vec![[1.0; 2]; problem.stock.len()];
        for &(kind, amount) in map.contents.iter().flat_map(|node| node.supplies.iter()) {
            finds[kind] = [finds[kind][0] + 1.0, finds[kind][1] + f64::from(amount)];
        }
        let stock_prices = finds.iter().map(|[count, amount]| usual_price * count / amount).collect();
        let gain = total(skills_of(problem.best_stats)) - total(skills_of(problem.stats));
        let span = gain / most_stages(map.len()) as i64 + 1;
        let tree = Tree::of_dominators(&problem);
        Self { problem, tree, usual_price, stock_prices, span, fights, fight_of }
    }

    /// Gives the cleared nodes that a walk joins to the hero, with a shop's purchases all in its first chain.
    pub fn reached(&self, cleared: &NodeSet) -> NodeSet {
        let (map, mut reached) = (self.problem.map, cleared.clone());
        if self.problem.has_traps {
            reached = NodeSet::empty(map.len());
            let mut pending: Vec<Node> = self.tree.firsts.iter().collect();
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

    /// Gives the stage of a hero with this much attack and defence in all.
    pub fn of(&self, skill: i64) -> usize {
        ((skill - self.start(0)) / self.span) as usize
    }

    pub fn start(&self, stage: usize) -> i64 {
        total(skills_of(self.problem.stats)) + stage as i64 * self.span
    }
}
