//! What a hero has changed in a world, beyond the bag.

use crate::engine::Phrase;
use crate::games::adventure::world::{Description, Glossary};
use crate::games::adventure::{Barrier, Id, IdSet, Item, Monstruo, Motor, Purse, Sala};

#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// The position of the listed hero who was chosen.
    pub listed_hero: Option<usize>,
    pub purse: Purse,
    /// Each is a shop's room and the position of the offer that was bought there.
    pub purchases: Vec<(Id<Sala>, usize)>,
    pub slain: IdSet<Monstruo>,
    /// The costs of these have been paid.
    pub opened: IdSet<Barrier>,
    /// The hero has got past the monsters and traps of these rooms, and so has their bonuses.
    pub cleared: IdSet<Sala>,
    /// Each item lies in that room now, after the room's own.
    pub dropped: Vec<(Id<Item>, Id<Sala>)>,
    pub visited: IdSet<Sala>,
    /// These looked like wall at the start, and no longer do.
    pub revealed: IdSet<Sala>,
    /// Nothing looks like wall. This is never so in a player's own game.
    pub knows_secrets: bool,
    /// The prose of these names has been shown.
    pub met: IdSet<Description>,
    /// The game has said that no win is left.
    pub is_stuck: bool,
}

impl Progress {
    /// Gives a name's prose, if it has any that has not been shown.
    #[inline]
    pub fn meet<'s>(&mut self, motor: &'s Motor, name: &str) -> Option<&'s Phrase> {
        let glossary = &motor.story()?.glossary;
        self.meet_described(glossary, glossary.find(name)?.0)
    }

    pub fn meet_described<'s>(&mut self, glossary: &'s Glossary, id: Id<Description>) -> Option<&'s Phrase> {
        let prose = glossary.prose(id);
        let has_prose = !(prose.es.is_empty() && prose.en.is_empty());
        (has_prose && self.met.insert(id)).then_some(prose)
    }
}
