//! Sharing points among skills.

use ratatui::text::Line;

use super::canvas::{Columns, Theme, highlighted};
use super::input::{Input, digit, stepped};
use crate::engine::view::Points;
use crate::engine::{Direction, Tone};

/// An arrow moves about this share of all the points.
const STEPS: i64 = 50;

pub struct Sharing {
    pub values: Vec<i64>,
    selected: usize,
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
            Input::Section(skill) => self.selected = skill,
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

    pub fn lines(&self, points: &Points, theme: Theme, width: usize) -> Vec<(Line<'static>, Option<Input>)> {
        let mut lines = Vec::new();
        for (position, (name, values)) in points.builds.iter().enumerate() {
            let mark = if *values == self.values { "●" } else { "○" };
            let line =
                Line::from_iter([theme.span(Tone::Title, digit(position)), format!(" {mark} {name}").into()]);
            lines.push((line, Some(Input::Pick(position))));
        }
        lines.push((Line::default(), None));
        let widest = points.skills.iter().map(|(name, _)| name.columns()).max().unwrap_or(0);
        let mut descriptions = (points.describe)(&self.values).into_iter();
        for (skill, ((name, _), value)) in points.skills.iter().zip(&self.values).enumerate() {
            let slider = Line::from(format!("{name:<widest$} ◂ {value:>3} ▸"));
            let indent = slider.columns() + 2;
            let mut slider = Some(if skill == self.selected { highlighted(&slider) } else { slider });
            for description in theme.paragraph(
                Tone::Normal,
                &descriptions.next().unwrap_or_default(),
                width.saturating_sub(indent),
            ) {
                let start = slider.take().unwrap_or_else(|| " ".repeat(indent - 2).into());
                let spans = start
                    .spans
                    .into_iter()
                    .map(|span| span.patch_style(start.style))
                    .chain(["  ".into()])
                    .chain(description);
                lines.push((spans.collect(), Some(Input::Section(skill))));
            }
        }
        lines.extend(
            descriptions
                .flat_map(|rest| theme.paragraph(Tone::Treasure, &rest, width))
                .map(|line| (line, None)),
        );
        lines
    }
}
