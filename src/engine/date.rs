use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate, TimeDelta};

use super::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(NaiveDate);

impl Date {
    pub fn plus_days(self, days: i64) -> Self {
        Self(self.0.checked_add_signed(TimeDelta::days(days)).unwrap_or(self.0))
    }

    /// Gives the first day of its ISO week.
    pub fn monday(self) -> Self {
        self.plus_days(-i64::from(self.0.weekday().num_days_from_monday()))
    }

    /// Gives the year and the number of its ISO week.
    pub fn week(self) -> (u32, u32) {
        (self.0.iso_week().year().unsigned_abs(), self.0.iso_week().week())
    }

    pub fn day_of_month(self) -> u32 {
        self.0.day()
    }

    pub fn month(self, language: Language) -> String {
        let names = language.pick(
            "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
            "January February March April May June July August September October November December",
        );
        format!("{} {}", names.split(' ').nth(self.0.month0() as usize).unwrap_or_default(), self.0.year())
    }

    /// Gives its digits as one number, YYYYMMDD.
    pub fn number(self) -> u64 {
        u64::from(self.0.year().unsigned_abs() * 10_000 + self.0.month() * 100 + self.0.day())
    }
}

impl From<NaiveDate> for Date {
    fn from(date: NaiveDate) -> Self {
        Self(date)
    }
}

impl FromStr for Date {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let date = text.parse().ok().filter(|date: &NaiveDate| (1000..=9999).contains(&date.year()));
        date.map(Self).ok_or("expected a date as YYYY-MM-DD, such as 2024-04-08")
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
