//! The authoring commands, for a world.

pub mod check;
pub mod generate;
mod hero;
mod least_life;
pub mod map;
pub mod simulate;
pub mod solve;

use anyhow::Result;

use crate::engine::Text;
use crate::games::adventure::load::Loaded;
use crate::games::adventure::solver::Hero;
use crate::games::adventure::{Motor, WorldArgs};
use crate::games::authoring::{Output, Request};

/// A world that has loaded, for a command.
struct Subject {
    name: Text,
    motor: Motor,
    /// The value of `--hero`.
    hero: Option<Hero>,
    /// It holds the world's warnings.
    output: Output,
}

fn load(world: &WorldArgs, hero: Option<&str>, request: Request) -> Result<Subject> {
    let world = world.find_for_author(request.seed)?;
    let name = world.name.clone();
    let (Loaded { mut motor, .. }, warnings) = world.load()?;
    let hero = hero.map(|word| hero::parse(&mut motor, word)).transpose()?;
    let mut output = Output::new(request.look, warnings);
    output.page.medium = request.medium;
    Ok(Subject { name, motor, hero, output })
}
