//! The `warriors` command: one run of a given hero, or an account's runs one after another.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::accounts::Store;
use super::accounts::course::{self, CourseAccounts};
use super::lobby::{AccountLobby, Runs};
use super::score;
use super::{Class, Hero, Level, Name, Warriors, map_file, view};
use crate::disk;
use crate::engine::{Language, say};
use crate::files::{Diagnostic, Report, TextFile};
use crate::games::launch::{Launch, Listing, Record, Scores, scores_of};
use crate::games::usage_error;
use crate::session::{Opening, Response, SaveFile};
use crate::storage::{Launcher, ScoreOptions, Scorebook};

#[derive(Default, clap::Args)]
pub struct Args {
    /// The same as --hero
    #[arg(group = "guest")]
    class: Option<Class>,
    /// Play a warrior, mage or rogue with no account
    #[arg(long, value_name = "CLASS", group = "guest")]
    hero: Option<Class>,
    /// That hero's name
    #[arg(long, requires = "guest")]
    name: Option<Name>,
    /// That hero's level [default: 1]
    #[arg(long, value_name = "N", requires = "guest")]
    level: Option<Level>,
    /// That hero's experience within the level [default: 0]
    #[arg(long, value_name = "N", requires = "guest")]
    experience: Option<u32>,
    /// Also accept the accounts of this file, which is never changed [default: accounts.json, if it is here]
    #[arg(long, value_name = "FILE", conflicts_with_all = ["guest", "name", "level", "experience"])]
    accounts: Option<PathBuf>,
    /// The first map, as rows of P (player), N (empty), S (sanctuary), E (enemy) and F (portal)
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    #[command(flatten)]
    scores: ScoreOptions,
}

impl Args {
    fn guest(&self) -> Option<Hero> {
        self.hero.or(self.class).map(|class| Hero {
            name: self.name.clone().unwrap_or_else(|| Name::usual(class)),
            class,
            level: self.level.unwrap_or(Level::FIRST),
            experience: self.experience.unwrap_or(0),
        })
    }
}

impl Launch for Args {
    type Game = Warriors;

    fn start(&self, mut launcher: Launcher, response: &mut Response) -> Result<Opening> {
        let uses_files = launcher.policy.uses_files();
        let load_map = |path: PathBuf| {
            Ok((response.with_warnings(map_file::parse(&disk::read_any_lines(&path)?)?), path))
        };
        let map = self.map.as_deref().map(|path| launcher.locate(path)).map(load_map).transpose();
        let accounts = self.accounts.as_deref().filter(|_| uses_files);
        let (first_map, course_accounts) = Report::both(map, accounts.map(course::load).transpose())?;
        let files = self.map.iter().chain(&self.accounts).map(PathBuf::as_path).collect();
        let open = |_| Scorebook::open(score::world(files), &self.scores, launcher.policy, response);
        let scoring = self.scores.scores.as_ref().map(open).transpose()?.map(|book| book.scoring());
        launcher.scores = self.scores.clone();
        let mut runs = Runs { launcher, first_map, scoring };
        if let Some(hero) = self.guest() {
            return Ok(Opening::Game(runs.start(hero, None, &response.page)?));
        }
        if !uses_files {
            return Err(usage_error("a recording logs in to no account, so it needs --hero"));
        }
        let course_accounts = course_accounts.unwrap_or_else(|| accounts_here(response));
        Ok(Opening::Lobby(Box::new(AccountLobby::log_in(Store::open()?, course_accounts, runs))))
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

    fn resume(file: &SaveFile, launcher: Launcher, response: &mut Response) -> Result<Opening> {
        let save = launcher.restore::<Warriors>(file, &mut response.page)?;
        if save.scores.is_some() && save.state.owner.is_none() {
            return Ok(Scorebook::resume::<Warriors, Scorebook>(file, launcher, response, Self::scores)?);
        }
        let mut runs = Runs { launcher, first_map: None, scoring: None };
        let Some(owner) = save.state.owner.clone().filter(|_| runs.launcher.policy.uses_files()) else {
            let host = runs.host(None);
            return Ok(Opening::Game(runs.launcher.resume(file, save, host, &response.page)?));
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
        Ok(Opening::Lobby(Box::new(AccountLobby::unlock(store, owner.email, file.clone(), runs))))
    }
}

/// Reads the course's file in the current folder. Other programs use that name too, so a wrong one is no error.
fn accounts_here(response: &mut Response) -> CourseAccounts {
    const FILE: &str = "accounts.json";
    match Path::new(FILE).is_file().then(|| course::load(FILE.as_ref())) {
        Some(Ok(accounts)) => {
            let page = &mut response.page;
            say!(
                page,
                Aside,
                "También valen las cuentas de {FILE}.",
                "The accounts of {FILE} are accepted too."
            );
            return accounts;
        }
        Some(Err(_)) => response.notes.push(format!(
            "note: {FILE} is not used, since it is no accounts file; `--accounts {FILE}` says why"
        )),
        None => {}
    }
    CourseAccounts::new()
}
