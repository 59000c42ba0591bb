//! A recording is `# ` header lines, then one answer a line: so it is also valid piped input.

use std::fmt;
use std::path::PathBuf;

use super::{Language, Seed};
use crate::files::Diagnostic;

const FORMAT: u64 = 1;

/// A line that starts with this is a comment, not an answer.
pub const COMMENT: &str = "# ";

/// As the last line of piped input, it stands for `/quit`: it tells a recording of a game that was quit
/// from one that was cut short.
pub const QUIT_MARK: &str = "# quit";

#[derive(Debug, PartialEq, Eq)]
pub struct Header {
    pub game: String,
    pub arguments: Vec<String>,
    pub language: Language,
    /// A resumed game has none: its dice are in the save.
    pub seed: Option<Seed>,
}

/// A word of the command line that starts a game again.
#[derive(Clone, Debug)]
pub enum Argument {
    Word(String),
    /// A path, which is recorded relative to the recording.
    Path(PathBuf),
}

impl From<&str> for Argument {
    fn from(word: &str) -> Self {
        Self::Word(word.to_owned())
    }
}

impl Header {
    /// Reads the comments that open a recording. Those that are no known `key: value` are notes.
    pub fn parse<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Self, Diagnostic> {
        let fields: Vec<(u32, &str, &str)> = (1..)
            .zip(lines)
            .filter(|(_, line)| !line.trim().is_empty())
            .map_while(|(number, line)| Some((number, line.strip_prefix(COMMENT)?)))
            .filter_map(|(number, line)| {
                line.split_once(':').map(|(key, value)| (number, key.trim(), value.trim()))
            })
            .collect();
        let field =
            |name: &str| fields.iter().find(|field| field.1 == name).map(|&(line, _, value)| (line, value));
        let bad = |line, problem: &str| Diagnostic::error("bad_recording", problem).on_line(line);
        let required = |name: &str| {
            field(name).ok_or_else(|| {
                bad(1, &format!("this is not a recording: it has no `# {name}:` line at its top"))
            })
        };

        let (line, format) = required("format")?;
        match format.parse::<u64>() {
            Ok(FORMAT) => {}
            Ok(newer) if newer > FORMAT => {
                let problem = format!("this recording has format {newer}, which needs a newer aventuras");
                return Err(bad(line, &problem));
            }
            _ => return Err(bad(line, &format!("the format must be {FORMAT}"))),
        }
        let arguments = field("arguments").map(|(line, words)| {
            shlex::split(words).ok_or_else(|| bad(line, "the arguments have an unclosed quote"))
        });
        let language =
            field("language").map(|(line, code)| code.parse::<Language>().map_err(|error| bad(line, error)));
        let seed = field("seed")
            .map(|(line, digits)| digits.parse().map_err(|_| bad(line, "the seed must be a whole number")));
        Ok(Self {
            game: required("game")?.1.to_owned(),
            arguments: arguments.transpose()?.unwrap_or_default(),
            language: language.transpose()?.unwrap_or_default(),
            seed: seed.transpose()?,
        })
    }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arguments = shlex::try_join(self.arguments.iter().map(String::as_str)).unwrap_or_default();
        writeln!(f, "# format: {FORMAT}")?;
        writeln!(f, "# game: {}", self.game)?;
        writeln!(f, "{}", format!("# arguments: {}", arguments.replace(['\n', '\r'], " ")).trim_end())?;
        writeln!(f, "# language: {}", self.language)?;
        self.seed.map_or(Ok(()), |seed| writeln!(f, "# seed: {seed}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_header_reads_back_as_written() {
        let header = Header {
            game: "adventure".into(),
            arguments: vec!["mi mundo's".into(), "--plain".into()],
            language: Language::En,
            seed: Some(Seed(u64::MAX)),
        };
        assert_eq!(Header::parse(header.to_string().lines()).unwrap(), header);
    }
}
