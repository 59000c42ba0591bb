use std::fmt::Write;

use anyhow::Result;
use serde_json::{Map, Value, json};

use super::faults::Faults;
use super::phrases;
use crate::engine::Outcome;
use crate::games::authoring::{Findings, Reach, Request};
use crate::games::gamebook::book::Book;
use crate::games::gamebook::load::source::{BookSource, Loaded};
use crate::games::gamebook::proof::Proof;
use crate::games::gamebook::readers::scripted::Naming;

pub fn run(source: &BookSource, request: Request) -> Result<Findings> {
    let Loaded { book, file, mut report } = source.read()?;
    let proof = Proof::new(&book, request.deadline);
    let faults = Faults { book: &book, file: &file, proof: &proof };
    for problem in file.encoding_note(1).into_iter().chain(faults.diagnostics()) {
        report.add(&file, problem);
    }

    let mut text = format!("{}: {} ({})\n", book.title.en, phrases::contents(&book), file.name());
    for (id, ending, outcome) in book.endings() {
        let outcome = if outcome == Outcome::Won { "won" } else { "lost" };
        writeln!(text, "  {outcome:<4}  {:<9}  {}", phrases::reach(proof.verdicts.reach(id)), ending.id)?;
    }
    text += match faults.winnable() {
        Reach::Always => "The book can be won whatever the dice do.\n",
        Reach::WithLuck => "The book can be won, but only with good dice.\n",
        Reach::Unknown => "Whether the book can be won is not settled.\n",
        Reach::Never => "The book cannot be won.\n",
    };
    if proof.limit.is_none() && !report.has_errors() && !report.has_warnings() {
        text += if book.is_under_way() {
            "Proven: no reader gets stuck.\n"
        } else {
            "Proven: every part of it can be reached, and no reader gets stuck.\n"
        };
    }
    let mut fields = if request.json { fields(&book, &proof) } else { Map::new() };
    fields.insert("book".to_owned(), file.name().into());
    Ok(Findings { text, winnable: Some(faults.winnable()), fields, report })
}

fn fields(book: &Book, proof: &Proof) -> Map<String, Value> {
    let endings = book.endings().map(|(id, ending, outcome)| json!({ "id": ending.id, "outcome": outcome, "reach": proof.verdicts.reach(id) }));
    let dead_ends = proof.dead_ends.iter().map(|(&location, dead_end)| {
        let script = dead_end.script.as_ref();
        json!({
            "location": book[location].id,
            "cause": dead_end.cause.map_or(json!("no_ending"), |cause| json!(cause)),
            "script": script.map(|script| script.reader.answers(Naming::Numbers)),
            "seed": script.filter(|script| !script.is_sure).map(|script| script.reader.seed()),
        })
    });
    let fields = [
        ("endings", endings.collect()),
        ("dead_ends", dead_ends.collect()),
        ("complete", proof.limit.is_none().into()),
    ];
    fields.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}
