use anyhow::{Result, bail};

use super::Subject;
use super::solve::no_win;
use crate::disk::atomic::{self, Readers};
use crate::disk::{check_overwrite, is_same_file, not_replaced};
use crate::games::adventure::WorldArgs;
use crate::games::adventure::solver::{self, Query};
use crate::games::adventure::tools::map::{svg, text};
use crate::games::authoring::{MapOptions, Output, Request};

#[derive(clap::Args)]
pub struct WorldOptions {
    /// Add the walk that `solve` finds
    #[arg(long)]
    pub route: bool,
    /// Fix the route's hero: life,attack,defence,dexterity, or the name of one that a quest lists
    #[arg(long, value_name = "HERO", requires = "route")]
    hero: Option<String>,
}

pub fn run(world: &WorldArgs, args: &MapOptions, own: &WorldOptions, request: Request) -> Result<Output> {
    if let Some(path) = &args.svg {
        if world.find_for_author(request.seed)?.files().iter().any(|file| is_same_file(file, path)) {
            return Err(not_replaced("it is one of the world's, and not an SVG").about(path).into());
        }
        check_overwrite(path, "an SVG", |start| start.contains("<svg"))
            .map_err(|problem| problem.about(path))?;
    }
    let Subject { name, game, hero, mut output } = super::load(world, own.hero.as_deref(), request)?;
    let solution = own.route.then(|| solver::solve(&game, Query { hero, ..Query::best(request.deadline) }));
    if let Some(failure) = solution.as_ref().and_then(|solution| no_win(solution, hero.is_some())) {
        bail!("there is no route to draw: {failure}");
    }
    let route = solution.and_then(|solution| solution.plan);

    if let Some(path) = &args.svg {
        let picture = svg::draw(&game, &name, route.as_ref());
        atomic::replace(path, Readers::Usual, |file| file.write_all(picture.as_bytes()))?;
        return Ok(output);
    }
    text::world(&game, &name, route.as_ref(), &mut output.page);
    Ok(output)
}
