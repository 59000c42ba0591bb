//! The sentences of a review.

use super::deeds::Words;
use super::{amounts, map};
use crate::engine::view::{Mark, MarkKind};
use crate::engine::{Language, capitalized, tr};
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
    let words = Words { shown: words.shown.and(Some(after.room())), ..words };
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
    let reasons: Vec<_> = mistake.reasons().iter().map(|own| reason(own, words)).collect();
    // There are at most two of a kind.
    sentences.extend(reasons.chunk_by(String::eq).map(|same| {
        format!("{}{}.", same[0], if same.len() > 1 { language.pick(", dos veces", ", twice") } else { "" })
    }));
    let amount = amounts::score(mistake.lost, language);
    let loss = match (mistake.is_fatal, mistake.is_proven) {
        (true, true) => tr!(language, "aquí se fue la victoria segura", "this gave up the sure win"),
        (true, false) => tr!(language, "después no he hallado victoria", "no win was found after this"),
        (false, true) => tr!(language, "perdiste {amount}", "this lost {amount}"),
        (false, false) => tr!(language, "perdiste {amount}, se estima", "this lost {amount}, by estimate"),
    };
    let step = tr!(language, "Paso {number}, {place}", "Step {number}, {place}");
    Account {
        place: if words.shown.is_some() { place } else { step.into() },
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

/// Words a difference in attack and defence.
pub fn skills(attack: i32, defence: i32, language: Language) -> String {
    let skills =
        [(attack, language.pick("ataque", "attack")), (defence, language.pick("defensa", "defence"))];
    let skills = skills.into_iter().filter(|&(gain, _)| gain != 0).map(|(gain, skill)| match gain.abs() {
        size if gain > 0 => tr!(language, "{size} más de {skill}", "{size} more {skill}"),
        size => tr!(language, "{size} menos de {skill}", "{size} less {skill}"),
    });
    skills.collect::<Vec<_>>().join(language.pick(" y ", " and "))
}

/// Gives a sentence without its full stop.
fn reason(reason: &Reason, words: Words<'_>) -> String {
    let language = words.language;
    let thing = |step: &Step| match step.deed {
        Deed::Purchase { .. } => format!("{}{}", language.pick("una tienda", "a shop"), words.at(step.room)),
        _ => words.name(&step.deed) + &words.at(step.room),
    };
    match *reason {
        Reason::Stronger { ref fight, attack, defence, life } if (attack, defence) != (0, 0) => {
            let (gain, name) = (skills(attack, defence, language), words.name(&fight.deed));
            tr!(
                language,
                "La mejor partida llega a {name} con {gain}, y paga {life} menos",
                "The best game meets {name} with {gain}, and pays {life} less"
            )
        }
        Reason::Gains { ref step, life }
            if matches!(step.deed, Deed::Bonus { .. } | Deed::Purchase { .. }) =>
        {
            let thing = thing(step);
            tr!(
                language,
                "La mejor partida saca {life} más de vida de {thing}",
                "The best game gets {life} more life from {thing}"
            )
        }
        Reason::Gains { ref step, life } | Reason::Stronger { fight: ref step, life, .. } => {
            let thing = thing(step);
            tr!(
                language,
                "La mejor partida paga {life} menos por {thing}",
                "The best game pays {life} less for {thing}"
            )
        }
        Reason::Avoids { ref step, life } => {
            let thing = thing(step);
            tr!(
                language,
                "La mejor partida se ahorra los {life} de vida de {thing}",
                "The best game never pays the {life} life of {thing}"
            )
        }
        Reason::Takes(ref step) => {
            let (thing, [.., value]) = (thing(step), words.cells(&step.deed));
            tr!(
                language,
                "La mejor partida se lleva {thing}: {value}",
                "The best game takes {thing}: {value}"
            )
        }
        Reason::KeepsKey(ref door) => {
            let place = words.at(door.room);
            tr!(
                language,
                "Esta llave hacía falta para otra puerta{place}",
                "This key was needed for another door{place}"
            )
        }
        Reason::Rest(life @ 0..) => {
            tr!(
                language,
                "El resto de esa partida ahorra {life} más",
                "The rest of that game saves {life} more"
            )
        }
        Reason::Rest(life) => {
            let life = -life;
            tr!(
                language,
                "El resto de esa partida cuesta {life} más",
                "The rest of that game costs {life} more"
            )
        }
        Reason::Net(life) => tr!(
            language,
            "Las jugadas siguientes de la mejor partida ahorran {life} de vida en total",
            "The best game's later moves save {life} life in all"
        ),
    }
    .into()
}
