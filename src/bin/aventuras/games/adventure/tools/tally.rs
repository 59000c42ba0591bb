//! What `simulate` counts of each game.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::games::adventure::{Adventure, Ending, Id, Phase, Sala, Score, Skill};
use crate::games::simulation::Simulation;

const BARS: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum End {
    Won(Score),
    Died(Id<Sala>),
    NoWayOn,
    /// A bot ran out of moves, or a script quit or ran out of answers.
    GaveUp,
}

impl End {
    fn of(game: &Adventure) -> Self {
        match game.phase() {
            Phase::Over(Ending::Escaped) => Self::Won(game.present_score()),
            Phase::Over(Ending::Died) => Self::Died(game.room()),
            Phase::Over(Ending::NoWayOn) => Self::NoWayOn,
            _ if game.progress.is_stuck => Self::NoWayOn,
            _ => Self::GaveUp,
        }
    }
}

/// The games of one listed hero, or of the heroes who favour one skill, are counted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Build {
    Listed(usize),
    /// This skill got the most of the points that were free to share.
    Mostly(Skill),
}

impl Build {
    fn of(game: &Adventure) -> Self {
        let (hero, least) = (game.hero().initial, game.motor().points().least());
        let favourite =
            Skill::ALL.into_iter().max_by_key(|&skill| hero[skill] - least[skill]).unwrap_or(Skill::Life);
        game.progress.listed_hero.map_or(Self::Mostly(favourite), Self::Listed)
    }
}

/// A game that ended before its hero was made has no build.
pub type Played = (End, Option<Build>);

pub fn result_of(game: &Adventure) -> Played {
    (End::of(game), game.phase().has_hero().then(|| Build::of(game)))
}

#[derive(Clone, Copy, Debug, Default)]
pub struct BuildTally {
    pub games: u64,
    pub wins: u64,
    pub best: Option<Score>,
}

#[derive(Serialize)]
pub struct Bar {
    pub from: Score,
    /// The bar ends just below this.
    pub to: Score,
    pub wins: u64,
}

impl Simulation<'_, Played> {
    /// Counts the games by a key of their end, and leaves out those that have none.
    fn count_by<K: Ord>(&self, key: impl Fn(End) -> Option<K>) -> BTreeMap<K, u64> {
        let mut counts = BTreeMap::new();
        for (key, games) in self.tally.iter().filter_map(|(&(end, _), games)| Some((key(end)?, games))) {
            *counts.entry(key).or_default() += games;
        }
        counts
    }

    pub fn scores(&self) -> BTreeMap<Score, u64> {
        self.count_by(|end| if let End::Won(score) = end { Some(score) } else { None })
    }

    pub fn deaths(&self) -> BTreeMap<Id<Sala>, u64> {
        self.count_by(|end| if let End::Died(room) = end { Some(room) } else { None })
    }

    /// Counts the games that ended in a death, with no way on, and not at all.
    pub fn losses(&self) -> [u64; 3] {
        let count = |end| self.count_by(Some).get(&end).copied().unwrap_or(0);
        [self.deaths().values().sum(), count(End::NoWayOn), count(End::GaveUp)]
    }

    pub fn builds(&self) -> BTreeMap<Build, BuildTally> {
        let mut builds = BTreeMap::<_, BuildTally>::new();
        for (&(end, build), games) in &self.tally {
            let Some(tally) = build.map(|build| builds.entry(build).or_default()) else { continue };
            tally.games += games;
            if let End::Won(score) = end {
                (tally.wins, tally.best) = (tally.wins + games, tally.best.max(Some(score)));
            }
        }
        builds
    }

    /// Wilson's 95% interval for the win rate, which stays sound near 0 and 1.
    pub fn interval(&self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let (games, wins) = (self.games as f64, self.wins as f64);
        let margin = Z * (wins * (1.0 - self.share(self.wins)) + Z * Z / 4.0).sqrt();
        [-margin, margin].map(|margin| ((wins + Z * Z / 2.0 + margin) / (games + Z * Z)).clamp(0.0, 1.0))
    }

    pub fn mean_score(&self) -> Option<f64> {
        let total: f64 = self.scores().iter().map(|(score, &wins)| score.to_f64() * wins as f64).sum();
        (self.wins > 0).then(|| total / self.wins as f64)
    }

    /// Bars of a round width, from the poorest win to the richest.
    pub fn histogram(&self) -> Vec<Bar> {
        let scores = self.scores();
        let Some((least, most)) = scores.keys().min().zip(scores.keys().max()) else { return Vec::new() };
        let (goal, least, most) = (least.goal, least.thousandths, most.thousandths);
        let widths = (0..16).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
        let narrowest = if scores.keys().all(|score| score.thousandths % 1000 == 0) { 1000 } else { 1 };
        let width = widths
            .filter(|&width| width >= narrowest)
            .find(|width| most / width - least / width <= BARS)
            .unwrap_or(most + 1);
        let bar = |index| {
            let (from, to) = (goal.thousandths(index * width), goal.thousandths((index + 1) * width));
            Bar { from, to, wins: scores.range(from..to).map(|(_, wins)| wins).sum() }
        };
        (least / width..=most / width).map(bar).collect()
    }
}
