//! The greedy player, who never looks ahead. `docs/designing.md` states its rules, and generated towers
//! depend on them, so they never change.

use super::rules::{Stop, Unlucky, Walks};
use super::{Action, Adventure, Ending, Id, Phase, Sala, Score};
use crate::engine::Language;

/// Gives the score that the greedy player leaves with, or `None` if it dies or is left with no move.
pub fn score(mut game: Adventure) -> Option<Score> {
    while take_turn(&mut game, &mut |_, _| {}) {}
    (game.phase() == Phase::Over(Ending::Escaped)).then(|| game.present_score())
}

/// Gives false if there is nothing more to do. Every trap hits. `watch` sees each action before it is taken.
pub fn take_turn(game: &mut Adventure, watch: &mut dyn FnMut(&Adventure, &Action)) -> bool {
    let mut perform = |game: &mut Adventure, action| {
        watch(game, &action);
        game.perform(&action, &mut Unlucky, &mut |_| {});
    };
    let action = match game.phase() {
        Phase::Fight => {
            let monsters = game.monsters_here().map(|(id, _)| id).zip(game.forecasts(game.room()));
            let prices = monsters.filter_map(|(id, forecast)| Some((forecast.cost?, id)));
            prices.min_by_key(|&(price, _)| price).map(|(_, id)| Action::Attack(id))
        }
        Phase::Loot => {
            let fitting = game.items_here().find(|(_, item)| game.hero().can_take(item).is_ok());
            Some(fitting.map_or(Action::StopLooting, |(id, _)| Action::Take(id)))
        }
        Phase::Move => match next_errand(game) {
            Some(Errand::Buy) => Some(Action::Buy(0)),
            Some(Errand::Walk(answers)) => {
                return answers
                    .iter()
                    .all(|answer| game.understand(answer).map(|action| perform(game, action)).is_ok());
            }
            None => None,
        },
        Phase::Name | Phase::Hero | Phase::Points(_) | Phase::Over(_) => None,
    };
    action.map(|action| perform(game, action)).is_some()
}

enum Errand {
    Buy,
    Walk(Vec<String>),
}

fn next_errand(game: &Adventure) -> Option<Errand> {
    let (motor, hero) = (game.motor(), game.hero());
    let can_buy = |room| game.affordable_shop(room).is_some();
    let has_gain = |room: Id<Sala>| {
        game.monsters_in(room).next().is_some()
            || game.has_pickup(room)
            || game.items_in(room).any(|(_, item)| hero.can_take(item).is_ok())
    };
    let (mut walks, mut targets, mut door) = (Walks::new(game, |_| true), Vec::new(), None);
    while let Some(stop) = walks.next() {
        let is_open = game.refusal(stop.from, stop.way).is_none();
        let Some(price) = price(game, stop).filter(|&price| is_open && price < hero.stats.life.into()) else {
            continue;
        };
        if game.barrier(stop.from, stop.way).is_some() {
            door = door.or(Some(stop));
        } else if stop.room != motor.exit && has_gain(stop.room) && price == 0 {
            return Some(Errand::Walk(walks.answers(stop, Language::Es)));
        } else if stop.room == motor.exit || has_gain(stop.room) || (price == 0 && can_buy(stop.room)) {
            targets.push((price, stop));
        }
    }
    if can_buy(game.room()) {
        return Some(Errand::Buy);
    }
    // Only shops and the exit are free by now, and a shop comes first.
    let order = |&(price, stop): &(i64, Stop)| {
        let cell = motor.grid[stop.room].cell;
        (price, price == 0 && stop.room == motor.exit, cell.row, cell.column)
    };
    let stop = targets.into_iter().min_by_key(order).map(|(_, stop)| stop).or(door)?;
    Some(Errand::Walk(walks.answers(stop, Language::Es)))
}

/// Gives the life that it takes to walk to a room and through all that is in it.
fn price(game: &Adventure, Stop { room, harm, .. }: Stop) -> Option<i64> {
    if !game.motor().is_played(room) {
        return Some(harm);
    }
    let traps = game.motor().worst_trap_damage(room, game.hero().stats.dexterity);
    Some(game.cost_of_clearing(room)?.saturating_add(harm + traps))
}
