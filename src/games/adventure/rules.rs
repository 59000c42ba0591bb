//! The room loop: fight, traps, loot, move.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::event::{Blow, Ending, Event, Fighter};
use super::fight::{self, Fight};
use super::personaje::TRAP_DIE;
use super::{Direction, Id, Item, Monstruo, Motor, Personaje, Sala, Skill, Stats};
use crate::engine::{Dice, Text};

/// Rounds of a fight that are told blow by blow.
const ROUNDS_SHOWN: i32 = 100;

/// A hero's progress through a world.
#[derive(Clone, Debug)]
pub struct Adventure {
    pub(super) motor: Arc<Motor>,
    pub(super) hero: Personaje,
    pub(super) phase: Phase,
    pub(super) room: Id<Sala>,
    /// Where a stalemate sends the hero.
    pub(super) previous: Id<Sala>,
    slain: Slain,
}

/// What the game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Name,
    Points(Skill),
    Fight,
    Loot,
    Move,
    Over(Ending),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Name(Text),
    Points(Skill, i32),
    Attack(Id<Monstruo>),
    Take(Id<Item>),
    StopLooting,
    Enter(Id<Sala>),
}

/// A sparse set of bits, so that a checkpoint's size does not depend on the world's.
#[derive(Clone, Debug, Default)]
struct Slain(BTreeMap<u32, u64>);

impl Slain {
    fn locate(monster: Id<Monstruo>) -> (u32, u64) {
        (monster.index() as u32 / 64, 1 << (monster.index() % 64))
    }

    fn insert(&mut self, monster: Id<Monstruo>) {
        let (word, bit) = Self::locate(monster);
        *self.0.entry(word).or_default() |= bit;
    }

    fn contains(&self, monster: Id<Monstruo>) -> bool {
        let (word, bit) = Self::locate(monster);
        self.0.get(&word).is_some_and(|bits| bits & bit != 0)
    }
}

impl Adventure {
    pub fn new(motor: Arc<Motor>) -> Self {
        let room = motor.start;
        Self {
            motor,
            hero: Personaje::blank(),
            phase: Phase::Name,
            room,
            previous: room,
            slain: Slain::default(),
        }
    }

    pub fn motor(&self) -> &Motor {
        &self.motor
    }

    pub fn hero(&self) -> &Personaje {
        &self.hero
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn room(&self) -> Id<Sala> {
        self.room
    }

    pub fn previous_room(&self) -> Id<Sala> {
        self.previous
    }

    pub fn monsters_in(&self, room: Id<Sala>) -> impl Iterator<Item = (Id<Monstruo>, &Monstruo)> + Clone {
        let monsters = &self.motor.monsters;
        monsters.ids(room).iter().filter(|&&id| !self.slain.contains(id)).map(|&id| (id, &monsters[id]))
    }

    pub fn items_in(&self, room: Id<Sala>) -> impl Iterator<Item = (Id<Item>, &Item)> + Clone {
        let items = &self.motor.items;
        items.ids(room).iter().filter(|id| !self.hero.bag.contains(id)).map(|&id| (id, &items[id]))
    }

    pub fn monsters_here(&self) -> impl Iterator<Item = (Id<Monstruo>, &Monstruo)> + Clone {
        self.monsters_in(self.room)
    }

    pub fn items_here(&self) -> impl Iterator<Item = (Id<Item>, &Item)> + Clone {
        self.items_in(self.room)
    }

    pub fn carried(&self) -> impl Iterator<Item = &Item> {
        self.hero.bag.iter().map(|&id| &self.motor.items[id])
    }

    pub fn doors(&self) -> impl Iterator<Item = (Direction, Id<Sala>)> + Clone {
        self.motor.grid.doors(self.room)
    }

    pub(super) fn perform(&mut self, action: &Action, dice: &mut Dice, emit: &mut impl FnMut(Event<'_>)) {
        self.phase = match *action {
            Action::Name(ref name) => {
                self.hero.name = name.clone();
                emit(Event::Greeting { name, points: Stats::POINTS });
                Phase::Points(Skill::Life)
            }
            Action::Points(skill, points) => {
                self.hero.stats[skill] = points;
                skill.next().map_or_else(|| self.enter(self.motor.start, dice, emit), Phase::Points)
            }
            Action::Attack(monster) => self.attack(monster, dice, emit),
            Action::Take(id) => {
                let item = &self.motor.items[id];
                self.hero.take(id, item);
                emit(Event::ItemTaken(item));
                emit(self.bag_event());
                self.loot_or_leave()
            }
            Action::StopLooting => self.leave(),
            Action::Enter(room) => self.enter(room, dice, emit),
        };
        self.present(emit);
    }

    /// What the player needs in order to answer.
    pub(super) fn present(&self, emit: &mut impl FnMut(Event<'_>)) {
        match self.phase {
            Phase::Name | Phase::Points(_) => {}
            Phase::Fight => emit(Event::Monsters { game: self }),
            Phase::Loot => emit(Event::Items { game: self }),
            Phase::Move => emit(Event::Exits { game: self }),
            Phase::Over(cause) => {
                emit(Event::Ending { cause });
                emit(self.bag_event());
            }
        }
    }

    pub(super) fn room_event(&self) -> Event<'_> {
        let sala = &self.motor.grid[self.room];
        Event::Room { cell: sala.cell, description: &sala.description }
    }

    pub(super) fn bag_event(&self) -> Event<'_> {
        let Personaje { stats, weight, coins, .. } = self.hero;
        Event::Bag { game: self, weight, weight_limit: stats.weight_limit(), coins }
    }

    fn enter(&mut self, room: Id<Sala>, dice: &mut Dice, emit: &mut impl FnMut(Event<'_>)) -> Phase {
        self.previous = std::mem::replace(&mut self.room, room);
        if !self.motor.is_played(room) {
            return Phase::Over(Ending::Escaped);
        }
        emit(self.room_event());
        self.fight_or_go_on(dice, emit)
    }

    fn fight_or_go_on(&mut self, dice: &mut Dice, emit: &mut impl FnMut(Event<'_>)) -> Phase {
        if self.monsters_here().next().is_some() {
            return Phase::Fight;
        }
        for trap in self.motor.traps.of(self.room) {
            let (description, damage) = (&*trap.description, trap.damage);
            if self.hero.stats.dodges(dice.roll(1..=TRAP_DIE)) {
                emit(Event::TrapDodged { description });
                continue;
            }
            emit(Event::TrapSprung { description, damage });
            self.hero.stats.life -= damage;
            if self.hero.stats.life <= 0 {
                return Phase::Over(Ending::Died);
            }
        }
        self.loot_or_leave()
    }

    fn loot_or_leave(&self) -> Phase {
        if self.items_here().next().is_some() { Phase::Loot } else { self.leave() }
    }

    fn leave(&self) -> Phase {
        if self.room == self.motor.exit { Phase::Over(Ending::Escaped) } else { Phase::Move }
    }

    fn attack(&mut self, id: Id<Monstruo>, dice: &mut Dice, emit: &mut impl FnMut(Event<'_>)) -> Phase {
        let monster = &self.motor.monsters[id];
        let Some(fight) = Fight::between(self.hero.stats, monster) else {
            emit(Event::Stalemate);
            if !self.motor.has_way_on(self.hero.stats.attack) {
                return Phase::Over(Ending::NoWayOn);
            }
            emit(Event::Retreat);
            return self.enter(self.previous, dice, emit);
        };
        tell_blows(&self.hero, monster, fight, emit);
        self.hero.stats.life = fight.life_left;
        if !fight.hero_wins {
            return Phase::Over(Ending::Died);
        }
        emit(Event::MonsterSlain { name: &monster.name });
        self.slain.insert(id);
        self.fight_or_go_on(dice, emit)
    }
}

impl<'a> From<&'a Monstruo> for Fighter<'a> {
    fn from(monster: &'a Monstruo) -> Self {
        Self { name: &monster.name, life: monster.life, attack: monster.attack, defence: monster.defence }
    }
}

fn tell_blows(hero: &Personaje, monster: &Monstruo, fight: Fight, emit: &mut impl FnMut(Event<'_>)) {
    let Stats { life, attack, defence, .. } = hero.stats;
    let (mut hero, mut monster) =
        (Fighter { name: &hero.name, life, attack, defence }, Fighter::from(monster));
    let (dealt, taken) = (fight::damage(attack, monster.defence), fight::damage(monster.attack, defence));
    for round in 0..fight.rounds.min(ROUNDS_SHOWN) {
        emit(Event::HeroStrikes(Blow { hero, monster, damage: dealt }));
        monster.life -= dealt;
        if round == 0 && dealt == 0 {
            emit(Event::AttackTooWeak);
        }
        if monster.life <= 0 {
            break;
        }
        emit(Event::MonsterStrikes(Blow { hero, monster, damage: taken }));
        hero.life -= taken;
        if round == 0 && taken == 0 {
            emit(Event::DefenceHolds);
        }
    }
    if fight.rounds > ROUNDS_SHOWN {
        emit(Event::LongFight { rounds: fight.rounds });
    }
}
