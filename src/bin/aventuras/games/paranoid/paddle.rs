use super::field::{Bounds, HEIGHT, PIXEL, Point, WIDTH};

/// A push on the paddle, in hundredths of its top speed. Negative is to the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steer(i32);

impl Steer {
    pub const STILL: Self = Self(0);

    pub fn new(percent: i32) -> Self {
        Self(percent.clamp(-100, 100))
    }

    /// How far it moves the paddle in a tick.
    pub fn distance(self) -> i32 {
        self.0 * Paddle::SPEED / 100
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paddle {
    pub x: i32,
    /// The width is this percentage of the first width.
    percent: i32,
}

impl Default for Paddle {
    fn default() -> Self {
        Self { x: WIDTH / 2, percent: 100 }
    }
}

impl Paddle {
    pub const TOP: i32 = HEIGHT - 4 * PIXEL;
    /// The paddle moves this far in a tick.
    pub const SPEED: i32 = PIXEL;
    const FIRST_WIDTH: i32 = 12 * PIXEL;

    pub fn width(self) -> i32 {
        Self::FIRST_WIDTH * self.percent / 100
    }

    pub fn bounds(self) -> Bounds {
        Bounds::around(Point { x: self.x, y: Self::TOP + PIXEL }, self.width(), 2 * PIXEL)
    }

    pub fn steer(&mut self, steer: Steer) {
        self.x = self.nearest_to(self.x + steer.distance());
    }

    /// Gives the nearest place to this one that the walls allow.
    pub fn nearest_to(self, x: i32) -> i32 {
        x.clamp(self.width() / 2, WIDTH - self.width() / 2)
    }

    /// Changes the width by this many percent of the first width.
    pub fn resize(&mut self, change: i32) {
        self.percent = (self.percent + change).clamp(80, 120);
        // It may have grown into a wall.
        self.steer(Steer::STILL);
    }
}
