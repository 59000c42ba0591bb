//! The lobby's sentences.

use crate::engine::{Page, Tone, names, say};
use crate::games::warriors::Class;
use crate::games::warriors::accounts::{Account, Email, Profile};
use crate::games::warriors::wording::{class_summary, title};
use crate::session::Response;

/// Why an answer is refused: the `reason` in JSON, then the Spanish and the English sentence.
#[derive(Clone, Copy)]
pub struct Mistake(&'static str, &'static str, &'static str);

impl Mistake {
    pub const EMPTY_EMAIL: Self =
        Self("empty_email", "Escribe un correo, o /salir.", "Type an email, or /quit.");
    pub const WRONG_LOGIN: Self = Self(
        "wrong_login",
        "El correo o la contraseña no son correctos.",
        "The email or the password is wrong.",
    );
    pub const EMAIL_TAKEN: Self =
        Self("email_taken", "Ese correo no está disponible.", "That email is not available.");
    pub const EMPTY_PASSWORD: Self =
        Self("empty_password", "La contraseña no puede estar vacía.", "The password can't be empty.");
    pub const PASSWORDS_DIFFER: Self =
        Self("passwords_differ", "Las contraseñas no coinciden.", "The passwords differ.");
    pub const NO_SUCH_HERO: Self = Self(
        "no_such_hero",
        "Escribe el número de un héroe de la lista.",
        "Type the number of a hero on the list.",
    );
    pub const BAD_NAME: Self =
        Self("bad_name", "Un nombre tiene de 1 a 60 caracteres.", "A name has 1 to 60 characters.");
    pub const NO_SUCH_CLASS: Self = Self(
        "no_such_class",
        "Las clases son guerrero, mago y pícaro.",
        "The classes are warrior, mage and rogue.",
    );

    pub fn refuse(self, response: &mut Response) {
        let (Self(reason, spanish, english), language) = (self, response.page.language);
        response.refuse(reason).line(Tone::Refusal, language.pick(spanish, english));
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
