//! Picks, among the generator's drafts, a tower that can't be won well without looking ahead.

use std::sync::Arc;

use super::{Kind, Loader};
use crate::engine::{Date, Seed};
use crate::games::adventure::generate::Difficulty;
use crate::games::adventure::generate::tower::{Draft, USUAL_FLOORS, drafts};
use crate::games::adventure::{Adventure, Score, greedy};

/// The greedy player ends with less than this share of a known game's life, in percent.
const GREEDY_SHARE: u64 = 70;

/// Gives a tower's TOML. A seed gives the same one in every release.
pub fn tower(seed: Seed, floors: u32, difficulty: Difficulty) -> String {
    let is_hard_enough = |draft: &Draft| {
        greedy_score(&draft.text) < Some(Score::life(draft.known_life as u64 * GREEDY_SHARE / 100))
    };
    drafts(floors, difficulty, seed).find(is_hard_enough).expect("the drafts never end").text
}

/// Gives the usual tower of the seed YYYYMMDD. The date is its title, and its own title its pitch.
pub fn daily(date: Date) -> String {
    let text = tower(Seed(date.number()), USUAL_FLOORS, Difficulty::Normal).replacen("title", "pitch", 1);
    format!("title = {{ es = \"Torre del {date}\", en = \"Tower of {date}\" }}\n{text}")
}

fn greedy_score(text: &str) -> Option<Score> {
    let loader = Loader::in_memory("generated", [(Kind::Tower, text.to_owned())]);
    let motor = Arc::new(loader.load().expect("the generator writes towers that load").0.motor);
    let stats = motor.settings.heroes[0].stats;
    greedy::score(Adventure::with_hero(motor, Some(0), stats))
}
