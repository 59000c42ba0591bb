//! What each key does to a line.

use terminput::{KeyCode, KeyEvent, KeyModifiers};
use tui_input::{Input, InputRequest};

use crate::engine::is_hazard;
use crate::frontends::terminal::{Event, control, typed};

/// Applies a key or a paste to a line of text, as far as the line still fits.
pub fn edit(input: &mut Input, event: &Event, fits: impl Fn(&str) -> bool) {
    let mut apply = |request| {
        let mut edited = input.clone();
        edited.handle(request);
        fits(edited.value()).then(|| *input = edited)
    };
    let pasted = |letter| InputRequest::InsertChar(if is_hazard(letter) { ' ' } else { letter });
    match event {
        Event::Key(key) => edit_for(*key).and_then(apply),
        Event::Paste(text) => {
            text.trim_end_matches(['\r', '\n']).chars().map(pasted).try_for_each(&mut apply)
        }
        _ => None,
    };
}

fn edit_for(key: KeyEvent) -> Option<InputRequest> {
    let by_word = key.modifiers.intersects(KeyModifiers::CTRL | KeyModifiers::ALT);
    Some(match (key.code, control(key)) {
        (KeyCode::Left, _) if by_word => InputRequest::GoToPrevWord,
        (KeyCode::Right, _) if by_word => InputRequest::GoToNextWord,
        (KeyCode::Backspace, _) if by_word => InputRequest::DeletePrevWord,
        (KeyCode::Delete, _) if by_word => InputRequest::DeleteNextWord,
        (KeyCode::Left, _) | (_, Some('b')) => InputRequest::GoToPrevChar,
        (KeyCode::Right, _) | (_, Some('f')) => InputRequest::GoToNextChar,
        (KeyCode::Home, _) | (_, Some('a')) => InputRequest::GoToStart,
        (KeyCode::End, _) | (_, Some('e')) => InputRequest::GoToEnd,
        (KeyCode::Backspace, _) | (_, Some('h')) => InputRequest::DeletePrevChar,
        (KeyCode::Delete, _) | (_, Some('d')) => InputRequest::DeleteNextChar,
        (_, Some('w')) => InputRequest::DeletePrevWord,
        (_, Some('u')) => InputRequest::DeleteFromStart,
        (_, Some('k')) => InputRequest::DeleteTillEnd,
        (_, Some('y')) => InputRequest::Yank,
        _ => InputRequest::InsertChar(typed(key)?),
    })
}
