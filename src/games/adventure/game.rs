//! The adventure as the engine sees it.

use serde::Serialize;
use serde_json::json;

use super::builtin;
use super::event::{Event, Refusal, Told};
use super::saved::Saved;
use super::solver::Hints;
use super::story::Story;
use super::view::AdventureView;
use super::{Action, Adventure, Ending, Phase};
use crate::engine::save::{Inconsistent, WorldLabel};
use crate::engine::{Advisor, Dice, Expects, Game, Language, Outcome, Presenter, Prompt};

impl Game for Adventure {
    const NAME: &'static str = "adventure";

    type Action = Action;
    type Event<'a> = Told<'a>;
    type Refusal = Refusal;
    type Saved = Saved;

    fn parse(&self, answer: &str) -> Result<Action, Refusal> {
        self.understand(answer)
    }

    fn apply(&mut self, action: &Action, dice: &mut Dice, emit: &mut impl FnMut(Told<'_>)) {
        let story = self.story.clone();
        self.perform(action, dice, &mut telling(story.as_deref(), emit));
    }

    fn begin(&self, emit: &mut impl FnMut(Told<'_>)) {
        if let Some(story) = self.story.as_deref() {
            emit(Told {
                event: Event::Intro { title: &story.title, text: &story.intro },
                story: Some(story),
            });
        }
    }

    fn look(&self, emit: &mut impl FnMut(Told<'_>)) {
        let emit = &mut telling(self.story.as_deref(), emit);
        if self.phase.has_hero() {
            emit(self.room_event());
        }
        if matches!(self.phase, Phase::Fight | Phase::Loot) {
            emit(Event::Exits { game: self });
        }
        self.present(emit);
    }

    fn inventory(&self, emit: &mut impl FnMut(Told<'_>)) {
        let mut emit = telling(self.story.as_deref(), emit);
        if self.phase.has_hero() {
            emit(self.hero_event());
            emit(self.bag_event(true));
        } else {
            emit(Event::NoHeroYet);
        }
    }

    fn prompt(&self, language: Language) -> Prompt {
        let expects = match self.phase {
            Phase::Name => Expects::Text,
            Phase::Points(skill) => {
                let (min, max) = self.motor.points().range(self.hero.stats, skill).into_inner();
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
        let mut status = json!({
            "name": hero.name,
            "life": hero.stats.life,
            "attack": hero.stats.attack,
            "defence": hero.stats.defence,
            "dexterity": hero.stats.dexterity,
            "row": cell.row,
            "column": cell.column,
            "items": hero.bag.len(),
            "slots": hero.initial.slots(),
            "weight": hero.weight,
            "weight_limit": hero.initial.weight_limit(),
            "coins": hero.coins,
        });
        if self.is_quest() {
            status["keys"] = self.key_ring().collect();
        }
        status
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

    fn retell(&mut self, world: &str) {
        Adventure::retell(self, builtin::story(world, self.motor()));
    }

    fn presenter(&self, world: &WorldLabel) -> Box<dyn Presenter<Self>> {
        Box::new(AdventureView::new(world))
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

fn telling(story: Option<&Story>, emit: &mut impl FnMut(Told<'_>)) -> impl FnMut(Event<'_>) {
    move |event| emit(Told { event, story })
}
