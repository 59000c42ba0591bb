//! Plays an order of nodes as quickly as can be, for a hero who may borrow life and keys.

use crate::games::adventure::Stats;
use crate::games::adventure::solver::quest::map::{GOLD, Lock, Node, Stock};
use crate::games::adventure::solver::quest::moves::State;
use crate::games::adventure::solver::quest::problem::Problem;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Unseen,
    Near,
    Cleared,
}

/// What a walk leaves with, and the most that it owes on the way.
pub struct Ending {
    pub life: i64,
    pub life_owed: i64,
    pub keys_owed: Stock,
}

/// It can't walk round traps.
pub struct Replay<'a> {
    problem: &'a Problem<'a>,
    pub first: State,
    /// The nodes with no lock and no monster, which are cleared as soon as they are reached.
    pub is_area: Vec<bool>,
    /// The nodes that the last walk cleared, in order.
    pub played: Vec<Node>,
    /// The most keys of each kind that the hero may owe.
    pub key_loans: Stock,
    /// Each node's last toll, and the attack and the defence that it was for.
    tolls: Vec<([i32; 2], i64)>,
    status: Vec<Status>,
    purchases: Vec<usize>,
    waiting: Vec<Node>,
    stats: Stats,
    stock: Stock,
    ending: Ending,
}

impl<'a> Replay<'a> {
    pub fn new(problem: &'a Problem<'a>, first: State, key_loans: Stock) -> Self {
        let map = problem.map;
        let is_area = |node: Node| {
            map.contents[node].lock == Lock::None
                && map.contents[node].monsters.is_empty()
                && node != map.exit
        };
        Self {
            problem,
            is_area: (0..map.len()).map(is_area).collect(),
            played: Vec::new(),
            tolls: vec![([-1; 2], 0); map.len()],
            status: vec![Status::Unseen; map.len()],
            purchases: Vec::new(),
            waiting: Vec::new(),
            stats: first.stats,
            stock: first.stock.clone(),
            ending: Ending { life: 0, life_owed: 0, keys_owed: key_loans.clone() },
            key_loans,
            first,
        }
    }

    /// A node that can't be cleared yet waits until it can. Gives `None` if the exit is out of reach.
    pub fn play(&mut self, wishes: &[Node]) -> Option<&Ending> {
        let (map, mut waiting) = (self.problem.map, std::mem::take(&mut self.waiting));
        (self.stats, self.ending.life, self.ending.life_owed) =
            (self.first.stats, self.first.stats.life.into(), 0);
        self.stock.copy_from_slice(&self.first.stock);
        self.ending.keys_owed.fill(0);
        self.status.fill(Status::Unseen);
        self.first.cleared.iter().for_each(|node| self.status[node] = Status::Cleared);
        self.purchases.clear();
        self.purchases.extend(
            map.shops
                .iter()
                .map(|shop| shop.purchases.clone().filter(|&node| self.first.cleared.contains(node)).count()),
        );
        self.played.clear();
        waiting.clear();
        self.look_from(self.first.at);
        for &node in wishes {
            if self.status[node] == Status::Cleared {
                continue;
            }
            if !self.clear(node) {
                waiting.push(node);
                continue;
            }
            while let Some(index) =
                waiting.iter().position(|&node| self.status[node] == Status::Near && self.clear(node))
            {
                waiting.remove(index);
            }
        }
        self.waiting = waiting;
        self.clear(map.exit).then_some(&self.ending)
    }

    /// Tells whether the hero could.
    fn clear(&mut self, node: Node) -> bool {
        let (map, contents) = (self.problem.map, &self.problem.map.contents[node]);
        if self.status[node] != Status::Near {
            return false;
        }
        match &contents.lock {
            Lock::None => {
                let (skills, (known, toll)) =
                    ([self.stats.attack, self.stats.defence], &mut self.tolls[node]);
                if *known != skills {
                    (*known, *toll) = (skills, contents.toll(self.stats));
                }
                if *toll > i32::MAX.into() {
                    return false;
                }
                self.ending.life -= *toll;
                self.ending.life_owed = self.ending.life_owed.max(1 - self.ending.life);
            }
            &Lock::Door(key) if self.stock[key] > -self.key_loans[key] => {
                self.stock[key] -= 1;
                self.ending.keys_owed[key] = self.ending.keys_owed[key].max(-self.stock[key]);
            }
            Lock::Gate(guards) if guards.iter().all(|&guard| self.status[guard] == Status::Cleared) => {}
            &Lock::Purchase { shop, .. } => {
                let price = map.shops[shop].prices.get(self.purchases[shop]);
                let Some(price) = price.filter(|&&price| price <= self.stock[GOLD]) else { return false };
                self.stock[GOLD] -= price;
                self.purchases[shop] += 1;
            }
            Lock::Door(_) | Lock::Gate(_) => return false,
        }
        self.take(node);
        true
    }

    #[inline]
    fn take(&mut self, node: Node) {
        let contents = &self.problem.map.contents[node];
        self.stats = contents.gain.added_to(self.stats);
        self.ending.life += i64::from(contents.gain.life);
        contents.supplies.iter().for_each(|&(kind, amount)| self.stock[kind] += amount);
        self.status[node] = Status::Cleared;
        self.played.push(node);
        if node != self.problem.map.exit {
            self.look_from(node);
        }
    }

    fn look_from(&mut self, node: Node) {
        for next in self.problem.map.links.of(node) {
            if self.status[next] == Status::Unseen {
                self.status[next] = Status::Near;
                if self.is_area[next] {
                    self.take(next);
                }
            }
        }
    }
}
