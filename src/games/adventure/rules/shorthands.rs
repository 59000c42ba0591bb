//! The answers that are no turn of their own: `ir`, `todo` and `/piso`.

use serde::Serialize;

use super::tiles::after;
use super::{Sighting, Stop, Thing, Walks};
use crate::engine::{Language, Shorthand, names};
use crate::games::adventure::world::Sight;
use crate::games::adventure::{Adventure, Event, Id, Phase, Sala};

pub(super) const GO: [&str; 2] = ["ir", "go"];
const ALL: [&str; 2] = ["todo", "all"];
const FLOOR: [&str; 2] = ["/piso", "/floor"];

/// A search looks through no more rooms, so that it ends within a frame on any tower.
const MOST_ROOMS: usize = 12_000;

pub fn go_answer(language: Language) -> &'static str {
    language.pick(GO[0], GO[1])
}

pub fn all_answer(language: Language) -> &'static str {
    language.pick(ALL[0], ALL[1])
}

/// One line of `ir`.
#[derive(Serialize)]
pub struct Destination<'a> {
    #[serde(flatten)]
    pub sighting: Sighting<'a>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub opens: Vec<Sighting<'a>>,
}

impl Adventure {
    /// Gives `None` for an ordinary answer.
    pub fn expand(&self, answer: &str, language: Language) -> Option<Shorthand<Event<'_>>> {
        let floors = &self.motor.floors;
        let here = floors.of(self.room)?;
        if let Some(number) = after(FLOOR, answer) {
            let named = || Some(&floors.all[names::position(number, floors.all.len())?]);
            return Some(Shorthand::Show(match if number.is_empty() { Some(here) } else { named() } {
                _ if !self.phase.has_hero() => Event::NoHeroYet,
                Some(floor) if self.sees_floor(floor) => self.floor_event(floor, true),
                floor => Event::NoSuchFloor { floors: floors.all.len(), is_in_fog: floor.is_some() },
            }));
        }
        if self.phase != Phase::Move {
            return None;
        }
        if names::is_any(answer, &ALL) {
            let answers = self.free_gains(language);
            return Some(if answers.is_empty() {
                Shorthand::Show(Event::NothingFree)
            } else {
                Shorthand::Answers(answers)
            });
        }
        let number = after(GO, answer)?;
        if number.is_empty() {
            return Some(Shorthand::Show(Event::Places { game: self }));
        }
        let mut walks = self.explored_walks();
        let (stop, _) = self.places(walks.by_ref()).nth(names::position(number, usize::MAX)?)?;
        Some(Shorthand::Answers(walks.answers(stop, language)))
    }

    /// Gives the steps that take every bonus and pull every lever which can be reached with no fight, payment or
    /// trap. They leave the hero where a walk back is as free, so they never lower the best score.
    pub fn free_gains(&self, language: Language) -> Vec<String> {
        let has_no_trap = |room| self.motor.traps.ids(room).is_empty();
        let (mut game, mut answers) = (self.clone(), Vec::new());
        while has_no_trap(game.room) {
            let mut walks = Walks::new(&game, |room| game.has_seen(room) && has_no_trap(room));
            let is_free = |&Stop { room, .. }: &Stop| {
                game.has_pickup(room) && game.has_seen(room) && game.barrier_in(room).is_none()
            };
            let Some(stop) = walks.by_ref().take(MOST_ROOMS).find(is_free) else { break };
            let steps = walks.answers(stop, language);
            answers.extend(steps.into_iter().take_while(|step| game.play_unlucky(step)));
        }
        answers
    }

    /// Walks through what the hero has seen. Where they see only next door, it keeps to visited rooms.
    pub fn known_walks(&self) -> Walks<'_, impl Fn(Id<Sala>) -> bool> {
        let sees_far = self.motor.conventions.sight == Sight::Floor;
        Walks::new(self, move |room| if sees_far { self.has_seen(room) } else { self.has_visited(room) })
    }

    /// Walks through the floors that the hero has entered. By line, only `/piso` tells of the others.
    fn explored_walks(&self) -> Walks<'_, impl Fn(Id<Sala>) -> bool> {
        Walks::new(self, |room| self.is_explored(room))
    }

    fn is_explored(&self, room: Id<Sala>) -> bool {
        self.motor.floors.of(room).is_some_and(|floor| self.has_entered(floor))
    }

    /// Lists what is worth a walk that costs nothing.
    pub fn places(&self, walks: impl Iterator<Item = Stop>) -> impl Iterator<Item = (Stop, Sighting<'_>)> {
        let floor = self.motor.place(self.room).floor;
        let is_worth_it = move |(stop, sighting): &(Stop, Sighting<'_>)| match sighting.thing {
            Thing::Stairs { .. } | Thing::Passage { .. } => {
                let is_new = self.motor.floors.stairs(stop.room).is_some_and(|(_, to)| !self.is_explored(to));
                self.is_explored(stop.room) && (sighting.place.floor == floor || is_new)
            }
            Thing::Sign { .. } => !self.has_visited(stop.room),
            Thing::Shop { price, .. } => price.is_some(),
            _ => true,
        };
        let free = walks.take(MOST_ROOMS).take_while(|stop| stop.harm == 0);
        free.filter_map(|stop| Some((stop, self.sighting(stop.room)?))).filter(is_worth_it)
    }

    /// Gives the list that `ir` shows.
    pub fn places_by_line(&self) -> Vec<Destination<'_>> {
        let mut walks = self.explored_walks();
        let places: Vec<_> = self.places(walks.by_ref()).collect();
        places
            .into_iter()
            .map(|(stop, sighting)| Destination { sighting, opens: walks.beyond(stop) })
            .collect()
    }
}
