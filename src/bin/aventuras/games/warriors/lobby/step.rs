//! The questions of the lobby, each with what has been answered before it.

use crate::engine::{Expects, Language, Prompt};
use crate::games::warriors::accounts::{Account, Email, Password, Profile};
use crate::games::warriors::{Class, Name};
use crate::storage::SaveFile;

/// The answers that ask for a new account or hero. None is a single letter, which a stray move would trigger.
pub const NEW: [&str; 3] = ["NUEVO", "NEW", "NUEVA"];

/// The answer that leads from the entrance to the login.
pub const LOG_IN: &str = "login";

pub enum Step {
    /// Only the full screen starts here, where a guest needs no more than a class.
    Entrance,
    Email,
    Password(Email),
    /// The password of a save's account is asked for until it is right.
    Unlock(Email, Box<SaveFile>),
    NewEmail,
    NewPassword(Email),
    RepeatPassword(Email, Password),
    Name(Box<SignUp>),
    Country(Box<SignUp>),
    FavoriteGames(Box<SignUp>),
    Hero(Box<Account>),
    HeroName(Email),
    Class(Email, Name),
    /// No question waits while this account's run is played.
    Playing(Email),
}

pub struct SignUp {
    pub email: Email,
    pub password: Password,
    pub profile: Profile,
}

impl Step {
    pub fn is_secret(&self) -> bool {
        matches!(self, Self::Password(_) | Self::Unlock(..) | Self::NewPassword(_) | Self::RepeatPassword(..))
    }

    pub fn prompt(&self, language: Language) -> Prompt {
        let expects = match self {
            Self::Hero(account) => {
                let numbers = (1..=account.profile.heroes.len()).map(|number| number.to_string());
                Expects::Choice(numbers.chain([language.pick(NEW[0], NEW[1]).to_owned()]).collect())
            }
            Self::Class(..) => {
                Expects::Choice(Class::ALL.map(|class| class.name(language).to_owned()).into())
            }
            _ if self.is_secret() => Expects::Secret,
            _ => Expects::Text,
        };
        Prompt { id: self.id_and_text(language).0, expects }
    }

    pub fn id_and_text(&self, language: Language) -> (&'static str, &'static str) {
        let (id, spanish, english) = match self {
            Self::Entrance => ("entrance", "¿Quién juega? ", "Who plays? "),
            Self::Email => {
                ("email", "Correo (o NUEVA para crear una cuenta): ", "Email (or NEW to create an account): ")
            }
            Self::Password(_) | Self::Unlock(..) => ("password", "Contraseña: ", "Password: "),
            Self::NewEmail => ("new_email", "Correo de la cuenta nueva: ", "Email of the new account: "),
            Self::NewPassword(_) => ("new_password", "Elige una contraseña: ", "Choose a password: "),
            Self::RepeatPassword(..) => {
                ("repeat_password", "Repite la contraseña: ", "Repeat the password: ")
            }
            Self::Name(_) => ("name", "Tu nombre (opcional): ", "Your name (optional): "),
            Self::Country(_) => ("country", "Tu país (opcional): ", "Your country (optional): "),
            Self::FavoriteGames(_) => (
                "favorite_games",
                "Tus juegos favoritos, separados por comas (opcional): ",
                "Your favourite games, with commas between (optional): ",
            ),
            Self::Hero(_) | Self::Playing(_) => (
                "hero",
                "Número del héroe (NUEVO para crear otro, Q para salir): ",
                "Hero's number (NEW to create another, Q to quit): ",
            ),
            Self::HeroName(_) => ("hero_name", "Nombre de tu nuevo héroe: ", "Name of your new hero: "),
            Self::Class(..) => ("class", "Su clase (1, 2 o 3): ", "Their class (1, 2 or 3): "),
        };
        (id, language.pick(spanish, english))
    }
}
