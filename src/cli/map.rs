use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail};

use super::options::LookOptions;
use super::patience::Patience;
use super::world::WorldArgs;
use super::{Status, print};
use crate::authoring::map::{svg, text};
use crate::authoring::solver::{self, Solution};
use crate::engine::{Language, Page};
use crate::files::atomic::{self, Readers};
use crate::files::{Diagnostic, is_same_file, opening_of};
use crate::games::adventure::Adventure;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    world: WorldArgs,
    /// Write the map as a picture instead
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Add the walk that `solve` finds
    #[arg(long)]
    route: bool,
    #[command(flatten)]
    look: LookOptions,
    #[command(flatten)]
    patience: Patience,
}

pub fn run(args: &Args) -> Result<Status> {
    let world = args.world.find(Path::to_owned, None)?;
    let is_precious = |path: &&Path| {
        let start = opening_of(path);
        world.setting().files.iter().any(|data| is_same_file(data, path))
            || !(start.is_empty() || start.contains("<svg"))
    };
    if let Some(path) = args.svg.as_deref().filter(is_precious) {
        let problem = Diagnostic::error("not_replaced", "will not draw over this file: it is not an SVG");
        return Err(problem.help("name another file").about(path).into());
    }
    let name = world.name.clone();
    let game = Adventure::new(Arc::new(world.load_and_warn()?));
    let route = match args
        .route
        .then(|| args.patience.watch("solving", |deadline| solver::solve(&game, None, deadline)))
    {
        None => None,
        Some(Solution::Found { plan, .. }) => Some(plan),
        Some(Solution::NoSureWin) => bail!("there is no route to draw: no sure win exists in this world"),
        Some(Solution::OutOfTime) => bail!("there is no route to draw: no sure win was found in time"),
    };

    if let Some(path) = &args.svg {
        let picture = svg::draw(game.motor(), &name, route.as_ref());
        atomic::replace(path, Readers::Usual, |file| file.write_all(picture.as_bytes()))?;
        return Ok(Status::Success);
    }
    let mut page = Page::new(Language::En, args.look.for_stdout());
    text::world(game.motor(), route.as_ref(), &mut page);
    print(page.text())
}
