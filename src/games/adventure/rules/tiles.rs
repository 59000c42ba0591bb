//! The answers and the rules that drawn floors add: stairs, shops and `ir`.

use super::{Sighting, Stop, Thing, Walks};
use crate::engine::{Language, Shorthand, names, trim};
use crate::games::adventure::world::Sight;
use crate::games::adventure::{Action, Adventure, Cost, Event, Fixture, Id, Phase, Refusal, Sala, Way};

const BUY: [&str; 2] = ["comprar", "buy"];
const GO: [&str; 2] = ["ir", "go"];

/// `ir` looks through no more rooms, so that its list is ready within a frame on any tower.
const MOST_ROOMS: usize = 12_000;

/// Gives the answer that buys the offer at this position.
pub fn buy_answer(offer: usize, language: Language) -> String {
    format!("{} {}", language.pick(BUY[0], BUY[1]), offer + 1)
}

pub fn go_answer(language: Language) -> &'static str {
    language.pick(GO[0], GO[1])
}

/// Gives what follows the verb, if the answer starts with it.
fn after<'a>(verb: [&str; 2], answer: &'a str) -> Option<&'a str> {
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
        true
    }

    pub fn floor_event(&self) -> Option<Event<'_>> {
        let floor = self.motor.floors.of(self.room)?;
        Some(Event::Floor { floor: floor.number, name: &floor.name, game: self })
    }

    /// Tells of the floor if the hero has just come to it, and of the tile.
    pub(super) fn meet_tile(&mut self, emit: &mut impl FnMut(Event<'_>)) {
        let (motor, room) = (&*self.motor, self.room);
        let Some(floor) = motor.floors.of(room) else { return };
        if self.previous == room || !floor.room_indices.contains(&self.previous.index()) {
            self.floor_event().into_iter().for_each(&mut *emit);
            if let Some(text) = self.progress.meet_described(motor.glossary(), floor.description) {
                emit(Event::Prose { name: &floor.name, text, is_room: true });
            }
        }
        let Some(entry) = motor.floors.entry(room) else { return };
        if motor.floors.fixture(room) == Some(Fixture::Sign) {
            emit(Event::Sign { name: &entry.name, text: motor.glossary().prose(entry.description) });
        } else if let Some(text) = self.progress.meet_described(motor.glossary(), entry.description) {
            emit(Event::Prose { name: &entry.name, text, is_room: false });
        }
    }

    /// Walks through what the hero has seen. Where they see only next door, it keeps to visited rooms.
    pub fn known_walks(&self) -> Walks<'_, impl Fn(Id<Sala>) -> bool> {
        let sees_far = self.motor.conventions.sight == Sight::Floor;
        Walks::new(self, move |room| if sees_far { self.has_seen(room) } else { self.has_visited(room) })
    }

    /// Lists what is worth a walk that costs nothing, as `ir` does.
    pub fn places(&self, walks: impl Iterator<Item = Stop>) -> impl Iterator<Item = (Stop, Sighting<'_>)> {
        let floor = self.motor.place(self.room).floor;
        let is_worth_it = move |(stop, sighting): &(Stop, Sighting<'_>)| match sighting.thing {
            Thing::Stairs { direction } => {
                let is_new =
                    self.motor.beyond(stop.room, direction).is_some_and(|beyond| !self.has_seen(beyond));
                self.has_seen(stop.room) && (sighting.place.floor == floor || is_new)
            }
            Thing::Sign { .. } => !self.has_visited(stop.room),
            Thing::Shop { price, .. } => price.is_some(),
            _ => true,
        };
        let free = walks.take(MOST_ROOMS).take_while(|stop| stop.harm == 0);
        free.filter_map(|stop| Some((stop, self.sighting(stop.room)?))).filter(is_worth_it)
    }

    /// Understands `ir` and `ir N`.
    pub fn go(&self, answer: &str, language: Language) -> Option<Shorthand<Event<'_>>> {
        self.motor.floors.of(self.room).filter(|_| self.phase == Phase::Move)?;
        let number = after(GO, trim(answer))?;
        if number.is_empty() {
            return Some(Shorthand::Show(Event::Places { game: self }));
        }
        let mut walks = self.known_walks();
        let (stop, _) = self.places(walks.by_ref()).nth(names::position(number, usize::MAX)?)?;
        Some(Shorthand::Answers(walks.answers(stop, language)))
    }
}
