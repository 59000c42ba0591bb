//! Plays a book in every way, up to a limit, to find where an earlier choice leaves a reader stuck.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use super::book::{Book, Choice, Happening, Mark, SceneId, SceneKind};
use super::hero::Skill;
use super::rules::{Gamebook, Phase};

/// Roughly the conditions tested and the flags copied. Counted, not timed, so that every machine agrees.
const EFFORT: usize = 1_000_000;

#[derive(Clone, Copy)]
pub enum Cause {
    NoChoice,
    /// There are choices, but none leads to an ending any more.
    Circles,
}

pub struct DeadEnd {
    pub cause: Cause,
    pub came_from: SceneId,
}

/// A game that has been reached. Those that differ only in health count as one.
struct State {
    location: SceneId,
    /// The scene before this one.
    came_from: SceneId,
    is_out_of_choices: bool,
    /// The game ends here, or may go on in a way that was not played.
    is_last: bool,
}

/// Each location where a reader can get stuck. The readers win every fight unhurt and drop nothing.
pub fn dead_ends(book: &Arc<Book>) -> BTreeMap<SceneId, DeadEnd> {
    let (states, ways_in) = play(book);
    let can_end = leading_to(states.iter().map(|state| state.is_last).collect(), |index| &ways_in[index]);
    let mut stuck = BTreeMap::new();
    for (index, state) in states.iter().enumerate() {
        // A circle is named once, where it is entered. The first state has no way in but the start.
        let is_entered = index == 0 || ways_in[index].iter().any(|&earlier| can_end[earlier]);
        let cause = match state {
            State { is_out_of_choices: true, .. } => Cause::NoChoice,
            _ if !can_end[index] && is_entered => Cause::Circles,
            _ => continue,
        };
        stuck.entry(state.location).or_insert(DeadEnd { cause, came_from: state.came_from });
    }
    stuck
}

/// Marks, besides the goals, every node of a graph from which one can be reached.
pub fn leading_to<'a>(mut goals: Vec<bool>, ways_in: impl Fn(usize) -> &'a [usize]) -> Vec<bool> {
    let mut pending: Vec<usize> = (0..goals.len()).filter(|&index| goals[index]).collect();
    while let Some(index) = pending.pop() {
        pending
            .extend(ways_in(index).iter().filter(|&&earlier| !std::mem::replace(&mut goals[earlier], true)));
    }
    goals
}

/// The states, nearest first, and for each those that lead to it.
fn play(book: &Arc<Book>) -> (Vec<State>, Vec<Vec<usize>>) {
    let mut game = Gamebook::new(Arc::clone(book));
    if matches!(game.phase, Phase::Points(_)) {
        game.spend(Skill::Health, game.hero.points_left(), &mut |_| {});
        game.spend(Skill::Strength, 0, &mut |_| {});
    }
    let (weights, mut effort) = (weights(book), 0);
    let (mut states, mut ways_in) = (Vec::new(), vec![Vec::new()]);
    let mut known = BTreeMap::from([(identity(&game), 0)]);
    let mut pending = VecDeque::from([(game, book.start)]);
    while let Some((game, came_from)) = pending.pop_front() {
        let (here, is_over) = (game.scene_id(), matches!(game.phase, Phase::Over(_)));
        let mut is_last = is_over || game.lying_here().next().is_some();
        for (index, choice) in book[here].choices.iter().enumerate().filter(|_| !is_over) {
            if effort > EFFORT {
                is_last = true;
                break;
            }
            if !game.allows(&choice.happening) || (choice.take.is_some() && game.is_bag_full()) {
                is_last |= game.is_within_reach(choice);
                continue;
            }
            is_last |= arrival_depends_on_the_bag(&game, choice);
            let mut next = game.clone();
            next.follow(index, &mut |_| {});
            let scene = next.scene_id();
            effort += weights[here.0] + weights[scene.0];
            effort += next.flags.len() + next.hero.bag.len() + next.ground.len();
            let target = *known.entry(identity(&next)).or_insert_with(|| {
                pending.push_back((next, if scene == here { came_from } else { here }));
                ways_in.push(Vec::new());
                ways_in.len() - 1
            });
            ways_in[target].push(states.len());
        }
        let is_out_of_choices = is_over && book[here].kind == SceneKind::Location && !game.hero.is_dead();
        states.push(State { location: game.location, came_from, is_out_of_choices, is_last });
    }
    (states, ways_in)
}

fn identity(game: &Gamebook) -> impl Ord + use<> {
    let bag: BTreeSet<_> = game.hero.bag.iter().copied().collect();
    (game.location, game.conversation, game.hero.is_dead(), game.flags.clone(), bag, game.ground.clone())
}

/// Whether dropping something first could change the events that the choice leads to.
fn arrival_depends_on_the_bag(game: &Gamebook, choice: &Choice) -> bool {
    (choice.leads_to.iter().flat_map(|&scene| &game.book[scene].events))
        .flat_map(|event| event.needs.iter().chain(&event.unless))
        .any(|mark| matches!(*mark, Mark::Item(item) if game.hero.has(item)))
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
