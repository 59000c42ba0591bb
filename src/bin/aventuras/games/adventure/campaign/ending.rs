//! What is kept of an adventure that ends, and what the player is told of it.

use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::daily::{self, Streak};
use super::medal::{Win, help_mark};
use super::results::{self, FORMAT, GameResult};
use crate::engine::{Date, Game, History, Outcome, Page, Tone, say};
use crate::files::Report;
use crate::games::adventure::wording::amounts;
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
    last_win: Option<Win>,
}

impl From<Scorebook> for AdventureHost {
    fn from(scorebook: Scorebook) -> Self {
        let daily = daily::date_of(&scorebook.scoring().world);
        Self { scorebook, opened: system::today(), daily, proof: None, proven_best: None, last_win: None }
    }
}

impl AdventureHost {
    fn tell_line_for_a_friend(&self, page: &mut Page) {
        if let Some((date, win)) = self.daily.zip(self.last_win) {
            page.line(Tone::Title, daily::line_for_a_friend(date, win, page.language));
        }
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
        let score = game.present_score();
        let result = GameResult {
            format: FORMAT,
            world: self.scorebook.scoring().world,
            hero: game.listed_hero().map(|hero| hero.name.es.clone()),
            outcome,
            goal: score.goal,
            score: score.thousandths,
            best: game.stated_best().or(self.proven_best).map(|best| best.thousandths),
            helped: history.is_helped,
            on_time: self.daily == Some(self.opened),
            line: score::after_date(game.hero()),
        };
        result.append().unwrap_or_else(|report| response.warn(report));
        if let Some(win) = result.win() {
            tell_medal(win, &mut response.page);
        }
        if let Some(date) = self.daily.filter(|_| outcome == Outcome::Won) {
            let (page, streak) = (&mut response.page, Streak::of(&results::all(), date));
            if result.on_time {
                page.line(Tone::Good, streak.in_words(page.language) + ".");
            }
        }
        self.last_win = result.win();
        self.tell_line_for_a_friend(&mut response.page);
    }

    fn finish(&mut self, game: &Adventure, outcome: Outcome, response: &mut Response) -> Result<(), Report> {
        if outcome == Outcome::Quit {
            return Ok(());
        }
        // These words outlast the full screen, so the line can be copied from the terminal.
        if self.scorebook.policy == Policy::Screen {
            self.tell_line_for_a_friend(&mut response.page);
        }
        self.scorebook.append(response, |date| format!("{date}\t{}", score::after_date(game.hero())))
    }
}

fn tell_medal(win: Win, page: &mut Page) {
    let language = page.language;
    let (medal, percent) = (win.medal().name(language), win.percent());
    let help = help_mark(win.is_helped, language);
    say!(
        page,
        Treasure,
        "Medalla de {medal}: el {percent} % de lo mejor{help}.",
        "You earn {medal}: {percent}% of the best{help}."
    );
    if let Some((medal, score)) = win.next_medal() {
        let (medal, score) = (medal.name(language), amounts::score(score, language));
        say!(page, Aside, "La de {medal} pide {score}.", "It takes {score} to earn {medal}.");
    }
}
