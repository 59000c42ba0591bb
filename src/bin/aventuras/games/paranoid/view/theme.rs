//! Each level's landscape. All are dark, so that the ball and the bricks stand out.

use super::canvas::{Canvas, dots_of};
use super::colour::{Palette, Rgb};
use crate::engine::Translated;

pub struct Theme {
    pub name: Translated<&'static str>,
    pub accent: Rgb,
    zenith: Rgb,
    horizon: Rgb,
    /// A terminal of 256 colours paints the land in this one.
    indexed_land: Rgb,
    /// A sun or a moon: how far across and down the field it is, and its radius.
    disc: (f32, f32, f32),
    /// The height of the land, from 0 to 1, at a distance along it.
    skyline: fn(f32) -> f32,
}

static THEMES: [Theme; 6] = [
    Theme {
        name: Translated { es: "Atardecer", en: "Sunset" },
        accent: Rgb(0xff_9e_57),
        zenith: Rgb(0x0e_08_26),
        horizon: Rgb(0x7a_22_4c),
        indexed_land: Rgb(0x5f_00_5f),
        disc: (0.5, 0.74, 0.2),
        skyline: |x| 0.45 + 0.3 * (x * 4.4).sin() + 0.14 * (x * 10.0).sin(),
    },
    Theme {
        name: Translated { es: "Océano", en: "Ocean" },
        accent: Rgb(0x4f_e0_e0),
        zenith: Rgb(0x02_0c_20),
        horizon: Rgb(0x06_4e_6e),
        indexed_land: Rgb(0x00_5f_87),
        disc: (0.8, 0.56, 0.1),
        skyline: |x| 0.6 - 0.3 * (x * 11.0).sin().abs(),
    },
    Theme {
        name: Translated { es: "Bosque", en: "Forest" },
        accent: Rgb(0xc4_e8_62),
        zenith: Rgb(0x03_10_14),
        horizon: Rgb(0x12_54_40),
        indexed_land: Rgb(0x00_5f_00),
        disc: (0.22, 0.6, 0.12),
        skyline: |x| 0.2 + peak(x * 7.0) * (0.5 + 0.5 * noise((x * 7.0) as u32)),
    },
    Theme {
        name: Translated { es: "Ciudad", en: "City" },
        accent: Rgb(0xff_6e_c7),
        zenith: Rgb(0x08_06_1e),
        horizon: Rgb(0x44_1c_78),
        indexed_land: Rgb(0x5f_00_87),
        disc: (0.7, 0.62, 0.14),
        skyline: |x| 0.15 + noise((x * 9.0) as u32),
    },
    Theme {
        name: Translated { es: "Volcán", en: "Volcano" },
        accent: Rgb(0xff_6b_4a),
        zenith: Rgb(0x12_04_06),
        horizon: Rgb(0x7c_1c_0c),
        indexed_land: Rgb(0x5f_00_00),
        disc: (0.3, 0.72, 0.16),
        skyline: |x| (peak(x * 1.1) * 1.2).min(1.0) + 0.15 * peak(x * 6.0),
    },
    Theme {
        name: Translated { es: "Cosmos", en: "Cosmos" },
        accent: Rgb(0xa8_b8_ff),
        zenith: Rgb(0x02_02_0a),
        horizon: Rgb(0x18_1e_60),
        indexed_land: Rgb(0x00_00_5f),
        disc: (0.76, 0.74, 0.26),
        skyline: |x| 0.2 + 0.12 * (x * 6.0).sin() + 0.1 * peak(x * 5.0),
    },
];

impl Theme {
    /// Levels count from 1.
    pub fn of_level(level: usize) -> &'static Self {
        &THEMES[(level - 1) % THEMES.len()]
    }

    /// The colour that lies behind text and around the field.
    pub fn surround(&self) -> Rgb {
        self.zenith.mix(Rgb::BLACK, 0.4)
    }

    pub fn paint(&self, canvas: &mut Canvas<'_>) {
        if !canvas.has_colour() {
            return;
        }
        let (field, palette) = (canvas.clip, canvas.palette);
        // The 256 colours have too few dark ones for a gradient, so there the land is coloured and the sky plain.
        let has_gradient = palette == Palette::TrueColour;
        let sky = |row: u16| {
            let depth = (f32::from(row) + 0.5) / f32::from(field.height);
            self.zenith.mix(self.horizon, if has_gradient { (depth / 0.8).powi(2) } else { 0.0 })
        };
        for place in field.positions() {
            let (column, row) = (place.x - field.x, place.y - field.y);
            let cell = canvas.buffer[place].set_bg(palette.colour(sky(row)));
            let chance = noise(u32::from(row) * 1009 + u32::from(column));
            if chance < 0.02 && row < field.height * 2 / 3 {
                cell.set_symbol("·").set_fg(palette.colour(sky(row).mix(Rgb::WHITE, 0.15 + chance * 15.0)));
            }
        }
        let dots = dots_of(field);
        canvas.paint(dots, |x, y| {
            let across = ((x - dots.left) as f32 + 0.5) / (dots.right - dots.left) as f32;
            let down = ((y - dots.top) as f32 + 0.5) / (dots.bottom - dots.top) as f32;
            Some(match self.feature(across, down)? {
                Feature::NearLand if has_gradient => self.horizon.mix(self.surround(), 0.85),
                Feature::NearLand => Rgb(0x30_30_30),
                Feature::FarLand if has_gradient => self.horizon.mix(self.zenith, 0.58),
                Feature::FarLand => self.indexed_land,
                Feature::Disc if has_gradient => sky((y - dots.top) as u16 / 2).mix(self.accent, 0.34),
                Feature::Disc => self.indexed_land.mix(self.accent, 0.3),
            })
        });
    }

    /// What stands in front of the sky, at these fractions of the field's width and height.
    fn feature(&self, x: f32, y: f32) -> Option<Feature> {
        // The field is this much wider than tall.
        const SHAPE: f32 = 1.86;
        let (disc_x, disc_y, radius) = self.disc;
        if y > 0.95 - 0.16 * (self.skyline)(x * SHAPE * 0.8 + 7.3) {
            Some(Feature::NearLand)
        } else if y > 0.88 - 0.2 * (self.skyline)(x * SHAPE) {
            Some(Feature::FarLand)
        } else {
            let (across, down) = ((x - disc_x) * SHAPE, y - disc_y);
            (across * across + down * down < radius * radius).then_some(Feature::Disc)
        }
    }
}

enum Feature {
    NearLand,
    FarLand,
    Disc,
}

/// Rises from 0 to 1 and falls again, once in each unit.
fn peak(x: f32) -> f32 {
    1.0 - (x.fract() * 2.0 - 1.0).abs()
}

/// Hashes a number to between 0 and 1, so that scenery draws no dice.
pub fn noise(number: u32) -> f32 {
    let mixed = (0..3).fold(number, |bits, _| (bits ^ bits >> 15).wrapping_add(1).wrapping_mul(0x2c1b_3c6d));
    (mixed >> 16) as f32 / 65536.0
}
