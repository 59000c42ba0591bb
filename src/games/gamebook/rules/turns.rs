//! A reader's way through a book.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::event::Event;
use super::fight::{Fight, Roll, Sum, Turn};
use super::state::{Gamebook, Phase};
use crate::engine::{Dice, Outcome};
use crate::games::gamebook::book::hero::Skill;
use crate::games::gamebook::book::passage::Passage;
use crate::games::gamebook::book::{
    Book, CounterId, Effect, ItemId, Opening, Rule, SceneId, SceneKind, Wounds,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Spend(Skill, i64),
    /// A choice is known by its index in the scene.
    Choose(usize),
    Answer(Fight, i64),
    /// Every sum that is left of the fight gets its right answer.
    FinishFight,
    OpenInventory,
    CloseInventory,
    PickUp(ItemId),
    Equip(ItemId),
    Drop(ItemId),
}

pub type Emit<'e> = &'e mut dyn FnMut(Event<'_>);

impl Gamebook {
    pub fn new(book: Arc<Book>) -> Self {
        Self::open(book, &mut |_| {})
    }

    /// Plays a book up to its first prompt.
    pub fn open(book: Arc<Book>, emit: Emit<'_>) -> Self {
        let (flags, ground, phase) = (BTreeSet::new(), BTreeMap::new(), Phase::Points(Skill::Health));
        let (hero, counters) =
            (book.opening.hero(), book.counters.iter().map(|counter| counter.start).collect());
        let mut game =
            Self { location: book.start, conversation: None, book, hero, flags, counters, ground, phase };
        if !matches!(game.book.opening, Opening::Points(_)) {
            game.enter(game.book.start, emit);
            game.choose_phase(emit);
        }
        game
    }

    pub fn perform(&mut self, action: Action, dice: &mut Dice, emit: Emit<'_>) {
        match action {
            Action::Spend(skill, points) => self.spend(skill, points, emit),
            Action::Choose(index) => self.choose(index, dice, emit),
            Action::Answer(fight, number) => {
                let (result, right) = (fight.sum.result(), number == fight.sum.result());
                emit(Event::Answered { right, result });
                self.exchange_blows(fight, right, Roll::against, dice, emit);
            }
            Action::FinishFight => self.finish_fight(dice, emit),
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

    fn spend(&mut self, skill: Skill, points: i64, emit: Emit<'_>) {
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
        emit(Event::Chosen { text: &self.scene().choices[choice].text });
        let Some(enemy) = self.scene().choices[choice].fight else { return self.follow(choice, emit) };
        let enemy_health = self.book[enemy].health;
        let fight = Fight { choice, enemy, enemy_health, turn: Turn::Attack, sum: Sum::roll(dice) };
        self.phase = Phase::Fight(fight);
        emit(self.fight_event(fight));
    }

    /// Does all that comes of a choice, once its fight is won.
    pub fn follow(&mut self, index: usize, emit: Emit<'_>) {
        let book = Arc::clone(&self.book);
        let choice = &book[self.scene_id()].choices[index];
        self.apply_effects(&choice.rule, emit);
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
        if let Some(visits) = book[id].visits.as_ref().filter(|visits| self.flags.contains(&visits.seen)) {
            self.flags.insert(visits.seen_before);
        }
        self.tell(&book[id].text, emit);
        for event in (0..).map_while(|index| book[id].on_arrival(index)) {
            if !self.hero.is_dead() && self.holds(&event.condition) {
                self.apply_effects(event, emit);
            }
        }
    }

    fn tell(&self, text: &Passage, emit: Emit<'_>) {
        let paragraphs = &*text.prose(&self.counters, |condition| self.holds(condition));
        if !(paragraphs.es.is_empty() && paragraphs.en.is_empty()) {
            emit(Event::Story { paragraphs });
        }
    }

    /// Tells the scene's text as it reads now. There, `seen` of the scene itself still means an earlier visit.
    pub fn tell_again(&self, emit: Emit<'_>) {
        let mut game = Cow::Borrowed(self);
        if let Some(visits) =
            self.scene().visits.as_ref().filter(|visits| !self.flags.contains(&visits.seen_before))
        {
            game.to_mut().flags.remove(&visits.seen);
        }
        game.tell(&self.scene().text, emit);
    }

    fn end_conversation(&mut self, emit: Emit<'_>) {
        self.conversation = None;
        emit(self.heading());
    }

    /// Decides whether the story goes on from here.
    pub fn choose_phase(&mut self, emit: Emit<'_>) {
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

    fn apply_effects(&mut self, rule: &Rule, emit: Emit<'_>) {
        self.tell(&rule.text, emit);
        for &effect in &rule.effects {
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
                Effect::Add(counter, amount) => self.add(counter, amount, emit),
            }
        }
    }

    fn add(&mut self, id: CounterId, amount: i64, emit: Emit<'_>) {
        let (counter, before) = (&self.book[id], self.counters[id.0]);
        let value = (before + amount).clamp(0, counter.max);
        self.counters[id.0] = value;
        if counter.is_shown() && value != before {
            emit(Event::CounterChanged { counter, change: value - before, value });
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
        self.hero.bag.push(item);
        if self.book.has_hero() {
            self.hero.equipped.get_or_insert(item);
        }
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
