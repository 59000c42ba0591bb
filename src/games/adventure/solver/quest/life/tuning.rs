//! Lowers a state's bound by subgradient steps on the multipliers, each scaled as Adam does.

use super::linear_bound::StateView;
use super::multipliers::{LIFE, Multipliers, STOCK};
use super::relaxation::{Relaxation, most_life};
use crate::games::adventure::solver::quest::{Credit, Node, SearchGoal};

/// A tuning starts from multipliers that suit a similar state, so a few steps do.
const STEPS: usize = 16;
/// The first step changes a price by about this share of its usual and its present size. The later ones shrink.
const RATE: f32 = 0.1;
/// Each step keeps this much of the mean subgradient, and of its mean square. More lags behind a new limit.
const MEMORY: f32 = 0.5;
/// No multiplier is more than this many times the usual price, which keeps rounding errors small.
const MOST_PRICE: f32 = 100.0;
/// A search for broken cuts takes about as long as a step.
const STEPS_PER_CUT_SEARCH: usize = 4;

/// Gives the lowest bound that it met, and leaves the multipliers that gave it. It stops below the target.
/// Nothing is priced above a loan of it. `on_choice` is told of the relaxation's later choices.
pub fn tune(
    relaxation: &mut Relaxation<'_>,
    best: &mut Multipliers,
    state: StateView<'_>,
    goal: SearchGoal,
    credit: Option<&Credit>,
    mut on_choice: impl FnMut(&[(Node, usize)]),
) -> u64 {
    let (table, stages, count) = (relaxation.table, relaxation.table.stages, relaxation.table.len());
    *best = best.moved_to(table.range.clone());
    let (mut current, mut lowest) = (best.clone(), f64::INFINITY);
    // A cut is dropped if its price is less than a step in one stage.
    current.drop_cheap_cuts(stages.usual_price as f32 * RATE / (count as f32).sqrt());
    let (mut slacks, mut means, mut squares) = (Vec::new(), Vec::<f32>::new(), Vec::<f32>::new());
    for step in 0..=STEPS {
        if let Some(credit) = credit {
            current.cap(credit);
        }
        let value = relaxation.value(&current, state);
        if value < lowest {
            lowest = value;
            best.values.clone_from(&current.values);
            best.cuts.clone_from(&current.cuts);
        }
        if most_life(lowest) < goal.target || step == STEPS || goal.deadline.has_passed() {
            break;
        }
        relaxation.slacks(&current, state, &mut slacks);
        if step >= STEPS / 2 {
            on_choice(&relaxation.choice);
        }
        means.resize(slacks.len(), 0.0);
        squares.resize(slacks.len(), 0.0);
        let rate = RATE * (STEPS - step) as f32 / STEPS as f32;
        for (row, values) in current.values.chunks_mut(count).enumerate() {
            let of_stock = row.checked_sub(STOCK).and_then(|kind| stages.stock_prices.get(kind));
            let usual = if row == LIFE { 1.0 } else { *of_stock.unwrap_or(&stages.usual_price) };
            let (usual, most, first) =
                (usual as f32 / (count as f32).sqrt(), usual as f32 * MOST_PRICE, row * count);
            let moments = means[first..].iter_mut().zip(&mut squares[first..]);
            for ((value, &slack), (mean, square)) in values.iter_mut().zip(&slacks[first..]).zip(moments) {
                *mean = MEMORY * *mean + (1.0 - MEMORY) * slack as f32;
                *square = MEMORY * *square + (1.0 - MEMORY) * (slack * slack) as f32 + f32::EPSILON;
                *value = (*value - rate * (usual + *value) * *mean / square.sqrt()).clamp(0.0, most);
            }
        }
        if step.is_multiple_of(STEPS_PER_CUT_SEARCH) {
            current.add(relaxation.broken_cuts(state.reached), stages.problem.map.len());
        }
    }
    most_life(lowest)
}
