use anyhow::Result;
use serde_json::Map;

use crate::games::authoring::{Findings, Request};
use crate::games::gamebook::BookSource;
use crate::games::gamebook::faults::{self, Purpose};

pub fn run(source: &BookSource, _: Request) -> Result<Findings> {
    let (book, report) = source.read(Purpose::Check)?;
    Ok(Findings { text: faults::summary(&book) + "\n", winnable: None, fields: Map::new(), report })
}
