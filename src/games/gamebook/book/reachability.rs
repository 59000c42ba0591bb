//! The faults that one pass finds, for the warnings before a game, which waits for no proof.
//!
//! It over-approximates what can be reached: nothing is ever lost or cleared, and only `needs` is tested. So
//! its faults are real, and it takes time in proportion to the book.

use std::collections::BTreeMap;

use super::{Book, Effect, ItemOrFlag, Rule, Scene, SceneId, SceneKind};
use crate::engine::Outcome;
use crate::files::{Diagnostic, Report, TextFile};

pub const NO_WAY_TO_AN_ENDING: &str = "no choices that the reader can take lead from here to an ending";
pub const ADD_A_WON_ENDING: &str = "add an ending with `outcome = \"won\"`";

pub struct QuickReachability {
    is_reached: Vec<bool>,
    can_end: Vec<bool>,
}

impl QuickReachability {
    pub fn new(book: &Book) -> Self {
        let ways_in = explore(book);
        let mut can_end = vec![false; ways_in.len()];
        let mut pending: Vec<usize> = book.endings().map(|(ending, ..)| ending.0).collect();
        while let Some(scene) = pending.pop() {
            if !std::mem::replace(&mut can_end[scene], true) {
                pending.extend(ways_in[scene].iter().flatten());
            }
        }
        Self { is_reached: ways_in.iter().map(Option::is_some).collect(), can_end }
    }

    pub fn reaches(&self, scene: SceneId) -> bool {
        self.is_reached[scene.0]
    }

    /// Lists the locations from which no choices lead to an ending.
    pub fn dead_ends(&self, book: &Book) -> impl Iterator<Item = SceneId> {
        let locations = book.scenes().filter(|(_, scene)| scene.kind == SceneKind::Location);
        locations.map(|(id, _)| id).filter(|&id| self.reaches(id) && !self.can_end[id.0])
    }

    /// A draft can be played, so each fault is only a warning.
    pub fn warn(&self, book: &Book, file: &TextFile, report: &mut Report) {
        let mut warn = |scene: &Scene, code, message: &str, help| {
            report.add(file, Diagnostic::warning(code, message).help(help).on_line(scene.line));
        };
        for (_, scene) in book.scenes().filter(|&(id, _)| !self.reaches(id) && !book.is_under_way()) {
            let message = format!("the {} `{}` is unreachable", scene.kind.noun(), scene.id);
            warn(scene, "unreachable", &message, "no choice that the reader can take leads here");
        }
        for scene in self.dead_ends(book).map(|id| &book[id]) {
            warn(
                scene,
                "dead_end",
                &format!("the location `{}` is a dead end", scene.id),
                NO_WAY_TO_AN_ENDING,
            );
        }
        if !book.endings().any(|(.., outcome)| outcome == Outcome::Won) {
            warn(&book[book.start], "unwinnable", "this book cannot be won", ADD_A_WON_ENDING);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fact {
    Reached(SceneId),
    Holds(ItemOrFlag),
}

/// An event or a choice, waiting for its scene and for what it needs.
struct Step<'a> {
    scene: SceneId,
    rule: &'a Rule,
    leads_to: Option<SceneId>,
    missing: usize,
}

/// Gives for each scene the indices of those that lead to it, or `None` if it is never reached.
fn explore(book: &Book) -> Vec<Option<Vec<usize>>> {
    let (mut steps, mut waiting) = (Vec::new(), BTreeMap::<Fact, Vec<usize>>::new());
    for (scene, Scene { events, choices, .. }) in (0..).map(SceneId).zip(&book.scenes) {
        let choices = choices.iter().map(|choice| (&choice.rule, choice.leads_to));
        for (rule, leads_to) in events.iter().map(|event| (event, None)).chain(choices) {
            let needs = rule.literals().filter_map(|(held, is_held)| is_held.then_some(Fact::Holds(held)));
            let mut missing = 0;
            for fact in needs.chain([Fact::Reached(scene)]) {
                waiting.entry(fact).or_default().push(steps.len());
                missing += 1;
            }
            steps.push(Step { scene, rule, leads_to, missing });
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
            news.extend(step.rule.effects.iter().filter_map(|effect| match *effect {
                Effect::Gain(item) => Some(Fact::Holds(ItemOrFlag::Item(item))),
                Effect::Set(flag) => Some(Fact::Holds(ItemOrFlag::Flag(flag))),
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
