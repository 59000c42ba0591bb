//! Lowers a state's bound by subgradient steps on the multipliers, each scaled as Adam does.

use super::multipliers::{FINAL_STATS, LIFE, Multipliers, STOCK};
use super::relaxation::{Relaxation, StateView, most_life};
use crate::games::adventure::solver::quest::{GOLD, SearchGoal};

/// How much of the mean subgradient, and of its mean square, each step keeps.
const MEMORY: [f64; 2] = [0.7, 0.95];
/// The last step is this share of the first.
const LAST_RATE: f64 = 0.05;
const STEPS_PER_CUT_SEARCH: usize = 8;
/// A cut whose price is below this share of the usual one makes room for another.
const CHEAP_CUT: f64 = 0.05;

#[derive(Clone, Copy)]
pub struct Schedule {
    pub steps: usize,
    /// The first step changes a price by about this share of the usual one.
    pub rate: f64,
}

/// Gives the lowest bound that it met, and leaves the multipliers that gave it. It stops below the target.
pub fn tune(
    relaxation: &mut Relaxation<'_>,
    best: &mut Multipliers,
    state: StateView<'_>,
    goal: SearchGoal,
    schedule: Schedule,
) -> u64 {
    let table = relaxation.table;
    best.end_at(table.range.end - 1);
    let (mut current, mut lowest, usual) = (best.clone(), f64::INFINITY, table.stages.usual_price);
    current.drop_cheap_cuts(usual * CHEAP_CUT);
    let (mut slacks, mut moments, mut weights) = (Vec::new(), Vec::<[f64; 2]>::new(), [0.0; 2]);
    for step in 0..=schedule.steps {
        let value = relaxation.value(&current, state);
        if value < lowest {
            lowest = value;
            best.clone_from(&current);
        }
        if most_life(lowest) < goal.target || step == schedule.steps || goal.deadline.has_passed() {
            break;
        }
        relaxation.slacks(&current, state, &mut slacks);
        moments.resize(slacks.len(), [0.0; 2]);
        weights = [0, 1].map(|moment| weights[moment] * MEMORY[moment] + 1.0 - MEMORY[moment]);
        let rate = schedule.rate
            * LAST_RATE.powf(step as f64 / schedule.steps as f64)
            * (weights[1] / table.len() as f64).sqrt()
            / weights[0];
        for row in 0..current.rows() {
            let scale = match row {
                LIFE => 0.1,
                _ if row == STOCK + GOLD => usual * 0.1,
                _ => usual,
            };
            for stage in if row == FINAL_STATS { 0..2 } else { table.range.clone() } {
                let position = row * current.width + stage;
                let (slack, [mean, square]) = (slacks[position], &mut moments[position]);
                *mean = MEMORY[0] * *mean + (1.0 - MEMORY[0]) * slack;
                *square = MEMORY[1] * *square + (1.0 - MEMORY[1]) * slack * slack;
                if *mean < 0.0 || current.values[position] > 0.0 {
                    current.values[position] =
                        (current.values[position] - rate * scale * *mean / (square.sqrt() + 1e-9)).max(0.0);
                }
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
