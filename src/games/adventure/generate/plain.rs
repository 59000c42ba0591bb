//! New plain worlds. Each is winnable by construction: one road is kept fit for a known hero.

use std::fmt::Write;

use super::maze::{Maze, Room};
use super::{Difficulty, vocabulary};
use crate::engine::{Dice, Seed};
use crate::games::adventure::world::{Files, Kind};
use crate::games::adventure::{Cell, Coins, Item, Monstruo, Size, Stats, Weight, fight};

/// The hero for whom the road is kept. No trap can hit them.
const ROAD_HERO: Stats = Stats { life: 80, attack: 85, defence: 35, dexterity: 50 };

/// Gives the text of each file. Both sides are in `SIDES`.
pub fn world(size: Size, difficulty: Difficulty, seed: Seed) -> Files<String> {
    let mut dice = Dice::new(seed);
    let maze = Maze::dig(size, &mut dice);
    let fierceness = [55, 100, 150][difficulty as usize];
    let mut maker = Maker { dice, fierceness, items: Vec::new(), monsters: Vec::new() };
    let [mut salas, mut items, mut monstruos, mut trampas] = Kind::PLAIN.map(Kind::header);
    for room in &maze.rooms {
        // Writing to a `String` cannot fail.
        let _ = writeln!(salas, "{};{}", room.cell, vocabulary::room(room, &mut maker.dice));
        maker.fill(room);
        if room.depth > 0 && maker.dice.chance(fierceness / 8 + room.depth / 5, 100) {
            let damage = maker.scaled(room.depth, 4, 18);
            let _ = writeln!(trampas, "{};{};{damage}", room.cell, vocabulary::trap(&mut maker.dice));
        }
    }
    maker.weaken_road_monsters();
    if difficulty != Difficulty::Easy {
        maker.add_surplus_loot(&maze);
    }

    maker.items.sort_by_key(|(cell, _)| (cell.row, cell.column));
    for (cell, Item { description, weight, value }) in &maker.items {
        let _ = writeln!(items, "{cell};{description};{weight};{}", value.decimal().bare());
    }
    for (room, Monstruo { name, life, attack, defence, .. }) in &maker.monsters {
        let _ = writeln!(monstruos, "{};{name};{life};{attack};{defence}", room.cell);
    }
    [(Kind::Rooms, salas), (Kind::Items, items), (Kind::Monsters, monstruos), (Kind::Traps, trampas)].into()
}

struct Maker<'l> {
    dice: Dice,
    /// This is a percentage of the normal strength.
    fierceness: u32,
    items: Vec<(Cell, Item)>,
    monsters: Vec<(&'l Room, Monstruo)>,
}

impl<'l> Maker<'l> {
    fn fill(&mut self, room: &'l Room) {
        if room.is_dead_end || room.is_exit() {
            // The guardian is as fierce as the monsters much deeper in.
            self.add_monster(room, room.depth + 30);
            for _ in 0..self.dice.roll(1..=2) {
                self.add_item(room.cell, room.depth + 60);
            }
            return;
        }
        for chance in [25 + room.depth / 3, room.depth / 6] {
            if room.depth > 0 && self.dice.chance(chance, 100) {
                self.add_monster(room, room.depth);
            }
        }
        if self.dice.chance(55, 100) {
            self.add_item(room.cell, room.depth / 2);
        }
    }

    /// From `shallow` at the start to `deep` at the exit, by difficulty, give or take a fifth.
    fn scaled(&mut self, depth: u32, shallow: u32, deep: u32) -> i32 {
        let usual = (shallow * 100 + (deep - shallow) * depth) * self.fierceness / 100;
        (usual as i32 * self.dice.roll(80..=120) / 10_000).max(1)
    }

    fn add_monster(&mut self, room: &'l Room, depth: u32) {
        let name = vocabulary::monster(depth, &mut self.dice).into();
        let (life, attack, defence) =
            (self.scaled(depth, 20, 150), self.scaled(depth, 6, 42), self.scaled(depth, 1, 18));
        self.monsters.push((room, Monstruo::new(name, life, attack, defence)));
    }

    fn add_item(&mut self, cell: Cell, richness: u32) {
        let (description, usual_tenths) = vocabulary::item(richness, &mut self.dice);
        let tenths = (usual_tenths * self.dice.roll(70..=130) / 100).max(1) as u64;
        // Heavier things are worth a little more, or they would never be worth their weight.
        let tens = (2 + u64::from(richness) / 5 + tenths / 12) * self.dice.roll(60..=140) as u64 / 100;
        self.items.push((
            cell,
            Item {
                description: description.into(),
                weight: Weight(tenths * 100),
                value: Coins(tens * 10_000),
            },
        ));
    }

    /// Weakens what would kill `ROAD_HERO` on the road. The deepest monsters get their share of life first.
    fn weaken_road_monsters(&mut self) {
        let mut on_road: Vec<_> = self.monsters.iter_mut().filter(|(room, _)| room.is_on_road).collect();
        on_road.sort_by_key(|(room, _)| std::cmp::Reverse(room.depth));
        let mut life = i64::from(ROAD_HERO.life);
        for (_, monster) in on_road {
            monster.defence = monster.defence.min(ROAD_HERO.attack - 1);
            while fight::toll(ROAD_HERO, monster).is_some_and(|toll| toll > (life - 1) * 2 / 3) {
                monster.attack -= 1;
            }
            life -= fight::toll(ROAD_HERO, monster).unwrap_or(0);
        }
    }

    /// Adds loot until no hero has both the slots and the strength for all of it.
    fn add_surplus_loot(&mut self, maze: &Maze) {
        loop {
            let weight: Weight = self.items.iter().map(|(_, item)| item.weight).sum();
            let spare = Stats::POINTS - Stats::LEAST.total();
            let porter = |points| Stats { attack: 1 + points, dexterity: 1 + spare - points, ..Stats::LEAST };
            if !(0..=spare)
                .map(porter)
                .any(|hero| hero.slots() >= self.items.len() && hero.weight_limit() >= weight)
            {
                return;
            }
            let room = &maze.rooms[self.dice.index(maze.rooms.len())];
            self.add_item(room.cell, room.depth / 2);
        }
    }
}
