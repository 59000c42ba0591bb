//! What each key does to a line.

use terminput::{KeyCode, KeyEvent, KeyModifiers};
use tui_input::InputRequest;

use crate::frontends::terminal::{control, typed};

/// Gives the edit that a key makes to a line of text, for the line editor and for a form alike.
pub fn edit_for(key: KeyEvent) -> Option<InputRequest> {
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
