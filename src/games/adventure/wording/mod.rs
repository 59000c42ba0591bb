//! The adventure's sentences. The rules emit one stream of events, which has two printers: `classic` has the
//! course's text, and `story` tells a world that has a story.

mod classic;
pub mod deeds;
pub mod hint;
pub mod map;
pub mod refusal;
pub mod review;
mod story;

pub use story::{amounts, byline, ending, narrate as narrate_story, things, tile};

use std::borrow::Cow;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::{Adventure, Event, Refusal, Story};
use crate::engine::{Language, Page, Tone, Wording};

/// An event, and the story of its world if it has one.
#[derive(Serialize)]
#[serde(transparent)]
pub struct StyledEvent<'a> {
    pub event: Event<'a>,
    #[serde(skip)]
    pub story: Option<&'a Story>,
}

impl Wording for Adventure {
    fn narrate(styled: &StyledEvent<'_>, page: &mut Page) {
        match styled.story {
            None => classic::narrate(&styled.event, page),
            Some(story) => story::narrate(&styled.event, story, page),
        }
    }

    fn write_json(styled: &StyledEvent<'_>, objects: &mut Vec<Box<RawValue>>) {
        match styled.story {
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

    fn help(&self, page: &mut Page) {
        match self.motor.story() {
            None => classic::help::tell(self.phase(), page),
            Some(_) => story::prompts::help(self, page),
        }
    }
}
