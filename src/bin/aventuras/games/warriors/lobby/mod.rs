//! What comes before a run: logging in, and choosing a hero.

mod runs;
mod step;
mod view;
mod wording;

use std::borrow::Cow;

pub use runs::Runs;

use self::step::{LOG_IN, NEW, SignUp, Step};
use self::wording::Mistake;
use super::accounts::course::Roster;
use super::accounts::{Email, Password, Profile, Store};
use super::{Class, Hero, Name, QUIT, Warriors};
use crate::engine::view::View;
use crate::engine::{Language, Page, Prompt, Text, names};
use crate::files::Report;
use crate::session::{AnyGame, Decision, Lobby, Policy, Question, Response};
use crate::storage::SaveFile;

pub struct AccountLobby {
    step: Step,
    store: Store,
    roster: Roster,
    runs: Runs,
}

/// Where an answer leads.
enum Transition {
    /// An email does not count as accepted before its password does, so an error can name the first failed login.
    Pending(Step),
    Accepted(Step),
    Refused(Mistake, Step),
    /// The step is the one to come back to.
    Play(Step, Box<dyn AnyGame>),
    Leave,
}

impl AccountLobby {
    pub fn log_in(store: Store, roster: Roster, runs: Runs) -> Self {
        let step = if runs.launcher.policy == Policy::Screen { Step::Entrance } else { Step::Email };
        Self { step, store, roster, runs }
    }

    pub fn unlock(store: Store, email: Email, save: SaveFile, runs: Runs) -> Self {
        Self { step: Step::Unlock(email, Box::new(save)), store, roster: Roster::new(), runs }
    }

    fn follow(&mut self, step: Step, answer: &str, page: &mut Page) -> Result<Transition, Report> {
        let (email, password) = (Email::from(answer.to_owned()), Password::new(answer));
        Ok(match step {
            Step::Entrance if answer == LOG_IN => Transition::Accepted(Step::Email),
            Step::Entrance if names::is_any(answer, &NEW) => Transition::Accepted(Step::NewEmail),
            Step::Entrance => match answer.parse() {
                Ok(class) => {
                    Transition::Play(step, self.runs.start_guest(Hero::new(Name::usual(class), class), page)?)
                }
                Err(_) => Transition::Refused(Mistake::NoSuchClass, step),
            },
            Step::Email | Step::NewEmail if answer.is_empty() => {
                Transition::Refused(Mistake::EmptyEmail, step)
            }
            // A course's account that is called `new` or `q` can still log in.
            Step::Email if !is_reserved(&email) || self.is_taken(&email)? => {
                Transition::Pending(Step::Password(email))
            }
            Step::Email if names::is_any(email.as_str(), &NEW) => Transition::Accepted(Step::NewEmail),
            Step::Email => Transition::Leave,
            Step::Password(email) => match self.store.log_in(&email, &password, &self.roster)? {
                Some(account) => Transition::Accepted(self.show_heroes(account.email, page)?),
                None => Transition::Refused(Mistake::WrongLogin, Step::Email),
            },
            Step::Unlock(email, file) if self.store.log_in(&email, &password, &self.roster)?.is_some() => {
                let save = file.restore::<Warriors>()?;
                Transition::Play(
                    Step::Playing(email),
                    self.runs.launcher.resume(&file, save, self.store.clone(), page)?,
                )
            }
            Step::Unlock(..) => Transition::Refused(Mistake::WrongLogin, step),
            Step::NewEmail => Transition::Pending(Step::NewPassword(email)),
            Step::NewPassword(_) if password.is_empty() => Transition::Refused(Mistake::EmptyPassword, step),
            Step::NewPassword(email) => Transition::Pending(Step::RepeatPassword(email, password)),
            Step::RepeatPassword(email, first) if first != password => {
                Transition::Refused(Mistake::PasswordsDiffer, Step::NewPassword(email))
            }
            // The email is judged after the passwords, since asking it again would echo a script's next line.
            Step::RepeatPassword(email, _) if is_reserved(&email) || self.is_taken(&email)? => {
                Transition::Refused(Mistake::EmailTaken, Step::Email)
            }
            Step::RepeatPassword(email, _) => Transition::Accepted(Step::Name(Box::new(SignUp {
                email,
                password,
                profile: Profile::default(),
            }))),
            Step::Name(mut new) => {
                new.profile.name = answer.into();
                Transition::Pending(Step::Country(new))
            }
            Step::Country(mut new) => {
                new.profile.country = answer.into();
                Transition::Pending(Step::FavoriteGames(new))
            }
            Step::FavoriteGames(new) => {
                let SignUp { email, password, mut profile } = *new;
                profile.favorite_games =
                    answer.split(',').map(Text::from).filter(|game| !game.is_empty()).collect();
                match self.store.create(email, &password, profile)? {
                    Some(account) => Transition::Accepted(self.show_heroes(account.email, page)?),
                    None => Transition::Refused(Mistake::EmailTaken, Step::Email),
                }
            }
            Step::Hero(_) if names::is_any(answer, &QUIT) => Transition::Leave,
            Step::Hero(account) if names::is_any(answer, &NEW) => {
                Transition::Accepted(Step::HeroName(account.email))
            }
            Step::Hero(account) => {
                let heroes = &account.profile.heroes;
                let Some(index) =
                    names::find(answer, heroes.iter().map(|hero| hero.name.as_str()).enumerate())
                else {
                    return Ok(Transition::Refused(Mistake::NoSuchHero, Step::Hero(account)));
                };
                let game = self.runs.start(
                    heroes[index].clone(),
                    Some(account.start_run(index)),
                    self.store.clone(),
                    page,
                )?;
                Transition::Play(Step::Playing(account.email), game)
            }
            Step::HeroName(email) => match answer.parse() {
                Ok(name) => {
                    if self.runs.launcher.policy != Policy::Screen {
                        wording::classes(page);
                    }
                    Transition::Accepted(Step::Class(email, name))
                }
                Err(_) => Transition::Refused(Mistake::BadName, Step::HeroName(email)),
            },
            Step::Class(email, name) => {
                let numbered = names::position(answer, Class::ALL.len()).map(|index| Class::ALL[index]);
                let Some(class) = numbered.or(answer.parse().ok()) else {
                    return Ok(Transition::Refused(Mistake::NoSuchClass, Step::Class(email, name)));
                };
                self.store.add_hero(&email, Hero::new(name, class))?;
                Transition::Accepted(self.show_heroes(email, page)?)
            }
            Step::Playing(_) => Transition::Pending(step),
        })
    }

    /// Shows the account, and asks for one of its heroes, or for its first.
    fn show_heroes(&self, email: Email, page: &mut Page) -> Result<Step, Report> {
        let account = self.store.reload(&email)?;
        if self.runs.launcher.policy != Policy::Screen {
            wording::profile(&account, page);
        }
        Ok(if account.profile.heroes.is_empty() {
            Step::HeroName(email)
        } else {
            Step::Hero(Box::new(account))
        })
    }

    fn is_taken(&self, email: &Email) -> Result<bool, Report> {
        Ok(self.roster.contains_key(email) || self.store.find(email)?.is_some())
    }
}

impl Question for AccountLobby {
    fn text(&self, language: Language) -> Cow<'static, str> {
        self.step.id_and_text(language).1.into()
    }

    fn prompt(&self, language: Language) -> Prompt {
        self.step.prompt(language)
    }

    fn is_secret(&self) -> bool {
        self.step.is_secret()
    }
}

impl Lobby for AccountLobby {
    fn open(&mut self, response: &mut Response) -> Result<(), Report> {
        let page = &mut response.page;
        match &self.step {
            Step::Unlock(email, _) => wording::locked_save(email, page),
            Step::Playing(email) => self.step = self.show_heroes(email.clone(), page)?,
            Step::Entrance => {}
            _ => wording::welcome(page),
        }
        Ok(())
    }

    fn view(&self, language: Language) -> View {
        view::of(&self.step, language)
    }

    fn answer(&mut self, answer: &str, response: &mut Response) -> Result<Decision, Report> {
        let step = std::mem::replace(&mut self.step, Step::Email);
        match self.follow(step, answer, &mut response.page)? {
            Transition::Pending(next) => self.step = next,
            Transition::Accepted(next) => {
                response.accept();
                self.step = next;
            }
            Transition::Refused(mistake, next) => {
                mistake.explain(response.refuse(mistake.reason()));
                self.step = next;
            }
            Transition::Play(next, game) => {
                response.accept();
                self.step = next;
                return Ok(Decision::Play(game));
            }
            Transition::Leave => return Ok(Decision::Leave),
        }
        Ok(Decision::Stay)
    }
}

fn is_reserved(email: &Email) -> bool {
    [NEW, QUIT].iter().any(|words| names::is_any(email.as_str(), words))
}
