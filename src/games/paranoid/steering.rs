//! From arrow keys to a steady push on the paddle.
//!
//! Most terminals report no release. A held key arrives as one press, a long silence, and then
//! quick repeats, so a first press is a short dash and a slow drift that bridges the silence.

use super::paddle::Steer;

const DASH_TICKS: u32 = 4;
/// As long as the slowest usual wait for a key to repeat, 660 ms.
const DRIFT_TICKS: u32 = 41;
const DRIFT_PERCENT: i32 = 12;
/// The longest wait for the next repeat.
const REPEAT_TICKS: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left = -1,
    Right = 1,
}

#[derive(Debug)]
pub enum Steering {
    /// No release has been seen yet.
    Guessed(Option<Push>),
    /// The keys that are down. The last one rules.
    Reported(Vec<Side>),
}

#[derive(Clone, Copy, Debug)]
pub struct Push {
    side: Side,
    /// Ticks since the key arrived.
    age: u32,
    /// How long a repeat lasts. `None` for a first press.
    repeat_ticks: Option<u32>,
}

impl Default for Steering {
    fn default() -> Self {
        Self::Guessed(None)
    }
}

impl Steering {
    /// A press or a repeat.
    pub fn press(&mut self, side: Side) {
        match self {
            Self::Guessed(push) => {
                // A repeat lasts just past when the next is due, so the paddle stops soon after the key is up.
                let repeat_ticks =
                    push.filter(|last| last.side == side).map(|last| match last.repeat_ticks {
                        Some(_) => (last.age + 3).min(REPEAT_TICKS),
                        None => REPEAT_TICKS,
                    });
                *push = Some(Push { side, age: 0, repeat_ticks });
            }
            Self::Reported(down) => {
                down.retain(|&other| other != side);
                down.push(side);
            }
        }
    }

    pub fn release(&mut self, side: Side) {
        match self {
            Self::Guessed(push) => {
                *self =
                    Self::Reported(push.iter().map(|push| push.side).filter(|&other| other != side).collect())
            }
            Self::Reported(down) => down.retain(|&other| other != side),
        }
    }

    pub fn stop(&mut self) {
        match self {
            Self::Guessed(push) => *push = None,
            Self::Reported(down) => down.clear(),
        }
    }

    /// The caller asks once for each step.
    pub fn steer(&mut self) -> Steer {
        match self {
            Self::Guessed(slot) => {
                let Some(push) = slot else { return Steer::STILL };
                push.age += 1;
                let is_drifting = push.repeat_ticks.is_none() && push.age > DASH_TICKS;
                let steer = Steer::new(push.side as i32 * if is_drifting { DRIFT_PERCENT } else { 100 });
                if push.age == push.repeat_ticks.unwrap_or(DRIFT_TICKS) {
                    *slot = None;
                }
                steer
            }
            Self::Reported(down) => down.last().map_or(Steer::STILL, |&side| Steer::new(side as i32 * 100)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::paddle::Paddle;
    use super::*;

    fn moves(steering: &mut Steering, ticks: u32) -> Vec<i32> {
        (0..ticks).map(|_| steering.steer().distance()).collect()
    }

    #[test]
    fn a_held_key_never_stalls_and_stops_soon_after_its_last_repeat() {
        // The wait and the interval, in ticks, of Windows, GNOME, macOS and X11.
        for (wait, interval) in [(15, 2), (30, 2), (30, 5), (40, 3)] {
            let mut steering = Steering::default();
            steering.press(Side::Right);
            assert!(moves(&mut steering, wait).iter().all(|&step| step > 0));
            for _ in 0..10 {
                steering.press(Side::Right);
                assert!(moves(&mut steering, interval).iter().all(|&step| step == Paddle::SPEED));
            }
            assert_eq!(moves(&mut steering, 5)[3..], [0, 0]);
        }
    }

    #[test]
    fn a_tap_moves_less_than_the_narrowest_paddle() {
        let mut steering = Steering::default();
        steering.press(Side::Left);
        let distance = -moves(&mut steering, 600).iter().sum::<i32>();
        assert!((1..Paddle::default().width() * 4 / 5).contains(&distance));
    }

    #[test]
    fn once_releases_are_reported_the_paddle_follows_the_keys_exactly() {
        let mut steering = Steering::default();
        steering.press(Side::Left);
        steering.release(Side::Left);
        assert_eq!(moves(&mut steering, 1), [0]);
        steering.press(Side::Left);
        steering.press(Side::Right);
        assert_eq!(moves(&mut steering, 100), [Paddle::SPEED; 100]);
        steering.release(Side::Right);
        assert_eq!(moves(&mut steering, 1), [-Paddle::SPEED]);
        steering.stop();
        assert_eq!(moves(&mut steering, 1), [0]);
    }
}
