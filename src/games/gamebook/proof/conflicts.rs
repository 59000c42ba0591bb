//! Which conditions of a dead choice or event never hold.

use std::ops::RangeInclusive;

use super::model::Model;
use super::model::graph::Moment;
use super::sets::{Result, Set};
use super::verdicts::Content;
use crate::games::gamebook::book::condition::{Condition, Formula};
use crate::games::gamebook::book::{Book, CounterId, ItemOrFlag};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Requirement {
    Needs(ItemOrFlag),
    Unless(ItemOrFlag),
    Range(CounterId, RangeInclusive<i64>),
    /// One of the conditions that an `if` joins with `and`.
    If(Condition),
    Room,
}

/// Lists the conditions of an event or a choice, without the flag behind `once`, which its first time meets.
pub fn conditions(book: &Book, content: Content) -> Vec<Requirement> {
    let (rule, takes) = match content {
        Content::Scene(_) | Content::Victory(..) | Content::Words(..) => return Vec::new(),
        Content::Event(scene, index) => (&book[scene].events[index], false),
        Content::Choice(scene, index) => {
            (&book[scene].choices[index].rule, book[scene].choices[index].take.is_some())
        }
    };
    let joined = match &rule.condition {
        Some(Formula::And(parts)) => parts,
        other => other.as_slice(),
    };
    let unless = rule.unless.iter().filter(|&&held| rule.once.map(ItemOrFlag::Flag) != Some(held));
    (rule.needs.iter().copied().map(Requirement::Needs))
        .chain(unless.copied().map(Requirement::Unless))
        .chain(rule.ranges.iter().map(|(counter, range)| Requirement::Range(*counter, range.clone())))
        .chain(joined.iter().cloned().map(Requirement::If))
        .chain(takes.then_some(Requirement::Room))
        .collect()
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
    let set_of = |condition: &Requirement| match condition {
        Requirement::Needs(held) => Ok(model.holds(*held)),
        Requirement::Unless(held) => Ok(model.holds(*held).not()),
        Requirement::Range(counter, range) => model.counter_in(*counter, range),
        Requirement::If(condition) => model.meeting(condition),
        Requirement::Room => Ok(model.full_bag.not()),
    };
    let mut conflicts = conditions(model.book, content);
    for index in (0..conflicts.len()).rev() {
        let mut others = conflicts.iter().enumerate().filter(|&(other, _)| other != index);
        let together =
            others.try_fold(model.space.all.clone(), |set, (_, condition)| set.and(&set_of(condition)?))?;
        if !states.iter().try_fold(false, |is_met, states| Ok(is_met || states.meets(&together)?))? {
            conflicts.remove(index);
        }
    }
    Ok(conflicts)
}
