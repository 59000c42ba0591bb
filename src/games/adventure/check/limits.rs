//! What no hero can exceed, and how far one would get if life and keys never ran out.

use crate::games::adventure::paths::Paths;
use crate::games::adventure::{Effect, Id, Monstruo, Motor, Purse, Sala, Skill, Stats, fight};

/// Gives the new hero with the most attack.
pub fn strongest(motor: &Motor) -> Stats {
    let listed = motor.heroes().iter().map(|hero| hero.stats).max_by_key(|stats| stats.attack);
    listed.unwrap_or_else(|| motor.points().most_of(Skill::Attack))
}

pub fn can_hurt(hero: Stats, monster: &Monstruo) -> bool {
    fight::damage(hero.attack, monster.defence) > 0
}

/// A walk from the start that takes every bonus and every offer at every price, and spends and loses nothing.
pub struct FreeWalk {
    pub is_reached: Vec<bool>,
    /// The hero has every bonus that was reached.
    pub hero: Stats,
    pub purse: Purse,
}

impl FreeWalk {
    pub fn new(motor: &Motor, hero: Stats) -> Self {
        let purse = Purse { keys: vec![0; motor.keys.len()], gold: 0 };
        let mut walk = Self { is_reached: vec![false; motor.grid.room_count()], hero, purse };
        for bonus in motor
            .heroes()
            .iter()
            .flat_map(|hero| &hero.belongings)
            .filter(|bonus| bonus.effect != Effect::Gold)
        {
            bonus.add_to(&mut walk.hero, &mut walk.purse);
        }
        // Each step is a room and the key of the door before it.
        let (mut pending, mut barred) = (vec![(motor.start, None)], Vec::new());
        let mut has_gained = true;
        while std::mem::take(&mut has_gained) {
            pending.append(&mut barred);
            while let Some((room, key)) = pending.pop() {
                if walk.is_reached[room.index()] {
                    continue;
                }
                if key.is_some_and(|key| walk.purse.keys[Id::index(key)] == 0)
                    || walk.guard(motor, room).is_some()
                    || walk.is_shut(motor, room)
                {
                    barred.push((room, key));
                    continue;
                }
                walk.is_reached[room.index()] = true;
                if room == motor.exit {
                    continue;
                }
                has_gained |= !motor.floors.gates.is_empty() && !motor.monsters.ids(room).is_empty();
                let wares = motor
                    .floors
                    .shop(room)
                    .into_iter()
                    .flat_map(|shop| shop.prices.iter().flat_map(|_| shop.offers.iter().flatten()));
                for bonus in motor.bonuses(room).chain(wares) {
                    bonus.add_to(&mut walk.hero, &mut walk.purse);
                    has_gained = true;
                }
                pending.extend(
                    motor
                        .ways(room)
                        .map(|(side, next)| (next, motor.barrier(room, side).and_then(|door| door.key))),
                );
            }
        }
        walk
    }

    /// Tells whether a gate fills the room, with a guard that has not been reached.
    pub fn is_shut(&self, motor: &Motor, room: Id<Sala>) -> bool {
        motor
            .barrier_in(room)
            .is_some_and(|gate| gate.guards.iter().any(|guard| !self.is_reached[guard.index()]))
    }

    /// Gives a monster there that this hero can't hurt.
    pub fn guard<'m>(&self, motor: &'m Motor, room: Id<Sala>) -> Option<&'m Monstruo> {
        motor.monsters.of(room).find(|monster| motor.is_played(room) && !can_hurt(self.hero, monster))
    }
}

/// A step with no cost can't be taken. The exit leads on only if the paths begin there.
pub fn cheapest_paths(
    motor: &Motor,
    from: Id<Sala>,
    cost_of: impl Fn(Id<Sala>, Id<Sala>) -> Option<u64>,
) -> Paths {
    let mut paths = Paths::new(motor.grid.room_count());
    paths.start(from.index(), 0);
    while let Some((index, cost)) = paths.pop() {
        let room = Id::new(index);
        if room == motor.exit && room != from {
            break;
        }
        for (next, entry) in motor.ways(room).filter_map(|(_, next)| Some((next, cost_of(room, next)?))) {
            paths.offer(index, next.index(), cost + entry);
        }
    }
    paths
}
