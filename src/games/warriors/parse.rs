//! Reads an action from what is typed, and lists what can be typed.

use super::event::Refusal;
use super::fight::{Choosing, Fight};
use super::rules::Action;
use super::{Warriors, spell};
use crate::engine::{Direction, Language, names};

pub const QUIT: [&str; 3] = ["Q", "salir", "quit"];
const ATTACK: [&str; 3] = ["A", "atacar", "attack"];
const USE: [&str; 3] = ["U", "usar", "use"];
const BACK: [&str; 3] = ["0", "volver", "back"];

impl Warriors {
    pub(super) fn parse_answer(&self, answer: &str) -> Result<Action, Refusal> {
        match &self.fight {
            _ if names::is_any(answer, &QUIT) => Ok(Action::Quit),
            Some(fight) => self.parse_in_fight(fight, answer),
            None if names::is_any(answer, &ATTACK) || after_use(answer).is_some() => Err(Refusal::NoEnemy),
            None => {
                let direction = direction(answer).ok_or(Refusal::NotADirection)?;
                self.board.beyond(direction).map(Action::Enter).ok_or(Refusal::Blocked { direction })
            }
        }
    }

    fn parse_in_fight(&self, fight: &Fight, answer: &str) -> Result<Action, Refusal> {
        match (after_use(answer), fight.choosing) {
            _ if names::is_any(answer, &ATTACK) => Ok(Action::Attack),
            _ if direction(answer).is_some() => Err(Refusal::NoEscape),
            (Some(""), _) => {
                let cheapest = fight.spells.iter().map(|spell| spell.cost).min();
                self.afford(cheapest.ok_or(Refusal::NoSpellsLeft)?, Action::Choose(Choosing::Spell))
            }
            (Some(number), _) => self.cast(fight, number),
            (None, Choosing::Action) => Err(Refusal::NotAnAction),
            (None, Choosing::Spell) if names::is_any(answer, &BACK) => Ok(Action::Choose(Choosing::Action)),
            (None, Choosing::Spell) => self.cast(fight, answer),
        }
    }

    fn cast(&self, fight: &Fight, number: &str) -> Result<Action, Refusal> {
        match (names::position(number, fight.spells.len()), fight.spells.len()) {
            (Some(index), _) => self.afford(fight.spells[index].cost, Action::Cast(index)),
            (None, 0) => Err(Refusal::NoSpellsLeft),
            (None, count) => Err(Refusal::NoSuchSpell { count }),
        }
    }

    fn afford(&self, cost: u32, action: Action) -> Result<Action, Refusal> {
        if cost <= self.mana { Ok(action) } else { Err(Refusal::NotEnoughMana { cost, mana: self.mana }) }
    }

    /// Gives one answer for each way to play on. Like `/quit`, `Q` is not among them.
    pub(super) fn choices(&self, language: Language) -> Vec<String> {
        let Some(fight) = &self.fight else {
            return self.board.exits().map(|(direction, _)| direction.letter(language).to_owned()).collect();
        };
        let spells = spell::affordable(&fight.spells, self.mana);
        match fight.choosing {
            Choosing::Action if spells.is_empty() => vec![ATTACK[0].into()],
            Choosing::Action => vec![ATTACK[0].into(), USE[0].into()],
            Choosing::Spell => {
                spells.iter().map(|index| (index + 1).to_string()).chain([BACK[0].into()]).collect()
            }
        }
    }
}

fn direction(answer: &str) -> Option<Direction> {
    Direction::ALL.into_iter().find(|direction| names::is_any(answer, &direction.spellings()))
}

/// Gives the number in `U 2`, which is empty for a bare `U`.
fn after_use(answer: &str) -> Option<&str> {
    let word = answer.trim_end_matches(|c: char| c.is_ascii_digit());
    names::is_any(word, &USE).then(|| &answer[word.len()..])
}
