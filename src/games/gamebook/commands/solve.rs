use anyhow::{Result, bail};

use crate::games::authoring::{Output, Request};
use crate::games::gamebook::BookSource;

#[derive(clap::Args)]
pub struct BookOptions {}

pub fn run(_: &BookSource, _: &BookOptions, _: Request) -> Result<Output> {
    bail!("`solve` takes a world: name the folder that holds salas.txt")
}
