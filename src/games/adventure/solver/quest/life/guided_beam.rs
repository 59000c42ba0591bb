//! A beam that ranks its states by a guide. It bounds nothing, and so can be much quicker than a pass.

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::guide::Guide;
use super::stages::{Stages, skills_of};
use crate::engine::Deadline;
use crate::games::adventure::solver::quest::{GOLD, Move, Node, Problem, State, Trail, Win};

/// A layer is narrowed once it has this many times its width. That saves memory, and raises its floor early.
const OVERFLOW: usize = 4;

#[derive(Clone, Copy)]
pub struct Settings {
    pub width: usize,
    /// What a state loses for the better ones that have its skills and keys. It keeps the beam varied.
    pub crowding: f64,
    /// What a state loses for each node by which it differs from the guide's.
    pub pull: f64,
    /// Whether the guide's own states always stay, so that the result is never worse.
    pub keeps_guide: bool,
    /// Whether any state fights for gold alone. Otherwise only one that lacks what the guide is about to spend does.
    pub seeks_gold: bool,
}

/// A way to the exit. It is a true win only if it has no debt.
#[derive(Clone)]
pub struct Walk {
    pub win: Win,
    pub debt: f64,
}

struct Entry {
    state: State,
    last: Move,
    stage: usize,
    /// What its cleared nodes are worth in that stage.
    of_nodes: f64,
    rank: f64,
    /// Its rank once crowding has been counted.
    crowded: f64,
}

/// The states that have cleared equally many nodes.
struct Layer {
    entries: Vec<Entry>,
    /// The rank that a state needs for a place.
    floor: f64,
}

struct Beam<'a> {
    stages: &'a Stages<'a>,
    guide: &'a Guide,
    settings: Settings,
    layers: Vec<Layer>,
    /// For each layer, the guide's last state that is no further on.
    nearest: Vec<Option<&'a State>>,
    best: Option<(Move, State)>,
}

/// Gives the best way out that it finds, and adds the states that it went on from to `work`.
pub fn search(
    stages: &Stages<'_>,
    problem: &Problem<'_>,
    guide: &Guide,
    settings: Settings,
    deadline: Deadline,
    work: &mut usize,
) -> Option<Walk> {
    let (map, mut trail) = (problem.map, Trail::default());
    let layers = (0..=map.len()).map(|_| Layer { entries: Vec::new(), floor: f64::MIN }).collect();
    let mut own = guide.walk.iter().map(|(_, state)| state).peekable();
    let nearest = (0..=map.len() as u32).scan(None, |last, size| {
        *last = own.next_if(|state| state.cleared.len() == size).or(*last);
        Some(*last)
    });
    let mut beam = Beam { stages, guide, settings, layers, nearest: nearest.collect(), best: None };
    for (opening, (state, _)) in (0..map.openings.len()).filter_map(|at| Some((at, problem.first_state(at)?)))
    {
        beam.add(Move::from(opening as u32), state, None);
    }
    for (last, state) in guide.walk.iter().filter(|_| settings.keeps_guide) {
        trail.add(*last);
        beam.add(*last, state.clone(), None);
    }
    let (without_gold, is_sale) = (problem.ignoring_gold(), |node: Node| map.contents[node].sale.is_some());
    for size in 0..=map.len() {
        let layer = &mut beam.layers[size];
        layer.narrow(settings);
        // A step that would cost a state its own place is not tried, unless the whole beam might die of that.
        let floor = if settings.keeps_guide { layer.floor } else { f64::MIN };
        for entry in std::mem::take(&mut layer.entries).iter().take_while(|_| !deadline.has_passed()) {
            let (stage, before) = (&guide.stages[entry.stage], &entry.state);
            let rise = |node: Node| stage.value.rise(node, &map.contents[node], before.stats);
            let is_worth_trying = |node| is_sale(node) || entry.crowded + rise(node) >= floor;
            let seeks_gold = settings.seeks_gold || before.stock[GOLD] < stage.spent;
            let (own, id) = (if seeks_gold { problem } else { &without_gold }, trail.add(entry.last));
            own.for_some_moves(before, id, &is_worth_trying, &mut |last, state| {
                beam.add(last, state, (!last.steps().any(is_sale)).then_some(entry));
            });
            *work += 1;
        }
    }
    let (last, end) = beam.best?;
    let (opening, order) = trail.order(problem, last);
    Some(Walk { win: Win { opening, order, loot: Vec::new(), value: end.stats.life as u64 }, debt: end.debt })
}

impl Beam<'_> {
    /// The worth of a state's nodes is quicker to work out from that of the state before it.
    fn add(&mut self, last: Move, state: State, before: Option<&Entry>) {
        if state.cleared.contains(self.stages.problem.map.exit) {
            if self.best.as_ref().is_none_or(|(_, best)| state.net_life() > best.net_life()) {
                self.best = Some((last, state));
            }
            return;
        }
        let (size, position) = (state.cleared.len() as usize, self.guide.stage_of(&state));
        let value = &self.guide.stages[position].value;
        let of_nodes = match before.filter(|before| before.stage == position) {
            Some(before) => before.of_nodes + value.of_nodes(state.cleared.without(&before.state.cleared)),
            None => value.of_nodes(self.stages.reached(&state.cleared).iter()),
        };
        let distance = self.nearest[size].map_or(0, |own| own.cleared.distance(&state.cleared));
        let mut rank = of_nodes + value.of_holdings(state.stats.life, skills_of(state.stats), &state.stock)
            - state.debt
            - self.settings.pull * f64::from(distance);
        if distance == 0 && self.settings.keeps_guide {
            rank = f64::from(i32::MAX) + state.net_life();
        }
        let layer = &mut self.layers[size];
        if rank > layer.floor {
            layer.entries.push(Entry { state, last, stage: position, of_nodes, rank, crowded: rank });
            if layer.entries.len() > OVERFLOW * self.settings.width {
                layer.narrow(self.settings);
            }
        }
    }
}

impl Layer {
    fn narrow(&mut self, Settings { width, crowding, .. }: Settings) {
        let mut order: Vec<(f64, usize)> = self.entries.iter().map(|entry| entry.rank).zip(0..).collect();
        order.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        let mut seen = FxHashSet::with_capacity_and_hasher(order.len(), FxBuildHasher);
        let mut alike = FxHashMap::with_capacity_and_hasher(order.len(), FxBuildHasher);
        order.retain_mut(|(rank, index)| {
            let State { cleared, at, stats, stock, .. } = &self.entries[*index].state;
            let (is_new, better) =
                (seen.insert((cleared, at)), alike.entry((skills_of(*stats), &stock[1..])).or_insert(0.0));
            *rank -= crowding * f64::ln_1p(*better);
            *better += f64::from(is_new);
            is_new
        });
        if order.len() > width {
            self.floor = order.select_nth_unstable_by(width, |a, b| b.0.total_cmp(&a.0)).1.0;
            order.truncate(width);
        }
        self.entries.iter_mut().for_each(|entry| entry.crowded = f64::MIN);
        for (rank, index) in order {
            self.entries[index].crowded = rank;
        }
        self.entries.retain(|entry| entry.crowded > f64::MIN);
    }
}
