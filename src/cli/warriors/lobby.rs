//! What comes before a run: logging in, and choosing a hero. None of it is recorded, saved or undone.

use super::wording::{self, Mistake, Question};
use crate::console::{self, Console};
use crate::engine::{Expects, Prompt, Text, names};
use crate::files::Report;
use crate::games::warriors::accounts::course::Roster;
use crate::games::warriors::accounts::{Account, Email, Owner, Password, Profile, Store};
use crate::games::warriors::{Class, Hero, QUIT};

/// Asks for a new account or hero. It is no single letter, which a stray move would trigger.
const NEW: [&str; 3] = ["NUEVO", "NEW", "NUEVA"];

pub struct Lobby<'l, 'a> {
    console: &'l mut Console<'a>,
    store: &'l Store,
}

/// Why the lobby leads to no run.
pub enum Stop {
    Left,
    Failed(console::Error),
}

impl From<Report> for Stop {
    fn from(report: Report) -> Self {
        Self::Failed(report.into())
    }
}

impl<'l, 'a> Lobby<'l, 'a> {
    pub fn new(console: &'l mut Console<'a>, store: &'l Store) -> Self {
        Self { console, store }
    }

    pub fn log_in(&mut self, roster: &Roster) -> Result<Email, Stop> {
        wording::welcome(self.console.page());
        loop {
            let email = self.ask_email(Question::Email)?;
            // A course's account that is called `new` or `q` can still log in.
            let account = if !is_reserved(&email) || self.is_taken(&email, roster)? {
                self.check_password(&email, roster)?
            } else if names::is_any(email.as_str(), &NEW) {
                self.sign_up(roster)?
            } else {
                return Err(Stop::Left);
            };
            if let Some(account) = account {
                return Ok(account.email);
            }
        }
    }

    /// Asks for the password of a save's account.
    pub fn unlock(&mut self, email: &Email) -> Result<(), Stop> {
        wording::locked_save(email, self.console.page());
        while self.check_password(email, &Roster::new())?.is_none() {}
        Ok(())
    }

    pub fn choose_hero(&mut self, email: &Email) -> Result<(Hero, Owner), Stop> {
        loop {
            let account = self.store.reload(email)?;
            let heroes = &account.profile.heroes;
            wording::profile(&account, self.console.page());
            let chosen = if heroes.is_empty() { None } else { self.ask_hero(heroes)? };
            if let Some(index) = chosen {
                return Ok((heroes[index].clone(), account.start_run(index)));
            }
            let hero = self.create_hero()?;
            self.store.add_hero(email, hero)?;
        }
    }

    fn check_password(&mut self, email: &Email, roster: &Roster) -> Result<Option<Account>, Stop> {
        let password = self.ask_password(Question::Password)?;
        let account = self.store.log_in(email, &password, roster)?;
        Ok(self.judge(account.ok_or(Mistake::WrongLogin)))
    }

    /// The email is judged after the passwords: asking it again would echo a script's next line.
    fn sign_up(&mut self, roster: &Roster) -> Result<Option<Account>, Stop> {
        self.console.accept();
        let email = self.ask_email(Question::NewEmail)?;
        let password = self.choose_password()?;
        if is_reserved(&email) || self.is_taken(&email, roster)? {
            return Ok(self.judge(Err(Mistake::EmailTaken)));
        }
        let name = self.ask(Question::Name, Expects::Text)?.into();
        let country = self.ask(Question::Country, Expects::Text)?.into();
        let games = self.ask(Question::FavoriteGames, Expects::Text)?;
        let favorite_games = games.split(',').map(Text::from).filter(|game| !game.is_empty()).collect();
        let profile = Profile { name, country, favorite_games, ..Profile::default() };
        let account = self.store.create(email, &password, profile)?;
        Ok(self.judge(account.ok_or(Mistake::EmailTaken)))
    }

    fn choose_password(&mut self) -> Result<Password, Stop> {
        loop {
            let password = self.ask_password(Question::NewPassword)?;
            let verdict = if password.is_empty() {
                Err(Mistake::EmptyPassword)
            } else if password == self.ask_password(Question::RepeatPassword)? {
                Ok(password)
            } else {
                Err(Mistake::PasswordsDiffer)
            };
            if let Some(password) = self.judge(verdict) {
                return Ok(password);
            }
        }
    }

    /// `None` for a new one.
    fn ask_hero(&mut self, heroes: &[Hero]) -> Result<Option<usize>, Stop> {
        let new = self.console.language().pick(NEW[0], NEW[1]).to_owned();
        let choices =
            Expects::Choice((1..=heroes.len()).map(|number| number.to_string()).chain([new]).collect());
        loop {
            let answer = self.ask(Question::Hero, choices.clone())?;
            let verdict = match names::find(&answer, heroes.iter().map(|hero| hero.name.as_str()).enumerate())
            {
                _ if names::is_any(&answer, &QUIT) => return Err(Stop::Left),
                _ if names::is_any(&answer, &NEW) => Ok(None),
                found => found.map(Some).ok_or(Mistake::NoSuchHero),
            };
            if let Some(chosen) = self.judge(verdict) {
                return Ok(chosen);
            }
        }
    }

    fn create_hero(&mut self) -> Result<Hero, Stop> {
        let name = self
            .insist(Question::HeroName, &Expects::Text, |answer| answer.parse().or(Err(Mistake::BadName)))?;
        wording::classes(self.console.page());
        let choices = Class::ALL.map(|class| class.name(self.console.language()).to_owned());
        let class = self.insist(Question::Class, &Expects::Choice(choices.into()), |answer| {
            let numbered = names::position(answer, Class::ALL.len()).map(|index| Class::ALL[index]);
            numbered.or(answer.parse().ok()).ok_or(Mistake::NoSuchClass)
        })?;
        Ok(Hero::new(name, class))
    }

    fn is_taken(&self, email: &Email, roster: &Roster) -> Result<bool, Report> {
        Ok(roster.contains_key(email) || self.store.find(email)?.is_some())
    }

    /// It does not count as accepted before its password does, so an error can name the first failed login.
    fn ask_email(&mut self, question: Question) -> Result<Email, Stop> {
        loop {
            let answer = self.ask(question, Expects::Text)?;
            if !answer.is_empty() {
                return Ok(answer.into());
            }
            self.refuse(Mistake::EmptyEmail);
        }
    }

    fn ask_password(&mut self, question: Question) -> Result<Password, Stop> {
        Ok(Password::new(&self.ask(question, Expects::Secret)?))
    }

    /// Asks until `read` takes the answer.
    fn insist<T>(
        &mut self,
        question: Question,
        expects: &Expects,
        read: impl Fn(&str) -> Result<T, Mistake>,
    ) -> Result<T, Stop> {
        loop {
            let answer = self.ask(question, expects.clone())?;
            if let Some(value) = self.judge(read(&answer)) {
                return Ok(value);
            }
        }
    }

    fn ask(&mut self, question: Question, expects: Expects) -> Result<String, Stop> {
        let (id, text) = question.id_and_text(self.console.language());
        self.console.ask(&Prompt { id, expects }, text).map_err(Stop::Failed)?.ok_or(Stop::Left)
    }

    /// Accepts or refuses the last answer.
    fn judge<T>(&mut self, verdict: Result<T, Mistake>) -> Option<T> {
        match verdict {
            Ok(_) => self.console.accept(),
            Err(mistake) => self.refuse(mistake),
        }
        verdict.ok()
    }

    fn refuse(&mut self, mistake: Mistake) {
        mistake.explain(self.console.refuse(mistake.reason()));
    }
}

fn is_reserved(email: &Email) -> bool {
    [NEW, QUIT].iter().any(|words| names::is_any(email.as_str(), words))
}
