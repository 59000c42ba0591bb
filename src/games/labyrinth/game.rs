//! The labyrinth as the engine sees it.

use serde::Serialize;
use serde_json::json;

use super::command::{Command, Refusal};
use super::event::Event;
use super::saved::Saved;
use super::state::{Ending, Labyrinth, Player};
use super::view::LabyrinthView;
use crate::engine::save::{Inconsistent, WorldLabel};
use crate::engine::{Dice, Expects, Game, Language, Outcome, Presenter, Prompt};

impl Game for Labyrinth {
    const NAME: &'static str = "labyrinth";

    type Action = Command;
    type Event<'a> = Event<'a>;
    type Refusal = Refusal;
    type Saved = Saved;

    fn parse(&self, answer: &str) -> Result<Command, Refusal> {
        let command = Command::parse(answer)?;
        self.check(command).map(|()| command)
    }

    fn apply(&mut self, command: &Command, dice: &mut Dice, emit: &mut impl FnMut(Event<'_>)) {
        self.perform(*command, dice, emit);
    }

    fn begin(&self, emit: &mut impl FnMut(Event<'_>)) {
        emit(Event::Welcome);
        self.look(emit);
    }

    fn look(&self, emit: &mut impl FnMut(Event<'_>)) {
        emit(Event::Room(self.visible_room()));
        if let Some(target) = self.player.near {
            emit(Event::Approached { target, game: self });
        }
    }

    fn inventory(&self, emit: &mut impl FnMut(Event<'_>)) {
        emit(self.bag_event());
    }

    fn prompt(&self, _: Language) -> Prompt {
        let choices = self.allowed().map(|command| command.to_string()).collect();
        Prompt { id: "command", expects: Expects::Choice(choices) }
    }

    /// A Spanish game offers the English spellings too, since its own advice uses them.
    fn completions(&self, language: Language) -> Vec<String> {
        let spanish =
            self.allowed().filter(|_| language == Language::Es).map(|command| command.spelled(language));
        spanish.chain(self.allowed().map(|command| command.to_string())).collect()
    }

    fn status(&self) -> impl Serialize {
        let Player { room, bag, near } = self.player;
        json!({
            "room": room,
            "near": near,
            "gold": bag.gold,
            "diamonds": bag.diamonds,
            "potions": bag.potions,
            "keys": bag.keys,
            "axes": bag.axes,
        })
    }

    fn outcome(&self) -> Option<Outcome> {
        self.ending.map(|ending| match ending {
            Ending::Escaped => Outcome::Won,
            Ending::Trapped => Outcome::Lost,
        })
    }

    fn presenter(&self, world: &WorldLabel) -> Box<dyn Presenter<Self>> {
        Box::new(LabyrinthView::new(self, world))
    }

    fn score(&self) -> impl Serialize {
        self.points()
    }

    fn save(&self) -> Saved {
        Saved::from(self)
    }

    fn restore(saved: Saved) -> Result<Self, Inconsistent> {
        saved.try_into()
    }
}
