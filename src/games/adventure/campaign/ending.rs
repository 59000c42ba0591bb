//! What is kept of an adventure that ends, and what the player is told of it.

use super::medal::Win;
use super::results::{FORMAT, GameResult};
use crate::engine::{Game, History, Outcome, Page, say};
use crate::files::Report;
use crate::games::adventure::wording::amounts;
use crate::games::adventure::{Adventure, score};
use crate::session::{Host, Response};
use crate::storage::Scorebook;

pub struct AdventureHost {
    scorebook: Scorebook,
}

impl From<Scorebook> for AdventureHost {
    fn from(scorebook: Scorebook) -> Self {
        Self { scorebook }
    }
}

impl Host<Adventure> for AdventureHost {
    /// The result is kept at once, so that neither an undo nor a kill can take a medal away.
    fn reach_ending(&mut self, history: &History<Adventure>, response: &mut Response) {
        let game = history.game();
        let Some(outcome) = game.outcome().filter(|_| self.scorebook.policy.keeps_progress()) else { return };
        let score = game.present_score();
        let result = GameResult {
            format: FORMAT,
            world: self.scorebook.scoring().world,
            hero: game.listed_hero().map(|hero| hero.name.es.clone()),
            outcome,
            goal: score.goal,
            score: score.thousandths,
            best: game.stated_best().map(|best| best.thousandths),
            helped: history.is_helped,
            on_time: false,
            line: score::after_date(game.hero()),
        };
        result.append().unwrap_or_else(|report| response.warn(report));
        if let Some(win) = result.win() {
            tell_medal(win, &mut response.page);
        }
    }

    fn finish(&mut self, game: &Adventure, outcome: Outcome, response: &mut Response) -> Result<(), Report> {
        if outcome == Outcome::Quit {
            return Ok(());
        }
        self.scorebook.append(response, |date| format!("{date}\t{}", score::after_date(game.hero())))
    }
}

fn tell_medal(win: Win, page: &mut Page) {
    let language = page.language;
    let (medal, percent) = (win.medal().name(language), win.percent());
    let help = if win.is_helped { language.pick(", con ayuda", ", with help") } else { "" };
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
