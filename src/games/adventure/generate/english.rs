//! The English of the names that `vocabulary` makes.

type Pairs = &'static [(&'static str, &'static str)];

#[rustfmt::skip]
const NOUNS: Pairs = &[
    ("Patio", "courtyard"), ("Bodega", "wine cellar"), ("Zaguán", "hallway"), ("Galería", "gallery"),
    ("Establo", "stable"), ("Cocina", "kitchen"), ("Claustro", "cloister"), ("Despensa", "pantry"),
    ("Granero", "granary"), ("Herrería", "smithy"), ("Comedor", "dining hall"), ("Biblioteca", "library"),
    ("Taller", "workshop"), ("Escalera", "staircase"), ("Pasadizo", "passage"), ("Cisterna", "cistern"),
    ("Calabozo", "cell"), ("Armería", "armoury"), ("Sótano", "basement"), ("Capilla", "chapel"),
    ("Archivo", "archive"), ("Fragua", "forge"), ("Túnel", "tunnel"), ("Bóveda", "vault"),
    ("Laboratorio", "laboratory"), ("Mazmorra", "dungeon"), ("Puente", "bridge"), ("Cantera", "quarry"),
    ("Cripta", "crypt"), ("Osario", "ossuary"), ("Caverna", "cavern"), ("Santuario", "shrine"),
    ("Sima", "chasm"), ("Mausoleo", "mausoleum"), ("Gruta", "grotto"), ("Abismo", "abyss"),
    ("Catacumba", "catacomb"), ("Templo", "temple"), ("Necrópolis", "necropolis"), ("Laberinto", "maze"),
    ("Grieta", "rift"), ("Panteón", "tomb"), ("Guarida", "lair"), ("Cubil", "den"), ("Cámara", "chamber"),
    ("Escondrijo", "hideout"), ("Madriguera", "burrow"), ("Refugio", "refuge"), ("Entrada", "entrance"),
    ("Umbral", "threshold"), ("Vestíbulo", "hall"), ("Portón", "gate"), ("Puerta", "door"),
    ("Arco", "arch"), ("Rata", "rat"), ("Trasgo", "goblin"), ("Murciélago", "bat"), ("Culebra", "snake"),
    ("Duende", "imp"), ("Araña", "spider"), ("Escarabajo", "beetle"), ("Comadreja", "weasel"),
    ("Lobo", "wolf"), ("Arpía", "harpy"), ("Esqueleto", "skeleton"), ("Bruja", "witch"),
    ("Bandido", "bandit"), ("Momia", "mummy"), ("Jabalí", "boar"), ("Víbora", "viper"), ("Ogro", "ogre"),
    ("Gárgola", "gargoyle"), ("Espectro", "wraith"), ("Lamia", "lamia"), ("Trol", "troll"),
    ("Mantícora", "manticore"), ("Vampiro", "vampire"), ("Sierpe", "wyrm"), ("Dragón", "dragon"),
    ("Hidra", "hydra"), ("Basilisco", "basilisk"), ("Quimera", "chimera"), ("Nigromante", "necromancer"),
    ("Tarasca", "tarasque"), ("Cíclope", "cyclops"), ("Esfinge", "sphinx"), ("Anillo", "ring"),
    ("Broche", "brooch"), ("Llave", "key"), ("Collar", "necklace"), ("Brújula", "compass"),
    ("Daga", "dagger"), ("Cáliz", "chalice"), ("Máscara", "mask"), ("Corona", "crown"),
    ("Astrolabio", "astrolabe"), ("Cetro", "sceptre"), ("Yelmo", "helm"), ("Candelabro", "candelabrum"),
    ("Bandeja", "tray"), ("Escudo", "shield"), ("Estatuilla", "statuette"), ("Cofre", "chest"),
    ("Coraza", "breastplate"), ("Campana", "bell"), ("Ídolo", "idol"),
];

/// An `@` is an adjective's `o` or `a`, and the noun goes in place of the `_`.
#[rustfmt::skip]
const QUALITIES: Pairs = &[
    ("abandonad@", "abandoned _"), ("en ruinas", "ruined _"), ("húmed@", "damp _"),
    ("sombrí@", "gloomy _"), ("silencios@", "silent _"), ("olvidad@", "forgotten _"),
    ("polvorient@", "dusty _"), ("inundad@", "flooded _"), ("helad@", "frozen _"),
    ("estrech@", "narrow _"), ("en penumbra", "dim _"), ("prohibid@", "forbidden _"),
    ("de los ecos", "_ of echoes"), ("de las ánimas", "_ of lost souls"),
    ("de los susurros", "_ of whispers"), ("del rey loco", "mad king's _"),
    ("de la reina triste", "sad queen's _"), ("de las mil velas", "_ of a thousand candles"),
    ("del alquimista", "alchemist's _"), ("de los cuervos", "_ of crows"),
    ("de la luna nueva", "_ of the new moon"), ("del ermitaño", "hermit's _"), ("hambrient@", "hungry _"),
    ("furios@", "furious _"), ("tuert@", "one-eyed _"), ("ancian@", "ancient _"), ("rabios@", "rabid _"),
    ("sigilos@", "stealthy _"), ("feroz", "fierce _"), ("gigante", "giant _"), ("maldit@", "cursed _"),
    ("errante", "wandering _"), ("insomne", "sleepless _"), ("de las sombras", "shadow _"),
    ("del pantano", "marsh _"), ("de ojos rojos", "red-eyed _"), ("de hojalata", "tin _"),
    ("de cobre", "copper _"), ("de estaño", "pewter _"), ("oxidad@", "rusty _"), ("abollad@", "dented _"),
    ("de bronce", "bronze _"), ("de latón", "brass _"), ("de acero", "steel _"),
    ("esmaltad@", "enamelled _"), ("labrad@", "carved _"), ("de plata", "silver _"),
    ("de marfil", "ivory _"), ("de jade", "jade _"), ("de ámbar", "amber _"),
    ("con perlas", "_ set with pearls"), ("de oro", "gold _"), ("de oro blanco", "white gold _"),
    ("con rubíes", "_ set with rubies"), ("con esmeraldas", "_ set with emeralds"),
    ("encantad@", "enchanted _"),
];

#[rustfmt::skip]
const WHOLE_NAMES: Pairs = &[
    ("Foso con estacas", "Spiked pit"), ("Dardos envenenados", "Poisoned darts"),
    ("Cuchilla pendular", "Swinging blade"), ("Losa traicionera", "Treacherous flagstone"),
    ("Red con anzuelos", "Hooked net"), ("Chorro de fuego", "Jet of fire"),
    ("Techo que cede", "Falling ceiling"), ("Cepo de hierro", "Iron jaws"),
    ("Nube de esporas", "Cloud of spores"), ("Escalón roto", "Broken step"),
    ("Lluvia de flechas", "Rain of arrows"), ("Aceite hirviendo", "Boiling oil"),
    ("Roca rodante", "Rolling boulder"), ("Runa explosiva", "Exploding rune"),
    ("Arenas movedizas", "Quicksand"), ("Ballesta oculta", "Hidden crossbow"),
    ("Llave de hierro", "Iron key"), ("Llave de hueso", "Bone key"), ("Llave de cristal", "Glass key"),
    ("Poción", "Potion"), ("Piedra de afilar", "Whetstone"), ("Malla de acero", "Steel mail"),
];

pub fn translate(name: &str) -> Option<String> {
    let find = |pairs: Pairs, wanted: &str| {
        let is_match = |spanish: &str| ["o", "a"].iter().any(|ending| spanish.replace('@', ending) == wanted);
        pairs.iter().find(|(spanish, _)| is_match(spanish)).map(|&(_, english)| english)
    };
    find(WHOLE_NAMES, name).map(str::to_owned).or_else(|| {
        let (noun, quality) = name.split_once(' ')?;
        let mut english = find(QUALITIES, quality)?.replace('_', find(NOUNS, noun)?);
        english[..1].make_ascii_uppercase();
        Some(english)
    })
}
