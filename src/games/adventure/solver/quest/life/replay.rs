//! Plays an order of nodes as quickly as can be, for a hero who may borrow life, gold and keys.

use super::pool::Basket;
use super::stages::Stages;
use crate::games::adventure::Stats;
use crate::games::adventure::solver::quest::{Node, Problem, State};

/// Only a fight that can't be won asks for more.
pub const NO_LIMIT: i64 = i32::MAX as i64;

/// The hero's gold, their keys of one kind, or the life that they can spare.
#[derive(Clone, Copy, Default)]
pub struct Account {
    balance: i64,
    /// The most that may be owed at once.
    pub limit: i64,
    /// The most that was owed at once.
    pub most_owed: i64,
    /// The sum of the loans. A loan lasts until the balance is back at 0, and counts at its highest.
    pub borrowed: i64,
    /// The highest that the latest loan has been.
    loan: i64,
}

impl Account {
    fn allows(&self, amount: i64) -> bool {
        amount - self.balance <= self.limit
    }

    #[inline]
    fn pay(&mut self, amount: i64) {
        let owed = amount - self.balance;
        if owed > 0 {
            let loan = if self.balance < 0 { self.loan } else { 0 };
            self.borrowed += (owed - loan).max(0);
            (self.loan, self.most_owed) = (loan.max(owed), self.most_owed.max(owed));
        }
        self.balance = -owed;
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Far,
    /// It is beside a cleared node.
    Near,
    Cleared,
}

/// It can't walk round traps.
pub struct Replay<'a> {
    pub problem: &'a Problem<'a>,
    pub first: State,
    /// The nodes that never cost anything, which are cleared as soon as they can be.
    is_free: Vec<bool>,
    /// The gates that each node guards.
    gates: Vec<Vec<Node>>,
    /// The nodes that the last walk cleared, in order.
    pub played: Vec<Node>,
    /// One for each place in a `Stock`, and a last one for life.
    pub accounts: Vec<Account>,
    /// Counts each shop's sales.
    sales: Vec<usize>,
    fight_of: &'a [usize],
    /// The last toll of each different fight, and the attack and the defence that it was for.
    tolls: Vec<([i32; 2], i64)>,
    status: Vec<Status>,
    waiting: Vec<Node>,
    stats: Stats,
}

impl<'a> Replay<'a> {
    pub fn new(Stages { problem, fights, fight_of, .. }: &'a Stages<'a>, first: State) -> Self {
        let (map, mut gates) = (problem.map, vec![Vec::new(); problem.map.len()]);
        let is_free = |node: Node| {
            map.contents[node].fee.is_empty() && map.contents[node].toll(first.stats) == 0 && node != map.exit
        };
        for node in (0..map.len()).filter(|&node| is_free(node)) {
            map.guards(node).iter().for_each(|&guard| gates[guard].push(node));
        }
        Self {
            problem,
            is_free: (0..map.len()).map(is_free).collect(),
            gates,
            played: Vec::new(),
            accounts: vec![Account { limit: NO_LIMIT, ..Account::default() }; first.stock.len() + 1],
            sales: Vec::new(),
            fight_of,
            tolls: vec![([-1; 2], 0); fights.len()],
            status: vec![Status::Far; map.len()],
            waiting: Vec::new(),
            stats: first.stats,
            first,
        }
    }

    /// A node that can't be cleared yet waits until it can. Gives the life that leaves, or `None` if the exit
    /// is out of reach.
    pub fn play(&mut self, visit_order: &[Node]) -> Option<i64> {
        let (map, mut waiting) = (self.problem.map, std::mem::take(&mut self.waiting));
        self.stats = self.first.stats;
        let balances = self.first.stock.iter().copied().chain([self.stats.life - 1]);
        for (account, balance) in self.accounts.iter_mut().zip(balances) {
            *account = Account { balance: balance.into(), limit: account.limit, ..Account::default() };
        }
        self.status.fill(Status::Far);
        self.first.cleared.iter().for_each(|node| self.status[node] = Status::Cleared);
        self.sales.clear();
        self.sales.extend(map.shops.iter().map(|shop| shop.sales(&self.first.cleared)));
        self.played.clear();
        waiting.clear();
        self.look_from(self.first.at);
        for &node in visit_order {
            if self.is_cleared(node) {
                continue;
            }
            if !self.clear(node) {
                waiting.push(node);
                continue;
            }
            while let Some(index) = waiting.iter().position(|&node| self.clear(node)) {
                waiting.remove(index);
            }
        }
        self.waiting = waiting;
        self.clear(map.exit).then(|| self.accounts[self.first.stock.len()].balance + 1)
    }

    pub fn basket(&self) -> Basket {
        let purchases = self.problem.map.shops.iter().flat_map(|shop| shop.purchases.clone());
        purchases.filter(|&node| self.is_cleared(node)).collect()
    }

    pub fn owes_nothing(&self) -> bool {
        self.accounts.iter().all(|account| account.borrowed == 0)
    }

    /// Tells whether the hero clears this node only if an order says so.
    pub fn is_choice(&self, node: Node) -> bool {
        !self.is_free[node] && node != self.problem.map.exit
    }

    #[inline]
    fn is_cleared(&self, node: Node) -> bool {
        self.status[node] == Status::Cleared
    }

    /// Tells whether the hero could.
    #[inline]
    fn clear(&mut self, node: Node) -> bool {
        self.status[node] == Status::Near && self.enter(node)
    }

    fn enter(&mut self, node: Node) -> bool {
        let (map, contents) = (self.problem.map, &self.problem.map.contents[node]);
        let due = contents
            .sale
            .map_or(Some(node), |sale| map.shops[sale.shop].first_chain().nth(self.sales[sale.shop]));
        let Some(fee) = due.map(|due| &map.contents[due].fee[..]) else { return false };
        if fee.iter().any(|&(kind, amount)| !self.accounts[kind].allows(amount.into()))
            || (contents.guard_list > 0 && map.guards(node).iter().any(|&guard| !self.is_cleared(guard)))
        {
            return false;
        }
        let (skills, (known, toll)) =
            ([self.stats.attack, self.stats.defence], &mut self.tolls[self.fight_of[node]]);
        if *known != skills {
            (*known, *toll) = (skills, contents.toll(self.stats));
        }
        let (toll, last) = (*toll, self.accounts.len() - 1);
        if !self.accounts[last].allows(toll) {
            return false;
        }
        self.accounts[last].pay(toll);
        self.accounts[last].balance += i64::from(contents.gain.life);
        for &(kind, amount) in fee {
            self.accounts[kind].pay(amount.into());
        }
        if let Some(sale) = contents.sale {
            self.sales[sale.shop] += 1;
        }
        self.stats = contents.gain.added_to(self.stats);
        contents.supplies.iter().for_each(|&(kind, amount)| self.accounts[kind].balance += i64::from(amount));
        self.status[node] = Status::Cleared;
        self.played.push(node);
        if node != map.exit {
            self.look_from(node);
        }
        true
    }

    fn look_from(&mut self, node: Node) {
        for next in self.problem.map.links.of(node) {
            if self.status[next] == Status::Far {
                self.status[next] = Status::Near;
                if self.is_free[next] {
                    self.clear(next);
                }
            }
        }
        for index in 0..self.gates[node].len() {
            self.clear(self.gates[node][index]);
        }
    }
}
