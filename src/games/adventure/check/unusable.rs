//! Warns of what no hero can use.

use super::limits::{self, FreeWalk, Obstacle};
use super::obstacles;
use crate::files::{Diagnostic, Report};
use crate::games::adventure::load::Origin;
use crate::games::adventure::world::{Files, Kind};
use crate::games::adventure::{Id, Item, Monstruo, Motor, Sala};

/// Warns of rooms that can't be reached or opened, items that nobody can lift and monsters that nobody can hurt.
pub fn warn_of_unusable(motor: &Motor, origins: &Files<Origin>, report: &mut Report) {
    let [rooms, items, monsters] = [Kind::Rooms, Kind::Items, Kind::Monsters].map(|kind| &origins[&kind]);
    let strongest = limits::strongest(motor);
    let walk = FreeWalk::new(motor, None);
    warn_of_unreachable(motor, &walk, rooms, report);
    let limit = strongest.weight_limit();
    let unliftable = |(id, Item { description, weight, .. }): (Id<_>, &Item)| {
        let problem = Diagnostic::warning("unliftable_item", format!("nobody can lift `{description}`"));
        (id.index(), problem.help(format!("it weighs {weight} kg, and the strongest hero carries {limit}")))
    };
    items.add_all_to(report, motor.items.all().filter(|(_, item)| item.weight > limit).map(unliftable));
    let invulnerable = |(id, Monstruo { name, defence, .. }): (Id<_>, &Monstruo)| {
        let problem = Diagnostic::warning("invulnerable_monster", format!("nobody can hurt `{name}`"));
        (
            id.index(),
            problem.help(format!("its defence is {defence}, and the highest attack is {}", walk.hero.attack)),
        )
    };
    let unhurt = motor.monsters.all().filter(|(_, monster)| !limits::can_hurt(walk.hero, monster));
    monsters.add_all_to(report, unhurt.map(invulnerable));
}

fn warn_of_unreachable(motor: &Motor, walk: &FreeWalk<'_>, rooms: &Origin, report: &mut Report) {
    // Each room that a path joins to the start, but the walk did not reach, is behind one of the barred steps.
    let mut behind = vec![None; motor.grid.room_count()];
    walk.barred.iter().for_each(|&step| behind[step.to.index()] = Some(step));
    let mut pending: Vec<_> = walk.barred.iter().map(|step| step.to).collect();
    while let Some(room) = pending.pop() {
        for (_, next) in
            motor.ways(room).filter(|&(_, next)| room != motor.exit && !walk.is_reached[next.index()])
        {
            if behind[next.index()].is_none() {
                behind[next.index()] = behind[room.index()];
                pending.push(next);
            }
        }
    }
    let is_joined = |room: Id<Sala>| walk.is_reached[room.index()] || behind[room.index()].is_some();
    let behind_exit = limits::cheapest_paths(motor, motor.exit, |step| (!is_joined(step.to)).then_some(0));
    // An empty tile that can't be reached is scenery.
    let matters = |room: &Id<_>| motor.floors.tiles.get(room.index()).is_none_or(|tile| tile.entry.is_some());
    let problem = |room: Id<Sala>| {
        let (place, name) = (motor.place(room), motor.tile_name(room));
        let mut finding = match motor.floors.entry(room) {
            Some(_) => format!("`{name}`, in {place}, can't be reached"),
            None => format!("room {place} can't be reached"),
        };
        let cause = match behind[room.index()] {
            // The loader has already said that no path leads to the exit.
            None if room == motor.exit => return None,
            None if is_joined(motor.exit) && behind_exit.cost(room.index()).is_some() => {
                "it lies behind the exit, where the game ends".to_owned()
            }
            None => "no path joins it to the start".to_owned(),
            // A monster that can't be hurt has a warning of its own.
            Some(step) if step.to == room && matches!(walk.obstacle(step), Some(Obstacle::Monster(_))) => {
                return None;
            }
            Some(step) if step.to == room && motor.barrier_in(room).is_some() => {
                finding = format!("`{name}` never opens");
                obstacles::describe(walk, step)?
            }
            Some(step) => obstacles::describe(walk, step)?,
        };
        Some((room.index(), Diagnostic::warning("unreachable_room", format!("{finding}: {cause}"))))
    };
    let unreached = motor.grid.rooms().filter(|room| !walk.is_reached[room.index()]);
    rooms.add_all_to(report, unreached.filter(matters).filter_map(problem));
}
