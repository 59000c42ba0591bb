//! The points at which a reader can stand in a book, and the steps between them, whatever their conditions.

use std::collections::BTreeSet;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::FxHashMap;

use crate::engine::Limit;
use crate::games::gamebook::book::{Book, Effect, ItemId, SceneId, SceneKind};
use crate::games::gamebook::proof::sets::Result;

/// A graph or an order with more steps than this would take too much memory.
pub const MAX_STEPS: usize = 1_000_000;

pub type NodeId = usize;

pub const START: NodeId = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub location: SceneId,
    /// The location again, or a conversation that is held in it.
    pub scene: SceneId,
    pub moment: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Moment {
    /// The hero has been made, and the story is about to begin.
    Start,
    /// The reader has just come to a scene that has a claim, or a text that varies.
    Arrival,
    /// This event of the scene comes next.
    Event(usize),
    Choosing,
    Ended,
    NoChoice,
}

impl Moment {
    /// Tells whether one step follows, with no choice.
    pub fn is_on_the_way(self) -> bool {
        matches!(self, Self::Arrival | Self::Event(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub from: NodeId,
    pub to: NodeId,
    pub kind: StepKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    Begin,
    Arrive,
    /// The event happens if its conditions hold, and is passed over if they don't.
    Event(usize),
    Choose(usize),
    Drop(ItemId),
    PickUp(ItemId),
    /// No choice is within reach, so the conversation ends, or the game does.
    RunOut,
}

#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    ids: FxHashMap<Node, NodeId>,
    /// The steps from each node. They include picking up a gift that didn't fit, but no dropping.
    pub steps: Vec<Vec<Step>>,
    /// A region holds the nodes that all lead to each other. No step leads to an earlier region.
    pub regions: Vec<Region>,
    pub region_of: Vec<usize>,
    /// Each location has a number within its region.
    pub place_of: FxHashMap<SceneId, i64>,
}

pub struct Region {
    pub nodes: Vec<NodeId>,
    pub places: i64,
}

impl Graph {
    pub fn new(book: &Book) -> Result<Self> {
        let mut graph = Self::default();
        graph.add(Node { location: book.start, scene: book.start, moment: Moment::Start });
        let mut count = 0;
        while let Some(&node) = graph.nodes.get(graph.steps.len()) {
            let from = graph.steps.len();
            let steps =
                successors(book, node).into_iter().map(|(kind, to)| Step { from, to: graph.add(to), kind });
            let steps: Vec<Step> = steps.collect();
            count += steps.len();
            if count > MAX_STEPS / 2 {
                return Err(Limit::Memory);
            }
            graph.steps.push(steps);
        }
        graph.find_regions();
        if book.capacity.is_some_and(|capacity| book.items.len() > capacity) {
            graph.add_gift_pick_ups(book)?;
        }
        Ok(graph)
    }

    pub fn id(&self, node: Node) -> Option<NodeId> {
        self.ids.get(&node).copied()
    }

    pub fn at(&self, moment: Moment) -> impl Iterator<Item = (NodeId, Node)> {
        self.nodes.iter().copied().enumerate().filter(move |(_, node)| node.moment == moment)
    }

    fn add(&mut self, node: Node) -> NodeId {
        *self.ids.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            self.nodes.len() - 1
        })
    }

    fn find_regions(&mut self) {
        let edges = self.steps.iter().flatten().map(|step| (step.from as u32, step.to as u32));
        self.region_of = vec![0; self.nodes.len()];
        for component in kosaraju_scc(&DiGraph::<(), ()>::from_edges(edges)).into_iter().rev() {
            let mut region =
                Region { nodes: component.into_iter().map(NodeIndex::index).collect(), places: 0 };
            region.nodes.sort_unstable();
            for &node in &region.nodes {
                self.region_of[node] = self.regions.len();
            }
            self.regions.push(region);
        }
        for (node, &region) in self.nodes.iter().zip(&self.region_of) {
            if node.moment == Moment::Choosing && node.scene == node.location {
                self.place_of.insert(node.location, self.regions[region].places);
                self.regions[region].places += 1;
            }
        }
    }

    /// Gives the region in which a reader can come back for what falls to the ground at this node. The
    /// node itself may be in an earlier one, as the events on the way into a location can be.
    pub fn ground_region(&self, node: NodeId) -> Option<usize> {
        let location = self.nodes[node].location;
        let home = self.id(Node { location, scene: location, moment: Moment::Choosing })?;
        Some(self.region_of[home])
    }

    fn add_gift_pick_ups(&mut self, book: &Book) -> Result<()> {
        let mut gifts = FxHashMap::<SceneId, BTreeSet<ItemId>>::default();
        for (_, node) in self.at(Moment::Choosing) {
            let effects = book[node.scene].rules().flat_map(|rule| &rule.effects);
            gifts.entry(node.location).or_default().extend(effects.filter_map(|effect| match effect {
                Effect::Gain(item) => Some(*item),
                _ => None,
            }));
        }
        let nodes: Vec<_> =
            self.at(Moment::Choosing).map(|(id, node)| (id, &gifts[&node.location])).collect();
        if nodes.iter().map(|(_, gifts)| gifts.len()).sum::<usize>() > MAX_STEPS / 2 {
            return Err(Limit::Memory);
        }
        for (id, gifts) in nodes {
            self.steps[id].extend(gifts.iter().map(|&item| Step {
                from: id,
                to: id,
                kind: StepKind::PickUp(item),
            }));
        }
        Ok(())
    }
}

/// Gives the node that follows when the scene's first `done` events are over.
fn after_events(book: &Book, location: SceneId, scene: SceneId, done: usize) -> Node {
    let moment = match book[scene].kind {
        _ if book[scene].on_arrival(done).is_some() => Moment::Event(done),
        SceneKind::Ending(_) => Moment::Ended,
        _ => Moment::Choosing,
    };
    Node { location, scene, moment }
}

/// Gives the node that a reader comes to first, on entering a scene.
pub fn entrance(book: &Book, location: SceneId, scene: SceneId) -> Node {
    if book[scene].opening_conditions().next().is_some() {
        return Node { location, scene, moment: Moment::Arrival };
    }
    after_events(book, location, scene, 0)
}

fn successors(book: &Book, node: Node) -> Vec<(StepKind, Node)> {
    let Node { location, scene, moment } = node;
    match moment {
        Moment::Start => return vec![(StepKind::Begin, entrance(book, location, scene))],
        Moment::Arrival => return vec![(StepKind::Arrive, after_events(book, location, scene, 0))],
        Moment::Event(index) => {
            return vec![(StepKind::Event(index), after_events(book, location, scene, index + 1))];
        }
        Moment::Ended | Moment::NoChoice => return Vec::new(),
        Moment::Choosing => {}
    }
    let (choices, is_talking) = (&book[scene].choices, scene != location);
    let [outside, no_choice] =
        [Moment::Choosing, Moment::NoChoice].map(|moment| Node { location, scene: location, moment });
    let target = |leads_to: Option<SceneId>| match leads_to {
        None => outside,
        Some(next) if book[next].kind != SceneKind::Conversation => entrance(book, next, next),
        Some(next) if next == scene => node,
        Some(next) => entrance(book, location, next),
    };
    let mut ways: Vec<_> =
        (0..).map(StepKind::Choose).zip(choices.iter().map(|choice| target(choice.leads_to))).collect();
    ways.push((StepKind::RunOut, if is_talking { outside } else { no_choice }));
    ways
}
