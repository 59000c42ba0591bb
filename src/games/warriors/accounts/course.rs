//! The course's `accounts.json`, which is only ever read.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::path::Path;

use super::super::hero::BadHero;
use super::super::{Hero, Level};
use super::json::{Node, Object, Reader};
use super::{Email, Password, Profile};
use crate::engine::{Text, trim};
use crate::files::{Report, TextFile};

/// Accounts that may move to the store.
pub type Roster = BTreeMap<Email, (Password, Profile)>;

const KEYS: [&str; 12] = [
    "accounts",
    "credentials",
    "email",
    "password",
    "name",
    "country",
    "favorite_games",
    "maps_completed",
    "characters",
    "profession",
    "level",
    "experience",
];

pub fn load(path: &Path) -> Result<Roster, Report> {
    parse(&TextFile::read_any_lines(path)?)
}

fn parse(file: &TextFile) -> Result<Roster, Report> {
    let (mut reader, mut roster) = (Reader::new(file), Roster::new());
    if let Some(root) = reader.root(file.text(), &KEYS) {
        for node in accounts(&mut reader, &root).unwrap_or_default() {
            let account = account(&mut reader, &node, &roster);
            roster.extend(account);
        }
    }
    reader.report.or_fail(roster).map(|(roster, _)| roster)
}

fn accounts<'a>(reader: &mut Reader, root: &'a Node<'a>) -> Option<Vec<Node<'a>>> {
    if root.is_list() {
        return reader.list(root);
    }
    let root = reader.object(root)?;
    let list = reader.field(&root, "accounts")?;
    reader.list(&list)
}

/// Every field is read before any is given up on, so that one run shows all the mistakes.
fn account(reader: &mut Reader, node: &Node<'_>, earlier: &Roster) -> Option<(Email, (Password, Profile))> {
    let account = reader.object(node)?;
    let login = reader.field(&account, "credentials").and_then(|node| credentials(reader, &node, earlier));
    let [name, country] = ["name", "country"]
        .map(|key| reader.value(&account, key, |text| Ok::<_, Infallible>(Text::from(text))));
    let favorite_games =
        each(reader, &account, "favorite_games", |reader, game| reader.scalar(game).map(Text::from));
    let games_played = reader.value(&account, "maps_completed", count);
    let heroes = each(reader, &account, "characters", hero);
    let (email, password) = login?;
    let profile =
        Profile { name: name?, country: country?, favorite_games, games_played: games_played?, heroes };
    Some((email, (password, profile)))
}

fn credentials(reader: &mut Reader, node: &Node<'_>, earlier: &Roster) -> Option<(Email, Password)> {
    let credentials = reader.object(node)?;
    let email = reader.value(&credentials, "email", |text| match Email::from(text.to_owned()) {
        email if email.as_str().is_empty() => Err("an email can't be empty"),
        email if email.as_str().starts_with('/') => Err("an email can't start with `/`, as commands do"),
        email if earlier.contains_key(&email) => Err("an earlier account has the same email"),
        email => Ok(email),
    });
    let password = reader.value(&credentials, "password", |text| {
        if text.contains(['\n', '\r']) { Err("a password is one line") } else { Ok(Password::new(text)) }
    });
    email.zip(password)
}

fn hero(reader: &mut Reader, node: &Node<'_>) -> Option<Hero> {
    let hero = reader.object(node)?;
    let name = reader.value(&hero, "name", str::parse);
    let class = reader.value(&hero, "profession", str::parse);
    let level = reader.value(&hero, "level", |text| count(text).map_or(Err(BadHero::Level), Level::try_from));
    let experience = reader.value(&hero, "experience", count);
    Some(Hero { name: name?, class: class?, level: level?, experience: experience? })
}

/// The items of a list that may be missing.
fn each<T>(
    reader: &mut Reader,
    object: &Object<'_>,
    key: &str,
    read: impl Fn(&mut Reader, &Node<'_>) -> Option<T>,
) -> Vec<T> {
    let items = object.get(key).and_then(|list| reader.list(&list)).unwrap_or_default();
    items.iter().filter_map(|item| read(reader, item)).collect()
}

/// Programs that hold every number as a float write `3.0`.
fn count(text: &str) -> Result<u32, String> {
    let digits = trim(text).strip_suffix(".0").unwrap_or(trim(text));
    digits.parse().map_err(|_| format!("expected a whole number from 0 to {}", u32::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Dice, Seed};
    use crate::files::mutation;

    #[test]
    fn a_mutated_file_loads_or_names_a_line_and_never_shows_the_password() {
        let sample =
            TextFile::new("a.json", include_str!("../../../../tests/fixtures/warriors/accounts.json"));
        let (mut dice, mut loaded) = (Dice::new(Seed(1)), 0);
        for _ in 0..2000 {
            match parse(&mutation::of(&sample, &mut dice)).map_err(|report| report.to_string()) {
                Ok(_) => loaded += 1,
                Err(report) => assert!(report.contains("a.json:") && !report.contains("prueba"), "{report}"),
            }
        }
        assert!((100..1900).contains(&loaded), "{loaded}");
    }
}
