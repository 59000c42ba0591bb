use super::Span;

/// A string, which knows where in the file each of its characters was written.
#[derive(Clone, Copy)]
pub struct Quoted<'a> {
    /// Its lines end in LF.
    pub text: &'a str,
    /// The string as the file has it, with its quotes and escapes.
    written: &'a str,
    start: usize,
}

impl<'a> Quoted<'a> {
    pub(super) fn new(text: &'a str, written: &'a str, start: usize) -> Self {
        Self { text, written, start }
    }

    /// Gives what turns bytes of the text into their place in the file.
    pub fn locator(self) -> impl Fn(Span) -> Span {
        let mut end = self.start + 1;
        let mut offsets = Vec::new();
        for (c, span) in self.chars() {
            offsets.extend(std::iter::repeat_n(span.start, c.len_utf8()));
            end = span.end;
        }
        let offset = move |byte: usize| offsets.get(byte).copied().unwrap_or(end);
        move |bytes| offset(bytes.start)..offset(bytes.end)
    }

    /// Lists the characters of the text, each with its place in the file.
    pub fn chars(self) -> impl Iterator<Item = (char, Span)> + 'a {
        let has_escapes = self.written.starts_with('"');
        let mut rest = match self.written.strip_prefix("\"\"\"").or(self.written.strip_prefix("'''")) {
            Some(lines) => lines.strip_prefix('\n').unwrap_or(lines),
            None => &self.written[1..],
        };
        let offset = move |rest: &str| self.start + self.written.len() - rest.len();
        self.text.chars().map(move |c| {
            let escape = |rest: &'a str| rest.strip_prefix('\\').filter(|_| has_escapes);
            // A backslash at the end of a line stands for nothing, and nor do the blanks after it.
            while let Some(blanks) = escape(rest).filter(|after| after.starts_with([' ', '\t', '\n'])) {
                rest = blanks.trim_start_matches([' ', '\t', '\n']);
            }
            let length = match escape(rest).map(|after| after.as_bytes()[0]) {
                None => c.len_utf8(),
                Some(b'x') => 4,
                Some(b'u') => 6,
                Some(b'U') => 10,
                Some(_) => 2,
            };
            let start = offset(rest);
            rest = &rest[length..];
            (c, start..start + length)
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::files::TextFile;
    use crate::files::toml::{Kind, read, with_line_feeds};

    /// Gives each character of the string `title`, with what stands at its place in the file.
    fn written(string: &str) -> Option<Vec<(char, String)>> {
        let file = TextFile::new("", format!("# ñ\r\ntitle = {string}\r\n"));
        let text = with_line_feeds(&file).text().to_owned();
        let (chars, _) = read(&file, Kind::Tower, |top| {
            Some(top.get("title")?.quoted()?.chars().map(|(c, span)| (c, text[span].to_owned())).collect())
        });
        chars.flatten()
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn each_character_is_found_where_it_was_written(pieces in prop::collection::vec(0..10_usize, 0..12)) {
            let forms = [
                ("a", Some('a')), ("ñ", Some('ñ')), ("\r\n", Some('\n')), ("\\n", Some('\n')), ("\\\"", Some('"')),
                ("\\\\", Some('\\')), ("\\u00e9", Some('é')), ("\\U0001F600", Some('😀')), ("\\x41", Some('A')),
                ("\\ \r\n\t\\\n  \\t", None),
            ];
            let body: String = pieces.iter().map(|&piece| forms[piece].0).collect();
            let expected = pieces.iter().map(|&piece| match forms[piece] {
                (form, Some(c)) => (c, form.replace('\r', "")),
                (_, None) => ('\t', "\\t".to_owned()),
            });
            prop_assert_eq!(written(&format!("\"\"\"\r\n{body}\"\"\"")), Some(expected.collect()));
            let literal = body.replace('\r', "").chars().map(|c| (c, c.to_string())).collect();
            prop_assert_eq!(written(&format!("'''\n{body}'''")), Some(literal));
        }
    }
}
