use std::cmp::Reverse;

use anyhow::Result;
use serde_json::{Value, json};

use super::{Subject, hero};
use crate::engine::{Deadline, Language, Limit, Tone};
use crate::games::adventure::solver::{self, Hero, Query, Solution};
use crate::games::adventure::tools::report::Report;
use crate::games::adventure::wording::deeds::Words;
use crate::games::adventure::{Adventure, Coins, Score, WorldArgs};
use crate::games::authoring::{Output, Request};

/// With `--explain`, the rest of the time is for the greedy player.
const SHARE_FOR_SEARCH: f64 = 0.9;

#[derive(clap::Args)]
pub struct WorldOptions {
    /// Fix the hero: life,attack,defence,dexterity, or the name of one that a quest lists
    #[arg(long, value_name = "HERO")]
    pub hero: Option<String>,
    /// Print the best game as a table, how a greedy player does, and what is never used
    #[arg(long)]
    pub explain: bool,
    /// The language of that report, and of its names [default: English, with the names as written]
    #[arg(long, requires = "explain")]
    lang: Option<Language>,
}

pub fn run(world: &WorldArgs, args: &WorldOptions, request: Request) -> Result<Output> {
    let Subject { name, motor, hero: choice, mut output } =
        super::load(world, args.hero.as_deref(), request)?;
    let game = Adventure::new(motor);
    let (solution, report) = if args.explain {
        explain(&game, choice, request.deadline)
    } else {
        (solver::solve(&game, Query { hero: choice, ..Query::best(request.deadline) }), None)
    };
    let (proven, limit) = (solution.is_proven(), solution.limit);
    output.failure = no_win(&solution, choice).map(|failure| format!("{name}: {failure}"));
    let Some((plan, bound)) = solution.plan.zip(solution.bound) else {
        if request.json {
            output.page.line(
                Tone::Normal,
                json!({ "world": name, "coins": null, "bound": null, "proven": proven, "hero": null, "script": null, "score": null }),
            );
        }
        return Ok(output);
    };

    let (motor, script) = (game.motor(), plan.answers(&game, Language::Es).collect::<Vec<_>>());
    output.page.language = args.lang.unwrap_or(Language::En);
    // As in the other reports, names stay as they were written unless a language is asked for.
    let words = Words { motor, story: args.lang.and(motor.story()), language: output.page.language };
    if request.json {
        let coins = plan.items.iter().map(|&item| motor.items[item].value);
        let mut answer = json!({
            "coins": number(coins.sum::<Coins>().into()),
            "bound": number(bound),
            "proven": proven,
            "hero": hero::to_json(motor, plan.hero.stats, plan.hero.listed),
            "script": script,
            "world": name,
            "score": number(plan.score),
        });
        report.inspect(|report| report.add_to_json(words, &mut answer));
        output.page.line(Tone::Normal, answer);
        return Ok(output);
    }
    if let Some(report) = report {
        report.tell(words, &mut output.page);
        return Ok(output);
    }
    let verdict = if proven {
        "proven best".to_owned()
    } else {
        format!("not proven best {}; the bound is {}", within(limit), bound.figure())
    };
    output.notes.push(format!("{name}: {} whatever the dice do: {verdict}", plan.score.in_words()));
    let listed = plan.hero.listed.map(|position| format!("{}: ", motor.heroes()[position].name.es));
    let hero = listed.unwrap_or_default() + &plan.hero.stats.in_words();
    output.notes.push(format!("hero {hero}; moves {}; items {}", plan.rooms.len() - 1, plan.items.len()));
    output.page.line(Tone::Normal, script.join("\n"));
    Ok(output)
}

/// Solves for each listed hero, and gives the solution of the chosen one, or else of the best.
fn explain(game: &Adventure, choice: Option<Hero>, deadline: Deadline) -> (Solution, Option<Report>) {
    let (motor, searches) = (game.motor(), deadline.share(SHARE_FOR_SEARCH));
    let listed = (0..motor.heroes().len()).map(|position| Some(Hero::listed(motor, position)));
    let heroes: Vec<_> = listed.chain(motor.heroes().is_empty().then_some(choice)).collect();
    let solve = |(done, &hero): (usize, &Option<Hero>)| {
        let deadline = searches.share(1.0 / (heroes.len() - done) as f64);
        let solution = solver::solve(game, Query { hero, ..Query::best(deadline) });
        (hero.or(solution.plan.as_ref().map(|plan| plan.hero)), solution)
    };
    let mut solutions: Vec<_> = heroes.iter().enumerate().map(solve).collect();
    solutions.sort_by_key(|(hero, solution)| (*hero != choice, Reverse(solution.score())));
    let known: Vec<_> = solutions.iter().filter_map(|(hero, solution)| Some(((*hero)?, solution))).collect();
    let report = solutions[0].1.plan.is_some().then(|| Report::new(game, &known, deadline));
    let bound = solutions
        .iter()
        .take(if choice.is_some() { 1 } else { heroes.len() })
        .filter_map(|(_, solution)| solution.bound)
        .max();
    (Solution { bound, ..solutions.swap_remove(0).1 }, report)
}

/// Says why a solution has no plan.
pub fn no_win(solution: &Solution, hero: Option<Hero>) -> Option<String> {
    solution.plan.is_none().then(|| match (solution.is_proven(), hero, solution.limit) {
        (true, None, _) => "no sure win exists in this world; `aventuras check` says why".to_owned(),
        (true, Some(_), _) => "no sure win exists for this hero".to_owned(),
        (false, _, Limit::Time) => "no sure win was found in time; raise --time-limit".to_owned(),
        (false, _, limit) => format!("no sure win was found {}", within(limit)),
    })
}

fn within(limit: Limit) -> &'static str {
    match limit {
        Limit::Time => "in time",
        Limit::Memory => "within the limit of memory",
    }
}

/// Writes a whole score without decimals.
fn number(score: Score) -> Value {
    if score.thousandths.is_multiple_of(1000) { json!(score.thousandths / 1000) } else { json!(score) }
}
