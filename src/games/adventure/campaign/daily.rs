//! The daily tower's streak, and the line that is sent to a friend.

use std::collections::BTreeSet;

use super::{GameResult, Win};
use crate::engine::save::WorldLabel;
use crate::engine::{Date, Language, Outcome, tr};
use crate::games::adventure::load::generated::Dated;
use crate::games::adventure::wording::amounts;

/// Gives `None` unless the world is a daily tower.
pub fn date_of(world: &WorldLabel) -> Option<Date> {
    world.date().filter(|_| world.starts_with(Dated::Daily.name()))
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
        let earlier = (1..).map(|days| today.plus_days(-days));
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

    /// Gives the daily tower's part of the line under the menu's banner.
    pub fn headline(&self, language: Language) -> String {
        let words = self.in_words(language);
        match self {
            Self { includes_today: true, .. } => {
                tr!(language, "{words}, con el de hoy", "{words}, with today")
            }
            Self { days: 0, .. } => tr!(language, "Hoy hay una torre nueva", "There is a new tower today"),
            Self { .. } => tr!(language, "{words}; falta la torre de hoy", "{words}; today's tower awaits"),
        }
        .into()
    }
}

/// Tells how the first attempt at a daily or weekly tower ended, if one has.
pub fn line_for_a_friend(results: &[GameResult], world: &WorldLabel, language: Language) -> Option<String> {
    let date = world.date()?;
    let first = results.iter().find(|result| result.world == *world && result.outcome != Outcome::Quit)?;
    let period = if date_of(world).is_some() { "" } else { language.pick("semana del ", "week of ") };
    let outcome = match (first.win().map(Win::percent), first.outcome) {
        (Some(percent), _) => tr!(language, "{percent} %", "{percent}%"),
        (None, Outcome::Won) => tr!(language, "ganada", "won"),
        (None, _) => tr!(language, "perdida", "lost"),
    };
    let hints = if first.helped {
        language.pick("con pistas", "with hints")
    } else {
        language.pick("sin pistas", "no hints")
    };
    let undos = match first.undos {
        None => String::new(),
        Some(0) => tr!(language, ", sin deshacer", ", no undos").into(),
        Some(count) => {
            format!(
                ", {}",
                amounts::counted(
                    count as usize,
                    language.pick(("vuelta atrás", "vueltas atrás"), ("undo", "undos"))
                )
            )
        }
    };
    Some(format!("Aventuras {period}{date}: {outcome}, {hints}{undos}"))
}
