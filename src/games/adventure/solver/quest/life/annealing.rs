//! Improves an order of nodes by small changes, of which it accepts fewer and fewer that are worse.

use super::changes::{Changes, Played};
use super::loans::Loans;
use super::pool::{Candidate, Pool};
use super::replay::Replay;
use super::stages::Stages;
use crate::engine::Dice;
use crate::games::adventure::solver::quest::{Node, SearchGoal, Win};

/// At first, a change that loses this many usual prices is accepted one time in three. No one figure suits
/// every tower, so each run draws its own.
const FIRST_HEATS: [f64; 3] = [0.2, 0.35, 0.7];
const LAST_HEAT: f64 = 0.03;
const CHANGES_PER_CLOCK: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Explore,
    /// The run keeps the order's purchases, and starts at half the heat.
    Polish,
}

#[derive(Clone, Copy)]
pub struct Run<'o> {
    pub opening: usize,
    pub order: &'o [Node],
    pub changes: usize,
    pub mode: Mode,
}

/// Offers the pool each order that it meets. Gives `None` if it can't play the first.
pub fn improve(
    stages: &Stages<'_>,
    run: Run<'_>,
    pool: &mut Pool,
    dice: &mut Dice,
    goal: SearchGoal,
) -> Option<()> {
    let (problem, opening) = (&stages.problem, run.opening);
    let first = problem.open(&problem.map.openings[opening]).filter(|_| !problem.has_traps)?;
    let (changes, mut replay) = (Changes::new(problem, first.at), Replay::new(stages, first));
    let mut visit_order: Vec<Node> =
        run.order.iter().copied().filter(|&node| node != problem.map.exit).collect();
    let mut life = replay.play(&visit_order)?;
    let (mut played, mut loans) = (Played::last(&replay), Loans::new(stages, &replay.accounts, dice));
    let kept = (run.mode == Mode::Polish).then(|| replay.basket());
    let heat = FIRST_HEATS[dice.index(FIRST_HEATS.len())] * if kept.is_some() { 0.5 } else { 1.0 };
    let (mut temperature, cooling) =
        (heat * stages.usual_price, (LAST_HEAT / heat).powf(1.0 / run.changes as f64));
    for change in 0..=run.changes {
        if let Some(new_life) = replay.play(&visit_order) {
            let (value, basket) = (new_life as u64, replay.basket());
            if replay.owes_nothing() && pool.is_best(value) {
                pool.best = Some(Win { opening, order: replay.played.clone(), loot: Vec::new(), value });
            }
            let worth = new_life as f64 - loans.usual_cost(&replay.accounts);
            pool.offer(&basket, worth, || Candidate { opening, order: replay.played.clone(), worth });
            let gain = (new_life - life) as f64 - loans.rise_in_cost(&replay.accounts);
            if kept.as_ref().is_none_or(|kept| *kept == basket)
                && (gain >= 0.0 || gain >= temperature * (f64::from(dice.roll(1..=1000)) / 1000.0).ln())
            {
                (life, played) = (new_life, Played::last(&replay));
                loans.accept(&replay.accounts);
            }
        }
        if (goal.stops_at_first && pool.best.is_some())
            || (change % CHANGES_PER_CLOCK == 0 && goal.deadline.has_passed())
        {
            break;
        }
        temperature *= cooling;
        loans.set_terms(&mut replay.accounts, dice);
        visit_order.clone_from(&played.order);
        changes.make(&mut visit_order, &played, dice);
        while dice.chance(2, 5) {
            changes.make(&mut visit_order, &played, dice);
        }
    }
    Some(())
}
