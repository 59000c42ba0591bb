//! What the controller asks the view to draw.

use super::super::game::Game;
use super::super::score::BestFive;

/// The columns that a name can take.
pub const NAME_WIDTH: usize = 20;

/// All that a frame shows.
pub struct Scene<'a> {
    pub game: &'a Game,
    pub best: &'a BestFive,
    pub overlay: &'a Overlay,
    pub is_demo: bool,
}

/// What covers the field. The game moves only while nothing does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Overlay {
    None,
    Title,
    Paused,
    /// The name so far.
    Naming(String),
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ending {
    /// The player's index among the best five.
    pub place: Option<usize>,
    pub is_unsaved: bool,
}
