//! Holds the state of a run.

use super::fight::Fight;
use super::owner::{Gains, Owner};
use super::{Board, Hero};
use crate::engine::Dice;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warriors {
    pub(super) hero: Hero,
    pub(super) life: u32,
    pub(super) mana: u32,
    /// Maps are numbered from 1.
    pub(super) map: u32,
    /// All the experience of this run.
    pub(super) earned: u32,
    pub(super) board: Board,
    pub(super) fight: Option<Fight>,
    /// The rules only carry the owner into saves.
    pub owner: Option<Owner>,
    pub(super) moment: Moment,
}

/// A moment says what the last action means outside the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Ordinary,
    PortalCrossed,
    Quit,
}

impl Warriors {
    /// Starts a run on this first map, or on a random one.
    pub fn new(hero: Hero, board: Option<Board>, dice: &mut Dice) -> Self {
        Self {
            life: hero.max_life(),
            mana: hero.max_mana(),
            hero,
            map: 1,
            earned: 0,
            board: board.unwrap_or_else(|| Board::random(1, dice)),
            fight: None,
            owner: None,
            moment: Moment::Ordinary,
        }
    }

    pub fn hero(&self) -> &Hero {
        &self.hero
    }

    /// Tells what was gained since the run began.
    pub fn gains(&self) -> Gains {
        Gains { experience: self.earned, maps: self.map - 1 }
    }
}
