//! What sets one branch's wins apart from the others.

use super::stages::{Skills, Stages, skills_in, total};
use crate::games::adventure::solver::quest::{Node, NodeSet};

/// A bonus of several points counts as gained one point at a time, attack first. So every win has some
/// attack and defence at each total from its first to its last, and that is its path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// The hero enters the exit with so much attack (0) or defence (1).
    EndsWithAtMost(usize, i32),
    EndsWithAtLeast(usize, i32),
    /// Where the path has this total, the attack (0) or the defence (1) is at least so much.
    Path {
        total: i64,
        skill: usize,
        least: i64,
    },
    /// A node is cleared in this stage or an earlier one. That of a shop stands for any offer.
    By(Node, usize),
    /// It is cleared after this stage, or never.
    After(Node, usize),
    /// The sale that a node of a shop's first chain stands for is made, and is of the offer of this other node.
    Buys(Node, Node),
    /// That sale is of another offer, or is never made.
    Skips(Node, Node),
}

impl Decision {
    /// Where the path has this total, its attack is above `most` or it is not.
    pub fn of_path(total: i64, most: i64) -> [Self; 2] {
        [(0, most + 1), (1, total - most)].map(|(skill, least)| Self::Path { total, skill, least })
    }
}

#[derive(Clone)]
pub struct Limits {
    /// The hero enters the exit with skills between these.
    pub low: Skills,
    pub high: Skills,
    /// The other decisions. There are none until the final skills are one pair.
    pub decisions: Vec<Decision>,
}

impl Limits {
    pub fn and(&self, decision: Decision) -> Self {
        let mut limits = self.clone();
        match decision {
            Decision::EndsWithAtMost(skill, most) => limits.high[skill] = most,
            Decision::EndsWithAtLeast(skill, least) => limits.low[skill] = least,
            _ => limits.decisions.push(decision),
        }
        limits
    }

    /// Gives the least attack and defence of a path that starts from `now`, where it has this total.
    pub fn least_at(&self, now: Skills, at: i64) -> [i64; 2] {
        let mut floor = [0, 1].map(|skill| i64::from(now[skill]).max(at - i64::from(self.high[1 - skill])));
        for decision in &self.decisions {
            if let &Decision::Path { total, skill, least } = decision {
                floor[skill] = floor[skill].max(least - (total - at).max(0));
            }
        }
        floor
    }

    /// Tells whether a state could be on the way to one of these wins. It need not rule out all others.
    pub fn allow(&self, stages: &Stages<'_>, now: Skills, cleared: &NodeSet) -> bool {
        let map = stages.problem.map;
        let [attack, defence] = self.least_at(now, total(now));
        // A shop's offers are told apart only by whether each has been bought at all.
        let taken = |node: Node| {
            let sale = map.contents[node].sale;
            let is_made =
                sale.map_or(cleared.contains(node), |sale| map.shops[sale.shop].sales(cleared) > sale.repeat);
            is_made.then(|| {
                map.alternatives(node)
                    .filter(move |choice| cleared.contains(choice - sale.map_or(0, |sale| sale.repeat)))
            })
        };
        let is_kept = |decision: &Decision| match *decision {
            Decision::After(node, stage) => taken(node).is_none_or(|mut choices| {
                choices.any(|choice| {
                    total(now) - total(skills_in(map.contents[choice].gain)) >= stages.start(stage + 1)
                })
            }),
            Decision::By(node, stage) => total(now) < stages.start(stage + 1) || taken(node).is_some(),
            Decision::Buys(node, choice) => taken(node).is_none_or(|mut all| all.any(|own| own == choice)),
            Decision::Skips(node, choice) => taken(node).is_none_or(|mut all| all.any(|own| own != choice)),
            _ => true,
        };
        attack + defence == total(now) && self.decisions.iter().all(is_kept)
    }
}
