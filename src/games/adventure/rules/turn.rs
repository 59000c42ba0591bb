//! The room loop: fight, traps, bonuses, loot, move.

use std::sync::Arc;

use super::Event;
use super::fight::Fight;
use super::progress::Progress;
use crate::engine::{Dice, Text};
use crate::games::adventure::world::{DeadEnd, Sight};
use crate::games::adventure::{
    Adventure, Ending, Id, Item, Monstruo, Motor, Personaje, Phase, Sala, Skill, Stats,
};

/// The only luck in the game.
pub trait TrapDie {
    fn roll_for_trap(&mut self, sides: i32) -> i32;
}

impl TrapDie for Dice {
    fn roll_for_trap(&mut self, sides: i32) -> i32 {
        self.roll(1..=sides)
    }
}

/// Every trap hits that can, as a sure plan assumes.
pub struct Unlucky;

impl TrapDie for Unlucky {
    fn roll_for_trap(&mut self, sides: i32) -> i32 {
        sides
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Name(Text),
    /// Chooses the listed hero at this position.
    Hero(usize),
    Points(Skill, i32),
    Attack(Id<Monstruo>),
    Take(Id<Item>),
    Drop(Id<Item>),
    StopLooting,
    /// Buys the offer at this position, in the hero's room.
    Buy(usize),
    /// Goes into a neighbour, and pays for any barrier on the way.
    Enter(Id<Sala>),
}

impl Adventure {
    /// Makes a game in which a hero has just set out, with no luck. One who is listed brings that hero's
    /// belongings, whatever the skills.
    pub fn with_hero(motor: Arc<Motor>, listed: Option<usize>, stats: Stats) -> Self {
        let mut game = Self::new(motor);
        if let Some(position) = listed {
            game.choose_hero(position);
        }
        game.hero.stats = stats;
        game.phase = game.set_out(&mut Unlucky, &mut |_| {});
        game
    }

    pub fn perform(&mut self, action: &Action, dice: &mut dyn TrapDie, emit: &mut impl FnMut(Event<'_>)) {
        let (before, mut has_traded) = ((self.phase, self.hero.stats), false);
        let warns = self.motor.conventions.dead_end == DeadEnd::Warns;
        self.phase = match *action {
            Action::Name(ref name) => {
                self.hero.name = name.clone();
                if self.motor.heroes().is_empty() {
                    emit(Event::Greeting { name, points: self.motor.points().0, game: self });
                    Phase::Points(Skill::Life)
                } else {
                    Phase::Hero
                }
            }
            Action::Hero(position) => {
                self.choose_hero(position);
                self.set_out(dice, emit)
            }
            Action::Points(skill, points) => {
                self.hero.stats[skill] = points;
                skill.next().map_or_else(|| self.set_out(dice, emit), Phase::Points)
            }
            Action::Attack(monster) => self.attack(monster, dice, emit),
            Action::Take(id) => {
                let item = &self.motor.items[id];
                self.hero.take(id, item);
                self.progress.dropped.retain(|&(dropped, _)| dropped != id);
                emit(Event::ItemTaken(item));
                emit(self.bag_event(false));
                if self.is_on_a_tile() && self.motor.items.ids(self.room).contains(&id) {
                    self.tell_after(self.room, emit);
                }
                self.loot_or_leave()
            }
            Action::Drop(id) => {
                let item = &self.motor.items[id];
                self.hero.drop(id, item);
                self.progress.dropped.push((id, self.room));
                emit(Event::ItemDropped(item));
                emit(self.bag_event(false));
                self.phase
            }
            Action::StopLooting => self.leave(),
            Action::Buy(offer) => {
                has_traded = self.buy(self.room, offer, emit);
                self.phase
            }
            Action::Enter(room) => {
                has_traded = self.pay_to_enter(room, emit) || (warns && self.has_pickup(room));
                self.enter(room, dice, emit)
            }
        };
        self.present(emit);
        // The search is skipped after a move that changed nothing, so that a long walk stays quick.
        let may_be_stuck = warns
            && self.phase == Phase::Move
            && !self.progress.is_stuck
            && (has_traded || before != (self.phase, self.hero.stats));
        if may_be_stuck && !self.has_anything_left() {
            self.progress.is_stuck = true;
            emit(Event::Stuck);
        }
    }

    /// Plays an answer with no luck and no events, and tells whether it was accepted.
    pub fn play_unlucky(&mut self, answer: &str) -> bool {
        self.understand(answer).map(|action| self.perform(&action, &mut Unlucky, &mut |_| {})).is_ok()
    }

    /// Emits what the player needs in order to answer.
    pub fn present(&self, emit: &mut impl FnMut(Event<'_>)) {
        match self.phase {
            Phase::Name | Phase::Points(_) => {}
            Phase::Hero => emit(Event::Heroes { game: self }),
            Phase::Fight => emit(Event::Monsters { game: self }),
            Phase::Loot => emit(Event::Items { game: self }),
            Phase::Move => {
                emit(Event::Exits { game: self });
                if self.motor.conventions.sight != Sight::Nothing {
                    emit(Event::Sight { game: self });
                }
                if let Some(shop) = self.motor.floors.shop(self.room) {
                    let prices_left = self.prices_left(self.room);
                    emit(Event::Shop { shop, price: prices_left.first().copied(), prices_left });
                }
            }
            Phase::Over(cause) => {
                emit(Event::Ending { cause, game: self });
                emit(self.bag_event(true));
            }
        }
    }

    pub fn hero_event(&self, is_new: bool) -> Event<'_> {
        let Personaje { ref name, stats, initial, .. } = self.hero;
        Event::Hero { name, stats, slots: initial.slots(), is_new, game: self }
    }

    #[inline]
    pub fn room_event(&self) -> Event<'_> {
        Event::Room {
            place: self.motor.place(self.room),
            description: &self.motor.grid[self.room].description,
        }
    }

    pub fn bag_event(&self, is_itemized: bool) -> Event<'_> {
        let Personaje { initial, weight, coins, .. } = self.hero;
        Event::Bag { game: self, weight, weight_limit: initial.weight_limit(), coins, is_itemized }
    }

    pub fn choose_hero(&mut self, position: usize) {
        let listed = &self.motor.heroes()[position];
        (self.progress.listed_hero, self.hero.stats) = (Some(position), listed.stats);
        for bonus in &listed.belongings {
            bonus.add_to(&mut self.hero.stats, &mut self.progress.purse);
        }
    }

    fn set_out(&mut self, dice: &mut dyn TrapDie, emit: &mut impl FnMut(Event<'_>)) -> Phase {
        self.hero.initial = self.hero.stats;
        emit(self.hero_event(true));
        self.enter(self.motor.start, dice, emit)
    }

    fn enter(&mut self, room: Id<Sala>, dice: &mut dyn TrapDie, emit: &mut impl FnMut(Event<'_>)) -> Phase {
        self.previous = std::mem::replace(&mut self.room, room);
        if !self.motor.is_played(room) {
            return Phase::Over(Ending::Escaped);
        }
        emit(self.room_event());
        self.meet_room(emit);
        self.fight_or_go_on(dice, emit)
    }

    /// Emits the prose of the hero's tile, and that of a new room and its monsters.
    fn meet_room(&mut self, emit: &mut impl FnMut(Event<'_>)) {
        let is_new = self.progress.visited.insert(self.room);
        if self.is_on_a_tile() {
            self.meet_tile(emit);
        }
        if is_new {
            let (motor, progress) = (&*self.motor, &mut self.progress);
            let name = &motor.grid[self.room].description;
            if let Some(text) = progress.meet(motor, name) {
                emit(Event::Prose { name, text, stands_alone: true });
            }
            motor.monsters.of(self.room).for_each(|monster| meet(progress, motor, &monster.name, emit));
        }
    }

    fn fight_or_go_on(&mut self, dice: &mut dyn TrapDie, emit: &mut impl FnMut(Event<'_>)) -> Phase {
        if self.monsters_here().next().is_some() {
            return Phase::Fight;
        }
        for trap in self.motor.traps.of(self.room) {
            let (description, damage) = (&*trap.description, trap.damage);
            meet(&mut self.progress, &self.motor, description, emit);
            if self.hero.stats.dodges(dice.roll_for_trap(self.motor.trap_die())) {
                emit(Event::TrapDodged { description });
                continue;
            }
            self.hero.stats.life -= damage;
            emit(Event::TrapSprung { description, damage, life: self.hero.stats.life });
            if self.hero.stats.life <= 0 {
                return Phase::Over(Ending::Died);
            }
        }
        if self.progress.cleared.insert(self.room) {
            for bonus in self.motor.bonuses(self.room) {
                let total = bonus.add_to(&mut self.hero.stats, &mut self.progress.purse);
                meet(&mut self.progress, &self.motor, &bonus.description, emit);
                emit(Event::BonusTaken { bonus, total });
            }
            self.motor
                .items
                .of(self.room)
                .for_each(|item| meet(&mut self.progress, &self.motor, &item.description, emit));
            if self.is_on_a_tile() {
                self.clear_tile(emit);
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

    fn attack(
        &mut self,
        id: Id<Monstruo>,
        dice: &mut dyn TrapDie,
        emit: &mut impl FnMut(Event<'_>),
    ) -> Phase {
        let monster = &self.motor.monsters[id];
        let Some(fight) = Fight::between(self.hero.stats, monster) else {
            emit(Event::Stalemate);
            let has_way_on = match self.motor.conventions.dead_end {
                DeadEnd::Warns => self.previous != self.room,
                DeadEnd::Ends => self.motor.has_way_on(self.hero.stats.attack),
            };
            if !has_way_on {
                return Phase::Over(Ending::NoWayOn);
            }
            emit(Event::Retreat);
            return self.enter(self.previous, dice, emit);
        };
        let (Fight { rounds, life_left: life, .. }, name) = (fight, &monster.name);
        let gold = if fight.hero_wins { monster.powers.gold } else { 0 };
        emit(Event::Fought {
            name,
            rounds,
            damage: self.hero.stats.life - life,
            life,
            gold,
            hero: &self.hero,
            monster,
        });
        self.hero.stats.life = fight.life_left;
        if !fight.hero_wins {
            return Phase::Over(Ending::Died);
        }
        emit(Event::MonsterSlain { name: &monster.name });
        self.progress.slain.insert(id);
        self.progress.purse.gold += gold;
        self.fight_or_go_on(dice, emit)
    }
}

/// Emits a thing's prose, the first time only.
fn meet(progress: &mut Progress, motor: &Motor, name: &str, emit: &mut impl FnMut(Event<'_>)) {
    if let Some(text) = progress.meet(motor, name) {
        emit(Event::Prose { name, text, stands_alone: false });
    }
}
