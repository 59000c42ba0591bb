use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, bail};

use crate::files::atomic::{self, Readers};
use crate::files::{Diagnostic, is_same_file, opening_of};
use crate::games::adventure::Adventure;
use crate::games::adventure::map::{svg, text};
use crate::games::adventure::solver::{self, Solution};
use crate::games::adventure::world::WorldArgs;
use crate::games::authoring::{MapOptions, Output, Request};

#[derive(clap::Args)]
pub struct WorldOptions {
    /// Add the walk that `solve` finds
    #[arg(long)]
    route: bool,
}

pub fn run(world: &WorldArgs, args: &MapOptions, own: &WorldOptions, request: Request) -> Result<Output> {
    let world = world.find(Path::to_owned, request.seed)?;
    let is_protected = |path: &&Path| {
        let start = opening_of(path);
        world.files().iter().any(|data| is_same_file(data, path))
            || !(start.is_empty() || start.contains("<svg"))
    };
    if let Some(path) = args.svg.as_deref().filter(is_protected) {
        let problem = Diagnostic::error("not_replaced", "will not draw over this file: it is not an SVG");
        return Err(problem.help("name another file").about(path).into());
    }
    let name = world.name.clone();
    let (loaded, warnings) = world.load()?;
    let (game, mut output) = (Adventure::new(Arc::new(loaded.motor)), Output::new(request.look, warnings));
    let route = match own.route.then(|| solver::solve(&game, None, request.deadline)) {
        None => None,
        Some(Solution::Found { plan, .. }) => Some(plan),
        Some(Solution::NoSureWin) => bail!("there is no route to draw: no sure win exists in this world"),
        Some(Solution::OutOfTime) => bail!("there is no route to draw: no sure win was found in time"),
    };

    if let Some(path) = &args.svg {
        let picture = svg::draw(game.motor(), &name, route.as_ref());
        atomic::replace(path, Readers::Usual, |file| file.write_all(picture.as_bytes()))?;
        return Ok(output);
    }
    text::world(game.motor(), route.as_ref(), &mut output.page);
    Ok(output)
}
