//! From what is typed to an action, and back.

use super::event::Refusal;
use super::personaje::{LONGEST_NAME, Overload};
use super::{Action, Adventure, Direction, Id, Item, Monstruo, Phase};
use crate::engine::{Language, Text, names};

const NO_ITEM: [&str; 2] = ["NINGUNO", "NONE"];

impl Adventure {
    pub(super) fn understand(&self, answer: &str) -> Result<Action, Refusal> {
        match self.phase {
            Phase::Name => match answer.chars().count() {
                0 => Err(Refusal::EmptyName),
                1..=LONGEST_NAME => Ok(Action::Name(Text::from(answer))),
                _ => Err(Refusal::LongName),
            },
            Phase::Points(skill) => {
                let range = self.hero.stats.range(skill);
                let points = answer.parse().ok().filter(|points| range.contains(points));
                let (min, max) = range.into_inner();
                points.map(|points| Action::Points(skill, points)).ok_or(Refusal::OutOfRange { min, max })
            }
            Phase::Fight => {
                names::find(answer, self.monster_names()).map(Action::Attack).ok_or(Refusal::NoSuchMonster)
            }
            Phase::Loot if names::is_any(answer, &NO_ITEM) => Ok(Action::StopLooting),
            Phase::Loot => {
                let item = names::find(answer, self.item_names()).ok_or(Refusal::NoSuchItem)?;
                match self.hero.can_take(&self.motor.items[item]) {
                    Ok(()) => Ok(Action::Take(item)),
                    Err(Overload::NoSlot) => Err(Refusal::BagFull),
                    Err(Overload::TooHeavy) => Err(Refusal::TooHeavy),
                }
            }
            Phase::Move => {
                let direction = Direction::named(answer).ok_or(Refusal::NotADirection)?;
                self.motor
                    .grid
                    .beyond(self.room, direction)
                    .map(Action::Enter)
                    .ok_or(Refusal::Blocked { direction })
            }
            Phase::Over(_) => Err(Refusal::GameOver),
        }
    }

    /// Each action that a list offers now, with an answer that means it.
    pub fn choices(&self, language: Language) -> Vec<(Action, String)> {
        match self.phase {
            Phase::Name | Phase::Points(_) | Phase::Over(_) => Vec::new(),
            Phase::Fight => {
                let answers = names::answers(self.monster_names().map(|(_, name)| name), &[]);
                self.monsters_here().map(|(id, _)| Action::Attack(id)).zip(answers).collect()
            }
            Phase::Loot => {
                let answers = names::answers(self.item_names().map(|(_, name)| name), &NO_ITEM);
                let takeable =
                    self.items_here().zip(answers).filter(|((_, item), _)| self.hero.can_take(item).is_ok());
                let stop = (Action::StopLooting, language.pick(NO_ITEM[0], NO_ITEM[1]).to_owned());
                takeable.map(|((id, _), answer)| (Action::Take(id), answer)).chain([stop]).collect()
            }
            Phase::Move => self
                .doors()
                .map(|(way, room)| (Action::Enter(room), way.letter(language).to_owned()))
                .collect(),
        }
    }

    fn monster_names(&self) -> impl Iterator<Item = (Id<Monstruo>, &str)> + Clone {
        self.monsters_here().map(|(id, monster)| (id, &*monster.name))
    }

    fn item_names(&self) -> impl Iterator<Item = (Id<Item>, &str)> + Clone {
        self.items_here().map(|(id, item)| (id, &*item.description))
    }
}
