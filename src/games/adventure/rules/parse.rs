//! From what is typed to an action, and back.

use std::collections::HashMap;

use crate::engine::{Language, Text, names, trim};
use crate::games::adventure::world::{LONGEST_NAME, Overload};
use crate::games::adventure::{Action, Adventure, Direction, Id, Item, Monstruo, Phase, Refusal};

const NO_ITEM: [&str; 2] = ["NINGUNO", "NONE"];
const DROP: [&str; 2] = ["soltar", "drop"];
const LANGUAGES: [Language; 2] = [Language::Es, Language::En];

/// Gives the answer that stops looting.
pub fn no_item(language: Language) -> &'static str {
    language.pick(NO_ITEM[0], NO_ITEM[1])
}

impl Adventure {
    pub fn understand(&self, answer: &str) -> Result<Action, Refusal> {
        match self.phase {
            Phase::Name => match answer.chars().count() {
                0 => Err(Refusal::EmptyName),
                1..=LONGEST_NAME => Ok(Action::Name(Text::from(answer))),
                _ => Err(Refusal::LongName),
            },
            Phase::Hero => self.motor.find_hero(answer).map(Action::Hero).ok_or(Refusal::NoSuchHero),
            Phase::Points(skill) => {
                let range = self.motor.points().range(self.hero.stats, skill);
                let points = answer.parse().ok().filter(|points| range.contains(points));
                let (min, max) = range.into_inner();
                points.map(|points| Action::Points(skill, points)).ok_or(Refusal::OutOfRange { min, max })
            }
            Phase::Fight => {
                self.find(answer, self.monster_names()).map(Action::Attack).ok_or(Refusal::NoSuchMonster)
            }
            Phase::Loot if names::is_any(answer, &NO_ITEM) => Ok(Action::StopLooting),
            Phase::Loot => {
                let Some(item) = self.find(answer, self.item_names()) else {
                    return self.understand_drop(answer, Refusal::NoSuchItem);
                };
                match self.hero.can_take(&self.motor.items[item]) {
                    Ok(()) => Ok(Action::Take(item)),
                    Err(Overload::NoSlot) => Err(Refusal::BagFull),
                    Err(Overload::TooHeavy) => Err(Refusal::TooHeavy),
                }
            }
            Phase::Move => {
                let Some(direction) = Direction::named(answer) else {
                    let drop = || self.understand_drop(answer, Refusal::NotADirection);
                    return self.understand_on_floor(answer).unwrap_or_else(drop);
                };
                let room = self.motor.beyond(self.room, direction).ok_or(Refusal::Blocked { direction })?;
                self.refusal(self.room, direction).map_or(Ok(Action::Enter(room)), Err)
            }
            Phase::Over(_) => Err(Refusal::GameOver),
        }
    }

    fn understand_drop(&self, answer: &str, otherwise: Refusal) -> Result<Action, Refusal> {
        let (verb, name) = answer.split_once(' ').unwrap_or((answer, ""));
        if !(self.motor.conventions.can_drop && names::is_any(verb, &DROP)) {
            return Err(otherwise);
        }
        self.find(trim(name), self.carried_names()).map(Action::Drop).ok_or(Refusal::NotCarried)
    }

    /// Also takes each name's translations.
    fn find<'a, T>(&'a self, answer: &str, named: impl Iterator<Item = (T, &'a str)> + Clone) -> Option<T> {
        names::find(answer, named.clone()).or_else(move || {
            let glossary = self.motor.glossary();
            LANGUAGES.into_iter().find_map(|language| {
                names::find(answer, named.clone().map(|(id, name)| (id, glossary.translate(name, language))))
            })
        })
    }

    /// Gives an answer for each name: its translation, or its position if that would be misread.
    fn answers<'a, T: PartialEq>(
        &'a self,
        named: &(impl Iterator<Item = (T, &'a str)> + Clone),
        reserved: &[&str],
        language: Language,
    ) -> Vec<String> {
        let translate = |(_, name)| self.translate(name, language);
        let mut answers = names::answers(named.clone().map(translate), reserved);
        for ((position, answer), (id, name)) in (1_usize..).zip(&mut answers).zip(named.clone()) {
            // A translation may be the name of something else.
            if self.translate(name, language) != name && self.find(answer, named.clone()) != Some(id) {
                *answer = position.to_string();
            }
        }
        answers
    }

    /// Gives each action that the prompt offers now, with an answer that means it. Drops come last.
    pub fn choices(&self, language: Language) -> Vec<(Action, String)> {
        match self.phase {
            Phase::Name | Phase::Points(_) | Phase::Over(_) => Vec::new(),
            Phase::Hero => {
                let heroes = self.motor.heroes().iter();
                let answers = names::answers(heroes.clone().map(|hero| &**hero.name.get(language)), &[]);
                // An answer is first looked for among the Spanish names.
                let spanish: HashMap<_, _> = heroes.map(|hero| names::fold(&hero.name.es)).zip(0..).collect();
                let choice = |(position, answer): (usize, String)| {
                    let is_clear = spanish.get(&names::fold(&answer)).is_none_or(|&own| own == position);
                    (Action::Hero(position), if is_clear { answer } else { (position + 1).to_string() })
                };
                answers.into_iter().enumerate().map(choice).collect()
            }
            Phase::Fight => {
                let answers = self.answers(&self.monster_names(), &[], language);
                self.monsters_here().map(|(id, _)| Action::Attack(id)).zip(answers).collect()
            }
            Phase::Loot => {
                let answers = self.answers(&self.item_names(), &NO_ITEM, language);
                let takeable =
                    self.items_here().zip(answers).filter(|((_, item), _)| self.hero.can_take(item).is_ok());
                let stop = (Action::StopLooting, no_item(language).to_owned());
                let takes = takeable.map(|((id, _), answer)| (Action::Take(id), answer));
                takes.chain([stop]).chain(self.drops(language)).collect()
            }
            Phase::Move => {
                let moves =
                    self.exits().map(|(way, room)| (Action::Enter(room), way.answer(language).to_owned()));
                moves.chain(self.purchases(language)).chain(self.drops(language)).collect()
            }
        }
    }

    pub fn drops(&self, language: Language) -> Vec<(Action, String)> {
        if !self.motor.conventions.can_drop {
            return Vec::new();
        }
        let verb = language.pick(DROP[0], DROP[1]);
        let answers = self
            .answers(&self.carried_names(), &[], language)
            .into_iter()
            .map(|name| format!("{verb} {name}"));
        // An item in the room may be named just like the command.
        let is_clear = |(action, answer): &(Action, String)| self.understand(answer).as_ref() == Ok(action);
        self.hero.bag.iter().map(|&id| Action::Drop(id)).zip(answers).filter(is_clear).collect()
    }

    fn monster_names(&self) -> impl Iterator<Item = (Id<Monstruo>, &str)> + Clone {
        self.monsters_here().map(|(id, monster)| (id, &*monster.name))
    }

    fn item_names(&self) -> impl Iterator<Item = (Id<Item>, &str)> + Clone {
        self.items_here().map(|(id, item)| (id, &*item.description))
    }

    fn carried_names(&self) -> impl Iterator<Item = (Id<Item>, &str)> + Clone {
        self.hero.bag.iter().map(|&id| (id, &*self.motor.items[id].description))
    }
}
