//! The answers and the rules that drawn floors add: stairs, passages, shops, levers and a tile's texts.

use super::shorthands::GO;
use crate::engine::{Direction, Language, names, trim};
use crate::games::adventure::world::{Description, Floor};
use crate::games::adventure::{Action, Adventure, Cost, Event, Fixture, Id, Refusal, Sala, Way};

const BUY: [&str; 2] = ["comprar", "buy"];

/// Gives the answer that buys the offer at this position.
pub fn buy_answer(offer: usize, language: Language) -> String {
    format!("{} {}", language.pick(BUY[0], BUY[1]), offer + 1)
}

/// Gives what follows the verb, if the answer starts with it.
pub(super) fn after<'a>(verb: [&str; 2], answer: &'a str) -> Option<&'a str> {
    let (word, rest) = answer.split_once(' ').unwrap_or((answer, ""));
    names::is_any(word, &verb).then(|| trim(rest))
}

impl Adventure {
    /// Gives `None` for an answer that is none of these.
    pub(super) fn understand_on_floor(&self, answer: &str) -> Option<Result<Action, Refusal>> {
        self.motor.floors.of(self.room)?;
        if let Some(direction) = Way::stairs_named(answer) {
            return Some(
                self.motor
                    .beyond(self.room, direction)
                    .map(Action::Enter)
                    .ok_or(Refusal::NoStairs { direction }),
            );
        }
        let no_place = || after(GO, answer).map(|_| Err(Refusal::NoSuchPlace));
        after(BUY, answer).map(|number| self.understand_purchase(number)).or_else(no_place)
    }

    fn understand_purchase(&self, number: &str) -> Result<Action, Refusal> {
        self.motor.floors.shop(self.room).ok_or(Refusal::NoShop)?;
        let (shop, price) = self.open_shop(self.room).ok_or(Refusal::SoldOut)?;
        let offer = names::position(number, shop.offers.len()).ok_or(Refusal::NoSuchOffer)?;
        if price > self.gold() { Err(Refusal::TooDear { price }) } else { Ok(Action::Buy(offer)) }
    }

    pub(super) fn purchases(&self, language: Language) -> impl Iterator<Item = (Action, String)> {
        let shop = self.affordable_shop(self.room);
        (0..shop.map_or(0, |(shop, _)| shop.offers.len()))
            .map(move |offer| (Action::Buy(offer), buy_answer(offer, language)))
    }

    /// Pays for an offer of the shop in a room, and takes it. It gives false if that can't be done.
    pub fn buy(&mut self, room: Id<Sala>, offer: usize, emit: &mut impl FnMut(Event<'_>)) -> bool {
        let price = self.affordable_shop(room).map(|(_, price)| price);
        let bonuses = self.motor.floors.shop(room).and_then(|shop| shop.offers.get(offer));
        let Some((price, bonuses)) = price.zip(bonuses) else { return false };
        self.progress.purchases.push((room, offer));
        Cost::gold(price).take_from(&mut self.hero.stats, &mut self.progress.purse);
        emit(Event::Bought { price, gold: self.progress.purse.gold });
        for bonus in bonuses {
            let total = bonus.add_to(&mut self.hero.stats, &mut self.progress.purse);
            emit(Event::BonusTaken { bonus, total });
        }
        if self.prices_left(room).is_empty() {
            self.tell_after(room, emit);
        }
        true
    }

    /// Other worlds skip a tile's rules at once, which keeps `simulate` quick.
    #[inline]
    pub(super) fn is_on_a_tile(&self) -> bool {
        !self.motor.floors.all.is_empty()
    }

    pub fn floor_event<'a>(&'a self, floor: &'a Floor, is_asked: bool) -> Event<'a> {
        Event::Floor { floor: floor.number, name: &floor.name, tiles: (self, floor), is_asked }
    }

    /// Tells of the floor if the hero has just come to it, and of the tile.
    pub(super) fn meet_tile(&mut self, emit: &mut impl FnMut(Event<'_>)) {
        let room = self.room;
        if self.is_concealed(room) {
            self.reveal([room]);
            emit(Event::SecretFound { name: self.motor.tile_name(room) });
        }
        let motor = &*self.motor;
        let Some(floor) = motor.floors.of(room) else { return };
        if self.previous == room || !floor.room_indices.contains(&self.previous.index()) {
            emit(self.floor_event(floor, false));
            if let Some(text) = self.progress.meet_described(motor.glossary(), floor.description) {
                emit(Event::Prose { name: &floor.name, text, stands_alone: true });
            }
        }
        let Some(entry) = motor.floors.entry(room) else { return };
        if motor.floors.fixture(room) == Some(Fixture::Sign) {
            emit(Event::Sign { name: &entry.name, text: motor.glossary().prose(entry.description) });
        } else {
            self.tell_once(room, Some(entry.description), false, emit);
        }
    }

    /// Tells what follows from the hero's first getting past all that is in their room.
    pub(super) fn clear_tile(&mut self, emit: &mut impl FnMut(Event<'_>)) {
        let (room, floors) = (self.room, &self.motor.floors);
        if floors.fixture(room) == Some(Fixture::Lever) {
            emit(Event::LeverPulled { name: self.motor.tile_name(room) });
        }
        // An item is gone once it is taken, and a shop once it is sold out.
        if self.motor.items.ids(room).is_empty() && floors.shop(room).is_none() {
            self.tell_after(room, emit);
        }
        self.open_gates(emit);
        for side in Direction::ALL {
            let Some(next) = self.motor.beyond(room, side).filter(|&next| self.thing_in(next).is_some())
            else {
                continue;
            };
            let before = self.motor.floors.entry(next).and_then(|entry| entry.before);
            self.tell_once(next, before.filter(|_| !self.has_visited(next)), self.is_concealed(next), emit);
        }
    }

    pub(super) fn tell_after(&mut self, room: Id<Sala>, emit: &mut impl FnMut(Event<'_>)) {
        self.tell_once(room, self.motor.floors.entry(room).and_then(|entry| entry.after), true, emit);
    }

    /// Emits one of a tile's texts, unless it has been shown. A text that stands alone has no name before it.
    fn tell_once(
        &mut self,
        room: Id<Sala>,
        text: Option<Id<Description>>,
        stands_alone: bool,
        emit: &mut impl FnMut(Event<'_>),
    ) {
        let name = if self.is_concealed(room) { "" } else { self.motor.tile_name(room) };
        if let Some(text) = text.and_then(|id| self.progress.meet_described(self.motor.glossary(), id)) {
            emit(Event::Prose { name, text, stands_alone });
        }
    }
}
