//! Makes a world of drawings that have no errors.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::drawing::{Drawing, Mark};
use super::legend::{Definition, Legend, Meaning};
use crate::files::toml::Problems;
use crate::games::adventure::world::{
    Barriers, ByRoom, Contents, Files, Floor, Floors, Gate, Glossary, Grid, Kind, Tile, Unsorted,
};
use crate::games::adventure::{Barrier, Bonus, Caps, Cell, ExitRule, Fixture, Id, Motor, Sala, Size, Way};

#[derive(Default)]
struct Builder {
    salas: Vec<Sala>,
    floors: Floors,
    contents: Contents,
    bonuses: Unsorted<Bonus>,
    /// Their ids are not set yet.
    barriers: Vec<(Id<Sala>, Barrier)>,
    start: Option<Id<Sala>>,
    exit: Option<Id<Sala>>,
    /// The stairs up of the floor before.
    stairs_below: Option<Id<Sala>>,
    room_lines: Vec<u32>,
}

/// Also gives the line of each room, and that of the legend for each thing.
pub fn world(
    drawings: Vec<Drawing>,
    legend: Legend,
    exit_rule: ExitRule,
    problems: &Problems<'_>,
) -> Option<(Motor, Glossary, Files<Vec<u32>>)> {
    let ids = legend.definitions.iter().enumerate().map(|(index, own)| (own.entry.symbol, index)).collect();
    let (mut builder, mut rows, mut columns) = (Builder::default(), 0, 0);
    for drawing in drawings {
        let top = rows;
        (rows, columns) = (top + drawing.rows + 1, drawing.columns.max(columns));
        builder.add_floor(drawing, top, &legend.definitions, &ids, problems)?;
    }
    let Builder { salas, mut floors, contents, bonuses, mut barriers, start, exit, room_lines, .. } = builder;
    let entry_lines: Vec<_> = legend.definitions.iter().map(|own| problems.line_of(&own.span)).collect();
    let lines_of = |rooms: &[Option<Id<Sala>>]| {
        let entries = rooms.iter().flatten().filter_map(|room| floors.tiles[room.index()].entry);
        entries.map(|entry| entry_lines[entry.index()]).collect()
    };
    let lines = Files::from([
        (Kind::Rooms, room_lines),
        (Kind::Items, lines_of(&contents.items.rooms)),
        (Kind::Monsters, lines_of(&contents.monsters.rooms)),
        (Kind::Bonuses, lines_of(&bonuses.rooms)),
    ]);

    let (grid, _) = Grid::new(Size::new(rows.into(), columns.into()).ok()?, salas);
    let (mut motor, _) = Motor::new(grid, start.zip(exit)?, contents, Caps::default(), exit_rule);
    motor.bonuses = ByRoom::new(bonuses, motor.grid.room_count(), None).0;
    motor.barriers = Barriers::new(motor.grid.room_count());
    // Saves number the doors from 0, in reading order.
    barriers.sort_by_key(|(_, barrier)| barrier.key.is_none());
    for (room, barrier) in barriers {
        let entrances = motor.grid.neighbours(room).map(|(side, next)| (next, side.opposite()));
        let id = motor.barriers.add(entrances, |id| Some(Barrier { id, ..barrier }));
        floors.tiles[room.index()].barrier = Some(id);
    }
    let entries = legend.definitions.into_iter().map(|own| own.entry).collect();
    motor.floors = Floors { legend: entries, shops: legend.shops, ..floors };
    Some((motor, legend.glossary, lines))
}

impl Builder {
    fn add_floor(
        &mut self,
        drawing: Drawing,
        top: u32,
        definitions: &[Definition],
        ids: &FxHashMap<char, usize>,
        problems: &Problems<'_>,
    ) -> Option<()> {
        let Drawing { name, description, rows, columns, marks, .. } = drawing;
        let room_indices = self.salas.len()..self.salas.len() + marks.len();
        let (number, size) = (self.floors.all.len() + 1, Size::new(rows.into(), columns.into()).ok()?);
        let mut floor = Floor { number, name, description, top, size, room_indices, entrances: Vec::new() };
        let (below, mut guards) = (self.stairs_below.take(), FxHashMap::default());
        for (room, mark) in floor.rooms().zip(&marks) {
            let index = ids.get(&mark.symbol).copied();
            let mut fixture = None;
            match (mark.symbol, index.map(|index| &definitions[index])) {
                ('@', _) => self.start = Some(room),
                ('X', _) => self.exit = Some(room),
                ('>', _) => self.stairs_below = Some(room),
                ('<', _) => {
                    self.floors.tiles[below?.index()].fixture = Some(Fixture::Stairs(Way::Up, room));
                    fixture = Some(Fixture::Stairs(Way::Down, below?));
                }
                (symbol, Some(definition)) => {
                    fixture = self.fill(room, &definition.meaning);
                    let guards =
                        guards.entry(symbol).or_insert_with(|| self.add_guards(definition, &floor, &marks));
                    let (guards, cost) = (Arc::clone(guards), Arc::clone(&definition.cost));
                    let key = if let Meaning::Door(key) = definition.meaning { Some(key) } else { None };
                    if !(guards.is_empty() && cost.is_free()) {
                        self.barriers.push((room, Barrier { id: Id::new(0), guards, cost, key }));
                    }
                }
                (_, None) => {}
            }
            floor.entrances.extend("@<>".contains(mark.symbol).then_some(room));
            self.floors.tiles.push(Tile { entry: index.map(Id::new), fixture, barrier: None });
            self.salas.push(Sala {
                cell: Cell { row: top + mark.cell.row, ..mark.cell },
                description: floor.name.clone(),
            });
            self.room_lines.push(problems.line_of(&mark.span()));
        }
        self.floors.all.push(floor);
        Some(())
    }

    /// Finds the rooms that guard a symbol on a floor.
    fn add_guards(&mut self, guarded: &Definition, floor: &Floor, marks: &[Mark]) -> Arc<[Id<Sala>]> {
        if guarded.guards.is_empty() {
            return Arc::default();
        }
        let is_guard = |mark: &Mark| guarded.guards.iter().any(|(guard, _)| *guard == mark.symbol);
        let guards =
            floor.rooms().zip(marks).filter(|(_, mark)| is_guard(mark)).map(|(room, _)| room).collect();
        self.floors.gates.push(Gate { name: guarded.entry.name.clone(), guards: Arc::clone(&guards) });
        guards
    }

    fn fill(&mut self, room: Id<Sala>, meaning: &Meaning) -> Option<Fixture> {
        match meaning {
            Meaning::Monster(monster) => _ = self.contents.monsters.push(monster.clone(), Some(room)),
            Meaning::Item(item) => _ = self.contents.items.push(item.clone(), Some(room)),
            Meaning::Trap(trap) => _ = self.contents.traps.push(trap.clone(), Some(room)),
            Meaning::Bonuses(bonuses) => {
                for bonus in bonuses {
                    self.bonuses.push(bonus.clone(), Some(room));
                }
            }
            Meaning::Shop(shop) => return Some(Fixture::Shop(*shop)),
            Meaning::Sign => return Some(Fixture::Sign),
            Meaning::Door(_) | Meaning::Gate | Meaning::Faulty => {}
        }
        None
    }
}
