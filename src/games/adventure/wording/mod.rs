//! The adventure's sentences. A plain world has the statement's, and a game with a story has its own.

mod classic;
mod story;

pub(super) use story::amounts;

use std::borrow::Cow;

use super::Adventure;
use super::event::{Refusal, Told};
use crate::engine::{Language, Page, Tone, Wording};

impl Wording for Adventure {
    fn narrate(told: &Told<'_>, page: &mut Page) {
        match told.story {
            None => classic::narrate(&told.event, page),
            Some(story) => story::narrate(&told.event, story, page),
        }
    }

    fn explain(&self, refusal: &Refusal, page: &mut Page) {
        let own = self.story.as_ref().and_then(|_| story::prompts::reason(self, *refusal, page.language));
        match own {
            Some(reason) => page.line(Tone::Refusal, reason),
            None => classic::explain(self, *refusal, page),
        }
    }

    fn question(&self, language: Language) -> Cow<'static, str> {
        let own = self.story.as_ref().and_then(|_| story::prompts::question(self, language));
        own.unwrap_or_else(|| classic::question(self, language))
    }

    fn help(&self, page: &mut Page) {
        if self.is_quest() {
            story::prompts::help(self, page)
        } else {
            classic::help::tell(self.phase(), page)
        }
    }
}
