//! A run: what each action does.

use super::board::{Cell, Place};
use super::event::Event;
use super::fight::{Blow, Choosing, Fight};
use super::state::{LastAction, Warriors};
use super::{Board, roll, scaled, spell};
use crate::engine::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Enter(Place),
    Attack,
    /// The number is a position in the hero's spells.
    Cast(usize),
    /// Opens or closes the list of spells, which takes no turn.
    Choose(Choosing),
    Quit,
}

impl Warriors {
    pub(super) fn perform(&mut self, action: Action, dice: &mut Dice, emit: &mut impl FnMut(Event<'_>)) {
        let level = self.hero.level;
        self.last_action = LastAction::Ordinary;
        match action {
            Action::Enter(place) => self.enter(place, dice, emit),
            Action::Attack => self.trade_blows(None, dice, emit),
            Action::Cast(index) => {
                self.trade_blows(Some(index), dice, emit);
                // The spells that are left have new numbers.
                if let Some(fight) = self.fight.as_ref().filter(|_| self.life > 0) {
                    emit(Event::Spells { fight, mana: self.mana });
                }
            }
            Action::Choose(choosing) => self.fight.iter_mut().for_each(|fight| fight.choosing = choosing),
            Action::Quit => {
                self.last_action = LastAction::Quit;
                return emit(Event::Quit(self.gains()));
            }
        }
        if self.hero.level > level {
            emit(Event::LevelUp { hero: &self.hero });
        }
        if self.life == 0 {
            emit(Event::GameOver(self.gains()));
        } else {
            self.present(emit);
        }
    }

    /// Emits what the next answer depends on. The map is never shown in a fight.
    pub(super) fn present(&self, emit: &mut impl FnMut(Event<'_>)) {
        match &self.fight {
            None => emit(Event::Map { game: self }),
            Some(fight) if fight.choosing == Choosing::Action => emit(Event::Round { game: self, fight }),
            Some(fight) => emit(Event::Spells { fight, mana: self.mana }),
        }
    }

    fn enter(&mut self, place: Place, dice: &mut Dice, emit: &mut impl FnMut(Event<'_>)) {
        match self.board.enter(place) {
            Cell::Void => emit(Event::Empty { visited: false }),
            Cell::Visited => emit(Event::Empty { visited: true }),
            Cell::Sanctuary => {
                let [life, mana] = [self.hero.max_life(), self.hero.max_mana()]
                    .map(|maximum| scaled(maximum, roll(dice, 20..=60)));
                let (life, mana) = self.recover(life, mana);
                emit(Event::Sanctuary { life, mana });
            }
            Cell::Enemy => {
                let fight = self.fight.insert(Fight::new(&self.hero, self.map, dice));
                emit(Event::Enemy { enemy: &fight.enemy });
                emit(Event::Spells { fight, mana: self.mana });
            }
            Cell::Portal => self.cross_portal(dice, emit),
        }
    }

    fn cross_portal(&mut self, dice: &mut Dice, emit: &mut impl FnMut(Event<'_>)) {
        let experience = self.map.saturating_mul(5);
        emit(Event::Portal { map: self.map, experience });
        self.earn(experience);
        self.recover(u32::MAX, u32::MAX);
        self.map = self.map.saturating_add(1);
        self.board = Board::random(self.map, dice);
        self.last_action = LastAction::PortalCrossed;
    }

    fn trade_blows(&mut self, spell: Option<usize>, dice: &mut Dice, emit: &mut impl FnMut(Event<'_>)) {
        let Some(Fight { enemy, spells, choosing }) = &mut self.fight else { return };
        *choosing = Choosing::Action;
        let spell = spell.map(|index| spell::spend(spells, index, &mut self.mana));
        let (kind, blow) = (enemy.kind, Blow::by_hero(&self.hero, spell, enemy, dice));
        enemy.life = enemy.life.saturating_sub(blow.damage);
        emit(Event::HeroStrikes { enemy: kind, blow });

        if enemy.life > 0 {
            let spell = enemy.choose_spell(dice);
            let blow = Blow::by_enemy(enemy, spell, &self.hero, dice);
            self.life = self.life.saturating_sub(blow.damage);
            return emit(Event::EnemyStrikes { enemy: kind, blow });
        }
        self.fight = None;
        let experience = roll(dice, 10..=20).saturating_add((self.map - 1).saturating_mul(3));
        self.earn(experience);
        let (life, mana) = self.recover(self.life, self.hero.max_mana() / 2);
        emit(Event::Victory { enemy: kind, life, mana, experience });
    }

    /// Restores up to this much life and mana, and gives the amounts restored.
    fn recover(&mut self, life: u32, mana: u32) -> (u32, u32) {
        let life = life.min(self.hero.max_life() - self.life);
        let mana = mana.min(self.hero.max_mana() - self.mana);
        self.life += life;
        self.mana += mana;
        (life, mana)
    }

    fn earn(&mut self, experience: u32) {
        self.earned = self.earned.saturating_add(experience);
        self.hero.gain(experience);
    }
}
