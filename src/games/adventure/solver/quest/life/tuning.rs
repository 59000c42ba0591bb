//! Lowers a state's bound by subgradient steps on the multipliers, each scaled as Adam does.

use super::multipliers::{LIFE, Multipliers, STOCK};
use super::relaxation::{Relaxation, StateView, most_life};
use crate::games::adventure::solver::quest::{Node, SearchGoal};

/// A tuning starts from multipliers that suit a similar state, so a few steps do.
pub const STEPS: usize = 30;
/// The first step and the last change a price by about these shares of the usual one.
const RATES: [f64; 2] = [0.1, 0.015];
/// The usual surcharge on a point of life, beside its own worth.
const LIFE_PRICE: f64 = 0.25;
/// How much of the mean subgradient, and of its mean square, each step keeps.
const MEMORY: [f32; 2] = [0.8, 0.95];
/// A search for broken cuts takes about as long as a step.
const STEPS_PER_CUT_SEARCH: usize = 4;

/// Gives the lowest bound that it met, and leaves the multipliers that gave it. It stops below the target.
/// The pace scales the steps. `on_choice` is told of the relaxation's choice at each step of the second half.
pub fn tune(
    relaxation: &mut Relaxation<'_>,
    best: &mut Multipliers,
    state: StateView<'_>,
    goal: SearchGoal,
    pace: f64,
    mut on_choice: impl FnMut(&[(Node, usize)]),
) -> u64 {
    let (table, stages) = (relaxation.table, relaxation.table.stages);
    *best = best.moved_to(table.range.clone());
    let (mut current, mut lowest, mut weights) = (best.clone(), f64::INFINITY, [0.0; 2]);
    current.drop_cheap_cuts((stages.usual_price * RATES[1]) as f32);
    let (mut slacks, mut means, mut squares) = (Vec::new(), Vec::<f32>::new(), Vec::<f32>::new());
    for step in 0..=STEPS {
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
        weights = [0, 1].map(|moment| weights[moment] * MEMORY[moment] + 1.0 - MEMORY[moment]);
        let rate = pace * RATES[0] * (RATES[1] / RATES[0]).powf(step as f64 / STEPS as f64);
        let rate = rate * f64::from((weights[1] / table.len() as f32).sqrt() / weights[0]);
        for (row, values) in current.values.chunks_mut(table.len()).enumerate() {
            let of_stock = row.checked_sub(STOCK).and_then(|kind| stages.stock_prices.get(kind));
            let usual = if row == LIFE { LIFE_PRICE } else { *of_stock.unwrap_or(&stages.usual_price) };
            let (rate, first) = ((rate * usual) as f32, row * table.len());
            let moments = means[first..].iter_mut().zip(&mut squares[first..]);
            for ((value, &slack), (mean, square)) in values.iter_mut().zip(&slacks[first..]).zip(moments) {
                *mean = MEMORY[0] * *mean + (1.0 - MEMORY[0]) * slack as f32;
                *square = MEMORY[1] * *square + (1.0 - MEMORY[1]) * (slack * slack) as f32 + f32::EPSILON;
                *value = (*value - rate * *mean / square.sqrt()).max(0.0);
            }
        }
        if step.is_multiple_of(STEPS_PER_CUT_SEARCH) {
            for cut in relaxation.broken_cuts(state.reached) {
                current.add(cut);
            }
        }
    }
    most_life(lowest)
}
