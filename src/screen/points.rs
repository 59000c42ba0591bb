//! Sharing points among skills.

use super::input::{Input, stepped};
use crate::engine::Direction;
use crate::engine::view::Points;

/// An arrow moves about this share of all the points.
const STEPS: i64 = 50;

pub struct Sharing {
    pub values: Vec<i64>,
    pub selected: usize,
}

impl Sharing {
    pub fn new(points: &Points) -> Self {
        let least = || points.skills.iter().map(|&(_, least)| least).collect();
        Self { values: points.builds.first().map_or_else(least, |(_, values)| values.clone()), selected: 0 }
    }

    pub fn change(&mut self, points: &Points, input: Input) {
        let step = (points.total / STEPS).max(1);
        if let Some((_, build)) = input.position().and_then(|position| points.builds.get(position)) {
            self.values.clone_from(build);
        }
        match input {
            Input::Arrow(Direction::East) => self.add(points, step),
            Input::Arrow(Direction::West) => self.add(points, -step),
            Input::Letter('+') => self.add(points, 1),
            Input::Letter('-') => self.add(points, -1),
            Input::Section(skill) if skill < self.values.len() => self.selected = skill,
            Input::Points(skill, wanted) if skill < self.values.len() => {
                self.selected = skill;
                self.add(points, i64::from(wanted) - self.values[skill]);
            }
            _ => self.selected = stepped(self.selected, input.step().unwrap_or(0), self.values.len()),
        }
    }

    /// Points come from those that are left, and then from the skill that has most to spare.
    fn add(&mut self, points: &Points, amount: i64) {
        let spare = |values: &[i64], skill: usize| values[skill] - points.skills[skill].1;
        let amount = amount.max(-spare(&self.values, self.selected));
        let missing = (self.values.iter().sum::<i64>() + amount - points.total).max(0);
        let others = (0..self.values.len()).filter(|&skill| skill != self.selected);
        let richest = others.max_by_key(|&skill| spare(&self.values, skill)).unwrap_or(self.selected);
        let given = missing.min(spare(&self.values, richest));
        self.values[richest] -= given;
        self.values[self.selected] += amount - missing + given;
    }
}
