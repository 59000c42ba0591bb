//! Makes a world of drawings that have no errors.

use rustc_hash::FxHashMap;

use super::drawing::Drawing;
use super::legend::{Definition, Legend, Meaning};
use crate::files::toml::Problems;
use crate::games::adventure::world::{
    ByRoom, Contents, Doors, Files, Floor, Floors, Gate, Glossary, Grid, Kind, Tile, Unsorted,
};
use crate::games::adventure::{
    Bonus, Caps, Cell, Direction, Door, ExitRule, Fixture, Id, Key, Motor, Sala, Size, Way,
};

#[derive(Default)]
struct Builder {
    salas: Vec<Sala>,
    floors: Floors,
    contents: Contents,
    bonuses: Unsorted<Bonus>,
    doors: Vec<(Id<Sala>, Id<Key>)>,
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
    let Builder { salas, mut floors, contents, bonuses, doors, start, exit, room_lines, .. } = builder;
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
    motor.doors = Doors::new(motor.grid.room_count());
    for (room, key) in doors {
        let entrances =
            motor.grid.neighbours(room).map(|(side, next)| (next, Direction::ALL[(side as usize + 2) % 4]));
        let door = motor.doors.add_before(entrances, Door { key: Some(key) });
        floors.tiles[room.index()].fixture = Some(Fixture::Door(door));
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
        let mut floor = Floor {
            number,
            name,
            description,
            top,
            size,
            room_indices,
            entrances: Vec::new(),
            gates: Vec::new(),
        };
        let (below, mut gates) = (self.stairs_below.take(), FxHashMap::default());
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
                (symbol, Some(Definition { entry, meaning: Meaning::Gate(guards), .. })) => {
                    let gate = gates.entry(symbol).or_insert_with(|| {
                        let drawn = floor.rooms().zip(&marks);
                        let guards =
                            drawn.filter(|(_, mark)| guards.iter().any(|(guard, _)| *guard == mark.symbol));
                        self.floors.gates.push(Gate {
                            name: entry.name.clone(),
                            guards: guards.map(|(room, _)| room).collect(),
                        });
                        floor.gates.push(Id::new(self.floors.gates.len() - 1));
                        Id::new(self.floors.gates.len() - 1)
                    });
                    fixture = Some(Fixture::Gate(*gate));
                }
                (_, Some(definition)) => fixture = self.fill(room, &definition.meaning),
                (_, None) => {}
            }
            floor.entrances.extend("@<>".contains(mark.symbol).then_some(room));
            self.floors.tiles.push(Tile { entry: index.map(Id::new), fixture });
            self.salas.push(Sala {
                cell: Cell { row: top + mark.cell.row, ..mark.cell },
                description: floor.name.clone(),
            });
            self.room_lines.push(problems.line_of(&mark.span()));
        }
        self.floors.all.push(floor);
        Some(())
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
            Meaning::Door(key) => self.doors.push((room, *key)),
            Meaning::Shop(shop) => return Some(Fixture::Shop(*shop)),
            Meaning::Sign => return Some(Fixture::Sign),
            Meaning::Gate(_) | Meaning::Faulty => {}
        }
        None
    }
}
