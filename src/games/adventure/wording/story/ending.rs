//! How a game with a story ends.

use std::cmp::Ordering;

use super::amounts;
use crate::engine::{Page, say};
use crate::games::adventure::{Adventure, Ending, Score};

pub fn stuck(page: &mut Page) {
    say!(
        page,
        Bad,
        "Ya no puedes ganar: no te queda al alcance ninguna llave, mejora ni combate que puedas ganar. \
             /deshacer retira tu última respuesta, tantas veces como quieras.",
        "You can no longer win: no key, bonus or fight that you could win is left within reach. \
             /undo takes back your last answer, as often as you like."
    );
}

pub fn tell(cause: Ending, game: &Adventure, page: &mut Page) {
    let score = amounts::score(game.present_score(), page.language);
    match cause {
        Ending::Died => {
            say!(page, Bad, "Has perdido: te has quedado sin vida.", "You have lost: your life ran out.")
        }
        Ending::NoWayOn => {
            say!(page, Bad, "Has perdido: no hay forma de seguir.", "You have lost: there is no way on.")
        }
        Ending::Escaped => {
            say!(page, Good, "¡Has ganado! Sales con {score}.", "You have won! You leave with {score}.");
            if let Some(best) = game.stated_best() {
                let compare = if game.motor().settings.best_is_proven { compare } else { compare_with_known };
                compare(game, best, page);
            }
        }
    }
}

pub fn compare(game: &Adventure, best: Score, page: &mut Page) {
    let (language, score) = (page.language, game.present_score());
    let whose = game.listed_hero().map(|hero| format!(" ({})", hero.name.get(language))).unwrap_or_default();
    let [total, gap] = [best, best.distance_to(score)].map(|score| amounts::score(score, language));
    match score.cmp(&best) {
        Ordering::Less => say!(
            page,
            "La mejor puntuación segura{whose} es de {total}. Te has quedado a {gap}.",
            "The best sure score{whose} is {total}. You are {gap} short."
        ),
        Ordering::Equal if game.motor().traps.count() == 0 => say!(
            page,
            Good,
            "Es la mejor puntuación posible{whose}.",
            "That is the best possible score{whose}."
        ),
        Ordering::Equal => say!(
            page,
            Good,
            "Es la mejor puntuación segura{whose}: sin suerte no se puede sacar más.",
            "That is the best sure score{whose}: it takes luck to beat it."
        ),
        Ordering::Greater => say!(
            page,
            Good,
            "Has superado en {gap} la mejor puntuación segura{whose}.",
            "You have beaten the best sure score{whose} by {gap}."
        ),
    }
}

fn compare_with_known(game: &Adventure, best: Score, page: &mut Page) {
    let score = game.present_score();
    let [total, gap] = [best, best.distance_to(score)].map(|score| amounts::score(score, page.language));
    match score.cmp(&best) {
        Ordering::Less => say!(
            page,
            "La mejor puntuación conocida, sin demostrar, es de {total}. Te has quedado a {gap}.",
            "The best known score, which is not proven, is {total}. You are {gap} short."
        ),
        Ordering::Equal => say!(
            page,
            Good,
            "Igualas la mejor puntuación conocida. No está demostrado que no haya otra mejor.",
            "You have matched the best known score. It is not proven that none is better."
        ),
        Ordering::Greater => say!(
            page,
            Good,
            "¡Has superado en {gap} la mejor puntuación conocida!",
            "You have beaten the best known score by {gap}!"
        ),
    }
}
