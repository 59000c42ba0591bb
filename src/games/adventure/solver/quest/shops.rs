//! A shop's purchases as nodes, and what each costs.

use std::ops::Range;

use smallvec::smallvec;

use super::map::Map;
use super::node::{Contents, GOLD, Node, Sale, Supplies};
use super::node_set::NodeSet;
use crate::games::adventure::{Adventure, Bonus, Effect, Id, Sala, world};

/// The shops share this many nodes, since a few lines of a tower can offer millions of purchases.
const MOST_PURCHASES: usize = 1 << 14;

/// Each offer is a chain of nodes, one for each time that it is bought, so their order makes no new state.
pub struct Shop<'a> {
    pub room: Id<Sala>,
    /// The prices of the purchases that are left, as far as all the world's gold could pay them.
    pub prices: &'a [i32],
    pub purchases: Range<Node>,
}

impl Shop<'_> {
    #[inline]
    pub fn first_chain(&self) -> Range<Node> {
        self.purchases.start..self.purchases.start + self.prices.len()
    }

    #[inline]
    pub fn sales(&self, cleared: &NodeSet) -> usize {
        self.purchases.clone().filter(|&node| cleared.contains(node)).count()
    }
}

impl Map<'_> {
    /// Gives what a node takes once these are cleared, or `None` if its shop is sold out. A shop's k-th
    /// sale takes the fee of the k-th node of a chain, whichever offer it is.
    #[inline]
    pub fn fee(&self, node: Node, cleared: &NodeSet) -> Option<&Supplies> {
        let Some(Sale { shop, .. }) = self.contents[node].sale else { return Some(&self.contents[node].fee) };
        let shop = &self.shops[shop];
        shop.first_chain().nth(shop.sales(cleared)).map(|due| &self.contents[due].fee)
    }

    /// No order of play pays less for a node.
    pub fn least_fee(&self, node: Node) -> &Supplies {
        let cheapest = self.contents[node].sale.and_then(|Sale { shop, repeat, .. }| {
            self.shops[shop].first_chain().skip(repeat).min_by_key(|&due| self.contents[due].fee.of(GOLD))
        });
        &self.contents[cheapest.unwrap_or(node)].fee
    }

    /// Tells whether this stock covers a node's fee, with the earlier sales that a purchase follows.
    pub fn could_pay(&self, node: Node, stock: &[i32]) -> bool {
        let Some(Sale { shop, repeat, .. }) = self.contents[node].sale else {
            return self.contents[node].fee.is_within(stock);
        };
        self.shops[shop].prices[..=repeat].iter().map(|&price| i64::from(price)).sum::<i64>()
            <= stock[GOLD].into()
    }

    /// Gives a node of a shop's first chain and those at its place in the other chains, or any other alone.
    #[inline]
    pub fn alternatives(&self, node: Node) -> impl Iterator<Item = Node> + use<> {
        let shop = self.contents[node].sale.map(|sale| &self.shops[sale.shop]);
        let (end, step) = shop.map_or((node + 1, 1), |shop| (shop.purchases.end, shop.prices.len()));
        (node..end).step_by(step)
    }

    pub(super) fn add_shops(&mut self, edges: &mut Vec<(Node, Node)>) {
        let game = self.game;
        let lying = self.contents.iter().map(|contents| i64::from(contents.supplies.of(GOLD))).sum::<i64>();
        let brought =
            game.motor().heroes().iter().map(|hero| amount_in(&hero.belongings, Effect::Gold)).max();
        let held = if game.phase().has_hero() { game.gold().into() } else { brought.unwrap_or(0) };
        let all_gold = held + lying + on_sale(game, Effect::Gold);
        let (open, last): (Vec<_>, _) = (open_shops(game).collect(), self.len() + MOST_PURCHASES);
        for (done, &(room, shop)) in open.iter().enumerate() {
            let (prices, mut spent, first) = (game.prices_left(room), 0, self.len());
            let can_pay = |&&price: &&i32| {
                spent += i64::from(price);
                spent <= all_gold
            };
            let affordable = prices.iter().take_while(can_pay).count();
            let share = (last - first) / (open.len() - done) / shop.offers.len();
            let prices = &prices[..affordable.min(share)];
            self.is_whole &= affordable <= share;
            for (offer, bonuses) in shop.offers.iter().enumerate() {
                for (repeat, &price) in prices.iter().enumerate() {
                    let sale = Some(Sale { shop: self.shops.len(), offer, repeat });
                    let mut contents =
                        Contents { sale, fee: Supplies(smallvec![(GOLD, price)]), ..Contents::default() };
                    for bonus in bonuses {
                        contents.add(bonus);
                    }
                    edges.push((if repeat == 0 { self.node_of(room) } else { self.len() - 1 }, self.len()));
                    self.contents.push(contents);
                }
            }
            if self.len() > first {
                self.shops.push(Shop { room, prices, purchases: first..self.len() });
            }
        }
    }
}

/// Gives the most of something that all the shops could sell, at any price.
pub fn on_sale(game: &Adventure, effect: Effect) -> i64 {
    let most = |(room, shop): (Id<Sala>, &world::Shop)| {
        let best = shop.offers.iter().map(|offer| amount_in(offer, effect)).max();
        best.unwrap_or(0) * game.prices_left(room).len() as i64
    };
    open_shops(game).map(most).sum()
}

fn open_shops(game: &Adventure) -> impl Iterator<Item = (Id<Sala>, &world::Shop)> {
    game.motor().grid.rooms().filter_map(|room| Some((room, game.open_shop(room)?.0)))
}

fn amount_in(bonuses: &[Bonus], effect: Effect) -> i64 {
    bonuses.iter().filter(|bonus| bonus.effect == effect).map(|bonus| i64::from(bonus.amount)).sum()
}
