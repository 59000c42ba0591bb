use serde::Serialize;

use crate::engine::{Direction, Language, names};

/// A way out of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Way {
    Up,
    Down,
    /// Along a passage.
    Through,
    #[serde(untagged)]
    Side(Direction),
}

impl From<Direction> for Way {
    fn from(side: Direction) -> Self {
        Self::Side(side)
    }
}

impl Way {
    /// Finds the stairs or the passage that an answer names, in either language.
    pub fn stairs_named(answer: &str) -> Option<Self> {
        [Self::Up, Self::Down, Self::Through]
            .into_iter()
            .find(|way| names::is_any(answer, &[way.answer(Language::Es), way.answer(Language::En)]))
    }

    pub fn side(self) -> Option<Direction> {
        if let Self::Side(side) = self { Some(side) } else { None }
    }

    pub fn answer(self, language: Language) -> &'static str {
        self.side().map_or(self.word(language), |side| side.letter(language))
    }

    pub fn word(self, language: Language) -> &'static str {
        match self {
            Self::Up => language.pick("subir", "up"),
            Self::Down => language.pick("bajar", "down"),
            Self::Through => language.pick("pasar", "through"),
            Self::Side(side) => side.word(language),
        }
    }

    /// Gives the key that goes this way on the full screen. That of a stair also marks it on a map.
    pub fn key(self) -> &'static str {
        match self {
            Self::Up => ">",
            Self::Down => "<",
            Self::Through => "p",
            Self::Side(side) => side.arrow(),
        }
    }
}
