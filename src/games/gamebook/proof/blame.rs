//! Which conditions of a dead choice or event never hold.

use std::ops::RangeInclusive;

use super::graph::Moment;
use super::model::Model;
use super::sets::{Result, Set};
use super::verdicts::Content;
use crate::games::gamebook::book::{Book, CounterId, Mark};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    Needs(Mark),
    Unless(Mark),
    Range(CounterId, RangeInclusive<i64>),
    Room,
}

/// Lists the conditions of an event or a choice, without the flag behind `once`, which its first time meets.
pub fn conditions(book: &Book, content: Content) -> Vec<Condition> {
    let (happening, takes) = match content {
        Content::Scene(_) => return Vec::new(),
        Content::Event(scene, index) => (&book[scene].events[index], false),
        Content::Choice(scene, index) => {
            (&book[scene].choices[index].happening, book[scene].choices[index].take.is_some())
        }
    };
    let unless = happening.unless.iter().filter(|&&mark| happening.once.map(Mark::Flag) != Some(mark));
    (happening.needs.iter().copied().map(Condition::Needs))
        .chain(unless.copied().map(Condition::Unless))
        .chain(happening.ranges.iter().map(|(counter, range)| Condition::Range(*counter, range.clone())))
        .chain(takes.then_some(Condition::Room))
        .collect()
}

/// Leaves out each condition without which the others still never hold together, in these states.
pub fn fewest_conditions(model: &Model<'_>, upper_bound: &[Set], content: Content) -> Result<Vec<Condition>> {
    let moment = if let Content::Event(_, index) = content { Moment::Event(index) } else { Moment::Choosing };
    let states: Vec<_> = model
        .graph
        .at(moment)
        .filter(|(_, node)| node.scene == content.scene())
        .map(|(id, _)| &upper_bound[id])
        .collect();
    let set_of = |condition: &Condition| match condition {
        Condition::Needs(mark) => Ok(model.holds(*mark)),
        Condition::Unless(mark) => Ok(model.holds(*mark).not()),
        Condition::Range(counter, range) => model.counter_in(*counter, range),
        Condition::Room => Ok(model.full_bag.not()),
    };
    let mut blamed = conditions(model.book, content);
    for index in (0..blamed.len()).rev() {
        let mut others = blamed.iter().enumerate().filter(|&(other, _)| other != index);
        let together =
            others.try_fold(model.space.all.clone(), |set, (_, condition)| set.and(&set_of(condition)?))?;
        if !states.iter().try_fold(false, |is_met, states| Ok(is_met || states.meets(&together)?))? {
            blamed.remove(index);
        }
    }
    Ok(blamed)
}
