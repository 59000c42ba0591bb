//! What no hero can exceed, and how far one would get if life and keys never ran out.

use crate::games::adventure::paths::Paths;
use crate::games::adventure::solver::Hero;
use crate::games::adventure::{Barrier, Bonus, Id, Monstruo, Motor, Purse, Sala, Skill, Stats, Way, fight};

/// Gives the new hero with the most attack, but with the life of the one who has most.
pub fn strongest(motor: &Motor) -> Stats {
    let listed = motor.heroes().iter().map(|hero| hero.stats);
    let life = listed.clone().map(|stats| stats.life).max();
    let strongest =
        listed.max_by_key(|stats| stats.attack).zip(life).map(|(stats, life)| Stats { life, ..stats });
    strongest.unwrap_or_else(|| motor.points().most_of(Skill::Attack))
}

pub fn can_hurt(hero: Stats, monster: &Monstruo) -> bool {
    fight::damage(hero.attack, monster.defence) > 0
}

#[derive(Clone, Copy)]
pub struct Step {
    /// The step into the start comes from nowhere.
    pub from: Option<(Id<Sala>, Way)>,
    pub to: Id<Sala>,
}

/// Why a step can't be taken.
pub enum Obstacle<'m> {
    /// This room must be cleared first.
    Guard(Id<Sala>),
    Cost(&'m Barrier),
    /// It can't be hurt.
    Monster(&'m Monstruo),
}

/// A walk from the start that takes every bonus and every offer at every price, and spends and loses nothing.
/// What it can't reach, no order of play can.
pub struct FreeWalk<'m> {
    pub motor: &'m Motor,
    pub is_reached: Vec<bool>,
    /// The hero has every bonus that was reached.
    pub hero: Stats,
    pub purse: Purse,
    /// The steps into rooms that were not reached, in the order of the rooms that they leave.
    pub barred: Vec<Step>,
}

impl<'m> FreeWalk<'m> {
    /// With no hero given, it is the strongest, with the most that any starts with.
    pub fn new(motor: &'m Motor, hero: Option<Hero>) -> Self {
        let (stats, is_reached) =
            (hero.map_or_else(|| strongest(motor), |hero| hero.stats), vec![false; motor.grid.room_count()]);
        let purse = starting_purse(motor, hero.and_then(|hero| hero.listed));
        let barred = vec![Step { from: None, to: motor.start }];
        let mut walk = Self { motor, is_reached, hero: stats, purse, barred };
        let mut has_advanced = true;
        while std::mem::take(&mut has_advanced) {
            let mut pending = std::mem::take(&mut walk.barred);
            while let Some(step @ Step { to: room, .. }) = pending.pop() {
                if walk.is_reached[room.index()] {
                    continue;
                }
                if walk.obstacle(step).is_some() {
                    walk.barred.push(step);
                    continue;
                }
                (walk.is_reached[room.index()], has_advanced) = (true, true);
                if room != motor.exit {
                    walk.take_all(room);
                    pending.extend(motor.ways(room).map(|(way, to)| Step { from: Some((room, way)), to }));
                }
            }
        }
        walk.barred.sort_by_key(|step| (step.from.map(|(room, _)| room), step.to));
        walk
    }

    fn take_all(&mut self, room: Id<Sala>) {
        self.purse.gold += self.motor.monsters.of(room).map(|monster| monster.powers.gold).sum::<i32>();
        let wares = self.motor.floors.shop(room).into_iter().flat_map(|shop| {
            let all = |ware: &Bonus| Bonus { amount: ware.amount * shop.prices.len() as i32, ..ware.clone() };
            shop.offers.iter().flatten().map(all)
        });
        for bonus in self.motor.bonuses(room).cloned().chain(wares) {
            bonus.add_to(&mut self.hero, &mut self.purse);
        }
    }

    pub fn obstacle(&self, Step { from, to }: Step) -> Option<Obstacle<'m>> {
        let barrier = from.and_then(|(room, way)| self.motor.barrier(room, way));
        let guard =
            barrier.and_then(|barrier| barrier.guards.iter().find(|guard| !self.is_reached[guard.index()]));
        (guard.copied().map(Obstacle::Guard))
            .or(barrier
                .filter(|barrier| !barrier.cost.is_affordable(self.hero, &self.purse))
                .map(Obstacle::Cost))
            .or_else(|| self.invulnerable(to).map(Obstacle::Monster))
    }

    /// Gives a monster there that this hero can't hurt.
    pub fn invulnerable(&self, room: Id<Sala>) -> Option<&'m Monstruo> {
        self.motor
            .monsters
            .of(room)
            .find(|monster| self.motor.is_played(room) && !can_hurt(self.hero, monster))
    }
}

/// Gives what this hero starts with, or else the most of each thing that any hero does.
fn starting_purse(motor: &Motor, listed: Option<usize>) -> Purse {
    let empty = || Purse { keys: vec![0; motor.keys.len()], gold: 0 };
    let mut most = empty();
    for hero in listed.map_or(motor.heroes(), |position| &motor.heroes()[position..=position]) {
        let (mut stats, mut own) = (hero.stats, empty());
        hero.belongings.iter().for_each(|bonus| _ = bonus.add_to(&mut stats, &mut own));
        most.gold = most.gold.max(own.gold);
        most.keys.iter_mut().zip(own.keys).for_each(|(most, own)| *most = own.max(*most));
    }
    most
}

/// A step with no cost can't be taken. The exit leads on only if the paths begin there.
pub fn cheapest_paths(motor: &Motor, from: Id<Sala>, cost_of: impl Fn(Step) -> Option<u64>) -> Paths {
    let mut paths = Paths::new(motor.grid.room_count());
    paths.start(from.index(), 0);
    while let Some((index, cost)) = paths.pop() {
        let room = Id::new(index);
        if room == motor.exit && room != from {
            break;
        }
        for (next, entry) in motor
            .ways(room)
            .filter_map(|(way, to)| Some((to, cost_of(Step { from: Some((room, way)), to })?)))
        {
            paths.offer(index, next.index(), cost + entry);
        }
    }
    paths
}
