//! The sentences of a review.

use super::amounts;
use super::deeds::Words;
use crate::engine::{capitalized, tr};
use crate::games::adventure::explain::{Deed, Losses, Mistake, Step};
use crate::games::adventure::{Adventure, Ending, Id, Phase, Sala, Score, fight};

/// A mistake, as a review tells it.
pub struct Account {
    pub place: String,
    pub loss: String,
    pub story: String,
}

/// Sets the score beside the best. It is short enough for the title of a box.
pub fn headline(losses: &Losses<'_>, words: Words<'_>) -> String {
    let (language, (game, left), (best, is_proven)) = (words.language, losses.end(), losses.best());
    let amount = |score: Score| amounts::score(score, language);
    let own = match (game.phase(), left.map(amount)) {
        (Phase::Over(Ending::Escaped), Some(score)) => {
            tr!(language, "Saliste con {score}", "You left with {score}")
        }
        (Phase::Over(_), _) => tr!(language, "Has perdido", "You lost"),
        (_, Some(score)) => tr!(language, "Aún puedes salir con {score}", "You can still leave with {score}"),
        (_, None) => tr!(language, "No se ve ninguna victoria segura", "No sure win is in sight"),
    };
    match (best.map(amount), is_proven) {
        (Some(best), true) => {
            tr!(language, "{own}. Lo mejor, demostrado: {best}.", "{own}. The proven best: {best}.")
        }
        (Some(best), false) => {
            tr!(language, "{own}. Lo mejor hallado: {best}.", "{own}. The best found: {best}.")
        }
        (None, true) => {
            tr!(language, "{own}. Este héroe no tenía victoria segura.", "{own}. This hero had no sure win.")
        }
        (None, false) => {
            tr!(
                language,
                "{own}. No he hallado a tiempo ninguna victoria segura.",
                "{own}. No sure win was found in time."
            )
        }
    }
    .into()
}

pub fn tell(mistake: &Mistake<'_>, words: Words<'_>) -> Account {
    let (language, before, (after, deeds)) = (words.language, mistake.game(), mistake.played());
    let (number, place, best) = (mistake.answer + 1, words.place(after.room()), mistake.best_game().steps);
    let done: Vec<_> = deeds.iter().take(3).map(|deed| words.done(deed)).collect();
    let done = match before.items_here().max_by_key(|(_, item)| item.value) {
        _ if !done.is_empty() => done.join(language.pick(" y ", " and ")),
        Some((_, item)) if before.phase() == Phase::Loot => {
            let item = words.translate(&item.description);
            tr!(language, "dejaste {item}", "left {item} behind").into()
        }
        _ => language.pick("fuiste hacia ahí", "went that way").into(),
    };
    let mut sentences = vec![capitalized(&tr!(language, "{done}.", "you {done}."))];
    if deeds.iter().any(|deed| matches!(deed, Deed::Fight { .. })) {
        sentences.extend(on_the_fight(before, after.room(), &best, words));
    }
    if deeds.iter().any(|deed| matches!(deed, Deed::Door { .. }))
        && !best.iter().any(|step| step.room == after.room() && matches!(step.deed, Deed::Door { .. }))
    {
        sentences
            .push(language.pick("La mejor partida nunca la abre.", "The best game never opens it.").into());
    }
    // A free bonus says little, unless it is all that should have come first.
    let was_done = |step: &Step| {
        step.room == after.room() && deeds.iter().any(|deed| words.name(deed) == words.name(&step.deed))
    };
    let instead = best.iter().find(|step| !step.deed.is_bonus()).filter(|step| !was_done(step));
    if let Some(Step { deed, room, .. }) = instead.or(best.first()) {
        let deed = words.to_do(deed);
        let place = if *room == after.room() {
            String::new()
        } else {
            format!(", {} {}", language.pick("en", "at"), words.place(*room))
        };
        sentences.push(tr!(language, "Mejor: {deed}{place}.", "Better: {deed}{place}.").into());
    }
    let amount = amounts::score(mistake.lost, language);
    let loss = match (mistake.is_fatal, mistake.is_proven) {
        (true, true) => tr!(language, "aquí se fue la victoria segura", "this gave up the sure win"),
        (true, false) => tr!(language, "después no he hallado victoria", "no win was found after this"),
        (false, true) => tr!(language, "perdiste {amount}", "this lost {amount}"),
        (false, false) => tr!(language, "perdiste {amount}, se estima", "this lost {amount}, by estimate"),
    };
    Account {
        place: tr!(language, "Paso {number}, {place}", "Step {number}, {place}").into(),
        loss: loss.into(),
        story: sentences.join(" "),
    }
}

/// Says what the best game does about the monsters of a room, if it does not fight them for the same price.
fn on_the_fight(before: &Adventure, room: Id<Sala>, best: &[Step], words: Words<'_>) -> Option<String> {
    let language = words.language;
    let Some(fight) = best.iter().find(|step| step.room == room && matches!(step.deed, Deed::Fight { .. }))
    else {
        return Some(
            language.pick("La mejor partida nunca lucha ahí.", "The best game never fights there.").into(),
        );
    };
    let price_after = |step: &Step| {
        before
            .monsters_in(room)
            .try_fold(0_i64, |sum, (_, monster)| Some(sum.saturating_add(fight::toll(step.stats, monster)?)))
    };
    let price = price_after(fight).filter(|&price| Some(price) != before.cost_of_clearing(room))?;
    let cause = best.iter().find(|step| price_after(step) == Some(price))?;
    let (gain, place) = (words.name(&cause.deed), words.place(cause.room));
    Some(
        tr!(
            language,
            "Tras {gain} ({place}) habría costado {price}.",
            "After {gain} ({place}) it would have cost {price}."
        )
        .into(),
    )
}
