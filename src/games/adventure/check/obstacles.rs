//! Explains why a world can't be won.

use std::cmp::Reverse;

use super::limits::{self, FreeWalk};
use crate::engine::{Language, count};
use crate::games::adventure::world::{Place, Shop};
use crate::games::adventure::{Effect, Id, Key, Monstruo, Motor, Sala, Stats, fight};

/// No more than this many are named.
const NAMED: usize = 3;

/// These are a path's costs: a monster that can't be hurt outweighs any number of those that only kill.
const INVULNERABLE: u64 = 1 << 36;
const HIGHEST_TOLL: i64 = 1000;

const TOO_MUCH_LIFE: &str = "takes too much life";
const RUNS_OUT: &str = "every route runs out of life or of keys";

/// With no hero given, it speaks for the strongest.
pub fn find(motor: &Motor, hero: Option<Stats>) -> Vec<String> {
    if !motor.reachable(|_| true).any(|room| room == motor.exit) {
        return vec!["no path leads from the start to the exit".to_owned()];
    }
    let walk = FreeWalk::new(motor, hero.unwrap_or_else(|| limits::strongest(motor)));
    let has_locks = motor.keys.len() + motor.floors.gates.len() > 0;
    if has_locks && !walk.is_reached[motor.exit.index()] {
        return barriers(motor, &walk);
    }
    let way = easiest_way(motor, &walk);
    let mut found = worst_monsters(motor, walk.hero, &way);
    found.extend(scarce_keys(motor, &walk, &way));
    if walk.is_reached[motor.exit.index()] && motor.bonuses.count() > 0 {
        found.push(RUNS_OUT.to_owned());
    }
    found
}

/// Says what bars a hero whom no amount of life would help.
pub fn beyond_life(motor: &Motor, hero: Stats) -> Vec<String> {
    let mut found = find(motor, Some(hero));
    found.retain(|obstacle| !obstacle.ends_with(TOO_MUCH_LIFE) && obstacle != RUNS_OUT);
    if found.is_empty() {
        found.extend(dear_keys(motor));
        found.push("no route has the keys, the gold or the attack that it needs".to_owned());
    }
    found
}

/// Names the shops that sell a key, beside all the gold that there is to find.
fn dear_keys(motor: &Motor) -> Vec<String> {
    let purses =
        motor.bonuses.all().filter(|(_, bonus)| bonus.effect == Effect::Gold).map(|(_, bonus)| bonus.amount);
    let gold: i32 = motor.monsters.all().map(|(_, monster)| monster.powers.gold).chain(purses).sum();
    let describe = |shop: &Shop| {
        let key = shop.offers.iter().flatten().find(|bonus| matches!(bonus.effect, Effect::Key(_)))?;
        let (name, key, price) = (&shop.name, &key.description, shop.prices.first()?);
        Some(format!("{name} sells {key} from {price} gold, and the monsters and bonuses give {gold} in all"))
    };
    motor.floors.shops.iter().filter_map(describe).take(NAMED).collect()
}

fn place(motor: &Motor, room: Id<Sala>) -> String {
    match motor.place(room) {
        Place { floor: None, cell } => format!("{cell} {}", motor.grid[room].description),
        place => place.to_string(),
    }
}

fn describe(motor: &Motor, room: Id<Sala>, monster: &Monstruo, trouble: &str) -> String {
    let Monstruo { name, life, attack, defence, .. } = monster;
    format!("{name} (life {life}, attack {attack}, defence {defence}), in {}, {trouble}", place(motor, room))
}

/// Names the doors and monsters that stop even a hero who spends nothing.
fn barriers(motor: &Motor, walk: &FreeWalk) -> Vec<String> {
    let guarded = |room| Some(describe(motor, room, walk.guard(motor, room)?, "can't be hurt"));
    let mut found = Vec::from_iter(guarded(motor.start));
    for room in motor.grid.rooms().filter(|room| walk.is_reached[room.index()]) {
        for (side, next) in motor.ways(room).filter(|(_, next)| !walk.is_reached[next.index()]) {
            let key = motor.barrier(room, side).and_then(|door| door.key);
            let locked = key.filter(|key| walk.purse.keys[key.index()] == 0).map(|key| {
                let (side, place, key) = (side.word(Language::En), place(motor, room), motor.key_name(key));
                format!("the {side} door of {place} takes {key}, and none can be reached")
            });
            let shut = motor.barrier_in(next).and_then(|gate| {
                let post = *gate.guards.iter().find(|post| !walk.is_reached[post.index()])?;
                let (gate, guard) = (motor.tile_name(next), &motor.monsters.of(post).next()?.name);
                let (place, post) = (place(motor, next), place(motor, post));
                Some(format!(
                    "{gate}, in {place}, has a guard that can't be reached or hurt: {guard}, in {post}"
                ))
            });
            found.extend(locked.or(shut).or_else(|| guarded(next)));
        }
    }
    found.dedup();
    // The last in the file are usually the nearest to the exit.
    found.split_off(found.len().saturating_sub(NAMED))
}

/// Names the keys of which the way takes more than there are.
fn scarce_keys(motor: &Motor, walk: &FreeWalk, way: &[Id<Sala>]) -> Vec<String> {
    let mut doors = vec![0; motor.keys.len()];
    way.windows(2)
        .filter_map(|step| key_between(motor, step[0], step[1]))
        .for_each(|key| doors[key.index()] += 1);
    let scarce =
        motor.keys.iter().zip(doors).zip(&walk.purse.keys).filter(|((_, doors), held)| doors > *held);
    let describe = |((key, doors), held): ((&Key, i32), &i32)| {
        format!("{} is needed for {}, and only {held} can be reached", key.name, count(doors, "door"))
    };
    scarce.take(NAMED).map(describe).collect()
}

fn key_between(motor: &Motor, room: Id<Sala>, next: Id<Sala>) -> Option<Id<Key>> {
    let (side, _) = motor.ways(room).find(|&(_, other)| other == next)?;
    motor.barrier(room, side)?.key
}

fn capped_toll(hero: Stats, monster: &Monstruo) -> u64 {
    fight::toll(hero, monster).map_or(INVULNERABLE, |toll| toll.min(HIGHEST_TOLL) as u64)
}

fn met_in(motor: &Motor, room: Id<Sala>) -> impl Iterator<Item = &Monstruo> {
    motor.monsters.of(room).filter(move |_| motor.is_played(room))
}

/// Gives the way that costs the least life, and among those the one with the fewest doors.
fn easiest_way(motor: &Motor, walk: &FreeWalk) -> Vec<Id<Sala>> {
    let step = |room, next| {
        let key = key_between(motor, room, next);
        let life =
            met_in(motor, next).map(|monster| capped_toll(walk.hero, monster)).sum::<u64>().min(INVULNERABLE);
        (!walk.is_shut(motor, next) && key.is_none_or(|key| walk.purse.keys[key.index()] > 0))
            .then_some((life + 1) * 16 + u64::from(key.is_some()))
    };
    limits::cheapest_paths(motor, motor.start, step).to(motor.exit.index()).into_iter().map(Id::new).collect()
}

fn worst_monsters(motor: &Motor, hero: Stats, way: &[Id<Sala>]) -> Vec<String> {
    let toll = |monster| capped_toll(hero, monster);
    let mut met: Vec<_> =
        way.iter().flat_map(|&room| met_in(motor, room).map(move |monster| (room, monster))).collect();
    met.sort_by_key(|&(_, monster)| Reverse(toll(monster)));
    // A monster that can't be hurt explains it all, so the others are left out.
    let (least, trouble) = match met.first() {
        Some(&(_, worst)) if toll(worst) == INVULNERABLE => (INVULNERABLE, "can't be hurt"),
        _ => (1, TOO_MUCH_LIFE),
    };
    let worst = met.into_iter().filter(|&(_, monster)| toll(monster) >= least).take(NAMED);
    worst.map(|(room, monster)| describe(motor, room, monster, trouble)).collect()
}
