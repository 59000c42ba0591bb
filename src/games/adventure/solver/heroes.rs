//! The heroes worth trying. Any other is matched by one of these with more life.

use std::ops::RangeInclusive;

use super::loot::{Capacity, Loot};
use crate::games::adventure::{Adventure, Monstruo, Phase, Skill, Stats, fight};

/// For each skill, the values at which it gains something, in rising order.
pub struct Candidates {
    points: i32,
    trap_die: i32,
    life: RangeInclusive<i32>,
    attacks: Vec<i32>,
    defences: Vec<i32>,
    dexterities: Vec<i32>,
}

/// Every hero with some of the candidate values, and the points left over in life.
#[derive(Clone, Copy, Debug)]
pub struct Heroes<'c> {
    points: i32,
    life: (i32, i32),
    pub attacks: &'c [i32],
    pub defences: &'c [i32],
    pub dexterities: &'c [i32],
}

impl Candidates {
    /// A given hero is the only candidate. Otherwise the skills that are still to be asked for are open.
    /// `is_quicker` tells whether an attack can win a fight sooner than the one below it.
    pub fn new(
        game: &Adventure,
        given: Option<Stats>,
        loot: &[Loot],
        fiercest: i32,
        is_quicker: impl Fn(i32) -> bool,
    ) -> Self {
        let (points, trap_die) = (game.motor().points(), game.motor().trap_die());
        let hero = given.unwrap_or(game.hero().stats);
        let is_open = |skill| match game.phase() {
            Phase::Name => given.is_none(),
            Phase::Points(next) => given.is_none() && skill >= next,
            _ => false,
        };
        let range = |skill| {
            if is_open(skill) { points.range(points.least(), skill) } else { hero[skill]..=hero[skill] }
        };
        let values = |skill, gains: &dyn Fn(Stats, Stats) -> bool| -> Vec<i32> {
            let (with, least) = (|value| hero.with(skill, value), *range(skill).start());
            range(skill).filter(|&value| value == least || gains(with(value - 1), with(value))).collect()
        };
        let all_weight: u64 = loot.iter().map(|loot| loot.weight).sum();
        Self {
            points: points.0,
            trap_die,
            life: range(Skill::Life),
            attacks: values(Skill::Attack, &|less, more| {
                (less.weight_limit().0 < all_weight && less.weight_limit() < more.weight_limit())
                    || is_quicker(more.attack)
            }),
            defences: values(Skill::Defence, &|less, _| fight::damage(fiercest, less.defence) > 0),
            dexterities: values(Skill::Dexterity, &|less, more| {
                (less.slots() < loot.len() && less.slots() < more.slots()) || more.dexterity == trap_die
            }),
        }
    }

    /// Those who dodge every trap, then those who don't. Their walks are searched differently.
    pub fn families(&self) -> impl Iterator<Item = Heroes<'_>> {
        let can_be_hit = |&dexterity: &i32| dexterity < self.trap_die;
        let (hit, dodging) = self.dexterities.split_at(self.dexterities.partition_point(can_be_hit));
        [dodging, hit].into_iter().filter_map(|dexterities| Heroes { dexterities, ..self.all() }.affordable())
    }

    pub fn all(&self) -> Heroes<'_> {
        let life = (*self.life.start(), *self.life.end());
        Heroes {
            points: self.points,
            life,
            attacks: &self.attacks,
            defences: &self.defences,
            dexterities: &self.dexterities,
        }
    }
}

impl Heroes<'_> {
    /// `None` if too few points are left for life.
    pub fn hero(self, attack: i32, defence: i32, dexterity: i32) -> Option<Stats> {
        let life = self.life.1.min(self.points - attack - defence - dexterity);
        (life >= self.life.0).then_some(Stats { life, attack, defence, dexterity })
    }

    /// The one with the most life.
    pub fn lowest(self) -> Stats {
        let life = self.life.1.min(self.life.0 + self.spare());
        Stats { life, attack: self.attacks[0], defence: self.defences[0], dexterity: self.dexterities[0] }
    }

    /// The best of each skill at once. Unless these are one hero, it is more than the points allow.
    pub fn ideal(self) -> Stats {
        let [attack, defence, dexterity] =
            [self.attacks, self.defences, self.dexterities].map(|values| values[values.len() - 1]);
        Stats { attack, defence, dexterity, ..self.lowest() }
    }

    /// Points that can still be moved out of life.
    pub fn spare(self) -> i32 {
        self.points - self.life.0 - (self.attacks[0] + self.defences[0] + self.dexterities[0])
    }

    /// The member that comes closest to these skills without passing them.
    pub fn nearest(self, target: Stats) -> Option<Stats> {
        let below =
            |values: &[i32], target| values[values.partition_point(|&value| value <= target).max(1) - 1];
        self.hero(
            below(self.attacks, target.attack),
            below(self.defences, target.defence),
            below(self.dexterities, target.dexterity),
        )
    }

    /// A member with a like share of each skill's range.
    pub fn midpoint(self) -> Stats {
        let (low, high) = (self.lowest(), self.ideal());
        let range = high.total() - low.total();
        let share =
            |skill| low[skill] + (high[skill] - low[skill]) * self.spare().min(range / 2) / range.max(1);
        let [life, attack, defence, dexterity] = Skill::ALL.map(share);
        self.nearest(Stats { life, attack, defence, dexterity }).unwrap_or(low)
    }

    /// Gives two halves, or none if this is one hero. In a plain world defence sways the bound the most,
    /// and dexterity the least.
    pub fn split(self) -> impl Iterator<Item = Self> {
        let skill = if self.width(Skill::Defence) * 3 > self.width(Skill::Attack) {
            Skill::Defence
        } else if self.attacks.len() > 1 {
            Skill::Attack
        } else {
            Skill::Dexterity
        };
        self.halves(skill)
    }

    /// Splits the skill that gives the ideal hero the most unearned life: a point of defence saves about
    /// as much as two of attack, or as six that are not spent at all.
    pub fn split_for_life(self) -> impl Iterator<Item = Self> {
        let skills = [(Skill::Dexterity, 1), (Skill::Attack, 3), (Skill::Defence, 6)];
        let widest = skills.into_iter().max_by_key(|&(skill, worth)| self.width(skill) * worth);
        self.halves(widest.map_or(Skill::Defence, |(skill, _)| skill))
    }

    /// Drops the attacks and dexterities that are too low for a large enough bag, and then those that the
    /// points no longer cover. Gives `None` if no hero is left.
    pub fn with_bag(mut self, is_enough: impl Fn(Stats) -> bool) -> Option<Self> {
        loop {
            let ideal = self.ideal();
            let too_low =
                |skill, values: &[i32]| values.partition_point(|&value| !is_enough(ideal.with(skill, value)));
            self.attacks = &self.attacks[too_low(Skill::Attack, self.attacks)..];
            self.dexterities = &self.dexterities[too_low(Skill::Dexterity, self.dexterities)..];
            self = self.affordable()?;
            if Capacity::of(self.ideal()) == Capacity::of(ideal) {
                return Some(self);
            }
        }
    }

    fn width(self, skill: Skill) -> i32 {
        self.ideal()[skill] - self.lowest()[skill]
    }

    fn halves(self, skill: Skill) -> impl Iterator<Item = Self> {
        let half = move |is_upper: bool| {
            let mut half = self;
            let values = match skill {
                Skill::Attack => &mut half.attacks,
                Skill::Defence => &mut half.defences,
                Skill::Life | Skill::Dexterity => &mut half.dexterities,
            };
            let (lower, upper) = values.split_at(values.len() / 2);
            *values = if is_upper { upper } else { lower };
            half.affordable()
        };
        [false, true].into_iter().filter(move |_| !self.is_one()).filter_map(half)
    }

    /// Among these is the richest in slots, weight and life, whatever their prices. Attack buys weight
    /// at a steady rate, two points at a time, so only the two lowest and the two highest can be best.
    pub fn extremes(self) -> impl Iterator<Item = Stats> {
        let (lowest, strongest) = (self.lowest(), self.ideal().attack);
        self.dexterities.iter().flat_map(move |&dexterity| {
            let low = lowest.attack;
            let high = strongest.min(low + self.spare() - (dexterity - lowest.dexterity));
            let attacks = [low, low + 1, high - 1, high]
                .into_iter()
                .filter(move |attack| (low..=high).contains(attack));
            attacks.filter_map(move |attack| self.hero(attack, lowest.defence, dexterity))
        })
    }

    pub fn least_dexterous(self) -> Self {
        Self { dexterities: &self.dexterities[..1], ..self }
    }

    pub fn is_one(self) -> bool {
        self.lowest() == self.ideal()
    }

    /// Without the values that no member has the points for.
    fn affordable(mut self) -> Option<Self> {
        self.dexterities.first().and(self.attacks.first()).and(self.defences.first())?;
        let spare = Some(self.spare()).filter(|&spare| spare >= 0)?;
        for values in [&mut self.attacks, &mut self.defences, &mut self.dexterities] {
            *values = &values[..values.partition_point(|&value| value <= values[0] + spare)];
        }
        Some(self)
    }
}

/// More defence than this gains nothing.
pub fn fiercest<'a>(monsters: impl Iterator<Item = &'a Monstruo>) -> i32 {
    monsters.map(|monster| monster.attack).max().unwrap_or(0)
}
