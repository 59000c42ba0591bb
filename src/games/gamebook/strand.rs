//! Plays a book in every way, up to a limit, to find where an earlier choice leaves a reader stuck.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use super::book::{Book, Happening, SceneId, SceneKind};
use super::hero::Skill;
use super::rules::{Gamebook, Phase};

/// Roughly the conditions tested and the flags copied. Counted, not timed, so that every machine agrees.
const EFFORT: usize = 1_000_000;

/// A game that has been reached, and where its reader came from.
struct Reader {
    game: Gamebook,
    came_from: SceneId,
}

/// Each location where a reader can be left with no choice, and the scene before it.
///
/// The readers win every fight unhurt and drop nothing. Those who differ only in health count as one.
pub fn strandings(book: &Arc<Book>) -> BTreeMap<SceneId, SceneId> {
    let mut game = Gamebook::new(Arc::clone(book));
    if matches!(game.phase, Phase::Points(_)) {
        game.spend(Skill::Health, game.hero.points_left(), &mut |_| {});
        game.spend(Skill::Strength, 0, &mut |_| {});
    }
    let weights = weights(book);
    let (mut stuck, mut seen, mut effort) = (BTreeMap::new(), BTreeSet::new(), 0);
    let mut pending = VecDeque::from([Reader { game, came_from: book.start }]);
    while let Some(Reader { game, came_from }) = pending.pop_front() {
        let here = game.conversation.unwrap_or(game.location);
        if matches!(game.phase, Phase::Over(_)) {
            if book[here].kind == SceneKind::Location && !game.hero.is_dead() {
                stuck.entry(here).or_insert(came_from);
            }
            continue;
        }
        for (index, choice) in book[here].choices.iter().enumerate() {
            if effort > EFFORT
                || !game.allows(&choice.happening)
                || (choice.take.is_some() && game.is_bag_full())
            {
                continue;
            }
            let mut next = game.clone();
            next.follow(index, &mut |_| {});
            let scene = next.conversation.unwrap_or(next.location);
            effort += weights[here.0]
                + weights[scene.0]
                + next.flags.len()
                + next.hero.bag.len()
                + next.ground.len();
            let bag: BTreeSet<_> = next.hero.bag.iter().copied().collect();
            if seen.insert((next.location, next.conversation, next.flags.clone(), bag, next.ground.clone())) {
                pending.push_back(Reader {
                    game: next,
                    came_from: if scene == here { came_from } else { here },
                });
            }
        }
    }
    stuck
}

/// The effort of passing through each scene.
fn weights(book: &Book) -> Vec<usize> {
    let weight = |step: &Happening| 1 + step.needs.len() + step.unless.len() + step.effects.len();
    (book.scenes.iter())
        .map(|scene| {
            scene.events.iter().chain(scene.choices.iter().map(|choice| &choice.happening)).map(weight).sum()
        })
        .collect()
}
