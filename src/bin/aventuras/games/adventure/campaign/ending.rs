//! What is kept of an adventure that ends, and what the player is told of it.

use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::{GameResult, date_of, line_for_a_friend, results};
use crate::engine::{Date, Game, History, Outcome, Tone};
use crate::files::Report;
use crate::games::adventure::{Adventure, Score, advisor, score};
use crate::session::{Host, Policy, Response};
use crate::storage::Scorebook;
use crate::system;

/// Far more than a daily tower's proof needs, so that a slow machine gets its medal too.
const PROOF_TIME: Duration = Duration::from_mins(1);

pub struct AdventureHost {
    scorebook: Scorebook,
    /// The day on which the game was opened, so that one which runs past midnight counts.
    opened: Date,
    /// The day of a daily tower.
    daily: Option<Date>,
    /// A daily tower states no best, so that is proven while it is played.
    proof: Option<JoinHandle<Option<Score>>>,
    proven_best: Option<Score>,
}

impl From<Scorebook> for AdventureHost {
    fn from(scorebook: Scorebook) -> Self {
        let daily = date_of(&scorebook.scoring().world);
        Self { scorebook, opened: system::today(), daily, proof: None, proven_best: None }
    }
}

impl Host<Adventure> for AdventureHost {
    fn begin(&mut self, game: &Adventure) {
        let is_needed = self.daily.is_some() && self.scorebook.policy.keeps_progress();
        if is_needed && self.proof.is_none() && self.proven_best.is_none() {
            let start = Adventure::new(Arc::clone(&game.motor));
            let prove = move || advisor::proven_best(&start, None, system::CLOCK.after(PROOF_TIME));
            self.proof = thread::Builder::new().spawn(prove).ok();
        }
    }

    /// The result is kept at once, so that neither an undo nor a kill can take a medal away.
    fn reach_ending(&mut self, history: &History<Adventure>, response: &mut Response) {
        let game = history.game();
        let Some(outcome) = game.outcome().filter(|_| self.scorebook.policy.keeps_progress()) else { return };
        if let Some(proof) = self.proof.take_if(|_| outcome == Outcome::Won) {
            self.proven_best = proof.join().ok().flatten();
        }
        let on_time = self.daily == Some(self.opened);
        let result = GameResult::of(history, self.scorebook.scoring().world, self.proven_best, on_time);
        results::append(&result).unwrap_or_else(|report| response.warn(report));
        result.announce(&results::all(), &mut response.page);
    }

    fn finish(&mut self, game: &Adventure, outcome: Outcome, response: &mut Response) -> Result<(), Report> {
        if outcome == Outcome::Quit {
            return Ok(());
        }
        // These words outlast the full screen, so the line can be copied from the terminal.
        if self.scorebook.policy == Policy::Screen {
            let line =
                line_for_a_friend(&results::all(), &self.scorebook.scoring().world, response.page.language);
            line.inspect(|line| response.page.line(Tone::Title, line));
        }
        self.scorebook.append(response, |date| format!("{date}\t{}", score::after_date(game.hero())))
    }
}
