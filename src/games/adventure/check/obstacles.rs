//! Explains why a world can't be won.

use std::cmp::Reverse;

use super::limits::{self, FreeWalk};
use crate::engine::{Language, count};
use crate::games::adventure::quest::{Key, Quest};
use crate::games::adventure::{Id, Monstruo, Motor, Sala, Stats, fight};

/// No more than this many are named.
const NAMED: usize = 3;

/// These are a path's costs: a monster that can't be hurt outweighs any number of those that only kill.
const INVULNERABLE: u64 = 1 << 36;
const DEADLY: i64 = 1000;

/// With no hero given, it speaks for the strongest.
pub fn find(motor: &Motor, hero: Option<Stats>) -> Vec<String> {
    if !motor.reachable(|_| true).any(|room| room == motor.exit) {
        return vec!["no path leads from the start to the exit".to_owned()];
    }
    let walk = FreeWalk::new(motor, hero.unwrap_or_else(|| limits::strongest(motor)));
    match &motor.quest {
        Some(quest) if !walk.is_reached[motor.exit.index()] => barriers(motor, quest, &walk),
        Some(quest) => {
            let mut found = worst_monsters(motor, walk.hero);
            found.extend(scarce_keys(quest, &walk));
            found.push("every route runs out of life or of keys".to_owned());
            found
        }
        None => worst_monsters(motor, walk.hero),
    }
}

fn place(motor: &Motor, room: Id<Sala>) -> String {
    let Sala { cell, description } = &motor.grid[room];
    format!("{cell} {description}")
}

fn describe(motor: &Motor, room: Id<Sala>, monster: &Monstruo, trouble: &str) -> String {
    let Monstruo { name, life, attack, defence } = monster;
    format!("{name} (life {life}, attack {attack}, defence {defence}), in {}, {trouble}", place(motor, room))
}

/// Names the doors and monsters that stop even a hero who spends nothing.
fn barriers(motor: &Motor, quest: &Quest, walk: &FreeWalk) -> Vec<String> {
    let guarded = |room| Some(describe(motor, room, walk.guard(motor, room)?, "can't be hurt"));
    let mut found = Vec::from_iter(guarded(motor.start));
    for room in motor.grid.rooms().filter(|room| walk.is_reached[room.index()]) {
        for (side, next) in motor.ways(room).filter(|(_, next)| !walk.is_reached[next.index()]) {
            let key = motor.door(room, side).and_then(|(_, door)| door.key);
            let locked = key.filter(|key| walk.keys[key.index()] == 0).map(|key| {
                let (side, place, key) = (side.word(Language::En), place(motor, room), quest.key_name(key));
                format!("the {side} door of {place} takes {key}, and none can be reached")
            });
            found.extend(locked.or_else(|| guarded(next)));
        }
    }
    found.dedup();
    // The last in the file are usually the nearest to the exit.
    found.split_off(found.len().saturating_sub(NAMED))
}

fn scarce_keys(quest: &Quest, walk: &FreeWalk) -> Vec<String> {
    let mut doors = vec![0; quest.keys.len()];
    quest.doors.all().iter().filter_map(|door| door.key).for_each(|key| doors[key.index()] += 1);
    let scarce = quest.keys.iter().zip(doors).zip(&walk.keys).filter(|((_, doors), held)| doors > *held);
    let describe = |((key, doors), held): ((&Key, i32), &i32)| {
        format!("{} is needed for {}, and only {held} can be reached", key.name, count(doors, "door"))
    };
    scarce.take(NAMED).map(describe).collect()
}

/// Names the worst monsters on the path that this hero would find easiest.
fn worst_monsters(motor: &Motor, hero: Stats) -> Vec<String> {
    let toll = |monster| fight::toll(hero, monster).map_or(INVULNERABLE, |toll| toll.min(DEADLY) as u64);
    let monsters = |room| motor.monsters.of(room).filter(move |_| motor.is_played(room));
    let entry = |room| Some(monsters(room).map(toll).sum::<u64>().min(INVULNERABLE) + 1);
    let path = limits::cheapest_paths(motor, motor.start, entry).to(motor.exit.index());
    let mut met: Vec<_> = path
        .into_iter()
        .map(Id::new)
        .flat_map(|room| monsters(room).map(move |monster| (room, monster)))
        .collect();
    met.sort_by_key(|&(_, monster)| Reverse(toll(monster)));
    // A monster that can't be hurt explains it all, so the others are left out.
    let (least, trouble) = match met.first() {
        Some(&(_, worst)) if toll(worst) == INVULNERABLE => (INVULNERABLE, "can't be hurt"),
        _ => (1, "takes too much life"),
    };
    let worst = met.into_iter().filter(|&(_, monster)| toll(monster) >= least).take(NAMED);
    worst.map(|(room, monster)| describe(motor, room, monster, trouble)).collect()
}
