//! What annealing may borrow, and what that costs it in life.

use std::ops::RangeInclusive;

use super::replay::{Account, NO_LIMIT};
use super::stages::Stages;
use crate::engine::Dice;
use crate::games::adventure::solver::quest::GOLD;

/// A loan costs its price times the interest, which rises at each change while the order needs that loan and
/// falls while it does not. So the search stays near the orders that just get by.
const INTEREST: RangeInclusive<f64> = 0.7..=100.0;
const RISE: f64 = 1.002;
const FALL: f64 = 0.999;
/// A run starts at this interest, and orders from different runs are compared at it.
const USUAL_INTEREST: f64 = 3.0;
/// Keys are scarce and gold is not, so a key is worth this many usual prices, and a find of gold as many times less.
const KEY_PRICE: f64 = 2.0;

struct Loan {
    /// As the present order leaves it.
    account: Account,
    price: f64,
    interest: f64,
}

/// There is one for each account of a `Replay`.
pub struct Loans {
    loans: Vec<Loan>,
    /// A loan of gold lets an order buy first and earn later. That helps in some towers and not in others.
    lends_gold: bool,
}

impl Loans {
    pub fn new(stages: &Stages<'_>, accounts: &[Account], dice: &mut Dice) -> Self {
        let price = |position| match position {
            GOLD => stages.stock_prices[GOLD] / KEY_PRICE,
            _ if position + 1 == accounts.len() => 1.0,
            _ => KEY_PRICE * stages.usual_price,
        };
        let loan = |(position, &account)| Loan { account, price: price(position), interest: USUAL_INTEREST };
        Self { loans: accounts.iter().enumerate().map(loan).collect(), lends_gold: dice.chance(1, 2) }
    }

    /// Gives how much more these accounts cost than those of the present order.
    pub fn rise_in_cost(&self, accounts: &[Account]) -> f64 {
        let rise = |(loan, new): (&Loan, &Account)| {
            (new.borrowed - loan.account.borrowed) as f64 * loan.price * loan.interest
        };
        self.loans.iter().zip(accounts).map(rise).sum()
    }

    pub fn accept(&mut self, accounts: &[Account]) {
        self.loans.iter_mut().zip(accounts).for_each(|(loan, &account)| loan.account = account);
    }

    pub fn usual_cost(&self, accounts: &[Account]) -> f64 {
        self.loans
            .iter()
            .zip(accounts)
            .map(|(loan, new)| new.borrowed as f64 * loan.price * USUAL_INTEREST)
            .sum()
    }

    /// Moves the interest on, and sets the limits of the next change. Life has none. A loan of keys never
    /// grows, and a limit that falls by one makes a door wait for its key.
    pub fn set_terms(&mut self, accounts: &mut [Account], dice: &mut Dice) {
        for loan in &mut self.loans {
            let factor = if loan.account.borrowed > 0 { RISE } else { FALL };
            loan.interest = (loan.interest * factor).clamp(*INTEREST.start(), *INTEREST.end());
        }
        for (account, loan) in accounts.iter_mut().zip(&self.loans).rev().skip(1) {
            let owed = loan.account.most_owed;
            account.limit = owed - i64::from(owed > 0 && dice.chance(1, 3));
        }
        if self.lends_gold && dice.chance(1, 3) {
            accounts[GOLD].limit = NO_LIMIT;
        }
    }
}
