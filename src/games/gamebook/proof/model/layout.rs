//! Which bits stand for what, and in which regions each is worth keeping.
//!
//! A decision diagram stays small when bits that depend on each other are neighbours. So the hero and the
//! counters, which meet everything, come first, and each flag or item follows one that it is named with.

use std::collections::BTreeMap;

use super::graph::{Graph, Moment};
use crate::games::gamebook::book::hero::BASE;
use crate::games::gamebook::book::{Book, CounterId, Effect, FlagId, ItemId, ItemOrFlag, Opening, Rule};
use crate::games::gamebook::proof::sets::{Bit, Limit, Result};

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

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variable {
    Flag(FlagId),
    Counter(CounterId),
}

#[derive(Default)]
pub struct BitLayout {
    pub bits: usize,
    /// The points spent on health, and those spent on strength.
    pub points: [Vec<Bit>; 2],
    /// The health that the hero lacks.
    pub wounds: Register,
    pub items: Vec<ItemBits>,
    /// What nothing tests is not here.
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
        let mut scenes = Vec::new();
        for (index, region) in graph.regions.iter().enumerate() {
            for node in region.nodes.iter().map(|&node| graph.nodes[node]) {
                let scene = &book[node.scene];
                match node.moment {
                    Moment::Event(event) => scenes.push((index, &scene.events[event])),
                    Moment::Choosing => {
                        scenes.extend(scene.choices.iter().map(|choice| (index, &choice.rule)))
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
        for held in variable_order(book, scenes.iter().map(|&(_, rule)| rule)) {
            match held {
                ItemOrFlag::Flag(flag) => layout.give_bits(Variable::Flag(flag), [1, 0])?,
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

    fn give_bits(&mut self, variable: Variable, maxima: [i64; 2]) -> Result<()> {
        if let Some(kept) = self.kept.remove(&variable) {
            let [now, next] = self.numbers(maxima)?;
            self.kept.insert(variable, Lifetime { bits: Register { now, next }, ..kept });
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

/// The rules must come in the order of their regions.
fn lifetimes(rules: &[(usize, &Rule)]) -> BTreeMap<Variable, Lifetime> {
    let flag = |held| match held {
        ItemOrFlag::Flag(flag) => Some(Variable::Flag(flag)),
        ItemOrFlag::Item(_) => None,
    };
    let (mut firsts, mut kept) = (BTreeMap::new(), BTreeMap::new());
    for &(region, rule) in rules {
        for effect in &rule.effects {
            let changed = match *effect {
                Effect::Add(counter, _) => Some(Variable::Counter(counter)),
                _ => changed_item_or_flag(effect).and_then(flag),
            };
            changed.map(|variable| firsts.entry(variable).or_insert(region));
        }
        let flags = rule.needs.iter().chain(&rule.unless).filter_map(|&held| flag(held));
        for tested in flags.chain(rule.ranges.iter().map(|&(counter, _)| Variable::Counter(counter))) {
            let first = *firsts.entry(tested).or_insert(region);
            kept.insert(tested, Lifetime { first, last: region, bits: Register::default() });
        }
    }
    kept
}

fn changed_item_or_flag(effect: &Effect) -> Option<ItemOrFlag> {
    match *effect {
        Effect::Gain(item) | Effect::Lose(item) => Some(ItemOrFlag::Item(item)),
        Effect::Set(flag) | Effect::Clear(flag) => Some(ItemOrFlag::Flag(flag)),
        Effect::Harm(_) | Effect::Heal(_) | Effect::Add(..) => None,
    }
}

/// Orders the items and the flags. When one is first named, it goes right after whichever of those named
/// with it has a place already and is named least often, since that is the one that it has most to do with.
fn variable_order<'b>(book: &Book, rules: impl Iterator<Item = &'b Rule>) -> Vec<ItemOrFlag> {
    let named = |rule: &Rule| -> Vec<ItemOrFlag> {
        let tested = rule.needs.iter().chain(&rule.unless).copied();
        rule.effects.iter().filter_map(changed_item_or_flag).chain(tested).collect()
    };
    // A door that tests forty flags says little about which of them belong together, so it comes last.
    let mut groups: Vec<Vec<ItemOrFlag>> = rules.map(named).collect();
    groups.sort_by_key(|group| group.len() > 8);
    groups.extend((0..book.items.len()).map(|item| vec![ItemOrFlag::Item(ItemId(item))]));
    let mut mentions = BTreeMap::<ItemOrFlag, usize>::new();
    groups.iter().flatten().for_each(|&held| *mentions.entry(held).or_default() += 1);

    // This is a linked list, which starts after `None`.
    let (mut after, mut last) =
        (BTreeMap::<Option<ItemOrFlag>, Option<ItemOrFlag>>::from([(None, None)]), None);
    for group in groups {
        let placed = group.iter().copied().filter(|&held| after.contains_key(&Some(held)));
        let mut anchor = placed.min_by_key(|held| mentions[held]).or(last);
        for held in group.into_iter().map(Some) {
            if !after.contains_key(&held) {
                let following = after.insert(anchor, held).flatten();
                after.insert(held, following);
                last = if following.is_none() { held } else { last };
                anchor = held;
            }
        }
    }
    std::iter::successors(after[&None], |&held| after[&Some(held)]).collect()
}
