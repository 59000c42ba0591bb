//! The Lagrange multipliers of the relaxation. Any that are not negative give a true bound.

use std::ops::Range;

use super::stages::Stages;
use crate::games::adventure::solver::quest::Node;

/// The rows that every relaxation has. Those of the stock follow them, and then those of the cuts.
pub const SKILL: usize = 0;
/// The first two places of this row are for the final attack and defence.
pub const FINAL_STATS: usize = 1;
pub const LIFE: usize = 2;
pub const STOCK: usize = 3;

/// More cuts slow each step by more than they lower the bound.
const MOST_CUTS: usize = 48;

/// A node is cleared no sooner than one of these others.
#[derive(Clone, PartialEq, Eq)]
pub struct Cut {
    pub node: Node,
    pub after_any: Vec<Node>,
}

/// A row for each rule that is priced, with a place for each stage.
#[derive(Clone)]
pub struct Multipliers {
    pub values: Vec<f64>,
    pub cuts: Vec<Cut>,
    pub width: usize,
    pub first_cut: usize,
    /// The last stage that they were tuned for.
    last: usize,
}

impl Multipliers {
    pub fn new(stages: &Stages<'_>) -> Self {
        let (width, first_cut) = (stages.count().max(2), STOCK + stages.problem.stock.len());
        Self { values: vec![0.0; width * first_cut], cuts: Vec::new(), width, first_cut, last: 0 }
    }

    pub fn rows(&self) -> usize {
        self.first_cut + self.cuts.len()
    }

    pub fn row(&self, row: usize, stages: &Range<usize>) -> &[f64] {
        &self.values[row * self.width..][stages.clone()]
    }

    /// Keeps the price that each thing has in the last stage, whichever that now is.
    pub fn end_at(&mut self, last: usize) {
        for row in self.values.chunks_mut(self.width).skip(LIFE) {
            let later: f64 = row[last.min(self.last)..].iter_mut().map(std::mem::take).sum();
            row[last] = later;
        }
        self.last = last;
    }

    pub fn add(&mut self, cut: Cut) {
        if self.cuts.len() < MOST_CUTS && !self.cuts.contains(&cut) {
            self.cuts.push(cut);
            self.values.resize(self.rows() * self.width, 0.0);
        }
    }

    /// Makes room for new cuts, by dropping those whose price is no higher than this.
    pub fn drop_cheap_cuts(&mut self, price: f64) {
        for row in (self.first_cut..self.rows()).rev() {
            if self.row(row, &(0..self.width)).iter().sum::<f64>() <= price {
                self.cuts.remove(row - self.first_cut);
                self.values.drain(row * self.width..(row + 1) * self.width);
            }
        }
    }
}
