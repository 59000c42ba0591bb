//! Turns routes into games that have really been played.

use super::dead_ends::{Cause, StuckStates};
use super::model::graph::{Moment, Node};
use super::model::health::Damage;
use super::model::{Model, States};
use super::search::route::RouteQuery;
use super::sets::Result;
use crate::engine::{Deadline, Dice, Limit, Outcome, Seed};
use crate::games::gamebook::book::{Creature, SceneId, SceneKind};
use crate::games::gamebook::readers::scripted::{Plan, Reader, better_weapon};
use crate::games::gamebook::rules::fight::Roll;
use crate::games::gamebook::rules::state::{Gamebook, Phase};
use crate::games::gamebook::rules::turns::Action;

/// A plan that needs luck is played with this many seeds at most.
const SEEDS: u64 = 2_000_000;

/// A way into a dead end that needs certain wounds is played with this many seeds at most.
const SEEDS_FOR_WOUNDS: u64 = 3000;

/// A careless reader answers this many sums of a fight at most, and leaves the rest to `/auto`.
const CARELESS_SUMS: usize = 100;

/// These lie between the worst roll and the best. They are tried in turn, so that a plan asks for little more
/// luck than it needs.
const LUCKY_ROLLS: [Roll; 4] = [
    Roll { percent: 100, tenths: 7 },
    Roll { percent: 100, tenths: 10 },
    Roll { percent: 45, tenths: 7 },
    Roll { percent: 1, tenths: 7 },
];

/// A game that gets to a goal.
pub struct Script {
    pub reader: Reader,
    /// Unless this is true, the answers only work with the reader's seed.
    pub is_sure: bool,
}

pub enum Found {
    Script(Box<Script>),
    /// Only good dice get there, and no seed that was tried has them.
    NoSeed,
    Never,
}

impl Model<'_> {
    pub fn endings(&self, is_wanted: impl Fn(SceneId) -> bool) -> Vec<States> {
        let wanted = self.graph.at(Moment::Ended).filter(|(_, node)| is_wanted(node.scene));
        wanted.map(|(node, _)| States { node, set: self.space.all.clone() }).collect()
    }
}

pub fn is_alive(reader: &Reader) -> bool {
    !reader.game.hero.is_dead()
}

/// Finds a short game that gets to one of the goals, with no luck if it can. Seeds count up from `seed`.
/// `is_there` tells whether the dice let a reader who has taken every step get to the goal.
pub fn script(
    model: &Model<'_>,
    goals: &[States],
    may_drop: bool,
    seed: Seed,
    is_there: impl Fn(&Reader) -> bool,
) -> Result<Found> {
    let origin = &model.start()?;
    let plan = |roll| {
        let query = RouteQuery::new(model, origin, goals, Damage::FixedRoll(roll));
        let route = if may_drop { query.route() } else { query.route_without_drops() }?;
        Ok(route.map(|route| query.shorten(route).plan))
    };
    let played = |plan: &Plan, seed| {
        let mut reader = Reader::new(model.book, seed);
        (reader.follow(plan, Reader::finish_fight) && is_there(&reader))
            .then(|| Found::Script(Script { is_sure: plan.roll == Roll::WORST, reader }.into()))
    };
    if let Some(sure) = plan(Roll::WORST)? {
        return Ok(played(&sure, seed).unwrap_or(Found::NoSeed));
    }
    let Some(luckiest) = plan(Roll::BEST)? else { return Ok(Found::Never) };
    let try_seeds = |plan: &Plan| {
        let seeds = (0..SEEDS).map(|count| Seed(seed.0.wrapping_add(count)));
        seeds.take_while(|_| model.space.check_limits().is_ok()).find_map(|seed| played(plan, seed))
    };
    let likelier =
        LUCKY_ROLLS.iter().find_map(|&roll| model.space.with_share(0.3, || try_seeds(&plan(roll).ok()??)));
    Ok(likelier.or_else(|| try_seeds(&luckiest)).unwrap_or(Found::NoSeed))
}

/// Finds a game that gets stuck in these states.
pub fn script_into(model: &Model<'_>, stuck: &StuckStates) -> Result<Option<Script>> {
    if stuck.cause == Cause::TooWeak {
        return wounded(model, &stuck.states);
    }
    // Bad dice may leave a reader in the circle too hurt to go round it for ever.
    let is_there = |reader: &Reader| match stuck.cause {
        Cause::Circles => model.is_in(&reader.game, &stuck.states) == Ok(true),
        _ => is_alive(reader),
    };
    let Found::Script(mut script) = script(model, &stuck.states, false, Seed(1), is_there)? else {
        return Ok(None);
    };
    if stuck.cause == Cause::Stalemate {
        start_stalemate(&mut script.reader);
    }
    Ok(Some(*script))
}

/// Finds a game that comes to this location and is still alive after its events.
pub fn script_to_location(model: &Model<'_>, location: SceneId) -> Result<Option<Script>> {
    let node = model.graph.id(Node { location, scene: location, moment: Moment::Choosing });
    let goals: Vec<_> = node.into_iter().map(|node| States { node, set: model.space.all.clone() }).collect();
    Ok(match script(model, &goals, true, Seed(1), is_alive)? {
        Found::Script(script) => Some(*script),
        Found::NoSeed | Found::Never => None,
    })
}

fn start_stalemate(reader: &mut Reader) {
    let game = &reader.game;
    let in_hand = [game.hero.equipped].into_iter().chain(game.hero.bag.iter().copied().map(Some));
    let mut ways = in_hand.flat_map(|item| {
        (0..).zip(&game.scene().choices).map(move |(index, choice)| (item, index, choice.fight))
    });
    let found = ways.find(|&(item, index, enemy)| {
        game.can(Action::Choose(index))
            && enemy.is_some_and(|enemy| game.is_stalemate(item, &game.book[enemy]))
    });
    if let Some((item, index, _)) = found {
        let equip = item.filter(|_| item != game.hero.equipped).map(Action::Equip);
        equip.into_iter().chain([Action::Choose(index)]).for_each(|action| reader.act(action));
    }
}

/// Tries seeds, with more and more wrong sums, until the fights leave the wounds that the goal needs.
fn wounded(model: &Model<'_>, goals: &[States]) -> Result<Option<Script>> {
    let origin = &model.start()?;
    let query = RouteQuery::new(model, origin, goals, Damage::Exact);
    let Some(route) = query.route_without_drops()? else { return Ok(None) };
    let plan = query.shorten(route).plan;
    for attempt in 0..SEEDS_FOR_WOUNDS {
        model.space.check_limits()?;
        let (mut reader, mut chance) = (Reader::new(model.book, Seed(attempt + 1)), Dice::new(Seed(attempt)));
        let mut weapon_dice = chance.clone();
        let (mistakes, minds_weapon) =
            (chance.below(attempt.min(50) as u32 / 10), attempt < 50 || chance.chance(1, 2));
        let fight = |reader: &mut Reader| {
            for _ in 0..if mistakes > 0 && model.book.has_sums { CARELESS_SUMS } else { 0 } {
                let Phase::Fight(fight) = reader.game.phase else { return };
                reader.act(Action::Answer(
                    fight,
                    if chance.chance(mistakes, 4) { 0 } else { fight.sum.result() },
                ));
            }
            reader.finish_fight();
        };
        let weapon = |game: &Gamebook, enemy: &Creature| {
            if minds_weapon {
                better_weapon(game, enemy, plan.roll)
            } else {
                weapon_dice.pick(&game.hero.bag).copied()
            }
        };
        if reader.follow_holding(&plan, weapon, fight) && model.is_in(&reader.game, goals)? {
            return Ok(Some(Script { is_sure: !reader.has_fought(), reader }));
        }
    }
    Ok(None)
}

/// Finds a short way from a game under way to an ending that wins, with as little luck as it can.
pub fn plan_to_win(game: &Gamebook, deadline: Deadline) -> Result<Option<(Plan, SceneId)>> {
    let (book, model) = (&game.book, &Model::new(&game.book, deadline)?);
    let goals = &model.endings(|ending| book[ending].kind == SceneKind::Ending(Outcome::Won));
    let plan = |roll| {
        let game = game.after_fight(roll);
        match game.phase {
            Phase::Over(Outcome::Won) => {
                return Ok(Some((Plan { points: [0, 0], roll, actions: Vec::new() }, game.location)));
            }
            Phase::Over(_) | Phase::Fight(_) => return Ok(None),
            _ => {}
        }
        // Only an edited save stands where no reader can, and nothing is known of it.
        let origin = &model.origin(&game)?.ok_or(Limit::Time)?;
        let query = RouteQuery::new(model, origin, goals, Damage::FixedRoll(roll));
        let route = query.route()?.map(|route| query.shorten(route));
        Ok(route.map(|route| (route.plan, model.graph.nodes[route.end.node].scene)))
    };
    if let Some(sure) = plan(Roll::WORST)? {
        return Ok(Some(sure));
    }
    let Some(luckiest) = plan(Roll::BEST)? else { return Ok(None) };
    Ok(LUCKY_ROLLS.iter().find_map(|&roll| plan(roll).ok()?).or(Some(luckiest)))
}
