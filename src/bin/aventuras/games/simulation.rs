//! Many games on all cores, counted.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde_json::{Value, json};

use super::authoring::{Output, SimulateOptions};
use crate::engine::{Deadline, Page, Seed, Tone, count};

/// Games that one player plays in a row. The batches don't depend on the threads, so nor does the result.
const BATCH: u64 = 512;

const GAMES_PER_CLOCK_READ: u64 = 16;

/// The ways not to win that every game has.
pub const LOSSES: [&str; 3] = ["died", "no way on", "unfinished"];

pub struct Simulation<'a, Fact> {
    options: &'a SimulateOptions,
    /// The seed of the first game. Each later game has the next.
    pub seed: Seed,
    pub games: u64,
    pub wins: u64,
    /// The number of games that each fact was true of.
    pub tally: BTreeMap<Fact, u64>,
    /// The number of the first game that was not won.
    first_failure: Option<u64>,
}

impl<'a, Fact: Ord + Send> Simulation<'a, Fact> {
    /// Plays as many of the games as the deadline allows. Each batch gets a new player, made from the seed of
    /// its first game. A player tells whether it won and what to count, or gives `None` if time ran out.
    pub fn run<Facts: IntoIterator<Item = Fact>, Player: FnMut(Seed) -> Option<(bool, Facts)>>(
        options: &'a SimulateOptions,
        seed: Seed,
        deadline: Deadline,
        new_player: impl Fn(Seed) -> Player + Sync,
    ) -> Self {
        let empty = || Self { options, seed, games: 0, wins: 0, tally: BTreeMap::new(), first_failure: None };
        let firsts = (0..options.games).step_by(BATCH as usize).take_while(|_| !deadline.has_passed());
        let batch = |mut so_far: Self, first: u64| {
            let mut player = new_player(seed.plus(first));
            for number in first..options.games.min(first.saturating_add(BATCH)) {
                let is_late = (number + 1) % GAMES_PER_CLOCK_READ == 0 && deadline.has_passed();
                let Some((is_won, facts)) = player(seed.plus(number)).filter(|_| !is_late) else { break };
                so_far.games += 1;
                so_far.wins += u64::from(is_won);
                // A thread takes its batches in order, so its first failure is its earliest.
                so_far.first_failure = so_far.first_failure.or((!is_won).then_some(number));
                facts.into_iter().for_each(|fact| *so_far.tally.entry(fact).or_default() += 1);
            }
            so_far
        };
        firsts.par_bridge().fold(empty, batch).reduce(empty, Self::merged)
    }

    fn merged(mut self, other: Self) -> Self {
        self.games += other.games;
        self.wins += other.wins;
        other.tally.into_iter().for_each(|(fact, games)| *self.tally.entry(fact).or_default() += games);
        self.first_failure = self.first_failure.into_iter().chain(other.first_failure).min();
        self
    }

    fn failing_seed(&self) -> Option<Seed> {
        self.options.script.as_ref().and(self.first_failure).map(|number| self.seed.plus(number))
    }

    pub fn share(&self, games: u64) -> f64 {
        games as f64 / self.games.max(1) as f64
    }

    pub fn warn_if_cut_short(&self, output: &mut Output) {
        let (games, asked) = (self.games, self.options.games);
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

    pub fn tell_failing_seed(&self, page: &mut Page) {
        if let Some(seed) = self.failing_seed() {
            page.line(Tone::Bad, format_args!("The script does not win with --seed {seed}."));
        }
    }

    /// Adds the fields that every game has to an object. The counts are in the order of `LOSSES`.
    pub fn to_json(&self, mut object: Value, losses: [u64; 3]) -> Value {
        (object["games"], object["wins"]) = (json!(self.games), json!(self.wins));
        [object["deaths"], object["no_way_on"], object["unfinished"]] = losses.map(Value::from);
        (object["seed"], object["failing_seed"]) = (json!(self.seed), json!(self.failing_seed()));
        object["win_rate"] = json!(self.share(self.wins));
        object["complete"] = json!(self.games == self.options.games);
        object
    }
}
