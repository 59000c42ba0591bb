//! Traps are paid at every entry, so a hero who doesn't dodge them all needs a walk, in order.
//! Such a hero has at most 12 slots, so there are few enough stops to try every order.

use super::graph::{Area, EXIT};
use super::problem::CLOSED;
use super::subproblem::Subproblem;
use crate::games::adventure::paths::Paths;
use crate::games::adventure::solver::loot::Loot;

/// Every area entered, in order, from the source to the exit.
pub struct Walk(pub Vec<Area>);

impl Walk {
    /// Goes to as much of this loot as still lets the hero out, nearest first.
    pub fn toward(sub: &Subproblem<'_>, loot: &[Loot]) -> Option<Self> {
        let (mut sub, mut areas, mut finished) = (sub.clone(), vec![sub.source], None);
        let mut wanted = stops(&sub, loot);
        while let Some(way_out) = sub.way_to(|area| area == EXIT) {
            finished = Some(Self([&areas[..], &way_out].concat()));
            let Some(way) = sub.way_to(|area| wanted.contains(&area)) else { break };
            for &area in &way {
                sub.step(area);
            }
            wanted.retain(|&area| area != sub.source);
            areas.extend(way);
        }
        finished
    }

    /// Gives the walk past all the loot that is decided on that loses the least to traps, or `None` if
    /// even that, with the stops' own monsters, takes more life than is left.
    pub fn past_all_taken(sub: &Subproblem<'_>) -> Option<Self> {
        let tolls: u32 = stops(sub, &sub.taken).iter().chain(&[EXIT]).map(|&area| sub.toll(area)).sum();
        Self::cheapest(sub, &sub.graph.trap, sub.left().checked_sub(tolls)?)
    }

    /// Looks for such a walk that the hero survives, by counting the monsters too: in full, as befits a
    /// room that is entered once, and then by half, for a way that is also the way back.
    pub fn around_monsters(sub: &Subproblem<'_>) -> Option<Self> {
        [2, 1].into_iter().find_map(|halves| {
            let cost = |area| CLOSED.min(2 * sub.graph.trap[area] + halves * sub.toll(area));
            let costs: Vec<u32> = (0..sub.graph.len()).map(cost).collect();
            // In full the tolls may be counted too often, so a quarter more life is allowed.
            let limit = if halves == 2 { 2 * sub.left() + sub.left() / 2 } else { 2 * sub.left() };
            let walk = Self::cheapest(sub, &costs, limit)?.with_shared_tolls(sub);
            walk.is_survived(sub).then_some(walk)
        })
    }

    /// Reroutes each leg between stops in turn, with the monsters of the other legs already paid for.
    fn with_shared_tolls(self, sub: &Subproblem<'_>) -> Self {
        let (mut ahead, mut legs) = (stops(sub, &sub.taken), vec![vec![sub.source]]);
        let ends_leg = |area: &Area| ahead.extract_if(.., |stop| stop == area).count() > 0;
        legs.extend(self.0[1..].split_inclusive(ends_leg).map(<[Area]>::to_vec));
        for index in (1..legs.len()).chain(1..legs.len()) {
            let (leg, mut costs) = (std::mem::take(&mut legs[index]), sub.cost.clone());
            for &area in legs.iter().flatten() {
                costs[area] = sub.graph.trap[area];
            }
            let (from, to) = (legs[index - 1][legs[index - 1].len() - 1], leg[leg.len() - 1]);
            let paths = paths_from(sub, &costs, from, sub.left());
            legs[index] = if paths.cost(to).is_some() { paths.to(to).split_off(1) } else { leg };
        }
        Self(legs.concat())
    }

    /// Tries every order of the stops, by Held and Karp's method.
    fn cheapest(sub: &Subproblem<'_>, costs: &[u32], left: u32) -> Option<Self> {
        let mut stops = stops(sub, &sub.taken);
        let count = stops.len();
        stops.extend([sub.source, EXIT]);
        let (source, exit) = (count, count + 1);
        let paths: Vec<Paths> =
            stops[..=source].iter().map(|&area| paths_from(sub, costs, area, left)).collect();
        let between: Vec<Vec<u32>> = paths
            .iter()
            .map(|paths| stops.iter().map(|&to| paths.cost(to).map_or(CLOSED, |cost| cost as u32)).collect())
            .collect();

        // The least lost in visiting a set of stops, by the last of them.
        let slot = |set: usize, last: usize| set * (count + 1) + last;
        let mut table = vec![CLOSED; slot(1 << count, 0)];
        table[slot(0, source)] = 0;
        for set in 0..1_usize << count {
            for last in 0..=source {
                let damage = table[slot(set, last)];
                let mut ahead = (0..count).filter(|next| set & 1 << next == 0);
                if damage < CLOSED
                    && ahead.all(|next| damage + between[last][next] + between[next][exit] <= left)
                {
                    for next in (0..count).filter(|next| set & 1 << next == 0) {
                        let best = &mut table[slot(set | 1 << next, next)];
                        *best = (damage + between[last][next]).min(*best);
                    }
                }
            }
        }

        let (mut set, mut next, mut areas) = ((1 << count) - 1, exit, vec![EXIT]);
        while next != source {
            let (damage, last) =
                (0..=source).map(|last| (table[slot(set, last)] + between[last][next], last)).min()?;
            if damage > left {
                return None;
            }
            areas.extend(paths[last].back_from(stops[next]).skip(1));
            (set, next) = (set & !(1 << last), last);
        }
        areas.reverse();
        Some(Self(areas))
    }

    /// Whether the hero survives it, monsters and all.
    pub fn is_survived(&self, sub: &Subproblem<'_>) -> bool {
        let mut walked = sub.clone();
        self.0[1..].iter().for_each(|&area| walked.step(area));
        walked.spent <= sub.graph.budget
    }
}

/// The areas that a walk must seek out for this loot.
fn stops(sub: &Subproblem<'_>, loot: &[Loot]) -> Vec<Area> {
    let areas = loot.iter().map(|loot| sub.graph.holding(loot));
    let mut stops: Vec<Area> = areas.filter(|&area| area != EXIT && area != sub.source).collect();
    stops.sort_unstable();
    stops.dedup();
    stops
}

fn paths_from(sub: &Subproblem<'_>, costs: &[u32], from: Area, limit: u32) -> Paths {
    let (graph, mut paths) = (sub.graph, sub.paths_from(from));
    while let Some((area, cost)) = paths.pop().filter(|&(_, cost)| cost <= limit.into()) {
        for next in graph.links.of(area).filter(|&next| area != EXIT && sub.cost[next] < CLOSED) {
            paths.offer(area, next, cost + u64::from(costs[next]));
        }
    }
    paths
}
