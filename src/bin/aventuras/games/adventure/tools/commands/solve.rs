use std::sync::Arc;

use anyhow::Result;
use serde_json::{Value, json};

use super::{Subject, hero};
use crate::engine::{Language, Limit, Tone};
use crate::games::adventure::solver::{self, Query, Solution};
use crate::games::adventure::tools::report::{self, Report};
use crate::games::adventure::wording::deeds::Words;
use crate::games::adventure::{Coins, Motor, Score, WorldArgs};
use crate::games::authoring::{Output, Request};
use crate::games::usage_error;

#[derive(clap::Args)]
pub struct WorldOptions {
    /// Fix the hero: life,attack,defence,dexterity, or the name of one that a quest lists
    #[arg(long, value_name = "HERO")]
    pub hero: Option<String>,
    /// Never enter the tiles of this symbol of a tower's legend. It may be given several times
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    pub without: Vec<String>,
    /// Print the best game as a table, how a greedy player does, what matters and what is never used
    #[arg(long)]
    pub explain: bool,
    /// The language of that report, and of its names [default: English, with the names as written]
    #[arg(long)]
    lang: Option<Language>,
}

pub fn run(world: &WorldArgs, args: &WorldOptions, request: Request) -> Result<Output> {
    let Subject { name, mut game, hero: choice, mut output } =
        super::load(world, args.hero.as_deref(), request)?;
    for symbol in &args.without {
        game.motor = Arc::new(game.motor().without(entry_of(game.motor(), symbol)?));
    }
    let motor = game.motor();
    let query = Query { hero: choice, ..Query::best(request.deadline) };
    let deadline = request.deadline.share(if args.explain { report::SHARE } else { 1.0 });
    let solution = solver::solve(&game, Query { deadline, ..query });
    let (proven, limit) = (solution.is_proven(), solution.limit);
    let terms =
        if args.without.is_empty() { String::new() } else { format!(" without {}", args.without.join(" ")) };
    let is_fixed = choice.is_some() || !terms.is_empty();
    output.failure = no_win(&solution, is_fixed).map(|failure| format!("{name}{terms}: {failure}"));
    output.page.language = args.lang.unwrap_or(Language::En);
    // As in the other reports, names stay as they were written unless a language is asked for.
    let words =
        Words { motor, story: args.lang.and(motor.story()), language: output.page.language, shown: None };
    let report = args.explain.then(|| Report::new(&game, query, &solution, words));
    if let Some(report) = report.as_ref().filter(|_| !request.json) {
        report.tell(words, &mut output.page);
        return Ok(output);
    }
    let Some((plan, bound)) = solution.plan.zip(solution.bound) else {
        if request.json {
            let mut answer = json!({ "world": name, "coins": null, "bound": null, "proven": proven, "hero": null, "script": null, "score": null });
            report.inspect(|report| report.add_to_json(words, &mut answer));
            output.page.line(Tone::Normal, answer);
        }
        return Ok(output);
    };

    let script: Vec<_> = plan.answers(&game, Language::Es).collect();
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
    let verdict = if proven {
        "proven best".to_owned()
    } else {
        format!("not proven best {}; the bound is {}", within(limit), bound.figure())
    };
    output.notes.push(format!("{name}{terms}: {} whatever the dice do: {verdict}", plan.score.in_words()));
    let listed = plan.hero.listed.map(|position| format!("{}: ", motor.heroes()[position].name.es));
    let hero = listed.unwrap_or_default() + &plan.hero.stats.in_words();
    output.notes.push(format!("hero {hero}; moves {}; items {}", plan.rooms.len() - 1, plan.items.len()));
    output.page.line(Tone::Normal, script.join("\n"));
    Ok(output)
}

fn entry_of(motor: &Motor, symbol: &str) -> Result<usize> {
    let legend: Vec<_> = motor.floors.legend.iter().map(|entry| &*entry.symbol).collect();
    legend.iter().position(|known| *known == symbol).ok_or_else(|| match legend.join(" ") {
        all if all.is_empty() => usage_error("--without applies only to a tower with a legend"),
        all => usage_error(format_args!("invalid value '{symbol}' for --without: the legend has {all}")),
    })
}

/// Says why a solution has no plan. `check` can't say more if an option fixed the hero or their way.
pub fn no_win(solution: &Solution, is_fixed: bool) -> Option<String> {
    solution.plan.is_none().then(|| match (solution.is_proven(), is_fixed, solution.limit) {
        (true, false, _) => "no sure win exists in this world; `aventuras check` says why".to_owned(),
        (true, true, _) => "no sure win exists for this hero".to_owned(),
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
