//! Turns bytes into text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

/// Decodes a file as its byte order mark says, or else a line at a time, since a Windows-1252 file may
/// have gained UTF-8 lines. It gives `None` for UTF-16 that is damaged.
pub fn file(mut bytes: Vec<u8>) -> Option<(String, &'static Encoding)> {
    let (encoding, mark) = Encoding::for_bom(&bytes).unwrap_or((UTF_8, 0));
    bytes.drain(..mark);
    if encoding != UTF_8 {
        return Some((
            encoding.decode_without_bom_handling_and_without_replacement(&bytes)?.into(),
            encoding,
        ));
    }
    Some(match String::from_utf8(bytes) {
        Ok(text) => (text, UTF_8),
        Err(mixed) => {
            let lines = mixed.as_bytes().split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
            (lines.map(line).collect(), WINDOWS_1252)
        }
    })
}

/// Decodes a line as UTF-8 if it is valid, and otherwise as Windows-1252.
pub fn line(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::Borrowed)
}

/// Says what a file is, if its first bytes are not text. Decoding can't tell, since any bytes are valid
/// Windows-1252.
pub fn other_format(start: &[u8]) -> Option<&'static str> {
    // Text may hold a few stray control characters, but random data has one in every ten bytes.
    let is_control = |byte: &u8| *byte < b' ' && !b"\t\n\r\x0c\x1b".contains(byte);
    let controls = WINDOWS_1252.decode(start).0.bytes().filter(is_control).count();
    // Only a whole signature at the very start counts, so that no name in a text can pass for one.
    match start {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            Some("a spreadsheet, a document or an archive")
        }
        [b'%', b'P', b'D', b'F', b'-', _, b'.', _, b'\r' | b'\n', ..] => Some("a PDF document"),
        _ if start.starts_with(br"{\rtf1") => Some("a rich text document"),
        _ if controls >= 8 && controls * 20 > start.len() => {
            Some("binary data, UTF-32, or UTF-16 without a byte order mark")
        }
        _ => None,
    }
}
