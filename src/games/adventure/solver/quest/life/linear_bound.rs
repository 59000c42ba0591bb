//! A state's worth as a sum of prices: of what it holds, and of each node that it has cleared.

use super::stages::{Skills, skills_of};
use crate::games::adventure::Stats;
use crate::games::adventure::solver::quest::{Contents, Node, NodeSet, State, Supplies};

/// A state as the relaxation sees it.
#[derive(Clone, Copy)]
pub struct StateView<'a> {
    pub life: i32,
    pub skills: Skills,
    pub stock: &'a [i32],
    /// What `Stages::reached` gives.
    pub reached: &'a NodeSet,
}

impl<'a> StateView<'a> {
    pub fn of(state: &'a State, reached: &'a NodeSet) -> Self {
        Self { life: state.stats.life, skills: skills_of(state.stats), stock: &state.stock, reached }
    }
}

pub struct LinearBound {
    pub constant: f64,
    /// The prices of life, attack and defence.
    pub stats: [f64; 3],
    pub stock: Vec<f64>,
    pub nodes: Vec<f64>,
}

impl LinearBound {
    #[inline]
    pub fn of(&self, StateView { life, skills, stock, reached }: StateView<'_>) -> f64 {
        self.of_holdings(life, skills, stock) + self.of_nodes(reached.iter())
    }

    #[inline]
    pub fn of_holdings(&self, life: i32, [attack, defence]: Skills, stock: &[i32]) -> f64 {
        self.constant + dot(&self.stats, &[life, attack, defence]) + dot(&self.stock, stock)
    }

    #[inline]
    pub fn of_nodes(&self, nodes: impl Iterator<Item = Node>) -> f64 {
        nodes.map(|node| self.nodes[node]).sum()
    }

    /// Gives the change when a hero clears a node.
    #[inline]
    pub fn rise(&self, node: Node, contents: &Contents<'_>, hero: Stats) -> f64 {
        let Contents { gain, supplies, fee, .. } = contents;
        let price = |supplies: &Supplies| -> f64 {
            supplies.iter().map(|&(kind, amount)| self.stock[kind] * f64::from(amount)).sum()
        };
        let gained = dot(&self.stats, &[gain.life, gain.attack, gain.defence]) + price(supplies);
        self.nodes[node] + gained - price(fee) - self.stats[0] * contents.toll(hero) as f64
    }
}

#[inline]
fn dot(prices: &[f64], amounts: &[i32]) -> f64 {
    prices.iter().zip(amounts).map(|(price, &amount)| price * f64::from(amount)).sum()
}
