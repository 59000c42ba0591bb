//! `chrono` is used only here.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, Local, NaiveDate};

#[derive(Clone, Copy, Debug)]
pub struct Date(NaiveDate);

impl Date {
    pub fn today() -> Self {
        Self(Local::now().date_naive())
    }
}

#[derive(Debug, thiserror::Error)]
#[error("expected a date as YYYY-MM-DD, such as 2024-04-08")]
pub struct BadDate;

impl FromStr for Date {
    type Err = BadDate;

    fn from_str(text: &str) -> Result<Self, BadDate> {
        text.parse()
            .ok()
            .filter(|date: &NaiveDate| (1000..=9999).contains(&date.year()))
            .map(Self)
            .ok_or(BadDate)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
