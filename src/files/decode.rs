//! From bytes to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

/// What a file is, if its first bytes show that it is not text that we can read.
pub fn foreign_format(start: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(&[u8], &str); 9] = [
        (b"PK\x03\x04", "a spreadsheet or a zip archive"),
        (b"\xd0\xcf\x11\xe0", "a spreadsheet or another Office document"),
        (b"%PDF-", "a PDF document"),
        (b"{\\rtf", "a rich text document"),
        (b"\x89PNG", "a binary image"),
        (b"\x7fELF", "a binary program"),
        (b"\x1f\x8b", "a binary gzip archive"),
        (b"\xff\xfe\0\0", "encoded in UTF-32"),
        (b"\0\0\xfe\xff", "encoded in UTF-32"),
    ];
    if let Some((_, format)) = SIGNATURES.iter().find(|(signature, _)| start.starts_with(signature)) {
        return Some(format);
    }
    if utf_16(start).is_some() {
        return None;
    }
    // One byte in ten of random data is a control. A few in a text are only cleaned away.
    let controls = start.iter().filter(|&&byte| byte < b' ' && !b"\t\n\r\x0c\x1b".contains(&byte)).count();
    let half_empty =
        start.chunks_exact(2).filter(|pair| (pair[0] == 0) != (pair[1] == 0)).count() * 5 > start.len() * 2;
    (controls >= 8 && controls * 20 > start.len()).then_some(if half_empty {
        "binary data, or UTF-16 without a byte order mark"
    } else {
        "binary data"
    })
}

/// The flavour of UTF-16 that a byte order mark announces.
pub fn utf_16(start: &[u8]) -> Option<&'static Encoding> {
    Encoding::for_bom(start).map(|(encoding, _)| encoding).filter(|&encoding| encoding != UTF_8)
}

pub const UTF_8_BOM: &[u8] = b"\xef\xbb\xbf";

pub enum Decoded {
    Unicode(String),
    /// Some of it was taken for Windows-1252, which is a guess.
    Legacy(String),
    DamagedUtf16,
}

pub fn file(mut bytes: Vec<u8>) -> Decoded {
    if let Some(encoding) = utf_16(&bytes) {
        let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[2..]);
        return text.map_or(Decoded::DamagedUtf16, |text| Decoded::Unicode(text.into_owned()));
    }
    if bytes.starts_with(UTF_8_BOM) {
        bytes.drain(..UTF_8_BOM.len());
    }
    match String::from_utf8(bytes) {
        Ok(text) => Decoded::Unicode(text),
        // Line by line, since an old Windows-1252 file may have gained UTF-8 lines.
        Err(mixed) => Decoded::Legacy(
            mixed.as_bytes().split_inclusive(|byte| matches!(byte, b'\n' | b'\r')).map(line).collect(),
        ),
    }
}

/// Where a sign stands inside a word: the accents of Excel's Macintosh and MS-DOS encodings, if they
/// are read as Windows-1252.
pub fn garbled_letter(text: &str) -> Option<usize> {
    let is_letter = |at: Option<&u8>| at.is_some_and(u8::is_ascii_alphabetic);
    let mut signs = text.match_indices(['‡', 'Ž', '—', '–', '‚', '¡', '¢', '£', '¤']);
    let bytes = text.as_bytes();
    signs
        .find(|&(at, sign)| is_letter(bytes[..at].last()) && is_letter(bytes.get(at + sign.len())))
        .map(|(at, _)| at)
}

pub fn line(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::Borrowed)
}
