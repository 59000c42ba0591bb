use super::field::{Bounds, PIXEL, Point};
use crate::engine::{Dice, Language};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Wider,
    Narrower,
    ExtraLife,
    Faster,
    Slower,
}

impl Power {
    /// Lists the kinds that a level holds. Those that change the speed come first.
    pub fn kinds(has_speed: bool) -> &'static [Self] {
        let all = &[Self::Faster, Self::Slower, Self::Wider, Self::Narrower, Self::ExtraLife];
        if has_speed { all } else { &all[2..] }
    }

    pub fn changes_speed(self) -> bool {
        matches!(self, Self::Faster | Self::Slower)
    }

    pub fn name(self, language: Language) -> &'static str {
        match self {
            Self::Wider => language.pick("pala más ancha", "wider paddle"),
            Self::Narrower => language.pick("pala más estrecha", "narrower paddle"),
            Self::ExtraLife => language.pick("vida extra", "extra life"),
            Self::Faster => language.pick("bola más rápida", "faster ball"),
            Self::Slower => language.pick("bola más lenta", "slower ball"),
        }
    }

    /// Deals one power of each kind, and then any kind. Even a few powers include those that change the speed.
    pub fn deal(count: usize, kinds: &[Self], dice: &mut Dice) -> Vec<Self> {
        let mut powers = kinds.to_vec();
        dice.shuffle(&mut powers[kinds.partition_point(|kind| kind.changes_speed())..]);
        powers.resize_with(count, || kinds[dice.index(kinds.len())]);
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
