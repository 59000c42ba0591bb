//! The course's `accounts.json`, which is only ever read.

use std::collections::BTreeMap;
use std::path::Path;
use std::str::FromStr;

use serde::de::{DeserializeOwned, Error, IgnoredAny};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;

use super::super::hero::BadHero;
use super::super::{Class, Hero, Level, Name};
use super::{Email, Password, Profile};
use crate::disk;
use crate::engine::trim;
use crate::files::{Diagnostic, Report, TextFile};

/// The accounts that may move to the store.
pub type CourseAccounts = BTreeMap<Email, (Password, Profile)>;

#[derive(Deserialize)]
#[serde(expecting = "an object, in { }")]
struct Root {
    accounts: Accounts,
}

#[derive(Deserialize)]
#[serde(try_from = "Vec<Account>")]
struct Accounts(CourseAccounts);

#[derive(Deserialize)]
#[serde(expecting = "an object, in { }")]
struct Account {
    credentials: Credentials,
    name: Scalar,
    country: Scalar,
    favorite_games: Option<Vec<Scalar>>,
    #[serde(deserialize_with = "count")]
    maps_completed: u32,
    characters: Option<Vec<Character>>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object, in { }")]
struct Credentials {
    #[serde(deserialize_with = "email")]
    email: Email,
    #[serde(deserialize_with = "password")]
    password: Password,
}

#[derive(Deserialize)]
#[serde(expecting = "an object, in { }")]
struct Character {
    #[serde(deserialize_with = "parsed")]
    name: Name,
    #[serde(deserialize_with = "parsed")]
    profession: Class,
    #[serde(deserialize_with = "level")]
    level: Level,
    #[serde(deserialize_with = "count")]
    experience: u32,
}

pub fn load(path: &Path) -> Result<CourseAccounts, Report> {
    parse(&disk::read_any_lines(path)?)
}

fn parse(file: &TextFile) -> Result<CourseAccounts, Report> {
    let text = file.text();
    // The report is made without the file's text, since it would quote a line that may hold a password.
    let refuse = |line: usize, message: String| {
        Diagnostic::error("bad_accounts", message).on_line(line.max(1) as u32).about(Path::new(file.name()))
    };
    serde_json::from_str::<IgnoredAny>(text)
        .map_err(|error| refuse(error.line(), format!("this is not valid JSON: {error}")))?;
    let accounts = if trim(text).starts_with('[') {
        deserialize(text)
    } else {
        deserialize(text).map(|Root { accounts }| accounts)
    };
    accounts.map(|Accounts(course_accounts)| course_accounts).map_err(|error| {
        let cause = error.inner().to_string();
        let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
        // serde quotes the value that it found, just before it says what it expected.
        let cause = cause.rfind(", expected ").map_or(cause, |comma| &cause[comma + 2..]);
        let place =
            if error.path().iter().len() == 0 { "the file".into() } else { format!("`{}`", error.path()) };
        refuse(error.inner().line(), format!("{place}: {}", cause.replace("a sequence", "a list, in [ ]")))
    })
}

/// A field that is given twice takes its last value, as it does in a `Value`.
fn deserialize<T: DeserializeOwned>(text: &str) -> Result<T, serde_path_to_error::Error<serde_json::Error>> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text))
        .or_else(|error| serde_json::from_str::<Value>(text).and_then(T::deserialize).or(Err(error)))
}

impl TryFrom<Vec<Account>> for Accounts {
    type Error = String;

    fn try_from(accounts: Vec<Account>) -> Result<Self, String> {
        let hero = |Character { name, profession: class, level, experience }| Hero {
            name,
            class,
            level,
            experience,
        };
        let mut course_accounts = CourseAccounts::new();
        for (index, account) in accounts.into_iter().enumerate() {
            let profile = Profile {
                name: account.name.0.into(),
                country: account.country.0.into(),
                favorite_games: account
                    .favorite_games
                    .into_iter()
                    .flatten()
                    .map(|game| game.0.into())
                    .collect(),
                games_played: account.maps_completed,
                heroes: account.characters.into_iter().flatten().map(hero).collect(),
            };
            let Credentials { email, password } = account.credentials;
            if course_accounts.insert(email, (password, profile)).is_some() {
                return Err(format!("account [{index}] has the same email as an earlier one"));
            }
        }
        Ok(Self(course_accounts))
    }
}

/// A scalar is read from a string, or from a number as it is written.
struct Scalar(String);

impl<'de> Deserialize<'de> for Scalar {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Box::<RawValue>::deserialize(deserializer)?.get() {
            number if number.starts_with(|c: char| c == '-' || c.is_ascii_digit()) => Ok(Self(number.into())),
            other => serde_json::from_str(other)
                .map(Self)
                .map_err(|_| Error::custom("expected a string or a number")),
        }
    }
}

fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err = BadHero>>(field: D) -> Result<T, D::Error> {
    Scalar::deserialize(field)?.0.parse().map_err(Error::custom)
}

/// Programs that hold every number as a float write `3.0`.
fn count<'de, D: Deserializer<'de>>(field: D) -> Result<u32, D::Error> {
    let Scalar(text) = Scalar::deserialize(field)?;
    let digits = trim(&text).strip_suffix(".0").unwrap_or(trim(&text));
    digits.parse().map_err(|_| Error::custom(format!("expected a whole number from 0 to {}", u32::MAX)))
}

fn level<'de, D: Deserializer<'de>>(field: D) -> Result<Level, D::Error> {
    count(field).map_or(Err(BadHero::Level), Level::try_from).map_err(Error::custom)
}

fn email<'de, D: Deserializer<'de>>(field: D) -> Result<Email, D::Error> {
    let email = Email::from(Scalar::deserialize(field)?.0);
    match email.as_str().chars().next() {
        None => Err(Error::custom("an email can't be empty")),
        Some('/') => Err(Error::custom("an email can't start with `/`, as commands do")),
        Some(_) => Ok(email),
    }
}

fn password<'de, D: Deserializer<'de>>(field: D) -> Result<Password, D::Error> {
    let Scalar(text) = Scalar::deserialize(field)?;
    if text.contains(['\n', '\r']) {
        Err(Error::custom("a password is one line"))
    } else {
        Ok(Password::new(&text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Dice, Seed};
    use crate::mutation;

    #[test]
    fn a_mutated_file_loads_or_names_a_line_and_never_shows_the_password() {
        let sample =
            TextFile::new("a.json", include_str!("../../../../../../tests/fixtures/warriors/accounts.json"));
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
