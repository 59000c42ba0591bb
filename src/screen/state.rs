//! What the full screen holds beside the game: the log, the selection, and what is half typed.

use super::input::Input;
use super::log::Log;
use super::points::Sharing;
use crate::engine::view::{Ask, Choice, Choices, Field, FieldKind, Intent, Mark, Spot, View};
use crate::engine::{Language, Page};
use crate::session::Session;

#[expect(clippy::struct_excessive_bools, reason = "none of them depends on another")]
pub struct State {
    pub view: View,
    pub log: Log,
    /// What is shown until the next key, and is no part of the log.
    pub notice: Option<Page>,
    pub mode: Mode,
    pub selected: usize,
    /// What has been typed in the open field. The front end edits it.
    pub text: String,
    pub caret: usize,
    pub sharing: Option<Sharing>,
    /// The page of the side panels.
    pub side_page: usize,
    /// The rows that Space scrolls the text by: none if its end is in sight.
    pub next_page: isize,
    pub language: Language,
    pub has_hints: bool,
    pub has_review: bool,
    /// A lobby can't be saved, and nor can a game whose files are being watched.
    pub can_save: bool,
    pub is_in_lobby: bool,
    /// The marks of a hint or a review stay on the map until the hero next pays for something.
    pub(super) marks: Vec<Mark>,
    /// The open list is an `Intent::List`.
    pub(super) is_listing: bool,
    /// The view shows the game as it was this many answers ago, with these marks.
    pub(super) shown: (usize, Vec<Mark>),
}

pub enum Mode {
    Playing,
    /// A key has opened a list of its own.
    Choosing(Choices),
    /// A list that the player may ignore, such as a hint. Any key that does not pick it dismisses it, and acts as usual.
    Offered(Choices),
    /// The cursor is on this place of the map, which may be on another floor.
    Travelling(Spot),
    /// The name of a file to save to is being typed.
    Saving,
    /// The help or a command's reply covers the game, from this line of it on.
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
    pub(super) fn new(view: View, log: Log, session: &mut Session) -> Self {
        let sharing = if let Ask::Points(points) = &view.ask { Some(Sharing::new(points)) } else { None };
        let mut state = Self {
            view,
            log,
            notice: None,
            mode: Mode::Playing,
            selected: 0,
            text: String::new(),
            caret: 0,
            language: session.frame().response.page.language,
            sharing,
            side_page: 0,
            next_page: 0,
            has_hints: session.game().is_some_and(|game| game.has_hints()),
            has_review: session.game().is_some_and(|game| game.has_review()),
            can_save: session.game().is_some_and(|game| game.can_save()),
            is_in_lobby: session.is_in_lobby(),
            marks: Vec::new(),
            is_listing: false,
            shown: (0, Vec::new()),
        };
        state.open_list(Mode::Playing);
        state
    }

    /// Gives the list that a digit picks from now.
    pub fn choices(&self) -> Option<&Choices> {
        match (&self.mode, &self.view.ask) {
            (Mode::Choosing(choices) | Mode::Offered(choices), _) | (_, Ask::Choices(choices)) => {
                Some(choices)
            }
            _ => None,
        }
    }

    pub fn selection(&self) -> Option<&Choice> {
        self.choices()?.list.get(self.selected)
    }

    /// Opens a list, on its first entry that is not refused.
    pub(super) fn open_list(&mut self, mode: Mode) {
        (self.mode, self.is_listing) = (mode, false);
        let is_open = |choice: &Choice| !matches!(choice.intent, Intent::Refused(_));
        self.selected = self.choices().and_then(|choices| choices.list.iter().position(is_open)).unwrap_or(0);
    }

    /// Gives the spot that the map highlights, if it is not the player's.
    pub fn cursor(&self) -> Option<Spot> {
        if let Mode::Travelling(spot) = self.mode { Some(spot) } else { self.selection()?.spot }
    }

    /// Gives the field that is open.
    pub fn field(&self) -> Option<Field> {
        match (&self.mode, &self.view.ask) {
            (Mode::Saving, _) => {
                Some(Field::text(self.language.pick("Guardar en el fichero", "Save to the file"), ""))
            }
            (_, Ask::Field(field)) => Some(field.clone()),
            _ => None,
        }
    }

    /// Tells whether letters go into a field, rather than act as keys.
    pub fn is_typing(&self) -> bool {
        self.field().is_some_and(|field| field.kind != FieldKind::Number)
    }

    /// Tells whether an input edits the open field. The front end applies such an input itself.
    pub fn is_text(&self, input: Input) -> bool {
        let is_edit = match input {
            Input::Letter(letter) => self.is_typing() || letter.is_ascii_digit(),
            _ => matches!(input, Input::Arrow(_) | Input::Delete | Input::Paste | Input::Other),
        };
        is_edit && matches!(self.mode, Mode::Playing | Mode::Saving) && self.field().is_some()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.view.ask, Ask::Ending(_))
    }

    pub fn has_other_floors(&self) -> bool {
        !self.is_over() && self.view.map.as_ref().is_some_and(|map| map.floors.len() > 1)
    }

    pub fn can_travel(&self) -> bool {
        !self.is_over()
            && self.view.map.as_ref().is_some_and(|map| map.nodes.iter().any(|node| node.is_destination))
    }
}
