//! From a terminal's bytes to keys or lines.

use std::collections::VecDeque;

use terminput::{KeyCode, KeyEvent, KeyModifiers};

use super::event::Event;
use crate::files::decode_line;

const ESC: u8 = 0x1b;

/// It holds what was typed ahead, which outlasts a change of mode.
#[derive(Default)]
pub struct Decoder {
    bytes: VecDeque<u8>,
    /// The last byte taken was a CR, so an LF that follows belongs to it.
    after_cr: bool,
}

impl Decoder {
    pub fn push(&mut self, bytes: &[u8]) {
        self.bytes.extend(bytes);
    }

    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    /// Takes the next line, if it has come whole.
    pub fn line(&mut self) -> Option<String> {
        self.skip_lf_after_cr();
        let length = self.bytes.iter().position(|byte| matches!(byte, b'\r' | b'\n'))?;
        Some(decode_line(&self.take(length + 1)[..length]).into_owned())
    }

    /// Takes the next event, if it has come whole.
    pub fn event(&mut self) -> Option<Event> {
        loop {
            self.skip_lf_after_cr();
            let length = length_of_first(self.bytes.make_contiguous())?;
            if let Some(event) = parse(&self.take(length)) {
                return Some(event);
            }
        }
    }

    /// Takes the first byte as a key of its own, for when the rest of a sequence never came.
    pub fn lone_byte(&mut self) -> Option<Event> {
        parse(&self.take(1))
    }

    fn take(&mut self, count: usize) -> Vec<u8> {
        let taken: Vec<u8> = self.bytes.drain(..count).collect();
        self.after_cr = taken.ends_with(b"\r");
        taken
    }

    fn skip_lf_after_cr(&mut self) {
        if self.after_cr && self.bytes.front() == Some(&b'\n') {
            self.take(1);
        }
    }
}

/// Counts the bytes of the first key or report. The result is `None` if more must come to tell.
///
/// Esc before a letter stays a key of its own, so that the letter is not taken for an Alt shortcut.
fn length_of_first(bytes: &[u8]) -> Option<usize> {
    let length = match bytes {
        [] | [ESC] | [ESC, b'O'] => return None,
        // Old terminals report the mouse in three more bytes, and Linux's console a function key in one.
        [ESC, b'[', b'M', ..] => 6,
        [ESC, b'[', b'[', ..] => 4,
        [ESC, b'[', rest @ ..] => {
            let parameters = rest.iter().position(|byte| !(b' '..=b'?').contains(byte))?;
            if rest[parameters].is_ascii_graphic() { parameters + 3 } else { 1 }
        }
        [ESC, b'O', b'A'..=b'D' | b'F' | b'H' | b'P'..=b'S', ..] => 3,
        // Alt-Backspace deletes a word.
        [ESC, 0x7f, ..] => 2,
        _ => {
            let start = &bytes[..bytes.len().min(4)];
            match start.utf8_chunks().next()?.valid().chars().next() {
                Some(letter) => letter.len_utf8(),
                None if str::from_utf8(start).is_err_and(|error| error.error_len().is_none()) => return None,
                None => 1,
            }
        }
    };
    (length <= bytes.len()).then_some(length)
}

fn parse(bytes: &[u8]) -> Option<Event> {
    let input = match bytes {
        b"\n" => return Some(Event::Key(KeyCode::Enter.into())),
        b"\x08" => return Some(Event::Key(KeyCode::Backspace.into())),
        [ESC, ..] => terminput::Event::parse_from(bytes),
        _ => terminput::Event::parse_from(decode_line(bytes).as_bytes()),
    };
    match (Event::from_input(&input.ok()??)?, latin_key(bytes)) {
        (Event::Key(key @ KeyEvent { code: KeyCode::Char(own), .. }), Some(latin))
            if key.modifiers.contains(KeyModifiers::CTRL) && !own.is_ascii() =>
        {
            Some(Event::Key(KeyEvent { code: KeyCode::Char(latin), ..key }))
        }
        (event, _) => Some(event),
    }
}

/// Kitty's protocol also names a key as a US keyboard has it: `CSI own:shifted:latin ; modifiers u`.
fn latin_key(bytes: &[u8]) -> Option<char> {
    let (codes, _) = str::from_utf8(bytes).ok()?.strip_suffix('u')?.split_once(';')?;
    char::from_u32(codes.split(':').nth(2)?.parse().ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys<'a>(chunks: impl IntoIterator<Item = &'a [u8]>) -> Vec<KeyCode> {
        let (mut decoder, mut events) = (Decoder::default(), Vec::new());
        for chunk in chunks {
            decoder.push(chunk);
            events.extend(std::iter::from_fn(|| decoder.event()));
        }
        while !decoder.is_empty() {
            events.extend(decoder.lone_byte());
            events.extend(std::iter::from_fn(|| decoder.event()));
        }
        events
            .into_iter()
            .filter_map(|event| if let Event::Key(key) = event { Some(key.code) } else { None })
            .collect()
    }

    #[test]
    fn the_same_keys_come_however_the_bytes_arrive() {
        use KeyCode::{Char, Delete, Enter, Esc, Up};
        for (bytes, expected) in [
            (&b"a\r\n\n\r\r"[..], &[Char('a'), Enter, Enter, Enter, Enter][..]),
            ("ñ勇".as_bytes(), &[Char('ñ'), Char('勇')]),
            (b"\xfal\xf1a\xf1", &[Char('ú'), Char('l'), Char('ñ'), Char('a'), Char('ñ')]),
            (b"\x1bR\x1bOs\x1b", &[Esc, Char('R'), Esc, Char('O'), Char('s'), Esc]),
            (b"\x1b\x1b[A\x1bOA\x1b[3~", &[Esc, Up, Up, Delete]),
            (b"\x1b[200~a\x1b[201~\x1b[?1;2c\x1b[<0;5;5M\x1b[M !!b", &[Char('a'), Char('b')]),
            (b"\x1b[1103::122;5u\x1b[106::99;5u", &[Char('z'), Char('j')]),
        ] {
            assert_eq!(keys([bytes]), expected);
            assert_eq!(keys(bytes.chunks(1)), expected);
        }
    }
}
