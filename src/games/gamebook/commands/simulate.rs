use anyhow::{Result, bail};

use crate::games::authoring::{Output, Request, SimulateOptions};
use crate::games::gamebook::BookSource;

pub fn run(_: &BookSource, _: &SimulateOptions, _: Request) -> Result<Output> {
    bail!("`simulate` takes a world: name the folder that holds salas.txt")
}
