//! The sentences of a review.

use super::deeds::Words;
use super::{amounts, map};
use crate::engine::view::{Mark, MarkKind};
use crate::engine::{capitalized, tr};
use crate::games::adventure::explain::{Deed, Losses, Mistake, Playthrough, Reason, Step, Target};
use crate::games::adventure::{Effect, Ending, Id, Phase, Sala, Score};

/// A mistake, as a review tells it.
pub struct Account {
    pub place: String,
    pub loss: String,
    pub story: String,
    /// The first is on the move that was played.
    pub marks: Vec<Mark>,
}

/// Sets the score beside the best.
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
        _ if losses.lacks_start() => tr!(
            language,
            "{own}. El principio de la partida no se conserva.",
            "{own}. The start of this game was not kept."
        ),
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
    let (language, before, Playthrough { game: after, steps }) =
        (words.language, mistake.game(), mistake.played());
    let deeds: Vec<_> = steps.into_iter().map(|step| step.deed).filter(|deed| !deed.is_free()).collect();
    let (number, place) = (mistake.answer + 1, words.place(after.room()));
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
    let mut marks = vec![map::mark(words.motor, after.room(), MarkKind::Played)];
    if let Some(target) = Target::of(before, &mistake.best_answers(language)) {
        let (step, advice) = better(&target, after.room(), &deeds, words);
        sentences.push(advice);
        let way = target.way.iter().take_while(|&&room| room != step.room);
        marks.extend(way.map(|&room| map::mark(words.motor, room, MarkKind::Way)));
        marks
            .extend((step.room != after.room()).then(|| map::mark(words.motor, step.room, MarkKind::Better)));
    }
    sentences.extend(mistake.reasons().iter().map(|own| reason(own, words)));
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
        marks,
    }
}

/// Picks the step of the best game that says most against the deeds that were played in a room, and words it.
fn better<'t>(target: &'t Target, room: Id<Sala>, played: &[Deed], words: Words<'_>) -> (&'t Step, String) {
    let language = words.language;
    let reads_the_same = |step: &Step| played.iter().any(|deed| words.to_do(deed) == words.to_do(&step.deed));
    // A free bonus says little, unless the move was only made too soon.
    let is_early = target.step.room == room
        && played.iter().any(|deed| words.name(deed) == words.name(&target.step.deed));
    let is_a_skill = |step: &&Step| matches!(&step.deed, Deed::Bonus { bonuses } if bonuses.iter().any(|bonus| matches!(bonus.effect, Effect::Attack | Effect::Defence)));
    let has_fought = played.iter().any(|deed| matches!(deed, Deed::Fight { .. }));
    let first = target.before.iter().find(is_a_skill).filter(|_| has_fought);
    let first =
        first.or(target.before.first().filter(|_| is_early || matches!(target.step.deed, Deed::Exit)));
    let step = first.unwrap_or(&target.step);
    let deed = match &step.deed {
        _ if !reads_the_same(step) => words.to_do(&step.deed),
        _ if step.room == room => language.pick("llegar por otro camino", "get there by another way").into(),
        Deed::Door { .. } => language.pick("la otra puerta", "the other door").into(),
        deed => {
            let name = words.name(deed);
            tr!(language, "{name}, pero no aquí", "the other {name}").into()
        }
    };
    let place = if step.room == room { String::new() } else { words.at(step.room) };
    let gains = if first.is_some() { String::new() } else { words.then_take(&target.after) };
    (step, tr!(language, "Mejor: {deed}{place}{gains}.", "Better: {deed}{place}{gains}.").into())
}

pub fn reason(reason: &Reason, words: Words<'_>) -> String {
    let language = words.language;
    match reason {
        Reason::Stronger { fight, attack, defence, saves } => {
            let attack = (*attack != 0).then(|| tr!(language, "{attack:+} de ataque", "{attack:+} attack"));
            let defence =
                (*defence != 0).then(|| tr!(language, "{defence:+} de defensa", "{defence:+} defence"));
            let gain =
                attack.into_iter().chain(defence).collect::<Vec<_>>().join(language.pick(" y ", " and "));
            let (gain, name) = (gain.replace('-', "−"), words.name(&fight.deed));
            match saves {
                Some(life) => tr!(
                    language,
                    "Con {gain}, {name} cuesta {life} menos.",
                    "With {gain}, {name} costs {life} less."
                ),
                None => {
                    tr!(language, "Con {gain}, ya puedes herir a {name}.", "With {gain}, {name} can be hurt.")
                }
            }
        }
        Reason::Avoids { step, life } => {
            let (name, place) = (words.name(&step.deed), words.place(step.room));
            tr!(
                language,
                "La mejor partida se ahorra los {life} de vida de {name} ({place}).",
                "The best game never pays the {life} life of {name} ({place})."
            )
        }
        Reason::Gains { step, life } => {
            let (name, place) = (words.name(&step.deed), words.place(step.room));
            tr!(
                language,
                "La mejor partida sale con {life} más de vida por {name} ({place}).",
                "The best game is {life} life better off for {name} ({place})."
            )
        }
        Reason::Takes(step) => {
            let ([_, name, value], place) = (words.cells(&step.deed), words.place(step.room));
            tr!(
                language,
                "La mejor partida se lleva {name} ({place}): {value}.",
                "The best game takes {name} ({place}): {value}."
            )
        }
        Reason::KeepsKey(door) => {
            let place = words.place(door.room);
            tr!(
                language,
                "Esta llave hacía falta para la puerta de {place}.",
                "This key was needed for the door at {place}."
            )
        }
        Reason::Rest(life @ 0..) => {
            tr!(language, "Otras diferencias suman {life}.", "Other differences add {life}.")
        }
        Reason::Rest(life) => {
            let life = -life;
            tr!(language, "Otras diferencias devuelven {life}.", "Other differences give {life} back.")
        }
    }
    .into()
}
