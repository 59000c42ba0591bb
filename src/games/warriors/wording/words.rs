//! The names of things.

use std::borrow::Cow;

use super::super::enemy::Kind;
use super::super::hero::Attribute;
use super::super::spell::Element;
use super::super::{Class, Hero};
use crate::engine::{Language, tr};

impl Class {
    pub fn name(self, language: Language) -> &'static str {
        self.names()[language.pick(0, 1)]
    }
}

impl Attribute {
    pub fn name(self, language: Language) -> &'static str {
        match self {
            Self::Strength => language.pick("fuerza", "strength"),
            Self::Dexterity => language.pick("destreza", "dexterity"),
            Self::Charisma => language.pick("carisma", "charisma"),
        }
    }
}

impl Element {
    pub fn name(self, language: Language) -> &'static str {
        match self {
            Self::Fire => language.pick("fuego", "fire"),
            Self::Ice => language.pick("hielo", "ice"),
            Self::Earth => language.pick("tierra", "earth"),
        }
    }
}

impl Kind {
    /// All are masculine in Spanish, as the sentences assume.
    pub fn name(self, language: Language) -> &'static str {
        match self {
            Self::Goblin => language.pick("trasgo", "goblin"),
            Self::Skeleton => language.pick("esqueleto", "skeleton"),
            Self::Orc => language.pick("orco", "orc"),
            Self::Wraith => language.pick("espectro", "wraith"),
            Self::Ogre => language.pick("ogro", "ogre"),
            Self::Basilisk => language.pick("basilisco", "basilisk"),
        }
    }
}

/// Says who a hero is, in one line.
pub fn title(hero: &Hero, language: Language) -> Cow<'static, str> {
    let (name, class, level, experience) =
        (&hero.name, hero.class.name(language), hero.level, experience(hero));
    tr!(
        language,
        "{name}, {class} de nivel {level} (experiencia {experience})",
        "{name}, level {level} {class} (experience {experience})"
    )
}

pub(super) fn experience(hero: &Hero) -> String {
    let experience = hero.experience;
    hero.next_level().map_or_else(|| experience.to_string(), |price| format!("{experience}/{price}"))
}

/// Says what sets a class apart, for whoever is choosing one.
pub fn class_summary(class: Class, language: Language) -> Cow<'static, str> {
    let (name, attribute) = (class.name(language), class.main_attribute().name(language));
    let element = class.immunity().name(language);
    let merit = match class {
        Class::Warrior => language.pick("mucha vida", "the most life"),
        Class::Mage => language.pick("mucho maná", "the most mana"),
        Class::Rogue => language.pick("buena defensa", "the best guard"),
    };
    tr!(
        language,
        "{name}: {merit}, ataca con {attribute}, inmune a hechizos de {element}",
        "{name}: {merit}, attacks with {attribute}, immune to {element} spells"
    )
}
