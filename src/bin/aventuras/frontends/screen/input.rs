//! Keys and clicks, as the full screen understands them.

use ratatui::layout::{Position, Rect};
use terminput::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind, ScrollDirection};

use crate::engine::Direction;
use crate::engine::view::Spot;
use crate::frontends::terminal::{Event, typed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A capital comes as its small letter.
    Letter(char),
    Arrow(Direction),
    Enter,
    Escape,
    /// Tab moves forward through a list, and Shift-Tab back.
    Tab(isize),
    /// Text is scrolled by this many rows, downward if it is positive.
    Scroll(isize),
    Delete,
    /// The entry at this position of a list was clicked.
    Pick(usize),
    /// The menu's tab at this position was clicked.
    Section(usize),
    /// A click on the map.
    Place(Spot),
    /// Only a text field takes a paste.
    Paste,
    /// Only a text field has a use for this key.
    Other,
}

/// A click in each area stands for that input.
pub type Targets = Vec<(Rect, Input)>;

const PAGE: isize = 6;
const WHEEL: isize = 2;

/// Gives `None` for an event that is no input, such as the release of a key.
pub fn interpret(event: &Event, targets: &Targets) -> Option<Input> {
    match *event {
        Event::Key(key) => Some(of_key(key)),
        Event::Paste(_) => Some(Input::Paste),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Scroll(ScrollDirection::Up) => Some(Input::Scroll(-WHEEL)),
            MouseEventKind::Scroll(ScrollDirection::Down) => Some(Input::Scroll(WHEEL)),
            MouseEventKind::Down(MouseButton::Left) => {
                let at = Position::new(mouse.column, mouse.row);
                targets.iter().rfind(|(area, _)| area.contains(at)).map(|&(_, input)| input)
            }
            _ => None,
        },
        _ => None,
    }
}

fn of_key(key: KeyEvent) -> Input {
    match key.code {
        KeyCode::Up => Input::Arrow(Direction::North),
        KeyCode::Right => Input::Arrow(Direction::East),
        KeyCode::Down => Input::Arrow(Direction::South),
        KeyCode::Left => Input::Arrow(Direction::West),
        KeyCode::Enter => Input::Enter,
        KeyCode::Esc => Input::Escape,
        KeyCode::Tab => Input::Tab(if key.modifiers.contains(KeyModifiers::SHIFT) { -1 } else { 1 }),
        KeyCode::PageUp => Input::Scroll(-PAGE),
        KeyCode::PageDown => Input::Scroll(PAGE),
        KeyCode::Delete => Input::Delete,
        _ => typed(key).map_or(Input::Other, |letter| Input::Letter(letter.to_ascii_lowercase())),
    }
}

impl Input {
    /// Gives the position in a list that a digit or a click picks. The tenth has the digit 0.
    pub fn position(self) -> Option<usize> {
        match self {
            Self::Pick(position) => Some(position),
            Self::Letter(letter) => letter.to_digit(10).map(|digit| (digit as usize + 9) % 10),
            _ => None,
        }
    }

    /// Gives the step through a list that Tab or a vertical arrow makes.
    pub fn step(self) -> Option<isize> {
        match self {
            Self::Tab(step) => Some(step),
            Self::Arrow(Direction::North) => Some(-1),
            Self::Arrow(Direction::South) => Some(1),
            _ => None,
        }
    }
}

/// Moves through a list, and wraps round at its ends.
pub fn stepped(position: usize, step: isize, length: usize) -> usize {
    (position as isize + step).rem_euclid(length.max(1) as isize) as usize
}

/// Gives the digit that picks this position, or a space if none does.
pub fn digit(position: usize) -> char {
    "1234567890".chars().nth(position).unwrap_or(' ')
}
