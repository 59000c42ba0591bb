use super::field::{Bounds, PIXEL, Point};
use crate::engine::{Dice, Language};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Wider,
    Narrower,
    ExtraLife,
}

impl Power {
    pub const ALL: [Self; 3] = [Self::Wider, Self::Narrower, Self::ExtraLife];

    pub fn name(self, language: Language) -> &'static str {
        match self {
            Self::Wider => language.pick("pala más ancha", "wider paddle"),
            Self::Narrower => language.pick("pala más estrecha", "narrower paddle"),
            Self::ExtraLife => language.pick("vida extra", "extra life"),
        }
    }

    /// Deals one power of each kind, and then any kind.
    pub fn deal(count: usize, dice: &mut Dice) -> Vec<Self> {
        let mut powers = Self::ALL.to_vec();
        dice.shuffle(&mut powers);
        powers.resize_with(count, || Self::ALL[dice.index(Self::ALL.len())]);
        powers
    }
}

/// A power on its way down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capsule {
    pub power: Power,
    pub centre: Point,
}

impl Capsule {
    /// A capsule falls this far in a tick.
    pub const FALL: i32 = PIXEL / 5;

    pub fn bounds(self) -> Bounds {
        Bounds::around(self.centre, 4 * PIXEL, 2 * PIXEL)
    }
}
