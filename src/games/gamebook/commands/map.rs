use anyhow::{Result, bail};

use crate::games::authoring::{MapOptions, Output, Request};
use crate::games::gamebook::BookSource;

pub fn run(_: &BookSource, _: &MapOptions, _: Request) -> Result<Output> {
    bail!("`map` takes a world: name the folder that holds salas.txt")
}
