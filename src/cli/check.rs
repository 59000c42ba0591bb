use std::path::Path;

use anyhow::{Context, Result};

use super::world::WorldArgs;
use super::{Status, gamebook, print};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    world: WorldArgs,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    let book = args.world.words.first().and_then(|word| gamebook::inspect(Path::new(word)));
    let (summary, warnings) = book.context("this is no gamebook")??;
    warnings.show();
    print(summary + "\n")?;
    Ok(if args.strict && warnings.has_warnings() { Status::Failure } else { Status::Success })
}
