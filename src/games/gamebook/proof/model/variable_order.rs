//! The order of a state's bits.
//!
//! A decision diagram stays small when bits that depend on each other are neighbours. So the hero and the
//! counters, which meet everything, come first, and each flag or item follows one that it is named with.

use std::collections::BTreeMap;

use petgraph::unionfind::UnionFind;

use super::graph::{Graph, Moment, Node};
use crate::games::gamebook::book::condition::{Condition, Operand, Test, Variable};
use crate::games::gamebook::book::{Book, CounterId, ItemId, ItemOrFlag, Rule};

/// A door that tests more flags than this says little about which of them belong together.
const SMALL_GROUP: usize = 8;

/// A rule, a claim or the condition of some words, and a region in which a reader meets it.
pub struct Mention<'b> {
    pub region: usize,
    rule: Option<&'b Rule>,
    pub condition: &'b Condition,
}

impl<'b> Mention<'b> {
    /// Lists them in the order of their regions.
    pub fn all(book: &'b Book, graph: &Graph) -> Vec<Self> {
        let mut mentions = Vec::new();
        for (region, nodes) in graph.regions.iter().map(|region| &region.nodes).enumerate() {
            let asked = |condition| Self { region, rule: None, condition };
            let of_rule = |rule: &'b Rule| {
                let whole = Self { region, rule: Some(rule), condition: &rule.condition };
                [whole].into_iter().chain(rule.text.conditions().map(asked))
            };
            // A scene's rules are listed right after the conditions of its text, which keeps `seen` near them.
            let arrival =
                |id: usize| graph.id(Node { moment: Moment::Arrival, ..graph.nodes[id] }).unwrap_or(id);
            let mut nodes = nodes.clone();
            nodes.sort_by_key(|&id| arrival(id));
            for node in nodes.into_iter().map(|id| graph.nodes[id]) {
                let scene = &book[node.scene];
                match node.moment {
                    Moment::Arrival => mentions.extend(scene.opening_conditions().map(asked)),
                    Moment::Event(index) => {
                        mentions.extend(scene.on_arrival(index).into_iter().flat_map(of_rule))
                    }
                    Moment::Choosing => mentions.extend(scene.choices.iter().flat_map(|choice| {
                        of_rule(&choice.rule).chain(choice.claim.iter().map(|claim| asked(&claim.condition)))
                    })),
                    Moment::Start | Moment::Ended | Moment::NoChoice => {}
                }
            }
        }
        mentions
    }

    pub fn changed(&self) -> impl Iterator<Item = Variable> {
        self.rule.into_iter().flat_map(Rule::changed)
    }
}

/// Groups the counters that are compared with each other.
pub fn counter_groups(book: &Book, mentions: &[Mention<'_>]) -> impl Iterator<Item = Vec<CounterId>> {
    let mut compared = UnionFind::<usize>::new(book.counters.len());
    for test in mentions.iter().map(|mention| mention.condition).flat_map(Condition::tests) {
        if let Test::Compare(Operand::Counter(left), _, Operand::Counter(right)) = test {
            compared.union(left.0, right.0);
        }
    }
    let mut groups = BTreeMap::<usize, Vec<CounterId>>::new();
    for (counter, group) in (0..).map(CounterId).zip(compared.into_labeling()) {
        groups.entry(group).or_default().push(counter);
    }
    groups.into_values()
}

fn without_counters(variables: impl Iterator<Item = Variable>) -> Vec<ItemOrFlag> {
    let held = |variable| match variable {
        Variable::Item(item) => Some(ItemOrFlag::Item(item)),
        Variable::Flag(flag) => Some(ItemOrFlag::Flag(flag)),
        Variable::Counter(_) => None,
    };
    variables.filter_map(held).collect()
}

/// Orders the items and the flags. When one is first named, it goes right after whichever of those named
/// with it has a place already and is named least often, since that is the one that it has most to do with.
pub fn items_and_flags(book: &Book, mentions: &[Mention<'_>]) -> Vec<ItemOrFlag> {
    // A long condition, such as `(a and b) or (c and d) or …`, is small only if each bracket stays together.
    let is_long = |condition: &&Condition| condition.variables().nth(SMALL_GROUP).is_some();
    let long = mentions.iter().map(|mention| mention.condition).filter(is_long);
    let brackets = long.flat_map(Condition::walk).filter(|part| part.parts().len() > 1 && !is_long(part));
    let mut groups: Vec<_> = (brackets.map(|part| without_counters(part.variables())))
        .chain(
            mentions
                .iter()
                .map(|mention| without_counters(mention.changed().chain(mention.condition.variables()))),
        )
        .collect();
    groups.sort_by_key(|group| group.len() > SMALL_GROUP);
    groups.extend((0..book.items.len()).map(|item| vec![ItemOrFlag::Item(ItemId(item))]));
    let mut times_named = BTreeMap::<ItemOrFlag, usize>::new();
    groups.iter().flatten().for_each(|&held| *times_named.entry(held).or_default() += 1);

    // This is a linked list, which starts after `None`.
    let (mut after, mut last) =
        (BTreeMap::<Option<ItemOrFlag>, Option<ItemOrFlag>>::from([(None, None)]), None);
    for group in groups {
        let placed = group.iter().copied().filter(|&held| after.contains_key(&Some(held)));
        let mut anchor = placed.min_by_key(|held| times_named[held]).or(last);
        for held in group.into_iter().map(Some) {
            if !after.contains_key(&held) {
                let following = after.insert(anchor, held).flatten();
                after.insert(held, following);
                last = if following.is_none() { held } else { last };
                anchor = held;
            }
        }
    }
    std::iter::successors(after[&None], |&held| after[&Some(held)]).collect()
}
