//! The order in which a search takes the steps.
//!
//! The order changes no result, but it decides the time. A search that goes breadth first through a hall
//! with 40 side rooms builds the set of "any 3 of the 40 clues", and so on. One that walks into each room and
//! back before the next only ever holds "any of the first 3 clues", which is tiny, and is done in one round.

use std::ops::Range;

use super::graph::{Graph, MAX_STEPS, Moment, NodeId, Step, StepKind};
use crate::engine::Limit;
use crate::games::gamebook::book::ItemId;
use crate::games::gamebook::proof::sets::Result;

/// What a search lets the reader do with the bag. Where each dropped item lies is what makes most states, so
/// each question is first answered by a lower and an upper bound, which usually agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drops {
    /// The reader drops nothing.
    None,
    /// The reader may drop anything, but picks an item up only where the book gives it.
    Final,
    /// What lies on the ground can be picked up anywhere in its region.
    Loose,
    /// The game's own rules apply.
    Exact,
}

pub struct StepOrder {
    /// A step may come more than once.
    pub steps: Vec<Step>,
    /// The steps from each region, in the order of the regions.
    pub regions: Vec<Range<usize>>,
}

impl StepOrder {
    /// Walks each region depth first.
    pub fn new(graph: &Graph, items: usize, drops: Drops) -> Result<Self> {
        let mut order = Self { steps: Vec::new(), regions: Vec::new() };
        let mut seen = vec![false; graph.nodes.len()];
        for (index, region) in graph.regions.iter().enumerate() {
            let (start, first) = (order.steps.len(), region.nodes[0]);
            seen[first] = true;
            order.add_self_loops(graph, first, items, drops);
            // Each node of the path comes with the steps not yet looked at, and with those left for last.
            let mut path = vec![(graph.steps[first].iter(), Vec::new())];
            while let Some((steps, deferred)) = path.last_mut() {
                match steps.find(|step| step.to != step.from) {
                    Some(&step) if graph.region_of[step.to] == index && !seen[step.to] => {
                        seen[step.to] = true;
                        order.steps.push(step);
                        order.add_self_loops(graph, step.to, items, drops);
                        path.push((graph.steps[step.to].iter(), Vec::new()));
                    }
                    Some(&step) => deferred.push(step),
                    None => {
                        for &step in &*deferred {
                            order.add_back_edge(graph, step);
                        }
                        path.pop();
                    }
                }
                if order.steps.len() > MAX_STEPS {
                    return Err(Limit::Memory);
                }
            }
            order.regions.push(start..order.steps.len());
        }
        Ok(order)
    }

    /// Adds the steps that lead from a node to itself.
    fn add_self_loops(&mut self, graph: &Graph, node: NodeId, items: usize, drops: Drops) {
        let is_choosing = graph.nodes[node].moment == Moment::Choosing;
        let for_each_item = |kind: fn(ItemId) -> StepKind| {
            (0..if is_choosing { items } else { 0 }).map(move |item| Step {
                from: node,
                to: node,
                kind: kind(ItemId(item)),
            })
        };
        let (gifts, choices): (Vec<Step>, _) = graph.steps[node]
            .iter()
            .filter(|step| step.to == node)
            .partition(|step| matches!(step.kind, StepKind::PickUp(_)));
        self.steps.extend(choices);
        if drops != Drops::None {
            self.steps.extend(for_each_item(StepKind::Drop));
        }
        match drops {
            Drops::None | Drops::Final => self.steps.extend(gifts),
            Drops::Loose | Drops::Exact => self.steps.extend(for_each_item(StepKind::PickUp)),
        }
    }

    /// Adds a step to a node that has been seen, and the events that follow it in the same region.
    fn add_back_edge(&mut self, graph: &Graph, mut step: Step) {
        self.steps.push(step);
        while graph.nodes[step.to].moment.is_on_the_way()
            && graph.region_of[step.to] == graph.region_of[step.from]
        {
            step = graph.steps[step.to][0];
            self.steps.push(step);
        }
    }
}
