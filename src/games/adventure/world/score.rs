//! What a world is played for.

use serde::{Deserialize, Serialize, Serializer};

use super::amount::Decimal;
use super::{Coins, Personaje};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// The value of the bag at the exit.
    #[default]
    Coins,
    /// The life that is left at the exit.
    Life,
}

impl Goal {
    pub fn score_of(self, hero: &Personaje) -> Score {
        match self {
            Self::Coins => hero.coins.into(),
            Self::Life => Score::life(hero.stats.life.max(0) as u64),
        }
    }

    pub fn thousandths(self, thousandths: u64) -> Score {
        Score { goal: self, thousandths }
    }
}

/// An amount of coins or of life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub goal: Goal,
    pub thousandths: u64,
}

impl From<Coins> for Score {
    fn from(coins: Coins) -> Self {
        Goal::Coins.thousandths(coins.0)
    }
}

impl Score {
    pub fn life(life: u64) -> Self {
        Goal::Life.thousandths(life * 1000)
    }

    pub fn distance_to(self, other: Self) -> Self {
        self.goal.thousandths(self.thousandths.abs_diff(other.thousandths))
    }

    /// Prints it with no noun, and with no decimals if it is whole.
    pub fn figure(self) -> Decimal {
        Coins(self.thousandths).decimal().bare()
    }

    pub fn to_f64(self) -> f64 {
        Coins(self.thousandths).to_f64()
    }

    /// Writes it out in English, as the authoring commands do.
    pub fn in_words(self) -> String {
        match self.goal {
            Goal::Coins => Coins(self.thousandths).in_words(),
            Goal::Life => format!("{} life", self.figure()),
        }
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.goal {
            Goal::Coins => serializer.serialize_f64(self.to_f64()),
            Goal::Life => serializer.serialize_u64(self.thousandths / 1000),
        }
    }
}
