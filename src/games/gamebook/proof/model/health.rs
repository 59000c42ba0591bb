//! The hero's points and wounds as sets, and what a whole fight does to them.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::layout::BitLayout;
use crate::engine::Limit;
use crate::games::gamebook::book::hero::Stats;
use crate::games::gamebook::book::{Book, Creature, Item};
use crate::games::gamebook::proof::sets::space::Space;
use crate::games::gamebook::proof::sets::{Bit, Result, Set, digits, weights};
use crate::games::gamebook::rules::fight::{self, Roll};

/// A search gives up on a fight that can leave more different wounds than this.
const MAX_WOUNDS: usize = 100_000;

/// What a search assumes of fights and of harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Damage {
    /// Nothing hurts, and every fight is won.
    Ignored,
    /// Every sum is right, and every blow has this roll. Wounds never help a reader to get anywhere, so a
    /// state also stands for those with more of them, which spares the search from listing each amount.
    FixedRoll(Roll),
    /// Sums and dice go in every way that they can, and wounds are followed exactly.
    Exact,
}

impl Damage {
    pub const WORST: Self = Self::FixedRoll(Roll::WORST);
    pub const BEST: Self = Self::FixedRoll(Roll::BEST);
}

#[derive(Clone, Copy)]
pub struct Health<'m> {
    book: &'m Book,
    layout: &'m BitLayout,
    space: &'m Space,
    /// The hero's stats while all the points are still in luck.
    unspent: Stats,
    pub points: i64,
}

impl<'m> Health<'m> {
    pub fn new(book: &'m Book, layout: &'m BitLayout, space: &'m Space) -> Self {
        Self { book, layout, space, unspent: book.opening.hero().stats, points: book.opening.points() }
    }

    fn spent(self, range: RangeInclusive<i64>) -> Result<Set> {
        self.space.sum_in(self.layout.points.iter().flat_map(|bits| weights(bits, 1)), range)
    }

    /// Gives every way to spend the points.
    pub fn any_hero(self) -> Result<Set> {
        self.spent(0..=self.points)
    }

    /// Gives the hero who spent these points on health and on strength.
    pub fn hero(self, points: [i64; 2]) -> Set {
        self.space.with(self.layout.points.iter().zip(points).flat_map(|(bits, points)| digits(bits, points)))
    }

    /// Gives the points that a hero with these stats has spent on health and on strength.
    pub fn points_in(self, stats: Stats) -> [i64; 2] {
        [stats.max_health - self.unspent.max_health, stats.strength - self.unspent.strength]
    }

    /// Gives the states in which the hero is one that the book allows, and is alive.
    pub fn alive(self) -> Result<Set> {
        self.survives(&self.layout.wounds.now)?.and(&self.any_hero()?)
    }

    fn survives(self, wounds: &[Bit]) -> Result<Set> {
        let terms = weights(wounds, 1).chain(weights(&self.layout.points[0], -1));
        self.space.sum_in(terms, i64::MIN..=self.unspent.max_health - 1)
    }

    /// Relates the wounds to the next ones, for a hero who survives this much harm. Healing is negative harm.
    pub fn harm(self, amount: i64, damage: Damage) -> Result<Set> {
        let wounds = &self.layout.wounds;
        let growth =
            |range| self.space.sum_in(weights(&wounds.next, 1).chain(weights(&wounds.now, -1)), range);
        let change = if damage == Damage::Exact {
            let whole = growth(amount..=i64::MAX)?.and(&self.space.with(digits(&wounds.next, 0)))?;
            growth(amount..=amount)?.or(&whole)?
        } else {
            growth(amount..=i64::MAX)?
        };
        change.and(&self.survives(&wounds.next)?)
    }

    /// Relates the wounds to the next ones, for a hero who wins a fight with any item of the bag in hand.
    pub fn fight(self, enemy: &Creature, damage: Damage) -> Result<Set> {
        let (strong, weak) = match damage {
            Damage::FixedRoll(roll) => ((true, roll), (true, roll)),
            // A book without sums gets them all right.
            _ => ((true, Roll::BEST), (!self.book.has_sums, Roll::WORST)),
        };
        let (light, heavy) = (fight::enemy_blow(enemy, true), fight::enemy_blow(enemy, weak.0));
        // No hero survives this much damage, or this many blows that do any.
        let lethal = self.unspent.max_health + self.points;
        let max_blows = fight::blows_survived(lethal, light.max(1).min(heavy)).unwrap_or(0);
        let blows_taken = |stats, item: Option<&Item>| {
            let [fewest, most] = [strong, weak].map(|(is_right, roll)| {
                fight::blows_survived(
                    enemy.health,
                    fight::hero_blow(stats, item, is_right, enemy, roll).damage,
                )
            });
            let fewest = fewest.filter(|&blows| light == 0 || blows <= max_blows)?;
            Some(fewest.min(max_blows)..=most.unwrap_or(i64::MAX).min(max_blows))
        };
        self.by_hero(&[strong.1, weak.1], blows_taken, |blows| {
            let mut wounds = BTreeSet::new();
            for blows in blows.into_iter().flatten() {
                let missed_sums = 0..=if heavy > light { blows } else { 0 };
                for wound in missed_sums
                    .map(|missed| blows * light + missed * (heavy - light))
                    .take_while(|&wound| wound < lethal)
                {
                    self.space.check_limits()?;
                    if wounds.insert(wound) && wounds.len() > MAX_WOUNDS {
                        return Err(Limit::Memory);
                    }
                }
            }
            wounds
                .into_iter()
                .try_fold(self.space.none.clone(), |all, wound| all.or(&self.harm(wound, damage)?))
        })
    }

    /// Gives the states in which, with some item of the bag in hand, neither side can hurt the other.
    pub fn stalemate(self, enemy: &Creature) -> Result<Set> {
        if fight::enemy_blow(enemy, true) > 0 {
            return Ok(self.space.none.clone());
        }
        let does_nothing =
            |stats, item: Option<&Item>| fight::hero_blow(stats, item, true, enemy, Roll::BEST).damage == 0;
        self.by_hero(&[Roll::BEST], does_nothing, |holds| {
            Ok(if holds { &self.space.all } else { &self.space.none }.clone())
        })
    }

    /// Groups the heroes, with each item in hand, into classes for which a fight goes the same way, and
    /// gives the union of `set_for` over the classes. A class must be one range of strengths.
    fn by_hero<Class: PartialEq>(
        self,
        rolls: &[Roll],
        classify: impl Fn(Stats, Option<&Item>) -> Class,
        set_for: impl Fn(Class) -> Result<Set>,
    ) -> Result<Set> {
        let (space, bits) = (self.space, &self.layout.items);
        let empty_handed = (None, space.with(bits.iter().map(|item| (item.in_bag, false))));
        let holding = self
            .book
            .items
            .iter()
            .zip(bits)
            .map(|(item, bits)| (Some(item), space.with([(bits.in_bag, true)])));
        let mut all = space.none.clone();
        for (item, in_hand) in holding.chain([empty_handed]) {
            let luck = |spent| self.unspent.luck - spent;
            let are_critical =
                |spent| rolls.iter().map(|roll| roll.is_critical(luck(spent), item)).collect::<Vec<_>>();
            let mut with_item = space.none.clone();
            for (spent, _) in runs(self.points, are_critical) {
                let stats = |points| Stats {
                    strength: self.unspent.strength + points,
                    luck: luck(*spent.start()),
                    ..self.unspent
                };
                for (strengths, class) in runs(self.points, |points| classify(stats(points), item)) {
                    let heroes = space.sum_in(weights(&self.layout.points[1], 1), strengths)?;
                    with_item =
                        with_item.or(&heroes.and(&self.spent(spent.clone())?)?.and(&set_for(class)?)?)?;
                }
            }
            all = all.or(&with_item.and(&in_hand)?)?;
        }
        Ok(all)
    }
}

/// Splits the numbers from 0 to `last` into runs with the same key, by bisection. Equal keys must be adjacent.
fn runs<Key: PartialEq>(
    last: i64,
    key: impl Fn(i64) -> Key,
) -> impl Iterator<Item = (RangeInclusive<i64>, Key)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let first = Some(next).filter(|&first| first <= last)?;
        let (shared, mut inside) = (key(first), first);
        next = last + 1;
        while next - inside > 1 {
            let middle = inside.midpoint(next);
            if key(middle) == shared { inside = middle } else { next = middle }
        }
        Some((first..=inside, shared))
    })
}
