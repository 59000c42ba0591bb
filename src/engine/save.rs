//! The envelope of a save, the same for every game.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use super::{Date, Dice, Game, History, Language, Text};

/// The format that is written. Format 1 is the same without `past` and `helped`.
pub const FORMAT: u64 = 2;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save<State> {
    pub format: u64,
    pub game: Text,
    pub language: Language,
    pub scores: Option<Scoring>,
    pub dice: Dice,
    pub state: State,
    /// A game with nothing to undo has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub past: Option<Past<State>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
}

/// Where a game started, or the earliest point that undo can reach, and the answers given since.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Past<State> {
    pub dice: Dice,
    pub state: State,
    /// Each accepted answer that was not undone, as a line.
    pub answers: String,
}

impl<State> Save<State> {
    /// Turns both states into another shape.
    pub fn try_map<New, E>(self, convert: impl Fn(State) -> Result<New, E>) -> Result<Save<New>, E> {
        let Self { format, game, language, scores, dice, state, past, helped } = self;
        let state = convert(state)?;
        let past =
            past.map(|Past { dice, state, answers }| Ok(Past { dice, state: convert(state)?, answers }));
        Ok(Save { format, game, language, scores, dice, state, past: past.transpose()?, helped })
    }
}

impl<G: Game> Save<G> {
    pub fn of(history: &History<G>, language: Language, mut scores: Option<Scoring>) -> Self {
        if let Some(attempt) = scores.as_mut().and_then(|scores| scores.attempt.as_mut()) {
            attempt.undos = history.undos;
        }
        let (dice, state) = (history.dice().clone(), history.game().clone());
        let past = Some(history.past()).filter(|past| !past.answers.is_empty()).cloned();
        let helped = history.is_helped;
        Self { format: FORMAT, game: G::NAME.into(), language, scores, dice, state, past, helped }
    }

    /// Gives the bytes of its file.
    pub fn into_bytes(self) -> Vec<u8> {
        let Ok(stored) = self.try_map(|game| Ok::<_, Infallible>(game.save()));
        let mut json = serde_json::to_vec(&stored).expect("the laws check that every state can be saved");
        json.push(b'\n');
        json
    }

    /// Holds a finished game as it was before its last answer, which only its past has.
    pub fn of_finished(history: &History<G>, language: Language, scores: Option<Scoring>) -> Option<Self> {
        let mut before = History::replay(history.past().clone())?;
        before.undo().then_some(())?;
        let (dice, state) = (before.dice().clone(), before.game().clone());
        Some(Self { dice, state, ..Self::of(history, language, scores) })
    }

    /// As `into_history`, but with any answer that ended the game.
    pub fn into_whole_history(self) -> History<G> {
        let (past, history) = (self.past.clone(), self.into_history());
        past.filter(|_| !history.past().answers.is_empty()).and_then(History::replay).unwrap_or(history)
    }

    /// The state is what counts. A past that does not lead to it, as after an edit, is left out.
    pub fn into_history(self) -> History<G> {
        let stored = |game: &G, dice: &Dice| serde_json::to_vec(&(game.save(), dice)).ok();
        // A game that was left by an answer of its own goes on from before that answer.
        let reopen = |mut history: History<G>| {
            (history.game().outcome().is_none() || history.undo()).then_some(history)
        };
        let mut history = (self.past.and_then(History::replay).and_then(reopen))
            .filter(|history| stored(history.game(), history.dice()) == stored(&self.state, &self.dice))
            .unwrap_or_else(|| History::new(self.state, self.dice));
        history.is_helped = self.helped;
        history.undos = self.scores.and_then(|scores| scores.attempt).map_or(0, |attempt| attempt.undos);
        history
    }
}

/// Where the saved game was going to write its score.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scoring {
    /// What names the default score file.
    pub world: WorldLabel,
    /// The file that the player gave instead.
    pub file: Option<StoredPath>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attempt: Option<Attempt>,
}

/// What is kept of a person's game in a world that has a date.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    /// It was started or resumed on that date.
    pub on_time: bool,
    pub undos: u32,
}

impl Scoring {
    /// A game without scores has an empty label.
    pub fn world_of(scoring: Option<&Self>) -> WorldLabel {
        scoring.map(|scoring| scoring.world.clone()).unwrap_or_default()
    }
}

/// Tells one world's scores from another's. A built-in world's label is its name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WorldLabel(pub Text);

impl WorldLabel {
    /// Labels a world on disk, where two may share a name.
    pub fn of_place(name: &str, hash_of_path: u32) -> Self {
        Self(format!("{name:.40}-{hash_of_path:08x}").into())
    }

    /// Gives the date of a world that is made from one, such as a daily tower.
    pub fn date(&self) -> Option<Date> {
        self.0.split_once('-')?.1.parse().ok()
    }

    /// Gives the world's name, for a title.
    pub fn name(&self) -> &str {
        self.0.rsplit_once('-').map_or(&self.0, |(name, _)| name)
    }
}

impl std::ops::Deref for WorldLabel {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// A path is a string, unless it is not Unicode: then it is an object of the system's own code units.
pub type StoredPath = serde_json::Value;

/// A well-formed save that no game could have led to.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Inconsistent(pub String);

impl Inconsistent {
    pub fn unless(holds: bool, otherwise: &str) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self(otherwise.to_owned())) }
    }
}
