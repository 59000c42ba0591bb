//! Keys and clicks, as the full screen understands them.

use ratatui::layout::{Position, Rect};
use terminput::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind, ScrollDirection};

use crate::engine::Direction;
use crate::engine::view::Spot;
use crate::frontends::terminal::{Event, Signal, typed};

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
    /// This place on the map was clicked.
    Place(Spot),
    /// Only a text field has a use for this key.
    Other,
}

/// A click in each area stands for that input.
pub type Targets = Vec<(Rect, Input)>;

const PAGE: isize = 6;
const WHEEL: isize = 2;

pub enum Occurrence {
    /// The key comes too, if there is one, for a text field.
    Input(Input, Option<KeyEvent>),
    Redraw,
    Signal(Signal),
}

/// Gives `None` for an event that changes nothing, such as a movement of the mouse.
pub fn interpret(event: &Event, targets: &Targets) -> Option<Occurrence> {
    let input = match *event {
        Event::Key(key) => return Some(Occurrence::Input(of_key(key), Some(key))),
        Event::Resized | Event::Resumed => return Some(Occurrence::Redraw),
        Event::Signal(signal) => return Some(Occurrence::Signal(signal)),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Scroll(ScrollDirection::Up) => Input::Scroll(-WHEEL),
            MouseEventKind::Scroll(ScrollDirection::Down) => Input::Scroll(WHEEL),
            MouseEventKind::Down(MouseButton::Left) => {
                targets.iter().rfind(|(area, _)| area.contains(Position::new(mouse.column, mouse.row)))?.1
            }
            _ => return None,
        },
        _ => return None,
    };
    Some(Occurrence::Input(input, None))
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
