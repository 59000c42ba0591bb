//! The questions and the help of a game with a story.

use std::borrow::Cow;

use crate::engine::{Language, Page, say};
use crate::games::adventure::rules::go_answer;
use crate::games::adventure::world::Sight;
use crate::games::adventure::{Adventure, Goal, Phase};

/// Gives `None` where the question is the course's.
pub fn question(game: &Adventure, language: Language) -> Option<Cow<'static, str>> {
    let positions = |count| if count == 1 { "1".to_owned() } else { format!("1-{count}") };
    let (question, mut answers) = match game.phase() {
        Phase::Name | Phase::Points(_) | Phase::Over(_) => return None,
        Phase::Hero => {
            (language.pick("¿Quién eres?", "Who are you?"), vec![positions(game.motor().heroes().len())])
        }
        Phase::Fight => (
            language.pick("¿A quién atacas?", "Whom do you attack?"),
            vec![positions(game.monsters_here().count())],
        ),
        Phase::Loot => (
            language.pick("¿Qué coges?", "What do you take?"),
            vec![positions(game.items_here().count()), language.pick("NINGUNO", "NONE").to_owned()],
        ),
        Phase::Move => (
            language.pick("¿Adónde vas?", "Which way?"),
            game.exits().map(|(side, _)| side.answer(language).to_owned()).collect(),
        ),
    };
    if game.phase() == Phase::Move && game.motor().conventions.sight == Sight::Floor {
        let shop = game.affordable_shop(game.room());
        answers.extend(shop.map(|(shop, _)| {
            format!("{} {}", language.pick("comprar", "buy"), positions(shop.offers.len()))
        }));
        answers.push(go_answer(language).to_owned());
    }
    if game.may_need_to_drop() {
        answers.push(language.pick("soltar …", "drop …").to_owned());
    }
    if answers.is_empty() {
        answers.push(language.pick("/deshacer", "/undo").to_owned());
    }
    Some(format!("{question} ({}): ", answers.join(", ")).into())
}

pub fn explain_skills(game: &Adventure, page: &mut Page) {
    let die = game.motor().trap_die();
    say!(
        page,
        "  Vida: si llega a 0, pierdes.\n  \
           Ataque: cada golpe quita tu ataque menos su defensa. Cada 2 puntos cargan 1 kg.\n  \
           Defensa: se resta de cada golpe de un monstruo.\n  \
           Destreza: con {die} esquivas todas las trampas. Cada 4 puntos llevan 1 objeto.",
        "  Life: at 0 you lose.\n  \
           Attack: a blow deals your attack less their defence. Every 2 points carry 1 kg.\n  \
           Defence: it is taken off each blow of a monster.\n  \
           Dexterity: {die} dodges every trap. Every 4 points carry 1 item."
    );
}

pub fn help(game: &Adventure, page: &mut Page) {
    match game.phase() {
        Phase::Name | Phase::Over(_) if game.motor().settings.goal == Goal::Life => say!(
            page,
            "Escribe tu nombre. Tu meta es llegar a la salida con toda la vida que puedas.",
            "Type your name. Your goal is to reach the exit with as much life as you can."
        ),
        Phase::Move if game.motor().conventions.sight == Sight::Floor => say!(
            page,
            "Escribe N, E, S u O; «subir» en > y «bajar» en <; «comprar 1» en una tienda.\n\
             «ir» dice lo que tienes al alcance y su precio, e «ir 2» te lleva hasta el segundo.\n\
             «todo» coge todo lo que es gratis, «pasar» cruza un pasadizo y /piso 2 muestra ese piso.\n\
             Con más ataque o defensa, el mismo monstruo sale más barato: el orden importa.\n\
             Una puerta gasta una llave. Una reja se abre cuando caen sus guardianes.",
            "Type N, E, S or W; \"up\" on > and \"down\" on <; \"buy 1\" in a shop.\n\
             \"go\" lists what is within reach and its price, and \"go 2\" walks to the second.\n\
             \"all\" takes all that is free, \"through\" takes a passage, and /floor 2 shows that floor.\n\
             With more attack or defence, the same monster is cheaper: order matters.\n\
             A door spends a key. A gate opens when its guards are dead."
        ),
        Phase::Name | Phase::Over(_) => say!(
            page,
            "Escribe tu nombre. Tu meta es llegar a la salida con todas las monedas que puedas.",
            "Type your name. Your goal is to reach the exit with as many coins as you can."
        ),
        Phase::Hero => {
            say!(page, "Escribe el número o el nombre de un héroe.", "Type a hero's number or name.");
            explain_skills(game, page);
        }
        Phase::Points(_) => {
            say!(page, "Escribe un número dentro del intervalo.", "Type a number in the range.");
            explain_skills(game, page);
        }
        Phase::Fight => say!(
            page,
            "Escribe el número o el nombre de un monstruo. Hay que vencerlos a todos.\n\
             Golpeas tú primero, y no hay dados: un combate cuesta justo lo que se anuncia.",
            "Type a monster's number or name. All of them must be beaten.\n\
             You strike first, and there are no dice: a fight costs just what is shown."
        ),
        Phase::Loot => say!(
            page,
            "Escribe el número o el nombre de un objeto, o NINGUNO para seguir.\n\
             «soltar» y el número o el nombre de algo de la mochila lo deja en esta sala.\n\
             Solo puntúa lo que lleves al salir. Las mejoras no agrandan la mochila.",
            "Type an item's number or name, or NONE to go on.\n\
             \"drop\" and the number or name of something in the bag leaves it in this room.\n\
             Only what you carry out scores. Bonuses don't make the bag any larger."
        ),
        Phase::Move => say!(
            page,
            "Escribe N, E, S u O; o «soltar» y algo de la mochila.\n\
             Bajo el mapa ves lo que hay en cada sala vecina, y lo que costaría ahora.\n\
             Con más ataque o defensa, el mismo monstruo sale más barato: el orden importa.\n\
             Una puerta gasta una llave y queda abierta. Una trampa salta cada vez que entras.",
            "Type N, E, S or W; or \"drop\" and something from the bag.\n\
             Under the map you see what each neighbouring room holds, and its cost now.\n\
             With more attack or defence, the same monster is cheaper: order matters.\n\
             A door spends a key and stays open. A trap fires each time that you enter."
        ),
    }
}
