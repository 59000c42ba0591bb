//! The authoring commands, for a world.

pub mod check;
pub mod generate;
mod hero;
pub mod map;
pub mod simulate;
pub mod solve;

use std::sync::Arc;

use anyhow::Result;

use crate::engine::Text;
use crate::games::adventure::{Motor, WorldArgs};
use crate::games::authoring::{Output, Request};

/// Gives the world's name, the world, and an output that holds its warnings.
fn load(world: &WorldArgs, request: Request) -> Result<(Text, Arc<Motor>, Output)> {
    let world = world.find_for_author(request.seed)?;
    let name = world.name.clone();
    let (loaded, warnings) = world.load()?;
    let mut output = Output::new(request.look, warnings);
    output.page.medium = request.medium;
    Ok((name, Arc::new(loaded.motor), output))
}
