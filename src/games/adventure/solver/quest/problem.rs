//! A quest or a tower as one hero meets it.

use super::map::Map;
use super::node::{Contents, DEADLY, GOLD, Gain, Node, Stock};
use super::node_set::NodeSet;
use crate::games::adventure::solver::loot::{Capacity, Loot};
use crate::games::adventure::solver::plan::Hero;
use crate::games::adventure::solver::verdict::Luck;
use crate::games::adventure::{Goal, Stats};

/// Working out each node's own least toll takes a pass over the map for each, so a large map does without.
const MOST_NODES_REFINED: usize = 600;

/// What every hero's search shares.
#[derive(Clone, Copy)]
pub struct Instance<'a> {
    pub map: &'a Map<'a>,
    pub objective: Goal,
    pub luck: Luck,
    /// The items that could add to the score, lightest first.
    pub loot: &'a [Loot],
}

#[derive(Clone)]
pub struct Problem<'a> {
    pub map: &'a Map<'a>,
    pub objective: Goal,
    /// The hero as they were made.
    pub hero: Hero,
    /// What the hero has now.
    pub stats: Stats,
    pub stock: Stock,
    /// The hero never has more attack or defence than this.
    pub best_stats: Stats,
    pub capacity: Capacity,
    /// What each node's traps take at every entry.
    pub trap: Vec<i64>,
    pub has_traps: bool,
    /// No order of play pays a node less life. It is `DEADLY` if none enters the node.
    pub least_toll: Vec<i64>,
    /// The items that a plan worth finding could carry, lightest first.
    pub loot: Vec<Loot>,
    /// Whether a node gives anything, guards another or has any of that loot.
    pub has_reward: Vec<bool>,
    /// The nodes with nothing to pay once or to gain. Where there are traps, they count as cleared from the
    /// start, so that the way that a walk took makes no new state.
    pub empty: NodeSet,
    /// The nodes that give back their least toll, and take nothing else.
    pub may_be_free: NodeSet,
    /// With credit, a search can pass through walks that lack life, gold or keys.
    pub credit: Option<Credit>,
}

/// The debt for each point of life that is borrowed, and for each place in a `Stock`.
#[derive(Clone)]
pub struct Credit {
    pub life: f64,
    pub stock: Vec<f64>,
}

impl<'a> Problem<'a> {
    pub fn new(Instance { map, objective, luck, loot }: Instance<'a>, hero: Hero) -> Self {
        let game = map.game;
        let mut stock: Stock = [game.gold()].into_iter().chain(game.keys().iter().copied()).collect();
        let mut belongings = Contents::default();
        if let Some(position) = hero.listed.filter(|_| !game.phase().has_hero()) {
            game.motor().heroes()[position].belongings.iter().for_each(|bonus| belongings.add(bonus));
        }
        belongings.supplies.add_to(&mut stock);
        let can_be_hit = !hero.stats.dodges(if luck == Luck::Worst { game.motor().trap_die() } else { 1 });
        let trap: Vec<_> =
            map.contents.iter().map(|node| if can_be_hit { node.traps.min(DEADLY) } else { 0 }).collect();
        let mut problem = Self {
            map,
            objective,
            hero,
            stats: if game.phase().has_hero() { game.hero().stats } else { hero.stats },
            stock,
            best_stats: hero.stats,
            capacity: Capacity::of(hero.stats),
            has_traps: trap.iter().any(|&damage| damage > 0),
            trap,
            least_toll: Vec::new(),
            loot: loot.to_vec(),
            has_reward: Vec::new(),
            empty: NodeSet::empty(0),
            may_be_free: NodeSet::empty(0),
            credit: None,
        };
        let (best, reached) = problem.best_case(None);
        let least_toll = |node| if reached.contains(node) { map.contents[node].toll(best) } else { DEADLY };
        problem.least_toll = (0..map.len()).map(least_toll).collect();
        problem.best_stats = best;
        problem.keep_loot(|_| true);
        problem
    }

    /// Raises the least tolls: a fight is not helped by the bonuses that lie behind it.
    pub fn refine(&mut self) {
        let map = self.map;
        for (node, contents) in map.contents.iter().enumerate().filter(|_| map.len() <= MOST_NODES_REFINED) {
            if self.least_toll[node] < DEADLY && !contents.monsters.is_empty() {
                self.least_toll[node] = contents.toll(self.best_case(Some(node)).0);
            }
        }
        let most_life = self.most_life();
        self.least_toll.iter_mut().filter(|toll| **toll >= most_life).for_each(|toll| *toll = DEADLY);
        self.keep_loot(|_| true);
    }

    /// Gives the problem of the wins that end with no more attack and defence than this.
    pub fn capped(&self, [attack, defence]: [i32; 2]) -> Self {
        let mut capped = Self { best_stats: Stats { attack, defence, ..self.best_stats }, ..self.clone() };
        for (least, contents) in capped.least_toll.iter_mut().zip(&self.map.contents) {
            *least = contents.toll(capped.best_stats).max(*least);
        }
        capped.keep_loot(|_| true);
        capped
    }

    /// No move then ends with a fight that is only for gold, which may lose the best plan.
    pub fn ignoring_gold(&self) -> Self {
        let mut problem = self.clone();
        for (has_reward, node) in problem.has_reward.iter_mut().zip(&self.map.contents) {
            *has_reward &= node.monsters.is_empty()
                || node.is_guard
                || node.gain != Gain::default()
                || node.supplies.iter().any(|supply| supply.0 != GOLD);
        }
        problem
    }

    /// The hero never has more life than this.
    pub fn most_life(&self) -> i64 {
        let net_gain = |(node, toll): (&Contents<'_>, &i64)| (i64::from(node.gain.life) - toll).max(0);
        i64::from(self.stats.life) + self.map.contents.iter().zip(&self.least_toll).map(net_gain).sum::<i64>()
    }

    /// Forgets the other items, and any that can't be reached or lifted.
    pub fn keep_loot(&mut self, is_wanted: impl Fn(&Loot) -> bool) {
        let map = self.map;
        self.loot.retain(|loot| {
            loot.weight <= self.capacity.weight
                && self.least_toll[map.node_of(loot.room)] < DEADLY
                && is_wanted(loot)
        });
        let gives = |node: &Contents<'_>| {
            node.gain != Gain::default() || !node.supplies.is_empty() || node.is_guard || node.sale.is_some()
        };
        self.has_reward = map.contents.iter().map(gives).collect();
        self.loot.iter().for_each(|loot| self.has_reward[map.node_of(loot.room)] = true);
        self.empty = NodeSet::of(map.len(), |node| {
            self.has_traps && map.contents[node].is_open() && node != map.exit && !self.has_reward[node]
        });
        self.may_be_free = NodeSet::of(map.len(), |node| {
            let Contents { fee, gain, .. } = &map.contents[node];
            fee.is_empty()
                && self.least_toll[node] <= gain.life.into()
                && node != map.exit
                && self.trap[node] == 0
        });
    }

    /// Gives the loot of these nodes.
    pub fn loot_in(&self, nodes: &NodeSet) -> impl Iterator<Item = Loot> + Clone {
        self.loot.iter().copied().filter(|loot| nodes.contains(self.map.node_of(loot.room)))
    }

    /// Gives the mean of the least tolls that are not 0, or 1 if all are.
    pub fn usual_toll(&self) -> f64 {
        let tolls = self.least_toll.iter().filter(|toll| (1..DEADLY).contains(toll));
        (tolls.clone().sum::<i64>() as f64 / tolls.count() as f64).max(1.0)
    }

    /// Gives the skills and the reach of a hero who never lost life, gold or a key, and avoided one node.
    fn best_case(&self, avoided: Option<Node>) -> (Stats, NodeSet) {
        let map = self.map;
        let (mut stats, mut stock, mut reached) = (self.stats, self.stock.clone(), NodeSet::empty(map.len()));
        // A hero who falls back from a stalemate starts next door.
        let mut pending: Vec<_> =
            self.map.openings.iter().flat_map(|opening| opening.nodes.iter().copied()).collect();
        let (mut seen, mut blocked, mut has_gained) = (NodeSet::empty(map.len()), Vec::new(), false);
        pending.retain(|&node| seen.insert(node));
        // Each list's guards are dropped as they are reached, so many gates with many guards cost little.
        let mut guards: Vec<&[Node]> = map.guard_lists.iter().map(Vec::as_slice).collect();
        while let Some(node) = pending.pop() {
            let contents = &map.contents[node];
            let left = &mut guards[contents.guard_list];
            *left = &left[left.iter().take_while(|&&guard| reached.contains(guard)).count()..];
            let is_open =
                contents.toll(stats) < stats.life.into() && left.is_empty() && map.could_pay(node, &stock);
            if is_open && Some(node) != avoided {
                reached.insert(node);
                has_gained = true;
                if node != map.exit {
                    stats = contents.gain.added_to(stats);
                    contents.supplies.add_to(&mut stock);
                    pending.extend(map.links.of(node).filter(|&next| seen.insert(next)));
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
