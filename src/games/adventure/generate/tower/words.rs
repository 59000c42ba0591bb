//! The names and the prose of generated towers.

use super::monsters::Build;
use crate::engine::Translated;

pub type Words = Translated<&'static str>;

const fn words(es: &'static str, en: &'static str) -> Words {
    Words { es, en }
}

pub struct Creature {
    /// The English initial is its symbol, so no two share one.
    pub name: Words,
    pub build: Build,
}

const fn creature(es: &'static str, en: &'static str, build: Build) -> Creature {
    Creature { name: words(es, en), build }
}

pub const CREATURES: [Creature; 21] = [
    creature("Rata", "Rat", Build::Plain),
    creature("Lagarto", "Lizard", Build::Plain),
    creature("Duende", "Imp", Build::Plain),
    creature("Dogo", "Dog", Build::Plain),
    creature("Armadura", "Knight", Build::Armoured),
    creature("Gárgola", "Gargoyle", Build::Armoured),
    creature("Estatua", "Statue", Build::Armoured),
    creature("Cangrejo", "Crab", Build::Armoured),
    creature("Avispero", "Hornet nest", Build::Swarm),
    creature("Hormiguero", "Anthill", Build::Swarm),
    creature("Pulpo", "Octopus", Build::Swarm),
    creature("Oso", "Bear", Build::Brute),
    creature("Trol", "Troll", Build::Brute),
    creature("Minotauro", "Minotaur", Build::Brute),
    creature("Bruja", "Witch", Build::Magic),
    creature("Fantasma", "Phantom", Build::Magic),
    creature("Nigromante", "Necromancer", Build::Magic),
    creature("Víbora", "Viper", Build::Quick),
    creature("Zorro", "Fox", Build::Quick),
    creature("Anguila", "Eel", Build::Quick),
    creature("Chacal", "Jackal", Build::Quick),
];

pub fn about(build: Build) -> Words {
    match build {
        Build::Plain => words("Lo de siempre, con dientes.", "The usual thing, with teeth."),
        Build::Armoured => words(
            "Casi todo es coraza. Cada punto de ataque se nota.",
            "It is nearly all armour. Every point of attack tells.",
        ),
        Build::Swarm => words(
            "Pega flojo, pero tres veces. Cada punto de defensa se nota.",
            "It hits softly, but three times. Every point of defence tells.",
        ),
        Build::Brute => {
            words("Cada golpe que le ahorres es mucha vida.", "Each blow that you save is a lot of life.")
        }
        Build::Magic => words("Contra esto la defensa no sirve.", "Defence is no use against this."),
        Build::Quick => words("Pega antes que tú.", "It strikes before you do."),
    }
}

pub const GATE: Words = words("Reja", "Grille");
pub const SHOP: Words = words("Buhonero", "Pedlar");
pub const LOST: Words = words(
    "Te bajan en una carretilla, sin rencor. Había un orden mejor.",
    "They wheel you out in a barrow, with no hard feelings. There was a better order.",
);

pub const FLOORS: [Words; 20] = [
    words("El archivo", "The archive"),
    words("Las cocinas", "The kitchens"),
    words("La galería", "The gallery"),
    words("El aljibe", "The cistern"),
    words("La armería", "The armoury"),
    words("El invernadero", "The glasshouse"),
    words("La capilla", "The chapel"),
    words("El granero", "The granary"),
    words("Los telares", "The looms"),
    words("La biblioteca", "The library"),
    words("El salón de baile", "The ballroom"),
    words("La botica", "The dispensary"),
    words("Los baños", "The baths"),
    words("El cuerpo de guardia", "The guardroom"),
    words("La pajarera", "The aviary"),
    words("El taller", "The workshop"),
    words("La sala de mapas", "The map room"),
    words("El ropero", "The wardrobe"),
    words("La despensa", "The larder"),
    words("El cuarto de juegos", "The nursery"),
];

/// Whose tower it is, and why anyone would climb it.
pub struct Site {
    pub title: Words,
    pub hero: Words,
    pub intro: Words,
    pub won: Words,
}

pub const SITES: [Site; 8] = [
    Site {
        title: words("La torre del astrónomo", "The Astronomer's Tower"),
        hero: words("Recadera", "Errand girl"),
        intro: words(
            "El astrónomo lleva un mes sin ver una estrella, y teme lo peor. Alguien tiene que subir a quitarle la tapa al telescopio.",
            "The astronomer has not seen a star for a month, and fears the worst. Somebody must go up and take the cap off the telescope.",
        ),
        won: words("Están todas. Las cuenta dos veces.", "They are all there. He counts them twice."),
    },
    Site {
        title: words("La torre del gato", "The Cat's Tower"),
        hero: words("Bombero", "Fireman"),
        intro: words(
            "El gato de la alcaldesa se ha subido a lo más alto. No te han dicho qué más vive ahí.",
            "The mayor's cat has got up to the very top. Nobody told you what else lives there.",
        ),
        won: words(
            "El gato te mira, bosteza y baja solo.",
            "The cat looks at you, yawns, and goes down by itself.",
        ),
    },
    Site {
        title: words("La torre del ermitaño", "The Hermit's Tower"),
        hero: words("Cartera", "Postwoman"),
        intro: words(
            "El ermitaño ha hecho todo lo posible para que no lo molesten. Pero es un certificado, y tiene que firmar.",
            "The hermit has done all that he can not to be disturbed. But it is registered post, and he has to sign.",
        ),
        won: words("Era para el ermitaño de al lado.", "It was for the hermit next door."),
    },
    Site {
        title: words("La torre de la gotera", "The Leaking Tower"),
        hero: words("Fontanero", "Plumber"),
        intro: words(
            "En el sótano cae una gota cada siete segundos, desde hace tres siglos. Eso va a ser de arriba.",
            "Every seven seconds, for three centuries, a drop has fallen in the cellar. That will be coming from upstairs.",
        ),
        won: words(
            "Cierras el grifo. Abajo, nadie consigue dormir.",
            "You turn off the tap. Downstairs, nobody can get to sleep.",
        ),
    },
    Site {
        title: words("La torre de la princesa", "The Princess's Tower"),
        hero: words("Bibliotecaria", "Librarian"),
        intro: words(
            "La princesa no quiere que la rescaten, y está en su derecho. Pero tiene un libro prestado desde hace once años.",
            "The princess does not want to be rescued, and that is her right. But she has had a book out for eleven years.",
        ),
        won: words(
            "Le faltan dos páginas. Te sientas a esperar.",
            "She has two pages to go. You sit down to wait.",
        ),
    },
    Site {
        title: words("La torre de la veleta", "The Weathervane Tower"),
        hero: words("Molinera", "Miller"),
        intro: words(
            "La veleta se ha atascado, y el viento, que le hace mucho caso, lleva desde marzo soplando del norte.",
            "The weathervane has stuck, and the wind, which sets great store by it, has blown from the north since March.",
        ),
        won: words("Una gota de aceite, y huele a verano.", "One drop of oil, and it smells of summer."),
    },
    Site {
        title: words("La torre de la cometa", "The Kite Tower"),
        hero: words("Abuelo", "Grandfather"),
        intro: words(
            "La cometa se ha enganchado en el tejado. Has dicho que eso se arregla en un momento, y la niña te ha creído.",
            "The kite has caught on the roof. You said that it wouldn't take a moment, and the child believed you.",
        ),
        won: words(
            "Desde arriba la ves jugando con una caja.",
            "From the top you can see her playing with a box.",
        ),
    },
    Site {
        title: words("La torre del mago", "The Wizard's Tower"),
        hero: words("Inspectora", "Meter reader"),
        intro: words(
            "Nadie que haya entrado en la torre del mago ha vuelto para contarlo. El contador de la luz está en el último piso.",
            "None who entered the wizard's tower has come back to tell of it. The meter is on the top floor.",
        ),
        won: words("Lo que te temías: lo tiene trucado.", "Just as you feared: it has been tampered with."),
    },
];
