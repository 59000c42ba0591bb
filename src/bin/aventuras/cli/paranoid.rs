//! `paranoid`: the brick breaker.

use anyhow::Result;

use super::options::LanguageOption;
use super::status::{Status, print};
use crate::frontends::{colour, note};
use crate::games::paranoid::command::{self, Exit, Options};
use crate::system;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: Options,
    #[command(flatten)]
    language: LanguageOption,
}

pub fn run(Args { game, language }: &Args) -> Result<Status> {
    let language = language.chosen()?.unwrap_or_default();
    if game.headless {
        let seed = game.seed.unwrap_or_else(system::random_seed);
        let result = command::run_headless(game, seed)?;
        if game.seed.is_none() {
            note(seed.note());
        }
        return print(format!("{result}\n"));
    }
    Ok(match command::play(game, language, colour::is_wanted())? {
        Exit::Quit => Status::Success,
        Exit::Signal(signal) => Status::Signal(signal.0),
    })
}
