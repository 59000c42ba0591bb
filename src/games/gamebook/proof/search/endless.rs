//! Finds where a reader can go on for ever.

use std::collections::BTreeSet;

use super::Search;
use crate::games::gamebook::book::{Effect, ItemOrFlag, Scene};
use crate::games::gamebook::proof::model::graph::{Step, StepKind};
use crate::games::gamebook::proof::model::operation::Direction;
use crate::games::gamebook::proof::model::{Assumptions, Model, States};
use crate::games::gamebook::proof::sets::{Result, Set};

/// Gives the states from which a reader can take choice after choice for ever, and stay within these sets.
/// Dropping and picking up may come between the choices, but don't count as going on.
///
/// Such a reader ends up taking only choices that can be repeated. Leaving the others out until the end spares
/// the search from using them up one at a time.
pub fn endless(model: &Model<'_>, assumed: Assumptions, sets: Vec<Set>) -> Result<Vec<Set>> {
    let repeating = repeating(model, assumed, sets)?.into_iter().enumerate();
    let repeating: Vec<_> = repeating.map(|(node, set)| States { node, set }).collect();
    Search::new(model, assumed, Direction::Backward, &repeating)?.complete()
}

/// Narrows the sets until each state in them has a repeatable step to another.
fn repeating(model: &Model<'_>, assumed: Assumptions, mut sets: Vec<Set>) -> Result<Vec<Set>> {
    let mut steps = vec![(Vec::new(), Vec::new()); sets.len()];
    let effects = model.book.scenes.iter().flat_map(Scene::rules).flat_map(|rule| &rule.effects);
    let cleared: BTreeSet<_> = effects
        .filter_map(|effect| if let Effect::Clear(flag) = effect { Some(flag) } else { None })
        .collect();
    let is_repeatable = |step: &&Step| {
        let StepKind::Choose(index) = step.kind else { return true };
        let rule = &model.book[model.graph.nodes[step.from].scene].choices[index].rule;
        let sets_for_good = |flag| !cleared.contains(&flag) && rule.effects.contains(&Effect::Set(flag));
        !rule
            .literals()
            .any(|literal| matches!(literal, (ItemOrFlag::Flag(flag), false) if sets_for_good(flag)))
    };
    for &step in model.step_order(assumed.drops)?.steps.iter().filter(is_repeatable) {
        let (story, bag) = &mut steps[step.from];
        if matches!(step.kind, StepKind::Drop(_) | StepKind::PickUp(_)) { bag } else { story }.push(step);
    }
    for region in model.graph.regions.iter().rev() {
        let mut has_shrunk = true;
        while std::mem::take(&mut has_shrunk) {
            for &node in region.nodes.iter().rev() {
                if sets[node].is_empty() {
                    continue;
                }
                let (story, bag) = &steps[node];
                let before = |step: Step, after: &Set| model.take(step, assumed, after, Direction::Backward);
                let none = model.space.none.clone();
                let mut goes_on =
                    story.iter().try_fold(none, |all, &step| all.or(&before(step, &sets[step.to])?))?;
                // Any change to the bag is some drops and then some pick-ups, in the order of the steps.
                for &step in bag.iter().rev() {
                    goes_on = goes_on.or(&before(step, &goes_on)?)?;
                }
                let narrowed = sets[node].and(&goes_on)?;
                has_shrunk |= narrowed != sets[node];
                sets[node] = narrowed;
            }
        }
    }
    Ok(sets)
}
