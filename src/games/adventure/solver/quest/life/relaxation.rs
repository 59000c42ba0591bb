//! The best choice of a stage for each node, if only dominators had to come first and all else had a price.

use super::multipliers::{Cut, FINAL_STATS, LIFE, Multipliers, SKILL, STOCK};
use super::stages::{INFEASIBLE, StageTable, total};
use crate::games::adventure::solver::prices::best_within;
use crate::games::adventure::solver::quest::{Node, NodeSet};

const NEVER: usize = usize::MAX;
/// A small bound may be the difference of large sums, whose rounding error stays far below this.
const CANCELLATION_ERROR: f64 = 0.05;

/// A state as the relaxation sees it.
#[derive(Clone, Copy)]
pub struct StateView<'a> {
    pub life: i32,
    pub stock: &'a [i32],
    /// What `Stages::reached` gives.
    pub reached: &'a NodeSet,
}

/// A bound that is linear in a state's life, stock and nodes. It holds for every state with the table's skills.
pub struct LinearBound {
    constant: f64,
    life: f64,
    stock: Vec<f64>,
    nodes: Vec<f64>,
}

impl LinearBound {
    #[inline]
    pub fn of(&self, StateView { life, stock, reached }: StateView<'_>) -> f64 {
        let stock: f64 = self.stock.iter().zip(stock).map(|(price, &count)| price * f64::from(count)).sum();
        self.constant
            + self.life * f64::from(life)
            + stock
            + reached.iter().map(|node| self.nodes[node]).sum::<f64>()
    }
}

/// Its tables have a row for each node or rule, and a place for each of the table's stages.
pub struct Relaxation<'a> {
    pub table: &'a StageTable<'a>,
    /// For each rule, the sum of its multipliers from each stage on. Life's price includes the objective's coefficient, 1.
    prices: Vec<f64>,
    /// What the skill up to the start of each stage earns.
    earned: Vec<f64>,
    final_prices: [f64; 2],
    /// What the cuts pay for clearing a node in each stage.
    from_cuts: Vec<f64>,
    /// The most that a node and all that it dominates can earn from each stage on, and the same without it.
    best: Vec<f64>,
    below: Vec<f64>,
    /// The stage in which the best choice clears each node, and that from which its children may follow.
    chosen: Vec<[usize; 2]>,
    scratch: Vec<f64>,
}

impl<'a> Relaxation<'a> {
    pub fn new(table: &'a StageTable<'a>) -> Self {
        let nodes = table.stages.problem.map.len() + 1;
        let zeros = vec![0.0; nodes * table.len()];
        Self {
            table,
            prices: Vec::new(),
            earned: vec![0.0; table.len()],
            final_prices: [0.0; 2],
            from_cuts: zeros.clone(),
            best: zeros.clone(),
            below: zeros,
            chosen: vec![[NEVER; 2]; nodes],
            scratch: vec![0.0; table.len()],
        }
    }

    /// Gives the bound that these multipliers lead to.
    pub fn bound(&mut self, multipliers: &Multipliers) -> LinearBound {
        let (problem, count) = (&self.table.stages.problem, self.table.len());
        self.solve(multipliers, &NodeSet::empty(problem.map.len()));
        let net = |node| self.from_cuts[node * count] + self.below[node * count] - self.best[node * count];
        LinearBound {
            constant: self.constant(),
            life: self.price(LIFE)[0],
            stock: (0..problem.stock.len()).map(|kind| self.price(STOCK + kind)[0]).collect(),
            nodes: (0..problem.map.len()).map(net).collect(),
        }
    }

    /// Gives the bound on one state. It skips the nodes that are reached, and so is quicker.
    pub fn value(
        &mut self,
        multipliers: &Multipliers,
        StateView { life, stock, reached }: StateView<'_>,
    ) -> f64 {
        self.solve(multipliers, reached);
        let count = self.table.len();
        let held = std::iter::once(&life).chain(stock).zip(LIFE..);
        self.constant()
            + held.map(|(&amount, row)| f64::from(amount) * self.price(row)[0]).sum::<f64>()
            + reached.iter().map(|node| self.from_cuts[node * count] + self.below[node * count]).sum::<f64>()
    }

    fn constant(&self) -> f64 {
        let (StageTable { stages, now, final_stats, .. }, count) = (self.table, self.table.len());
        let owed = [0, 1].map(|skill| {
            self.final_prices[skill] * (f64::from(final_stats.low[skill]) - f64::from(now[skill]))
        });
        let map = stages.problem.map;
        let last_gain = f64::from(map.contents[map.exit].gain.life);
        self.below[map.len() * count] + last_gain
            - (self.price(LIFE)[0] - 1.0)
            - self.earned[count - 1]
            - owed[0]
            - owed[1]
    }

    #[inline]
    fn price(&self, row: usize) -> &[f64] {
        &self.prices[row * self.table.len()..][..self.table.len()]
    }

    fn set_prices(&mut self, multipliers: &Multipliers) {
        let (table, count) = (self.table, self.table.len());
        self.prices.resize(multipliers.rows() * count, 0.0);
        for (row, prices) in self.prices.chunks_mut(count).enumerate() {
            let mut sum = f64::from(row == LIFE);
            for (price, value) in prices.iter_mut().zip(multipliers.row(row, &table.range)).rev() {
                sum += value;
                *price = sum;
            }
        }
        // The last stage has no end for the skill to reach.
        let beyond = self.prices[SKILL * count + count - 1];
        self.prices[SKILL * count..][..count].iter_mut().for_each(|price| *price -= beyond);
        for stage in 1..count {
            let span = (table.starts[stage] - table.starts[stage - 1]) as f64;
            self.earned[stage] = self.earned[stage - 1] + span * self.price(SKILL)[stage - 1];
        }
        self.final_prices.copy_from_slice(multipliers.row(FINAL_STATS, &(0..2)));
        self.from_cuts.fill(0.0);
        for (cut, prices) in
            multipliers.cuts.iter().zip(self.prices.chunks(count).skip(multipliers.first_cut))
        {
            if prices[0] > 0.0 {
                for (node, sign) in cut.after_any.iter().map(|&node| (node, 1.0)).chain([(cut.node, -1.0)]) {
                    add(&mut self.from_cuts[node * count..][..count], sign, prices);
                }
            }
        }
    }

    fn solve(&mut self, multipliers: &Multipliers, skipped: &NodeSet) {
        self.set_prices(multipliers);
        let (tree, count) = (&self.table.stages.tree, self.table.len());
        let mut values = std::mem::take(&mut self.scratch);
        self.below.fill(0.0);
        for &node in tree.order.iter().rev().filter(|&&node| !skipped.contains(node)) {
            let floor = if tree.is_needed[node] { -INFEASIBLE } else { 0.0 };
            self.best[node * count..][..count].fill(floor);
            for choice in self.table.stages.problem.map.alternatives(node) {
                self.earnings(node, choice, &mut values);
                let mut most = floor;
                for (best, &value) in self.best[node * count..][..count].iter_mut().zip(&values).rev() {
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
        if node == map.exit {
            values[..count - 1].fill(-INFEASIBLE);
        } else if gain.life > 0 {
            add(values, gain.life.into(), self.price(LIFE));
        }
        for &(kind, amount) in contents.supplies.iter() {
            add(values, amount.into(), self.price(STOCK + kind));
        }
        if gain.attack > 0 || gain.defence > 0 {
            let for_final_stats = self.final_prices[0] * f64::from(gain.attack)
                + self.final_prices[1] * f64::from(gain.defence);
            for stage in 0..count {
                values[stage] = table.after(stage, gain).map_or(-INFEASIBLE, |(skill, next)| {
                    let earned =
                        self.earned[next] + (skill - table.starts[next]) as f64 * self.price(SKILL)[next];
                    values[next] + earned - self.earned[stage] + for_final_stats
                });
            }
        }
        for &(kind, amount) in map.contents[node].fee.iter() {
            add(values, -f64::from(amount), self.price(STOCK + kind));
        }
        let costs =
            table.tolls(node).iter().zip(self.price(LIFE)).zip(&self.from_cuts[node * count..][..count]);
        for (value, ((toll, price), from_cuts)) in values.iter_mut().zip(costs) {
            *value += from_cuts - toll * price;
        }
    }

    /// Works out by how much the best choice of the last `value` keeps each rule. That is a subgradient.
    pub fn slacks(
        &mut self,
        multipliers: &Multipliers,
        StateView { life, stock, reached }: StateView<'_>,
        slacks: &mut Vec<f64>,
    ) {
        let (table, count, map) = (self.table, self.table.len(), self.table.stages.problem.map);
        let (tree, place) = (&table.stages.tree, |row: usize, stage: usize| {
            row * multipliers.width + table.range.start + stage
        });
        slacks.clear();
        slacks.resize(multipliers.values.len(), 0.0);
        for (&amount, row) in [life - 1].iter().chain(stock).zip(LIFE..) {
            slacks[place(row, 0)] = amount.into();
        }
        let mut skills = table.now.map(f64::from);
        self.chosen[map.len()] = [0, 0];
        for &node in &tree.order {
            self.chosen[node] = if reached.contains(node) { [0, 0] } else { [NEVER; 2] };
            let Some((stage, choice)) = self.choose(node).filter(|_| !reached.contains(node)) else {
                continue;
            };
            let (contents, gain) = (&map.contents[choice], map.contents[choice].gain);
            let mut next = stage;
            if gain.attack > 0 || gain.defence > 0 {
                let Some((skill, after)) = table.after(stage, gain) else { continue };
                for covered in stage..(after + 1).min(count - 1) {
                    slacks[place(SKILL, covered)] +=
                        (skill.min(table.starts[covered + 1]) - table.starts[covered]) as f64;
                }
                (next, skills) =
                    (after, [skills[0] + f64::from(gain.attack), skills[1] + f64::from(gain.defence)]);
            }
            self.chosen[node] = [stage, next];
            slacks[place(LIFE, stage)] -= table.tolls(node)[stage];
            slacks[place(LIFE, next)] += if node == map.exit { 0.0 } else { gain.life.into() };
            for &(kind, amount) in map.contents[node].fee.iter() {
                slacks[place(STOCK + kind, stage)] -= f64::from(amount);
            }
            for &(kind, amount) in contents.supplies.iter() {
                slacks[place(STOCK + kind, next)] += f64::from(amount);
            }
        }
        for (cut, row) in multipliers.cuts.iter().zip(multipliers.first_cut..) {
            for (node, sign) in cut.after_any.iter().map(|&node| (node, 1.0)).chain([(cut.node, -1.0)]) {
                if self.chosen[node][0] != NEVER {
                    slacks[place(row, self.chosen[node][0])] += sign;
                }
            }
        }
        for row in 0..multipliers.rows() {
            for stage in 1..count {
                slacks[place(row, stage)] += slacks[place(row, stage - 1)];
            }
        }
        for stage in 1..count {
            slacks[place(SKILL, stage - 1)] -= (table.starts[stage] - total(table.now)) as f64;
        }
        slacks[place(SKILL, count - 1)] = 0.0;
        for skill in [0, 1] {
            slacks[FINAL_STATS * multipliers.width + skill] =
                skills[skill] - f64::from(table.final_stats.low[skill]);
        }
    }

    /// Gives the stage in which the best choice clears a node whose parent is settled, and the offer's node.
    #[inline]
    fn choose(&mut self, node: Node) -> Option<(usize, Node)> {
        let (tree, count) = (&self.table.stages.tree, self.table.len());
        let (first, best) = (self.chosen[tree.parent[node]][1], &self.best[node * count..][..count]);
        let most = *best.get(first).filter(|&&most| most > 0.0 || tree.is_needed[node])?;
        let stage = first + best[first + 1..].iter().take_while(|&&later| later >= most).count();
        if self.table.stages.problem.map.contents[node].sale.is_none() {
            return Some((stage, node));
        }
        let mut values = std::mem::take(&mut self.scratch);
        let choice = self.table.stages.problem.map.alternatives(node).find(|&choice| {
            self.earnings(node, choice, &mut values);
            values[stage] >= most
        });
        self.scratch = values;
        Some((stage, choice?))
    }

    /// Finds cuts that the choice of the last `slacks` breaks: a gate before its guard, or a node before
    /// any way to it.
    pub fn broken_cuts(&self, reached: &NodeSet) -> Vec<Cut> {
        let (tree, map) = (&self.table.stages.tree, self.table.stages.problem.map);
        let mut cuts = Vec::new();
        for &node in
            tree.order.iter().filter(|&&node| !reached.contains(node) && self.chosen[node][0] != NEVER)
        {
            let is_later = |other: Node| self.chosen[other][0] > self.chosen[node][0];
            let late_guards = map.guards(node).iter().filter(|&&guard| is_later(guard));
            cuts.extend(late_guards.map(|&guard| Cut { node, after_any: vec![guard] }));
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
                    } else if next == tree.parent[node] || tree.is_first[next] || reached.contains(next) {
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
