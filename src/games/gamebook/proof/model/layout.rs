//! Which bits stand for what, and in which regions each is worth keeping.

use std::collections::BTreeMap;

use super::graph::Graph;
use super::variable_order::{Mention, counter_groups, items_and_flags};
use crate::engine::Limit;
use crate::games::gamebook::book::condition::Variable;
use crate::games::gamebook::book::{Book, ItemOrFlag};
use crate::games::gamebook::proof::sets::{Bit, Result};

/// A number that steps change, with a second set of bits for its next value. The lowest bit is first.
#[derive(Clone, Default)]
pub struct Register {
    pub now: Vec<Bit>,
    pub next: Vec<Bit>,
}

#[derive(Clone)]
pub struct ItemBits {
    pub in_bag: Bit,
    pub on_ground: Bit,
    /// The location's number within its region. These bits are free while the item is not on the ground.
    pub place: Vec<Bit>,
}

/// A flag or a counter is kept from the first region that names it to the last one that tests it.
pub struct Lifetime {
    pub first: usize,
    pub last: usize,
    pub bits: Register,
}

#[derive(Default)]
pub struct BitLayout {
    pub bits: usize,
    /// The points spent on health, and those spent on strength.
    pub points: [Vec<Bit>; 2],
    /// The health that the hero lacks.
    pub wounds: Register,
    pub items: Vec<ItemBits>,
    /// The flags and counters that something tests.
    pub kept: BTreeMap<Variable, Lifetime>,
    /// Each variable is listed under its first region, and under its last.
    pub by_first: Vec<(usize, Variable)>,
    pub by_last: Vec<(usize, Variable)>,
}

/// Counts the bits that hold any number from 0 to `max`.
pub fn width(max: i64) -> usize {
    (i64::BITS - max.max(0).leading_zeros()) as usize
}

impl BitLayout {
    pub fn new(book: &Book, graph: &Graph) -> Result<Self> {
        let mentions = Mention::all(book, graph);
        let mut layout = Self { kept: lifetimes(&mentions), ..Self::default() };
        layout.by_first = layout.kept.iter().map(|(&variable, kept)| (kept.first, variable)).collect();
        layout.by_last = layout.kept.iter().map(|(&variable, kept)| (kept.last, variable)).collect();
        layout.by_first.sort_unstable();
        layout.by_last.sort_unstable();

        let points = book.opening.points();
        let health = book.opening.hero().stats.max_health + points;
        let [for_health, for_strength, now, next] =
            layout.numbers([points, points, health - 1, health - 1])?;
        (layout.points, layout.wounds) = ([for_health, for_strength], Register { now, next });
        for group in counter_groups(book, &mentions) {
            layout.allocate(
                group.into_iter().map(|counter| (Variable::Counter(counter), [book[counter].max; 2])),
            )?;
        }
        let places = graph.regions.iter().map(|region| region.places).max().unwrap_or(0);
        let mut items = BTreeMap::new();
        for held in items_and_flags(book, &mentions) {
            match held {
                ItemOrFlag::Flag(flag) => layout.allocate([(Variable::Flag(flag), [1, 0])])?,
                ItemOrFlag::Item(item) => {
                    let ([in_bag, on_ground], [place]) =
                        (layout.numbers([1, 1])?, layout.numbers([places - 1])?);
                    items.insert(item, ItemBits { in_bag: in_bag[0], on_ground: on_ground[0], place });
                }
            }
        }
        layout.items = items.into_values().collect();
        Ok(layout)
    }

    /// Makes room for those of these variables that are kept, each with the maxima of its register.
    fn allocate(&mut self, variables: impl IntoIterator<Item = (Variable, [i64; 2])>) -> Result<()> {
        let (variables, maxima): (Vec<_>, Vec<_>) =
            variables.into_iter().filter(|(variable, _)| self.kept.contains_key(variable)).unzip();
        let numbers = self.interleaved(maxima.as_flattened())?;
        for (variable, [now, next]) in variables.into_iter().zip(numbers.as_chunks().0) {
            self.kept
                .entry(variable)
                .and_modify(|kept| kept.bits = Register { now: now.clone(), next: next.clone() });
        }
        Ok(())
    }

    fn numbers<const N: usize>(&mut self, maxima: [i64; N]) -> Result<[Vec<Bit>; N]> {
        let mut numbers = self.interleaved(&maxima)?.into_iter();
        Ok(maxima.map(|_| numbers.next().unwrap_or_default()))
    }

    /// Makes room for numbers up to these. Their bits are interleaved, highest first, so that a sum or a
    /// comparison of them is a small diagram.
    fn interleaved(&mut self, maxima: &[i64]) -> Result<Vec<Vec<Bit>>> {
        let mut numbers = vec![Vec::new(); maxima.len()];
        for place in (0..maxima.iter().copied().map(width).max().unwrap_or(0)).rev() {
            for (number, _) in numbers.iter_mut().zip(maxima).filter(|&(_, &max)| place < width(max)) {
                number.insert(0, Bit::from_index(u16::try_from(self.bits).or(Err(Limit::Memory))?.into()));
                self.bits += 1;
            }
        }
        Ok(numbers)
    }

    /// Gives the bits of a variable, if it is kept in this region.
    pub fn register(&self, variable: Variable, region: usize) -> Option<&Register> {
        let kept = self.kept.get(&variable)?;
        (kept.first..=kept.last).contains(&region).then_some(&kept.bits)
    }

    /// Lists the variables that are kept in the region `to` but not in the earlier region `from`.
    pub fn added(&self, from: usize, to: usize) -> impl Iterator<Item = (Variable, &Lifetime)> {
        self.listed(&self.by_first, from + 1, to + 1).filter(move |(_, kept)| kept.last >= to)
    }

    /// Lists the variables that are kept in the region `from` but not in the later region `to`.
    pub fn forgotten(&self, from: usize, to: usize) -> impl Iterator<Item = (Variable, &Lifetime)> {
        self.listed(&self.by_last, from, to).filter(move |(_, kept)| kept.first <= from)
    }

    fn listed<'a>(
        &'a self,
        list: &'a [(usize, Variable)],
        start: usize,
        end: usize,
    ) -> impl Iterator<Item = (Variable, &'a Lifetime)> {
        let [start, end] = [start, end].map(|bound| list.partition_point(|&(region, _)| region < bound));
        list[start..end].iter().map(|&(_, variable)| (variable, &self.kept[&variable]))
    }
}

fn lifetimes(mentions: &[Mention<'_>]) -> BTreeMap<Variable, Lifetime> {
    let (mut firsts, mut kept) = (BTreeMap::new(), BTreeMap::new());
    for mention in mentions {
        for changed in mention.changed() {
            firsts.entry(changed).or_insert(mention.region);
        }
        for tested in mention.condition.variables().filter(|variable| variable.item().is_none()) {
            let first = *firsts.entry(tested).or_insert(mention.region);
            kept.insert(tested, Lifetime { first, last: mention.region, bits: Register::default() });
        }
    }
    kept
}
