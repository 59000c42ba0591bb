use std::ops::RangeInclusive;

use super::field::{Bounds, PIXEL, Point, WIDTH};
use super::paddle::Paddle;
use super::wall::{Hit, Wall};
use crate::engine::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ball {
    pub centre: Point,
    /// This is the distance of a tick at the usual speed.
    pub velocity: Point,
    /// The ball flies at this percentage of the usual speed.
    pub pace: i32,
}

impl Ball {
    pub const SIZE: i32 = PIXEL;
    pub const SPEED: i32 = PIXEL / 2;
    /// Even at the top pace, a tick's distance is less than the ball's size, so no step can cross a brick.
    const PACES: RangeInclusive<i32> = 75..=150;
    /// The sideways speed at 60° from the vertical, off the paddle's very end.
    pub const MAX_SIDEWAYS: i32 = Self::SPEED * 866 / 1000;
    /// A vertical ball could bounce between a still paddle and a green brick for ever.
    const MIN_SIDEWAYS: i32 = Self::SPEED / 12;

    /// The ball lies on the paddle, ready to leave to either side.
    pub fn served(paddle: Paddle, dice: &mut Dice) -> Self {
        let centre = Point { x: paddle.x, y: Paddle::TOP - Self::SIZE / 2 };
        Self { centre, velocity: heading(either_way(Self::SPEED / 4, Self::SPEED / 2, dice), -1), pace: 100 }
    }

    pub fn bounds(self) -> Bounds {
        Bounds::around(self.centre, Self::SIZE, Self::SIZE)
    }

    /// Flies for a tick, one axis after the other. A step that would end in something is reflected instead.
    pub fn fly(&mut self, wall: &mut Wall) -> [Option<Hit>; 2] {
        let axes: [fn(&mut Point) -> &mut i32; 2] = [|point| &mut point.x, |point| &mut point.y];
        axes.map(|axis| {
            let mut moved = *self;
            *axis(&mut moved.centre) += *axis(&mut self.velocity) * self.pace / 100;
            let bounds = moved.bounds();
            let hit = wall.strike(bounds);
            if hit.is_some() || bounds.left < 0 || bounds.right > WIDTH || bounds.top < 0 {
                *axis(&mut self.velocity) *= -1;
            } else {
                *self = moved;
            }
            hit
        })
    }

    /// Whether it is coming down through the height at which the paddle can still return it.
    pub fn is_landing(self) -> bool {
        self.velocity.y > 0
            && (Paddle::TOP - Self::SIZE / 2..Paddle::TOP + Self::SIZE).contains(&self.centre.y)
    }

    /// Bounces if it has landed on the paddle: the further from the middle, the flatter.
    pub fn rebound(&mut self, paddle: Paddle) -> bool {
        let (offset, reach) = (self.centre.x - paddle.x, paddle.width().midpoint(Self::SIZE));
        let lands = self.is_landing() && offset.abs() <= reach;
        if lands {
            let side = if offset == 0 { self.velocity.x } else { offset }.signum();
            self.velocity = heading(side * (offset.abs() * Self::MAX_SIDEWAYS / reach).max(1), -1);
        }
        lands
    }

    /// Changes the speed by this many percent of the usual one.
    pub fn speed_up(&mut self, change: i32) {
        self.pace = (self.pace + change).clamp(*Self::PACES.start(), *Self::PACES.end());
    }

    /// Turns a little, to leave a loop.
    pub fn nudge(&mut self, dice: &mut Dice) {
        let turn = either_way(Self::SPEED / 12, Self::SPEED / 5, dice);
        let turned = |turn| heading(self.velocity.x + turn, self.velocity.y.signum());
        // At the steepest and the flattest angle, only one way is open.
        self.velocity = if turned(turn) == self.velocity { turned(-turn) } else { turned(turn) };
    }
}

/// The velocity of full speed that is nearest to this sideways speed, going up (-1) or down (1).
fn heading(sideways: i32, vertical: i32) -> Point {
    let x = sideways.abs().clamp(Ball::MIN_SIDEWAYS, Ball::MAX_SIDEWAYS);
    Point { x: if sideways < 0 { -x } else { x }, y: vertical * (Ball::SPEED.pow(2) - x.pow(2)).isqrt() }
}

fn either_way(least: i32, most: i32, dice: &mut Dice) -> i32 {
    dice.roll(least..=most) * if dice.chance(1, 2) { -1 } else { 1 }
}
