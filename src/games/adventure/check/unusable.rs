use super::limits::{self, FreeWalk};
use crate::files::{Diagnostic, Report};
use crate::games::adventure::load::Origin;
use crate::games::adventure::world::{Files, Kind};
use crate::games::adventure::{Id, Item, Monstruo, Motor};

/// Warns of rooms that can't be reached, items that nobody can lift and monsters that nobody can hurt.
pub fn warn_of_unusable(motor: &Motor, origins: &Files<Origin>, report: &mut Report) {
    let [rooms, items, monsters] = [Kind::Rooms, Kind::Items, Kind::Monsters].map(|kind| &origins[&kind]);
    let strongest = limits::strongest(motor);
    let walk = FreeWalk::new(motor, strongest);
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

fn warn_of_unreachable(motor: &Motor, walk: &FreeWalk, rooms: &Origin, report: &mut Report) {
    let mut joined = vec![false; motor.grid.room_count()];
    motor.reachable(|_| true).for_each(|room| joined[room.index()] = true);
    let behind_exit =
        limits::cheapest_paths(motor, motor.exit, |_, room| (!joined[room.index()]).then_some(0));
    let barred = if !motor.floors.gates.is_empty() {
        "every path to it crosses a door or a gate that never opens, or a monster that nobody can hurt"
    } else if motor.keys.is_empty() {
        "every path to it crosses a monster that nobody can hurt"
    } else {
        "every path to it crosses a door whose key can't be reached, or a monster that nobody can hurt"
    };
    // An empty tile that can't be reached is scenery.
    let matters = |room: &Id<_>| motor.floors.tiles.get(room.index()).is_none_or(|tile| tile.entry.is_some());
    let mut problems = Vec::new();
    for room in motor.grid.rooms().filter(matters) {
        let index = room.index();
        let cause = match (joined[index], walk.is_reached[index]) {
            // The loader has already said that no path leads to the exit.
            (false, _) if room == motor.exit => continue,
            (false, _) if joined[motor.exit.index()] && behind_exit.cost(index).is_some() => {
                "it lies behind the exit, where the game ends"
            }
            (false, _) => "no path joins it to the start",
            (true, false) if walk.guard(motor, room).is_none() => barred,
            (true, _) => continue,
        };
        let message = format!("room {} can't be reached: {cause}", motor.place(room));
        problems.push((index, Diagnostic::warning("unreachable_room", message)));
    }
    rooms.add_all_to(report, problems);
}
