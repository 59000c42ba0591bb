//! The worlds and quests that are compiled into the binary.

use super::generated::Dated;
use super::{Kind, Loader, Summary};
use crate::games::adventure::generate::translate;
use crate::games::adventure::world::Glossary;
use crate::games::adventure::{Motor, Story};

/// The world that `generate` makes from the game's seed.
pub const RANDOM: &str = "random";

/// The tower that is generated from a date, in Spanish and in English.
pub const DAILY: [&str; 2] = ["diaria", "daily"];

/// The tower that is generated from the game's seed, in Spanish and in English.
pub const FRESH: [&str; 2] = ["nueva", "fresh"];

pub struct Builtin {
    pub name: &'static str,
    english_name: Option<&'static str>,
    files: &'static [(Kind, &'static str)],
    /// A plain world's title and English names, which a pipe never shows.
    words: &'static [(Kind, &'static str)],
}

macro_rules! data {
    ($folder:expr; $($kind:ident: $file:literal),+) => {
        &[$((Kind::$kind, include_str!(concat!("../../../../data/", $folder, $file)))),+]
    };
}

macro_rules! world {
    ($name:literal, $folder:literal) => {
        Builtin {
            name: $name,
            english_name: None,
            files: data!($folder; Rooms: "salas.txt", Items: "items.txt", Monsters: "monstruos.txt", Traps: "trampas.txt"),
            words: data!(concat!("stories/", $name); Settings: ".toml", Texts: ".txt"),
        }
    };
}

macro_rules! quest {
    ($name:literal, $english_name:literal) => {
        Builtin {
            name: $name,
            english_name: Some($english_name),
            files: data!(
                concat!("quests/", $name, "/");
                Rooms: "salas.txt", Items: "items.txt", Monsters: "monstruos.txt", Traps: "trampas.txt",
                Settings: "mundo.toml", Doors: "puertas.txt", Bonuses: "mejoras.txt", Texts: "textos.txt"
            ),
            words: &[],
        }
    };
}

macro_rules! tower {
    ($name:literal, $english_name:literal) => {
        Builtin {
            name: $name,
            english_name: Some($english_name),
            files: data!(concat!("towers/", $name); Tower: ".toml"),
            words: &[],
        }
    };
}

/// This is played when no world is named.
pub const SAMPLE: Builtin = world!("sample", "");

/// The campaign, in its order.
pub const CAMPAIGN: &[Builtin] = &[
    tower!("despensa", "larder"),
    tower!("cerrajero", "locksmith"),
    tower!("fundicion", "foundry"),
    tower!("mercado", "market"),
    tower!("academia", "academy"),
    tower!("balneario", "spa"),
    tower!("teatro", "opera"),
    tower!("manana", "tomorrow"),
    quest!("mina", "mine"),
    quest!("torre", "tower"),
];

const CLASSICS: &[Builtin] =
    &[SAMPLE, world!("galeon", "worlds/galeon/"), world!("alcazar", "worlds/alcazar/")];

const RANDOM_WORDS: &[(Kind, &str)] = data!("stories/"; Settings: "random.toml");

impl Builtin {
    pub fn named(name: &str) -> Option<&'static Self> {
        CAMPAIGN.iter().chain(CLASSICS).find(|world| world.name == name || world.english_name == Some(name))
    }

    pub fn loader(&self) -> Loader {
        Loader::in_memory(self.name, self.files.iter().copied())
    }

    pub fn summary(&self) -> Summary {
        summary(self.name, &[self.files, self.words].concat())
    }
}

pub fn names() -> impl Iterator<Item = &'static str> {
    CAMPAIGN.iter().chain(CLASSICS).map(|world| world.name).chain([
        RANDOM,
        DAILY[0],
        Dated::Weekly.name(),
        FRESH[0],
    ])
}

pub fn classics() -> impl Iterator<Item = Summary> {
    CLASSICS.iter().map(Builtin::summary).chain([summary(RANDOM, RANDOM_WORDS)])
}

fn summary(name: &str, files: &[(Kind, &'static str)]) -> Summary {
    let titled = files.iter().copied().filter(|(kind, _)| matches!(kind, Kind::Settings | Kind::Tower));
    Summary::new(name, Loader::in_memory(name, titled).story())
}

/// Gives the words of the plain world with this label, which are empty unless it is built in.
pub fn words(label: &str, motor: &Motor) -> Story {
    let story_of = |words: &[(Kind, &'static str)]| Loader::in_memory(label, words.iter().copied()).story();
    if label != RANDOM {
        return Builtin::named(label).map(|world| story_of(world.words)).unwrap_or_default();
    }
    let mut story = story_of(RANDOM_WORDS);
    for (name, english) in motor.names().filter_map(|name| Some((name, translate(name)?))) {
        story.glossary.entry(name).translation.en = english.into();
    }
    story
}

/// Gives the English names of a world whose every name is a built-in world's, as those of `data/` are.
pub fn english_names(motor: &Motor) -> &Glossary {
    motor.borrowed_names.get_or_init(|| {
        let mut glossaries =
            CLASSICS.iter().map(|world| world.name).chain([RANDOM]).map(|label| words(label, motor).glossary);
        glossaries
            .find(|glossary| motor.names().all(|name| glossary.find(name).is_some()))
            .unwrap_or_default()
    })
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
        for Summary { name, title, pitch } in CAMPAIGN.iter().map(Builtin::summary).chain(classics()) {
            let loader = Builtin::named(&name)
                .map_or_else(|| Loader::in_memory(RANDOM, large.clone()), Builtin::loader);
            let motor = loader.load().unwrap().0.motor;
            let words = words(&name, &motor);
            let Story { intro, glossary, .. } = motor.story().unwrap_or(&words);
            assert!(title.es != title.en && pitch.es != pitch.en && intro.es != intro.en, "{name}");
            for thing in motor.names() {
                assert!(
                    glossary.find(thing).is_some_and(|(_, entry)| !entry.translation.en.is_empty()),
                    "{thing}"
                );
            }
        }
    }
}
