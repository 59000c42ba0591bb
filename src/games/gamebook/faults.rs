//! Finds what no reader can reach, and where no reader can go on from.
//!
//! The search here gives the reader every chance: whatever can be had is kept, and no `unless` stands in
//! the way. So its faults are real, and it takes time in proportion to the book. `dead_ends` finds more.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::book::{Book, Effect, Happening, Mark, Opening, Scene, SceneId, SceneKind};
use super::dead_ends::{Cause, DeadEnd, dead_ends, leading_to};
use crate::engine::Outcome;
use crate::files::{Diagnostic, Report, TextFile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// A draft can be played, so a fault is a warning.
    Play,
    Check,
}

pub fn report(book: &Arc<Book>, file: &TextFile, purpose: Purpose, report: &mut Report) {
    let passages = explore(book);
    let endings = book.scenes.iter().map(|scene| matches!(scene.kind, SceneKind::Ending(_))).collect();
    let can_end = leading_to(endings, |index| passages[index].as_deref().unwrap_or_default());
    let mut fault = |scene: &Scene, code, message: String, help: &str| {
        let problem = match purpose {
            Purpose::Play => Diagnostic::warning(code, message),
            Purpose::Check => Diagnostic::error(code, message),
        };
        report.add(file, problem.help(help).on_line(scene.line));
    };
    // A game under way has left places behind.
    let is_new = matches!(book.opening, Opening::Points(_));
    for ((scene, ways_in), can_end) in book.scenes.iter().zip(&passages).zip(&can_end) {
        let (noun, id) = (scene.kind.noun(), &scene.id);
        match ways_in {
            None if is_new => fault(
                scene,
                "unreachable",
                format!("the {noun} `{id}` is unreachable"),
                "no choice that the reader can take leads here",
            ),
            Some(_) if scene.kind == SceneKind::Location && !can_end => fault(
                scene,
                "dead_end",
                format!("the location `{id}` is a dead end"),
                "no choices that the reader can take lead from here to an ending",
            ),
            _ => {}
        }
    }
    // This search is too slow to go before every game.
    let stuck = if purpose == Purpose::Check { dead_ends(book) } else { BTreeMap::new() };
    for (place, DeadEnd { cause, came_from }) in stuck.into_iter().filter(|(place, _)| can_end[place.0]) {
        let (id, before) = (&book[place].id, &book[came_from].id);
        let fate = match cause {
            Cause::NoChoice => "can be left with no choice; add one that is always open",
            Cause::Circles => "can be left going round in circles; add a way out that is always open",
        };
        let help = format!("a reader who comes from `{before}` {fate}");
        fault(&book[place], "dead_end", format!("the location `{id}` can be a dead end"), &help);
    }
    if !book.scenes.iter().any(|scene| scene.kind == SceneKind::Ending(Outcome::Won)) {
        let help = "add an ending with `outcome = \"won\"`";
        fault(&book[book.start], "unwinnable", "this book cannot be won".into(), help);
    }
}

/// Gives one line of what the book holds.
pub fn summary(book: &Book) -> String {
    let scenes = |noun| (book.scenes.iter().filter(|scene| scene.kind.noun() == noun).count(), noun);
    let counts = [
        scenes("location"),
        scenes("conversation"),
        (book.items.len(), "item"),
        (book.creatures.len(), "creature"),
        scenes("ending"),
    ]
    .map(|(count, noun)| format!("{count} {noun}{}", if count == 1 { "" } else { "s" }));
    format!("{}: {}", book.title.en, counts.join(", "))
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fact {
    Reached(SceneId),
    Holds(Mark),
}

/// An event or a choice, waiting for its scene and for what it needs.
struct Step<'a> {
    scene: SceneId,
    happening: &'a Happening,
    leads_to: Option<SceneId>,
    missing: usize,
}

/// For each scene, the indices of those that lead to it; `None` if it is never reached.
fn explore(book: &Book) -> Vec<Option<Vec<usize>>> {
    let (mut steps, mut waiting) = (Vec::new(), BTreeMap::<Fact, Vec<usize>>::new());
    for (scene, Scene { events, choices, .. }) in (0..).map(SceneId).zip(&book.scenes) {
        let choices = choices.iter().map(|choice| (&choice.happening, choice.leads_to));
        for (happening, leads_to) in events.iter().map(|event| (event, None)).chain(choices) {
            for fact in happening.needs.iter().map(|&mark| Fact::Holds(mark)).chain([Fact::Reached(scene)]) {
                waiting.entry(fact).or_default().push(steps.len());
            }
            steps.push(Step { scene, happening, leads_to, missing: happening.needs.len() + 1 });
        }
    }

    let mut ways_in = vec![None; book.scenes.len()];
    ways_in[book.start.0] = Some(Vec::new());
    let mut news = vec![Fact::Reached(book.start)];
    while let Some(fact) = news.pop() {
        for index in waiting.remove(&fact).unwrap_or_default() {
            let step = &mut steps[index];
            step.missing -= 1;
            if step.missing > 0 {
                continue;
            }
            news.extend(step.happening.effects.iter().filter_map(|effect| match *effect {
                Effect::Gain(item) => Some(Fact::Holds(Mark::Item(item))),
                Effect::Set(flag) => Some(Fact::Holds(Mark::Flag(flag))),
                _ => None,
            }));
            if let Some(next) = step.leads_to {
                ways_in[next.0].get_or_insert_default().push(step.scene.0);
                news.push(Fact::Reached(next));
            }
        }
    }
    ways_in
}
