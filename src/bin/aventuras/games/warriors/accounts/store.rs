//! The accounts in the data folder. Every change reads the file afresh under a lock.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::super::Hero;
use super::course::CourseAccounts;
use super::password::Hash;
use super::{Account, Email, Gains, Owner, Password, Profile};
use crate::disk::atomic::{self, Readers};
use crate::disk::{self, home};
use crate::files::{Diagnostic, Report};

const FORMAT: u64 = 1;
const FOLDER: &str = "warriors";

#[derive(Clone)]
pub struct Store {
    path: PathBuf,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents {
    format: u64,
    accounts: Vec<Account>,
}

/// The field that every format has, which is read before the rest.
#[derive(Deserialize)]
struct Version {
    format: u64,
}

impl Store {
    /// Fails at once if the file is damaged, before anyone has typed a password.
    pub fn open() -> Result<Self, Report> {
        let store = Self { path: home::folder(FOLDER)?.join("accounts.json") };
        store.accounts()?;
        Ok(store)
    }

    pub fn find(&self, email: &Email) -> Result<Option<Account>, Report> {
        Ok(self.accounts()?.into_iter().find(|account| account.email == *email))
    }

    /// An account that is only in the course's file moves here. Any failure costs one hash, known email or not.
    pub fn log_in(
        &self,
        email: &Email,
        password: &Password,
        course_accounts: &CourseAccounts,
    ) -> Result<Option<Account>, Report> {
        if let Some(account) = self.find(email)? {
            return Ok(password.matches(&account.password_hash).then_some(account));
        }
        let hash = self.hash(password)?;
        let Some((_, profile)) = course_accounts.get(email).filter(|(known, _)| known == password) else {
            return Ok(None);
        };
        match self.insert(Account::new(email.clone(), hash, profile.clone()))? {
            Some(account) => Ok(Some(account)),
            // Another game moved it first.
            None => self.log_in(email, password, &CourseAccounts::new()),
        }
    }

    /// Gives `None` if the email is taken.
    pub fn create(
        &self,
        email: Email,
        password: &Password,
        profile: Profile,
    ) -> Result<Option<Account>, Report> {
        self.insert(Account::new(email, self.hash(password)?, profile))
    }

    pub fn add_hero(&self, email: &Email, hero: Hero) -> Result<(), Report> {
        self.change_account(email, |account| {
            account.profile.heroes.push(hero);
            Some(())
        })
    }

    pub fn credit(&self, owner: &Owner, gains: Gains) -> Result<(), Report> {
        if gains == Gains::default() {
            return Ok(());
        }
        self.change_account(&owner.email, |account| account.credit(owner, gains))
    }

    /// Reads an account that someone has logged in to, as it is now.
    pub fn reload(&self, email: &Email) -> Result<Account, Report> {
        self.find(email)?.ok_or_else(|| self.gone(email))
    }

    fn insert(&self, account: Account) -> Result<Option<Account>, Report> {
        self.change(|accounts| {
            let is_free = accounts.iter().all(|other| other.email != account.email);
            is_free.then(|| accounts.push(account.clone())).map(|()| account)
        })
    }

    fn change_account(
        &self,
        email: &Email,
        change: impl FnOnce(&mut Account) -> Option<()>,
    ) -> Result<(), Report> {
        self.change(|accounts| change(accounts.iter_mut().find(|account| account.email == *email)?))?
            .ok_or_else(|| self.gone(email))
    }

    /// Writes nothing if `change` gives `None`.
    fn change<T>(&self, change: impl FnOnce(&mut Vec<Account>) -> Option<T>) -> Result<Option<T>, Report> {
        home::create_folder(FOLDER)?;
        atomic::locked(&self.path, || {
            let mut accounts = self.read()?;
            let Some(result) = change(&mut accounts) else { return Ok(None) };
            atomic::replace(&self.path, Readers::OwnerOnly, |file| {
                serde_json::to_writer_pretty(&mut *file, &Contents { format: FORMAT, accounts })?;
                writeln!(file)
            })?;
            Ok(Some(result))
        })
    }

    fn accounts(&self) -> Result<Vec<Account>, Report> {
        atomic::locked_for_reading(&self.path, || self.read())
    }

    /// The caller holds the lock.
    fn read(&self) -> Result<Vec<Account>, Report> {
        if matches!(self.path.try_exists(), Ok(false)) {
            return Ok(Vec::new());
        }
        let file = disk::read_any_lines(&self.path)?;
        let damaged = |error: serde_json::Error| {
            Diagnostic::error("damaged", format!("the accounts store is damaged: {error}"))
                .help("it was left as it is: repair it, or move it away to start with no accounts")
                .on_line(error.line().max(1) as u32)
                .about(&self.path)
        };
        match serde_json::from_str::<Version>(file.text()).map_err(damaged)?.format {
            FORMAT => Ok(serde_json::from_str::<Contents>(file.text()).map_err(damaged)?.accounts),
            other => {
                let message = format!("the accounts store has format {other}, which needs a newer aventuras");
                Err(Diagnostic::error("newer", message).about(&self.path))
            }
        }
    }

    fn hash(&self, password: &Password) -> Result<Hash, Report> {
        password.hash().map_err(|error| {
            Diagnostic::error("hash", format!("cannot hash the password: {error}")).about(&self.path)
        })
    }

    fn gone(&self, email: &Email) -> Report {
        Diagnostic::error(
            "no_account",
            format!("the account `{email}`, or its hero, is no longer in the store"),
        )
        .about(&self.path)
    }
}
