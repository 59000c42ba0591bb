//! What `simulate` counts of each game.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::games::adventure::{Adventure, Ending, Id, Phase, Sala, Score, Skill};
use crate::games::simulation::{self, Simulation};

const BARS: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl BuildTally {
    fn add(&mut self, other: Self) {
        *self = Self {
            games: self.games + other.games,
            wins: self.wins + other.wins,
            best: self.best.max(other.best),
        };
    }
}

#[derive(Debug, Default)]
pub struct Tally {
    pub deaths: u64,
    pub no_way_on: u64,
    pub gave_up: u64,
    /// Wins, by their score.
    pub scores: BTreeMap<Score, u64>,
    /// Deaths, by the index of their room.
    pub deaths_by_room: BTreeMap<usize, u64>,
    pub by_build: BTreeMap<Build, BuildTally>,
}

#[derive(Serialize)]
pub struct Bar {
    pub from: Score,
    /// The bar ends just below this.
    pub to: Score,
    pub wins: u64,
}

impl simulation::Tally for Tally {
    type Played = Played;

    fn count(&mut self, (end, build): Played) -> bool {
        if let Some(build) = build {
            let best = if let End::Won(score) = end { Some(score) } else { None };
            self.by_build.entry(build).or_default().add(BuildTally {
                games: 1,
                wins: best.is_some().into(),
                best,
            });
        }
        match end {
            End::Won(score) => *self.scores.entry(score).or_default() += 1,
            End::Died(room) => {
                self.deaths += 1;
                *self.deaths_by_room.entry(room.index()).or_default() += 1;
            }
            End::NoWayOn => self.no_way_on += 1,
            End::GaveUp => self.gave_up += 1,
        }
        matches!(end, End::Won(_))
    }

    fn merge(&mut self, other: Self) {
        self.deaths += other.deaths;
        self.no_way_on += other.no_way_on;
        self.gave_up += other.gave_up;
        other.scores.into_iter().for_each(|(score, wins)| *self.scores.entry(score).or_default() += wins);
        other
            .deaths_by_room
            .into_iter()
            .for_each(|(room, deaths)| *self.deaths_by_room.entry(room).or_default() += deaths);
        other
            .by_build
            .into_iter()
            .for_each(|(build, tally)| self.by_build.entry(build).or_default().add(tally));
    }
}

impl Simulation<Tally> {
    /// Wilson's 95% interval for the win rate, which stays sound near 0 and 1.
    pub fn interval(&self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let (games, wins) = (self.games as f64, self.wins as f64);
        let margin = Z * (wins * (1.0 - self.share(self.wins)) + Z * Z / 4.0).sqrt();
        [-margin, margin].map(|margin| ((wins + Z * Z / 2.0 + margin) / (games + Z * Z)).clamp(0.0, 1.0))
    }

    pub fn mean_score(&self) -> Option<f64> {
        let total: f64 = self.tally.scores.iter().map(|(score, &wins)| score.to_f64() * wins as f64).sum();
        (self.wins > 0).then(|| total / self.wins as f64)
    }

    /// Bars of a round width, from the poorest win to the richest.
    pub fn histogram(&self) -> Vec<Bar> {
        let (Some(&Score { goal, thousandths: least }), Some(&Score { thousandths: most, .. })) =
            (self.tally.scores.keys().next(), self.tally.scores.keys().next_back())
        else {
            return Vec::new();
        };
        let widths = (0..16).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
        let narrowest =
            if self.tally.scores.keys().all(|score| score.thousandths % 1000 == 0) { 1000 } else { 1 };
        let width = widths
            .filter(|&width| width >= narrowest)
            .find(|width| most / width - least / width <= BARS)
            .unwrap_or(most + 1);
        let bar = |index| {
            let (from, to) = (goal.thousandths(index * width), goal.thousandths((index + 1) * width));
            Bar { from, to, wins: self.tally.scores.range(from..to).map(|(_, wins)| wins).sum() }
        };
        (least / width..=most / width).map(bar).collect()
    }
}
