//! The state of a run.

use serde::{Deserialize, Serialize};

use super::fight::Fight;
use super::owner::{Gains, Owner};
use super::{Board, Hero};
use crate::engine::Dice;

/// Saves store these fields, and a fixture pins them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Warriors {
    pub hero: Hero,
    pub(super) life: u32,
    pub(super) mana: u32,
    /// Maps are numbered from 1.
    pub(super) map: u32,
    /// All the experience of this run.
    pub(super) earned: u32,
    pub(super) board: Board,
    pub(super) fight: Option<Fight>,
    /// The rules never read the owner. It is here so that saves store it.
    pub owner: Option<Owner>,
    /// It is not saved, so that a run that was quit goes on when it is resumed.
    #[serde(skip)]
    pub(super) last_action: LastAction,
}

/// What the session must know about the last action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LastAction {
    #[default]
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
            last_action: LastAction::Ordinary,
        }
    }

    /// Tells what was gained since the run began.
    pub fn gains(&self) -> Gains {
        Gains { experience: self.earned, maps: self.map - 1 }
    }
}
