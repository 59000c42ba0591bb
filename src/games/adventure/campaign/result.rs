//! One ending of an adventure, which is one line of JSON in the results file.

use serde::{Deserialize, Serialize};

use super::daily::{self, Streak};
use super::medal::Win;
use crate::engine::save::WorldLabel;
use crate::engine::{Game, History, Outcome, Page, Text, Tone};
use crate::games::adventure::score::{self, FinalHero};
use crate::games::adventure::{Adventure, Goal, Score};

const FORMAT: u64 = 1;

#[derive(Clone, Serialize, Deserialize)]
pub struct GameResult {
    format: u64,
    pub world: WorldLabel,
    /// The Spanish name of a listed hero.
    pub hero: Option<Text>,
    pub outcome: Outcome,
    pub goal: Goal,
    /// In thousandths, as `best` is.
    score: u64,
    best: Option<u64>,
    pub helped: bool,
    /// A daily tower was played on its own day.
    pub on_time: bool,
    /// The game's line in its score file, after the date.
    line: String,
}

impl GameResult {
    /// `proven_best` counts only where the world states no best.
    pub fn of(
        history: &History<Adventure>,
        world: WorldLabel,
        proven_best: Option<Score>,
        on_time: bool,
    ) -> Self {
        let game = history.game();
        let score = game.present_score();
        Self {
            format: FORMAT,
            world,
            hero: game.listed_hero().map(|hero| hero.name.es.clone()),
            outcome: game.outcome().unwrap_or(Outcome::Quit),
            goal: score.goal,
            score: score.thousandths,
            best: game.stated_best().or(proven_best).map(|best| best.thousandths),
            helped: history.is_helped,
            on_time,
            line: score::after_date(game.hero()),
        }
    }

    /// Makes the result of a game that left only a line in a score file.
    pub fn of_score_line(hero: &FinalHero, world: WorldLabel, goal: Goal, best: Option<Score>) -> Self {
        Self {
            format: FORMAT,
            world,
            hero: None,
            outcome: if hero.is_alive() { Outcome::Won } else { Outcome::Lost },
            goal,
            score: hero.score(goal).thousandths,
            best: best.map(|best| best.thousandths),
            helped: false,
            on_time: false,
            line: String::new(),
        }
    }

    /// Gives `None` for a line that is damaged, or of a later format.
    pub fn parse(line: &[u8]) -> Option<Self> {
        serde_json::from_slice(line).ok().filter(|result: &Self| result.format == FORMAT)
    }

    pub fn score(&self) -> Score {
        self.goal.thousandths(self.score)
    }

    pub fn final_hero(&self) -> Option<FinalHero> {
        FinalHero::parse(&self.line)
    }

    pub fn win(&self) -> Option<Win> {
        let (score, best) = (self.score(), self.goal.thousandths(self.best?));
        (self.outcome == Outcome::Won).then_some(Win { score, best, is_helped: self.helped })
    }

    /// Tells the medal, and a daily tower's streak and line. The results end with this one.
    pub fn announce(&self, results: &[Self], page: &mut Page) {
        self.win().inspect(|win| win.announce(page));
        if let Some(date) = daily::date_of(&self.world).filter(|_| self.outcome == Outcome::Won) {
            if self.on_time {
                page.line(Tone::Good, Streak::of(results, date).in_words(page.language) + ".");
            }
            daily::line_for_a_friend(results, &self.world, page.language)
                .inspect(|line| page.line(Tone::Title, line));
        }
    }
}
