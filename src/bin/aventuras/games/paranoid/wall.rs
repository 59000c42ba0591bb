//! The bricks that are still standing.

use super::field::{Bounds, PIXEL, Point, WIDTH};
use super::level::{Kind, Level};
use super::power::Power;
use crate::engine::Dice;

/// How many bricks fill a row. Those of a level with more columns are half as wide.
pub const FULL_COLUMNS: i32 = 13;
pub const BRICK_HEIGHT: i32 = 2 * PIXEL;

/// The gap that lets the ball get behind the wall.
const TOP: i32 = 2 * BRICK_HEIGHT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brick {
    pub bounds: Bounds,
    pub kind: Kind,
    pub is_cracked: bool,
    pub power: Option<Power>,
}

/// What the ball did to a brick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub brick: Brick,
    pub broke: bool,
}

impl Hit {
    pub fn points(self) -> u64 {
        match self.brick.kind {
            Kind::Blue => 10,
            Kind::Purple if self.broke => 20,
            Kind::Purple => 0,
            Kind::Green => 30,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wall {
    bricks: Vec<Brick>,
}

impl Wall {
    /// Centres the level, and hides its powers in breakable bricks.
    pub fn build(level: &Level, dice: &mut Dice) -> Self {
        let columns = level.columns() as i32;
        let width = WIDTH / FULL_COLUMNS / if columns > FULL_COLUMNS { 2 } else { 1 };
        let margin = (WIDTH - columns * width) / 2;
        let place = |(row, column, kind): (usize, usize, Kind)| {
            let (left, top) = (margin + column as i32 * width, TOP + row as i32 * BRICK_HEIGHT);
            let bounds = Bounds { left, top, right: left + width, bottom: top + BRICK_HEIGHT };
            Brick { bounds, kind, is_cracked: false, power: None }
        };
        let mut bricks: Vec<Brick> = level.bricks().map(place).collect();
        let mut holders: Vec<&mut Brick> = bricks.iter_mut().filter(|brick| brick.kind.breaks()).collect();
        dice.shuffle(&mut holders);
        for (holder, power) in holders.into_iter().zip(Power::deal(level.powers(), level.power_kinds(), dice))
        {
            holder.power = Some(power);
        }
        Self { bricks }
    }

    /// The bricks come row by row, from the top.
    pub fn bricks(&self) -> &[Brick] {
        &self.bricks
    }

    pub fn breakable(&self) -> impl Iterator<Item = &Brick> {
        self.bricks.iter().filter(|brick| brick.kind.breaks())
    }

    /// Hits the brick that the ball overlaps; of two, the nearer.
    pub fn strike(&mut self, ball: Bounds) -> Option<Hit> {
        let Point { x, y } = ball.centre();
        let first = self.bricks.partition_point(|brick| brick.bounds.bottom <= ball.top);
        let (index, brick) = (first..)
            .zip(&mut self.bricks[first..])
            .take_while(|(_, brick)| brick.bounds.top < ball.bottom)
            .filter(|(_, brick)| brick.bounds.overlaps(ball))
            .min_by_key(|(_, brick)| {
                brick.bounds.centre().x.abs_diff(x) + brick.bounds.centre().y.abs_diff(y)
            })?;
        let hit = Hit { brick: *brick, broke: brick.kind == Kind::Blue || brick.is_cracked };
        brick.is_cracked = brick.kind == Kind::Purple;
        if hit.broke {
            self.bricks.remove(index);
        }
        Some(hit)
    }
}
