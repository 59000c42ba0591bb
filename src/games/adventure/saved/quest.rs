//! The stored shape of a quest or a tower: its files as they were written, and what the hero has done.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::save::Inconsistent;
use crate::games::adventure::load::Loader;
use crate::games::adventure::world::{Files, ItemColumns, SourceFiles};
use crate::games::adventure::{Adventure, ExitRule, Id, IdSet, Phase, Stats};

/// A room, item, monster or door is named by its position among the rows of its file, from 0.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedQuest {
    files: Files<String>,
    item_columns: Option<ItemColumns>,
    listed_hero: Option<usize>,
    initial: Stats,
    bag: Vec<usize>,
    /// Each is an item and the room where it lies.
    dropped: Vec<(usize, usize)>,
    slain: Vec<usize>,
    opened: Vec<usize>,
    visited: Vec<usize>,
    cleared: Vec<usize>,
    met: Vec<usize>,
    stuck: bool,
    /// Each is a shop's room and the position of an offer.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    purchases: Vec<(usize, usize)>,
}

fn positions<T>(set: &IdSet<T>) -> Vec<usize> {
    set.iter().map(Id::index).collect()
}

fn id<T>(position: usize, count: usize) -> Result<Id<T>, Inconsistent> {
    Inconsistent::unless(position < count, "it names a row that the quest's files lack")?;
    Ok(Id::new(position))
}

fn ids<T>(positions: &[usize], count: usize) -> Result<IdSet<T>, Inconsistent> {
    positions.iter().map(|&position| id(position, count)).collect()
}

impl SavedQuest {
    pub fn new(game: &Adventure, sources: &SourceFiles) -> Self {
        let progress = &game.progress;
        Self {
            files: sources.files.iter().map(|(&kind, file)| (kind, file.text().to_owned())).collect(),
            item_columns: sources.item_columns,
            listed_hero: progress.listed_hero,
            initial: game.hero.initial,
            bag: game.hero.bag.iter().map(|item| item.index()).collect(),
            dropped: progress.dropped.iter().map(|(item, room)| (item.index(), room.index())).collect(),
            slain: positions(&game.progress.slain),
            opened: positions(&progress.opened),
            visited: positions(&progress.visited),
            cleared: positions(&progress.cleared),
            met: positions(&progress.met),
            stuck: progress.is_stuck,
            purchases: progress.purchases.iter().map(|&(room, offer)| (room.index(), offer)).collect(),
        }
    }

    /// Gives the game with the hero's skills as the bonuses have left them, before any damage, and the
    /// items that go in the bag.
    pub fn restore(self, exit_rule: ExitRule) -> Result<(Adventure, Vec<usize>), Inconsistent> {
        let loader = Loader::of_save(self.files);
        let (world, _) = (Loader { exit_rule, item_columns: self.item_columns, ..loader }.load())
            .map_err(|_| Inconsistent("the quest's files in it have errors".to_owned()))?;
        let motor = Arc::new(world.motor);
        let mut game = Adventure::new(Arc::clone(&motor));
        Inconsistent::unless(motor.source_files.is_some(), "it lacks the quest's settings")?;

        let (rooms, items, progress) = (motor.grid.room_count(), motor.items.count(), &mut game.progress);
        progress.slain = ids(&self.slain, motor.monsters.count())?;
        progress.opened = ids(&self.opened, motor.barriers.count())?;
        progress.visited = ids(&self.visited, rooms)?;
        progress.cleared = ids(&self.cleared, rooms)?;
        progress.met = ids(&self.met, motor.glossary().count())?;
        progress.is_stuck = self.stuck;
        for &(item, room) in &self.dropped {
            progress.dropped.push((id(item, items)?, id(room, rooms)?));
        }
        let mut placed = IdSet::<()>::default();
        for &item in self.bag.iter().chain(self.dropped.iter().map(|(item, _)| item)) {
            Inconsistent::unless(placed.insert(id(item, items)?), "an item is in two places")?;
        }

        let is_possible = match self.listed_hero {
            Some(position) => motor.heroes().get(position).is_some_and(|hero| hero.stats == self.initial),
            None => motor.points().allow(self.initial),
        };
        Inconsistent::unless(is_possible, "this quest has no such hero")?;
        (game.hero.initial, game.hero.stats) = (self.initial, self.initial);
        self.listed_hero.into_iter().for_each(|position| game.choose_hero(position));
        settle_accounts(&mut game, &self.purchases)?;
        Ok((game, self.bag))
    }
}

/// Gives the hero all that they have gained, and takes what they have spent.
fn settle_accounts(game: &mut Adventure, purchases: &[(usize, usize)]) -> Result<(), Inconsistent> {
    let (motor, progress) = (Arc::clone(&game.motor), &mut game.progress);
    for bonus in progress.cleared.iter().flat_map(|room| motor.bonuses(room)) {
        bonus.add_to(&mut game.hero.stats, &mut progress.purse);
    }
    progress.purse.gold +=
        progress.slain.iter().map(|monster| motor.monsters[monster].powers.gold).sum::<i32>();
    for &(room, offer) in purchases {
        let is_paid = game.buy(id(room, motor.grid.room_count())?, offer, &mut |_| {});
        Inconsistent::unless(is_paid, "it has a purchase that no shop offers, or that no gold paid for")?;
    }
    for id in game.progress.opened.clone().iter() {
        let barrier = motor.barriers.get(id).filter(|barrier| game.can_pay(&barrier.cost));
        let barrier =
            barrier.ok_or_else(|| Inconsistent("a door is open that no key paid for".to_owned()))?;
        barrier.cost.take_from(&mut game.hero.stats, &mut game.progress.purse);
    }
    Ok(())
}

/// Tells whether a hero who would have `unhurt` without any damage can be the game's.
pub fn has_possible_skills(game: &Adventure, unhurt: Stats) -> bool {
    let (stats, motor, progress) = (game.hero.stats, game.motor(), &game.progress);
    let is_listed = !motor.heroes().is_empty();
    match game.phase {
        Phase::Hero if !is_listed => false,
        Phase::Points(_) if is_listed => false,
        Phase::Name | Phase::Hero | Phase::Points(_) => {
            progress.listed_hero.is_none() && progress.cleared.iter().next().is_none()
        }
        _ => {
            progress.listed_hero.is_some() == is_listed
                && (1..=unhurt.life).contains(&stats.life)
                && Stats { life: unhurt.life, ..stats } == unhurt
        }
    }
}
