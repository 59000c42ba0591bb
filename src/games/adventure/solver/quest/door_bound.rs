//! Bounds a state by its keys: the best bag from any choice of doors, if no room cost life.

use rustc_hash::FxHashMap;

use super::node::{DEADLY, GOLD, Node};
use super::node_set::NodeSet;
use super::problem::Problem;
use crate::engine::Deadline;
use crate::games::adventure::Goal;
use crate::games::adventure::solver::knapsack;

/// Each choice of doors keeps a set of nodes, and in all they have at most this many.
const MOST_NODES: usize = 1 << 23;

pub struct DoorBound<'a> {
    problem: &'a Problem<'a>,
    /// The nodes that take keys. A choice of them has a bit for each.
    doors: Vec<Node>,
    /// A bag that is worth less than this counts as none.
    at_least: u64,
    /// The bound if every door were open.
    ceiling: Option<u64>,
    by_open_doors: FxHashMap<u64, Option<u64>>,
    by_reach: FxHashMap<NodeSet, Option<u64>>,
    /// Once this many choices of doors are known, the ceiling stands for any other.
    most_choices: usize,
    deadline: Deadline,
}

impl<'a> DoorBound<'a> {
    pub fn new(problem: &'a Problem<'a>, at_least: u64, most_choices: usize, deadline: Deadline) -> Self {
        let is_door =
            |&node: &Node| problem.map.contents[node].takes_keys() && problem.least_toll[node] < DEADLY;
        let doors: Vec<_> = (0..problem.map.len()).filter(is_door).collect();
        let has_few_doors = doors.len() <= u64::BITS as usize;
        let mut bound = Self {
            problem,
            doors,
            at_least,
            ceiling: None,
            by_open_doors: FxHashMap::default(),
            by_reach: FxHashMap::default(),
            most_choices: if has_few_doors { most_choices.min(MOST_NODES / problem.map.len()) } else { 0 },
            deadline,
        };
        bound.ceiling =
            bound.best_bag(NodeSet::of(problem.map.len(), |node| problem.least_toll[node] < DEADLY));
        bound
    }

    /// Gives `None` if no choice of further doors leads out with enough.
    pub fn of(&mut self, cleared: &NodeSet) -> Option<u64> {
        let doors = self.doors.iter().take(u64::BITS as usize).enumerate();
        self.with_open(doors.map(|(bit, &door)| u64::from(cleared.contains(door)) << bit).sum())
    }

    fn with_open(&mut self, open: u64) -> Option<u64> {
        if let Some(&known) = self.by_open_doors.get(&open) {
            return known;
        }
        if self.ceiling.is_none()
            || self.by_open_doors.len() >= self.most_choices
            || self.deadline.has_passed()
        {
            return self.ceiling;
        }
        let (problem, map) = (self.problem, self.problem.map);
        let is_door = |node: Node| map.contents[node].takes_keys();
        let position = |door: Node| self.doors.partition_point(|&other| other < door);
        let (mut reach, mut stock) =
            (NodeSet::of(map.len(), |node| node == map.start), problem.stock.clone());
        let (mut pending, mut closed) = (vec![map.start], Vec::new());
        while let Some(node) = pending.pop() {
            map.contents[node].supplies.add_to(&mut stock);
            map.contents[node].fee.take_from(&mut stock);
            for next in
                map.links.of(node).filter(|&next| node != map.exit && problem.least_toll[next] < DEADLY)
            {
                if is_door(next) && open >> position(next) & 1 == 0 {
                    closed.push(position(next));
                } else if reach.insert(next) {
                    pending.push(next);
                }
            }
        }
        // Only keys are counted.
        stock[GOLD] = i32::MAX;
        closed.retain(|&position| {
            let door = self.doors[position];
            map.contents[door].fee.is_within(&stock)
                && (problem.has_reward[door] || map.links.of(door).any(|node| !reach.contains(node)))
        });
        let mut best = None;
        if closed.is_empty() {
            // Choices that differ only in bare doors share a bag.
            let is_bare_door = |node| is_door(node) && !problem.has_reward[node] && node != map.exit;
            best = self.best_bag(NodeSet::of(map.len(), |node| reach.contains(node) && !is_bare_door(node)));
        }
        for position in closed {
            if best < self.ceiling {
                best = best.max(self.with_open(open | 1 << position));
            }
        }
        self.by_open_doors.insert(open, best);
        best
    }

    /// A world that is played for life has no bag to bound, but its exit must be within reach.
    fn best_bag(&mut self, nodes: NodeSet) -> Option<u64> {
        let problem = self.problem;
        *self.by_reach.entry(nodes).or_insert_with_key(|nodes| match problem.objective {
            _ if !nodes.contains(problem.map.exit) => None,
            Goal::Coins => knapsack::bound(problem.loot_in(nodes), problem.capacity, self.at_least),
            Goal::Life => Some(problem.most_life() as u64).filter(|&life| life >= self.at_least),
        })
    }
}
