//! The authoring commands, for a world.

pub mod check;
pub mod generate;
mod hero;
mod least_life;
pub mod map;
pub mod simulate;
pub mod solve;

use std::sync::Arc;

use anyhow::Result;

use crate::engine::Text;
use crate::games::adventure::load::Loaded;
use crate::games::adventure::solver::Hero;
use crate::games::adventure::{Adventure, WorldArgs};
use crate::games::authoring::{Output, Request};

/// A world that has loaded, for a command.
struct Subject {
    name: Text,
    /// It has not begun, and it hides no secret.
    game: Adventure,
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
    Ok(Subject { name, game: Adventure::new(Arc::new(motor)).with_secrets_known(), hero, output })
}
