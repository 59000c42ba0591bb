//! The last point of a game from which a sure win is known, by bisection.

use super::{Timeline, has_sure_win};
use crate::engine::Deadline;

/// Each search gets this share of the time that is left.
const SHARE: f64 = 0.25;

/// Counts the answers before that point. Only luck brings a sure win back, so each stretch between two lucky
/// moves is searched by itself, the latest first.
pub fn last_sure_win(timeline: &Timeline<'_>, deadline: Deadline) -> Option<usize> {
    let winnable = |position, earlier: &_| {
        let moment = timeline.before(position, earlier);
        (has_sure_win(&moment.game, deadline.share(SHARE)) == Some(true)).then_some(moment)
    };
    let mut end = timeline.moves.len();
    if let Some(now) = winnable(end, &timeline.start) {
        return Some(now.answers);
    }
    let after_luck = (1..end).rev().filter(|&position| timeline.moves[position - 1].is_lucky);
    for mut position in after_luck.chain([0]).take_while(|_| !deadline.has_passed()) {
        let Some(mut moment) = winnable(position, &timeline.start) else {
            end = position;
            continue;
        };
        while position + 1 < end {
            let middle = position.midpoint(end);
            match winnable(middle, &moment) {
                Some(later) => (position, moment) = (middle, later),
                None => end = middle,
            }
        }
        return Some(moment.answers);
    }
    None
}
