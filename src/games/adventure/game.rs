//! The adventure as the engine sees it.

use serde::Serialize;
use serde_json::json;

use super::event::{Ending, Event, Refusal};
use super::saved::Saved;
use super::solver::Hints;
use super::{Action, Adventure, Personaje, Phase, Skill};
use crate::engine::save::Inconsistent;
use crate::engine::{Advisor, Dice, Expects, Game, Language, Outcome, Prompt};

impl Phase {
    /// Names the prompt in JSON and in saves.
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Points(Skill::Life) => "life",
            Self::Points(Skill::Attack) => "attack",
            Self::Points(Skill::Defence) => "defence",
            Self::Points(Skill::Dexterity) => "dexterity",
            Self::Fight => "monster",
            Self::Loot => "item",
            Self::Move => "move",
            Self::Over(_) => "over",
        }
    }

    pub fn has_hero(self) -> bool {
        !matches!(self, Self::Name | Self::Points(_))
    }
}

impl Game for Adventure {
    const NAME: &'static str = "adventure";

    type Action = Action;
    type Event<'a> = Event<'a>;
    type Refusal = Refusal;
    type Saved = Saved;

    fn parse(&self, answer: &str) -> Result<Action, Refusal> {
        self.understand(answer)
    }

    fn apply(&mut self, action: &Action, dice: &mut Dice, emit: &mut impl FnMut(Event<'_>)) {
        self.perform(action, dice, emit);
    }

    fn begin(&self, _: &mut impl FnMut(Event<'_>)) {}

    fn look(&self, emit: &mut impl FnMut(Event<'_>)) {
        if self.phase.has_hero() {
            emit(self.room_event());
        }
        if matches!(self.phase, Phase::Fight | Phase::Loot) {
            emit(Event::Exits { game: self });
        }
        self.present(emit);
    }

    fn inventory(&self, emit: &mut impl FnMut(Event<'_>)) {
        let Personaje { ref name, stats, .. } = self.hero;
        if self.phase.has_hero() {
            emit(Event::Hero { name, stats, slots: stats.slots() });
            emit(self.bag_event());
        } else {
            emit(Event::NoHeroYet);
        }
    }

    fn prompt(&self, language: Language) -> Prompt {
        let expects = match self.phase {
            Phase::Name => Expects::Text,
            Phase::Points(skill) => {
                let (min, max) = self.hero.stats.range(skill).into_inner();
                Expects::Number { min: min.into(), max: max.into() }
            }
            _ => Expects::Choice(self.choices(language).into_iter().map(|(_, answer)| answer).collect()),
        };
        Prompt { id: self.phase.id(), expects }
    }

    fn status(&self) -> impl Serialize {
        if !self.phase.has_hero() {
            return json!({});
        }
        let (hero, cell) = (&self.hero, self.motor.grid[self.room].cell);
        json!({
            "name": hero.name,
            "life": hero.stats.life,
            "attack": hero.stats.attack,
            "defence": hero.stats.defence,
            "dexterity": hero.stats.dexterity,
            "row": cell.row,
            "column": cell.column,
            "items": hero.bag.len(),
            "slots": hero.stats.slots(),
            "weight": hero.weight,
            "weight_limit": hero.stats.weight_limit(),
            "coins": hero.coins,
        })
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(Ending::Escaped) => Some(Outcome::Won),
            Phase::Over(Ending::Died | Ending::NoWayOn) => Some(Outcome::Lost),
            _ => None,
        }
    }

    fn advisor(&self) -> Option<Box<dyn Advisor<Self>>> {
        Some(Box::<Hints>::default())
    }

    fn score(&self) -> impl Serialize {
        self.hero.coins
    }

    fn save(&self) -> Saved {
        Saved::from(self)
    }

    fn restore(saved: Saved) -> Result<Self, Inconsistent> {
        saved.try_into()
    }
}
