//! The measures of the field. `x` grows to the right and `y` downwards, from its top left corner.

pub const TICKS_PER_SECOND: u32 = 60;

/// A column, or half a row, of an 80×24 terminal.
pub const PIXEL: i32 = 1000;

pub const WIDTH: i32 = 78 * PIXEL;
pub const HEIGHT: i32 = 42 * PIXEL;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// A rectangle, without its right and bottom edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Bounds {
    pub fn around(centre: Point, width: i32, height: i32) -> Self {
        let (left, top) = (centre.x - width / 2, centre.y - height / 2);
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn centre(self) -> Point {
        Point { x: self.left.midpoint(self.right), y: self.top.midpoint(self.bottom) }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }
}
