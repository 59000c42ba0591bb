//! The rules, as `?` tells them.

use crate::engine::Language;
use crate::games::adventure::world::Sight;
use crate::games::adventure::{Adventure, Goal};

pub fn text(game: &Adventure, language: Language) -> String {
    let goal = match game.motor().settings.goal {
        Goal::Coins => language.pick(
            "Llega a la salida, X, con todas las monedas que puedas.",
            "Reach the exit, X, with as many coins as you can.",
        ),
        Goal::Life => language.pick(
            "Llega a la salida, X, con toda la vida que puedas.",
            "Reach the exit, X, with as much life as you can.",
        ),
    };
    let rooms = language.pick(
        "En cada sala luchas, pasas sus trampas y coges lo que quepa en la mochila. Un combate no tiene dados: cuesta lo que se anuncia. Las trampas vuelven a saltar cada vez que entras.",
        "In each room you fight, pass its traps, and take what fits in your bag. A fight has no dice: it costs what you are told. Traps can spring each time that you come in.",
    );
    let neighbours = language.pick(
        "Ves lo que hay en las salas vecinas. Una puerta gasta una llave. Las mejoras abaratan los combates siguientes, así que el orden importa.",
        "You see what the next rooms hold. A door spends a key. Bonuses make later fights cheaper, so the order matters.",
    );
    let travel = language.pick(
        "Con t miras cualquier sala que hayas visto, y con Intro o un clic vas hasta ella.",
        "With t you look into any room that you have seen, and Enter or a click walks there.",
    );
    let tiles = language.pick(
        "Una flecha anda, abre, coge o lucha. Un combate cuesta lo que se anuncia, y menos con más ataque o defensa: el orden importa. Una puerta gasta una llave, y una reja se abre al caer sus guardianes.\n\n\
         Un monstruo verde es gratis; uno amarillo (·), barato; uno naranja (▲) cuesta un quinto de tu vida o más, y uno rojo (†) te mata. ¤ marca a un guardián.\n\n\
         a coge todo lo gratis, f enseña los demás pisos, > y < toman la escalera, y t o un clic van a una casilla. g lista lo que tienes al alcance; antes de pagar por lo que elijas, coges lo gratis.",
        "An arrow walks, opens, takes or fights. A fight costs what you are told, and less with more attack or defence, so the order matters. A door spends a key, and a gate opens when its guards are dead.\n\n\
         A green monster is free, a yellow one (·) is cheap, an orange one (▲) costs a fifth of your life or more, and a red one (†) kills you. ¤ marks a guard.\n\n\
         a takes all that is free, f shows the other floors, > and < take the stairs, and t or a click walks to a tile. g lists what is within reach, and takes what is free before you pay for your pick.",
    );
    let aids = language.pick(
        "b abre el bestiario, v repasa tus jugadas y z vuelve a la última victoria segura.",
        "b opens the monster book, v reviews your moves, and z goes back to the last sure win.",
    );
    match game.motor().conventions.sight {
        Sight::Nothing => format!("{goal} {rooms}\n\n{travel} {aids}"),
        Sight::Neighbours => format!("{goal} {rooms}\n\n{neighbours}\n\n{travel} {aids}"),
        Sight::Floor => format!("{goal} {tiles} {aids}"),
    }
}
