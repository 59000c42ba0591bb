//! The rules: one `step` a tick, whatever the screen and the clock do.

use super::ball::Ball;
use super::field::{HEIGHT, TICKS_PER_SECOND};
use super::level::Levels;
use super::paddle::{Paddle, Steer};
use super::power::{Capsule, Power};
use super::wall::{Hit, Wall};
use crate::engine::Dice;

const LIVES: u32 = 3;
const SERVE_TICKS: u32 = 2 * TICKS_PER_SECOND;
const NUDGE_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// A loop can also run through a paddle that stands still, as it must in a corner.
const NUDGE_RETURNS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The ball rides on the paddle.
    Serving {
        ticks_left: u32,
    },
    /// Counts the ticks since the ball touched the paddle, broke a brick or was nudged.
    Flying {
        idle_ticks: u32,
    },
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Hit(Hit),
    Returned,
    Caught(Power),
    BallLost,
    LevelCleared,
}

#[derive(Clone, Debug)]
pub struct Game {
    levels: Levels,
    dice: Dice,
    pub phase: Phase,
    pub wall: Wall,
    pub ball: Ball,
    pub paddle: Paddle,
    pub capsules: Vec<Capsule>,
    /// Counts the paddle hits since a brick broke or one of them was nudged.
    idle_returns: u32,
    pub lives: u32,
    pub score: u64,
    pub levels_cleared: u64,
}

impl Game {
    pub fn new(levels: Levels, mut dice: Dice) -> Self {
        let paddle = Paddle::default();
        Self {
            wall: Wall::build(levels.after(0), &mut dice),
            ball: Ball::served(paddle, &mut dice),
            phase: Phase::Serving { ticks_left: SERVE_TICKS },
            capsules: Vec::new(),
            idle_returns: 0,
            lives: LIVES,
            score: 0,
            levels_cleared: 0,
            levels,
            dice,
            paddle,
        }
    }

    /// Levels count from 1, and start again after the last.
    pub fn level(&self) -> usize {
        self.levels.index_after(self.levels_cleared) + 1
    }

    pub fn power_kinds(&self) -> &'static [Power] {
        self.levels.after(self.levels_cleared).power_kinds()
    }

    pub fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    pub fn is_serving(&self) -> bool {
        matches!(self.phase, Phase::Serving { .. })
    }

    /// Starts the wait for the serve afresh, so that only `launch` ends it.
    pub fn delay_serve(&mut self) {
        if self.is_serving() {
            self.phase = Phase::Serving { ticks_left: SERVE_TICKS };
        }
    }

    /// Serves without waiting.
    pub fn launch(&mut self) {
        if self.is_serving() {
            self.phase = Phase::Flying { idle_ticks: 0 };
        }
    }

    pub fn step(&mut self, steer: Steer) -> Vec<Event> {
        let mut events = Vec::new();
        match self.phase {
            Phase::Serving { ticks_left } => {
                self.paddle.steer(steer);
                self.ball.centre.x = self.paddle.x;
                self.phase = Phase::Serving { ticks_left: ticks_left - 1 };
                if ticks_left == 1 {
                    self.launch();
                }
            }
            Phase::Flying { idle_ticks } => {
                self.paddle.steer(steer);
                self.drop_capsules(&mut events);
                self.move_ball(idle_ticks + 1, &mut events);
                events.extend(self.end_rally());
            }
            Phase::Over => {}
        }
        events
    }

    fn drop_capsules(&mut self, events: &mut Vec<Event>) {
        self.capsules.retain_mut(|capsule| {
            capsule.centre.y += Capsule::FALL;
            if !capsule.bounds().overlaps(self.paddle.bounds()) {
                return capsule.centre.y < HEIGHT;
            }
            match capsule.power {
                Power::Wider => self.paddle.resize(10),
                Power::Narrower => self.paddle.resize(-10),
                Power::ExtraLife => self.lives = self.lives.saturating_add(1),
                Power::Faster => self.ball.speed_up(25),
                Power::Slower => self.ball.speed_up(-25),
            }
            events.push(Event::Caught(capsule.power));
            false
        });
    }

    fn move_ball(&mut self, mut idle_ticks: u32, events: &mut Vec<Event>) {
        for hit in self.ball.fly(&mut self.wall).into_iter().flatten() {
            self.score += hit.points();
            if hit.broke {
                (idle_ticks, self.idle_returns) = (0, 0);
                let centre = hit.brick.bounds.centre();
                self.capsules.extend(hit.brick.power.map(|power| Capsule { power, centre }));
            }
            events.push(Event::Hit(hit));
        }
        if self.ball.rebound(self.paddle) {
            idle_ticks = 0;
            self.idle_returns = (self.idle_returns + 1) % NUDGE_RETURNS;
            if self.idle_returns == 0 {
                self.ball.nudge(&mut self.dice);
            }
            events.push(Event::Returned);
        }
        if idle_ticks == NUDGE_TICKS {
            idle_ticks = 0;
            self.ball.nudge(&mut self.dice);
        }
        self.phase = Phase::Flying { idle_ticks };
    }

    fn end_rally(&mut self) -> Option<Event> {
        let event = if self.wall.breakable().next().is_none() {
            self.levels_cleared += 1;
            self.wall = Wall::build(self.levels.after(self.levels_cleared), &mut self.dice);
            Event::LevelCleared
        } else if self.ball.bounds().bottom >= HEIGHT {
            self.lives -= 1;
            self.paddle = Paddle::default();
            Event::BallLost
        } else {
            return None;
        };
        self.capsules.clear();
        self.ball = Ball::served(self.paddle, &mut self.dice);
        self.phase = if self.lives == 0 { Phase::Over } else { Phase::Serving { ticks_left: SERVE_TICKS } };
        Some(event)
    }
}

#[cfg(test)]
mod tests;
