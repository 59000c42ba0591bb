//! Picks, among the generator's drafts, a tower that can't be won well without looking ahead.

use std::sync::Arc;

use super::builtin::DAILY;
use super::{Kind, Loader};
use crate::engine::save::WorldLabel;
use crate::engine::{Date, Seed};
use crate::games::adventure::generate::Difficulty;
use crate::games::adventure::generate::tower::{Draft, Style, USUAL_FLOORS, drafts};
use crate::games::adventure::{Adventure, Score, greedy};

/// The greedy player ends with less than this share of a known game's life, in percent.
const GREEDY_SHARE: u64 = 70;
const WEEKLY_GREEDY_SHARE: u64 = 50;

const WEEKLY_FLOORS: u32 = 4;

/// A tower that is generated from a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dated {
    Daily,
    Weekly,
}

impl Dated {
    pub const ALL: [Self; 2] = [Self::Daily, Self::Weekly];

    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|dated| dated.names().contains(&word))
    }

    pub fn name(self) -> &'static str {
        self.names()[0]
    }

    fn names(self) -> [&'static str; 2] {
        match self {
            Self::Daily => DAILY,
            Self::Weekly => ["semanal", "weekly"],
        }
    }

    /// Gives the first of the dates that share this one's tower.
    pub fn first_day(self, date: Date) -> Date {
        if self == Self::Weekly { date.monday() } else { date }
    }

    /// Each tower has its own scores.
    pub fn label(self, date: Date) -> WorldLabel {
        WorldLabel(format!("{}-{}", self.name(), self.first_day(date)).into())
    }

    /// The seed is YYYYMMDD or YYYYWW. The day or the week is the title, and the tower's own title its pitch.
    pub fn loader(self, date: Date) -> Loader {
        let (year, week) = date.week();
        let (es, en, text) = match self {
            Self::Daily => (
                format!("del {date}"),
                date.to_string(),
                tower(Seed(date.number()), USUAL_FLOORS, Difficulty::Normal),
            ),
            Self::Weekly => {
                let drafts =
                    drafts(WEEKLY_FLOORS, Difficulty::Hard, Style::Weekly, Seed((year * 100 + week).into()));
                (
                    format!("de la semana {week} de {year}"),
                    format!("week {week}, {year}"),
                    first_hard_one(drafts, WEEKLY_GREEDY_SHARE),
                )
            }
        };
        let text = format!(
            "title = {{ es = \"Torre {es}\", en = \"Tower of {en}\" }}\n{}",
            text.replacen("title", "pitch", 1)
        );
        Loader::in_memory(self.name(), [(Kind::Tower, text)])
    }
}

/// Gives a tower's TOML. A seed gives the same one in every release.
pub fn tower(seed: Seed, floors: u32, difficulty: Difficulty) -> String {
    first_hard_one(drafts(floors, difficulty, Style::Usual, seed), GREEDY_SHARE)
}

fn first_hard_one(mut drafts: impl Iterator<Item = Draft>, greedy_share: u64) -> String {
    let is_hard_enough = |draft: &Draft| {
        greedy_score(&draft.text) < Some(Score::life(draft.known_life as u64 * greedy_share / 100))
    };
    drafts.find(is_hard_enough).expect("the drafts never end").text
}

fn greedy_score(text: &str) -> Option<Score> {
    let loader = Loader::in_memory("generated", [(Kind::Tower, text.to_owned())]);
    let motor = Arc::new(loader.load().expect("the generator writes towers that load").0.motor);
    let stats = motor.settings.heroes[0].stats;
    greedy::score(Adventure::with_hero(motor, Some(0), stats))
}
