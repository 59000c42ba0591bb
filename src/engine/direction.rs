use serde::{Deserialize, Serialize};

use super::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn letter(self, language: Language) -> &'static str {
        match self {
            Self::North => "N",
            Self::East => "E",
            Self::South => "S",
            Self::West => language.pick("O", "W"),
        }
    }

    pub fn word(self, language: Language) -> &'static str {
        match self {
            Self::North => language.pick("norte", "north"),
            Self::East => language.pick("este", "east"),
            Self::South => language.pick("sur", "south"),
            Self::West => language.pick("oeste", "west"),
        }
    }

    /// Gives the rows and the columns that a step this way adds.
    pub fn step(self) -> (i32, i32) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub fn arrow(self) -> &'static str {
        ["↑", "→", "↓", "←"][self as usize]
    }

    /// Gives its letter and its word, in both languages.
    pub fn spellings(self) -> [&'static str; 4] {
        [
            self.letter(Language::Es),
            self.letter(Language::En),
            self.word(Language::Es),
            self.word(Language::En),
        ]
    }

    /// Finds the direction with this spelling, in capitals or not.
    pub fn named(answer: &str) -> Option<Self> {
        // The letters are among the spellings too, but matching them first makes piped moves quicker.
        match answer.as_bytes() {
            [b'N' | b'n'] => Some(Self::North),
            [b'E' | b'e'] => Some(Self::East),
            [b'S' | b's'] => Some(Self::South),
            [b'O' | b'o' | b'W' | b'w'] => Some(Self::West),
            _ => Self::ALL
                .into_iter()
                .find(|side| side.spellings().iter().any(|word| word.eq_ignore_ascii_case(answer))),
        }
    }
}
