//! Plays the demo, with no more control than a player has: a push on the paddle each tick.

use super::ball::Ball;
use super::field::{Point, TICKS_PER_SECOND};
use super::game::{Event, Game, Phase};
use super::paddle::{Paddle, Steer};
use super::power::{Capsule, Power};
use crate::engine::{Dice, Seed};

/// How far ahead it looks, in ticks.
const HORIZON: i32 = 10 * TICKS_PER_SECOND as i32;

pub struct Autopilot {
    /// The autopilot has its own dice, so that the game's rolls don't depend on who plays.
    dice: Dice,
    plan: Plan,
    /// The plan was made for a ball of this pace.
    pace: i32,
}

/// Where the paddle has to be, and in how many ticks.
#[derive(Clone, Copy, Default)]
struct Plan {
    x: i32,
    ticks: i32,
}

impl Autopilot {
    pub fn new(seed: Seed) -> Self {
        Self { dice: Dice::new(Seed(!seed.0)), plan: Plan::default(), pace: 0 }
    }

    /// Call this once before each step.
    pub fn steer(&mut self, game: &Game) -> Steer {
        // Moving would carry the ball along, and spoil the forecast.
        if !matches!(game.phase, Phase::Flying { .. }) {
            self.plan = Plan::default();
            return Steer::STILL;
        }
        if self.plan.ticks == 0 || self.pace != game.ball.pace {
            (self.plan, self.pace) = (self.next_return(game), game.ball.pace);
        }
        let goal = self.detour(game).unwrap_or(self.plan);
        self.plan.ticks -= 1;
        // It arrives in half the time that it has, which looks calm and leaves a margin.
        Steer::new((goal.x - game.paddle.x) * 100 / Paddle::SPEED / (goal.ticks / 2).max(1))
    }

    /// Plays a copy of the game until the ball comes down.
    fn next_return(&mut self, game: &Game) -> Plan {
        let mut future = game.clone();
        for ticks in 1..HORIZON {
            // The copy's paddle stands still, and so would catch other powers than the real one.
            future.capsules.retain(|capsule| !capsule.power.changes_speed());
            let events = future.step(Steer::STILL);
            if events.contains(&Event::LevelCleared) || future.is_over() {
                return Plan { x: game.paddle.x, ticks };
            }
            if events.contains(&Event::Returned) || future.ball.is_landing() {
                return Plan { x: future.ball.centre.x - self.aim(&future), ticks };
            }
        }
        Plan { x: future.ball.centre.x, ticks: HORIZON / 2 }
    }

    /// How far from the paddle's middle the ball should land: mostly to send it at a brick, and at
    /// times anywhere, since a green one may be in the way.
    fn aim(&mut self, game: &Game) -> i32 {
        let targets: Vec<Point> = game.wall.breakable().map(|brick| brick.bounds.centre()).collect();
        let sideways = match self.dice.pick(&targets) {
            Some(target) if self.dice.chance(2, 3) => {
                let [x, y] = [target.x - game.ball.centre.x, target.y - game.ball.centre.y].map(i64::from);
                (x * i64::from(Ball::SPEED) / (x * x + y * y).isqrt()) as i32
            }
            _ => self.dice.roll(-Ball::MAX_SIDEWAYS..=Ball::MAX_SIDEWAYS),
        };
        // Not the very end: the paddle may be narrower by then.
        let reach = game.paddle.width() / 2;
        (sideways * reach / Ball::MAX_SIDEWAYS).clamp(-reach * 4 / 5, reach * 4 / 5)
    }

    /// Finds a good power that can be fetched with time left to return the ball.
    fn detour(&self, game: &Game) -> Option<Plan> {
        let travel = |from: i32, to: i32| (from - to).abs() / Paddle::SPEED + 2;
        (game.capsules.iter().filter(|capsule| !matches!(capsule.power, Power::Narrower | Power::Faster)))
            .map(|capsule| Plan {
                x: capsule.centre.x,
                ticks: (Paddle::TOP - capsule.bounds().bottom) / Capsule::FALL + 1,
            })
            .find(|detour| {
                travel(game.paddle.x, detour.x) <= detour.ticks + 2
                    && detour.ticks + travel(detour.x, self.plan.x) < self.plan.ticks
            })
    }
}
