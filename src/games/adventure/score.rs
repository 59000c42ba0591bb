//! The lines of a score file.

use std::cmp::Reverse;

use serde::Serialize;

use super::{Coins, Goal, Personaje, Score, Stats};
use crate::engine::{Page, Text, sanitize, say, trim};
use crate::files::{TextFile, number};

/// Scores that a game opens with.
const SHOWN: usize = 20;

#[derive(Debug, Serialize)]
pub struct ScoreLine<'a> {
    pub date: &'a str,
    #[serde(flatten)]
    pub hero: FinalHero,
    #[serde(skip)]
    line: &'a str,
}

/// The hero as a game left them, which is what a line holds after its date.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct FinalHero {
    pub name: Text,
    #[serde(flatten)]
    stats: Stats,
    coins: Coins,
    /// This is `dead` or `alive`.
    state: &'static str,
}

impl FinalHero {
    /// Reads from the right, since a name may hold anything.
    pub fn parse(after_date: &str) -> Option<Self> {
        let (hero, coins) = after_date.strip_prefix('{')?.rsplit_once('}')?;
        let coins = trim(trim(coins).strip_prefix(',')?.trim_end_matches('.'));
        let coins = trim(coins.strip_suffix("monedas").unwrap_or(coins));
        let coins = Coins(number::parse_unbounded(coins).ok()?.thousandths);
        let (name, stats) = trim(hero).strip_suffix(')')?.rsplit_once('(')?;
        let mut stats = stats.split(',');
        let mut stat = |letter| trim(trim(stats.next()?).strip_prefix(letter)?).parse().ok();
        let stats =
            Stats { life: stat("V:")?, attack: stat("A:")?, defence: stat("D:")?, dexterity: stat("X:")? };
        Some(Self { name: name.into(), stats, coins, state: if stats.life > 0 { "alive" } else { "dead" } })
    }

    pub fn is_alive(&self) -> bool {
        self.stats.life > 0
    }

    pub fn score(&self, goal: Goal) -> Score {
        match goal {
            Goal::Coins => self.coins.into(),
            Goal::Life => Score::life(self.stats.life.max(0) as u64),
        }
    }
}

/// Gives a line after its date and a tab. It is the same in every language, so that one file can hold them all.
pub fn after_date(hero: &Personaje) -> String {
    format!("{{ {} {} }}, {} monedas", hero.name, hero.stats, hero.coins)
}

/// Ranks the highest first, and keeps a tie in file order.
pub fn ranked(file: &TextFile, goal: Goal) -> Vec<ScoreLine<'_>> {
    let mut scores = read(file);
    scores.sort_by_key(|score| Reverse(score.hero.score(goal)));
    scores
}

pub fn show_earlier(file: &TextFile, goal: Goal, page: &mut Page) {
    let mut scores = read(file);
    if scores.is_empty() {
        return;
    }
    let more = scores.len().saturating_sub(SHOWN);
    // A short list of coins keeps the order of the file, as the statement's does.
    if more > 0 || goal == Goal::Life {
        scores.sort_by_key(|score| Reverse(score.hero.score(goal)));
    }
    say!(page, Title, "Puntuaciones:", "Scores:");
    for score in scores.iter().take(SHOWN) {
        page.put(&score.line.split('\t').map(sanitize).collect::<Vec<_>>().join("\t"));
        page.end_line();
    }
    if more > 0 {
        say!(page, "… y {more} más.", "… and {more} more.");
    }
    page.end_line();
}

pub fn read(file: &TextFile) -> Vec<ScoreLine<'_>> {
    file.lines().filter_map(|line| parse(trim(line.text))).collect()
}

fn parse(line: &str) -> Option<ScoreLine<'_>> {
    let (date, rest) = line.split_at(line.find('{')?);
    let date = Some(trim(date)).filter(|date| {
        date.starts_with(|c: char| c.is_ascii_digit())
            && date.bytes().all(|byte| byte.is_ascii_digit() || b"-/".contains(&byte))
    })?;
    Some(ScoreLine { date, hero: FinalHero::parse(rest)?, line })
}
