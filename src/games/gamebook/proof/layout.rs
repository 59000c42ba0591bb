//! Which bits stand for what, and in which regions each is worth keeping.
//!
//! A decision diagram stays small when bits that depend on each other are neighbours. So the hero and the
//! counters, which meet everything, come first, and each flag or item follows one that it is named with.

use std::collections::BTreeMap;

use super::graph::{Graph, Moment};
use super::sets::{Bit, Limit, Result};
use crate::games::gamebook::book::{Book, CounterId, Effect, FlagId, Happening, ItemId, Mark, Opening};
use crate::games::gamebook::hero::BASE;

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
    /// These number the location within its region, and are free while the item is not on the ground.
    pub place: Vec<Bit>,
}

/// A flag or a counter is kept from the first region that names it to the last one that tests it.
pub struct Kept {
    pub first: usize,
    pub last: usize,
    pub bits: Register,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variable {
    Flag(FlagId),
    Counter(CounterId),
}

#[derive(Default)]
pub struct Layout {
    pub bits: usize,
    /// These are the points spent on health, and those spent on strength.
    pub points: [Vec<Bit>; 2],
    /// This is the health that the hero lacks.
    pub wounds: Register,
    pub items: Vec<ItemBits>,
    /// What nothing tests is not here.
    pub kept: BTreeMap<Variable, Kept>,
    /// Each variable is listed under its first region, and under its last.
    pub by_first: Vec<(usize, Variable)>,
    pub by_last: Vec<(usize, Variable)>,
}

/// Counts the bits that hold any number from 0 to `max`.
pub fn width(max: i64) -> usize {
    (i64::BITS - max.max(0).leading_zeros()) as usize
}

impl Layout {
    pub fn new(book: &Book, graph: &Graph) -> Result<Self> {
        let mut scenes = Vec::new();
        for (index, region) in graph.regions.iter().enumerate() {
            for node in region.nodes.iter().map(|&node| graph.nodes[node]) {
                let scene = &book[node.scene];
                match node.moment {
                    Moment::Event(event) => scenes.push((index, &scene.events[event])),
                    Moment::Choosing => {
                        scenes.extend(scene.choices.iter().map(|choice| (index, &choice.happening)))
                    }
                    _ => {}
                }
            }
        }
        let mut layout = Self { kept: lifetimes(&scenes), ..Self::default() };
        layout.by_first = layout.kept.iter().map(|(&variable, kept)| (kept.first, variable)).collect();
        layout.by_last = layout.kept.iter().map(|(&variable, kept)| (kept.last, variable)).collect();
        layout.by_first.sort_unstable();
        layout.by_last.sort_unstable();

        let (points, health) = match &book.opening {
            Opening::Points(points) => (*points, BASE + points),
            Opening::Hero(hero) => (0, hero.stats.max_health),
        };
        let [for_health, for_strength, now, next] =
            layout.numbers([points, points, health - 1, health - 1])?;
        (layout.points, layout.wounds) = ([for_health, for_strength], Register { now, next });
        for (id, counter) in (0..).map(CounterId).zip(&book.counters) {
            layout.give_bits(Variable::Counter(id), [counter.max; 2])?;
        }
        let places = graph.regions.iter().map(|region| region.places).max().unwrap_or(0);
        let mut items = BTreeMap::new();
        for mark in neighbourly_order(book, scenes.iter().map(|&(_, happening)| happening)) {
            match mark {
                Mark::Flag(flag) => layout.give_bits(Variable::Flag(flag), [1, 0])?,
                Mark::Item(item) => {
                    let ([in_bag, on_ground], [place]) =
                        (layout.numbers([1, 1])?, layout.numbers([places - 1])?);
                    items.insert(item, ItemBits { in_bag: in_bag[0], on_ground: on_ground[0], place });
                }
            }
        }
        layout.items = items.into_values().collect();
        Ok(layout)
    }

    fn give_bits(&mut self, variable: Variable, maxima: [i64; 2]) -> Result<()> {
        if let Some(kept) = self.kept.remove(&variable) {
            let [now, next] = self.numbers(maxima)?;
            self.kept.insert(variable, Kept { bits: Register { now, next }, ..kept });
        }
        Ok(())
    }

    /// Makes room for numbers up to these. Their bits are interleaved, highest first, so that a sum or a
    /// comparison of them is a small diagram.
    fn numbers<const N: usize>(&mut self, maxima: [i64; N]) -> Result<[Vec<Bit>; N]> {
        let mut numbers = maxima.map(|_| Vec::new());
        for place in (0..maxima.into_iter().map(width).max().unwrap_or(0)).rev() {
            for (number, _) in numbers.iter_mut().zip(maxima).filter(|&(_, max)| place < width(max)) {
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
    pub fn added(&self, from: usize, to: usize) -> impl Iterator<Item = (Variable, &Kept)> {
        self.listed(&self.by_first, from + 1, to + 1).filter(move |(_, kept)| kept.last >= to)
    }

    /// Lists the variables that are kept in the region `from` but not in the later region `to`.
    pub fn forgotten(&self, from: usize, to: usize) -> impl Iterator<Item = (Variable, &Kept)> {
        self.listed(&self.by_last, from, to).filter(move |(_, kept)| kept.first <= from)
    }

    fn listed<'a>(
        &'a self,
        list: &'a [(usize, Variable)],
        start: usize,
        end: usize,
    ) -> impl Iterator<Item = (Variable, &'a Kept)> {
        let [start, end] = [start, end].map(|bound| list.partition_point(|&(region, _)| region < bound));
        list[start..end].iter().map(|&(_, variable)| (variable, &self.kept[&variable]))
    }
}

/// The happenings come in the order of their regions.
fn lifetimes(happenings: &[(usize, &Happening)]) -> BTreeMap<Variable, Kept> {
    let flag = |mark| match mark {
        Mark::Flag(flag) => Some(Variable::Flag(flag)),
        Mark::Item(_) => None,
    };
    let (mut firsts, mut kept) = (BTreeMap::new(), BTreeMap::new());
    for &(region, happening) in happenings {
        for effect in &happening.effects {
            let changed = match *effect {
                Effect::Add(counter, _) => Some(Variable::Counter(counter)),
                _ => changed_mark(effect).and_then(flag),
            };
            changed.map(|variable| firsts.entry(variable).or_insert(region));
        }
        let flags = happening.needs.iter().chain(&happening.unless).filter_map(|&mark| flag(mark));
        for tested in flags.chain(happening.ranges.iter().map(|&(counter, _)| Variable::Counter(counter))) {
            let first = *firsts.entry(tested).or_insert(region);
            kept.insert(tested, Kept { first, last: region, bits: Register::default() });
        }
    }
    kept
}

fn changed_mark(effect: &Effect) -> Option<Mark> {
    match *effect {
        Effect::Gain(item) | Effect::Lose(item) => Some(Mark::Item(item)),
        Effect::Set(flag) | Effect::Clear(flag) => Some(Mark::Flag(flag)),
        Effect::Harm(_) | Effect::Heal(_) | Effect::Add(..) => None,
    }
}

/// Orders the items and the flags. When one is first named, it goes right after whichever of those named
/// with it has a place already and is named least often, since that is the one that it has most to do with.
fn neighbourly_order<'b>(book: &Book, happenings: impl Iterator<Item = &'b Happening>) -> Vec<Mark> {
    let named = |happening: &Happening| -> Vec<Mark> {
        let tested = happening.needs.iter().chain(&happening.unless).copied();
        happening.effects.iter().filter_map(changed_mark).chain(tested).collect()
    };
    // A door that tests forty flags says little about which of them belong together, so it comes last.
    let mut groups: Vec<Vec<Mark>> = happenings.map(named).collect();
    groups.sort_by_key(|group| group.len() > 8);
    groups.extend((0..book.items.len()).map(|item| vec![Mark::Item(ItemId(item))]));
    let mut mentions = BTreeMap::<Mark, usize>::new();
    groups.iter().flatten().for_each(|&mark| *mentions.entry(mark).or_default() += 1);

    // This is a linked list, which starts after `None`.
    let (mut after, mut last) = (BTreeMap::<Option<Mark>, Option<Mark>>::from([(None, None)]), None);
    for group in groups {
        let placed = group.iter().copied().filter(|&mark| after.contains_key(&Some(mark)));
        let mut anchor = placed.min_by_key(|mark| mentions[mark]).or(last);
        for mark in group.into_iter().map(Some) {
            if !after.contains_key(&mark) {
                let following = after.insert(anchor, mark).flatten();
                after.insert(mark, following);
                last = if following.is_none() { mark } else { last };
                anchor = mark;
            }
        }
    }
    std::iter::successors(after[&None], |&mark| after[&Some(mark)]).collect()
}
