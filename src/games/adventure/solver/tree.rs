//! With no traps to pay again, a walk is as good as the tree of areas that it enters.

use super::maze::{Area, EXIT};
use super::problem::Loot;
use super::situation::Situation;

/// Areas joined to the hero's.
pub struct Tree {
    /// Each area with the one that it hangs from, which comes before it.
    links: Vec<(Area, Area)>,
    holds: Vec<bool>,
    pub cost: u32,
}

impl Tree {
    fn new(situation: &Situation<'_>) -> Self {
        let mut holds = vec![false; situation.maze.len()];
        holds[situation.source] = true;
        Self { links: vec![(situation.source, situation.source)], holds, cost: 0 }
    }

    /// The exit, then as much of this loot as the life allows, nearest first.
    pub fn toward(situation: &Situation<'_>, loot: &[Loot]) -> Self {
        let mut is_wanted = vec![false; situation.maze.len()];
        for loot in loot {
            is_wanted[situation.maze.holding(loot)] = true;
        }
        let mut tree = Self::new(situation);
        tree.grow(situation, |area| area == EXIT, |_| true, situation.left());
        tree.grow(situation, |area| is_wanted[area], |_| true, situation.left());
        tree
    }

    /// Joins every goal through the areas that moats have spent, then cuts the limbs that don't pay.
    pub fn most_profitable(
        situation: &Situation<'_>,
        remaining: &[f64],
        prizes: &[f64],
        life_price: f64,
    ) -> Self {
        let mut worth = prizes.to_vec();
        for &area in &situation.required {
            worth[area] = f64::INFINITY;
        }
        let mut full = Self::new(situation);
        full.grow(situation, |area| worth[area] > 0.0, |area| remaining[area] == 0.0, u32::MAX);
        // A limb that doesn't lead to the exit is walked back, into its parent's traps.
        let (mut leads_out, mut way_back) = (EXIT, vec![0; worth.len()]);
        for &(area, parent) in full.links[1..].iter().rev() {
            if area == leads_out {
                leads_out = parent;
            } else {
                way_back[area] = situation.maze.trap[parent];
            }
            worth[area] -= life_price * f64::from(situation.cost[area] + way_back[area]);
            worth[parent] += worth[area].max(0.0);
        }
        let mut tree = Self::new(situation);
        for &(area, parent) in &full.links[1..] {
            if worth[area] > 0.0 && tree.holds[parent] {
                tree.add(situation, area, parent);
                tree.cost += way_back[area];
            }
        }
        tree
    }

    /// Its areas, and others that cost nothing, as far as the life left reaches them.
    pub fn spread(mut self, situation: &Situation<'_>) -> Vec<Area> {
        self.grow(situation, |area| situation.cost[area] == 0, |_| true, situation.left());
        self.areas().collect()
    }

    pub fn holds(&self, area: Area) -> bool {
        self.holds[area]
    }

    pub fn areas(&self) -> impl Iterator<Item = Area> {
        self.links.iter().map(|&(area, _)| area)
    }

    fn add(&mut self, situation: &Situation<'_>, area: Area, parent: Area) {
        self.links.push((area, parent));
        self.holds[area] = true;
        self.cost += situation.cost[area];
    }

    /// Joins the nearest wanted area again and again, while the whole cost stays within the limit.
    fn grow(
        &mut self,
        situation: &Situation<'_>,
        is_wanted: impl Fn(Area) -> bool,
        is_open: impl Fn(Area) -> bool,
        limit: u32,
    ) {
        let mut paths = situation.paths_from(situation.source);
        self.areas().for_each(|area| paths.start(area, 0));
        let mut limb = Vec::new();
        while let Some((area, cost)) =
            paths.pop().filter(|&(_, cost)| u64::from(self.cost) + cost <= limit.into())
        {
            if !self.holds[area] && is_wanted(area) {
                limb.extend(paths.back_from(area).take_while(|&area| !self.holds[area]));
                let mut parent = paths.back_from(area).nth(limb.len()).unwrap_or(situation.source);
                while let Some(area) = limb.pop() {
                    self.add(situation, area, parent);
                    paths.start(area, 0);
                    parent = area;
                }
            }
            situation.look_beyond(&mut paths, (area, cost), &is_open);
        }
    }
}
