//! A real game as a state of the model.

use super::graph::{Moment, Node, START};
use super::health::Damage;
use super::{Assumptions, Drops, Model, States};
use crate::games::gamebook::book::ItemId;
use crate::games::gamebook::book::condition::Variable;
use crate::games::gamebook::book::hero::Skill;
use crate::games::gamebook::proof::sets::{Result, Set, digits};
use crate::games::gamebook::rules::state::{Gamebook, Phase};

/// Where a search starts.
#[derive(Clone)]
pub struct Origin {
    pub states: States,
    /// The ways to spend the points that are still open.
    pub heroes: Set,
}

impl Origin {
    pub fn with_heroes(&self, heroes: &Set) -> Result<Self> {
        let states = States { node: self.states.node, set: self.states.set.and(heroes)? };
        Ok(Self { states, heroes: self.heroes.and(heroes)? })
    }
}

impl Model<'_> {
    /// Gives the start of the book, with any hero.
    pub fn start(&self) -> Result<Origin> {
        let bag = self.book.opening.hero().bag;
        let items = (0..).map(ItemId).zip(&self.layout.items);
        let items =
            items.flat_map(|(item, bits)| [(bits.in_bag, bag.contains(&item)), (bits.on_ground, false)]);
        let set = self.space.with(items.chain(digits(&self.layout.wounds.now, 0)));
        let origin = Origin { states: States { node: START, set }, heroes: self.space.all.clone() };
        if self.is_harmless { Ok(origin) } else { origin.with_heroes(&self.health().any_hero()?) }
    }

    /// Gives the start with any points and any wounds, for a search in which nothing hurts.
    pub fn start_with_any_health(&self) -> Result<States> {
        let bits = [&self.layout.points[..], std::slice::from_ref(&self.layout.wounds.now)].concat().concat();
        Ok(States { node: START, set: self.start()?.states.set.and_forget(&self.space.all, &bits)? })
    }

    /// Gives the hero who is tried first, since one hero is far quicker to follow than all of them.
    pub fn likely_hero(&self) -> Set {
        let points = self.health().points;
        let for_strength = if self.book.creatures.is_empty() { 0 } else { points / 2 };
        if self.is_harmless {
            self.space.all.clone()
        } else {
            self.health().hero([points - for_strength, for_strength])
        }
    }

    /// Tells whether a game is in one of these states.
    pub fn is_in(&self, game: &Gamebook, goals: &[States]) -> Result<bool> {
        let Some(Origin { states, .. }) = self.origin(game)? else { return Ok(false) };
        let mut here = goals.iter().filter(|goal| goal.node == states.node);
        here.try_fold(false, |is_met, goal| Ok(is_met || goal.set.meets(&states.set)?))
    }

    /// Gives the state of a game, if it waits for points or for a choice. An edited save may have none.
    pub fn origin(&self, game: &Gamebook) -> Result<Option<Origin>> {
        let (stats, health) = (game.hero.stats, self.health());
        let points = health.points_in(stats);
        match game.phase {
            Phase::Points(Skill::Health) => return self.start().map(Some),
            Phase::Points(Skill::Strength) => {
                return self
                    .start()?
                    .with_heroes(&self.space.with(digits(&self.layout.points[0], points[0])))
                    .map(Some);
            }
            Phase::Fight(_) | Phase::Over(_) => return Ok(None),
            Phase::Choosing | Phase::Inventory => {}
        }
        let choosing = |location, scene| self.graph.id(Node { location, scene, moment: Moment::Choosing });
        let Some(node) = choosing(game.location, game.scene_id()) else { return Ok(None) };
        let mut values: Vec<_> = digits(&self.layout.wounds.now, stats.max_health - stats.health).collect();
        for &variable in self.layout.kept.keys() {
            let value = match variable {
                Variable::Item(item) => game.hero.has(item).into(),
                Variable::Flag(flag) => game.flags.contains(&flag).into(),
                Variable::Counter(counter) => game.counters[counter.0],
            };
            let bits = self.layout.register(variable, self.graph.region_of[node]);
            values.extend(bits.into_iter().flat_map(|bits| digits(&bits.now, value)));
        }
        for (item, bits) in (0..).map(ItemId).zip(&self.layout.items) {
            let lies_at = (game.ground.get(&item).and_then(|&place| choosing(place, place)))
                .filter(|&place| self.graph.ground_region(place) == self.graph.ground_region(node));
            values.extend([(bits.in_bag, game.hero.has(item)), (bits.on_ground, lies_at.is_some())]);
            let exact = Assumptions { damage: Damage::Exact, drops: Drops::Exact };
            values.extend(lies_at.into_iter().flat_map(|place| self.place(place, item, exact)));
        }
        let origin =
            Origin { states: States { node, set: self.space.with(values) }, heroes: self.space.all.clone() };
        origin.with_heroes(&health.hero(points)).map(Some)
    }
}
