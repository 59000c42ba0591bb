//! The warnings that only a quest can get.

use std::collections::HashSet;

use super::{Winnable, shares};
use crate::engine::{Deadline, Language, Limit, Reach, names};
use crate::files::{Diagnostic, Report};
use crate::games::adventure::load::{Origin, WrittenNames};
use crate::games::adventure::solver::{self, Hero, Query};
use crate::games::adventure::world::{Files, Kind};
use crate::games::adventure::{Adventure, Effect, ExitRule, Motor};

/// No more names are compared with a misspelt one, so that the time stays linear.
const NAMES_COMPARED: usize = 500;

/// Warns of a key with no door. The loader warns of a door with no key.
pub fn warn_of_keys(motor: &Motor, origins: &Files<Origin>, report: &mut Report) {
    let used: HashSet<_> =
        motor.barriers.all().flat_map(|barrier| &barrier.cost.keys).map(|&(key, _)| key).collect();
    let unused = motor
        .bonuses
        .all()
        .filter(|(_, bonus)| matches!(bonus.effect, Effect::Key(key) if !used.contains(&key)));
    let problems = unused.map(|(id, bonus)| {
        let problem = Diagnostic::warning("unused_key", format!("no door takes `{}`", bonus.description));
        (id.index(), problem.help("a door names the key that it takes"))
    });
    if let Some(bonuses) = origins.get(&Kind::Bonuses) {
        bonuses.add_all_to(report, problems);
    }
}

/// Warns of a text for no name, and of a name with no translation in a language where others have one.
pub fn warn_of_texts(motor: &Motor, origins: &Files<Origin>, names: &WrittenNames, report: &mut Report) {
    let Some((story, texts)) = motor.story().zip(origins.get(&Kind::Texts)) else { return };
    let [rooms, items, monsters, traps] = Kind::PLAIN.map(|kind| &origins[&kind]);
    let mut written: Vec<(&str, &Origin, usize)> = Vec::new();
    written.extend(motor.grid.rooms().map(|room| (&*motor.grid[room].description, rooms, room.index())));
    written.extend(motor.items.all().map(|(id, item)| (&*item.description, items, id.index())));
    written.extend(motor.monsters.all().map(|(id, monster)| (&*monster.name, monsters, id.index())));
    written.extend(motor.traps.all().map(|(id, trap)| (&*trap.description, traps, id.index())));
    written.extend(
        motor.bonuses.all().map(|(id, bonus)| (&*bonus.description, &origins[&Kind::Bonuses], id.index())),
    );
    let untranslated = names.heroes.iter().enumerate().filter(|(_, name)| name.es == name.en);
    written.extend(untranslated.map(|(index, name)| (&*name.es, &origins[&Kind::Settings], index)));
    let mut known = HashSet::new();
    written.retain(|(name, ..)| known.insert(names::fold(name)));
    known.extend(motor.keys.iter().map(|key| names::fold(&key.name)));
    known.extend(names.heroes.iter().map(|name| names::fold(&name.es)));

    for (index, name) in
        names.texts.iter().enumerate().filter(|(_, name)| !known.contains(&names::fold(name)))
    {
        let problem = Diagnostic::warning("unused_text", format!("nothing in this quest is named `{name}`"));
        let help = names::closest(name, written.iter().map(|(name, ..)| *name).take(NAMES_COMPARED))
            .map(|near| format!("did you mean `{near}`?"));
        texts.add_to(
            report,
            index,
            problem.help(help.as_deref().unwrap_or("write the name as the other files do")),
        );
    }
    for language in [Language::Es, Language::En] {
        let has_form = |name| {
            story.glossary.find(name).is_some_and(|(_, entry)| !entry.translation.get(language).is_empty())
        };
        if !written.iter().any(|(name, ..)| has_form(name)) {
            continue;
        }
        for &(name, origin, index) in written.iter().filter(|(name, ..)| !has_form(name)) {
            let problem =
                Diagnostic::warning("untranslated", format!("`{name}` has no translation in `{language}`"));
            let help =
                format!("add `{name};{language};…` to textos.txt, with the name again if it does not change");
            origin.add_to(report, index, problem.help(help));
        }
    }
}

/// Warns of a listed hero who can't win while another can.
pub fn warn_of_heroes(motor: &Motor, verdicts: &[Winnable], settings: &Origin, report: &mut Report) {
    if !verdicts.iter().any(|verdict| verdict.reach() <= Reach::WithLuck) {
        return;
    }
    for (index, (hero, verdict)) in motor.heroes().iter().zip(verdicts).enumerate() {
        if let Winnable::Never(obstacles) = verdict {
            let problem = Diagnostic::warning(
                "hopeless_hero",
                format!("`{}` can't win, but another hero can", hero.name.es),
            );
            settings.add_to(report, index, problem.help(obstacles.join("; ")));
        }
    }
}

/// Warns of each `best` that the solver refutes or, in the time left, can't confirm.
pub fn warn_of_bests(game: &Adventure, settings: &Origin, deadline: Deadline, report: &mut Report) {
    let (motor, heroes) = (game.motor(), game.motor().heroes());
    let of_heroes =
        heroes.iter().enumerate().map(|(position, hero)| (Some(Hero::listed(motor, position)), hero.best));
    let claims = (heroes.len()..).zip(of_heroes.chain([(None, motor.settings.best)]));
    let claims: Vec<_> = claims.filter_map(|(index, (hero, best))| Some((index, hero, best?))).collect();
    for (&(index, hero, best), share) in
        claims.iter().filter(|_| motor.exit_rule == ExitRule::Played).zip(shares(deadline, claims.len()))
    {
        let solution = share.map(|share| solver::solve(game, Query { hero, ..Query::best(share) }));
        let (code, finding) = match solution.as_ref().map(|solution| (solution.score(), solution.bound)) {
            Some((Some(score), Some(bound))) if score == bound && score == best => continue,
            Some((Some(score), Some(bound))) if score == bound => {
                ("wrong_best", format!("the best sure score is {}", score.figure()))
            }
            Some((_, None)) => ("wrong_best", "there is no sure win".to_owned()),
            Some((Some(score), _)) if score > best => {
                ("wrong_best", format!("a sure win scores {}", score.figure()))
            }
            Some((_, Some(bound))) if bound < best => {
                ("wrong_best", format!("no sure win scores more than {}", bound.figure()))
            }
            _ if !motor.settings.best_is_proven => continue,
            _ if solution.is_some_and(|solution| solution.limit == Limit::Memory) => {
                ("unproven_best", "the limit of memory was met before it was proven".to_owned())
            }
            _ => ("unproven_best", "the time ran out before it was proven; raise --time-limit".to_owned()),
        };
        let message = format!("`best` is {}, but {finding}", best.figure());
        settings.add_to(report, index, Diagnostic::warning(code, message));
    }
}
