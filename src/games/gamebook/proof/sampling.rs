//! Random readers, for a book that is too hard to search. What they come to is live, whatever else is unsettled.

use std::sync::Arc;

use super::verdicts::{Content, Verdicts};
use crate::engine::{Deadline, Dice, Seed};
use crate::games::gamebook::book::Book;
use crate::games::gamebook::readers::random::{self, RandomReader};
use crate::games::gamebook::rules::fight::Roll;
use crate::games::gamebook::rules::state::Phase;
use crate::games::gamebook::rules::turns::Action;

const READERS: u64 = 2000;

/// Every blow has the worst roll, so an ending that one of these readers reaches is sure.
pub fn mark_what_readers_see(book: &Arc<Book>, deadline: Deadline, verdicts: &mut Verdicts) {
    for seed in (0..READERS).map(Seed) {
        let mut reader = RandomReader::new(book, Dice::new(seed));
        for _ in 0..random::max_turns(book) {
            if deadline.has_passed() {
                return;
            }
            let scene = reader.game.scene_id();
            let Some(action) = reader.take_turn(&mut |_| {}) else { break };
            if let Action::Choose(index) = action {
                verdicts
                    .possible
                    .extend([(Content::Scene(scene), true), (Content::Choice(scene, index), true)]);
            }
            if matches!(reader.game.phase, Phase::Fight(_)) {
                reader.game = reader.game.after_fight(Roll::WORST);
            }
        }
        if let Some(ending) = reader.game.ending_reached() {
            verdicts.mark_sure(Content::Scene(ending));
        }
    }
}
