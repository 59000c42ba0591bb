//! Why an answer was refused.

use std::borrow::Cow;

use super::things;
use crate::engine::{Direction, Language, tr};
use crate::games::adventure::world::LONGEST_NAME;
use crate::games::adventure::{Adventure, Id, Refusal, Sala, Way};

pub fn reason(game: &Adventure, refusal: Refusal, language: Language) -> Cow<'static, str> {
    if let Some(reason) = in_the_course(refusal, language).filter(|_| game.motor().story().is_none()) {
        return reason;
    }
    match refusal {
        Refusal::EmptyName => tr!(language, "Escribe un nombre.", "Type a name."),
        Refusal::LongName => tr!(
            language,
            "El nombre es demasiado largo (máximo {LONGEST_NAME}).",
            "The name is too long ({LONGEST_NAME} at most)."
        ),
        Refusal::OutOfRange { min, max } => {
            tr!(language, "Escribe un número entre {min} y {max}.", "Type a number from {min} to {max}.")
        }
        Refusal::NoSuchHero => {
            tr!(language, "Escribe el número o el nombre de un héroe.", "Type a hero's number or name.")
        }
        Refusal::NoSuchMonster => {
            tr!(language, "Escribe el número o el nombre de un monstruo.", "Type a monster's number or name.")
        }
        Refusal::NoSuchItem => tr!(
            language,
            "Escribe el número o el nombre de un objeto, o NINGUNO para seguir.",
            "Type an item's number or name, or NONE to go on."
        ),
        Refusal::BagFull => tr!(
            language,
            "No te quedan huecos. «soltar» y un número de la mochila libera uno.",
            "You have no slot left. \"drop\" and a number from the bag frees one."
        ),
        Refusal::TooHeavy => too_heavy(game, language),
        Refusal::NotCarried => tr!(
            language,
            "Tras «soltar» va el número o el nombre de algo que lleves. /mochila lo muestra.",
            "After \"drop\" comes the number or name of something that you carry. /bag lists it."
        ),
        Refusal::NotADirection => tr!(language, "Escribe N, E, S u O.", "Type N, E, S or W."),
        Refusal::Blocked { direction } => {
            let way = direction.word(language);
            tr!(language, "Al {way} no hay paso.", "There is no way {way}.")
        }
        Refusal::Locked { direction } | Refusal::Shut { direction } | Refusal::CannotPay { direction } => {
            barred(game, game.room(), direction, language).unwrap_or_default()
        }
        Refusal::NoStairs { direction: Way::Through } => {
            tr!(
                language,
                "Para pasar tienes que estar en un pasadizo.",
                "To go through you must stand on a passage."
            )
        }
        Refusal::NoStairs { direction } => {
            let (way, symbol) = (direction.word(language), direction.key());
            tr!(
                language,
                "Para {way} tienes que estar en una escalera, {symbol}.",
                "To go {way} you must stand on the stairs, {symbol}."
            )
        }
        Refusal::NoShop => tr!(language, "Aquí no hay tienda.", "There is no shop here."),
        Refusal::SoldOut => tr!(language, "Aquí ya no queda nada que comprar.", "This shop is sold out."),
        Refusal::NoSuchOffer => tr!(
            language,
            "Tras «comprar» va el número de una oferta.",
            "After \"buy\" comes the number of an offer."
        ),
        Refusal::TooDear { price } => {
            let gold = game.gold();
            tr!(
                language,
                "Cuesta {price} de oro, y tienes {gold}.",
                "It costs {price} gold, and you have {gold}."
            )
        }
        Refusal::NoSuchPlace => tr!(
            language,
            "Tras «ir» va un número de la lista que da «ir».",
            "After \"go\" comes a number from the list that \"go\" gives."
        ),
        Refusal::GameOver => tr!(language, "La partida ha terminado.", "The game is over."),
    }
}

/// Gives the course's own words, for the refusals that a story words otherwise.
fn in_the_course(refusal: Refusal, language: Language) -> Option<Cow<'static, str>> {
    Some(match refusal {
        Refusal::NoSuchMonster => {
            tr!(language, "No hay ningún monstruo con ese nombre.", "There is no monster with that name.")
        }
        Refusal::NoSuchItem => {
            tr!(
                language,
                "No hay ningún item con esa descripción.",
                "There is no item with that description."
            )
        }
        Refusal::BagFull => tr!(
            language,
            "No puedes llevar más ítems: la mochila está llena.",
            "You can't carry any more: the bag is full."
        ),
        Refusal::TooHeavy => tr!(
            language,
            "No puedes llevar más ítems: ese pesa demasiado.",
            "You can't carry any more: that one is too heavy."
        ),
        Refusal::Blocked { direction } => {
            let way = direction.word(language);
            tr!(language, "No puedes moverte al {way}", "You can't move {way}")
        }
        _ => return None,
    })
}

fn too_heavy(game: &Adventure, language: Language) -> Cow<'static, str> {
    if game.items_here().any(|(_, item)| item.weight > game.hero().initial.weight_limit()) {
        return tr!(language, "Pesa demasiado.", "It is too heavy.");
    }
    tr!(
        language,
        "Pesa demasiado. «soltar» y un número de la mochila la aligera.",
        "It is too heavy. \"drop\" and a number from the bag lightens your load."
    )
}

/// Says what a barrier asks for, if it keeps the hero from going that way out of a room.
pub fn barred(
    game: &Adventure,
    from: Id<Sala>,
    side: Direction,
    language: Language,
) -> Option<Cow<'static, str>> {
    let refusal = game.refusal(from, side)?;
    if matches!(refusal, Refusal::Locked { .. }) {
        let key = game.translate(game.motor().key_name(game.locked_door(from, side)?), language);
        return Some(tr!(
            language,
            "La puerta está cerrada: te falta {key}.",
            "The door is locked: you have no {key}."
        ));
    }
    let sighting = game.sighting(game.motor().beyond(from, side)?)?;
    let (name, price) =
        (things::label(game, &sighting, language).name, things::terms(game, sighting.terms?, language));
    Some(if matches!(refusal, Refusal::CannotPay { .. }) {
        tr!(language, "{name}: no te alcanza; {price}.", "{name}: you can't afford it; {price}.")
    } else {
        tr!(language, "{name}: aún no se abre; {price}.", "{name}: it is still shut; {price}.")
    })
}
