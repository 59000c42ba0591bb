//! Finds what no hero can use in a world, and whether it can be won.

use std::cmp::Reverse;

use super::paths::Paths;
use super::solver::{self, Luck, Survival};
use crate::engine::Deadline;
use crate::files::{Diagnostic, Report};
use crate::games::adventure::load::Origin;
use crate::games::adventure::{Adventure, Id, Item, Monstruo, Motor, Sala, Skill, Stats, fight};

/// Monsters that are named as barring the way.
const OBSTACLES_NAMED: usize = 3;

#[derive(Debug)]
pub enum Winnable {
    /// This hero wins whatever the dice do.
    Always(Stats),
    /// No hero does, but this one wins by dodging traps.
    WithLuck(Stats),
    /// What bars the way.
    Never(Vec<String>),
    Unknown,
}

/// Decides exactly, over every legal hero.
pub fn verdict(game: &Adventure, deadline: Deadline) -> Winnable {
    let surely = solver::survivor(game, Luck::Worst, deadline.share(0.7));
    if let Survival::Possible(hero) = surely {
        return Winnable::Always(hero);
    }
    match (surely, solver::survivor(game, Luck::Best, deadline.share(0.8))) {
        (_, Survival::Impossible) => Winnable::Never(obstacles(game.motor())),
        (Survival::Impossible, Survival::Possible(hero)) => Winnable::WithLuck(hero),
        _ => Winnable::Unknown,
    }
}

/// Warns of rooms that can't be reached, items that nobody can lift and monsters that nobody can hurt.
pub fn warn_of_unusable(motor: &Motor, [rooms, items, monsters, _]: &[Origin; 4], report: &mut Report) {
    let strongest = Stats::most_of(Skill::Attack);
    find_unreachable(motor, rooms, report);
    let limit = strongest.weight_limit();
    for (id, Item { description, weight, .. }) in motor.items.all().filter(|(_, item)| item.weight > limit) {
        let problem = Diagnostic::warning("unliftable_item", format!("nobody can lift `{description}`"));
        let help = format!("it weighs {weight} kg, and the strongest hero carries {limit}");
        items.add_to(report, id.index(), problem.help(help));
    }
    for (id, Monstruo { name, defence, .. }) in
        motor.monsters.all().filter(|(_, monster)| is_invulnerable(monster))
    {
        let problem = Diagnostic::warning("invulnerable_monster", format!("nobody can hurt `{name}`"));
        let help = format!("its defence is {defence}, and the highest attack is {}", strongest.attack);
        monsters.add_to(report, id.index(), problem.help(help));
    }
}

fn is_invulnerable(monster: &Monstruo) -> bool {
    fight::damage(Stats::most_of(Skill::Attack).attack, monster.defence) == 0
}

fn find_unreachable(motor: &Motor, rooms: &Origin, report: &mut Report) {
    let is_passable = |room| !motor.is_played(room) || !motor.monsters.of(room).any(is_invulnerable);
    let [joined, passed] = [&|_| true, &is_passable as &dyn Fn(_) -> bool].map(|is_passable| {
        let mut is_reached = vec![false; motor.grid.room_count()];
        motor.reachable(is_passable).for_each(|room| is_reached[room.index()] = true);
        is_reached
    });
    let behind_exit = cheapest_paths(motor, motor.exit, |room| (!joined[room.index()]).then_some(0));
    for room in motor.grid.rooms() {
        let index = room.index();
        let cause = match (joined[index], passed[index]) {
            // The loader has already said that no path leads to the exit.
            (false, _) if room == motor.exit => continue,
            (false, _) if joined[motor.exit.index()] && behind_exit.cost(index).is_some() => {
                "it lies behind the exit, where the game ends"
            }
            (false, _) => "no path joins it to the start",
            (true, false) if is_passable(room) => "every path to it crosses a monster that nobody can hurt",
            (true, _) => continue,
        };
        let message = format!("room {} can't be reached: {cause}", motor.grid[room].cell);
        rooms.add_to(report, index, Diagnostic::warning("unreachable_room", message));
    }
}

/// The worst monsters on the path that the strongest hero would find easiest.
fn obstacles(motor: &Motor) -> Vec<String> {
    const INVULNERABLE: u64 = 1 << 36;
    let strongest = Stats::most_of(Skill::Attack);
    let toll = |monster| fight::toll(strongest, monster).map_or(INVULNERABLE, |toll| toll.min(1000) as u64);
    let monsters = |room| motor.monsters.of(room).filter(move |_| motor.is_played(room));
    let paths = cheapest_paths(motor, motor.start, |room| {
        Some(monsters(room).map(toll).sum::<u64>().min(INVULNERABLE) + 1)
    });
    if paths.cost(motor.exit.index()).is_none() {
        return vec!["no path leads from the start to the exit".to_owned()];
    }
    let on_path = paths.to(motor.exit.index()).into_iter().map(Id::new);
    let mut met: Vec<_> =
        on_path.flat_map(|room| monsters(room).map(move |monster| (room, monster))).collect();
    met.sort_by_key(|&(_, monster)| Reverse(toll(monster)));
    // A monster that can't be hurt explains it all, so the others are left out.
    let least =
        if met.first().is_some_and(|&(_, worst)| toll(worst) == INVULNERABLE) { INVULNERABLE } else { 1 };
    let describe = |(room, monster): (Id<Sala>, &Monstruo)| {
        let (Monstruo { name, life, attack, defence }, Sala { cell, description }) =
            (monster, &motor.grid[room]);
        let trouble = if least == INVULNERABLE { "can't be hurt" } else { "takes too much life" };
        format!(
            "{name} (life {life}, attack {attack}, defence {defence}), in {cell} {description}, {trouble}"
        )
    };
    met.into_iter()
        .filter(|&(_, monster)| toll(monster) >= least)
        .take(OBSTACLES_NAMED)
        .map(describe)
        .collect()
}

/// A room with no cost can't be entered. The exit leads on only if the paths begin there.
fn cheapest_paths(motor: &Motor, from: Id<Sala>, cost_of: impl Fn(Id<Sala>) -> Option<u64>) -> Paths {
    let mut paths = Paths::new(motor.grid.room_count());
    paths.start(from.index(), 0);
    while let Some((index, cost)) = paths.pop() {
        let room = Id::new(index);
        if room == motor.exit && room != from {
            break;
        }
        for (next, entry) in motor.grid.doors(room).filter_map(|(_, next)| Some((next, cost_of(next)?))) {
            paths.offer(index, next.index(), cost + entry);
        }
    }
    paths
}
