//! From arrow keys and the mouse to a push on the paddle.
//!
//! Most terminals report no release. There a held key arrives as one press, a long silence, and
//! then quick repeats, so each press is a tap, and each repeat lasts until the next is due.

use super::paddle::{Paddle, Steer};

/// A tap moves the paddle for this many ticks, a column in each.
const TAP_TICKS: u32 = 2;
/// A key's repeats come within this many ticks of each other, and a tap is over by then.
const REPEAT_TICKS: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left = -1,
    Right = 1,
}

#[derive(Debug, Default)]
pub struct Steering {
    push: Option<Push>,
    /// The keys that are down, the newest last. They count only once a release has been seen.
    down: Vec<Side>,
    reports_releases: bool,
    /// The mouse's place along the field, until a key takes over.
    pointer: Option<i32>,
}

/// The effect of the last press.
#[derive(Clone, Copy, Debug)]
struct Push {
    side: Side,
    age: u32,
    /// The number of ticks for which the paddle moves.
    length: u32,
}

impl Steering {
    /// A repeat counts as a press.
    pub fn press(&mut self, side: Side) {
        self.pointer = None;
        if self.reports_releases && self.down.contains(&side) {
            return;
        }
        self.down.retain(|_| self.reports_releases);
        self.down.push(side);
        let repeated = self.push.filter(|last| last.side == side && !self.reports_releases);
        let length = repeated.map_or(TAP_TICKS, |last| {
            // Presses that arrive together add up, but never so far that the paddle runs on for long.
            (last.length.saturating_sub(last.age).max(last.age) + TAP_TICKS).min(REPEAT_TICKS)
        });
        self.push = Some(Push { side, age: 0, length });
    }

    /// The release of a key that is not an arrow still shows that the terminal reports releases.
    pub fn release(&mut self, side: Option<Side>) {
        self.reports_releases = true;
        self.down.retain(|&other| Some(other) != side);
    }

    pub fn point_at(&mut self, x: i32) {
        self.pointer = Some(x);
    }

    pub fn stop(&mut self) {
        *self = Self { reports_releases: self.reports_releases, ..Self::default() };
    }

    pub fn is_idle(&self, paddle: Paddle) -> bool {
        self.push.is_none() && self.held().is_none() && self.towards_pointer(paddle) == Steer::STILL
    }

    /// Call this once for each step.
    pub fn steer(&mut self, paddle: Paddle) -> Steer {
        self.push.take_if(|push| push.age == REPEAT_TICKS);
        let side = match &mut self.push {
            Some(push) => {
                push.age += 1;
                Some(push.side).filter(|_| push.age <= push.length)
            }
            None => self.held(),
        };
        side.map_or_else(|| self.towards_pointer(paddle), |side| Steer::new(side as i32 * 100))
    }

    fn held(&self) -> Option<Side> {
        self.down.last().copied().filter(|_| self.reports_releases)
    }

    fn towards_pointer(&self, paddle: Paddle) -> Steer {
        self.pointer
            .map_or(Steer::STILL, |x| Steer::new((paddle.nearest_to(x) - paddle.x) * 100 / Paddle::SPEED))
    }
}

#[cfg(test)]
mod tests {
    use super::super::field::PIXEL;
    use super::*;

    /// Gives the columns moved in each tick.
    fn moves(steering: &mut Steering, ticks: u32) -> Vec<i32> {
        (0..ticks).map(|_| steering.steer(Paddle::default()).distance() / PIXEL).collect()
    }

    fn distance(steering: &mut Steering, ticks: u32) -> i32 {
        moves(steering, ticks).iter().sum()
    }

    #[test]
    fn a_repeating_key_moves_at_full_speed_and_stops_soon_after_its_last_repeat() {
        // These are the wait and the interval, in ticks, of Windows, GNOME, macOS and X11.
        for (wait, interval) in [(15, 2), (30, 2), (30, 5), (40, 3)] {
            let mut steering = Steering::default();
            for ticks in [wait, interval] {
                steering.press(Side::Right);
                assert_eq!(distance(&mut steering, ticks), 2);
            }
            for _ in 0..10 {
                steering.press(Side::Right);
                assert!(moves(&mut steering, interval).iter().all(|&step| step == 1));
            }
            assert_eq!(distance(&mut steering, 60), 2);
        }
    }

    #[test]
    fn each_tap_moves_two_columns_whether_or_not_its_release_is_reported() {
        for release in [None, Some(0), Some(5)] {
            let mut steering = Steering::default();
            for _ in 0..3 {
                steering.press(Side::Left);
                let before = distance(&mut steering, release.unwrap_or(0));
                release.inspect(|_| steering.release(Some(Side::Left)));
                assert_eq!(before + distance(&mut steering, 9), -2);
            }
            assert!(steering.is_idle(Paddle::default()));
        }
    }

    #[test]
    fn once_releases_are_reported_the_newest_key_that_is_down_rules() {
        let mut steering = Steering::default();
        steering.release(None);
        steering.press(Side::Left);
        steering.press(Side::Right);
        assert_eq!(moves(&mut steering, 100)[7..], [1; 93]);
        steering.release(Some(Side::Right));
        assert_eq!(moves(&mut steering, 1), [-1]);
        steering.stop();
        assert_eq!(moves(&mut steering, 1), [0]);
    }
}
