//! Bounds a state by its keys: the best bag from any choice of doors, if no room cost life.

use rustc_hash::FxHashMap;

use super::map::DEADLY;
use super::node_set::NodeSet;
use super::problem::Problem;
use crate::engine::Deadline;
use crate::games::adventure::solver::knapsack;

/// Each choice of doors keeps a set of nodes, and in all they have at most this many.
const MOST_NODES: usize = 1 << 23;

pub struct DoorBound<'a> {
    problem: &'a Problem<'a>,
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
        let has_few_doors = problem.map.len() - problem.map.first_door <= u64::BITS as usize;
        let mut bound = Self {
            problem,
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
        let doors = (self.problem.map.first_door..self.problem.map.len()).take(u64::BITS as usize);
        self.with_open(doors.enumerate().map(|(bit, door)| u64::from(cleared.contains(door)) << bit).sum())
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
        let map = self.problem.map;
        let bit = |door: usize| 1 << (door - map.first_door);
        let mut reach = NodeSet::of(map.len(), |node| node == map.start());
        let (mut pending, mut closed) = (vec![map.start()], Vec::new());
        while let Some(node) = pending.pop() {
            for next in
                map.links.of(node).filter(|&next| node != map.exit && self.problem.least_toll[next] < DEADLY)
            {
                if map.is_door(next) && open & bit(next) == 0 {
                    closed.push(next);
                } else if !reach.contains(next) {
                    reach.insert(next);
                    pending.push(next);
                }
            }
        }
        closed.retain(|&door| {
            map.links.of(door).any(|room| !reach.contains(room)) && map.keys_held(map.lock(door), &reach) > 0
        });
        let mut best = None;
        if closed.is_empty() {
            best = self.best_bag(NodeSet::of(map.len(), |node| !map.is_door(node) && reach.contains(node)));
        }
        for door in closed {
            if best < self.ceiling {
                best = best.max(self.with_open(open | bit(door)));
            }
        }
        self.by_open_doors.insert(open, best);
        best
    }

    fn best_bag(&mut self, rooms: NodeSet) -> Option<u64> {
        let Problem { map, loot, capacity, .. } = self.problem;
        *self.by_reach.entry(rooms).or_insert_with_key(|rooms| {
            let loot = loot.iter().copied().filter(|loot| rooms.contains(loot.room.index()));
            rooms.contains(map.exit).then(|| knapsack::bound(loot, *capacity, self.at_least)).flatten()
        })
    }
}
