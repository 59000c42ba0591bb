//! The adventure's sentences. The rules emit one stream of events, which has two printers: `classic` has the
//! course's text, and `story` tells a world that has a story.

mod classic;
pub mod deeds;
pub mod hint;
pub mod map;
pub mod refusal;
pub mod review;
mod story;

pub use classic::terminal;
pub use story::{amounts, byline, ending, minimap, narrate as narrate_story, things, tile};

use std::borrow::Cow;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::{Adventure, Event, Motor, Refusal};
use crate::engine::{Language, Medium, Page, Tone, Wording, tr};

/// An event, and the world that says how it is told.
#[derive(Serialize)]
#[serde(transparent)]
pub struct StyledEvent<'a> {
    pub event: Event<'a>,
    #[serde(skip)]
    pub motor: &'a Motor,
}

impl Wording for Adventure {
    fn narrate(styled: &StyledEvent<'_>, page: &mut Page) {
        match styled.motor.story() {
            None if page.medium == Medium::Pipe => classic::narrate(&styled.event, styled.motor, page),
            None => terminal::narrate(&styled.event, styled.motor, page),
            Some(story) => story::narrate(&styled.event, story, page),
        }
    }

    fn write_json(styled: &StyledEvent<'_>, objects: &mut Vec<Box<RawValue>>) {
        match styled.motor.story() {
            None => classic::write_json(&styled.event, objects),
            Some(_) => objects.extend(to_raw_value(styled)),
        }
    }

    fn explain(&self, refusal: &Refusal, page: &mut Page) {
        page.line(Tone::Refusal, refusal::reason(self, *refusal, page.language));
        if matches!(refusal, Refusal::Blocked { .. }) && self.motor.story().is_none() {
            classic::minimap::show(self, page);
        }
    }

    fn question(&self, language: Language) -> Cow<'static, str> {
        let own = self.motor.story().and_then(|_| story::prompts::question(self, language));
        own.unwrap_or_else(|| classic::question(self, language))
    }

    fn question_at_terminal(&self, language: Language) -> Cow<'static, str> {
        let own = terminal::question(self, language).filter(|_| self.motor.story().is_none());
        let (question, life) = (own.unwrap_or_else(|| self.question(language)), self.hero.stats.life);
        if self.phase.has_hero() {
            tr!(language, "[Vida {life}] {question}", "[Life {life}] {question}")
        } else {
            question
        }
    }

    fn help(&self, page: &mut Page) {
        match self.motor.story() {
            None => classic::help::tell(self.phase(), page),
            Some(_) => story::prompts::help(self, page),
        }
    }
}
