pub const SIDES: std::ops::RangeInclusive<i64> = 4..=1000;
pub const USUAL_SIDE: u32 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}
