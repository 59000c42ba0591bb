//! Makes a world of drawings that have no errors.

use std::ops::Range;
use std::sync::Arc;

use super::drawing::Drawing;
use super::layout::{Guarded, Layout};
use super::legend::{Legend, Meaning};
use crate::files::toml::Problems;
use crate::games::adventure::world::{Barriers, ByRoom, Contents, Files, Floor, Grid, Kind, Tile, Unsorted};
use crate::games::adventure::{Barrier, Caps, Cell, ExitRule, Fixture, Id, Motor, Sala, Size, Way};

/// Also gives the line of each room, and that of the legend for each thing. The world has no legend yet.
pub fn world(
    drawings: &[Drawing],
    layout: &Layout<'_>,
    legend: &Legend,
    exit_rule: ExitRule,
    problems: &Problems<'_>,
) -> Option<(Motor, Files<Vec<u32>>)> {
    let (mut contents, mut bonuses, mut tiles) = (Contents::default(), Unsorted::default(), Vec::new());
    for (room, &entry) in (0..).map(Id::new).zip(&layout.entries) {
        let mut fixture = None;
        match entry.map(|entry| (&legend.definitions[entry].rules.meaning, &layout.rooms[entry])) {
            Some((Meaning::Monster(monster), _)) => _ = contents.monsters.push(monster.clone(), Some(room)),
            Some((Meaning::Item(item), _)) => _ = contents.items.push(item.clone(), Some(room)),
            Some((Meaning::Trap(trap), _)) => _ = contents.traps.push(trap.clone(), Some(room)),
            Some((Meaning::Bonuses(own), _)) => {
                for bonus in own {
                    bonuses.push(bonus.clone(), Some(room));
                }
            }
            Some((Meaning::Shop(shop), _)) => fixture = Some(Fixture::Shop(*shop)),
            Some((Meaning::Sign, _)) => fixture = Some(Fixture::Sign),
            Some((Meaning::Lever, _)) => fixture = Some(Fixture::Lever),
            Some((Meaning::Passage, ends)) => {
                fixture = Some(Fixture::Stairs(Way::Through, *ends.iter().find(|&&end| end != room)?))
            }
            Some((Meaning::Door(_) | Meaning::Gate | Meaning::Faulty, _)) | None => {}
        }
        tiles.push(Tile { entry: entry.map(Id::new), fixture, barrier: None });
    }
    let entry_lines: Vec<_> = legend.definitions.iter().map(|own| problems.line_of(&own.span)).collect();
    let lines_of = |rooms: &[Option<Id<Sala>>]| {
        rooms.iter().flatten().filter_map(|room| Some(entry_lines[layout.entries[room.index()]?])).collect()
    };
    let lines = Files::from([
        (Kind::Rooms, layout.marks.iter().map(|mark| problems.line_of(&mark.span)).collect()),
        (Kind::Items, lines_of(&contents.items.rooms)),
        (Kind::Monsters, lines_of(&contents.monsters.rooms)),
        (Kind::Bonuses, lines_of(&bonuses.rooms)),
    ]);

    let find =
        |mut rooms: Range<usize>, symbol| rooms.find(|&room| layout.marks[room].symbol.is_one_of(symbol));
    for pair in layout.floors.windows(2) {
        if let Some((up, down)) = find(pair[0].clone(), ">").zip(find(pair[1].clone(), "<")) {
            tiles[up].fixture = Some(Fixture::Stairs(Way::Up, Id::new(down)));
            tiles[down].fixture = Some(Fixture::Stairs(Way::Down, Id::new(up)));
        }
    }
    let (start, exit) = (Id::new(find(0..tiles.len(), "@")?), Id::new(find(0..tiles.len(), "X")?));
    let is_entrance =
        |room: &Id<Sala>| *room == start || matches!(tiles[room.index()].fixture, Some(Fixture::Stairs(..)));
    let (grid, floors) = stack(drawings, layout, is_entrance)?;
    let (mut motor, _) = Motor::new(grid, (start, exit), contents, Caps::default(), exit_rule);
    motor.bonuses = ByRoom::new(bonuses, tiles.len(), None).0;
    (motor.floors.all, motor.floors.tiles) = (floors, tiles);
    add_barriers(&mut motor, layout, legend);
    conceal(&mut motor, layout, legend);
    Some((motor, lines))
}

/// Lays the floors one under another in one grid.
fn stack(
    drawings: &[Drawing],
    layout: &Layout<'_>,
    is_entrance: impl Fn(&Id<Sala>) -> bool,
) -> Option<(Grid, Vec<Floor>)> {
    let (mut salas, mut floors, mut top, mut columns) =
        (Vec::with_capacity(layout.marks.len()), Vec::new(), 0, 0);
    for (drawing, rooms) in drawings.iter().zip(&layout.floors) {
        let sala = |cell: Cell| Sala {
            cell: Cell { row: top + cell.row, ..cell },
            description: drawing.name.clone(),
        };
        salas.extend(drawing.marks.iter().map(|mark| sala(mark.cell)));
        floors.push(Floor {
            number: floors.len() + 1,
            name: drawing.name.clone(),
            description: drawing.description,
            top,
            size: Size::new(drawing.rows.into(), drawing.columns.into()).ok()?,
            room_indices: rooms.clone(),
            entrances: rooms.clone().map(Id::new).filter(&is_entrance).collect(),
        });
        (top, columns) = (top + drawing.rows + 1, drawing.columns.max(columns));
    }
    Some((Grid::new(Size::new(top.into(), columns.into()).ok()?, salas).0, floors))
}

fn add_barriers(motor: &mut Motor, layout: &Layout<'_>, legend: &Legend) {
    let (mut barriers, no_guards) = (Vec::new(), Arc::default());
    for (position, definition) in legend.definitions.iter().enumerate() {
        let (rules, groups) = (&definition.rules, layout.guarded(position, definition));
        let key = if let Meaning::Door(key) = rules.meaning { Some(key) } else { None };
        let mut add = |tiles: &[Id<Sala>], guards: &Arc<[_]>| {
            barriers
                .extend(tiles.iter().map(|&room| (key, room, Arc::clone(guards), Arc::clone(&rules.cost))));
        };
        if groups.is_empty() && !rules.cost.is_free() {
            add(&layout.rooms[position], &no_guards);
        }
        for gate in groups.into_iter().map(Guarded::into_gate) {
            add(&gate.tiles, &gate.guards);
            motor.floors.gates.push(gate);
        }
    }
    motor.floors.gates.sort_by_key(|gate| gate.tiles[0]);
    // Saves number the doors from 0, in reading order.
    barriers.sort_unstable_by_key(|&(key, room, ..)| (key.is_none(), room));
    motor.barriers = Barriers::new(motor.grid.room_count());
    for (key, room, guards, cost) in barriers {
        let entrances = motor.grid.neighbours(room).map(|(side, next)| (next, side.opposite()));
        let id = motor.barriers.add(entrances, |id| Some(Barrier { id, guards, cost, key }));
        motor.floors.tiles[room.index()].barrier = Some(id);
    }
}

fn conceal(motor: &mut Motor, layout: &Layout<'_>, legend: &Legend) {
    let is_hidden = |room: &Id<Sala>| {
        layout.entries[room.index()].is_some_and(|own| legend.definitions[own].rules.is_hidden)
    };
    if !legend.definitions.iter().any(|own| own.rules.is_hidden) {
        return;
    }
    let mut is_behind = vec![false; motor.grid.room_count()];
    motor.reachable(|_| true).for_each(|room| is_behind[room.index()] = true);
    motor.reachable(|room| !is_hidden(&room)).for_each(|room| is_behind[room.index()] = false);
    motor.floors.secrets = motor.grid.rooms().filter(is_hidden).collect();
    motor.floors.concealed =
        motor.grid.rooms().filter(|room| is_behind[room.index()] || is_hidden(room)).collect();
}
