//! Turns a terminal's events into inputs.

use ratatui::layout::{Position, Rect};
use terminput::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind, ScrollDirection};

use crate::engine::Direction;
use crate::frontends::terminal::{Event, typed};
use crate::screen::Input;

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
