//! New quests from a seed. Each is winnable by construction: the generator follows one plan with every
//! hero, and leaves on it the keys and the life that they need. Whatever lies off the plan costs extra.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::maze::Maze;
use super::tree::Tree;
use super::vocabulary::{KEYS, MAIL, POTION, WHETSTONE};
use super::{Difficulty, translate, vocabulary};
use crate::engine::{Dice, Direction, Language, Seed};
use crate::games::adventure::world::{Files, Kind};
use crate::games::adventure::{Monstruo, Size, Stats, Weight, fight};

/// The usual monster costs each of them about the same. A quest takes away the life that its plan does not need.
const HEROES: [(&str, &str, Stats); 3] = [
    ("Guerrera", "Warrior", Stats { life: 120, attack: 30, defence: 6, dexterity: 24 }),
    ("Guardián", "Guardian", Stats { life: 110, attack: 21, defence: 11, dexterity: 36 }),
    ("Ladrona", "Thief", Stats { life: 115, attack: 25, defence: 8, dexterity: 100 }),
];
const TRAP_DIE: i32 = 100;

/// The road has a door at every so many rooms.
const DOOR_SPACING: usize = 3;
/// The plan goes no further than this many rooms from the road.
const LONGEST_DETOUR: usize = 3;
/// Every hero can lift an item of this many tenths of a kilo.
const HEAVIEST: i32 = 60;

/// Gives the text of each file.
pub fn quest(size: Size, difficulty: Difficulty, seed: Seed) -> Files<String> {
    let mut dice = Dice::new(seed);
    let maze = Maze::dig(size, &mut dice);
    let tree = Tree::new(&maze);
    let mut maker = Maker {
        tree: &tree,
        dice,
        spare_life: [60, 15, 0][difficulty as usize],
        tables: Kind::all().map(|kind| (kind, Vec::new())).collect(),
        names: BTreeSet::new(),
        heroes: HEROES.map(|(.., stats)| stats),
        least_life: HEROES.map(|(.., stats)| stats.life),
        last_on_plan: None,
        key: None,
    };
    maker.follow_the_road();
    let title = vocabulary::title(&mut maker.dice);

    let mut texts = Kind::Texts.header();
    for (name, form) in maker.names.iter().filter_map(|name| Some((name, translate(name)?))) {
        // Writing to a `String` cannot fail.
        let _ = writeln!(texts, "{name};en;{form};");
    }
    let table = |(kind, mut rows): (Kind, Vec<(usize, String)>)| {
        rows.sort_by_key(|&(room, _)| room);
        (kind, rows.into_iter().fold(kind.header(), |text, (_, row)| text + &row))
    };
    let mut files: Files<_> = maker.tables.into_iter().map(table).collect();
    files.extend([(Kind::Settings, settings(&title, maker.least_life)), (Kind::Texts, texts)]);
    files
}

fn settings(title: &str, least_life: [i32; 3]) -> String {
    let in_english = translate(title).unwrap_or_default();
    let mut text = format!(
        "title = {{ es = \"{title}\", en = \"{in_english}\" }}\n\
         intro.es = \"Hay más puertas que llaves, y más tesoros que vida para ganarlos. Mira antes de entrar.\"\n\
         intro.en = \"There are more doors than keys, and more treasures than life to win them. Look before you enter.\"\n\
         trap_die = {TRAP_DIE}\n"
    );
    for ((es, en, Stats { life, attack, defence, dexterity }), least) in HEROES.into_iter().zip(least_life) {
        let life = life - (least - 1) / 5 * 5;
        let _ = write!(
            text,
            "\n[[heroes]]\nname = {{ es = \"{es}\", en = \"{en}\" }}\n\
             life = {life}\nattack = {attack}\ndefence = {defence}\ndexterity = {dexterity}\n"
        );
    }
    text
}

struct Maker<'t> {
    tree: &'t Tree<'t>,
    dice: Dice,
    /// The plan provides this percentage more life than its fights take.
    spare_life: i32,
    /// Each row is kept with its room, to be sorted.
    tables: Files<Vec<(usize, String)>>,
    names: BTreeSet<String>,
    /// The heroes are as the plan has left them so far, without their spare life.
    heroes: [Stats; 3],
    /// Each hero has never had less life than this.
    least_life: [i32; 3],
    last_on_plan: Option<usize>,
    /// The road's next door takes this key, which the hero already holds and a side door may waste.
    key: Option<&'static str>,
}

impl Maker<'_> {
    fn follow_the_road(&mut self) {
        let tree = self.tree;
        let has_door = |step: usize| step.is_multiple_of(DOOR_SPACING) || step + 1 == tree.road.len();
        for (step, &room) in tree.road.iter().enumerate() {
            if let Some(key) = self.key.take_if(|_| has_door(step)) {
                self.add_door(room, key);
            }
            self.fill_on_plan(room);
            for &branch in &tree.branches[room] {
                let is_deep = !tree.branches[branch].is_empty();
                if (is_deep && self.key.is_none()) || self.dice.chance(1, 5) {
                    self.take_detour(branch);
                } else {
                    self.fill_off_plan(branch);
                }
            }
            if has_door(step + 1) && !tree.rooms[room].is_exit() {
                self.provide_key(room);
            }
        }
        for &(room, side) in &tree.loops {
            if self.dice.chance(3, 4) {
                self.add_side(room, side, "muro");
            }
        }
    }

    /// Extends the plan into a branch, for a bonus that makes later fights cheaper and perhaps the next key.
    /// It turns back before the branch ends, so that a player has a temptation to resist.
    fn take_detour(&mut self, first: usize) {
        let tree = self.tree;
        let rooms = std::iter::successors(Some(first), |&room| tree.branches[room].first().copied());
        let mut rooms: Vec<_> = rooms.take(LONGEST_DETOUR + 1).collect();
        rooms.truncate((rooms.len() - 1).max(1));
        for &room in &rooms {
            self.fill_on_plan(room);
        }
        let tip = rooms[rooms.len() - 1];
        self.provide_key(tip);
        let (attack, defence) = self.add_skill_bonus(tip);
        for hero in &mut self.heroes {
            (hero.attack, hero.defence) = (hero.attack + attack, hero.defence + defence);
        }
        for &branch in
            rooms.iter().flat_map(|&room| &tree.branches[room]).filter(|branch| !rooms.contains(branch))
        {
            self.fill_off_plan(branch);
        }
    }

    /// Leaves the key of the road's next door here, unless the plan has it already.
    fn provide_key(&mut self, room: usize) {
        if self.key.is_none() {
            let (key, _) = KEYS[self.dice.index(KEYS.len())];
            self.add(Kind::Bonuses, room, key, ";llave;1");
            self.key = Some(key);
        }
    }

    fn fill_on_plan(&mut self, room: usize) {
        let place = &self.tree.rooms[room];
        self.add_room(room);
        if let Some(last) = self.last_on_plan
            && (place.is_exit() || self.dice.chance(3, 5))
        {
            let monster = self.add_monster(room, if place.is_exit() { 5 } else { 0 });
            for hero in &mut self.heroes {
                let cost = fight::toll(*hero, &monster).unwrap_or_default() as i32;
                hero.life -= cost + cost * self.spare_life / 100;
            }
            let shortfall = 1 - self.heroes.iter().map(|hero| hero.life).min().unwrap_or_default();
            if shortfall > 0 {
                let potion = (shortfall / 10 + if place.is_exit() { 1 } else { self.dice.roll(1..=3) }) * 10;
                self.add(Kind::Bonuses, last, POTION.0, &format!(";vida;{potion}"));
                self.heroes.iter_mut().for_each(|hero| hero.life += potion);
            }
            for (least, hero) in self.least_life.iter_mut().zip(self.heroes) {
                *least = hero.life.min(*least);
            }
        }
        if place.is_exit() || self.dice.chance(2, 5) {
            self.add_item(room, place.depth / 2);
        }
        self.last_on_plan = Some(room);
    }

    /// Fills a whole branch with fiercer monsters and richer loot, often behind a door that takes a key of the road's.
    fn fill_off_plan(&mut self, first: usize) {
        let key = self.key.filter(|_| self.dice.chance(2, 3));
        if let Some(key) = key {
            self.add_door(first, key);
        }
        let mut pending = vec![first];
        while let Some(room) = pending.pop() {
            let (depth, branches) = (self.tree.rooms[room].depth, &self.tree.branches[room]);
            pending.extend(branches);
            self.add_room(room);
            if room == first || branches.is_empty() || self.dice.chance(3, 5) {
                self.add_monster(room, 2);
            }
            if self.dice.chance(1, 5) {
                let (trap, damage) = (vocabulary::trap(&mut self.dice), self.dice.roll(6..=16));
                self.add(Kind::Traps, room, trap, &format!(";{damage}"));
            }
            match (self.dice.below(10), key) {
                (0, _) => drop(self.add_skill_bonus(room)),
                (1, Some(key)) if room != first => self.add(Kind::Bonuses, room, key, ";llave;1"),
                _ => {}
            }
            if branches.is_empty() || self.dice.chance(1, 2) {
                self.add_item(room, depth / 2 + if branches.is_empty() { 70 } else { 30 });
            }
        }
    }

    fn add(&mut self, table: Kind, room: usize, name: &str, rest: &str) {
        self.tables
            .entry(table)
            .or_default()
            .push((room, format!("{};{name}{rest}\n", self.tree.rooms[room].cell)));
        self.names.insert(name.to_owned());
    }

    fn add_room(&mut self, room: usize) {
        let name = vocabulary::room(&self.tree.rooms[room], &mut self.dice);
        self.add(Kind::Rooms, room, &name, "");
    }

    fn add_side(&mut self, room: usize, side: Direction, key: &str) {
        let row = format!("{};{};{key}\n", self.tree.rooms[room].cell, side.letter(Language::Es));
        self.tables.entry(Kind::Doors).or_default().push((room, row));
    }

    /// Locks the way into a room.
    fn add_door(&mut self, room: usize, key: &str) {
        if let Some((from, side)) = self.tree.entrances[room] {
            self.add_side(from, side, key);
        }
    }

    /// Gives the attack and the defence that it adds.
    fn add_skill_bonus(&mut self, room: usize) -> (i32, i32) {
        if self.dice.chance(1, 2) {
            self.add(Kind::Bonuses, room, WHETSTONE.0, ";ataque;3");
            (3, 0)
        } else {
            self.add(Kind::Bonuses, room, MAIL.0, ";defensa;2");
            (0, 2)
        }
    }

    /// Monsters grow by as much as the plan's bonuses have given, so a hero who skips those pays more.
    fn add_monster(&mut self, room: usize, ferocity: i32) -> Monstruo {
        let (now, new) = (self.heroes[0], HEROES[0].2);
        let name = vocabulary::monster(self.tree.rooms[room].depth, &mut self.dice);
        let life = self.dice.roll(50..=90) + 10 * ferocity;
        let attack = self.dice.roll(14..=18) + ferocity + now.defence - new.defence;
        let defence = self.dice.roll(2..=6) + now.attack - new.attack;
        self.add(Kind::Monsters, room, &name, &format!(";{life};{attack};{defence}"));
        Monstruo::new(name.into(), life, attack, defence)
    }

    fn add_item(&mut self, room: usize, richness: u32) {
        // Loot that is named like a key would mislead.
        let (name, tenths) = loop {
            let (name, tenths) = vocabulary::item(richness, &mut self.dice);
            if tenths <= HEAVIEST && !name.starts_with("Llave") {
                break (name, tenths);
            }
        };
        let value = (4 + richness as i32 / 4 + tenths / 6) * self.dice.roll(70..=130) / 100 * 10;
        self.add(Kind::Items, room, &name, &format!(";{};{value}", Weight(tenths as u64 * 100)));
    }
}
