use serde::Serialize;
use serde_json::json;
use serde_json::value::{RawValue, to_raw_value};

use crate::engine::Page;
use crate::engine::view::Choices;
use crate::files::Report;

/// All that a session says in response to one line.
#[derive(Default)]
pub struct Response {
    pub page: Page,
    /// Events are collected only for a front end that prints them.
    pub events: Option<Vec<Box<RawValue>>>,
    /// Problems for stderr that don't end the game.
    pub warnings: Option<Report>,
    /// Each is a line for stderr, after the warnings.
    pub notes: Vec<String>,
    /// A command such as `/look` is neither accepted nor refused.
    pub verdict: Option<Verdict>,
    /// A shorthand may stand for many answers.
    pub accepted: usize,
    pub has_saved: bool,
    /// Something happened that a walk of many steps must stop for.
    pub stops_travel: bool,
    /// What the full screen offers in place of the page.
    pub choices: Option<Choices>,
    /// The player has left by `/menu`.
    pub(super) wants_menu: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    Refused,
}

impl Response {
    pub fn new(page: Page) -> Self {
        Self { page, ..Self::default() }
    }

    pub fn with_events(self) -> Self {
        Self { events: Some(Vec::new()), ..self }
    }

    pub fn event(&mut self, event: &impl Serialize) {
        if let Some(events) = &mut self.events {
            events.extend(to_raw_value(event));
        }
    }

    pub fn warn(&mut self, report: Report) {
        self.warnings.get_or_insert_default().append(report);
    }

    /// Keeps the warnings of something that loaded, and gives that thing.
    pub fn with_warnings<T>(&mut self, (loaded, warnings): (T, Report)) -> T {
        self.warn(warnings);
        loaded
    }

    pub fn accept(&mut self) {
        self.verdict = Some(Verdict::Accepted);
        self.accepted += 1;
    }

    /// Notes that the line was refused, and gives the page on which to say why.
    pub fn refuse(&mut self, reason: &str) -> &mut Page {
        self.refuse_with(&json!({ "reason": reason }))
    }

    pub(super) fn refuse_with(&mut self, refusal: &impl Serialize) -> &mut Page {
        #[derive(Serialize)]
        #[serde(tag = "type", rename = "refused")]
        struct Refused<R> {
            #[serde(flatten)]
            refusal: R,
        }
        self.event(&Refused { refusal });
        self.verdict = Some(Verdict::Refused);
        &mut self.page
    }

    pub(super) fn clear(&mut self) {
        self.page.clear();
        self.events.iter_mut().for_each(Vec::clear);
        self.notes.clear();
        (self.choices, self.accepted) = (None, 0);
        (self.warnings, self.verdict, self.has_saved, self.stops_travel) = (None, None, false, false);
    }
}
