//! Paints on a buffer in dots, four to a cell.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::super::field::Bounds;
use super::colour::{Palette, Rgb};

/// The index is a mask whose bits are the top left, top right, bottom left and bottom right dots.
const QUADRANTS: [&str; 16] =
    [" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"];

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub palette: Palette,
    /// The cells that can be painted.
    pub clip: Rect,
}

impl Canvas<'_> {
    /// Gives each dot within the bounds the colour, if any, that the picture has at its `x` and `y`.
    pub fn paint(&mut self, dots: Bounds, picture: impl Fn(i32, i32) -> Option<Rgb>) {
        let clip = self.clip;
        for row in (dots.top >> 1).max(clip.top().into())..((dots.bottom + 1) >> 1).min(clip.bottom().into())
        {
            for column in
                (dots.left >> 1).max(clip.left().into())..((dots.right + 1) >> 1).min(clip.right().into())
            {
                let corners = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, down)| {
                    let (x, y) = (column * 2 + right, row * 2 + down);
                    let is_inside =
                        (dots.left..dots.right).contains(&x) && (dots.top..dots.bottom).contains(&y);
                    is_inside.then(|| picture(x, y)).flatten().map(|rgb| self.palette.colour(rgb))
                });
                let cell = &mut self.buffer[(column as u16, row as u16)];
                match self.palette {
                    _ if corners == [None; 4] => {}
                    Palette::Monochrome => {
                        cell.set_symbol(QUADRANTS[mask_of(cell) | mask(|at| corners[at].is_some())]);
                    }
                    _ => merge(cell, corners),
                }
            }
        }
    }

    pub fn fill(&mut self, dots: Bounds, rgb: Rgb) {
        self.paint(dots, |_, _| Some(rgb));
    }

    /// Without colour, whatever is painted is simply lit, so shadows and scenery are left out.
    pub fn has_colour(&self) -> bool {
        self.palette != Palette::Monochrome
    }

    /// The text is centred on a dot, and moved sideways if it would not fit.
    pub fn write(&mut self, x: i32, y: i32, text: &str, style: Style) {
        let (width, clip) = (crate::engine::width(text) as i32, self.clip);
        if (i32::from(clip.top())..clip.bottom().into()).contains(&(y >> 1)) {
            let column = ((x - width + 1) / 2).min(i32::from(clip.right()) - width).max(clip.left().into());
            self.buffer.set_string(column as u16, (y / 2) as u16, text, style);
        }
    }
}

pub fn dots_of(cells: Rect) -> Bounds {
    let [left, top, right, bottom] =
        [cells.left(), cells.top(), cells.right(), cells.bottom()].map(|at| i32::from(at) * 2);
    Bounds { left, top, right, bottom }
}

/// A cell holds two colours: the commonest of the new ones, and the commonest of all the others.
fn merge(cell: &mut Cell, corners: [Option<Color>; 4]) {
    let old = mask_of(cell);
    let dots =
        [0, 1, 2, 3].map(|at| corners[at].unwrap_or(if old >> at & 1 == 1 { cell.fg } else { cell.bg }));
    let count = |colour: &Color| dots.iter().filter(|&dot| dot == colour).count();
    let Some(first) = corners.into_iter().flatten().max_by_key(count) else { return };
    match dots.into_iter().filter(|&dot| dot != first).max_by_key(count) {
        Some(second) => cell.set_symbol(QUADRANTS[mask(|at| dots[at] == first)]).set_fg(first).set_bg(second),
        // Some fonts leave a seam around a full block.
        None => cell.set_symbol(" ").set_bg(first),
    };
}

fn mask_of(cell: &Cell) -> usize {
    QUADRANTS.iter().position(|&symbol| symbol == cell.symbol()).unwrap_or(0)
}

fn mask(is_lit: impl Fn(usize) -> bool) -> usize {
    (0..4).filter(|&at| is_lit(at)).map(|at| 1 << at).sum()
}
