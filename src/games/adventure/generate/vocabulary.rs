//! Names in Spanish and English, with adjectives that agree. Changing a list changes every seed's world.

use super::maze::Room;
use crate::engine::{Dice, capitalized};

/// A Spanish noun has its article, which gives its gender, and a quality's `@` is its `o` or `a`. In English,
/// the noun goes in place of the quality's `_`.
pub type Word = (&'static str, &'static str);
type Words = &'static [Word];

const ARTICLE: usize = "el ".len();

/// The tiers go from the start to the exit.
#[rustfmt::skip]
const PLACES: [Words; 3] = [
    &[("el Patio", "courtyard"), ("la Bodega", "wine cellar"), ("el Zaguán", "hallway"),
      ("la Galería", "gallery"), ("el Establo", "stable"), ("la Cocina", "kitchen"),
      ("el Claustro", "cloister"), ("la Despensa", "pantry"), ("el Granero", "granary"),
      ("la Herrería", "smithy"), ("el Comedor", "dining hall"), ("la Biblioteca", "library"),
      ("el Taller", "workshop"), ("la Escalera", "staircase")],
    &[("el Pasadizo", "passage"), ("la Cisterna", "cistern"), ("el Calabozo", "cell"),
      ("la Armería", "armoury"), ("el Sótano", "basement"), ("la Capilla", "chapel"), ("el Archivo", "archive"),
      ("la Fragua", "forge"), ("el Túnel", "tunnel"), ("la Bóveda", "vault"), ("el Laboratorio", "laboratory"),
      ("la Mazmorra", "dungeon"), ("el Puente", "bridge"), ("la Cantera", "quarry")],
    &[("la Cripta", "crypt"), ("el Osario", "ossuary"), ("la Caverna", "cavern"), ("el Santuario", "shrine"),
      ("la Sima", "chasm"), ("el Mausoleo", "mausoleum"), ("la Gruta", "grotto"), ("el Abismo", "abyss"),
      ("la Catacumba", "catacomb"), ("el Templo", "temple"), ("la Necrópolis", "necropolis"),
      ("el Laberinto", "maze"), ("la Grieta", "rift"), ("el Panteón", "tomb")],
];
const ENTRANCES: Words = &[("la Entrada", "entrance"), ("el Umbral", "threshold"), ("el Vestíbulo", "hall")];
const EXITS: Words = &[("el Portón", "gate"), ("la Puerta", "door"), ("el Arco", "arch")];
#[rustfmt::skip]
const HIDEOUTS: Words = &[
    ("la Guarida", "lair"), ("el Cubil", "den"), ("la Cámara", "chamber"), ("el Escondrijo", "hideout"),
    ("la Madriguera", "burrow"), ("el Refugio", "refuge"),
];
#[rustfmt::skip]
const PLACE_TRAITS: Words = &[
    ("abandonad@", "abandoned _"), ("en ruinas", "ruined _"), ("húmed@", "damp _"), ("sombrí@", "gloomy _"),
    ("silencios@", "silent _"), ("olvidad@", "forgotten _"), ("polvorient@", "dusty _"),
    ("inundad@", "flooded _"), ("helad@", "frozen _"), ("estrech@", "narrow _"), ("en penumbra", "dim _"),
    ("prohibid@", "forbidden _"), ("de los ecos", "_ of echoes"), ("de las ánimas", "_ of lost souls"),
    ("de los susurros", "_ of whispers"), ("del rey loco", "mad king's _"),
    ("de la reina triste", "sad queen's _"), ("de las mil velas", "_ of a thousand candles"),
    ("del alquimista", "alchemist's _"), ("de los cuervos", "_ of crows"),
    ("de la luna nueva", "_ of the new moon"), ("del ermitaño", "hermit's _"),
];

/// The tiers go from the weakest to the strongest.
#[rustfmt::skip]
const CREATURES: [Words; 4] = [
    &[("la Rata", "rat"), ("el Trasgo", "goblin"), ("el Murciélago", "bat"), ("la Culebra", "snake"),
      ("el Duende", "imp"), ("la Araña", "spider"), ("el Escarabajo", "beetle"), ("la Comadreja", "weasel")],
    &[("el Lobo", "wolf"), ("la Arpía", "harpy"), ("el Esqueleto", "skeleton"), ("la Bruja", "witch"),
      ("el Bandido", "bandit"), ("la Momia", "mummy"), ("el Jabalí", "boar"), ("la Víbora", "viper")],
    &[("el Ogro", "ogre"), ("la Gárgola", "gargoyle"), ("el Espectro", "wraith"), ("la Lamia", "lamia"),
      ("el Trol", "troll"), ("la Mantícora", "manticore"), ("el Vampiro", "vampire"), ("la Sierpe", "wyrm")],
    &[("el Dragón", "dragon"), ("la Hidra", "hydra"), ("el Basilisco", "basilisk"), ("la Quimera", "chimera"),
      ("el Nigromante", "necromancer"), ("la Tarasca", "tarasque"), ("el Cíclope", "cyclops"),
      ("la Esfinge", "sphinx")],
];
#[rustfmt::skip]
const CREATURE_TRAITS: Words = &[
    ("hambrient@", "hungry _"), ("furios@", "furious _"), ("tuert@", "one-eyed _"), ("ancian@", "ancient _"),
    ("rabios@", "rabid _"), ("sigilos@", "stealthy _"), ("feroz", "fierce _"), ("gigante", "giant _"),
    ("maldit@", "cursed _"), ("errante", "wandering _"), ("insomne", "sleepless _"),
    ("de las sombras", "shadow _"), ("del pantano", "marsh _"), ("de ojos rojos", "red-eyed _"),
];

/// Each has its usual weight, in tenths of a kilo.
#[rustfmt::skip]
const OBJECTS: &[(Word, i32)] = &[
    (("el Anillo", "ring"), 1), (("el Broche", "brooch"), 2), (("la Llave", "key"), 3),
    (("el Collar", "necklace"), 4), (("la Brújula", "compass"), 5), (("la Daga", "dagger"), 7),
    (("el Cáliz", "chalice"), 10), (("la Máscara", "mask"), 12), (("la Corona", "crown"), 18),
    (("el Astrolabio", "astrolabe"), 22), (("el Cetro", "sceptre"), 25), (("el Yelmo", "helm"), 32),
    (("el Candelabro", "candelabrum"), 40), (("la Bandeja", "tray"), 28), (("el Escudo", "shield"), 60),
    (("la Estatuilla", "statuette"), 50), (("el Cofre", "chest"), 110), (("la Coraza", "breastplate"), 120),
    (("la Campana", "bell"), 150), (("el Ídolo", "idol"), 180),
];

/// The tiers go from the cheapest to the dearest.
#[rustfmt::skip]
const MATERIALS: [Words; 4] = [
    &[("de hojalata", "tin _"), ("de cobre", "copper _"), ("de estaño", "pewter _"), ("oxidad@", "rusty _"),
      ("abollad@", "dented _")],
    &[("de bronce", "bronze _"), ("de latón", "brass _"), ("de acero", "steel _"), ("esmaltad@", "enamelled _"),
      ("labrad@", "carved _")],
    &[("de plata", "silver _"), ("de marfil", "ivory _"), ("de jade", "jade _"), ("de ámbar", "amber _"),
      ("con perlas", "_ set with pearls")],
    &[("de oro", "gold _"), ("de oro blanco", "white gold _"), ("con rubíes", "_ set with rubies"),
      ("con esmeraldas", "_ set with emeralds"), ("encantad@", "enchanted _")],
];

#[rustfmt::skip]
const TRAPS: Words = &[
    ("Foso con estacas", "Spiked pit"), ("Dardos envenenados", "Poisoned darts"),
    ("Cuchilla pendular", "Swinging blade"), ("Losa traicionera", "Treacherous flagstone"),
    ("Red con anzuelos", "Hooked net"), ("Chorro de fuego", "Jet of fire"),
    ("Techo que cede", "Falling ceiling"), ("Cepo de hierro", "Iron jaws"),
    ("Nube de esporas", "Cloud of spores"), ("Escalón roto", "Broken step"),
    ("Lluvia de flechas", "Rain of arrows"), ("Aceite hirviendo", "Boiling oil"),
    ("Roca rodante", "Rolling boulder"), ("Runa explosiva", "Exploding rune"),
    ("Arenas movedizas", "Quicksand"), ("Ballesta oculta", "Hidden crossbow"),
];

pub const KEYS: Words =
    &[("Llave de hierro", "Iron key"), ("Llave de hueso", "Bone key"), ("Llave de cristal", "Glass key")];
pub const POTION: Word = ("Poción", "Potion");
pub const WHETSTONE: Word = ("Piedra de afilar", "Whetstone");
pub const MAIL: Word = ("Malla de acero", "Steel mail");

/// Gives the English of a name that was made here.
pub fn translate(name: &str) -> Option<String> {
    if let Some((_, english)) =
        [TRAPS, KEYS, &[POTION, WHETSTONE, MAIL]].concat().iter().find(|word| word.0 == name)
    {
        return Some((*english).to_owned());
    }
    let (noun, quality) = name.split_once(' ')?;
    let nouns = PLACES.iter().chain(&CREATURES).chain(&[ENTRANCES, EXITS, HIDEOUTS]).copied().flatten();
    let (_, noun) =
        nouns.chain(OBJECTS.iter().map(|(word, _)| word)).find(|word| word.0[ARTICLE..] == *noun)?;
    let mut qualities = MATERIALS.iter().chain(&[PLACE_TRAITS, CREATURE_TRAITS]).copied().flatten();
    let (_, quality) =
        qualities.find(|word| ["o", "a"].iter().any(|end| word.0.replace('@', end) == quality))?;
    Some(capitalized(&quality.replace('_', noun)))
}

pub fn room(room: &Room, dice: &mut Dice) -> String {
    let nouns = match room {
        _ if room.depth == 0 => ENTRANCES,
        _ if room.is_exit() => EXITS,
        _ if room.is_dead_end => HIDEOUTS,
        _ => tier(&PLACES, room.depth),
    };
    phrase(pick(nouns, dice), pick(PLACE_TRAITS, dice))
}

pub fn title(dice: &mut Dice) -> String {
    phrase(pick(PLACES[PLACES.len() - 1], dice), pick(PLACE_TRAITS, dice))
}

pub fn monster(depth: u32, dice: &mut Dice) -> String {
    phrase(pick(tier(&CREATURES, depth), dice), pick(CREATURE_TRAITS, dice))
}

/// Gives a name, with its usual weight in tenths of a kilo.
pub fn item(richness: u32, dice: &mut Dice) -> (String, i32) {
    let (object, weight) = pick(OBJECTS, dice);
    (phrase(object, pick(tier(&MATERIALS, richness), dice)), weight)
}

pub fn trap(dice: &mut Dice) -> &'static str {
    pick(TRAPS, dice).0
}

fn tier(tiers: &[Words], percent: u32) -> Words {
    tiers[percent.min(99) as usize * tiers.len() / 100]
}

fn pick<T: Copy>(things: &[T], dice: &mut Dice) -> T {
    things[dice.index(things.len())]
}

fn phrase((noun, _): Word, (quality, _): Word) -> String {
    let (article, noun) = noun.split_at(ARTICLE);
    format!("{noun} {}", quality.replace('@', if article == "la " { "a" } else { "o" }))
}
