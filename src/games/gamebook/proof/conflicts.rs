//! Which conditions of a dead choice or event never hold.

use super::model::Model;
use super::model::graph::Moment;
use super::sets::{Result, Set};
use super::verdicts::Content;
use crate::games::gamebook::book::condition::Condition;
use crate::games::gamebook::book::{Book, ItemOrFlag};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Requirement {
    /// An entry of `needs`, `unless`, `at_least` or `at_most`.
    Listed(Condition),
    /// One of the conditions that an `if` joins with `and`.
    If(Condition),
    Room,
}

/// Lists the conditions of an event or a choice. The flag behind `once` is left out, since it starts clear.
pub fn conditions(book: &Book, content: Content) -> Vec<Requirement> {
    let Some((rule, choice)) = content.rule(book) else { return Vec::new() };
    let (once, mut found) = (rule.once.map(|flag| (ItemOrFlag::Flag(flag), false)), Vec::new());
    for part in rule.condition.parts() {
        match part {
            Condition::And(parts) => found.extend(parts.iter().cloned().map(Requirement::If)),
            _ if once.is_some() && part.as_literal() == once => {}
            _ => found.push(Requirement::Listed(part.clone())),
        }
    }
    found.extend(choice.and_then(|choice| choice.take).map(|_| Requirement::Room));
    found
}

/// Leaves out each condition without which the others still never hold together, in these states.
pub fn fewest_conditions(
    model: &Model<'_>,
    upper_bound: &[Set],
    content: Content,
) -> Result<Vec<Requirement>> {
    let moment = if let Content::Event(_, index) = content { Moment::Event(index) } else { Moment::Choosing };
    let states: Vec<_> = model
        .graph
        .at(moment)
        .filter(|(_, node)| node.scene == content.scene())
        .map(|(id, _)| &upper_bound[id])
        .collect();
    let states_meeting = |condition: &Requirement| match condition {
        Requirement::Listed(condition) | Requirement::If(condition) => model.meeting(condition),
        Requirement::Room => Ok(model.full_bag.not()),
    };
    let mut conflicts = conditions(model.book, content);
    for index in (0..conflicts.len()).rev() {
        let mut others = conflicts.iter().enumerate().filter(|&(other, _)| other != index);
        let together = others
            .try_fold(model.space.all.clone(), |set, (_, condition)| set.and(&states_meeting(condition)?))?;
        if !states.iter().try_fold(false, |is_met, states| Ok(is_met || states.meets(&together)?))? {
            conflicts.remove(index);
        }
    }
    Ok(conflicts)
}
