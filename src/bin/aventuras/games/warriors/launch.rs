//! The `warriors` command: one run of a given hero, or an account's runs one after another.

use std::path::PathBuf;

use anyhow::Result;

use super::accounts::{Store, course};
use super::lobby::{AccountLobby, Runs};
use super::score::{self, GuestScores};
use super::{Class, Hero, Level, Name, Warriors, map_file, view};
use crate::disk;
use crate::engine::Language;
use crate::files::{Diagnostic, Report, TextFile};
use crate::games::launch::{Launch, Listing, Record, Scores, scores_of};
use crate::games::usage_error;
use crate::session::{Opening, Response};
use crate::storage::{Launcher, SaveFile};

#[derive(Default, clap::Args)]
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

impl Launch for Args {
    type Game = Warriors;

    fn start(&self, launcher: Launcher, response: &mut Response) -> Result<Opening> {
        let uses_files = launcher.policy.uses_files();
        let load_map = |path: PathBuf| {
            Ok((response.with_warnings(map_file::parse(&disk::read_any_lines(&path)?)?), path))
        };
        let map = self.map.as_deref().map(|path| launcher.locate(path)).map(load_map).transpose();
        let accounts = self.accounts.as_deref().filter(|_| uses_files);
        let (first_map, course_accounts) = Report::both(map, accounts.map(course::load).transpose())?;
        let mut runs = Runs { launcher, first_map };
        if let Some(hero) = self.guest() {
            return Ok(Opening::Game(runs.start_guest(hero, &response.page)?));
        }
        if !uses_files {
            return Err(usage_error("a recording logs in to no account, so it needs --hero"));
        }
        Ok(Opening::Lobby(Box::new(AccountLobby::log_in(
            Store::open()?,
            course_accounts.unwrap_or_default(),
            runs,
        ))))
    }

    fn listings(language: Language) -> Vec<Listing> {
        let pitch =
            language.pick("Hechizos y portales, mapa tras mapa.", "Spells and portals, map after map.");
        vec![Listing::new(view::TITLE, pitch, &[])]
    }

    fn record(_: &Listing, language: Language) -> Option<Record> {
        score::record(language)
    }

    fn scores(file: &TextFile) -> Scores<'_> {
        scores_of(score::ranked(file))
    }

    fn resume(file: &SaveFile, mut launcher: Launcher, response: &mut Response) -> Result<Opening> {
        let save = launcher.restore::<Warriors>(file, &mut response.page)?;
        let Some(owner) = save.state.owner.clone().filter(|_| launcher.policy.uses_files()) else {
            return Ok(Opening::Game(launcher.resume(
                file,
                save,
                GuestScores(launcher.policy),
                &response.page,
            )?));
        };
        let (store, hero) = (Store::open()?, &save.state.hero);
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
        let runs = Runs { launcher, first_map: None };
        Ok(Opening::Lobby(Box::new(AccountLobby::unlock(store, owner.email, file.clone(), runs))))
    }
}
