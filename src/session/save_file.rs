//! Reads a save from its bytes.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::engine::save::{FORMAT, Save, WorldLabel};
use crate::engine::view::View;
use crate::engine::{Game, Language, Text, Wording};
use crate::files::{Diagnostic, Report};

/// A save of some game, read but not yet restored.
#[derive(Clone)]
pub struct SaveFile {
    path: PathBuf,
    pub json: Vec<u8>,
    game: Text,
    pub world: WorldLabel,
}

/// The fields that are read first, to tell a newer save from a damaged one.
#[derive(Deserialize)]
struct Stamp {
    format: u64,
    game: Option<Text>,
    state: Option<IgnoredAny>,
    #[serde(default)]
    scores: serde_json::Value,
}

impl SaveFile {
    /// Gives the JSON in a file's bytes, or `None` unless they start as an object does.
    pub fn json_in(bytes: &[u8]) -> Option<&[u8]> {
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        json.trim_ascii_start().starts_with(b"{").then_some(json)
    }

    /// The path only names the save in errors.
    pub fn parse(path: &Path, mut bytes: Vec<u8>) -> Result<Self, Report> {
        let refuse = |code, message: &str| Err(Diagnostic::error(code, message).about(path));
        let Some(json) = Self::json_in(&bytes) else {
            return refuse("not_a_save", "this file is not a save");
        };
        bytes.drain(..bytes.len() - json.len());
        match serde_json::from_slice(&bytes).map_err(|error| damaged(path, &error))? {
            Stamp { format: 1..=FORMAT, game: Some(game), state: Some(_), scores } => {
                let world = WorldLabel(scores["world"].as_str().unwrap_or_default().into());
                Ok(Self { path: path.to_owned(), json: bytes, game, world })
            }
            Stamp { format, .. } if format > FORMAT => {
                refuse("newer", &format!("this save has format {format}, which needs a newer aventuras"))
            }
            _ => refuse("damaged", "this save is damaged: it lacks its format, its game or its state"),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn game(&self) -> &Text {
        &self.game
    }

    /// Gives the view that this save would open with on the full screen.
    pub fn preview<G: Wording>(&self, language: Language) -> Result<View, Report> {
        let Save { state, .. } = self.restore::<G>()?;
        Ok(state.presenter(&self.world).view(&state, language))
    }

    pub fn restore<G: Game>(&self) -> Result<Save<G>, Report> {
        let save: Save<G::Saved> =
            serde_json::from_slice(&self.json).map_err(|error| damaged(&self.path, &error))?;
        save.try_map(G::restore).map_err(|cause| {
            Diagnostic::error("inconsistent", format!("this save is inconsistent: {cause}")).about(&self.path)
        })
    }
}

fn damaged(path: &Path, error: &serde_json::Error) -> Report {
    Diagnostic::error("damaged", format!("this save is damaged: {error}")).about(path)
}
