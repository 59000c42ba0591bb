//! The lobby on the full screen: a choice of class for a guest, and forms for an account.

use super::step::{LOG_IN, NEW, SignUp, Step};
use crate::engine::view::{Ask, Choice, Choices, Field, FieldKind, Intent, Row, View};
use crate::engine::{Language, Tone, capitalized, tr};
use crate::games::warriors::Class;
use crate::games::warriors::accounts::{Account, Email};
use crate::games::warriors::view::TITLE;
use crate::games::warriors::wording::{class_summary, title};

pub fn of(step: &Step, language: Language) -> View {
    let word = |spanish, english| language.pick(spanish, english);
    let plain =
        |text: &str, answer: &str| Choice::new(Row::new(Tone::Normal, text, ""), Intent::answer(answer));
    let list = |title: &str, list| Ask::Choices(Choices { title: title.into(), list });
    let ask = match step {
        Step::Entrance => {
            let accounts = [
                plain(word("Entrar en mi cuenta", "Log in"), LOG_IN),
                plain(word("Crear una cuenta", "Create an account"), NEW[0]).with_detail(word(
                    "Conserva el nivel de tus héroes de una partida a otra",
                    "It keeps your heroes' levels from game to game",
                )),
            ];
            list(
                word("Elige una clase para empezar", "Choose a class to start"),
                classes(language).chain(accounts).collect(),
            )
        }
        Step::Class(..) => list(word("Su clase", "Their class"), classes(language).collect()),
        Step::Hero(account) => {
            let heroes = (1..)
                .zip(&account.profile.heroes)
                .map(|(number, hero): (u32, _)| plain(&title(hero, language), &number.to_string()));
            list(
                &heading(account, language),
                heroes.chain([plain(word("Crear otro héroe", "Create another hero"), NEW[0])]).collect(),
            )
        }
        _ => {
            let label = match step {
                Step::Email => word("Correo", "Email"),
                _ => step.id_and_text(language).1.trim_end_matches([':', ' ']),
            };
            let kind =
                if step.is_secret() { FieldKind::Secret } else { FieldKind::Text { default: String::new() } };
            Ask::Field(Field { label: label.into(), kind, before: filled_in(step, language) })
        }
    };
    View::new(TITLE, ask)
}

fn classes(language: Language) -> impl Iterator<Item = Choice> {
    Class::ALL.into_iter().map(move |class| {
        let (name, summary) = (class.name(language), class_summary(class, language));
        let merits = summary.split_once(": ").map_or("", |(_, merits)| merits);
        Choice::new(Row::new(Tone::Normal, &capitalized(name), ""), Intent::answer(name))
            .with_detail(capitalized(merits))
    })
}

fn heading(account: &Account, language: Language) -> String {
    let (email, games) = (&account.email, account.profile.games_played);
    tr!(language, "Héroes de {email} (partidas: {games})", "Heroes of {email} (games played: {games})").into()
}

fn filled_in(step: &Step, language: Language) -> Vec<Row> {
    let row = |spanish, english, value: &str| {
        Row::new(Tone::Aside, &format!("{}: {value}", language.pick(spanish, english)), "")
    };
    let email = |email: &Email| row("Correo", "Email", email.as_str());
    let password = || row("Contraseña", "Password", "********");
    let signing_up = |SignUp { email: address, profile, .. }: &SignUp, count| {
        [
            email(address),
            password(),
            row("Nombre", "Name", &profile.name),
            row("País", "Country", &profile.country),
        ]
        .into_iter()
        .take(count)
        .collect()
    };
    match step {
        Step::Password(address) | Step::Unlock(address, _) | Step::NewPassword(address) => {
            vec![email(address)]
        }
        Step::RepeatPassword(address, _) => vec![email(address), password()],
        Step::Name(new) => signing_up(new, 2),
        Step::Country(new) => signing_up(new, 3),
        Step::FavoriteGames(new) => signing_up(new, 4),
        _ => Vec::new(),
    }
}
