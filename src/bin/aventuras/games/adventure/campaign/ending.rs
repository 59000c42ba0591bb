//! What is kept of an adventure that ends, and what the player is told of it.

use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::{GameResult, line_for_a_friend, results};
use crate::engine::save::Scoring;
use crate::engine::{Game, History, Outcome, Tone};
use crate::files::Report;
use crate::games::adventure::{Adventure, Score, advisor, score};
use crate::session::{Host, Policy, Response};
use crate::storage::{Scorebook, preferences};
use crate::system;

/// Far more than a dated tower's proof needs, so that a slow machine gets its medal too.
const PROOF_TIME: Duration = Duration::from_mins(1);

pub struct AdventureHost {
    scorebook: Scorebook,
    /// The full screen writes a win's score at once, in case of a kill.
    is_scored: bool,
    /// A dated tower states no best, so that is proven while it is played.
    proof: Option<JoinHandle<Option<Score>>>,
    proven_best: Option<Score>,
}

impl From<Scorebook> for AdventureHost {
    fn from(scorebook: Scorebook) -> Self {
        Self { scorebook, is_scored: false, proof: None, proven_best: None }
    }
}

impl AdventureHost {
    fn keep_score(&self, game: &Adventure, response: &mut Response) -> Result<(), Report> {
        self.scorebook.append(response, |date| format!("{date}\t{}", score::after_date(game.hero())))
    }
}

impl Host<Adventure> for AdventureHost {
    fn begin(&mut self, game: &Adventure) {
        let is_needed =
            self.scorebook.scoring().world.date().is_some() && self.scorebook.policy.keeps_progress();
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
        let Scoring { world, attempt, .. } = self.scorebook.scoring();
        let (mut all, on_time) = (results::all(), attempt.is_some_and(|attempt| attempt.on_time));
        let result = GameResult::of(history, world, self.proven_best, on_time).after(&all);
        results::append(&result).unwrap_or_else(|report| response.warn(report));
        all.push(result.clone());
        result.announce(&all, &mut response.page);
        if outcome == Outcome::Won && self.scorebook.policy == Policy::Screen {
            self.is_scored = self.keep_score(game, response).map_err(|report| response.warn(report)).is_ok();
        }
    }

    fn undo_ending(&mut self) {
        if std::mem::take(&mut self.is_scored) {
            self.scorebook.take_back();
        }
    }

    fn note_help(&mut self, response: &mut Response) {
        if self.scorebook.policy.keeps_progress() {
            results::note_help(&self.scorebook.scoring().world)
                .unwrap_or_else(|report| response.warn(report));
        }
    }

    fn known_name(&self) -> Option<String> {
        preferences::name().map(|name| name.to_string())
    }

    fn remember_name(&mut self, name: &str) {
        // If this fails, the name is asked for again.
        let _ = preferences::remember_name(name);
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
        if std::mem::take(&mut self.is_scored) { Ok(()) } else { self.keep_score(game, response) }
    }
}
