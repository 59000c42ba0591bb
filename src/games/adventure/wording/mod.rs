//! The adventure's sentences. A plain world has the statement's, and a game with a story has its own.

mod classic;
pub mod deeds;
pub mod hint;
pub mod review;
mod story;

pub use story::{amounts, ending, narrate as narrate_story, things, tile};

use std::borrow::Cow;

use super::rules::StyledEvent;
use super::{Adventure, Event, Refusal, Story};
use crate::engine::{Language, Page, Tone, Wording};

impl Wording for Adventure {
    fn narrate(styled: &StyledEvent<'_>, page: &mut Page) {
        match styled.story {
            None if matches!(styled.event, Event::MonsterBook { .. }) => {
                story::narrate(&styled.event, &Story::default(), page)
            }
            None => classic::narrate(&styled.event, page),
            Some(story) => story::narrate(&styled.event, story, page),
        }
    }

    fn explain(&self, refusal: &Refusal, page: &mut Page) {
        let own = self.motor.story().and_then(|_| story::prompts::reason(self, *refusal, page.language));
        match own {
            Some(reason) => page.line(Tone::Refusal, reason),
            None => classic::explain(self, *refusal, page),
        }
    }

    fn question(&self, language: Language) -> Cow<'static, str> {
        let own = self.motor.story().and_then(|_| story::prompts::question(self, language));
        own.unwrap_or_else(|| classic::question(self, language))
    }

    fn help(&self, page: &mut Page) {
        if self.motor.story().is_some() {
            story::prompts::help(self, page)
        } else {
            classic::help::tell(self.phase(), page)
        }
    }
}
