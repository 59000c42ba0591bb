//! What the full screen holds beside the game: the log, the selection, and what is half typed.

use tui_input::Input as TextInput;

use super::log::Log;
use super::points::Sharing;
use crate::engine::Page;
use crate::engine::view::{Ask, Choices, FieldKind, Intent, Spot, View};
use crate::session::Session;

pub struct State {
    pub view: View,
    pub log: Log,
    /// What is shown until the next key, and is no part of the log.
    pub notice: Option<Page>,
    pub mode: Mode,
    pub selected: usize,
    pub text: TextInput,
    pub sharing: Option<Sharing>,
    /// The page of the side panels.
    pub side_page: usize,
    /// The rows that Space scrolls the text by: none if its end is in sight.
    pub next_page: isize,
    pub has_hints: bool,
    pub has_review: bool,
    pub is_in_lobby: bool,
}

pub enum Mode {
    Playing,
    /// A key has opened a list of its own.
    Choosing(Choices),
    /// The cursor is on this place of the map.
    Travelling(Spot),
    /// The name of a file to save to is being typed.
    Saving,
    Help,
    /// A command's reply covers the game, from this line of it on.
    Reading {
        title: String,
        page: Page,
        top: usize,
    },
    /// The view and the log are those of another game.
    Watching(Box<Watch>),
    /// This command has been asked for, and its search starts once that is drawn.
    Thinking(&'static str),
}

pub struct Watch {
    pub steps: Vec<Vec<String>>,
    /// How many of the steps have been played.
    pub shown: usize,
    /// The player's own log and mode, to go back to.
    pub log: Log,
    pub mode: Mode,
}

impl State {
    pub fn new(view: View, log: Log, session: &mut Session) -> Self {
        let sharing = if let Ask::Points(points) = &view.ask { Some(Sharing::new(points)) } else { None };
        let mut state = Self {
            view,
            log,
            notice: None,
            mode: Mode::Playing,
            selected: 0,
            text: TextInput::default(),
            sharing,
            side_page: 0,
            next_page: 0,
            has_hints: session.game().is_some_and(|game| game.has_hints()),
            has_review: session.game().is_some_and(|game| game.has_review()),
            is_in_lobby: session.is_in_lobby(),
        };
        let first_open = |choices: &Choices| {
            choices.list.iter().position(|choice| !matches!(choice.intent, Intent::Refused(_)))
        };
        state.selected = state.choices().and_then(first_open).unwrap_or(0);
        state
    }

    /// Gives the list that a digit picks from now.
    pub fn choices(&self) -> Option<&Choices> {
        match (&self.mode, &self.view.ask) {
            (Mode::Choosing(choices), _) | (_, Ask::Choices(choices)) => Some(choices),
            _ => None,
        }
    }

    /// Tells whether letters go into a field, rather than act as keys.
    pub fn is_typing(&self) -> bool {
        matches!(self.mode, Mode::Saving)
            || matches!(&self.view.ask, Ask::Field(field) if field.kind != FieldKind::Number)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.view.ask, Ask::Ending(_))
    }

    pub fn can_travel(&self) -> bool {
        !self.is_over()
            && self.view.map.as_ref().is_some_and(|map| map.nodes.iter().any(|node| node.is_destination))
    }
}
