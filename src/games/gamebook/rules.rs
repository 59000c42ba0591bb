//! A reader's way through a book.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::book::{
    Book, Choice, CreatureKind, Effect, FlagId, Happening, ItemId, Mark, Opening, Prose, Scene, SceneId,
    SceneKind, Wounds,
};
use super::event::Event;
use super::fight::{self, Fight, Sum, Turn};
use super::hero::{Hero, Skill};
use crate::engine::{Dice, Outcome};

#[derive(Clone, Debug)]
pub struct Gamebook {
    pub(super) book: Arc<Book>,
    pub(super) hero: Hero,
    /// An ending that was reached counts as the location.
    pub(super) location: SceneId,
    pub(super) conversation: Option<SceneId>,
    pub(super) flags: BTreeSet<FlagId>,
    /// The items that were dropped or didn't fit, and where they lie.
    pub(super) ground: BTreeMap<ItemId, SceneId>,
    pub(super) phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Points(Skill),
    Choosing,
    Inventory,
    Fight(Fight),
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Spend(Skill, i64),
    /// A choice is known by its index in the scene.
    Choose(usize),
    Answer(Fight, i64),
    OpenInventory,
    CloseInventory,
    PickUp(ItemId),
    Equip(ItemId),
    Drop(ItemId),
}

pub type Emit<'e> = &'e mut dyn FnMut(Event<'_>);

impl Gamebook {
    pub fn new(book: Arc<Book>) -> Self {
        let (hero, phase) = match &book.opening {
            Opening::Points(points) => (Hero::new(*points), Phase::Points(Skill::Health)),
            Opening::Hero(hero) => (hero.clone(), Phase::Choosing),
        };
        let (flags, ground) = (BTreeSet::new(), BTreeMap::new());
        let mut game = Self { location: book.start, conversation: None, book, hero, flags, ground, phase };
        if phase == Phase::Choosing {
            game.choose_phase(&mut |_| {});
        }
        game
    }

    /// Gives the scene whose choices are on offer.
    pub(super) fn scene_id(&self) -> SceneId {
        self.conversation.unwrap_or(self.location)
    }

    pub(super) fn scene(&self) -> &Scene {
        &self.book[self.scene_id()]
    }

    pub(super) fn heading(&self) -> Event<'_> {
        let Scene { id, title, kind, .. } = self.scene();
        match kind {
            SceneKind::Location => Event::Location { id, title },
            SceneKind::Conversation => Event::Conversation { id, title },
            SceneKind::Ending(_) => Event::Ending { id, title },
        }
    }

    pub(super) fn fight_event(&self, fight: Fight) -> Event<'_> {
        let Fight { enemy, enemy_health, .. } = fight;
        Event::Fight { enemy: &self.book[enemy], enemy_health, health: self.hero.stats.health }
    }

    pub(super) fn is_bag_full(&self) -> bool {
        self.hero.bag.len() >= self.book.capacity
    }

    pub(super) fn lying_here(&self) -> impl Iterator<Item = ItemId> {
        self.ground.iter().filter(|(_, place)| **place == self.location).map(|(item, _)| *item)
    }

    fn holds(&self, mark: Mark) -> bool {
        match mark {
            Mark::Item(item) => self.hero.has(item),
            Mark::Flag(flag) => self.flags.contains(&flag),
        }
    }

    pub(super) fn allows(&self, happening: &Happening) -> bool {
        happening.needs.iter().all(|&mark| self.holds(mark))
            && !happening.unless.iter().any(|&mark| self.holds(mark))
    }

    /// Tells whether the choice is open, or dropping and picking things up here could open it.
    pub(super) fn is_within_reach(&self, choice: &Choice) -> bool {
        let Happening { needs, unless, .. } = &choice.happening;
        let is_at_hand = |mark: &Mark| match mark {
            Mark::Item(item) if self.ground.get(item) == Some(&self.location) => true,
            _ => self.holds(*mark),
        };
        let is_item = |mark: &&Mark| matches!(mark, Mark::Item(_));
        let room = needs.iter().filter(is_item).count() + usize::from(choice.take.is_some());
        needs.iter().all(is_at_hand)
            && unless.iter().all(|mark| is_item(&mark) || !self.holds(*mark))
            && room <= self.book.capacity
    }

    pub(super) fn has_way_on(&self) -> bool {
        self.scene().choices.iter().any(|choice| self.is_within_reach(choice))
    }

    pub(super) fn perform(&mut self, action: Action, dice: &mut Dice, emit: Emit<'_>) {
        match action {
            Action::Spend(skill, points) => self.spend(skill, points, emit),
            Action::Choose(index) => self.choose(index, dice, emit),
            Action::Answer(fight, number) => self.answer(fight, number, dice, emit),
            Action::OpenInventory => self.phase = Phase::Inventory,
            Action::CloseInventory => {
                self.phase = Phase::Choosing;
                emit(self.heading());
            }
            Action::PickUp(item) => self.gain(item, emit),
            Action::Equip(item) => {
                self.hero.equipped = Some(item);
                emit(Event::ItemEquipped { item: &self.book[item] });
            }
            Action::Drop(item) => {
                self.ground.insert(item, self.location);
                emit(Event::ItemDropped { item: &self.book[item] });
                self.remove_from_bag(item, emit);
            }
        }
    }

    pub(super) fn spend(&mut self, skill: Skill, points: i64, emit: Emit<'_>) {
        self.hero.spend(skill, points);
        match skill {
            Skill::Health => self.phase = Phase::Points(Skill::Strength),
            Skill::Strength => {
                emit(Event::Hero(self.hero.stats));
                self.enter(self.book.start, emit);
                self.choose_phase(emit);
            }
        }
    }

    fn choose(&mut self, choice: usize, dice: &mut Dice, emit: Emit<'_>) {
        let Some(enemy) = self.scene().choices[choice].fight else { return self.follow(choice, emit) };
        let enemy_health = self.book[enemy].health;
        let fight = Fight { choice, enemy, enemy_health, turn: Turn::Attack, sum: Sum::roll(dice) };
        self.phase = Phase::Fight(fight);
        emit(self.fight_event(fight));
    }

    fn answer(&mut self, mut fight: Fight, number: i64, dice: &mut Dice, emit: Emit<'_>) {
        let (enemy, result) = (&self.book[fight.enemy], fight.sum.result());
        let right = number == result;
        emit(Event::Answered { right, result });
        if fight.turn == Turn::Attack {
            let item = self.hero.equipped.map(|item| &self.book[item]);
            let blow = fight::hero_blow(self.hero.stats, item, right, enemy, dice);
            fight.enemy_health = (fight.enemy_health - blow.damage).max(0);
            emit(Event::HeroStrikes { enemy, blow, enemy_health: fight.enemy_health });
            if fight.enemy_health == 0 {
                emit(Event::EnemyDefeated { enemy });
                return self.follow(fight.choice, emit);
            }
        }
        let turn = if (fight.turn, enemy.kind) == (Turn::Attack, CreatureKind::Monster) {
            Turn::Defend
        } else {
            let damage = fight::enemy_blow(enemy, fight.turn == Turn::Defend && right);
            self.hero.hurt(damage);
            emit(Event::EnemyStrikes { enemy, damage, health: self.hero.stats.health });
            Turn::Attack
        };
        self.phase = if self.hero.is_dead() {
            Phase::Over(Outcome::Lost)
        } else {
            Phase::Fight(Fight { turn, sum: Sum::roll(dice), ..fight })
        };
    }

    /// Does all that comes of a choice, once its fight is won.
    pub(super) fn follow(&mut self, index: usize, emit: Emit<'_>) {
        let book = Arc::clone(&self.book);
        let choice = &book[self.scene_id()].choices[index];
        self.apply_effects(&choice.happening, emit);
        match choice.leads_to {
            _ if self.hero.is_dead() => {}
            // A conversation that goes on doesn't repeat its opening.
            same if same == self.conversation => {}
            Some(scene) => self.enter(scene, emit),
            None => self.end_conversation(emit),
        }
        self.choose_phase(emit);
    }

    fn enter(&mut self, id: SceneId, emit: Emit<'_>) {
        let book = Arc::clone(&self.book);
        if book[id].kind == SceneKind::Conversation {
            self.conversation = Some(id);
        } else {
            (self.location, self.conversation) = (id, None);
        }
        emit(self.heading());
        tell(&book[id].text, emit);
        for event in &book[id].events {
            if !self.hero.is_dead() && self.allows(event) {
                self.apply_effects(event, emit);
            }
        }
    }

    fn end_conversation(&mut self, emit: Emit<'_>) {
        self.conversation = None;
        emit(self.heading());
    }

    /// Decides whether the story goes on from here.
    fn choose_phase(&mut self, emit: Emit<'_>) {
        if self.hero.is_dead() {
            return self.phase = Phase::Over(Outcome::Lost);
        }
        if self.conversation.is_some() && !self.has_way_on() {
            self.end_conversation(emit);
        }
        if self.book.wounds == Wounds::Heal {
            self.heal(self.hero.stats.max_health, emit);
        }
        self.phase = match self.scene().kind {
            SceneKind::Ending(outcome) => Phase::Over(outcome),
            _ if self.has_way_on() => Phase::Choosing,
            _ => Phase::Over(Outcome::Lost),
        };
    }

    fn apply_effects(&mut self, happening: &Happening, emit: Emit<'_>) {
        tell(&happening.text, emit);
        for &effect in &happening.effects {
            match effect {
                Effect::Harm(damage) => {
                    self.hero.hurt(damage);
                    emit(Event::Harmed { damage, health: self.hero.stats.health });
                }
                Effect::Heal(amount) => self.heal(amount, emit),
                Effect::Gain(item) => self.gain(item, emit),
                Effect::Lose(item) if self.hero.has(item) => {
                    emit(Event::ItemLost { item: &self.book[item] });
                    self.remove_from_bag(item, emit);
                }
                Effect::Lose(_) => {}
                Effect::Set(flag) => _ = self.flags.insert(flag),
                Effect::Clear(flag) => _ = self.flags.remove(&flag),
            }
        }
    }

    fn heal(&mut self, amount: i64, emit: Emit<'_>) {
        let amount = self.hero.heal(amount);
        if amount > 0 {
            emit(Event::Healed { amount, health: self.hero.stats.health });
        }
    }

    fn gain(&mut self, item: ItemId, emit: Emit<'_>) {
        if self.hero.has(item) {
            return;
        }
        if self.is_bag_full() {
            self.ground.insert(item, self.location);
            return emit(Event::NoRoom { item: &self.book[item] });
        }
        self.ground.remove(&item);
        self.hero.take(item);
        emit(Event::ItemTaken { item: &self.book[item], equipped: self.hero.equipped == Some(item) });
    }

    fn remove_from_bag(&mut self, item: ItemId, emit: Emit<'_>) {
        let before = self.hero.equipped;
        self.hero.remove(item);
        if let Some(next) = self.hero.equipped.filter(|&next| Some(next) != before) {
            emit(Event::ItemEquipped { item: &self.book[next] });
        }
    }
}

pub fn tell(paragraphs: &Prose, emit: Emit<'_>) {
    if !(paragraphs.es.is_empty() && paragraphs.en.is_empty()) {
        emit(Event::Story { paragraphs });
    }
}
