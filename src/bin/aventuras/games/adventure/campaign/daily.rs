//! The daily tower's streak, and the line that is sent to a friend.

use std::collections::BTreeSet;

use super::medal::Win;
use super::results::{self, GameResult};
use crate::engine::save::WorldLabel;
use crate::engine::{Date, Language, Outcome, tr};
use crate::games::adventure::load::builtin::DAILY;
use crate::games::adventure::wording::amounts;
use crate::system;

/// Gives `None` unless the world is a daily tower.
pub fn date_of(world: &WorldLabel) -> Option<Date> {
    world.strip_prefix(DAILY[0])?.strip_prefix('-')?.parse().ok()
}

pub fn finest_win(results: &[GameResult], date: Date) -> Option<Win> {
    Win::finest(
        results.iter().filter(|result| date_of(&result.world) == Some(date)).filter_map(GameResult::win),
    )
}

/// The days in a row whose tower was won on the day.
pub struct Streak {
    days: usize,
    /// Until today's tower is won, the streak is the one that ended yesterday.
    includes_today: bool,
}

impl Streak {
    pub fn of(results: &[GameResult], today: Date) -> Self {
        let counted = results.iter().filter(|result| result.on_time && result.outcome == Outcome::Won);
        let won: BTreeSet<_> = counted.filter_map(|result| date_of(&result.world)).collect();
        let earlier = std::iter::successors(today.day_before(), |day| day.day_before());
        let includes_today = won.contains(&today);
        Self {
            days: usize::from(includes_today) + earlier.take_while(|day| won.contains(day)).count(),
            includes_today,
        }
    }

    pub fn in_words(&self, language: Language) -> String {
        let days = amounts::counted(self.days, language.pick(("día", "días"), ("day", "days")));
        tr!(language, "Racha: {days}", "Streak: {days}").into()
    }
}

/// Gives the daily tower's part of the line under the menu's banner.
pub fn headline(language: Language) -> String {
    let streak = Streak::of(&results::all(), system::today());
    let words = streak.in_words(language);
    match streak {
        Streak { includes_today: true, .. } => tr!(language, "{words}, con el de hoy", "{words}, with today"),
        Streak { days: 0, .. } => tr!(language, "Hoy hay una torre nueva", "There is a new tower today"),
        Streak { .. } => tr!(language, "{words}; falta la torre de hoy", "{words}; today's tower awaits"),
    }
    .into()
}

pub fn line_for_a_friend(date: Date, win: Win, language: Language) -> String {
    let percent = win.percent();
    if win.is_helped {
        tr!(language, "Aventuras {date}: {percent} %, con pistas", "Aventuras {date}: {percent}%, with hints")
    } else {
        tr!(language, "Aventuras {date}: {percent} %, sin pistas", "Aventuras {date}: {percent}%, no hints")
    }
    .into()
}
