//! From a tour's outline to the answers that play it, through the real rules.

use super::graph::{Area, Tour};
use super::problem::{Loot, Problem, stalemate_in, value_of};
use crate::engine::{Dice, Game, Language, Seed};
use crate::games::adventure::paths::Paths;
use crate::games::adventure::{Action, Adventure, Coins, Id, Item, Phase, Sala, Stats};

const HERO_NAME: &str = "Ariadna";

/// A sure win.
pub struct Plan {
    pub hero: Stats,
    /// With those already in the bag.
    pub coins: Coins,
    /// Each room entered, in order.
    pub rooms: Vec<Id<Sala>>,
    pub items: Vec<Id<Item>>,
}

impl Plan {
    pub(super) fn of(problem: &Problem<'_>, tour: &Tour) -> Self {
        let graph = &tour.graph;
        let mut is_allowed = vec![false; graph.len()];
        tour.areas.iter().for_each(|&area| is_allowed[area] = true);
        // Without traps, two doors of the hero's room are joined through it for nothing.
        is_allowed[graph.area_of(problem.game.room())] |=
            problem.game.phase() == Phase::Move && !graph.has_traps();

        let exit = problem.game.motor().exit;
        let turn = |loot: &Loot| {
            tour.areas.iter().position(|&area| graph.has_traps() && area == graph.holding(loot))
        };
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
        Self { hero: graph.hero, coins, rooms, items: tour.loot.iter().map(|loot| loot.item).collect() }
    }

    /// The answers that win, from the state that was solved.
    pub fn answers(&self, game: &Adventure, language: Language) -> impl Iterator<Item = String> {
        let (mut game, mut dice) = (game.clone(), Dice::new(Seed(0)));
        let is_inside = game.phase() != Phase::Move && self.rooms.first() == Some(&game.room());
        let mut ahead = self.rooms.iter().copied().skip(is_inside.into());
        let mut steps = Vec::new();
        std::iter::from_fn(move || {
            if steps.is_empty() {
                steps = self.next_steps(&game, &mut ahead, language)?;
            }
            let (action, answer) = steps.pop()?;
            game.apply(&action, &mut dice, &mut |_| {});
            Some(answer)
        })
    }

    /// What to do at this prompt, last step first. A list is worked through from its end, which keeps
    /// the earlier answers valid, so even a huge one is read only once.
    fn next_steps(
        &self,
        game: &Adventure,
        ahead: &mut (impl Iterator<Item = Id<Sala>> + Clone),
        language: Language,
    ) -> Option<Vec<(Action, String)>> {
        let mut choices = game.choices(language);
        let only = match game.phase() {
            Phase::Name => return Some(vec![(Action::Name(HERO_NAME.into()), HERO_NAME.into())]),
            Phase::Points(skill) => {
                return Some(vec![(Action::Points(skill, self.hero[skill]), self.hero[skill].to_string())]);
            }
            Phase::Fight => match stalemate_in(game, game.room()) {
                Some(monster) => ahead.next().and(Some(Action::Attack(monster)))?,
                None => return Some(choices),
            },
            Phase::Loot if game.items_here().any(|(item, _)| self.items.contains(&item)) => {
                choices
                    .retain(|(action, _)| matches!(action, Action::Take(item) if self.items.contains(item)));
                return Some(choices);
            }
            Phase::Loot => Action::StopLooting,
            // The way into the same room is to fall back from a stalemate.
            Phase::Move if ahead.clone().next()? == game.room() => {
                Action::Enter(game.doors().find(|&(_, next)| stalemate_in(game, next).is_some())?.1)
            }
            Phase::Move => Action::Enter(ahead.next()?),
            Phase::Hero | Phase::Over(_) => return None,
        };
        choices.retain(|(action, _)| *action == only);
        Some(choices)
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
    let area = |room| -> Area { tour.graph.area_of(room) };
    let entry = |room| (u64::from(tour.graph.trap[area(room)]) << 32) + 1;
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
