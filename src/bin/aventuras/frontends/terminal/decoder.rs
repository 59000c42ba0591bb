//! From a terminal's bytes to keys or lines.
//!
//! `terminput` says what a key or a report means, but only if it is given exactly one. `sequence` finds where
//! each ends, so that one which means nothing here is dropped whole.

use std::collections::VecDeque;
use std::time::Duration;

use terminput::{KeyCode, KeyEvent, KeyModifiers};

use super::event::Event;
use super::sequence::{self, ESC};
use crate::files::decode;

/// The first two bytes of a key come within this time. After it, a lone ESC is the Esc key.
const KEY_WAIT: Duration = Duration::from_millis(50);

/// A slow link can tear a sequence that has begun, and its end must not be taken for keys.
const SEQUENCE_WAIT: Duration = Duration::from_secs(1);

const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// As a plain terminal sends it, and as kitty's protocol starts it.
const CTRL_C: [&[u8]; 2] = [b"\x03", b"\x1b[99;5"];

/// It holds what was typed ahead, which outlasts a change of mode.
#[derive(Default)]
pub struct Decoder {
    bytes: VecDeque<u8>,
    /// The last byte taken was a CR, so an LF that follows belongs to it.
    after_cr: bool,
    /// A paste has begun, and nothing has come for a while.
    is_stalled: bool,
}

impl Decoder {
    pub fn push(&mut self, bytes: &[u8]) {
        // The rest of a paste must never run as keys, so only Ctrl-C gives up on it.
        if std::mem::take(&mut self.is_stalled) && CTRL_C.iter().any(|key| bytes.starts_with(key)) {
            self.bytes.clear();
        }
        self.bytes.extend(bytes);
    }

    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    /// Takes the next line, if it has come whole.
    pub fn line(&mut self) -> Option<String> {
        self.skip_lf_after_cr();
        let length = self.bytes.iter().position(|byte| matches!(byte, b'\r' | b'\n'))?;
        Some(decode::line(&self.take(length + 1)[..length]).into_owned())
    }

    /// Takes the next event, if it has come whole.
    pub fn event(&mut self) -> Option<Event> {
        loop {
            self.skip_lf_after_cr();
            let bytes = self.bytes.make_contiguous();
            let length = if bytes.starts_with(PASTE_START) {
                memchr::memmem::find(bytes, PASTE_END)? + PASTE_END.len()
            } else {
                sequence::length_of_first(bytes)?
            };
            if let Some(event) = parse(&self.take(length)) {
                return Some(event);
            }
        }
    }

    /// Tells how long to wait for the rest of what has begun, if anything has.
    pub fn time_to_wait(&mut self) -> Option<Duration> {
        match &*self.bytes.make_contiguous() {
            [] => None,
            _ if self.is_stalled => None,
            bytes @ [ESC, _, ..] if !sequence::is_alt_key(bytes) => Some(SEQUENCE_WAIT),
            _ => Some(KEY_WAIT),
        }
    }

    /// Ends the wait. A sequence is dropped, and any other byte is a key of its own.
    pub fn time_out(&mut self) -> Option<Event> {
        match &*self.bytes.make_contiguous() {
            [] => {}
            bytes if bytes.starts_with(PASTE_START) => self.is_stalled = true,
            bytes if sequence::is_alt_key(bytes) => drop(self.take(2)),
            [ESC, _, ..] => self.bytes.clear(),
            _ => return parse(&self.take(1)),
        }
        None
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

fn parse(bytes: &[u8]) -> Option<Event> {
    if let Some(pasted) = bytes.strip_prefix(PASTE_START) {
        return Some(Event::Paste(decode::line(pasted.strip_suffix(PASTE_END)?).into_owned()));
    }
    let input = match bytes {
        b"\n" => return Some(Event::Key(KeyCode::Enter.into())),
        b"\x08" => return Some(Event::Key(KeyCode::Backspace.into())),
        [ESC, ..] => terminput::Event::parse_from(bytes),
        _ => terminput::Event::parse_from(decode::line(bytes).as_bytes()),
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
    use KeyCode::{Backspace, Char, Delete, Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Up};
    use proptest::prelude::*;

    use super::*;

    fn events<'a>(chunks: impl IntoIterator<Item = &'a [u8]>) -> Vec<Event> {
        let (mut decoder, mut events) = (Decoder::default(), Vec::new());
        for chunk in chunks {
            decoder.push(chunk);
            events.extend(std::iter::from_fn(|| decoder.event()));
        }
        while decoder.time_to_wait().is_some() {
            events.extend(decoder.time_out());
            events.extend(std::iter::from_fn(|| decoder.event()));
        }
        events
    }

    fn keys(bytes: &[u8]) -> Vec<KeyCode> {
        assert_eq!(events([bytes]), events(bytes.chunks(1)));
        let code = |event| if let Event::Key(key) = event { Some(key.code) } else { None };
        events([bytes]).into_iter().filter_map(code).collect()
    }

    #[test]
    fn the_same_keys_come_however_the_bytes_arrive() {
        for (bytes, expected) in [
            (&b"a\r\n\n\r\r"[..], &[Char('a'), Enter, Enter, Enter, Enter][..]),
            ("ñ勇".as_bytes(), &[Char('ñ'), Char('勇')]),
            (b"\xfal\xf1a\xf1", &[Char('ú'), Char('l'), Char('ñ'), Char('a'), Char('ñ')]),
            (b"\x1b[A\x1bOA\x1b[3~\x1b\x7f\x1b", &[Up, Up, Delete, Backspace, Esc]),
            (b"\x1b[1103::122;5u\x1b[106::99;5u", &[Char('z'), Char('j')]),
            (b"\x1b[1;\x1b[B\x1b]11;rgb\x03", &[Down, Char('c')]),
        ] {
            assert_eq!(keys(bytes), expected);
        }
    }

    #[test]
    fn what_is_no_key_is_dropped_whole() {
        for unknown in [
            "\x1bb",
            "\x1bq",
            "\x1bñ",
            "\x1b ",
            "\x1b\x11",
            "\x1b\r",
            "\x1b\x1b",
            "\x1b\x1b[a",
            "\x1b[113;9u",
            "\x1b[27;3u",
            "\x1b]11;rgb:0000/0000/0000\x07",
            "\x1b]l título\x1b\\",
            "\x1bP>|XTerm(379)\x1b\\",
            "\x1b_Gi=1;OK\x1b\\",
            "\x1b[?1;2c",
            "\x1b[?2026;2$y",
            "\x1b[<0;5;5M",
            "\x1b[<0;0;0M",
            "\x1b[M !!",
            "\x1b[200~q\x1b\x03\x1b[201~",
        ] {
            assert_eq!(keys(format!("a{unknown}z").as_bytes()), [Char('a'), Char('z')], "{unknown:?}");
        }
        assert_eq!([keys(b"\x1b["), keys(b"\x1bO"), keys(b"\x1b[<0;5"), keys(b"\x1b[200~q")], [[]; 4]);
    }

    #[test]
    fn alt_with_a_key_that_also_opens_a_report_swallows_nothing() {
        for opener in ["]", "P", "X", "^", "_"] {
            assert_eq!(keys(format!("\x1b{opener}8a\r").as_bytes()), [Char('8'), Char('a'), Enter]);
            assert_eq!(keys(format!("\x1b{opener}a").as_bytes()), [Char('a')]);
        }
    }

    #[test]
    fn a_stalled_paste_waits_for_its_end_or_for_ctrl_c() {
        let after_a_stall = |rest: &[u8]| {
            let mut decoder = Decoder::default();
            decoder.push(b"\x1b[200~E");
            assert_eq!((decoder.event(), decoder.time_out(), decoder.time_to_wait()), (None, None, None));
            decoder.push(rest);
            decoder.event()
        };
        assert_eq!(after_a_stall(b"va\x1b[201~"), Some(Event::Paste("Eva".into())));
        assert_eq!(
            after_a_stall(b"\x03"),
            Some(Event::Key(KeyEvent::new(Char('c')).modifiers(KeyModifiers::CTRL)))
        );
    }

    #[test]
    fn the_keys_in_use_are_understood_on_every_terminal() {
        let used = [
            ("kcuu1", Up),
            ("kcud1", Down),
            ("kcub1", Left),
            ("kcuf1", Right),
            ("khome", Home),
            ("kend", End),
            ("kpp", PageUp),
            ("knp", PageDown),
            ("kdch1", Delete),
            ("kbs", Backspace),
        ];
        let table: serde_json::Map<_, _> =
            serde_json::from_str(include_str!("../../../../../tests/fixtures/terminfo-keys.json")).unwrap();
        assert_eq!(table.len(), 6);
        for (terminal, listed) in table {
            for key in listed.as_object().unwrap().values().map(|key| key.as_str().unwrap().as_bytes()) {
                for tear in 2..key.len() {
                    let mut decoder = Decoder::default();
                    decoder.push(&key[..tear]);
                    assert!(
                        decoder.event().is_none() && decoder.time_to_wait() == Some(SEQUENCE_WAIT),
                        "{key:?}"
                    );
                    assert_eq!(events([&key[..tear], &key[tear..]]), events([key]));
                }
            }
            for (name, code) in used {
                assert_eq!(keys(listed[name].as_str().unwrap().as_bytes()), [code], "{terminal} {name}");
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn esc_is_only_ever_a_last_lone_byte(text in "(\x1b|\x1b\\[|[\\[\\]OPM<0-9;:$~Auñ\\\\\x07]){0,12}") {
            let bytes = format!("{text}z");
            prop_assume!(!bytes.contains("27"));
            prop_assert!(!keys(bytes.as_bytes()).contains(&Esc));
        }
    }
}
