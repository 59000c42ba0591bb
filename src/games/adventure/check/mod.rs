//! Finds what no hero can use in a world, and whether it can be won.

mod limits;
pub mod obstacles;
pub mod quest;
#[cfg(test)]
mod tests;
mod unusable;

use std::sync::Arc;

pub use self::unusable::warn_of_unusable;
use crate::engine::{Deadline, Limit, Reach};
use crate::games::adventure::explain::{self, MOST_LIFE};
use crate::games::adventure::solver::{self, Hero, Luck, Survival};
use crate::games::adventure::{Adventure, Stats};

/// The search for a sure win gets this share of the time, and that for a lucky one this share of the rest.
const SURE_SHARE: f64 = 0.7;
const LUCKY_SHARE: f64 = 0.8;

/// The share of the remaining time for explaining why a world can't be won.
const OBSTACLE_SHARE: f64 = 0.1;

#[derive(Clone, Debug)]
pub enum Winnable {
    /// This hero wins whatever the dice do.
    Always(Stats),
    /// No hero does, but this one wins by dodging traps.
    WithLuck(Stats),
    /// These bar the way.
    Never(Vec<String>),
    Unknown(Limit),
}

impl Winnable {
    pub fn reach(&self) -> Reach {
        match self {
            Self::Always(_) => Reach::Always,
            Self::WithLuck(_) => Reach::WithLuck,
            Self::Never(_) => Reach::Never,
            Self::Unknown(_) => Reach::Unknown,
        }
    }
}

/// Decides exactly, over every legal hero.
pub fn verdict(game: &Adventure, deadline: Deadline) -> Winnable {
    verdict_for(game, None, deadline)
}

/// Gives the verdict on each of a quest's listed heroes.
pub fn verdicts(game: &Adventure, deadline: Deadline) -> Vec<Winnable> {
    let verdict = |(position, share)| match share {
        Some(share) => verdict_for(game, Some(Hero::listed(game.motor(), position)), share),
        None => Winnable::Unknown(Limit::Time),
    };
    shares(deadline, game.motor().heroes().len()).enumerate().map(verdict).collect()
}

/// Gives each of several searches its share of the time that is left when its turn comes. Even the shortest
/// search takes some, so once the deadline has passed only the first is tried.
pub fn shares(deadline: Deadline, count: usize) -> impl Iterator<Item = Option<Deadline>> {
    let share = move |done| deadline.share(1.0 / (count - done) as f64);
    (0..count).map(move |done| (done == 0 || !deadline.has_passed()).then(|| share(done)))
}

fn verdict_for(game: &Adventure, hero: Option<Hero>, deadline: Deadline) -> Winnable {
    let survivor = |luck, share| solver::survivor(game, hero, luck, deadline.share(share));
    let unsettled = match survivor(Luck::Worst, SURE_SHARE) {
        Survival::Possible(hero) => return Winnable::Always(hero),
        Survival::Impossible => None,
        Survival::Unknown(limit) => Some(limit),
    };
    match (unsettled, survivor(Luck::Best, LUCKY_SHARE)) {
        (_, Survival::Impossible) => Winnable::Never(obstacles_of(game, hero, deadline)),
        (None, Survival::Possible(hero)) => Winnable::WithLuck(hero),
        (Some(limit), _) | (_, Survival::Unknown(limit)) => Winnable::Unknown(limit),
    }
}

/// No monster is blamed for its price if no amount of life would win.
fn obstacles_of(game: &Adventure, hero: Option<Hero>, deadline: Deadline) -> Vec<String> {
    let is_hopeless = |&Hero { stats, listed }: &Hero| {
        let healthiest =
            Adventure::with_hero(Arc::clone(&game.motor), listed, Stats { life: MOST_LIFE, ..stats });
        explain::has_sure_win(&healthiest, deadline.share(OBSTACLE_SHARE)) == Some(false)
    };
    (hero.filter(is_hopeless).and_then(|hero| obstacles::beyond_life(game.motor(), hero)))
        .unwrap_or_else(|| obstacles::find(game.motor(), hero))
}
