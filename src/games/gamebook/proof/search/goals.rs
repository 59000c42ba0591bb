//! Many questions of the form "can a reader get here?", answered by one search.

use std::collections::BTreeSet;

use super::Search;
use crate::games::gamebook::proof::model::States;
use crate::games::gamebook::proof::model::graph::NodeId;
use crate::games::gamebook::proof::sets::{Result, Set};

/// Sets of states, each with a key. A key may have sets at several nodes.
pub struct Goals<Key> {
    by_node: Vec<Vec<(Key, Set)>>,
}

impl<Key: Copy + Ord> Goals<Key> {
    pub fn new(nodes: usize) -> Self {
        Self { by_node: vec![Vec::new(); nodes] }
    }

    pub fn add(&mut self, key: Key, node: NodeId, set: Set) {
        if !set.is_empty() {
            self.by_node[node].push((key, set));
        }
    }

    pub fn keys(&self) -> BTreeSet<Key> {
        self.by_node.iter().flatten().map(|&(key, _)| key).collect()
    }

    pub fn states(&self, is_wanted: impl Fn(Key) -> bool) -> Vec<States> {
        let all = self
            .by_node
            .iter()
            .enumerate()
            .flat_map(|(node, goals)| goals.iter().map(move |goal| (node, goal)));
        all.filter(|(_, (key, _))| is_wanted(*key))
            .map(|(node, (_, set))| States { node, set: set.clone() })
            .collect()
    }

    /// Takes from `open` the keys whose goals these states meet.
    pub fn remove_met(&self, node: NodeId, states: &Set, open: &mut BTreeSet<Key>) -> Result<()> {
        for (key, goal) in &self.by_node[node] {
            if open.contains(key) && states.meets(goal)? {
                open.remove(key);
            }
        }
        Ok(())
    }

    /// Runs a forward search, and takes from `open` each key that it reaches. It stops when none is left.
    pub fn remove_reached(&self, search: &mut Search<'_>, open: &mut BTreeSet<Key>) -> Result<()> {
        for (node, states) in search.found.iter().enumerate().filter(|(_, states)| !states.is_empty()) {
            self.remove_met(node, states, open)?;
        }
        if open.is_empty() {
            return Ok(());
        }
        let mut on_growth = |_, added: &States| {
            self.remove_met(added.node, &added.set, open)?;
            Ok(open.is_empty())
        };
        search.run(&mut on_growth).map(drop)
    }
}
