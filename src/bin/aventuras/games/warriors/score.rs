//! The maps that a run has cleared, as a line of a score file.

use std::cmp::Reverse;
use std::path::Path;

use serde::Serialize;

use super::{Class, Warriors};
use crate::engine::save::WorldLabel;
use crate::engine::view::Row;
use crate::engine::{Game, Language, Outcome, Tone, tr};
use crate::files::{Report, TextFile};
use crate::games::launch::{Record, SCORES_SHOWN};
use crate::session::{Host, Response};
use crate::storage::{Scorebook, ScoredWorld, scorebook};

const LABEL: &str = "guests";

/// No score may be appended to one of these files.
pub fn world(files: Vec<&Path>) -> ScoredWorld<'_> {
    ScoredWorld { game: Warriors::NAME, label: WorldLabel(LABEL.into()), files }
}

impl Host<Warriors> for Scorebook {
    fn finish(&mut self, game: &Warriors, outcome: Outcome, response: &mut Response) -> Result<(), Report> {
        if outcome == Outcome::Quit {
            return Ok(());
        }
        let (maps, class, name) = (game.gains().maps, game.hero.class.name(Language::En), &game.hero.name);
        self.append(response, |date| format!("{date}\t{maps}\t{class}\t{name}"))
    }
}

#[derive(Serialize)]
pub struct Score<'a> {
    date: &'a str,
    name: &'a str,
    class: Class,
    maps: u32,
}

/// Puts the best first, and a tie in file order.
pub fn ranked(file: &TextFile) -> Vec<Score<'_>> {
    let mut scores: Vec<_> = file.lines().filter_map(|line| parse(line.text)).collect();
    scores.sort_by_key(|score| Reverse(score.maps));
    scores
}

fn parse(line: &str) -> Option<Score<'_>> {
    let [date, maps, class, name] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
    Some(Score { date, name, class: class.parse().ok()?, maps: maps.parse().ok()? })
}

pub fn record(language: Language) -> Option<Record> {
    let file = scorebook::read_default(Warriors::NAME, LABEL)?;
    let scores = ranked(&file);
    let best = scores.first()?.maps;
    let row = |Score { date, name, class, maps }: &Score<'_>| {
        Row::new(Tone::Normal, &format!("{date}  {name} ({})", class.name(language)), maps)
    };
    Some(Record {
        summary: tr!(language, "mapas superados: {best}", "maps cleared: {best}").into(),
        rows: scores.iter().take(SCORES_SHOWN).map(row).collect(),
    })
}
