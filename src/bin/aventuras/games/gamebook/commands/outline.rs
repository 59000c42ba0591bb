//! A book as a list of its scenes, each with its events and choices.

use super::phrases;
use crate::engine::{Outcome, Page, Tone};
use crate::games::gamebook::book::{Book, Choice, ItemOrFlag, SceneId, SceneKind};
use crate::games::gamebook::proof::{self, Content, Requirement, Verdicts};

/// Lists the scenes as a reader comes to them, the nearest first, and then those that no choice leads to.
pub fn story_order(book: &Book) -> Vec<SceneId> {
    let (mut order, mut is_listed, mut done) = (Vec::new(), vec![false; book.scenes.len()], 0);
    for first in [book.start].into_iter().chain(book.scenes().map(|(id, _)| id)) {
        let mut next = vec![first];
        loop {
            order.extend(next.into_iter().filter(|id| !std::mem::replace(&mut is_listed[id.0], true)));
            let Some(&scene) = order.get(done) else { break };
            (next, done) =
                (book[scene].choices.iter().filter_map(|choice| choice.leads_to).collect(), done + 1);
        }
    }
    order
}

/// Says what kind of scene this is, and of an ending how surely it is reached.
pub fn kind(book: &Book, verdicts: &Verdicts, id: SceneId) -> Option<String> {
    match book[id].kind {
        SceneKind::Ending(outcome) => Some(format!(
            "{}: {}",
            if outcome == Outcome::Won { "won" } else { "lost" },
            phrases::reach(verdicts.reach(id))
        )),
        SceneKind::Conversation => Some("conversation".to_owned()),
        SceneKind::Location => (id == book.start).then(|| "start".to_owned()),
    }
}

/// Says the conditions that the author wrote, and then the fight.
pub fn requirements(book: &Book, content: Content, choice: Option<&Choice>) -> Vec<String> {
    let taken = choice.and_then(|choice| choice.take).map(|item| (ItemOrFlag::Item(item), false));
    let written = proof::conditions(book, content).into_iter().filter(|requirement| match requirement {
        Requirement::Listed(part) => taken.is_none() || part.as_literal() != taken,
        other => *other != Requirement::Room,
    });
    let fight = choice.and_then(|choice| choice.fight).map(|enemy| format!("fight {}", book[enemy].id));
    written.map(|condition| phrases::requirement(book, &condition)).chain(fight).collect()
}

pub fn claim(book: &Book, content: Content) -> Option<String> {
    content.claim(book).map(|claim| format!("assert {}", phrases::condition(book, &claim.condition)))
}

pub fn write(book: &Book, verdicts: &Verdicts, page: &mut Page) {
    for id in story_order(book) {
        let (scene, is_unreachable) = (&book[id], verdicts.is_dead(Content::Scene(id)));
        page.end_line();
        page.tint(Tone::Title, &scene.id);
        if !scene.title.en.is_empty() {
            page.put(&format!(": {}", scene.title.en));
        }
        let end_line = |page: &mut Page, details: Vec<String>, fault: Option<&str>| {
            if !details.is_empty() {
                page.tint(Tone::Aside, format_args!(" ({})", details.join(", ")));
            }
            fault.inspect(|fault| page.tint(Tone::Bad, format_args!(" [{fault}]")));
            page.end_line();
        };
        end_line(
            page,
            kind(book, verdicts, id).into_iter().chain(claim(book, Content::Scene(id))).collect(),
            is_unreachable.then_some("unreachable"),
        );
        for (content, (rule, choice)) in Content::rules_of(book, id) {
            page.put(&choice.map_or("  * Event".to_owned(), |choice| format!("  - {}", choice.text.en)));
            if let Some(next) = choice.and_then(|choice| choice.leads_to) {
                page.put(&format!(" -> {}", book[next].id));
            }
            let mut details = requirements(book, content, choice);
            details.extend(claim(book, content));
            details
                .extend(rule.once.map(|_| "once".to_owned()).into_iter().chain(phrases::effects(book, rule)));
            let fault = (verdicts.is_dead(content) && !is_unreachable).then_some("dead");
            end_line(page, details, fault.or(verdicts.is_hopeless(content).then_some("never survived")));
        }
    }
}
