//! Small random books, in which every rule has a fair chance to matter.

use std::fmt::Write;

use crate::engine::{Dice, Seed};
use crate::games::gamebook::load::Version;

struct Author {
    dice: Dice,
    items: Vec<String>,
    flags: Vec<String>,
    creatures: usize,
    has_counter: bool,
    hurts: bool,
    version: Version,
    has_hero: bool,
    scenes: Vec<String>,
    /// Each event and each branch of a text has a word of its own, by which a test knows that it was shown.
    words: usize,
}

pub fn random_book(seed: u64, version: Version) -> String {
    let mut dice = Dice::new(Seed(seed));
    let names = |letter, count: u32| (0..count).map(|number| format!("{letter}{number}")).collect();
    let (items, flags) = (names('i', dice.below(4)), names('f', dice.below(3)));
    let has_hero = version == Version::One || dice.chance(1, 2);
    let hurts = has_hero && dice.chance(3, 4);
    let (creatures, has_counter) = (if hurts { dice.index(5).div_ceil(2) } else { 0 }, dice.chance(1, 2));
    Author {
        dice,
        items,
        flags,
        creatures,
        has_counter,
        hurts,
        version,
        has_hero,
        scenes: Vec::new(),
        words: 0,
    }
    .book()
    .unwrap()
}

impl Author {
    fn pick<T: Copy>(&mut self, things: &[T]) -> T {
        *self.dice.pick(things).unwrap()
    }

    fn book(&mut self) -> Result<String, std::fmt::Error> {
        let (points, capacity) = (self.pick(&[0, 0, 0, 1, 2]), self.pick(&[0, 1, 1, 1, 2, 2]));
        let wounds = self.pick(&["last", "last", "last", "heal"]);
        let mut book = "title = 'T'\nstart = 'l0'\n".to_owned();
        if self.version == Version::Two {
            writeln!(book, "format = 2\nhero = {}", self.has_hero)?;
        }
        if self.has_hero {
            writeln!(book, "points = {points}\nwounds = '{wounds}'")?;
            if self.version == Version::Two {
                writeln!(book, "sums = {}", self.dice.chance(1, 2))?;
            }
        }
        if self.has_hero || self.dice.chance(1, 2) {
            writeln!(book, "capacity = {capacity}")?;
        }
        for item in self.items.clone() {
            let (strength, luck) =
                (self.pick(&[0, 0, 20, 20, -39, -200]), self.pick(&[0, 0, 0, 79, -20, -21]));
            let name = if self.dice.chance(1, 5) { "twin" } else { &item };
            let bonuses =
                if self.has_hero { format!(", strength = {strength}, luck = {luck}") } else { String::new() };
            writeln!(book, "items.{item} = {{ name = '{name}'{bonuses} }}")?;
        }
        for creature in 0..self.creatures {
            let (health, strength) =
                (self.pick(&[20, 21, 41, 60, 81, 120]), self.pick(&[0, 1, 10, 13, 20, 21, 40]));
            let kind = self.pick(&["monster", "wizard"]);
            writeln!(
                book,
                "creatures.c{creature} = {{ name = 'C', kind = '{kind}', health = {health}, strength = {strength} }}"
            )?;
        }
        if self.has_counter {
            writeln!(
                book,
                "counters.n = {{ start = {}, max = {} }}",
                self.dice.below(3),
                self.dice.roll(2..=4)
            )?;
            writeln!(book, "counters.m = {{ start = 1, max = 2 }}")?;
        }
        let (locations, conversations) = (self.dice.roll(1..=4), self.dice.roll(0..=2));
        self.scenes = (0..locations)
            .map(|at| format!("l{at}"))
            .chain((0..conversations).map(|at| format!("t{at}")))
            .collect();
        let scenes = (0..locations).map(|number| format!("locations.l{number}"));
        for scene in scenes.chain((0..conversations).map(|number| format!("conversations.t{number}"))) {
            let choices: Vec<_> =
                (0..self.pick(&[1, 2, 2, 3, 3, 4])).map(|_| self.choice(locations, conversations)).collect();
            writeln!(
                book,
                "[{scene}]\ntitle = 'S'\n{}\nevents = [{}]\nchoices = [\n{}\n]",
                self.opening(&scene[scene.len() - 2..]),
                self.events(),
                choices.join(",\n")
            )?;
        }
        for (number, outcome) in ["won", "won", "lost"].into_iter().enumerate() {
            writeln!(
                book,
                "[endings.e{number}]\noutcome = '{outcome}'\n{}\nevents = [{}]",
                self.opening(&format!("e{number}")),
                self.events()
            )?;
        }
        // A flag must be set somewhere, if only where nobody goes.
        writeln!(
            book,
            "[endings.attic]\noutcome = 'lost'\ntext = ''\nevents = [{{ set = {:?} }}]",
            self.flags
        )?;
        Ok(book)
    }

    fn events(&mut self) -> String {
        let events =
            (0..self.pick(&[0, 0, 0, 1, 2])).map(|_| format!("{{ {} }}", self.rule("text").join(", ")));
        events.collect::<Vec<_>>().join(", ")
    }

    fn choice(&mut self, locations: i32, conversations: i32) -> String {
        let mut keys = self.rule("reply");
        keys.extend(self.maybe_condition(4).map(|claim| format!("assert = '{claim}'")));
        keys.push(format!("text = 'Choice {}'", self.dice.below(6)));
        match self.dice.below(10) {
            0..=3 => keys.push(format!("go = 'l{}'", self.dice.roll(0..=locations - 1))),
            4..=6 => keys.push(format!("go = 'e{}'", self.dice.below(3))),
            7 if conversations > 0 => {
                keys.push(format!("talk = 't{}'", self.dice.roll(0..=conversations - 1)))
            }
            _ => {}
        }
        if self.creatures > 0 && self.dice.chance(1, 3) {
            keys.push(format!("fight = 'c{}'", self.dice.index(self.creatures)));
        }
        if let Some(item) = self.dice.pick(&self.items).filter(|_| self.dice.chance(1, 5)) {
            keys.push(format!("take = '{item}'"));
        }
        format!("{{ {} }}", keys.join(", "))
    }

    /// Gives a scene's claim and its text, which shows `broke-ID` to a reader who breaks the claim.
    fn opening(&mut self, id: &str) -> String {
        let text = self.text();
        match self.maybe_condition(3) {
            Some(claim) => format!("assert = '{claim}'\ntext = '{text} {{{claim}: | broke-{id}}}'"),
            None => format!("text = '{text}'"),
        }
    }

    fn text(&mut self) -> String {
        self.words += 1;
        let word = self.words;
        let branches =
            self.maybe_condition(3).map(|condition| format!("{{{condition}: yes{word} | no{word}}}"));
        format!("w{word} {}", branches.unwrap_or_default())
    }

    fn maybe_condition(&mut self, rarity: u32) -> Option<String> {
        (self.version == Version::Two && self.dice.chance(1, rarity)).then(|| self.condition(2))
    }

    fn condition(&mut self, depth: usize) -> String {
        let held = [&self.items[..], &self.flags[..]].concat();
        match self.dice.below(if depth == 0 { 4 } else { 9 }) {
            0 | 1 if !held.is_empty() => self.dice.pick(&held).unwrap().clone(),
            0..=2 if self.has_counter => {
                let sign = self.pick(&["<", "<=", "==", "!=", ">=", ">"]);
                format!("n {sign} {}", self.pick(&["m", "m", "n", "0", "1", "2", "3"]))
            }
            0..=3 => format!("seen({})", self.dice.pick(&self.scenes).unwrap()),
            4 | 5 => format!("not {}", self.condition(depth - 1)),
            joint => format!(
                "({} {} {})",
                self.condition(depth - 1),
                if joint == 6 { "and" } else { "or" },
                self.condition(depth - 1)
            ),
        }
    }

    fn rule(&mut self, text_key: &str) -> Vec<String> {
        let (mut keys, marks) = (Vec::new(), [&self.items[..], &self.flags[..]].concat());
        let lists = [
            ("needs", &marks, 3),
            ("unless", &marks, 5),
            ("gain", &self.items, 4),
            ("lose", &self.items, 8),
            ("set", &self.flags, 3),
            ("clear", &self.flags, 8),
        ];
        for (key, names, rarity) in lists {
            if !names.is_empty() && self.dice.chance(1, rarity) {
                let names: Vec<_> =
                    (0..=self.dice.below(4) / 3).filter_map(|_| self.dice.pick(names)).collect();
                keys.push(format!("{key} = {names:?}"));
            }
        }
        for (key, amounts, rarity) in
            [("at_least", [1, 2, 4], 6), ("at_most", [0, 1, 2], 10), ("add", [1, 2, -2], 4)]
        {
            if self.has_counter && self.dice.chance(1, rarity) {
                let counter = if self.version == Version::Two { self.pick(&["n", "n", "m"]) } else { "n" };
                keys.push(format!("{key} = {{ {counter} = {} }}", self.pick(&amounts)));
            }
        }
        for (key, amounts, rarity) in [("harm", [7, 10, 10, 20], 6), ("heal", [7, 10, 10, 30], 10)] {
            if self.hurts && self.dice.chance(1, rarity) {
                keys.push(format!("{key} = {}", self.pick(&amounts)));
            }
        }
        if self.dice.chance(1, 5) {
            keys.push(format!("once = {}", self.dice.chance(3, 4)));
        }
        keys.push(format!("{text_key} = '{}'", self.text()));
        keys.extend(self.maybe_condition(3).map(|condition| format!("if = '{condition}'")));
        keys
    }
}
