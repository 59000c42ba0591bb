use ratatui::style::{Color, Style};

/// The colours that a terminal is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    Monochrome,
    Indexed,
    TrueColour,
}

/// `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u32);

impl Rgb {
    pub const WHITE: Self = Self(0xff_ff_ff);
    pub const BLACK: Self = Self(0);

    fn channels(self) -> [u8; 3] {
        let [_, channels @ ..] = self.0.to_be_bytes();
        channels
    }

    /// A share of 0 gives this colour, and a share of 1 the other.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let (from, to, share) = (self.channels(), other.channels(), share.clamp(0.0, 1.0));
        let channel =
            |at: usize| (f32::from(from[at]) * (1.0 - share) + f32::from(to[at]) * share).round() as u8;
        Self(u32::from_be_bytes([0, channel(0), channel(1), channel(2)]))
    }

    /// Finds the nearest of xterm's colour cube and greys.
    fn index(self) -> u8 {
        const STEPS: [u8; 6] = [0, 95, 135, 175, 215, 255];
        let channels = self.channels();
        let steps = channels.map(|channel| if channel < 48 { 0 } else { (channel.max(75) - 35) / 40 });
        let mean = channels.into_iter().map(u32::from).sum::<u32>() / 3;
        let grey = (mean.saturating_sub(3) / 10).min(23) as u8;
        let error =
            |other: [u8; 3]| (0..3).map(|at| u32::from(channels[at].abs_diff(other[at])).pow(2)).sum::<u32>();
        if error([8 + grey * 10; 3]) < error(steps.map(|step| STEPS[usize::from(step)])) {
            232 + grey
        } else {
            16 + 36 * steps[0] + 6 * steps[1] + steps[2]
        }
    }
}

impl Palette {
    pub fn detect(has_colour: bool) -> Self {
        match std::env::var("COLORTERM").as_deref() {
            _ if !has_colour => Self::Monochrome,
            Ok("truecolor" | "24bit") => Self::TrueColour,
            _ if cfg!(windows) => Self::TrueColour,
            _ => Self::Indexed,
        }
    }

    pub(super) fn colour(self, rgb: Rgb) -> Color {
        match self {
            Self::Monochrome => Color::Reset,
            Self::Indexed => Color::Indexed(rgb.index()),
            Self::TrueColour => Color::from_u32(rgb.0),
        }
    }

    pub(super) fn ink(self, rgb: Rgb) -> Style {
        Style::new().fg(self.colour(rgb))
    }

    /// Dark text on a bright label.
    pub(super) fn label(self, rgb: Rgb) -> Style {
        match self {
            Self::Monochrome => Style::new().reversed().bold(),
            _ => self.ink(Rgb::BLACK).bg(self.colour(rgb)).bold(),
        }
    }
}
