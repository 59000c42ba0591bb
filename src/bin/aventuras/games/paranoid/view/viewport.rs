//! Where the field stands in a window, and how large.

use ratatui::layout::{Rect, Size};

use super::super::field::{Bounds, HEIGHT, Point, WIDTH};
use super::super::wall::{BRICK_HEIGHT, FULL_COLUMNS};

pub const MIN_WINDOW: Size = Size::new(80, 24);

/// The field's height, in bricks.
const ROWS: u16 = (HEIGHT / BRICK_HEIGHT) as u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub window: Rect,
    pub field: Rect,
    /// The height is in dots, which are half a row each.
    brick_height: u16,
}

impl Viewport {
    /// Finds the largest one in which every brick has the same size, and the field about its shape.
    pub fn fit(window: Rect) -> Option<Self> {
        if window.width < MIN_WINDOW.width || window.height < MIN_WINDOW.height {
            return None;
        }
        // Two columns go to the sides, and three rows to the scoreboard, the top and the keys.
        let (widest, tallest) = ((window.width - 2) / FULL_COLUMNS as u16, (window.height - 3) * 2 / ROWS);
        let brick_height = tallest.min(widest * 2 / 5);
        let (width, height) =
            (widest.min(brick_height * 4) * FULL_COLUMNS as u16, (brick_height * ROWS).div_ceil(2));
        let field =
            Rect::new((window.width - width) / 2, (window.height - height - 3) / 2 + 2, width, height);
        Some(Self { window, field, brick_height })
    }

    pub fn scoreboard(self) -> Rect {
        Rect { y: self.field.y - 2, height: 1, ..self.field }
    }

    pub fn keys(self) -> Rect {
        Rect { y: self.field.bottom(), height: 1, ..self.field }
    }

    /// Gives the `x` in the field of the middle of a column.
    pub fn field_x(self, column: u16) -> i32 {
        let from_left = i32::from(column.min(self.field.right())) - i32::from(self.field.x);
        (from_left * 2 + 1) * WIDTH / (i32::from(self.field.width) * 2)
    }

    /// The dot that is nearest to a point of the field.
    pub fn dot(self, point: Point) -> Point {
        let scale = |at: i32, dots: u16, whole: i32| (at * i32::from(dots) + whole / 2).div_euclid(whole);
        Point {
            x: i32::from(self.field.x) * 2 + scale(point.x, self.field.width * 2, WIDTH),
            y: i32::from(self.field.y) * 2 + scale(point.y, self.brick_height * ROWS, HEIGHT),
        }
    }

    /// Its size does not depend on its place, so nothing wobbles as it moves.
    pub fn dots(self, bounds: Bounds) -> Bounds {
        let Point { x: left, y: top } = self.dot(Point { x: bounds.left, y: bounds.top });
        let origin = self.dot(Point { x: 0, y: 0 });
        let end = self.dot(Point { x: bounds.right - bounds.left, y: bounds.bottom - bounds.top });
        Bounds { left, top, right: left + end.x - origin.x, bottom: top + end.y - origin.y }
    }
}
