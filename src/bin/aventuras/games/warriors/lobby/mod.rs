//! What comes before a run: logging in, and choosing a hero.

mod runs;
mod step;
mod view;
mod wording;

use std::borrow::Cow;

pub use runs::Runs;

use self::step::{LOG_IN, NEW, SignUp, Step};
use self::wording::Mistake;
use super::accounts::course::CourseAccounts;
use super::accounts::{Account, Email, Password, Profile, Store};
use super::{Class, Hero, Name, QUIT, Warriors};
use crate::engine::view::View;
use crate::engine::{Language, Page, Prompt, Text, names};
use crate::files::Report;
use crate::session::{AnyGame, Decision, Lobby, Policy, Question, Response};
use crate::storage::SaveFile;

pub struct AccountLobby {
    step: Step,
    store: Store,
    course_accounts: CourseAccounts,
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
    pub fn log_in(store: Store, course_accounts: CourseAccounts, runs: Runs) -> Self {
        let step = if runs.launcher.policy == Policy::Screen { Step::Entrance } else { Step::Email };
        Self { step, store, course_accounts, runs }
    }

    pub fn unlock(store: Store, email: Email, save: SaveFile, runs: Runs) -> Self {
        Self { step: Step::Unlock(email, save.into()), ..Self::log_in(store, CourseAccounts::new(), runs) }
    }

    fn follow(&mut self, step: Step, answer: &str, page: &mut Page) -> Result<Transition, Report> {
        let (email, password) = (Email::from(answer.to_owned()), Password::new(answer));
        Ok(match step {
            Step::Entrance if answer == LOG_IN => Transition::Accepted(Step::Email),
            Step::Entrance if names::is_any(answer, &NEW) => Transition::Accepted(Step::NewEmail),
            Step::Entrance => match answer.parse() {
                Ok(class) => {
                    Transition::Play(step, self.runs.start(Hero::new(Name::usual(class), class), None, page)?)
                }
                Err(_) => Transition::Refused(Mistake::NO_SUCH_CLASS, step),
            },
            Step::Email | Step::NewEmail if answer.is_empty() => {
                Transition::Refused(Mistake::EMPTY_EMAIL, step)
            }
            // A course's account that is called `new` or `q` can still log in.
            Step::Email if !is_reserved(&email) || self.is_taken(&email)? => {
                Transition::Pending(Step::Password(email))
            }
            Step::Email if names::is_any(email.as_str(), &NEW) => Transition::Accepted(Step::NewEmail),
            Step::Email => Transition::Leave,
            Step::Password(email) => match self.store.log_in(&email, &password, &self.course_accounts)? {
                Some(account) => Transition::Accepted(self.show_heroes(account.email, page)?),
                None => Transition::Refused(Mistake::WRONG_LOGIN, Step::Email),
            },
            Step::Unlock(email, file)
                if self.store.log_in(&email, &password, &self.course_accounts)?.is_some() =>
            {
                let (save, host) = (file.restore::<Warriors>()?, self.runs.host(Some(self.store.clone())));
                Transition::Play(Step::Playing(email), self.runs.launcher.resume(&file, save, host, page)?)
            }
            Step::Unlock(..) => Transition::Refused(Mistake::WRONG_LOGIN, step),
            Step::NewEmail => Transition::Pending(Step::NewPassword(email)),
            Step::NewPassword(_) if password.is_empty() => Transition::Refused(Mistake::EMPTY_PASSWORD, step),
            Step::NewPassword(email) => Transition::Pending(Step::RepeatPassword(email, password)),
            Step::RepeatPassword(email, first) if first != password => {
                Transition::Refused(Mistake::PASSWORDS_DIFFER, Step::NewPassword(email))
            }
            // The email is judged after the passwords, since asking it again would echo a script's next line.
            Step::RepeatPassword(email, _) if is_reserved(&email) || self.is_taken(&email)? => {
                Transition::Refused(Mistake::EMAIL_TAKEN, Step::Email)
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
                    None => Transition::Refused(Mistake::EMAIL_TAKEN, Step::Email),
                }
            }
            Step::Hero(_) if names::is_any(answer, &QUIT) => Transition::Leave,
            Step::Hero(account) if names::is_any(answer, &NEW) => {
                Transition::Accepted(Step::HeroName(account.email))
            }
            Step::Hero(account) => self.start_run(account, answer, page)?,
            Step::HeroName(email) => match answer.parse() {
                Ok(name) => {
                    if self.runs.launcher.policy != Policy::Screen {
                        wording::classes(page);
                    }
                    Transition::Accepted(Step::Class(email, name))
                }
                Err(_) => Transition::Refused(Mistake::BAD_NAME, Step::HeroName(email)),
            },
            Step::Class(email, name) => {
                let numbered = names::position(answer, Class::ALL.len()).map(|index| Class::ALL[index]);
                let Some(class) = numbered.or(answer.parse().ok()) else {
                    return Ok(Transition::Refused(Mistake::NO_SUCH_CLASS, Step::Class(email, name)));
                };
                self.store.add_hero(&email, Hero::new(name, class))?;
                Transition::Accepted(self.show_heroes(email, page)?)
            }
            Step::Playing(_) => Transition::Pending(step),
        })
    }

    fn start_run(&mut self, account: Box<Account>, hero: &str, page: &Page) -> Result<Transition, Report> {
        let heroes = &account.profile.heroes;
        let Some(index) = names::find(hero, heroes.iter().map(|hero| hero.name.as_str()).enumerate()) else {
            return Ok(Transition::Refused(Mistake::NO_SUCH_HERO, Step::Hero(account)));
        };
        let (hero, owner) = (heroes[index].clone(), account.start_run(index));
        let game = self.runs.start(hero, Some((owner, self.store.clone())), page)?;
        Ok(Transition::Play(Step::Playing(account.email), game))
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
        Ok(self.course_accounts.contains_key(email) || self.store.find(email)?.is_some())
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
                mistake.refuse(response);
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
