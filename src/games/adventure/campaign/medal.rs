//! What a win earns.

use super::GameResult;
use crate::engine::{Language, Page, say, tr};
use crate::games::adventure::Score;
use crate::games::adventure::wording::amounts;

/// The share of the best score, in percent, that earns silver.
const SILVER: u64 = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// A won game, beside the best that its hero can do.
#[derive(Clone, Copy)]
pub struct Win {
    pub score: Score,
    pub best: Score,
    pub is_helped: bool,
}

impl Win {
    /// Rounds down, so that only the best itself is 100.
    pub fn percent(self) -> u64 {
        self.score.thousandths.saturating_mul(100).checked_div(self.best.thousandths).unwrap_or(100)
    }

    pub fn medal(self) -> Medal {
        match self.percent() {
            100.. => Medal::Gold,
            SILVER.. => Medal::Silver,
            _ => Medal::Bronze,
        }
    }

    /// Gives the medal above this one, with the least whole score that earns it.
    fn next_medal(self) -> Option<(Medal, Score)> {
        let silver = self.best.thousandths.saturating_mul(SILVER).div_ceil(100 * 1000) * 1000;
        match self.medal() {
            Medal::Bronze => Some((Medal::Silver, self.best.goal.thousandths(silver).min(self.best))),
            Medal::Silver => Some((Medal::Gold, self.best)),
            Medal::Gold => None,
        }
    }

    /// Picks a world's highest medal, and then one that was won without help.
    pub fn finest(results: &[GameResult], world: &str) -> Option<Self> {
        let wins = results.iter().filter(|result| *result.world == *world).filter_map(GameResult::win);
        wins.max_by_key(|win| win.merit())
    }

    pub(super) fn merit(self) -> (Medal, bool, u64, Score) {
        (self.medal(), !self.is_helped, self.percent(), self.score)
    }

    /// Gives the medal and what earned it, for a list.
    pub fn summary(self, language: Language) -> String {
        let (stars, name) = (self.medal().stars(), self.medal().name(language));
        let help = help_mark(self.is_helped, language);
        format!("{stars} {name:<6}  {}{help}", out_of(self.score, self.best, language))
    }

    pub(super) fn announce(self, page: &mut Page) {
        let language = page.language;
        let (medal, percent) = (self.medal().name(language), self.percent());
        let help = help_mark(self.is_helped, language);
        say!(
            page,
            Treasure,
            "Medalla de {medal}: el {percent} % de lo mejor{help}.",
            "You earn {medal}: {percent}% of the best{help}."
        );
        if let Some((medal, score)) = self.next_medal() {
            let (medal, score) = (medal.name(language), amounts::score(score, language));
            say!(page, Aside, "La de {medal} pide {score}.", "It takes {score} to earn {medal}.");
        }
    }
}

impl Medal {
    pub fn name(self, language: Language) -> &'static str {
        match self {
            Self::Bronze => language.pick("bronce", "bronze"),
            Self::Silver => language.pick("plata", "silver"),
            Self::Gold => language.pick("oro", "gold"),
        }
    }

    /// Gives one character for a calendar, which tells the medal without colour.
    pub fn mark(self) -> char {
        match self {
            Self::Bronze => '•',
            Self::Silver => '☆',
            Self::Gold => '★',
        }
    }

    pub fn stars(self) -> &'static str {
        match self {
            Self::Bronze => "★☆☆",
            Self::Silver => "★★☆",
            Self::Gold => "★★★",
        }
    }
}

pub fn out_of(score: Score, best: Score, language: Language) -> String {
    let (score, best) = (amounts::figure(score, language), amounts::score(best, language));
    tr!(language, "{score} de {best}", "{score} of {best}").into()
}

/// Gives what follows a score that had help.
pub fn help_mark(is_helped: bool, language: Language) -> &'static str {
    if is_helped { language.pick(", con ayuda", ", with help") } else { "" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn silver_starts_at_four_fifths_and_gold_at_the_best() {
        let win = |score| Win { score: Score::life(score), best: Score::life(1001), is_helped: false };
        let medals = [1, 800, 801, 1000, 1001, 1002].map(|score| win(score).medal().name(Language::En));
        assert_eq!(medals, ["bronze", "bronze", "silver", "silver", "gold", "gold"]);
        assert_eq!(win(800).next_medal(), Some((Medal::Silver, Score::life(801))));
    }
}
