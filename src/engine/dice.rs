//! A seed means the same game for ever, on every platform. `rand` promises that only for the raw
//! words of a named generator, so every range, choice and shuffle is derived from them here.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// Gives the seed of the game that comes this many games later.
    pub fn plus(self, games: u64) -> Self {
        Self(self.0.wrapping_add(games))
    }

    /// Tells a user who gave no seed how to get this one again.
    pub fn note(self) -> String {
        format!("note: to play this game again with the same dice, add --seed {self}")
    }
}

impl std::fmt::Display for Seed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl std::str::FromStr for Seed {
    type Err = std::num::ParseIntError;

    fn from_str(digits: &str) -> Result<Self, Self::Err> {
        digits.parse().map(Self)
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(from = "SavedDice", into = "SavedDice")]
pub struct Dice {
    seed: Seed,
    words: ChaCha8Rng,
}

impl Dice {
    pub fn new(seed: Seed) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.0.to_le_bytes());
        Self { seed, words: ChaCha8Rng::from_seed(key) }
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    fn saved(&self) -> SavedDice {
        SavedDice { seed: self.seed, position: self.words.get_word_pos() as u64 }
    }

    /// Gives a number from 0 to `count - 1`, without bias (Lemire's method). With a `count` of 0 it gives 0.
    pub fn below(&mut self, count: u32) -> u32 {
        loop {
            let product = u64::from(self.words.next_u32()) * u64::from(count);
            let fraction = product as u32;
            if fraction >= count || fraction >= count.wrapping_neg() % count {
                return (product >> 32) as u32;
            }
        }
    }

    pub fn roll(&mut self, range: RangeInclusive<i32>) -> i32 {
        let (low, high) = range.into_inner();
        low.wrapping_add_unsigned(self.below(high.abs_diff(low).saturating_add(1)))
    }

    /// Gives true `times` times in `total`.
    pub fn chance(&mut self, times: u32, total: u32) -> bool {
        self.below(total) < times
    }

    pub fn index(&mut self, count: usize) -> usize {
        self.below(count as u32) as usize
    }

    pub fn pick<'a, T>(&mut self, things: &'a [T]) -> Option<&'a T> {
        things.get(self.index(things.len()))
    }

    pub fn shuffle<T>(&mut self, things: &mut [T]) {
        for last in (1..things.len()).rev() {
            things.swap(last, self.index(last + 1));
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedDice {
    seed: Seed,
    /// How many 32-bit words have been drawn.
    position: u64,
}

impl From<Dice> for SavedDice {
    fn from(dice: Dice) -> Self {
        dice.saved()
    }
}

// The generator itself can't be cloned.
impl Clone for Dice {
    fn clone(&self) -> Self {
        self.saved().into()
    }
}

impl From<SavedDice> for Dice {
    fn from(saved: SavedDice) -> Self {
        let mut dice = Self::new(saved.seed);
        dice.words.set_word_pos(saved.position.into());
        dice
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each line is `seed sides: rolls…`, worked out from the `ChaCha8` specification without `rand`.
    #[test]
    fn five_thousand_rolls_are_pinned() {
        let mut count = 0;
        for line in include_str!("../../tests/fixtures/dice.txt").lines() {
            let mut numbers = line.split([' ', ':']).filter_map(|word| word.parse::<u64>().ok());
            let (seed, sides) = (numbers.next().unwrap(), numbers.next().unwrap());
            let mut dice = Dice::new(Seed(seed));
            for expected in numbers {
                assert_eq!(dice.roll(1..=sides as i32) as u64, expected, "seed {seed}");
                count += 1;
            }
        }
        assert_eq!(count, 5000);
    }

    #[test]
    fn saved_dice_roll_on_from_any_position() {
        let mut dice = Dice::new(Seed(7));
        for _ in 0..200 {
            let mut restored: Dice = serde_json::from_value(serde_json::to_value(&dice).unwrap()).unwrap();
            assert_eq!(restored.below(1_000_000), dice.below(1_000_000));
        }
    }
}
