use std::fmt::Write;

use anyhow::Result;
use serde_json::{Value, json};

use super::faults::Faults;
use super::{phrases, unused};
use crate::engine::{Outcome, Reach, count};
use crate::games::authoring::{Findings, Request};
use crate::games::gamebook::book::Book;
use crate::games::gamebook::book::condition::PlacedCondition;
use crate::games::gamebook::proof::{Claim, Content, Proof, Script};
use crate::games::gamebook::readers::scripted::Naming;
use crate::games::gamebook::source::{BookSource, Loaded};

pub fn run(source: &BookSource, request: Request) -> Result<Findings> {
    let Loaded { book, file, mut report } = source.read()?;
    let proof = Proof::new(&book, request.deadline);
    let faults = Faults { book: &book, file: &file, proof: &proof };
    for problem in file.encoding_note(1).into_iter().chain(faults.diagnostics()).chain(unused::find(&book)) {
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
    let holding = proof.claims.values().filter(|claim| matches!(claim, Claim::Holds)).count();
    match claims(&book).count() {
        0 => {}
        1 if holding == 1 => text += "Proven: its claim holds.\n",
        all if holding == all => writeln!(text, "Proven: its {all} claims hold.")?,
        all => writeln!(text, "Proven to hold: {holding} of {}.", count(all, "claim"))?,
    }
    let mut fields = if request.json { fields(&book, &proof) } else { json!({}) };
    fields["book"] = file.name().into();
    Ok(Findings { text, winnable: Some(faults.winnable()), fields, report })
}

fn claims(book: &Book) -> impl Iterator<Item = (Content, &PlacedCondition)> {
    Content::all(book).filter_map(|owner| Some((owner, owner.claim(book)?)))
}

/// Adds the answers of a script to an object, and its seed if it needs one.
fn with_script(mut object: Value, script: Option<&Script>) -> Value {
    object["script"] = json!(script.map(|script| script.reader.answers(Naming::Numbers)));
    object["seed"] = json!(script.filter(|script| !script.is_sure).map(|script| script.reader.seed()));
    object
}

fn fields(book: &Book, proof: &Proof) -> Value {
    let endings = book.endings().map(|(id, ending, outcome)| json!({ "id": ending.id, "outcome": outcome, "reach": proof.verdicts.reach(id) }));
    let dead_ends = proof.dead_ends.iter().map(|(&location, dead_end)| {
        let cause = dead_end.cause.map_or(json!("no_ending"), |cause| json!(cause));
        with_script(json!({ "location": book[location].id, "cause": cause }), dead_end.script.as_ref())
    });
    let claims = claims(book).map(|(owner, claim)| {
        let (holds, script) = match proof.claims.get(&owner) {
            None => (None, None),
            Some(Claim::Holds) => (Some(true), None),
            Some(Claim::Fails(script)) => (Some(false), script.as_deref()),
        };
        let (scene, line) = (&book[owner.scene()].id, claim.place.line);
        let choice = if let Content::Choice(_, index) = owner { Some(index + 1) } else { None };
        with_script(json!({ "scene": scene, "choice": choice, "line": line, "holds": holds }), script)
    });
    let lists: [Value; 3] = [endings.collect(), dead_ends.collect(), claims.collect()];
    json!({ "endings": lists[0], "dead_ends": lists[1], "claims": lists[2], "complete": proof.limit.is_none() })
}
