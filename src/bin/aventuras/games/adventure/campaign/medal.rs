//! What a win earns.

use crate::engine::Language;
use crate::games::adventure::Score;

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
    pub fn next_medal(self) -> Option<(Medal, Score)> {
        let silver = self.best.thousandths.saturating_mul(SILVER).div_ceil(100 * 1000) * 1000;
        match self.medal() {
            Medal::Bronze => Some((Medal::Silver, self.best.goal.thousandths(silver).min(self.best))),
            Medal::Silver => Some((Medal::Gold, self.best)),
            Medal::Gold => None,
        }
    }

    /// Picks the highest medal, and then one that was won without help.
    pub fn finest(wins: impl Iterator<Item = Self>) -> Option<Self> {
        wins.max_by_key(|win| (win.medal(), !win.is_helped, win.percent(), win.score))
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

    pub fn stars(self) -> &'static str {
        match self {
            Self::Bronze => "★☆☆",
            Self::Silver => "★★☆",
            Self::Gold => "★★★",
        }
    }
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
