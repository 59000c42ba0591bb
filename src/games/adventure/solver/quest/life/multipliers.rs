//! The Lagrange multipliers of the relaxation. Any that are not negative give a true bound.

use std::ops::Range;

use super::stages::Stages;
use crate::games::adventure::solver::quest::{Credit, Node};

/// The rows of attack, defence and their total come first. Then come life, the stock and the cuts.
pub const LIFE: usize = 3;
pub const STOCK: usize = 4;

/// A node is cleared no sooner than one of these others.
#[derive(Clone, PartialEq, Eq)]
pub struct Cut {
    pub node: Node,
    pub after_any: Vec<Node>,
}

impl Cut {
    /// Gives each node with its coefficient in the rule.
    pub fn terms(&self) -> impl Iterator<Item = (Node, f64)> {
        self.after_any.iter().map(|&node| (node, 1.0)).chain([(self.node, -1.0)])
    }
}

/// A row for each rule that is priced, with a place for each of some stages.
#[derive(Clone)]
pub struct Multipliers {
    pub values: Vec<f32>,
    pub cuts: Vec<Cut>,
    pub first_cut: usize,
    stages: Range<usize>,
}

impl Multipliers {
    pub fn new(stages: &Stages<'_>) -> Self {
        let first_cut = STOCK + stages.problem.stock.len();
        Self { values: vec![0.0; first_cut], cuts: Vec::new(), first_cut, stages: 0..1 }
    }

    /// Gives those for other stages. Each thing keeps its price in each stage, and in the last.
    pub fn moved_to(&self, stages: Range<usize>) -> Self {
        let mut values = Vec::with_capacity((self.first_cut + self.cuts.len()) * stages.len());
        let tail = stages.end.min(self.stages.end).max(self.stages.start + 1) - 1;
        for row in self.values.chunks(self.stages.len()) {
            let kept = |stage: usize| {
                if (self.stages.start..tail).contains(&stage) { row[stage - self.stages.start] } else { 0.0 }
            };
            values.extend((stages.start..stages.end - 1).map(kept));
            values.push(row[tail - self.stages.start..].iter().sum());
        }
        Self { values, cuts: self.cuts.clone(), stages, ..*self }
    }

    /// Gives the sum of a rule's multipliers, which is its price in the first stage.
    pub fn first_price(&self, row: usize) -> f64 {
        self.values[row * self.stages.len()..][..self.stages.len()].iter().sum::<f32>().into()
    }

    fn scale(&mut self, row: usize, factor: f64) {
        for value in &mut self.values[row * self.stages.len()..][..self.stages.len()] {
            *value *= factor as f32;
        }
    }

    /// Scales each row but the cuts by a factor of its own.
    pub fn scaled(&self, mut factor: impl FnMut() -> f64) -> Self {
        let mut scaled = self.clone();
        (0..self.first_cut).for_each(|row| scaled.scale(row, factor()));
        scaled
    }

    /// The prices of a walk that can't do without a loan would otherwise rise for ever.
    pub fn cap(&mut self, credit: &Credit) {
        for (&most, row) in [credit.life].iter().chain(&credit.stock).zip(LIFE..) {
            self.scale(row, (most / self.first_price(row)).min(1.0));
        }
    }

    pub fn bytes(&self) -> usize {
        let cuts = self.cuts.iter().map(|cut| size_of::<Cut>() + size_of_val(&cut.after_any[..]));
        self.values.capacity() * size_of::<f32>() + cuts.sum::<usize>()
    }

    /// Takes in new cuts while it has fewer than `most`, since each slows every step.
    pub fn add(&mut self, cuts: Vec<Cut>, most: usize) {
        for cut in cuts {
            if self.cuts.len() < most && !self.cuts.contains(&cut) {
                self.cuts.push(cut);
                self.values.resize(self.values.len() + self.stages.len(), 0.0);
            }
        }
    }

    /// Makes room for new cuts, by dropping those whose price is no higher than this.
    pub fn drop_cheap_cuts(&mut self, price: f32) {
        for cut in (0..self.cuts.len()).rev() {
            let row =
                (self.first_cut + cut) * self.stages.len()..(self.first_cut + cut + 1) * self.stages.len();
            if self.values[row.clone()].iter().sum::<f32>() <= price {
                self.cuts.remove(cut);
                self.values.drain(row);
            }
        }
    }
}
