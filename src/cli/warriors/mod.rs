//! The dungeon RPG: one run of a given hero, or an account's runs one after another.

mod lobby;
mod wording;

use std::path::{Path, PathBuf};

use anyhow::Result;

use self::lobby::{Lobby, Stop};
use super::options::GameOptions;
use super::session::{Argument, NewGame, Session};
use super::usage_error;
use crate::console::Host;
use crate::console::saves::SaveFile;
use crate::engine::Outcome;
use crate::files::{Diagnostic, Report};
use crate::games::warriors::accounts::{Email, Owner, Store, course};
use crate::games::warriors::{Board, Class, Hero, Level, Name, Warriors, map_file};

#[derive(clap::Args)]
pub struct Args {
    /// Play a warrior, mage or rogue with no account
    #[arg(long, value_name = "CLASS")]
    hero: Option<Class>,
    /// That hero's name
    #[arg(long, requires = "hero")]
    name: Option<Name>,
    /// That hero's level [default: 1]
    #[arg(long, value_name = "N", requires = "hero")]
    level: Option<Level>,
    /// That hero's experience within the level [default: 0]
    #[arg(long, value_name = "N", requires = "hero")]
    experience: Option<u32>,
    /// Also accept the accounts of this accounts.json, which is never changed
    #[arg(long, value_name = "FILE", conflicts_with_all = ["hero", "name", "level", "experience"])]
    accounts: Option<PathBuf>,
    /// The first map, as rows of P (player), N (empty), S (sanctuary), E (enemy) and F (portal)
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    #[command(flatten)]
    pub game: GameOptions,
}

impl Args {
    fn guest(&self) -> Option<Hero> {
        self.hero.map(|class| Hero {
            name: self.name.clone().unwrap_or_else(|| Name::usual(class)),
            class,
            level: self.level.unwrap_or(Level::FIRST),
            experience: self.experience.unwrap_or(0),
        })
    }
}

/// The map that `--map` gives to each run.
struct FirstMap {
    path: PathBuf,
    board: Board,
}

impl FirstMap {
    fn load(path: &Path, session: &Session<'_>) -> Result<Self, Report> {
        let path = session.locate(path);
        Ok(Self { board: session.heed(map_file::load(&path)?), path })
    }
}

pub fn play(args: &Args, session: &mut Session<'_>) -> Result<Outcome> {
    let map = args.map.as_deref().map(|path| FirstMap::load(path, session)).transpose();
    let accounts = args.accounts.as_deref().filter(|_| !session.is_replay());
    let (map, roster) = Report::both(map, accounts.map(course::load).transpose())?;
    if let Some(hero) = args.guest() {
        return session.play(new_run(hero, None, map.as_ref(), session), &mut ());
    }
    if session.is_replay() {
        return Err(usage_error("a recording logs in to no account, so it needs --hero"));
    }
    let mut store = Store::open()?;
    match Lobby::new(&mut session.console, &store).log_in(&roster.unwrap_or_default()) {
        Ok(email) => play_runs(&email, map.as_ref(), Outcome::Quit, &mut store, session),
        Err(stop) => leave(stop, Outcome::Quit, session),
    }
}

pub fn resume(file: &SaveFile, session: &mut Session<'_>) -> Result<Outcome> {
    let save = session.restore::<Warriors>(file)?;
    let Some(owner) = save.state.owner.clone().filter(|_| !session.is_replay()) else {
        return session.resume(file, save, &mut ());
    };
    let (mut store, hero) = (Store::open()?, save.state.hero());
    let stored =
        store.find(&owner.email)?.and_then(|account| account.profile.heroes.get(owner.hero).cloned());
    if !stored.is_some_and(|stored| stored.name == hero.name && stored.class == hero.class) {
        let message = format!(
            "this save is of {} of the account `{}`, who is not in the data folder",
            hero.name, owner.email
        );
        let problem = Diagnostic::error("no_account", message);
        return Err(problem
            .help("to play on with no account, set its \"owner\" to null")
            .about(file.path())
            .into());
    }
    if let Err(stop) = Lobby::new(&mut session.console, &store).unlock(&owner.email) {
        return leave(stop, Outcome::Quit, session);
    }
    match session.resume(file, save, &mut store)? {
        Outcome::Lost => play_runs(&owner.email, None, Outcome::Lost, &mut store, session),
        outcome => Ok(outcome),
    }
}

/// Each death leads back to the choice of hero. `last` is the outcome if no further run is played.
fn play_runs(
    email: &Email,
    map: Option<&FirstMap>,
    mut last: Outcome,
    store: &mut Store,
    session: &mut Session<'_>,
) -> Result<Outcome> {
    loop {
        let (hero, owner) = match Lobby::new(&mut session.console, store).choose_hero(email) {
            Ok(chosen) => chosen,
            Err(stop) => return leave(stop, last, session),
        };
        last = session.play(new_run(hero, Some(owner), map, session), store)?;
        if last == Outcome::Quit {
            return Ok(last);
        }
    }
}

fn leave(stop: Stop, last: Outcome, session: &mut Session<'_>) -> Result<Outcome> {
    if let Stop::Failed(error) = stop {
        return Err(error.into());
    }
    session.console.leave()?;
    Ok(last)
}

/// Its arguments describe the hero in full, so that a recording needs no account.
fn new_run(
    hero: Hero,
    owner: Option<Owner>,
    map: Option<&FirstMap>,
    session: &Session<'_>,
) -> NewGame<Warriors> {
    let Hero { name, class, level, experience } = &hero;
    let [_, class] = class.names();
    let words = ["--hero", class, "--level", &level.to_string(), "--experience", &experience.to_string()];
    let mut arguments = Vec::from(words.map(Argument::from));
    // In one word, since a name may start with a dash.
    arguments.push(Argument::Word(format!("--name={name}")));
    arguments.extend(map.into_iter().flat_map(|map| ["--map".into(), Argument::Path(map.path.clone())]));

    let mut dice = session.dice();
    let mut game = Warriors::new(hero, map.map(|map| map.board.clone()), &mut dice);
    game.owner = owner;
    NewGame { game, dice, arguments, scoring: None }
}

impl Host<Warriors> for Store {
    fn milestone(&mut self, game: &mut Warriors) -> Result<(), Report> {
        game.owner.as_ref().map_or(Ok(()), |owner| self.credit(owner, game.gains()))
    }

    fn finish(&mut self, game: &mut Warriors, _: Outcome) -> Result<(), Report> {
        self.milestone(game)
    }
}
