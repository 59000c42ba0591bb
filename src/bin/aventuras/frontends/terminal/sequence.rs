//! Where a key or a report ends in a terminal's input.

use anstyle_parse::state::{State, state_change};

pub const ESC: u8 = 0x1b;
const BEL: u8 = 0x07;

/// After ESC, each of these opens a report that is a string. It is also that key with Alt.
const STRING_OPENERS: &[u8] = b"]PX^_";

/// Tells whether a string that lacks its end is rather Alt with a key, and then whatever was typed next.
pub fn is_alt_key(bytes: &[u8]) -> bool {
    let [ESC, opener, rest @ ..] = bytes else { return false };
    // A report starts with an optional number and one of these marks.
    let is_report =
        rest.iter().find(|byte| !byte.is_ascii_digit()).is_some_and(|mark| b";>!$+".contains(mark));
    STRING_OPENERS.contains(opener) && !is_report
}

/// Counts the bytes of the first key or report. The result is `None` if more must come to tell.
pub fn length_of_first(bytes: &[u8]) -> Option<usize> {
    let length = match bytes {
        [] | [ESC] | [ESC, ESC] => return None,
        // Old terminals report the mouse in three more bytes.
        [ESC, b'[', b'M', ..] => 6,
        // Linux's console adds a letter to `[`, and rxvt ends a shifted key with `$`, which the standard puts
        // inside a sequence.
        [ESC, b'[', b'[', ..] | [ESC, b'[', b'0'..=b'9', b'$', ..] => 4,
        [ESC, b'[', b'0'..=b'9', b'0'..=b'9', b'$', ..] => 5,
        // Konsole gives `ESC O` parameters, as `ESC [` has.
        [ESC, b'[' | b'O', rest @ ..] => 2 + length_of_parameters(rest)?,
        [ESC, opener, rest @ ..] if STRING_OPENERS.contains(opener) => {
            let end = rest.iter().position(u8::is_ascii_control)?;
            match rest[end..] {
                [BEL, ..] => 3 + end,
                [ESC] => return None,
                [ESC, b'\\', ..] => 4 + end,
                _ if is_alt_key(bytes) => 2,
                _ => 2 + end,
            }
        }
        // Any other ESC is Alt, with the key that follows it.
        [ESC, ESC, b'[' | b'O', ..] => 1 + length_of_first(&bytes[1..])?,
        [ESC, rest @ ..] => 1 + length_of_character(rest)?,
        _ => length_of_character(bytes)?,
    };
    (length <= bytes.len()).then_some(length)
}

/// Follows the standard's state machine to the end of a sequence. A control key cuts one short, so that
/// neither Ctrl-C nor the next sequence is lost in it.
fn length_of_parameters(bytes: &[u8]) -> Option<usize> {
    let mut state = State::CsiEntry;
    for (at, &byte) in bytes.iter().enumerate() {
        match state_change(state, byte).0 {
            State::Ground => return Some(at + 1),
            State::Escape => return Some(if *bytes.get(at + 1)? == b'\\' { at + 2 } else { at }),
            _ if byte.is_ascii_control() => return Some(at),
            State::Anywhere => {}
            next => state = next,
        }
    }
    None
}

/// A byte that starts no UTF-8 is a character of Latin-1.
fn length_of_character(bytes: &[u8]) -> Option<usize> {
    let start = &bytes[..bytes.len().min(4)];
    match start.utf8_chunks().next()?.valid().chars().next() {
        Some(letter) => Some(letter.len_utf8()),
        None => str::from_utf8(start).err()?.error_len().map(|_| 1),
    }
}
