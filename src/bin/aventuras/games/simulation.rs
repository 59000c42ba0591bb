//! Many games on all cores, counted.

use rayon::prelude::*;

use super::authoring::Output;
use crate::engine::{Deadline, Page, Seed, Tone, count};

/// Games that one player plays in a row. The batches don't depend on the threads, so nor does the result.
const BATCH: u64 = 512;

const GAMES_PER_CLOCK_READ: u64 = 16;

/// What is counted of one kind of game, beyond its wins.
pub trait Tally: Default + Send {
    type Played;

    /// Counts a game, and tells whether it was won.
    fn count(&mut self, played: Self::Played) -> bool;

    fn merge(&mut self, other: Self);
}

pub struct Simulation<T> {
    /// The seed of the first game. Each later game has the next.
    pub seed: Seed,
    pub asked: u64,
    pub games: u64,
    pub wins: u64,
    pub tally: T,
    /// The number of the first game that was not won.
    first_failure: Option<u64>,
}

impl<T: Tally> Simulation<T> {
    /// Plays so many games, or as many as the deadline allows. Each batch gets a new player, made from the
    /// seed of its first game. A player gives `None` for a game that the deadline cut short.
    pub fn run<Player: FnMut(Seed) -> Option<T::Played>>(
        asked: u64,
        seed: Seed,
        deadline: Deadline,
        new_player: impl Fn(Seed) -> Player + Sync,
    ) -> Self {
        let empty = || Self { seed, asked, games: 0, wins: 0, tally: T::default(), first_failure: None };
        let firsts = (0..asked).step_by(BATCH as usize).take_while(|_| !deadline.has_passed());
        let batch = |mut so_far: Self, first: u64| {
            let mut player = new_player(seed.plus(first));
            for number in first..asked.min(first.saturating_add(BATCH)) {
                let is_late = (number + 1) % GAMES_PER_CLOCK_READ == 0 && deadline.has_passed();
                let Some(game) = player(seed.plus(number)).filter(|_| !is_late) else { break };
                so_far.games += 1;
                if so_far.tally.count(game) {
                    so_far.wins += 1;
                } else {
                    so_far.first_failure =
                        Some(so_far.first_failure.map_or(number, |first| first.min(number)));
                }
            }
            so_far
        };
        firsts.par_bridge().fold(empty, batch).reduce(empty, Self::merged)
    }

    fn merged(mut self, other: Self) -> Self {
        self.games += other.games;
        self.wins += other.wins;
        self.tally.merge(other.tally);
        self.first_failure = self.first_failure.into_iter().chain(other.first_failure).min();
        self
    }

    pub fn failing_seed(&self) -> Option<Seed> {
        self.first_failure.map(|number| self.seed.plus(number))
    }

    pub fn share(&self, games: u64) -> f64 {
        games as f64 / self.games.max(1) as f64
    }

    pub fn warn_if_cut_short(&self, output: &mut Output) {
        let Self { games, asked, .. } = self;
        if games < asked {
            output.notes.push(format!(
                "warning: the time ran out after {games} of {asked} games; raise --time-limit"
            ));
        }
    }

    pub fn tell_heading(&self, name: &str, page: &mut Page) {
        page.line(
            Tone::Title,
            format_args!("{name}: {}, from seed {}", count(self.games, "game"), self.seed),
        );
    }
}
