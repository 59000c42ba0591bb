//! What the solver can tell people, when it is asked from many states. See `docs/reviewing.md` and `docs/designing.md`.

mod deeds;
mod least_life;
mod losses;
mod reasons;
mod rewind;
#[cfg(test)]
mod tests;
mod timeline;
mod untouched;

pub use deeds::{Deed, Playthrough, Step};
pub use least_life::{LeastLife, MOST_LIFE, least_life};
pub use losses::{Losses, Mistake};
pub use reasons::{Reason, Target, Use};
pub use rewind::last_sure_win;
pub use timeline::Timeline;
pub use untouched::{Kind, Untouched, untouched};

use super::solver::{self, Luck, Survival};
use super::{Adventure, Ending, Phase};
use crate::engine::Deadline;

/// Gives `None` if the search could not tell.
pub fn has_sure_win(game: &Adventure, deadline: Deadline) -> Option<bool> {
    if let Phase::Over(ending) = game.phase() {
        return Some(ending == Ending::Escaped);
    }
    match solver::survivor(game, None, Luck::Worst, deadline) {
        Survival::Possible(_) => Some(true),
        Survival::Impossible => Some(false),
        Survival::Unknown(_) => None,
    }
}
