//! The least starting life with which a listed hero has a sure win, by bisection.

use std::sync::Arc;

use super::has_sure_win;
use crate::engine::Deadline;
use crate::files::number::LIMIT;
use crate::games::adventure::{Adventure, Motor, Stats};

/// The most life that is tried. With all that a world's bonuses can add, it still fits an `i32`.
pub const MOST_LIFE: i32 = LIMIT as i32;

/// Each search gets this share of the time that is left, so that a hard one leaves time for the others.
const SHARE: f64 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeastLife {
    Exactly(i32),
    /// It wins, but less has not been ruled out.
    AtMost(i32),
    NoneWins,
    Unknown,
}

pub fn least_life(motor: &Arc<Motor>, hero: usize, deadline: Deadline) -> LeastLife {
    let own = motor.heroes()[hero].stats;
    let wins = |life, share| {
        let game = Adventure::with_hero(Arc::clone(motor), Some(hero), Stats { life, ..own });
        has_sure_win(&game, deadline.share(share))
    };
    let mut enough = match wins(MOST_LIFE, 0.5) {
        Some(true) => MOST_LIFE,
        Some(false) => return LeastLife::NoneWins,
        None => return LeastLife::Unknown,
    };
    // `too_little` is proven to lose. With `doubtful`, a search found no win but ran out of time.
    let (mut too_little, mut doubtful) = (0, 0);
    while too_little + 1 < enough {
        let (life, share) = match doubtful {
            _ if deadline.has_passed() => return LeastLife::AtMost(enough),
            _ if doubtful + 1 == enough => (doubtful, 1.0),
            _ if enough == MOST_LIFE && doubtful < enough / 4 => (own.life.max(doubtful * 2), SHARE),
            _ => (doubtful.midpoint(enough), SHARE),
        };
        match wins(life, share) {
            Some(true) if life == doubtful => (enough, doubtful) = (life, too_little),
            Some(true) => enough = life,
            Some(false) => (too_little, doubtful) = (life, life),
            None if life == doubtful => return LeastLife::AtMost(enough),
            None => doubtful = life,
        }
    }
    LeastLife::Exactly(enough)
}
