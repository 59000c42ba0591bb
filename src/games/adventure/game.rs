//! The adventure as the engine sees it.

use std::sync::Arc;

use serde::Serialize;
use serde_json::json;

use super::advisor::AdventureAdvisor;
use super::load::builtin;
use super::reviewer::AdventureReviewer;
use super::rules::MONSTERS_COMMAND;
use super::saved::Saved;
use super::view::AdventureView;
use super::wording::{StyledEvent, terminal};
use super::world::Place;
use super::{Action, Adventure, Ending, Event, Motor, Phase, Refusal, Story};
use crate::engine::save::{Inconsistent, WorldLabel};
use crate::engine::{
    Advisor, Command, Dice, Expects, Game, Language, Outcome, Presenter, Prompt, Reviewer, Shorthand, names,
};

impl Game for Adventure {
    const NAME: &'static str = "adventure";

    const COMMANDS: &'static [Command] = &[MONSTERS_COMMAND];

    type Action = Action;
    type Event<'a> = StyledEvent<'a>;
    type Refusal = Refusal;
    type Saved = Saved;

    fn parse(&self, answer: &str) -> Result<Action, Refusal> {
        self.understand(answer)
    }

    fn shorthand(&self, answer: &str, language: Language) -> Option<Shorthand<StyledEvent<'_>>> {
        let name = MONSTERS_COMMAND.name;
        let shorthand = if answer.starts_with('/') && names::is_any(answer, &[name.es, name.en]) {
            Shorthand::Show(Event::MonsterBook { game: self })
        } else if terminal::may_show_english(self, language) && self.understand(answer).is_err() {
            Shorthand::Answers(vec![terminal::own_name(self, answer)?])
        } else {
            self.expand(answer, language)?
        };
        Some(match shorthand {
            Shorthand::Show(event) => Shorthand::Show(StyledEvent { event, motor: &self.motor }),
            Shorthand::Answers(answers) => Shorthand::Answers(answers),
            Shorthand::Save => Shorthand::Save,
        })
    }

    fn apply(&mut self, action: &Action, dice: &mut Dice, emit: &mut impl FnMut(StyledEvent<'_>)) {
        let motor = Arc::clone(&self.motor);
        self.perform(action, dice, &mut styling(&motor, emit));
    }

    fn begin(&self, emit: &mut impl FnMut(StyledEvent<'_>)) {
        let untold = Story::default();
        let Story { title, author, intro, .. } = self.motor.story().unwrap_or(&untold);
        emit(StyledEvent { event: Event::Intro { title, author, text: intro }, motor: &self.motor });
    }

    fn look(&self, emit: &mut impl FnMut(StyledEvent<'_>)) {
        let emit = &mut styling(&self.motor, emit);
        if self.phase.has_hero() {
            emit(self.room_event());
            self.motor
                .floors
                .of(self.room)
                .into_iter()
                .for_each(|floor| emit(self.floor_event(floor, false)));
        }
        if matches!(self.phase, Phase::Fight | Phase::Loot) {
            emit(Event::Exits { game: self });
        }
        self.present(emit);
    }

    fn inventory(&self, emit: &mut impl FnMut(StyledEvent<'_>)) {
        let mut emit = styling(&self.motor, emit);
        if self.phase.has_hero() {
            emit(self.hero_event(false));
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

    fn completions(&self, language: Language) -> Vec<String> {
        let answers = self.prompt(language).into_choices();
        if !terminal::may_show_english(self, language) {
            return answers;
        }
        answers.iter().map(|answer| terminal::in_english(self, answer).to_owned()).collect()
    }

    fn status(&self) -> impl Serialize {
        if !self.phase.has_hero() {
            return json!({});
        }
        let (hero, Place { floor, cell }) = (&self.hero, self.motor.place(self.room));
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
        if self.motor.conventions.has_keys {
            status["keys"] = self.key_ring().collect();
        }
        if let Some(floor) = floor {
            (status["floor"], status["gold"]) = (floor.into(), self.gold().into());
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
        Some(Box::<AdventureAdvisor>::default())
    }

    fn reviewer(&self, on_screen: Option<&WorldLabel>) -> Option<Box<dyn Reviewer<Self>>> {
        Some(Box::new(AdventureReviewer {
            words: on_screen.map(|world| builtin::words(world, self.motor())),
        }))
    }

    fn presenter(&self, world: &WorldLabel) -> Box<dyn Presenter<Self>> {
        Box::new(AdventureView::new(world, self.motor()))
    }

    fn score(&self) -> impl Serialize {
        self.present_score()
    }

    fn save(&self) -> Saved {
        Saved::from(self)
    }

    fn restore(saved: Saved) -> Result<Self, Inconsistent> {
        saved.try_into()
    }
}

fn styling(motor: &Motor, emit: &mut impl FnMut(StyledEvent<'_>)) -> impl FnMut(Event<'_>) {
    move |event| emit(StyledEvent { event, motor })
}
