//! Improves an order of nodes by small changes, of which it accepts fewer and fewer that are worse.

use super::changes::{Changes, Played};
use super::loans::Loans;
use super::replay::Replay;
use super::stages::Stages;
use crate::engine::Dice;
use crate::games::adventure::solver::quest::beam::Wanted;
use crate::games::adventure::solver::quest::map::Node;
use crate::games::adventure::solver::quest::route::Win;

/// At first, a change that loses this many usual prices is accepted one time in three. No one figure suits
/// every tower, so each run draws its own.
const FIRST_HEATS: [f64; 3] = [0.2, 0.35, 0.7];
const LAST_HEAT: f64 = 0.03;
const CHANGES_PER_CLOCK: usize = 16;

/// An order that may need a loan.
pub struct Candidate {
    pub opening: usize,
    pub order: Vec<Node>,
    /// Its life, less its loans at a high interest.
    pub worth: f64,
}

/// Tries this many changes. Gives the candidate that it ends on, and the best true win that it met.
pub fn improve(
    stages: &Stages<'_>,
    opening: usize,
    order: &[Node],
    count: usize,
    dice: &mut Dice,
    wanted: Wanted,
) -> Option<(Candidate, Option<Win>)> {
    let problem = &stages.problem;
    let first = problem.open(&problem.openings[opening]).filter(|_| !problem.has_traps)?;
    let (changes, mut replay) = (Changes::new(problem, first.at), Replay::new(problem, first));
    let mut wishes: Vec<Node> = order.iter().copied().filter(|&node| node != problem.map.exit).collect();
    let mut life = replay.play(&wishes)?;
    let (mut played, mut loans) = (Played::last(&replay), Loans::new(stages, &replay.accounts, dice));
    let (heat, mut best) = (FIRST_HEATS[dice.index(FIRST_HEATS.len())], None::<Win>);
    let (mut temperature, cooling) = (heat * stages.usual_price, (LAST_HEAT / heat).powf(1.0 / count as f64));
    for change in 0..=count {
        if let Some(new_life) = replay.play(&wishes) {
            let value = new_life as u64;
            if replay.owes_nothing() && best.as_ref().is_none_or(|best| best.value < value) {
                best = Some(Win { opening, order: replay.played.clone(), loot: Vec::new(), value });
            }
            let gain = (new_life - life) as f64 - loans.rise_in_cost(&replay.accounts);
            if gain >= 0.0 || gain >= temperature * (f64::from(dice.roll(1..=1000)) / 1000.0).ln() {
                (life, played) = (new_life, Played::last(&replay));
                loans.accept(&replay.accounts);
            }
        }
        if (wanted.stops_at_first && best.is_some())
            || (change % CHANGES_PER_CLOCK == 0 && wanted.deadline.has_passed())
        {
            break;
        }
        temperature *= cooling;
        loans.set_terms(&mut replay.accounts, dice);
        wishes.clone_from(&played.order);
        changes.make(&mut wishes, &played, dice);
        while dice.chance(2, 5) {
            changes.make(&mut wishes, &played, dice);
        }
    }
    Some((Candidate { opening, order: played.order, worth: life as f64 - loans.final_cost() }, best))
}
