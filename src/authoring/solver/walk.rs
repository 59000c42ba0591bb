//! Traps are paid at every entry, so a hero who doesn't dodge them all needs a walk, in order.

use std::collections::HashMap;

use super::maze::{Area, EXIT};
use super::problem::Loot;
use super::situation::Situation;

/// Every area entered so far, in order, repeats included.
#[derive(Clone, Default)]
pub struct Walk(Vec<u32>);

/// For one hero: the least life with which each set of areas was walked, by where the walk stood.
#[derive(Default)]
pub struct Walked(HashMap<(Area, Vec<u32>), u32>);

impl Walk {
    pub fn apply(&self, situation: &mut Situation<'_>) {
        self.0.iter().for_each(|&area| situation.step(area as Area));
    }

    pub fn is_over(&self) -> bool {
        self.0.last() == Some(&(EXIT as u32))
    }

    /// With the area that the hero stood in before it.
    pub fn areas(&self, outset: Area) -> Vec<Area> {
        std::iter::once(outset).chain(self.0.iter().map(|&area| area as Area)).collect()
    }

    fn followed_by(&self, way: &[Area]) -> Self {
        Self(self.0.iter().copied().chain(way.iter().map(|&area| area as u32)).collect())
    }

    /// Each new area that can be entered next, reached the cheapest way through those already walked.
    pub fn continuations(&self, situation: &Situation<'_>, walked: &mut Walked) -> Vec<Self> {
        let (mut paths, mut walks) = (situation.paths_from(situation.source), Vec::new());
        while let Some((area, cost)) = paths.pop() {
            if situation.walked[area] || area == situation.source {
                situation.look_beyond(&mut paths, (area, cost), |_| true);
                continue;
            }
            let walk = self.followed_by(&paths.to(area)[1..]);
            let mut entered = walk.0.clone();
            entered.sort_unstable();
            entered.dedup();
            let spent = situation.spent + cost as u32;
            let least = walked.0.entry((area, entered)).or_insert(u32::MAX);
            if spent < *least {
                *least = spent;
                walks.push(walk);
            }
        }
        walks
    }

    /// On to as much of this loot as still lets the hero out, nearest first, and then to the exit.
    pub fn toward(&self, situation: &Situation<'_>, loot: &[Loot]) -> Option<Self> {
        let (mut situation, mut walk, mut finished) = (situation.clone(), self.clone(), None);
        let wanted: Vec<Area> =
            loot.iter().map(|loot| situation.maze.holding(loot)).filter(|&area| area != EXIT).collect();
        while let Some(way_out) = situation.way_to(|area| area == EXIT) {
            finished = Some(walk.followed_by(&way_out));
            let Some(way) = situation.way_to(|area| !situation.walked[area] && wanted.contains(&area)) else {
                break;
            };
            way.iter().for_each(|&area| situation.step(area));
            walk = walk.followed_by(&way);
        }
        finished
    }
}
