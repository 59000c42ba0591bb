//! The course's text, which plain worlds keep byte for byte in a pipe.

mod blows;
pub mod help;
pub mod minimap;
pub mod terminal;

use std::borrow::Cow;
use std::fmt::{Display, from_fn};

use serde_json::json;
use serde_json::value::{RawValue, to_raw_value};

use self::blows::Fighter;
use self::terminal::name;
use crate::engine::{Language, Page, Tone, say, tr};
use crate::games::adventure::{Adventure, Ending, Event, Item, Motor, Phase, Skill, Story};

#[expect(clippy::too_many_lines, reason = "it has a short arm for each event")]
pub fn narrate(event: &Event<'_>, motor: &Motor, page: &mut Page) {
    match *event {
        Event::Greeting { name, points, .. } => say!(
            page,
            "¡Hola, {name}! Tienes {points} puntos para repartir entre vida, ataque, defensa y destreza.",
            "Hello, {name}! You have {points} points to share among life, attack, defence and dexterity."
        ),
        // The course has no introduction.
        Event::Intro { .. } | Event::Hero { is_new: true, .. } => {}
        Event::Hero { name, stats, slots, .. } => {
            page.line(Tone::Title, format_args!("{{ {name} {stats} }}"));
            say!(page, "Huecos de la mochila: {slots}", "Slots in the bag: {slots}");
        }
        Event::NoHeroYet => {
            say!(page, "Antes tienes que crear tu personaje.", "You must create your hero first.")
        }
        Event::Room { description, .. } => {
            page.end_line();
            page.span(Tone::Title, name(motor, description, page));
            page.end_line();
        }
        Event::Monsters { game } => {
            say!(page, "Monstruos en la sala:", "Monsters in the room:");
            for (_, monster) in game.monsters_here() {
                let mut fighter = Fighter::from(monster);
                fighter.name = name(motor, &monster.name, page);
                page.line(Tone::Bad, blows::foe(fighter));
            }
        }
        Event::Fought { hero, monster, rounds, .. } => {
            blows::each(hero, monster, rounds, |blow| blows::tell(&blow, page))
        }
        Event::MonsterSlain { .. } => {
            say!(page, Good, "¡Has derrotado al monstruo!", "You have defeated the monster!")
        }
        Event::Stalemate => {
            say!(
                page,
                "Ni tú ni el monstruo podéis haceros daño.",
                "Neither you nor the monster can hurt the other."
            );
        }
        Event::Retreat => {
            say!(page, "Retrocedes a la sala anterior.", "You fall back to the previous room.")
        }
        Event::TrapDodged { description } => {
            let description = name(motor, description, page);
            say!(
                page,
                Good,
                "¡Has esquivado la trampa! {description}",
                "You have dodged the trap! {description}"
            );
        }
        Event::TrapSprung { description, damage, .. } => {
            let description = name(motor, description, page);
            say!(
                page,
                Bad,
                "¡Has caído en una trampa! {description}",
                "You have fallen into a trap! {description}"
            );
            say!(
                page,
                Bad,
                "Te ha hecho {damage} puntos de daño",
                "It has dealt you {damage} points of damage"
            );
        }
        Event::Items { game } => list_items(game, page),
        Event::ItemTaken(item) => {
            let item = packed(item, motor, page);
            say!(page, Good, "¡Te guardas el objeto! {item}", "You keep the item! {item}");
        }
        Event::Bag { game, weight, weight_limit, coins, .. } => {
            let name = &game.hero().name;
            say!(page, "Mochila de {name}:", "{name}'s bag:");
            game.carried().for_each(|item| page.line(Tone::Normal, packed(item, motor, page)));
            page.end_line();
            say!(page, "Peso {weight} kg ({weight_limit})", "Weight {weight} kg ({weight_limit})");
            say!(page, Treasure, "Tu mochila vale {coins} monedas", "Your bag is worth {coins} coins");
        }
        Event::Exits { game } => minimap::show(game, page),
        Event::Ending { cause, .. } => end(cause, page),
        // The course has no words of its own for these.
        Event::Heroes { .. }
        | Event::Prose { .. }
        | Event::Floor { .. }
        | Event::Sign { .. }
        | Event::GateOpened { .. }
        | Event::Shop { .. }
        | Event::Bought { .. }
        | Event::Places { .. }
        | Event::MonsterBook { .. }
        | Event::BonusTaken { .. }
        | Event::DoorOpened { .. }
        | Event::Paid { .. }
        | Event::LeverPulled { .. }
        | Event::SecretFound { .. }
        | Event::NoSuchFloor { .. }
        | Event::NothingFree
        | Event::ItemDropped(_)
        | Event::Sight { .. }
        | Event::Stuck => super::story::narrate(event, &Story::default(), page),
    }
}

/// Gives JSON what the text tells: no introduction, a fight blow by blow, and a trap without the life left.
pub fn write_json(event: &Event<'_>, objects: &mut Vec<Box<RawValue>>) {
    match *event {
        Event::Intro { .. } | Event::Hero { is_new: true, .. } => {}
        Event::Fought { hero, monster, rounds, .. } => {
            blows::each(hero, monster, rounds, |blow| objects.extend(to_raw_value(&blow)))
        }
        Event::TrapSprung { description, damage, .. } => objects.extend(to_raw_value(
            &json!({ "type": "trap_sprung", "description": description, "damage": damage }),
        )),
        _ => objects.extend(to_raw_value(event)),
    }
}

pub fn question(game: &Adventure, language: Language) -> Cow<'static, str> {
    match game.phase() {
        Phase::Name => tr!(language, "¿Cómo te llamas? ", "What is your name? "),
        Phase::Points(skill) => {
            let question = match skill {
                Skill::Life => tr!(language, "¿Cuánta vida quieres tener?", "How much life do you want?"),
                Skill::Attack => {
                    tr!(language, "¿Cuánto ataque quieres tener?", "How much attack do you want?")
                }
                Skill::Defence => {
                    tr!(language, "¿Cuánta defensa quieres tener?", "How much defence do you want?")
                }
                Skill::Dexterity => {
                    tr!(language, "¿Cuánta destreza quieres tener?", "How much dexterity do you want?")
                }
            };
            let (min, max) = game.motor().points().range(game.hero().stats, skill).into_inner();
            format!("{question} ({min}-{max}): ").into()
        }
        Phase::Fight => tr!(
            language,
            "Escribe el nombre del monstruo que quieres atacar: ",
            "Type the name of the monster to attack: "
        ),
        Phase::Loot => tr!(
            language,
            "Escribe la descripción del item que quieres coger (NINGUNO para cancelar): ",
            "Type the description of the item to take (NONE to cancel): "
        ),
        Phase::Move => {
            tr!(language, "Introduce el movimiento (N, E, S, O): ", "Enter your move (N, E, S, W): ")
        }
        Phase::Hero | Phase::Over(_) => "".into(),
    }
}

fn list_items(game: &Adventure, page: &mut Page) {
    say!(page, "Ítems en la sala:", "Items in the room:");
    for (_, Item { description, weight, value }) in game.items_here() {
        let (description, value) = (name(game.motor(), description, page), value.decimal().bare());
        say!(
            page,
            Treasure,
            "[ {description} (V: {value}, P: {weight}) ]",
            "[ {description} (V: {value}, W: {weight}) ]"
        );
    }
}

fn end(cause: Ending, page: &mut Page) {
    page.end_line();
    match cause {
        Ending::Escaped => say!(
            page,
            Good,
            "¡Has ganado! Has encontrado la salida del laberinto.",
            "You have won! You have found the way out of the maze."
        ),
        Ending::Died => say!(
            page,
            Bad,
            "¡Has perdido! Has muerto en el laberinto.",
            "You have lost! You have died in the maze."
        ),
        Ending::NoWayOn => {
            say!(
                page,
                Bad,
                "¡Has perdido! No puedes llegar a la salida.",
                "You have lost! You can't reach the exit."
            );
        }
    }
}

fn packed<'a>(
    Item { description, weight, value }: &'a Item,
    motor: &'a Motor,
    page: &Page,
) -> impl Display + use<'a> {
    let (description, language) = (name(motor, description, page), page.language);
    let mark = language.pick(',', '.');
    let (weight, value) = (weight.decimal().with_mark(mark), value.decimal().with_mark(mark));
    from_fn(move |f| match language {
        Language::Es => write!(f, "| {description} (Peso: {weight}, Valor: {value}) |"),
        Language::En => write!(f, "| {description} (Weight: {weight}, Value: {value}) |"),
    })
}
