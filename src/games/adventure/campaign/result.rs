//! One line of JSON in the results file: an adventure's ending, or help that was taken in a dated tower.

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
    /// Only a dated tower counts them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub undos: Option<u32>,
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
            undos: world.date().map(|_| history.undos),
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

    /// Makes the record that a dated tower has had help, in a game that may never be finished.
    pub fn of_help(world: WorldLabel) -> Self {
        Self {
            format: FORMAT,
            world,
            hero: None,
            outcome: Outcome::Quit,
            goal: Goal::Life,
            score: 0,
            best: None,
            helped: true,
            on_time: false,
            undos: None,
            line: String::new(),
        }
    }

    /// Help in a dated tower stays with its date, since the moves that it showed can be played again.
    pub fn after(self, earlier: &[Self]) -> Self {
        Self {
            helped: self.helped || (self.world.date().is_some() && Self::has_help(earlier, &self.world)),
            ..self
        }
    }

    pub fn has_help(results: &[Self], world: &WorldLabel) -> bool {
        results.iter().any(|result| result.helped && result.world == *world)
    }

    /// Makes the result of a game that left only a line in a score file.
    pub fn of_score_line(hero: &FinalHero, world: WorldLabel, goal: Goal, best: Option<Score>) -> Self {
        Self {
            outcome: if hero.is_alive() { Outcome::Won } else { Outcome::Lost },
            goal,
            score: hero.score(goal).thousandths,
            best: best.map(|best| best.thousandths),
            helped: false,
            ..Self::of_help(world)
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

    /// Tells the medal, a daily tower's streak, and the line for a friend. The results end with this one.
    pub fn announce(&self, results: &[Self], page: &mut Page) {
        self.win().inspect(|win| win.announce(page));
        if self.outcome != Outcome::Won {
            return;
        }
        if let Some(date) = daily::date_of(&self.world).filter(|_| self.on_time) {
            page.line(Tone::Good, Streak::of(results, date).in_words(page.language) + ".");
        }
        daily::line_for_a_friend(results, &self.world, page.language)
            .inspect(|line| page.line(Tone::Title, line));
    }
}
