//! Names in Spanish, with adjectives that agree. Changing a list changes every seed's world.

use super::maze::Room;
use crate::engine::Dice;

/// Nouns are written with their article, which gives their gender; an adjective's `@` is its `o` or `a`.
type Words = &'static [&'static str];

/// The tiers go from the start to the exit.
#[rustfmt::skip]
const PLACES: [Words; 3] = [
    &[
        "el Patio", "la Bodega", "el Zaguán", "la Galería", "el Establo", "la Cocina", "el Claustro", "la Despensa",
        "el Granero", "la Herrería", "el Comedor", "la Biblioteca", "el Taller", "la Escalera",
    ],
    &[
        "el Pasadizo", "la Cisterna", "el Calabozo", "la Armería", "el Sótano", "la Capilla", "el Archivo", "la Fragua",
        "el Túnel", "la Bóveda", "el Laboratorio", "la Mazmorra", "el Puente", "la Cantera",
    ],
    &[
        "la Cripta", "el Osario", "la Caverna", "el Santuario", "la Sima", "el Mausoleo", "la Gruta", "el Abismo",
        "la Catacumba", "el Templo", "la Necrópolis", "el Laberinto", "la Grieta", "el Panteón",
    ],
];
const HIDEOUTS: Words =
    &["la Guarida", "el Cubil", "la Cámara", "el Escondrijo", "la Madriguera", "el Refugio"];
#[rustfmt::skip]
const PLACE_TRAITS: Words = &[
    "abandonad@", "en ruinas", "húmed@", "sombrí@", "silencios@", "olvidad@", "polvorient@", "inundad@", "helad@",
    "estrech@", "en penumbra", "prohibid@", "de los ecos", "de las ánimas", "de los susurros", "del rey loco",
    "de la reina triste", "de las mil velas", "del alquimista", "de los cuervos", "de la luna nueva", "del ermitaño",
];

/// The tiers go from the weakest to the strongest.
#[rustfmt::skip]
const CREATURES: [Words; 4] = [
    &["la Rata", "el Trasgo", "el Murciélago", "la Culebra", "el Duende", "la Araña", "el Escarabajo", "la Comadreja"],
    &["el Lobo", "la Arpía", "el Esqueleto", "la Bruja", "el Bandido", "la Momia", "el Jabalí", "la Víbora"],
    &["el Ogro", "la Gárgola", "el Espectro", "la Lamia", "el Trol", "la Mantícora", "el Vampiro", "la Sierpe"],
    &["el Dragón", "la Hidra", "el Basilisco", "la Quimera", "el Nigromante", "la Tarasca", "el Cíclope", "la Esfinge"],
];
#[rustfmt::skip]
const CREATURE_TRAITS: Words = &[
    "hambrient@", "furios@", "tuert@", "ancian@", "rabios@", "sigilos@", "feroz", "gigante", "maldit@", "errante",
    "insomne", "de las sombras", "del pantano", "de ojos rojos",
];

/// Each has its usual weight, in tenths of a kilo.
#[rustfmt::skip]
const OBJECTS: &[(&str, i32)] = &[
    ("el Anillo", 1), ("el Broche", 2), ("la Llave", 3), ("el Collar", 4), ("la Brújula", 5), ("la Daga", 7),
    ("el Cáliz", 10), ("la Máscara", 12), ("la Corona", 18), ("el Astrolabio", 22), ("el Cetro", 25),
    ("el Yelmo", 32), ("el Candelabro", 40), ("la Bandeja", 28), ("el Escudo", 60), ("la Estatuilla", 50),
    ("el Cofre", 110), ("la Coraza", 120), ("la Campana", 150), ("el Ídolo", 180),
];

/// The tiers go from the cheapest to the dearest.
const MATERIALS: [Words; 4] = [
    &["de hojalata", "de cobre", "de estaño", "oxidad@", "abollad@"],
    &["de bronce", "de latón", "de acero", "esmaltad@", "labrad@"],
    &["de plata", "de marfil", "de jade", "de ámbar", "con perlas"],
    &["de oro", "de oro blanco", "con rubíes", "con esmeraldas", "encantad@"],
];

#[rustfmt::skip]
const TRAPS: Words = &[
    "Foso con estacas", "Dardos envenenados", "Cuchilla pendular", "Losa traicionera", "Red con anzuelos",
    "Chorro de fuego", "Techo que cede", "Cepo de hierro", "Nube de esporas", "Escalón roto", "Lluvia de flechas",
    "Aceite hirviendo", "Roca rodante", "Runa explosiva", "Arenas movedizas", "Ballesta oculta",
];

pub fn room(room: &Room, dice: &mut Dice) -> String {
    let nouns = match room {
        _ if room.depth == 0 => &["la Entrada", "el Umbral", "el Vestíbulo"],
        _ if room.is_exit() => &["el Portón", "la Puerta", "el Arco"],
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
    pick(TRAPS, dice)
}

fn tier(tiers: &[Words], percent: u32) -> Words {
    tiers[percent.min(99) as usize * tiers.len() / 100]
}

fn pick<T: Copy>(things: &[T], dice: &mut Dice) -> T {
    things[dice.index(things.len())]
}

fn phrase(noun: &str, quality: &str) -> String {
    let (article, noun) = noun.split_at("el ".len());
    format!("{noun} {}", quality.replace('@', if article == "la " { "a" } else { "o" }))
}
