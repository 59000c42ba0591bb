//! A world as its author wrote it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Kind;
use crate::files::TextFile;

pub type Files<T> = BTreeMap<Kind, T>;

/// All that it takes to load a world again.
#[derive(Clone, Debug)]
pub struct SourceFiles {
    pub files: Files<TextFile>,
    pub item_columns: Option<ItemColumns>,
}

/// The order of the two numbers of an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ItemColumns {
    WeightFirst,
    ValueFirst,
}

impl ItemColumns {
    /// Gives it as `--item-columns` takes it.
    pub fn word(self) -> &'static str {
        match self {
            Self::WeightFirst => "weight,value",
            Self::ValueFirst => "value,weight",
        }
    }
}
