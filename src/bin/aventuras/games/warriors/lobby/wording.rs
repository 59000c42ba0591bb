//! The lobby's sentences.

use crate::engine::{Page, Tone, names, say};
use crate::games::warriors::accounts::{Account, Email, Profile};
use crate::games::warriors::wording::{class_summary, title};
use crate::games::warriors::{Class, Name};

#[derive(Clone, Copy)]
pub enum Mistake {
    EmptyEmail,
    WrongLogin,
    EmailTaken,
    EmptyPassword,
    PasswordsDiffer,
    NoSuchHero,
    BadName,
    NoSuchClass,
}

impl Mistake {
    pub fn reason(self) -> &'static str {
        match self {
            Self::EmptyEmail => "empty_email",
            Self::WrongLogin => "wrong_login",
            Self::EmailTaken => "email_taken",
            Self::EmptyPassword => "empty_password",
            Self::PasswordsDiffer => "passwords_differ",
            Self::NoSuchHero => "no_such_hero",
            Self::BadName => "bad_name",
            Self::NoSuchClass => "no_such_class",
        }
    }

    pub fn explain(self, page: &mut Page) {
        let longest = Name::LONGEST;
        match self {
            Self::EmptyEmail => {
                say!(page, Refusal, "Escribe un correo, o /salir.", "Type an email, or /quit.")
            }
            Self::WrongLogin => {
                say!(
                    page,
                    Refusal,
                    "El correo o la contraseña no son correctos.",
                    "The email or the password is wrong."
                )
            }
            Self::EmailTaken => {
                say!(page, Refusal, "Ese correo no está disponible.", "That email is not available.")
            }
            Self::EmptyPassword => {
                say!(page, Refusal, "La contraseña no puede estar vacía.", "The password can't be empty.")
            }
            Self::PasswordsDiffer => {
                say!(page, Refusal, "Las contraseñas no coinciden.", "The passwords differ.")
            }
            Self::NoSuchHero => {
                say!(
                    page,
                    Refusal,
                    "Escribe el número de un héroe de la lista.",
                    "Type the number of a hero on the list."
                )
            }
            Self::BadName => {
                say!(
                    page,
                    Refusal,
                    "Un nombre tiene de 1 a {longest} caracteres.",
                    "A name has 1 to {longest} characters."
                )
            }
            Self::NoSuchClass => {
                say!(
                    page,
                    Refusal,
                    "Las clases son guerrero, mago y pícaro.",
                    "The classes are warrior, mage and rogue."
                )
            }
        }
    }
}

pub fn welcome(page: &mut Page) {
    page.heading("WARRIORS");
    say!(
        page,
        "Entra en tu cuenta: guarda el progreso de tus héroes de una partida a otra.",
        "Log in to your account: it keeps your heroes' progress from game to game."
    );
    say!(
        page,
        Aside,
        "Para jugar sin cuenta: aventuras warriors --hero warrior (o mage, o rogue)",
        "To play with no account: aventuras warriors --hero warrior (or mage, or rogue)"
    );
}

pub fn locked_save(email: &Email, page: &mut Page) {
    say!(page, "Esta partida es de la cuenta {email}.", "This game belongs to the account {email}.");
}

pub fn profile(account: &Account, page: &mut Page) {
    let Profile { name, country, favorite_games, games_played, heroes } = &account.profile;
    let name = if name.is_empty() { account.email.as_str() } else { name };
    let country = if country.is_empty() { String::new() } else { format!(" ({country})") };
    page.end_line();
    page.heading(format_args!("{name}{country}"));
    say!(page, "Partidas jugadas: {games_played}", "Games played: {games_played}");
    if !favorite_games.is_empty() {
        let mut games: Vec<&str> = favorite_games.iter().map(|game| &**game).collect();
        games.sort_by_cached_key(|game| game.split(' ').map(names::fold).collect::<Vec<_>>());
        let games = games.join(", ");
        say!(page, "Juegos favoritos: {games}", "Favourite games: {games}");
    }
    if heroes.is_empty() {
        say!(page, "Aún no tienes ningún héroe.", "You have no hero yet.");
    } else {
        say!(page, "Tus héroes:", "Your heroes:");
    }
    for (number, hero) in (1..).zip(heroes) {
        page.line(Tone::Normal, format_args!("  {number}. {}", title(hero, page.language)));
    }
}

pub fn classes(page: &mut Page) {
    for (number, class) in (1..).zip(Class::ALL) {
        page.line(Tone::Normal, format_args!("  {number}. {}", class_summary(class, page.language)));
    }
}
