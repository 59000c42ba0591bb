use std::sync::{LazyLock, OnceLock};

use serde::{Deserialize, Serialize};

use super::{
    Barrier, Barriers, Bonus, ByRoom, Cell, Conventions, Floor, Floors, Glossary, Grid, Id, Item, Key,
    ListedHero, Monstruo, Place, Points, Sala, Settings, SourceFiles, Stats, Story, Surplus, Trampa,
    Unsorted, Way,
};
use crate::engine::{Direction, Language, names};

/// A world. It never changes: what a hero has done in it is kept by the `Adventure`.
#[derive(Clone, Debug)]
pub struct Motor {
    pub grid: Grid,
    pub caps: Caps,
    pub items: ByRoom<Item>,
    pub monsters: ByRoom<Monstruo>,
    pub traps: ByRoom<Trampa>,
    pub bonuses: ByRoom<Bonus>,
    pub barriers: Barriers,
    pub floors: Floors,
    /// Each kind of key that a bonus gives or a door takes. An `Id<Key>` is a position here.
    pub keys: Vec<Key>,
    pub start: Id<Sala>,
    pub exit: Id<Sala>,
    pub exit_rule: ExitRule,
    pub settings: Settings,
    pub conventions: Conventions,
    /// A save holds these files. Without them, it holds the rooms as the hero has left them.
    pub source_files: Option<SourceFiles>,
    /// A world without a story may still have a built-in one's names. They are looked up when first needed.
    pub borrowed_names: OnceLock<Glossary>,
    /// For each attack, whether some path avoids every monster that it can't hurt.
    way_on: Vec<OnceLock<bool>>,
}

/// The most that a room holds of each kind; `None` for no limit.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Caps {
    pub items: Option<u32>,
    pub monsters: Option<u32>,
    pub traps: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ExitRule {
    /// The exit is a room like any other, and the game is won after it.
    #[default]
    Played,
    OnEntry,
}

#[derive(Default)]
pub struct Contents {
    pub items: Unsorted<Item>,
    pub monsters: Unsorted<Monstruo>,
    pub traps: Unsorted<Trampa>,
}

impl Motor {
    /// Makes a plain world, and gives the items, monsters and traps that the caps left out.
    pub fn new(
        grid: Grid,
        (start, exit): (Id<Sala>, Id<Sala>),
        contents: Contents,
        caps: Caps,
        exit_rule: ExitRule,
    ) -> (Self, [Vec<Surplus>; 3]) {
        let rooms = grid.room_count();
        let (items, spare_items) = ByRoom::new(contents.items, rooms, caps.items);
        let (monsters, spare_monsters) = ByRoom::new(contents.monsters, rooms, caps.monsters);
        let (traps, spare_traps) = ByRoom::new(contents.traps, rooms, caps.traps);
        let motor = Self {
            grid,
            caps,
            items,
            monsters,
            traps,
            bonuses: ByRoom::default(),
            barriers: Barriers::default(),
            floors: Floors::default(),
            keys: Vec::new(),
            start,
            exit,
            exit_rule,
            settings: Settings::default(),
            conventions: Conventions::default(),
            source_files: None,
            borrowed_names: OnceLock::new(),
            way_on: vec![OnceLock::new(); Stats::POINTS as usize],
        };
        (motor, [spare_items, spare_monsters, spare_traps])
    }

    /// Gives this tower with a wall round each tile of the legend's entry at this position.
    pub fn without(&self, entry: usize) -> Self {
        let mut copy = self.clone();
        let tiles =
            self.grid.rooms().filter(|room| self.floors.tiles[room.index()].entry == Some(Id::new(entry)));
        let both_ways = |room| {
            self.grid.neighbours(room).flat_map(move |(side, next)| [(room, side), (next, side.opposite())])
        };
        copy.barriers.add(tiles.flat_map(both_ways), |_| None);
        copy
    }

    /// Tells whether what the hero does can change what a room costs, so that the order of the rooms matters.
    pub fn prices_can_change(&self) -> bool {
        self.bonuses.count() + self.barriers.count() + self.floors.shops.len() > 0
    }

    /// A world without a story is told in the course's words.
    pub fn story(&self) -> Option<&Story> {
        self.conventions.story.as_deref()
    }

    pub fn glossary(&self) -> &Glossary {
        static EMPTY: LazyLock<Glossary> = LazyLock::new(Glossary::default);
        self.story().map_or_else(|| &*EMPTY, |story| &story.glossary)
    }

    #[inline]
    pub fn place(&self, room: Id<Sala>) -> Place {
        let (floor, Cell { row, column }) = (self.floors.of(room), self.grid[room].cell);
        Place {
            floor: floor.map(|floor| floor.number),
            cell: Cell { row: row - floor.map_or(0, |floor| floor.top), column },
        }
    }

    /// Gives a floor's name as it was written. One that has none goes by its number, in this language.
    pub fn floor_name<'a>(&'a self, floor: &'a Floor, language: Language) -> &'a str {
        let is_unnamed = *floor.name == format!("Piso {}", floor.number);
        if is_unnamed { self.glossary().translate(&floor.name, language) } else { &floor.name }
    }

    pub fn room_name(&self, room: Id<Sala>, language: Language) -> &str {
        self.floors.of(room).map_or(&self.grid[room].description, |floor| self.floor_name(floor, language))
    }

    /// Gives the legend's name for what is drawn on a tile.
    pub fn tile_name(&self, room: Id<Sala>) -> &str {
        self.floors.entry(room).map_or("", |entry| &entry.name)
    }

    pub fn key_name(&self, key: Id<Key>) -> &str {
        &self.keys[key.index()].name
    }

    /// Gives the name of every room, item, monster and trap, with repeats.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        (self.grid.rooms().map(|room| &*self.grid[room].description))
            .chain(self.items.all().map(|(_, item)| &*item.description))
            .chain(self.monsters.all().map(|(_, monster)| &*monster.name))
            .chain(self.traps.all().map(|(_, trap)| &*trap.description))
    }

    pub fn points(&self) -> Points {
        self.settings.points
    }

    /// With none listed, the player shares out the `points`.
    pub fn heroes(&self) -> &[ListedHero] {
        &self.settings.heroes
    }

    /// Finds a listed hero by position, or by name in either language.
    pub fn find_hero(&self, answer: &str) -> Option<usize> {
        [Language::Es, Language::En].into_iter().find_map(|language| {
            names::find(answer, self.heroes().iter().map(|hero| &**hero.name.get(language)).enumerate())
        })
    }

    pub fn trap_die(&self) -> i32 {
        self.settings.trap_die
    }

    /// Gives what one entry costs a hero of this dexterity if no roll is lucky.
    pub fn worst_trap_damage(&self, room: Id<Sala>, dexterity: i32) -> i64 {
        let traps = self.traps.of(room).filter(|_| dexterity < self.trap_die());
        traps.map(|trap| i64::from(trap.damage)).sum()
    }

    pub fn bonuses(&self, room: Id<Sala>) -> impl Iterator<Item = &Bonus> + Clone {
        self.bonuses.of(room)
    }

    /// Gives the barrier in that way out of a room, whether it stands between two rooms or fills the next.
    pub fn barrier(&self, room: Id<Sala>, way: impl Into<Way>) -> Option<&Barrier> {
        self.barriers.get(self.barriers.id_at(room, way.into().side()?)?)
    }

    /// Gives the barrier that fills a tile.
    pub fn barrier_in(&self, room: Id<Sala>) -> Option<&Barrier> {
        self.barriers.get(self.floors.tiles.get(room.index())?.barrier?)
    }

    /// Gives the room that way, unless a wall hides it.
    #[inline]
    pub fn beyond(&self, room: Id<Sala>, way: impl Into<Way>) -> Option<Id<Sala>> {
        match way.into() {
            Way::Side(side) => self.grid.beyond(room, side).filter(|_| !self.barriers.is_wall(room, side)),
            way => self.floors.stairs(room).filter(|stairs| stairs.0 == way).map(|(_, to)| to),
        }
    }

    /// Gives the neighbours that no wall hides, those behind a door or a gate included, and then the stairs.
    pub fn ways(&self, room: Id<Sala>) -> impl Iterator<Item = (Way, Id<Sala>)> + Clone {
        let sides =
            Direction::ALL.into_iter().filter_map(move |side| Some((side.into(), self.beyond(room, side)?)));
        sides.chain(self.floors.stairs(room))
    }

    /// Whether entering this room meets its monsters, traps and items.
    pub fn is_played(&self, room: Id<Sala>) -> bool {
        room != self.exit || self.exit_rule == ExitRule::Played
    }

    /// Gives the rooms that a walk with every key can enter. It tries south and east first, so it meets the
    /// exit early, and it never goes on from there.
    pub fn reachable(&self, is_passable: impl Fn(Id<Sala>) -> bool) -> impl Iterator<Item = Id<Sala>> {
        let mut seen = vec![false; self.grid.room_count()];
        seen[self.start.index()] = true;
        let mut pending = Vec::from_iter(is_passable(self.start).then_some(self.start));
        std::iter::from_fn(move || {
            let room = pending.pop()?;
            if room != self.exit {
                use Direction::{East, North, South, West};
                let beyond = [North, West, East, South].into_iter().filter_map(|way| self.beyond(room, way));
                let beyond = beyond.chain(self.floors.stairs(room).map(|(_, to)| to));
                pending.extend(
                    beyond.filter(|next| {
                        !std::mem::replace(&mut seen[next.index()], true) && is_passable(*next)
                    }),
                );
            }
            Some(room)
        })
    }

    /// Where attack never grows, tells whether some path to the exit crosses no monster that this attack can't hurt.
    pub fn has_way_on(&self, attack: i32) -> bool {
        *self.way_on[attack as usize].get_or_init(|| {
            let can_hurt = |monster: &Monstruo| attack > monster.defence;
            self.reachable(|room| !self.is_played(room) || self.monsters.of(room).all(can_hurt))
                .any(|room| room == self.exit)
        })
    }
}
