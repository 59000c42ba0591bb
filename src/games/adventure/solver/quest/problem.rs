//! A quest as one hero meets it.

use super::map::{DEADLY, Map, Node};
use super::node_set::NodeSet;
use crate::games::adventure::solver::loot::{Capacity, Loot};
use crate::games::adventure::solver::verdict::Luck;
use crate::games::adventure::{Id, Phase, Stats};

const NO_GAIN: Stats = Stats { life: 0, attack: 0, defence: 0, dexterity: 0 };

/// Working out each room's own least toll takes a pass over the map for each, so a large map does without.
const MOST_NODES_REFINED: usize = 400;

pub struct Problem<'a> {
    pub map: &'a Map<'a>,
    pub hero: Stats,
    pub capacity: Capacity,
    /// What each node's traps take at every entry.
    pub trap: Vec<i64>,
    /// No free walk enters these: the exit and the rooms with traps.
    pub barriers: NodeSet,
    /// What each node's bonuses add.
    pub gain: Vec<Stats>,
    /// No order of play pays a node's monsters less. It is `DEADLY` if none enters the node.
    pub least_toll: Vec<i64>,
    /// The items that a plan worth finding could carry, lightest first.
    pub loot: Vec<Loot>,
    /// Whether a node has a bonus or any of that loot.
    pub has_reward: Vec<bool>,
}

impl<'a> Problem<'a> {
    /// The hero has these skills now. A new one was made with them, too.
    pub fn new(map: &'a Map<'a>, hero: Stats, luck: Luck, loot: &[Loot]) -> Self {
        let (game, motor) = (map.game, map.game.motor());
        let can_be_hit = luck == Luck::Worst || !hero.dodges(1);
        let trap = |node: Node| {
            let has_traps = can_be_hit && !map.is_door(node) && motor.is_played(Id::new(node));
            if has_traps { motor.worst_trap_damage(Id::new(node), hero.dexterity).min(DEADLY) } else { 0 }
        };
        let mut keys = game.progress.purse.clone();
        let mut gain = vec![NO_GAIN; map.len()];
        for (gain, bonuses) in gain.iter_mut().zip(&map.bonuses) {
            for bonus in bonuses {
                bonus.add_to(gain, &mut keys);
            }
        }
        let mut problem = Self {
            map,
            hero,
            capacity: map.capacity(hero),
            trap: (0..map.len()).map(trap).collect(),
            barriers: NodeSet::of(map.len(), |node| node == map.exit || trap(node) > 0),
            gain,
            least_toll: Vec::new(),
            loot: loot.to_vec(),
            has_reward: Vec::new(),
        };
        let (best, reached) = problem.best_case(None);
        let least_toll = |node| if reached.contains(node) { map.toll(node, best) } else { DEADLY };
        problem.least_toll = (0..map.len()).map(least_toll).collect();
        problem.keep_loot(|_| true);
        problem
    }

    /// Raises the least tolls: a fight is not helped by the bonuses that lie behind it.
    pub fn refine(&mut self) {
        for node in (0..self.map.len()).filter(|_| self.map.len() <= MOST_NODES_REFINED) {
            if self.least_toll[node] < DEADLY && !self.map.monsters[node].is_empty() {
                self.least_toll[node] = self.map.toll(node, self.best_case(Some(node)).0);
            }
        }
        let net_gain = |node: Node| (i64::from(self.gain[node].life) - self.least_toll[node]).max(0);
        let most_life = i64::from(self.hero.life) + (0..self.map.len()).map(net_gain).sum::<i64>();
        self.least_toll.iter_mut().filter(|toll| **toll >= most_life).for_each(|toll| *toll = DEADLY);
        self.keep_loot(|_| true);
    }

    /// Forgets the other items, and any that can't be reached or lifted.
    pub fn keep_loot(&mut self, is_wanted: impl Fn(&Loot) -> bool) {
        self.loot.retain(|loot| {
            loot.weight <= self.capacity.weight
                && self.least_toll[loot.room.index()] < DEADLY
                && is_wanted(loot)
        });
        self.has_reward = self.map.bonuses.iter().map(|bonuses| !bonuses.is_empty()).collect();
        self.loot.iter().for_each(|loot| self.has_reward[loot.room.index()] = true);
    }

    /// A hero who is looting has passed the room's traps already.
    pub fn first_trap(&self, room: Node) -> i64 {
        if self.map.game.phase() == Phase::Loot { 0 } else { self.trap[room] }
    }

    /// Gives the rooms where nothing is left to pay once or to gain. They count as cleared from the start.
    pub fn empty_rooms(&self) -> NodeSet {
        let map = self.map;
        NodeSet::of(map.len(), |node| {
            !map.is_door(node) && node != map.exit && !self.has_reward[node] && map.monsters[node].is_empty()
        })
    }

    /// Gives the mean of the least tolls that are not 0, or 1 if all are.
    pub fn usual_toll(&self) -> f64 {
        let tolls = self.least_toll.iter().filter(|toll| (1..DEADLY).contains(toll));
        (tolls.clone().sum::<i64>() as f64 / tolls.count() as f64).max(1.0)
    }

    pub fn with_gain(&self, mut stats: Stats, node: Node) -> Stats {
        stats.life += self.gain[node].life;
        stats.attack += self.gain[node].attack;
        stats.defence += self.gain[node].defence;
        stats
    }

    /// Gives the skills and the reach of a hero who never lost life or spent a key, and avoided one node.
    fn best_case(&self, avoided: Option<Node>) -> (Stats, NodeSet) {
        let map = self.map;
        let (mut stats, mut reached) = (self.hero, NodeSet::of(map.len(), |_| false));
        let mut has_key: Vec<bool> = map.game.keys().iter().map(|&count| count > 0).collect();
        let mut seen = NodeSet::of(map.len(), |node| node == map.start());
        let (mut pending, mut blocked, mut has_gained) = (vec![map.start()], Vec::new(), false);
        while let Some(node) = pending.pop() {
            let is_open = if map.is_door(node) {
                has_key[map.lock(node)]
            } else {
                map.toll(node, stats) < stats.life.into()
            };
            if is_open && Some(node) != avoided {
                reached.insert(node);
                stats = self.with_gain(stats, node);
                map.keys[node].iter().for_each(|&(key, _)| has_key[key] = true);
                has_gained |= !map.bonuses[node].is_empty();
                for next in map.links.of(node).filter(|_| node != map.exit) {
                    if !seen.contains(next) {
                        seen.insert(next);
                        pending.push(next);
                    }
                }
            } else {
                blocked.push(node);
            }
            if pending.is_empty() && std::mem::take(&mut has_gained) {
                pending.append(&mut blocked);
            }
        }
        (stats, reached)
    }
}
