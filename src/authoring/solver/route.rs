//! From a tour's outline to the answers that play it, through the real rules.

use super::maze::Area;
use super::problem::{Loot, Problem, stalemate_in};
use super::tour::{Tour, value_of};
use crate::authoring::paths::Paths;
use crate::engine::{Dice, Game, Language, Seed};
use crate::games::adventure::{Action, Adventure, Coins, Id, Item, Phase, Sala, Stats};

const HERO_NAME: &str = "Ariadna";

/// A sure win.
pub struct Plan {
    pub hero: Stats,
    /// With those already in the bag.
    pub coins: Coins,
    /// Each room entered, in order.
    pub rooms: Vec<Id<Sala>>,
    pub loot: Vec<(Id<Sala>, Id<Item>)>,
}

impl Plan {
    pub(super) fn of(problem: &Problem<'_>, tour: &Tour) -> Self {
        let maze = &tour.maze;
        let mut is_allowed = vec![false; maze.len()];
        tour.areas.iter().for_each(|&area| is_allowed[area] = true);
        // Without traps, two doors of the hero's room are joined through it for nothing.
        is_allowed[maze.area_of(problem.game.room())] |=
            problem.game.phase() == Phase::Move && !maze.has_traps();

        let exit = problem.game.motor().exit;
        let turn =
            |loot: &Loot| tour.areas.iter().position(|&area| maze.has_traps() && area == maze.holding(loot));
        let mut goals: Vec<_> =
            tour.loot.iter().filter(|loot| loot.room != exit).map(|loot| (turn(loot), loot.room)).collect();
        let mut rooms = Vec::from_iter(problem.is_past_first_traps().then_some(problem.game.room()));
        loop {
            goals.retain(|(_, room)| !rooms.contains(room));
            let first_turn = goals.iter().map(|goal| goal.0).min();
            let is_goal = |room| first_turn.map_or(room == exit, |turn| goals.contains(&(turn, room)));
            rooms.extend(leg(problem, tour, &is_allowed, rooms.last().copied(), is_goal));
            if first_turn.is_none() {
                break;
            }
        }
        let coins = problem.game.hero().coins + Coins(value_of(&tour.loot));
        let mut loot: Vec<_> = tour.loot.iter().map(|loot| (loot.room, loot.item)).collect();
        loot.sort_by_key(|(_, item)| item.index());
        Self { hero: maze.hero, coins, rooms, loot }
    }

    /// The answers that win, from the state that was solved.
    pub fn answers(&self, game: &Adventure, language: Language) -> impl Iterator<Item = String> {
        let (mut game, mut dice) = (game.clone(), Dice::new(Seed(0)));
        let is_inside = game.phase() != Phase::Move && self.rooms.first() == Some(&game.room());
        let mut ahead = self.rooms.iter().copied().skip(is_inside.into());
        let mut has_just_entered = true;
        std::iter::from_fn(move || {
            let action = match game.phase() {
                Phase::Name => Action::Name(HERO_NAME.into()),
                Phase::Points(skill) => Action::Points(skill, self.hero[skill]),
                Phase::Fight => match has_just_entered.then(|| stalemate_in(&game, game.room())).flatten() {
                    Some(monster) => ahead.next().and(Some(Action::Attack(monster)))?,
                    None => Action::Attack(game.monsters_here().next()?.0),
                },
                Phase::Loot => {
                    let is_here =
                        |&&(room, item): &&(_, _)| room == game.room() && !game.hero().bag.contains(&item);
                    self.loot
                        .iter()
                        .find(is_here)
                        .map_or(Action::StopLooting, |&(_, item)| Action::Take(item))
                }
                // The way into the same room is to fall back from a stalemate.
                Phase::Move if ahead.clone().next()? == game.room() => {
                    Action::Enter(game.doors().find(|&(_, next)| stalemate_in(&game, next).is_some())?.1)
                }
                Phase::Move => Action::Enter(ahead.next()?),
                Phase::Over(_) => return None,
            };
            let answer = game.answer_for(&action, language)?;
            has_just_entered = !matches!(action, Action::Attack(_));
            game.apply(&action, &mut dice, &mut |_| {});
            Some(answer)
        })
    }
}

/// The rooms on the way to the nearest goal: by the least damage from traps, then the fewest steps.
fn leg(
    problem: &Problem<'_>,
    tour: &Tour,
    is_allowed: &[bool],
    from: Option<Id<Sala>>,
    is_goal: impl Fn(Id<Sala>) -> bool,
) -> Vec<Id<Sala>> {
    let motor = problem.game.motor();
    let area = |room| -> Area { tour.maze.area_of(room) };
    let entry = |room| (u64::from(tour.maze.trap[area(room)]) << 32) + 1;
    let mut paths = Paths::new(motor.grid.room_count());
    if let Some(room) = from {
        paths.start(room.index(), 0);
    } else {
        let entrances = problem.entrances.iter().filter(|&&room| is_allowed[area(room)]);
        entrances.for_each(|&room| paths.start(room.index(), entry(room)));
    }
    while let Some((index, cost)) = paths.pop() {
        let room = Id::new(index);
        if is_goal(room) {
            return paths.to(index).into_iter().skip(from.is_some().into()).map(Id::new).collect();
        }
        for (_, next) in
            motor.grid.doors(room).filter(|&(_, next)| room != motor.exit && is_allowed[area(next)])
        {
            paths.offer(index, next.index(), cost + entry(next));
        }
    }
    unreachable!("a tour's areas are joined, and hold its loot and the exit")
}
