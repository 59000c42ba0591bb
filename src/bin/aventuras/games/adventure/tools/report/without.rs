//! What matters: the best game without each entry of a tower's legend.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::Serialize;

use crate::engine::{Page, Text, say, table, tr};
use crate::games::adventure::check::shares;
use crate::games::adventure::solver::{self, Query, Solution};
use crate::games::adventure::wording::amounts;
use crate::games::adventure::wording::deeds::Words;
use crate::games::adventure::{Adventure, Score};

#[derive(Serialize)]
pub struct Without {
    symbol: String,
    name: Text,
    /// There is none if no sure win was found.
    score: Option<Score>,
    proven: bool,
}

/// `best` is the answer to `query`, and holds for every entry that its plan never enters.
pub fn each_entry(game: &Adventure, query: Query<'_>, best: &Solution) -> Vec<Without> {
    let floors = &game.motor().floors;
    let row = |entry: usize, solution: Option<&Solution>| Without {
        symbol: floors.legend[entry].symbol.to_string(),
        name: floors.legend[entry].name.clone(),
        score: solution.and_then(Solution::score),
        proven: solution.is_some_and(Solution::is_proven),
    };
    let mut rows: Vec<_> = (0..floors.legend.len()).map(|entry| row(entry, Some(best))).collect();
    let walked = best.plan.iter().flat_map(|plan| &plan.rooms);
    let entered: BTreeSet<_> =
        walked.filter_map(|room| Some(floors.tiles.get(room.index())?.entry?.index())).collect();
    for (&entry, share) in entered.iter().zip(shares(query.deadline, entered.len())) {
        let solution = share.map(|deadline| {
            let game = Adventure::new(Arc::new(game.motor().without(entry)));
            solver::solve(&game, Query { ceiling: best.bound, deadline, ..query })
        });
        rows[entry] = row(entry, solution.as_ref());
    }
    rows
}

pub fn tell(entries: &[Without], best: Score, words: Words<'_>, page: &mut Page) {
    let language = words.language;
    let row = |Without { symbol, name, score, proven }: &Without| {
        let finding = match (score.map(|score| (amounts::score(score, language), score)), proven) {
            (Some((_, score)), true) if score == best => tr!(language, "da igual", "no difference"),
            (Some((left, score)), true) => format!("{left} (−{})", best.distance_to(score).figure()).into(),
            (Some((left, _)), false) => tr!(language, "{left} o más", "{left} or more"),
            (None, true) => tr!(language, "no hay victoria", "no win"),
            (None, false) => tr!(language, "sin resolver a tiempo", "not settled in time"),
        };
        vec![format!("  {symbol}"), words.translate(name), finding.into()]
    };
    if !entries.is_empty() {
        say!(
            page,
            "\nQué importa: lo mejor sin cada símbolo",
            "\nWhat matters: the best without each symbol"
        );
        page.put(&table(entries.iter().map(row), |_| false));
    }
}
