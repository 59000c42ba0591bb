//! The stored shape of an adventure: the world as the hero has left it, and the hero.

mod quest;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::quest::SavedQuest;
use super::world::{Contents, Grid, LONGEST_NAME};
use super::{
    Adventure, Caps, Cell, Coins, ExitRule, Id, Item, Monstruo, Motor, Phase, Sala, Size, Skill, Stats,
    Trampa, Weight,
};
use crate::engine::Text;
use crate::engine::save::Inconsistent;
use crate::files::number::LIMIT;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    prompt: String,
    hero: Hero,
    room: Cell,
    previous: Cell,
    rows: u32,
    columns: u32,
    caps: Caps,
    exit: ExitRule,
    /// A quest has its files in place of these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rooms: Vec<Room>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    quest: Option<SavedQuest>,
    /// These are positions in `rooms`. The hero's room and the previous one go without saying.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    visited: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Hero {
    name: Text,
    life: i32,
    attack: i32,
    defence: i32,
    dexterity: i32,
    bag: Vec<SavedItem>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Room {
    row: u32,
    column: u32,
    description: Text,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    items: Vec<SavedItem>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    monsters: Vec<SavedMonster>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    traps: Vec<Trampa>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedMonster {
    name: Text,
    life: i32,
    attack: i32,
    defence: i32,
}

impl From<&Monstruo> for SavedMonster {
    fn from(monster: &Monstruo) -> Self {
        Self {
            name: monster.name.clone(),
            life: monster.life,
            attack: monster.attack,
            defence: monster.defence,
        }
    }
}

/// Its amounts are whole thousandths, which JSON keeps exact.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedItem {
    description: Text,
    weight: u64,
    value: u64,
}

impl From<&Item> for SavedItem {
    fn from(item: &Item) -> Self {
        Self { description: item.description.clone(), weight: item.weight.0, value: item.value.0 }
    }
}

impl TryFrom<SavedItem> for Item {
    type Error = Inconsistent;

    fn try_from(SavedItem { description, weight, value }: SavedItem) -> Result<Self, Inconsistent> {
        let is_sound = !description.is_empty() && weight.max(value) <= LIMIT * 1000;
        Inconsistent::unless(is_sound, "an item has no description, or an amount over the limit")?;
        Ok(Self { description, weight: Weight(weight), value: Coins(value) })
    }
}

impl From<&Adventure> for Saved {
    fn from(game: &Adventure) -> Self {
        let Motor { grid, traps, caps, exit_rule, source_files, .. } = game.motor();
        let Stats { life, attack, defence, dexterity } = game.hero.stats;
        let bag = game.carried().map(SavedItem::from).collect();
        let rooms = grid.rooms().filter(|_| source_files.is_none()).map(|room| Room {
            row: grid[room].cell.row,
            column: grid[room].cell.column,
            description: grid[room].description.clone(),
            items: game.items_in(room).map(|(_, item)| item.into()).collect(),
            monsters: game.monsters_in(room).map(|(_, monster)| monster.into()).collect(),
            traps: traps.of(room).cloned().collect(),
        });
        let visited = game.progress.visited.iter().filter(|room| ![game.room, game.previous].contains(room));
        Self {
            prompt: game.phase.id().to_owned(),
            hero: Hero { name: game.hero.name.clone(), life, attack, defence, dexterity, bag },
            room: grid[game.room].cell,
            previous: grid[game.previous].cell,
            rows: grid.size().rows(),
            columns: grid.size().columns(),
            caps: *caps,
            exit: *exit_rule,
            rooms: rooms.collect(),
            quest: source_files.as_ref().map(|sources| SavedQuest::new(game, sources)),
            visited: visited.filter(|_| source_files.is_none()).map(Id::index).collect(),
        }
    }
}

impl TryFrom<Saved> for Adventure {
    type Error = Inconsistent;

    fn try_from(saved: Saved) -> Result<Self, Inconsistent> {
        let wrong = |cause: &str| Inconsistent(cause.to_owned());
        let size =
            Size::new(saved.rows.into(), saved.columns.into()).map_err(|bad| wrong(&bad.to_string()))?;
        let Hero { name, life, attack, defence, dexterity, bag } = saved.hero;
        let (mut game, bag) = match saved.quest {
            Some(quest) => quest.restore(saved.exit)?,
            None => restore_plain(size, saved.rooms, bag, saved.caps, saved.exit)?,
        };
        let unhurt = game.hero.stats;
        for room in saved.visited {
            Inconsistent::unless(room < game.motor.grid.room_count(), "it has visited a room that it lacks")?;
            game.progress.visited.insert(Id::new(room));
        }
        let room_at =
            |cell| game.motor.grid.room_at(cell).ok_or_else(|| wrong("the hero is where there is no room"));
        (game.room, game.previous) = (room_at(saved.room)?, room_at(saved.previous)?);
        game.phase = ([Phase::Name, Phase::Hero, Phase::Fight, Phase::Loot, Phase::Move].into_iter())
            .chain(Skill::ALL.map(Phase::Points))
            .find(|phase| phase.id() == saved.prompt)
            .ok_or_else(|| wrong("it waits at an unknown prompt"))?;
        (game.hero.name, game.hero.stats) = (name, Stats { life, attack, defence, dexterity });
        let has_possible_skills = if game.motor.source_files.is_none() {
            game.hero.initial = game.hero.stats;
            has_plain_skills(&game)
        } else {
            quest::has_possible_skills(&game, unhurt)
        };
        if game.phase.has_hero() {
            game.progress.visited.insert(game.room);
            game.progress.visited.insert(game.previous);
        }
        game.reveal(Arc::clone(&game.motor).floors.secrets.iter());
        Inconsistent::unless(
            has_possible_skills && is_possible_hero(&game),
            "no hero can have this name and these points",
        )?;
        for id in bag.into_iter().map(Id::new) {
            let item = &game.motor.items[id];
            let fits = game.phase.has_hero() && game.hero.can_take(item).is_ok();
            Inconsistent::unless(fits, "the bag holds more than the hero can carry")?;
            game.hero.take(id, item);
        }
        Inconsistent::unless(fits_its_room(&game), "its prompt does not fit the hero's room")?;
        Ok(game)
    }
}

/// Also gives the positions of the items that go in the bag.
fn restore_plain(
    size: Size,
    rooms: Vec<Room>,
    bag: Vec<SavedItem>,
    caps: Caps,
    exit_rule: ExitRule,
) -> Result<(Adventure, Vec<usize>), Inconsistent> {
    let (grid, mut contents) = unpack(size, rooms)?;
    let bag = bag.into_iter().map(|item| Ok(contents.items.push(item.try_into()?, None).index()));
    let bag = bag.collect::<Result<_, Inconsistent>>()?;
    let ends = grid
        .corners()
        .ok_or_else(|| Inconsistent("there is no room at the start or at the exit".to_owned()))?;
    let (motor, surplus) = Motor::new(grid, ends, contents, caps, exit_rule);
    Inconsistent::unless(surplus.iter().all(Vec::is_empty), "a room holds more than its cap")?;
    Ok((Adventure::new(Arc::new(motor)), bag))
}

fn unpack(size: Size, rooms: Vec<Room>) -> Result<(Grid, Contents), Inconsistent> {
    let in_range = |number: i32| (0..=LIMIT as i32).contains(&number);
    let (mut salas, mut contents) = (Vec::with_capacity(rooms.len()), Contents::default());
    for Room { row, column, description, items, monsters, traps } in rooms {
        let room = Some(Id::new(salas.len()));
        salas.push(Sala { cell: Cell { row, column }, description });
        for item in items {
            contents.items.push(item.try_into()?, room);
        }
        for monster in monsters {
            let numbers = [monster.life, monster.attack, monster.defence];
            let is_sound = !monster.name.is_empty() && monster.life > 0 && numbers.into_iter().all(in_range);
            Inconsistent::unless(is_sound, "a monster has no name, or a number out of range")?;
            contents
                .monsters
                .push(Monstruo::new(monster.name, monster.life, monster.attack, monster.defence), room);
        }
        for trap in traps {
            Inconsistent::unless(in_range(trap.damage), "a trap's damage is out of range")?;
            contents.traps.push(trap, room);
        }
    }
    let (grid, misplaced) = Grid::new(size, salas);
    Inconsistent::unless(misplaced.is_empty(), "a room is outside the grid, or given twice")?;
    Ok((grid, contents))
}

/// A plain save does not say how much life the hero began with.
fn has_plain_skills(game: &Adventure) -> bool {
    let (stats, points) = (game.hero.stats, game.motor.points());
    game.phase != Phase::Hero
        && stats.life > 0
        && points.allow(Stats { life: stats.life.max(points.least().life), ..stats })
}

fn is_possible_hero(game: &Adventure) -> bool {
    let (stats, letters, points) = (game.hero.stats, game.hero.name.chars().count(), game.motor.points());
    let least = points.least();
    let is_named =
        if game.phase == Phase::Name { letters == 0 } else { (1..=LONGEST_NAME).contains(&letters) };
    let fits_the_prompt = match game.phase {
        Phase::Name | Phase::Hero => stats == least,
        Phase::Points(first) => {
            points.allow(stats)
                && Skill::ALL.iter().all(|&skill| skill < first || stats[skill] == least[skill])
        }
        _ => true,
    };
    is_named && fits_the_prompt
}

fn fits_its_room(game: &Adventure) -> bool {
    let Motor { start, exit, .. } = *game.motor();
    let has_monsters = game.monsters_here().next().is_some();
    let came_by_a_door = game.exits().any(|(_, room)| room == game.previous);
    let is_unmoved = game.room == start && game.previous == start;
    let fits = match game.phase {
        Phase::Name | Phase::Hero | Phase::Points(_) => return is_unmoved,
        Phase::Fight => has_monsters && (is_unmoved || game.monsters_in(game.previous).next().is_none()),
        Phase::Loot => !has_monsters && game.items_here().next().is_some(),
        Phase::Move => !has_monsters && game.room != exit,
        Phase::Over(_) => false,
    };
    fits && game.barrier_in(game.room).is_none()
        && game.motor.is_played(game.room)
        && (is_unmoved || came_by_a_door)
}
