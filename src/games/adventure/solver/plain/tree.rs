//! With no traps to pay again, a walk is as good as the tree of areas that it enters.

use super::graph::{Area, EXIT};
use super::subproblem::Subproblem;
use crate::games::adventure::solver::loot::Loot;

/// Areas joined to the hero's.
pub struct Tree {
    /// Each area with the one that it hangs from, which comes before it.
    links: Vec<(Area, Area)>,
    holds: Vec<bool>,
    pub cost: u32,
}

impl Tree {
    fn new(sub: &Subproblem<'_>) -> Self {
        let mut holds = vec![false; sub.graph.len()];
        holds[sub.source] = true;
        Self { links: vec![(sub.source, sub.source)], holds, cost: 0 }
    }

    /// Joins the exit, then as much of this loot as the life allows, nearest first.
    pub fn toward(sub: &Subproblem<'_>, loot: &[Loot]) -> Self {
        let mut is_wanted = vec![false; sub.graph.len()];
        for loot in loot {
            is_wanted[sub.graph.holding(loot)] = true;
        }
        let mut tree = Self::new(sub);
        tree.grow(sub, |area| area == EXIT, |_| true, sub.left());
        tree.grow(sub, |area| is_wanted[area], |_| true, sub.left());
        tree
    }

    /// Joins every goal through areas with no reduced cost, then prunes the subtrees that don't pay.
    pub fn most_profitable(sub: &Subproblem<'_>, reduced: &[f64], prizes: &[f64], life_price: f64) -> Self {
        let mut worth = prizes.to_vec();
        for &area in &sub.required {
            worth[area] = f64::INFINITY;
        }
        let mut full = Self::new(sub);
        full.grow(sub, |area| worth[area] > 0.0, |area| reduced[area] == 0.0, u32::MAX);
        // A subtree that doesn't lead to the exit is walked back, into its parent's traps.
        let (mut leads_out, mut way_back) = (EXIT, vec![0; worth.len()]);
        for &(area, parent) in full.links[1..].iter().rev() {
            if area == leads_out {
                leads_out = parent;
            } else {
                way_back[area] = sub.graph.trap[parent];
            }
            worth[area] -= life_price * f64::from(sub.cost[area] + way_back[area]);
            worth[parent] += worth[area].max(0.0);
        }
        let mut tree = Self::new(sub);
        for &(area, parent) in &full.links[1..] {
            if worth[area] > 0.0 && tree.holds[parent] {
                tree.add(sub, area, parent);
                tree.cost += way_back[area];
            }
        }
        tree
    }

    /// Its areas, and others that cost nothing, as far as the life left reaches them.
    pub fn spread(mut self, sub: &Subproblem<'_>) -> Vec<Area> {
        self.grow(sub, |area| sub.cost[area] == 0, |_| true, sub.left());
        self.areas().collect()
    }

    pub fn holds(&self, area: Area) -> bool {
        self.holds[area]
    }

    pub fn areas(&self) -> impl Iterator<Item = Area> {
        self.links.iter().map(|&(area, _)| area)
    }

    fn add(&mut self, sub: &Subproblem<'_>, area: Area, parent: Area) {
        self.links.push((area, parent));
        self.holds[area] = true;
        self.cost += sub.cost[area];
    }

    /// Joins the nearest wanted area again and again, while the whole cost stays within the limit.
    fn grow(
        &mut self,
        sub: &Subproblem<'_>,
        is_wanted: impl Fn(Area) -> bool,
        is_open: impl Fn(Area) -> bool,
        limit: u32,
    ) {
        let mut paths = sub.paths_from(sub.source);
        self.areas().for_each(|area| paths.start(area, 0));
        let mut path = Vec::new();
        while let Some((area, cost)) =
            paths.pop().filter(|&(_, cost)| u64::from(self.cost) + cost <= limit.into())
        {
            if !self.holds[area] && is_wanted(area) {
                path.extend(paths.back_from(area).take_while(|&area| !self.holds[area]));
                let mut parent = paths.back_from(area).nth(path.len()).unwrap_or(sub.source);
                while let Some(area) = path.pop() {
                    self.add(sub, area, parent);
                    paths.start(area, 0);
                    parent = area;
                }
            }
            sub.expand(&mut paths, (area, cost), &is_open);
        }
    }
}
