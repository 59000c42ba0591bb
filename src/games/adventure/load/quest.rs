//! Reads a quest's doors and bonuses, and puts its four files together.

use std::collections::{HashMap, HashSet};

use super::assemble::WrittenNames;
use super::placement::Placement;
use super::settings::SettingsFile;
use super::sheet::{FIRST_NUMBER, NAME, Origin, Sheet};
use super::texts::Texts;
use super::{Kind, Loader, Source};
use crate::engine::{Direction, Language, Text, names};
use crate::files::Diagnostic;
use crate::files::number::LIMIT;
use crate::games::adventure::world::{Barriers, ByRoom, Conventions, Glossary, Sight};
use crate::games::adventure::{Bonus, Effect, Id, Key, ListedHero, Motor, Story};

const SIDE: usize = NAME;
const KEY: usize = NAME + 1;
const EFFECT: usize = FIRST_NUMBER;
const AMOUNT: usize = FIRST_NUMBER + 1;

const WALL: [&str; 2] = ["muro", "wall"];
const KEY_EFFECT: [&str; 2] = ["llave", "key"];
const SKILL_EFFECTS: [(Effect, &[&str]); 3] = [
    (Effect::Life, &["vida", "life"]),
    (Effect::Attack, &["ataque", "attack"]),
    (Effect::Defence, &["defensa", "defence", "defense"]),
];

/// No more of the known keys are compared with a misspelt one, so that loading stays linear.
const KEYS_COMPARED: usize = 50;

pub struct QuestSheets {
    settings: SettingsFile,
    doors: Sheet<Door>,
    bonuses: Sheet<Bonus>,
    texts: Texts,
    keys: Keys,
    placed: (Barriers, ByRoom<Bonus>),
}

struct Door {
    side: Direction,
    /// A wall has none.
    key: Option<Id<Key>>,
}

/// Numbers the kinds of key. Names match without case, accents and spacing.
#[derive(Default)]
struct Keys {
    all: Vec<Key>,
    by_name: HashMap<String, Id<Key>>,
}

impl Keys {
    fn named(&mut self, name: &Text) -> Id<Key> {
        *self.by_name.entry(names::fold(name)).or_insert_with(|| {
            self.all.push(Key { name: name.clone() });
            Id::new(self.all.len() - 1)
        })
    }
}

impl QuestSheets {
    pub fn read(loader: &mut Loader) -> Self {
        let mut keys = Keys::default();
        let bonuses = read_bonuses(loader.take(Kind::Bonuses), &mut keys);
        let mut doors = read_doors(loader.take(Kind::Doors), &mut keys);
        if !bonuses.origin.report.has_errors() {
            warn_of_missing_keys(&mut doors, &bonuses.things, &keys.all);
        }
        let (settings, texts) =
            (SettingsFile::read(loader.take(Kind::Settings)), Texts::read(loader.take(Kind::Texts)));
        Self { settings, doors, bonuses, texts, keys, placed: Default::default() }
    }

    pub fn place(&mut self, placement: &Placement) {
        let (bonuses, _) =
            ByRoom::new(placement.find_rooms(&mut self.bonuses), placement.grid.room_count(), None);
        self.placed = (place_doors(&mut self.doors, placement), bonuses);
    }

    /// Makes a quest of a plain world, if there is one.
    pub fn add_to(self, motor: Option<&mut Motor>) -> ([Origin; 4], WrittenNames) {
        let Self {
            settings: SettingsFile { story, mut settings, origin },
            doors,
            bonuses,
            texts,
            keys,
            placed,
        } = self;
        let heroes = settings.heroes.iter().map(|hero| hero.name.clone()).collect();
        if let Some(motor) = motor {
            settings.heroes.iter_mut().for_each(|hero| translate(hero, &texts.glossary));
            ((motor.barriers, motor.bonuses), motor.keys, motor.settings) = (placed, keys.all, settings);
            motor.conventions =
                Conventions::of_quest(Story { glossary: texts.glossary, ..story }, Sight::Neighbours);
        }
        ([origin, doors.origin, bonuses.origin, texts.origin], WrittenNames { texts: texts.names, heroes })
    }
}

/// The texts give a hero whatever `mundo.toml` does not.
fn translate(ListedHero { name, text, .. }: &mut ListedHero, glossary: &Glossary) {
    let Some((_, entry)) = glossary.find(&name.es) else { return };
    if name.es == name.en {
        [name.es, name.en] =
            [Language::Es, Language::En].map(|language| glossary.translate(&name.es, language).into());
    }
    let has_one_text = text.es == text.en;
    for (text, prose) in [(&mut text.es, &entry.prose.es), (&mut text.en, &entry.prose.en)] {
        if has_one_text && !prose.is_empty() {
            *text = vec![prose.clone()];
        }
    }
}

fn read_bonuses(source: Source, keys: &mut Keys) -> Sheet<Bonus> {
    let mut totals = HashMap::new();
    Sheet::read(Origin::open(Kind::Bonuses, source), |record, _, description| {
        let (amount, word) = (record.whole(AMOUNT), record.text(EFFECT)?);
        let effect = match SKILL_EFFECTS.into_iter().find(|(_, words)| names::is_any(&word, words)) {
            Some((effect, _)) => effect,
            None if names::is_any(&word, &KEY_EFFECT) => Effect::Key(keys.named(description.as_ref()?)),
            None => {
                let problem = Diagnostic::error("bad_effect", format!("`{word}` is not an effect"));
                let help = "expected vida, ataque, defensa or llave (life, attack, defence, key)";
                return record.refuse(EFFECT, problem.help(help));
            }
        };
        let total = totals.entry(effect).or_insert(0);
        if *total + u64::from(amount?) > LIMIT {
            let message = format!("the bonuses of this effect add up to more than {LIMIT}");
            return record.refuse(AMOUNT, Diagnostic::error("too_large", message));
        }
        *total += u64::from(amount?);
        Some(Bonus { description: description?, effect, amount: amount? as i32 })
    })
}

fn read_doors(source: Source, keys: &mut Keys) -> Sheet<Door> {
    Sheet::read(Origin::open(Kind::Doors, source), |record, _, side| {
        let (key, side) = (record.text(KEY), side?);
        let Some(side) = Direction::named(&side) else {
            let problem = Diagnostic::error("bad_side", format!("`{side}` is not a side of a room"));
            return record.refuse(SIDE, problem.help("expected N, E, S or O (W)"));
        };
        let key = Some(key?).filter(|key| !names::is_any(key, &WALL));
        Some(Door { side, key: key.map(|key| keys.named(&key)) })
    })
}

/// A misspelt `muro` would otherwise become a door in silence.
fn warn_of_missing_keys(doors: &mut Sheet<Door>, bonuses: &[Bonus], keys: &[Key]) {
    let given: HashSet<_> =
        bonuses.iter().filter(|bonus| bonus.amount > 0).map(|bonus| bonus.effect).collect();
    let is_given = |key| given.contains(&Effect::Key(key));
    let known = keys.iter().enumerate().filter(|&(key, _)| is_given(Id::new(key))).map(|(_, key)| &*key.name);
    let known: Vec<_> = known.take(KEYS_COMPARED).chain(WALL).collect();
    for (index, door) in doors.things.iter().enumerate() {
        let Some(name) = door.key.filter(|&key| !is_given(key)).map(|key| &keys[key.index()].name) else {
            continue;
        };
        let help = match names::closest(name, known.iter().copied()) {
            Some(near) => format!("did you mean `{near}`?"),
            None => {
                format!("add a line such as `0;0;{name};llave;1` to mejoras.txt, or write `muro` for a wall")
            }
        };
        let problem =
            Diagnostic::warning("missing_key", format!("this door never opens: no room holds `{name}`"));
        doors.origin.flag(index, problem.help(help));
    }
}

fn place_doors(sheet: &mut Sheet<Door>, placement: &Placement) -> Barriers {
    let (mut doors, written) = (Barriers::new(placement.grid.room_count()), placement.find_rooms(sheet));
    let mut lines = Vec::new();
    for (index, (Door { side, key }, room)) in written.things.into_iter().zip(written.rooms).enumerate() {
        let Some(room) = room else { continue };
        let (cell, word) = (sheet.cells[index], side.word(Language::En));
        let problem = match (placement.grid.beyond(room, side), doors.id_at(room, side)) {
            (Some(beyond), None) => {
                doors.add_between(room, side, beyond, key);
                lines.push(sheet.origin.lines[index]);
                continue;
            }
            (_, Some(first)) => {
                Diagnostic::error("repeated_door", format!("the {word} side of room {cell} is given twice"))
                    .help(format!("the first is on line {}; one line holds both ways", lines[first.index()]))
            }
            (None, _) if !placement.lacks(cell.toward(side)) => continue,
            (None, _) => Diagnostic::error(
                "door_to_nowhere",
                format!("there is no room to the {word} of {cell}"),
            )
            .help(
                "a door or wall stands between two rooms; north is the row above, and east the next column",
            ),
        };
        sheet.origin.flag(index, problem);
    }
    doors
}
