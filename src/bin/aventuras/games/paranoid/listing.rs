//! The brick breaker in the menu.

use super::score;
use super::score_file::DEFAULT_FILE;
use crate::disk::{ScoreLog, home};
use crate::engine::view::Row;
use crate::engine::{Language, Tone, tr};
use crate::games::launch::{Listing, Record};
use crate::storage::scorebook;

pub fn listing(language: Language) -> Listing {
    Listing::new(
        "Paranoid",
        language.pick("Rompe ladrillos con una pala y una bola.", "Break bricks with a paddle and a ball."),
        &[],
    )
}

pub fn record(language: Language) -> Option<Record> {
    let scores =
        score::ranked(&ScoreLog::read(&home::folder(scorebook::FOLDER).ok()?.join(DEFAULT_FILE)).ok()?);
    let best = scores.first()?.score;
    let rows = scores.iter().map(|score| Row::new(Tone::Normal, &score.name, score.score)).collect();
    Some(Record { summary: tr!(language, "{best} puntos", "{best} points").into(), rows })
}
