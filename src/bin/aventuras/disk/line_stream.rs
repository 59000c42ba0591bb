use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_8};

use crate::files::{LINE_LIMIT, decode};

const CHUNK: usize = 8 * 1024;

/// Reads lines from a pipe, in every encoding and line ending that a file may have.
///
/// Taking a line and waiting for more bytes are separate steps, so that the caller can flush its
/// output only when it is about to wait.
pub struct LineStream<R> {
    source: R,
    encoding: Encoding,
    buffer: Vec<u8>,
    /// How many bytes of the buffer were already given out.
    used: usize,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_cr: bool,
    has_ended: bool,
    line_number: u32,
}

enum Encoding {
    /// Too few bytes have come to rule out a byte order mark.
    Unknown,
    Bytes,
    Utf16(Decoder),
}

#[derive(Debug, thiserror::Error)]
#[error("line {0} of the input is too long: the limit is 64 KiB")]
pub struct LineTooLong(u32);

impl<R: Read> LineStream<R> {
    pub fn new(source: R) -> Self {
        let (encoding, buffer) = (Encoding::Unknown, Vec::new());
        Self { source, encoding, buffer, used: 0, after_cr: false, has_ended: false, line_number: 0 }
    }

    /// Gives the number of the last line given out.
    pub fn line_number(&self) -> u32 {
        self.line_number
    }

    /// Gives the next line, if it has already come whole.
    pub fn ready_line(&mut self) -> Result<Option<Cow<'_, str>>, LineTooLong> {
        if self.after_cr && self.used < self.buffer.len() {
            self.used += usize::from(self.buffer[self.used] == b'\n');
            self.after_cr = false;
        }
        let pending = &self.buffer[self.used..];
        let end = pending.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        let length = end.unwrap_or(pending.len());
        if length > LINE_LIMIT {
            return Err(LineTooLong(self.line_number.saturating_add(1)));
        }
        if end.is_none() && (pending.is_empty() || !self.has_ended) {
            return Ok(None);
        }
        self.after_cr = pending.get(length) == Some(&b'\r');
        self.used += length + usize::from(end.is_some());
        self.line_number = self.line_number.saturating_add(1);
        Ok(Some(decode::line(&pending[..length])))
    }

    /// Waits for more bytes, and gives false if nothing can come any more.
    pub fn wait(&mut self) -> io::Result<bool> {
        if self.has_ended {
            return Ok(false);
        }
        self.buffer.drain(..std::mem::take(&mut self.used));
        let mut fresh = self.buffer.len();
        self.buffer.resize(fresh + CHUNK, 0);
        let count = loop {
            match self.source.read(&mut self.buffer[fresh..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.buffer.truncate(fresh + count);
        self.has_ended = count == 0;
        if matches!(self.encoding, Encoding::Unknown) {
            self.detect_encoding();
            fresh = 0;
        }
        if let Encoding::Utf16(decoder) = &mut self.encoding {
            let wide = self.buffer.split_off(fresh);
            let mut text = String::with_capacity(wide.len() * 2 + 8);
            let _ = decoder.decode_to_string(&wide, &mut text, self.has_ended);
            self.buffer.extend(text.bytes());
        }
        Ok(true)
    }

    fn detect_encoding(&mut self) {
        match encoding_rs::Encoding::for_bom(&self.buffer) {
            Some((encoding, mark)) if encoding == UTF_8 => {
                (self.encoding, self.used) = (Encoding::Bytes, mark)
            }
            Some((utf_16, _)) => self.encoding = Encoding::Utf16(utf_16.new_decoder_with_bom_removal()),
            None if matches!(self.buffer[..], [] | [0xef | 0xfe | 0xff] | [0xef, 0xbb]) => {}
            None => self.encoding = Encoding::Bytes,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn lines(source: impl Read) -> Vec<String> {
        let (mut stream, mut lines) = (LineStream::new(source), Vec::new());
        while stream.wait().unwrap() {
            while let Some(line) = stream.ready_line().unwrap() {
                lines.push(line.into_owned());
            }
        }
        lines
    }

    #[test]
    fn every_encoding_gives_the_same_lines_however_the_bytes_arrive() {
        let text = "\u{feff}Añil\r\n\nb\rc";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &little, &big, b"A\xf1il\n\r\nb\nc\r\n"] {
            assert_eq!(lines(bytes), ["Añil", "", "b", "c"]);
            assert_eq!(lines(Trickle(bytes)), ["Añil", "", "b", "c"]);
        }
    }
}
