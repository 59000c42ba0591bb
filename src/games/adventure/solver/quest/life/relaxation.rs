//! The best choice of a stage for each node, if only its parent had to come first and all else had a price.

use super::linear_bound::{LinearBound, StateView};
use super::multipliers::{Cut, LIFE, Multipliers, STOCK};
use super::stages::{skills_in, total};
use super::table::{INFEASIBLE, StageTable};
use crate::games::adventure::solver::prices::best_within;
use crate::games::adventure::solver::quest::{Node, NodeSet};

const NEVER: usize = usize::MAX;
/// A small bound may be the difference of large sums, whose rounding error stays far below this.
const CANCELLATION_ERROR: f64 = 0.05;

/// Its tables have a row for each node or rule, and a place for each of the table's stages.
pub struct Relaxation<'a> {
    pub table: &'a StageTable<'a>,
    /// For each rule, the sum of its multipliers from each stage on. Life's price includes the objective's
    /// coefficient, 1.
    prices: Vec<f64>,
    /// The price of all that the rules ask for.
    owed: f64,
    /// What the cuts pay for clearing a node in each stage, and the nodes that they pay for.
    from_cuts: Vec<f64>,
    in_cuts: NodeSet,
    /// The most that a node and all that it dominates can earn from each stage on, and the same without it.
    best: Vec<f64>,
    below: Vec<f64>,
    /// The stage in which the best choice clears each node, and that from which its children may follow.
    chosen: Vec<[usize; 2]>,
    /// Each node that the best choice clears, with its stage. A purchase is that of the offer that is bought.
    pub choice: Vec<(Node, usize)>,
    scratch: Vec<f64>,
}

impl<'a> Relaxation<'a> {
    pub fn new(table: &'a StageTable<'a>) -> Self {
        let nodes = table.stages.problem.map.len() + 1;
        let zeros = || vec![0.0; nodes * table.len()];
        Self {
            table,
            prices: Vec::new(),
            owed: 0.0,
            from_cuts: zeros(),
            in_cuts: NodeSet::empty(nodes),
            best: zeros(),
            below: zeros(),
            chosen: vec![[NEVER; 2]; nodes],
            choice: Vec::new(),
            scratch: vec![0.0; table.len()],
        }
    }

    /// Gives the bound that these multipliers lead to, for the states with the table's first skills.
    pub fn bound(&mut self, multipliers: &Multipliers) -> LinearBound {
        self.solve(multipliers, &NodeSet::empty(self.chosen.len()));
        LinearBound { constant: self.constant(), stats: [self.price(LIFE)[0], 0.0, 0.0], ..self.prices_in(0) }
    }

    /// Gives the prices of each stage. They have no constant, and so bound nothing.
    pub fn values(&mut self, multipliers: &Multipliers) -> Vec<LinearBound> {
        self.solve(multipliers, &NodeSet::empty(self.chosen.len()));
        (0..self.table.len()).map(|stage| self.prices_in(stage)).collect()
    }

    fn prices_in(&self, stage: usize) -> LinearBound {
        let (problem, price) = (&self.table.stages.problem, |row| self.price(row)[stage]);
        let cells = (0..problem.map.len()).map(|node| node * self.table.len() + stage);
        LinearBound {
            constant: 0.0,
            stats: [price(LIFE), price(0) + price(2), price(1) + price(2)],
            stock: (STOCK..).take(problem.stock.len()).map(price).collect(),
            nodes: cells.map(|cell| self.from_cuts[cell] + self.below[cell] - self.best[cell]).collect(),
        }
    }

    /// Gives the bound on one state. It skips the nodes that are reached, and so is quicker.
    pub fn value(
        &mut self,
        multipliers: &Multipliers,
        StateView { life, stock, reached, .. }: StateView<'_>,
    ) -> f64 {
        self.solve(multipliers, reached);
        let count = self.table.len();
        let held = std::iter::once(&life).chain(stock).zip(LIFE..);
        self.constant()
            + held.map(|(&amount, row)| f64::from(amount) * self.price(row)[0]).sum::<f64>()
            + reached.iter().map(|node| self.from_cuts[node * count] + self.below[node * count]).sum::<f64>()
    }

    fn constant(&self) -> f64 {
        let map = self.table.stages.problem.map;
        self.below[map.len() * self.table.len()] + f64::from(map.contents[map.exit].gain.life) - self.owed
    }

    #[inline]
    fn price(&self, row: usize) -> &[f64] {
        &self.prices[row * self.table.len()..][..self.table.len()]
    }

    fn set_prices(&mut self, multipliers: &Multipliers) {
        let count = self.table.len();
        self.prices.resize(multipliers.values.len(), 0.0);
        for (row, (prices, values)) in
            self.prices.chunks_mut(count).zip(multipliers.values.chunks(count)).enumerate()
        {
            let mut sum = f64::from(row == LIFE);
            for (price, &value) in prices.iter_mut().zip(values).rev() {
                sum += f64::from(value);
                *price = sum;
            }
        }
        // The hero must keep one point of life.
        let demands = self.table.demands.iter().flatten().zip(&multipliers.values);
        self.owed = demands.map(|(demand, &value)| demand * f64::from(value)).sum::<f64>()
            + self.price(LIFE)[0]
            - 1.0;
        self.in_cuts.iter().for_each(|node| self.from_cuts[node * count..][..count].fill(0.0));
        self.in_cuts = NodeSet::empty(self.chosen.len());
        let cuts = multipliers.cuts.iter().zip(self.prices.chunks(count).skip(multipliers.first_cut));
        for (cut, prices) in cuts.filter(|(_, prices)| prices[0] > 0.0) {
            for (node, sign) in cut.terms() {
                add(&mut self.from_cuts[node * count..][..count], sign, prices);
                self.in_cuts.insert(node);
            }
        }
    }

    fn solve(&mut self, multipliers: &Multipliers, skipped: &NodeSet) {
        self.set_prices(multipliers);
        let (table, tree, count) = (self.table, self.table.tree, self.table.len());
        let mut values = std::mem::take(&mut self.scratch);
        self.below.fill(0.0);
        for &node in tree.order.iter().rev().filter(|&&node| !skipped.contains(node)) {
            let floor = if table.is_needed[node] { -INFEASIBLE } else { 0.0 };
            self.best[node * count..][..count].fill(floor);
            for choice in table
                .stages
                .problem
                .map
                .alternatives(node)
                .filter(|&choice| !table.windows[choice].is_empty())
            {
                self.earnings(node, choice, &mut values);
                let (mut most, end) = (floor, table.windows[choice].end);
                for (best, &value) in self.best[node * count..][..end].iter_mut().zip(&values[..end]).rev() {
                    most = if value > most { value } else { most };
                    *best = if most > *best { most } else { *best };
                }
            }
            add(
                &mut self.below[tree.parent[node] * count..][..count],
                1.0,
                &self.best[node * count..][..count],
            );
        }
        self.scratch = values;
    }

    /// Works out what a node and all that it dominates earn if it is cleared in each stage.
    fn earnings(&self, node: Node, choice: Node, values: &mut [f64]) {
        let (table, count, map) = (self.table, self.table.len(), self.table.stages.problem.map);
        let (contents, gain) = (&map.contents[choice], map.contents[choice].gain);
        values.copy_from_slice(&self.below[node * count..][..count]);
        if gain.life > 0 && node != map.exit {
            add(values, gain.life.into(), self.price(LIFE));
        }
        for &(kind, amount) in contents.supplies.iter() {
            add(values, amount.into(), self.price(STOCK + kind));
        }
        if gain.attack > 0 || gain.defence > 0 {
            // What lies behind a bonus comes in the stage that it leads to.
            let (later, last) = (self.stages_passed(choice).min(count - 1), values[count - 1]);
            values.copy_within(later.., 0);
            values[count - later..].fill(last);
            for (row, points) in self.skill_rows(choice) {
                for (later, points) in table.spread(points).enumerate() {
                    let (within, beyond) = values.split_at_mut(count.saturating_sub(later));
                    add(within, points, &self.price(row)[count - within.len()..]);
                    for value in beyond {
                        *value += points * self.price(row)[count - 1];
                    }
                }
            }
        }
        for &(kind, amount) in map.contents[node].fee.iter() {
            add(values, -f64::from(amount), self.price(STOCK + kind));
        }
        if self.in_cuts.contains(node) {
            add(values, 1.0, &self.from_cuts[node * count..][..count]);
        }
        for ((value, toll), price) in values.iter_mut().zip(table.tolls(node)).zip(self.price(LIFE)) {
            *value -= toll * price;
        }
        values[..table.windows[choice].start].fill(-INFEASIBLE);
    }

    fn skill_rows(&self, node: Node) -> impl Iterator<Item = (usize, i64)> + use<> {
        let gain = skills_in(self.table.stages.problem.map.contents[node].gain);
        [gain[0].into(), gain[1].into(), total(gain)].into_iter().enumerate()
    }

    fn stages_passed(&self, node: Node) -> usize {
        let stages = self.table.stages;
        (total(skills_in(stages.problem.map.contents[node].gain)) / self.table.span) as usize
    }

    /// Works out by how much the best choice of the last `value` keeps each rule. That is a subgradient.
    pub fn slacks(
        &mut self,
        multipliers: &Multipliers,
        StateView { life, stock, reached, .. }: StateView<'_>,
        slacks: &mut Vec<f64>,
    ) {
        let (table, count, map) = (self.table, self.table.len(), self.table.stages.problem.map);
        let place = |row: usize, stage: usize| row * count + stage.min(count - 1);
        slacks.clear();
        slacks.resize(multipliers.values.len(), 0.0);
        for (&amount, row) in [life - 1].iter().chain(stock).zip(LIFE..) {
            slacks[place(row, 0)] = amount.into();
        }
        self.chosen[map.len()] = [0, 0];
        self.choice.clear();
        for &node in &table.tree.order {
            self.chosen[node] = if reached.contains(node) { [0, 0] } else { [NEVER; 2] };
            let Some((stage, choice)) = (!reached.contains(node)).then(|| self.choose(node)).flatten() else {
                continue;
            };
            let (contents, gain, mut next) = (&map.contents[choice], map.contents[choice].gain, stage);
            if gain.attack > 0 || gain.defence > 0 {
                next = (stage + self.stages_passed(choice)).min(count - 1);
                for (row, points) in self.skill_rows(choice) {
                    table
                        .spread(points)
                        .zip(stage..)
                        .for_each(|(points, stage)| slacks[place(row, stage)] += points);
                }
            }
            self.chosen[node] = [stage, next];
            self.choice.push((choice, stage));
            slacks[place(LIFE, stage)] -= table.toll(node, stage);
            slacks[place(LIFE, next)] += if node == map.exit { 0.0 } else { gain.life.into() };
            for &(kind, amount) in map.contents[node].fee.iter() {
                slacks[place(STOCK + kind, stage)] -= f64::from(amount);
            }
            for &(kind, amount) in contents.supplies.iter() {
                slacks[place(STOCK + kind, next)] += f64::from(amount);
            }
        }
        for (cut, row) in multipliers.cuts.iter().zip(multipliers.first_cut..) {
            for (node, sign) in cut.terms().filter(|&(node, _)| self.chosen[node][0] != NEVER) {
                slacks[place(row, self.chosen[node][0])] += sign;
            }
        }
        for row in slacks.chunks_mut(count) {
            let mut sum = 0.0;
            for slack in row {
                sum += *slack;
                *slack = sum;
            }
        }
        slacks.iter_mut().zip(table.demands.iter().flatten()).for_each(|(slack, demand)| *slack -= demand);
    }

    /// Gives the stage in which the best choice clears a node whose parent is settled, and the offer's node.
    #[inline]
    fn choose(&mut self, node: Node) -> Option<(usize, Node)> {
        let (table, count, map) = (self.table, self.table.len(), self.table.stages.problem.map);
        let (first, best) = (self.chosen[table.tree.parent[node]][1], &self.best[node * count..][..count]);
        let most = *best.get(first).filter(|&&most| most > 0.0 || table.is_needed[node])?;
        let stage = first + best[first + 1..].partition_point(|&later| later >= most);
        if map.contents[node].sale.is_none() {
            return Some((stage, node));
        }
        let mut values = std::mem::take(&mut self.scratch);
        let choice =
            map.alternatives(node).filter(|&choice| table.windows[choice].contains(&stage)).find(|&choice| {
                self.earnings(node, choice, &mut values);
                values[stage] >= most
            });
        self.scratch = values;
        Some((stage, choice?))
    }

    /// Finds cuts that the choice of the last `slacks` breaks: a gate before its guard, or a node before
    /// any way to it.
    pub fn broken_cuts(&self, reached: &NodeSet) -> Vec<Cut> {
        let (tree, map) = (self.table.tree, self.table.stages.problem.map);
        let mut cuts = Vec::new();
        for &node in
            tree.order.iter().filter(|&&node| !reached.contains(node) && self.chosen[node][0] != NEVER)
        {
            let is_later = |other: Node| self.chosen[other][0] > self.chosen[node][0];
            let last_guard = map.guards(node).iter().copied().max_by_key(|&guard| self.chosen[guard][0]);
            cuts.extend(
                last_guard.filter(|&guard| is_later(guard)).map(|guard| Cut { node, after_any: vec![guard] }),
            );
            if tree.is_beside_parent[node] {
                continue;
            }
            let (mut seen, mut pending, mut after_any) = (NodeSet::empty(map.len()), vec![node], Vec::new());
            seen.insert(node);
            let is_joined = 'search: loop {
                let Some(inside) = pending.pop() else { break false };
                // The way to a node never leads through the exit, or through a node that it dominates.
                for next in map
                    .links
                    .of(inside)
                    .filter(|&next| next != map.exit && tree.parent[next] != inside && seen.insert(next))
                {
                    if is_later(next) {
                        after_any.push(next);
                    } else if next == tree.parent[node]
                        || tree.firsts.contains(next)
                        || reached.contains(next)
                    {
                        break 'search true;
                    } else {
                        pending.push(next);
                    }
                }
            };
            if !is_joined {
                after_any.sort_unstable();
                cuts.push(Cut { node, after_any });
            }
        }
        cuts
    }
}

#[inline]
fn add(sums: &mut [f64], factor: f64, values: &[f64]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
}

/// Gives the most whole life that a bound leaves room for. Rounding errs upward.
pub fn most_life(bound: f64) -> u64 {
    best_within(bound + CANCELLATION_ERROR, 1)
}
