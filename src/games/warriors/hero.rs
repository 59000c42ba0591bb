//! What lasts from one run to the next, and all that follows from it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::spell::Element;
use crate::engine::{Text, names};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hero {
    pub name: Name,
    pub class: Class,
    pub level: Level,
    /// Experience counts within the level.
    pub experience: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Class {
    Warrior,
    Mage,
    Rogue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attribute {
    Strength,
    Dexterity,
    Charisma,
}

/// A class's figures at level 1.
struct BaseStats {
    life: u32,
    mana: u32,
    /// These are in the order of `Attribute`.
    attributes: [u32; 3],
}

impl Attribute {
    pub const ALL: [Self; 3] = [Self::Strength, Self::Dexterity, Self::Charisma];
}

impl Class {
    pub const ALL: [Self; 3] = [Self::Warrior, Self::Mage, Self::Rogue];

    /// Gives its name in Spanish and in English.
    pub fn names(self) -> [&'static str; 2] {
        match self {
            Self::Warrior => ["guerrero", "warrior"],
            Self::Mage => ["mago", "mage"],
            Self::Rogue => ["pícaro", "rogue"],
        }
    }

    pub fn immunity(self) -> Element {
        match self {
            Self::Warrior => Element::Fire,
            Self::Mage => Element::Ice,
            Self::Rogue => Element::Earth,
        }
    }

    pub fn main_attribute(self) -> Attribute {
        match self {
            Self::Warrior => Attribute::Strength,
            Self::Mage => Attribute::Charisma,
            Self::Rogue => Attribute::Dexterity,
        }
    }

    fn base_stats(self) -> BaseStats {
        match self {
            Self::Warrior => BaseStats { life: 120, mana: 25, attributes: [14, 6, 4] },
            Self::Mage => BaseStats { life: 100, mana: 80, attributes: [4, 6, 13] },
            Self::Rogue => BaseStats { life: 105, mana: 40, attributes: [7, 14, 8] },
        }
    }
}

impl Hero {
    pub fn new(name: Name, class: Class) -> Self {
        Self { name, class, level: Level::FIRST, experience: 0 }
    }

    pub fn max_life(&self) -> u32 {
        self.class.base_stats().life + 10 * self.level.steps()
    }

    pub fn max_mana(&self) -> u32 {
        self.class.base_stats().mana + 2 * self.level.steps()
    }

    pub fn attribute(&self, attribute: Attribute) -> u32 {
        let growth = if attribute == self.class.main_attribute() { 2 } else { 1 };
        self.class.base_stats().attributes[attribute as usize] + growth * self.level.steps()
    }

    pub fn attack(&self) -> u32 {
        self.attribute(self.class.main_attribute())
    }

    /// The two secondary attributes take this much off each blow.
    pub fn guard(&self) -> u32 {
        (Attribute::ALL.map(|attribute| self.attribute(attribute)).iter().sum::<u32>() - self.attack()) / 5
    }

    /// The power is in percent.
    pub fn spell_power(&self) -> u32 {
        100 + 10 * self.level.steps()
    }

    /// Gives the experience that ends this level. The last one has no end.
    pub fn next_level(&self) -> Option<u32> {
        (self.level < Level::LAST).then_some(50 * self.level.0)
    }

    pub fn gain(&mut self, experience: u32) {
        self.experience = self.experience.saturating_add(experience);
        // A hero who was loaded with a surplus stays as written until they earn something.
        while let Some(price) = self.next_level().filter(|&price| experience > 0 && price <= self.experience)
        {
            self.experience -= price;
            self.level.0 += 1;
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum BadHero {
    #[error("a class is warrior, mage or rogue")]
    Class,
    #[error("a level is a whole number from 1 to {}", Level::LAST)]
    Level,
    #[error("a hero's name has 1 to {} characters", Name::MAX_LENGTH)]
    Name,
}

impl FromStr for Class {
    type Err = BadHero;

    fn from_str(word: &str) -> Result<Self, BadHero> {
        Self::ALL.into_iter().find(|class| names::is_any(word, &class.names())).ok_or(BadHero::Class)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Level(u32);

impl Level {
    pub const FIRST: Self = Self(1);
    const LAST: Self = Self(1000);

    /// Counts the levels gained since the first.
    fn steps(self) -> u32 {
        self.0 - 1
    }
}

impl TryFrom<u32> for Level {
    type Error = BadHero;

    fn try_from(number: u32) -> Result<Self, BadHero> {
        Some(Self(number)).filter(|level| (Self::FIRST..=Self::LAST).contains(level)).ok_or(BadHero::Level)
    }
}

impl FromStr for Level {
    type Err = BadHero;

    fn from_str(digits: &str) -> Result<Self, BadHero> {
        digits.parse::<u32>().map_err(|_| BadHero::Level)?.try_into()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(Text);

impl Name {
    pub const MAX_LENGTH: usize = 60;

    /// Names a hero who was given none.
    pub fn usual(class: Class) -> Self {
        Self(Text::from(match class {
            Class::Warrior => "Brando",
            Class::Mage => "Silvano",
            Class::Rogue => "Vesper",
        }))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = BadHero;

    fn from_str(raw: &str) -> Result<Self, BadHero> {
        let name = Text::from(raw);
        (1..=Self::MAX_LENGTH).contains(&name.chars().count()).then_some(Self(name)).ok_or(BadHero::Name)
    }
}

impl TryFrom<String> for Name {
    type Error = BadHero;

    fn try_from(raw: String) -> Result<Self, BadHero> {
        raw.parse()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(level: u32, experience: u32, gains: &[u32]) -> (u32, u32) {
        let mut hero =
            Hero { level: Level(level), experience, ..Hero::new(Name::usual(Class::Mage), Class::Mage) };
        for &gain in gains {
            hero.gain(gain);
        }
        (hero.level.0, hero.experience)
    }

    #[test]
    fn a_level_costs_fifty_times_its_number_however_the_gains_are_split() {
        assert_eq!(after(1, 35, &[14]), (1, 49));
        assert_eq!(after(1, 35, &[15]), (2, 0));
        assert_eq!(after(1, 0, &[307]), (4, 7));
        assert_eq!(after(1, 0, &[49, 200, 58]), (4, 7));
    }

    #[test]
    fn a_loaded_surplus_waits_for_the_next_gain() {
        assert_eq!(after(1, 70, &[0]), (1, 70));
        assert_eq!(after(1, 70, &[1]), (2, 21));
    }

    #[test]
    fn the_last_level_is_never_passed() {
        assert_eq!(after(1, 0, &[u32::MAX, u32::MAX]), (1000, u32::MAX));
    }
}
