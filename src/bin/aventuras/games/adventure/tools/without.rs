//! A tower for a hero who never enters the tiles of some symbols.

use std::sync::Arc;

use anyhow::Result;
use serde::Serialize;

use crate::engine::{Deadline, Text};
use crate::games::adventure::check::shares;
use crate::games::adventure::load::Loader;
use crate::games::adventure::solver::{self, Hero, Query, Solution};
use crate::games::adventure::world::LegendEntry;
use crate::games::adventure::{Adventure, Id, Motor, Sala, Score};
use crate::games::usage_error;

/// The best that is left without one symbol's tiles.
#[derive(Serialize)]
pub struct Without {
    pub symbol: String,
    pub name: Text,
    /// There is none if no sure win was found.
    pub score: Option<Score>,
    pub proven: bool,
}

/// Puts a wall round each tile of a symbol.
pub fn wall_off(motor: &mut Motor, symbol: &str) -> Result<()> {
    let symbols: Vec<_> = motor.floors.legend.iter().map(|entry| entry.symbol.to_string()).collect();
    let Some(entry) = symbols.iter().position(|known| known == symbol) else {
        return Err(usage_error(if symbols.is_empty() {
            "--without applies only to a tower with a legend".to_owned()
        } else {
            format!("invalid value '{symbol}' for --without: the legend has {}", symbols.join(" "))
        }));
    };
    let tiles = motor.grid.rooms().filter(|&room| shows(motor, room, Id::new(entry)));
    let both_ways = |room| {
        motor.grid.neighbours(room).flat_map(move |(side, next)| [(room, side), (next, side.opposite())])
    };
    let ways: Vec<_> = tiles.flat_map(both_ways).collect();
    motor.barriers.add(ways, |_| None);
    Ok(())
}

fn shows(motor: &Motor, room: Id<Sala>, entry: Id<LegendEntry>) -> bool {
    motor.floors.tiles[room.index()].entry == Some(entry)
}

/// Tries each entry of the legend. `left_out` are the symbols that `best` already does without.
pub fn each_entry(
    motor: &Motor,
    (hero, best): (Option<Hero>, &Solution),
    left_out: &[String],
    deadline: Deadline,
) -> Vec<Without> {
    let walked = best.plan.iter().flat_map(|plan| &plan.rooms);
    let mut is_entered = vec![false; motor.floors.legend.len()];
    walked
        .filter_map(|room| motor.floors.tiles.get(room.index())?.entry)
        .for_each(|entry| is_entered[entry.index()] = true);
    let mut shares = shares(deadline, is_entered.iter().filter(|&&is_entered| is_entered).count());
    let solve = |symbol: &String, share| {
        let game = Adventure::new(Arc::new(copy_without(motor, left_out.iter().chain([symbol]))?))
            .with_secrets_known();
        Some(solver::solve(&game, Query { hero, ceiling: best.bound, ..Query::best(share) }))
    };
    let without = |(entry, is_entered): (&LegendEntry, bool)| {
        let symbol = entry.symbol.to_string();
        let solution = is_entered.then(|| solve(&symbol, shares.next()??)).flatten();
        let solution = if is_entered { solution.as_ref() } else { Some(best) };
        let (score, proven) = (solution.and_then(Solution::score), solution.is_some_and(Solution::is_proven));
        Without { symbol, name: entry.name.clone(), score, proven }
    };
    motor.floors.legend.iter().zip(is_entered).map(without).collect()
}

/// Loads the tower again, since a world is never copied.
fn copy_without<'s>(motor: &Motor, mut symbols: impl Iterator<Item = &'s String>) -> Option<Motor> {
    let files = motor.source_files.as_ref()?.files.iter().map(|(&kind, file)| (kind, Ok(file.clone())));
    let mut copy = Loader { exit_rule: motor.exit_rule, ..Loader::new(files) }.load().ok()?.0.motor;
    copy.settings.heroes.clone_from(&motor.settings.heroes);
    symbols.try_for_each(|symbol| wall_off(&mut copy, symbol)).ok()?;
    Some(copy)
}
