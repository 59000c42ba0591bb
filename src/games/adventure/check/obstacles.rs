//! Explains why a world can't be won.

use std::cmp::Reverse;

use super::limits::{self, FreeWalk, Obstacle, Step};
use crate::engine::{Language, count};
use crate::games::adventure::explain::MOST_LIFE;
use crate::games::adventure::rules::NamedCost;
use crate::games::adventure::solver::Hero;
use crate::games::adventure::wording::amounts;
use crate::games::adventure::world::{Place, Shop};
use crate::games::adventure::{Barrier, Effect, Id, Monstruo, Motor, Sala, Stats, fight};

/// No more than this many are named.
const NAMED: usize = 3;

/// These are a path's costs: a monster that can't be hurt outweighs any number of those that only kill.
const INVULNERABLE: u64 = 1 << 36;
const HIGHEST_TOLL: i64 = 1000;

/// With no hero given, it speaks for the strongest.
pub fn find(motor: &Motor, hero: Option<Hero>) -> Vec<String> {
    let walk = FreeWalk::new(motor, hero);
    shut_out(&walk).unwrap_or_else(|| {
        let way = easiest_way(&walk);
        let mut found = dearest(&walk, &way, if hero.is_some() { "at least" } else { "the strongest hero" });
        found.extend(shortages(&walk, &way));
        if motor.bonuses.count() > 0 || found.is_empty() {
            found.push("every route runs out of life or of keys".to_owned());
        }
        found
    })
}

/// For a hero who can't win with `MOST_LIFE`, says what they lack. It gives `None` if more life still might do.
pub fn beyond_life(motor: &Motor, hero: Hero) -> Option<Vec<String>> {
    let walk = FreeWalk::new(motor, Some(Hero { stats: Stats { life: MOST_LIFE, ..hero.stats }, ..hero }));
    let is_life_enough = most_harm(motor, hero.stats) < MOST_LIFE.into();
    let is_about_life = motor.barriers.all().any(|barrier| barrier.cost.life >= MOST_LIFE);
    shut_out(&walk).filter(|_| !is_about_life).or_else(|| {
        let mut found = shortages(&walk, &easiest_way(&walk));
        if found.is_empty() {
            found.extend(dear_keys(motor));
            found.push("no route has the keys, the gold or the attack that it needs".to_owned());
        }
        is_life_enough.then_some(found)
    })
}

/// No game with no needless step takes more life from this hero.
fn most_harm(motor: &Motor, hero: Stats) -> i128 {
    let weakest = |monster: &Monstruo| Stats { attack: hero.attack.max(monster.defence + 1), ..hero };
    let fights = motor.monsters.all().filter_map(|(_, monster)| fight::toll(weakest(monster), monster));
    // A walk between two deeds springs each trap once at most.
    let sales = motor.grid.rooms().filter_map(|room| motor.floors.shop(room)).map(|shop| shop.prices.len());
    let walks = (motor.grid.room_count() + motor.barriers.count() + sales.sum::<usize>()) as i64;
    let traps = motor.traps.all().map(|(_, trap)| i64::from(trap.damage).saturating_mul(walks));
    fights
        .chain(traps)
        .chain(motor.barriers.all().map(|barrier| barrier.cost.life.into()))
        .map(i128::from)
        .sum()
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

fn tile(motor: &Motor, room: Id<Sala>) -> String {
    format!("{}, in {}", motor.tile_name(room), place(motor, room))
}

fn monster_in(motor: &Motor, room: Id<Sala>, monster: &Monstruo) -> String {
    let (figures, magic) =
        (amounts::monster(monster, Language::En), if monster.powers.magic { "magic: " } else { "" });
    format!("{} ({magic}{figures}), in {}", monster.name, place(motor, room))
}

/// Says what bars a step that the walk could not take.
pub(super) fn describe(walk: &FreeWalk<'_>, step: Step) -> Option<String> {
    let motor = walk.motor;
    Some(match (walk.obstacle(step)?, step.from) {
        (Obstacle::Monster(monster), _) => format!("{}, can't be hurt", monster_in(motor, step.to, monster)),
        (Obstacle::Guard(post), _) => {
            format!(
                "{}, has a guard that can't be reached or hurt: {}",
                tile(motor, step.to),
                tile(motor, post)
            )
        }
        (Obstacle::Cost(&Barrier { key: Some(key), .. }), Some((room, way))) => {
            let (side, place, key) = (way.word(Language::En), place(motor, room), motor.key_name(key));
            format!("the {side} door of {place} takes {key}, and none can be reached")
        }
        (Obstacle::Cost(Barrier { cost, .. }), _) => {
            let cost = amounts::cost(NamedCost { cost, motor }, Language::En);
            format!("{}, costs {cost}, which no hero can pay by then", tile(motor, step.to))
        }
    })
}

/// Names what stops even a hero who spends nothing, or gives `None` if that hero gets out.
fn shut_out(walk: &FreeWalk<'_>) -> Option<Vec<String>> {
    let motor = walk.motor;
    if walk.is_reached[motor.exit.index()] {
        return None;
    } else if !motor.reachable(|_| true).any(|room| room == motor.exit) {
        return Some(vec!["no path leads from the start to the exit".to_owned()]);
    } else if motor.barriers.all().next().is_none() {
        let invulnerable =
            |room| Some(format!("{}, can't be hurt", monster_in(motor, room, walk.invulnerable(room)?)));
        return Some(easiest_way(walk).into_iter().filter_map(invulnerable).take(NAMED).collect());
    }
    // The last in the file are usually the nearest to the exit.
    let mut found = Vec::new();
    for obstacle in walk.barred.iter().rev().filter_map(|&step| describe(walk, step)) {
        if found.len() == NAMED {
            break;
        } else if !found.contains(&obstacle) {
            found.insert(0, obstacle);
        }
    }
    Some(found)
}

/// Gives each barrier along a way, with the room that it leads into.
fn barriers_on<'m>(motor: &'m Motor, way: &[Id<Sala>]) -> impl Iterator<Item = (Id<Sala>, &'m Barrier)> {
    way.array_windows().filter_map(move |&[room, next]| {
        let (side, _) = motor.ways(room).find(|&(_, other)| other == next)?;
        Some((next, motor.barrier(room, side)?))
    })
}

/// Names the keys and the gold of which the way takes more than there is.
fn shortages(&FreeWalk { motor, ref purse, .. }: &FreeWalk<'_>, way: &[Id<Sala>]) -> Vec<String> {
    let (mut keys, mut gold) = (vec![0; motor.keys.len()], 0);
    for (_, Barrier { cost, .. }) in barriers_on(motor, way) {
        gold += i64::from(cost.gold);
        cost.keys.iter().for_each(|&(key, count)| keys[key.index()] += i64::from(count));
    }
    let scarce =
        motor.keys.iter().zip(keys).zip(&purse.keys).filter(|&((_, needed), &held)| needed > held.into());
    let keys = scarce.take(NAMED).map(|((key, needed), held)| {
        format!("{} is needed for {}, and only {held} can be reached", key.name, count(needed, "door"))
    });
    let held = purse.gold;
    keys.chain(
        (gold > held.into()).then(|| format!("the way costs {gold} gold, and only {held} can be reached")),
    )
    .collect()
}

fn met_in(motor: &Motor, room: Id<Sala>) -> impl Iterator<Item = &Monstruo> {
    motor.monsters.of(room).filter(move |_| motor.is_played(room))
}

/// Gives the way that costs the least life, and among those the one with the fewest barriers.
fn easiest_way(walk: &FreeWalk<'_>) -> Vec<Id<Sala>> {
    let motor = walk.motor;
    let capped = |toll: Option<i64>| toll.map_or(INVULNERABLE, |toll| toll.min(HIGHEST_TOLL) as u64);
    let cost_of = |step: Step| {
        let barrier = step.from.and_then(|(room, way)| motor.barrier(room, way));
        let fights = met_in(motor, step.to).map(|monster| fight::toll(walk.hero, monster));
        let life: u64 = fights.chain(barrier.map(|barrier| Some(barrier.cost.life.into()))).map(capped).sum();
        let is_open = matches!(walk.obstacle(step), None | Some(Obstacle::Monster(_)));
        is_open.then_some((life.min(INVULNERABLE) + 1) * 16 + u64::from(barrier.is_some()))
    };
    limits::cheapest_paths(motor, motor.start, cost_of)
        .to(motor.exit.index())
        .into_iter()
        .map(Id::new)
        .collect()
}

/// Names what takes the most life on the way, the dearest first. `payer` says how to read a fight's price.
fn dearest(&FreeWalk { motor, hero, .. }: &FreeWalk<'_>, way: &[Id<Sala>], payer: &str) -> Vec<String> {
    let met = way.iter().flat_map(|&room| met_in(motor, room).map(move |monster| (room, monster)));
    let fights = met.filter_map(|(room, monster)| Some((fight::toll(hero, monster)?, room, Some(monster))));
    let tolls = barriers_on(motor, way).map(|(room, barrier)| (barrier.cost.life.into(), room, None));
    let mut prices: Vec<_> = fights.chain(tolls).filter(|&(life, ..)| life > 0).collect();
    prices.sort_by_key(|&(life, ..)| Reverse(life));
    let describe = |(life, room, monster)| match monster {
        Some(monster) => format!("{}, costs {payer} {life} life", monster_in(motor, room, monster)),
        None => format!("{}, costs {life} life", tile(motor, room)),
    };
    prices.into_iter().take(NAMED).map(describe).collect()
}
