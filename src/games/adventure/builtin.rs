//! The worlds and quests that are compiled into the binary.

use super::Motor;
use super::generate::english;
use super::load::{self, Kind, Loader, Source};
use super::story::{Listing, Story};

/// The world that `generate` makes from the game's seed.
pub const RANDOM: &str = "random";

pub struct Builtin {
    pub name: &'static str,
    english_name: Option<&'static str>,
    /// The texts are in the order of `Kind::PLAIN`.
    plain: [&'static str; 4],
    /// The texts are in the order of `Kind::QUEST`. A plain world has them only for its story.
    quest: [&'static str; 4],
    is_quest: bool,
}

macro_rules! data {
    ($folder:literal: $($file:literal),+) => {
        [$(include_str!(concat!("../../../data/", $folder, $file))),+]
    };
}

macro_rules! world {
    ($name:literal, $folder:literal) => {
        Builtin {
            name: $name,
            english_name: None,
            plain: data!($folder: "salas.txt", "items.txt", "monstruos.txt", "trampas.txt"),
            quest: [
                include_str!(concat!("../../../data/stories/", $name, ".toml")),
                "",
                "",
                include_str!(concat!("../../../data/stories/", $name, ".txt")),
            ],
            is_quest: false,
        }
    };
}

macro_rules! quest {
    ($name:literal, $english_name:literal, $folder:literal) => {
        Builtin {
            name: $name,
            english_name: Some($english_name),
            plain: data!($folder: "salas.txt", "items.txt", "monstruos.txt", "trampas.txt"),
            quest: data!($folder: "mundo.toml", "puertas.txt", "mejoras.txt", "textos.txt"),
            is_quest: true,
        }
    };
}

/// This is played when no world is named.
pub const SAMPLE: Builtin = world!("sample", "");

/// The menu lists them in this order.
const ALL: [Builtin; 5] = [
    quest!("mina", "mine", "quests/mina/"),
    quest!("torre", "tower", "quests/torre/"),
    SAMPLE,
    world!("galeon", "worlds/galeon/"),
    world!("alcazar", "worlds/alcazar/"),
];

const RANDOM_SETTINGS: &str = include_str!("../../../data/stories/random.toml");

impl Builtin {
    pub fn named(name: &str) -> Option<Self> {
        ALL.into_iter().find(|world| world.name == name || world.english_name == Some(name))
    }

    pub fn loader(&self) -> Loader {
        let quest = self.is_quest.then(|| Source::of_kinds(self.name, Kind::QUEST, self.quest));
        Loader { quest, ..Loader::new(Source::named(self.name, self.plain)) }
    }
}

pub fn names() -> impl Iterator<Item = &'static str> {
    ALL.into_iter().map(|world| world.name).chain([RANDOM])
}

/// The best start for a newcomer is first.
pub fn listings() -> Vec<Listing> {
    let listing = |name, settings| Listing::new(name, story_of(name, [settings, "", "", ""]));
    let fixed = ALL.iter().map(|world| listing(world.name, world.quest[0]));
    fixed.chain([listing(RANDOM, RANDOM_SETTINGS)]).collect()
}

/// Gives the story of the world with this label, which is empty unless the world is built in.
pub fn story(label: &str, motor: &Motor) -> Story {
    if label != RANDOM {
        return Builtin::named(label).map(|world| story_of(label, world.quest)).unwrap_or_default();
    }
    let mut story = story_of(RANDOM, [RANDOM_SETTINGS, "", "", ""]);
    for (name, form) in motor.names().filter_map(|name| Some((name, english::translate(name)?))) {
        story.glossary.entry(name).form.en = form.into();
    }
    story
}

fn story_of(name: &str, texts: [&'static str; 4]) -> Story {
    let [settings, _, _, texts] = Source::of_kinds(name, Kind::QUEST, texts);
    load::story(settings, Some(texts))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Seed;
    use crate::games::adventure::Size;
    use crate::games::adventure::generate::{self, Difficulty};

    #[test]
    fn every_built_in_world_has_a_title_a_pitch_an_intro_and_english_for_every_name() {
        let large = generate::world(Size::new(40, 40).unwrap(), Difficulty::Normal, Seed(1));
        for Listing { name, title, pitch, .. } in listings() {
            let loader = Builtin::named(&name)
                .map_or_else(|| Loader::new(Source::named(RANDOM, large.clone())), |world| world.loader());
            let motor = loader.load().unwrap().0.motor;
            let Story { intro, glossary, .. } = story(&name, &motor);
            assert!(title.es != title.en && pitch.es != pitch.en && intro.es != intro.en, "{name}");
            for thing in motor.names() {
                assert!(glossary.find(thing).is_some_and(|(_, entry)| !entry.form.en.is_empty()), "{thing}");
            }
        }
    }
}
