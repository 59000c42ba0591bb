use anyhow::Result;
use serde_json::{Value, json};

use super::hero;
use crate::engine::{Language, Limit, Tone};
use crate::games::adventure::solver::{self, Query};
use crate::games::adventure::{Adventure, Coins, Score, WorldArgs};
use crate::games::authoring::{Output, Request};

#[derive(clap::Args)]
pub struct WorldOptions {
    /// Fix the hero: life,attack,defence,dexterity, or the name of one that a quest lists
    #[arg(long, value_name = "HERO")]
    pub hero: Option<String>,
}

pub fn run(world: &WorldArgs, args: &WorldOptions, request: Request) -> Result<Output> {
    let (name, motor, mut output) = super::load(world, request)?;
    let (choice, game) = (hero::parse(&motor, args.hero.as_deref())?, Adventure::new(motor));
    let solution = solver::solve(&game, Query { hero: choice, ..Query::best(request.deadline) });
    let (proven, limit) = (solution.is_proven(), solution.limit);
    let Some((plan, bound)) = solution.plan.zip(solution.bound) else {
        if request.json {
            output.page.line(
                Tone::Normal,
                json!({ "world": name, "coins": null, "bound": null, "proven": proven, "hero": null, "script": null, "score": null }),
            );
        }
        output.failure = Some(match (proven, choice, limit) {
            (true, None, _) => {
                format!("{name}: no sure win exists in this world; `aventuras check` says why")
            }
            (true, Some(_), _) => format!("{name}: no sure win exists for this hero"),
            (false, _, Limit::Time) => format!("{name}: no sure win was found in time; raise --time-limit"),
            (false, _, Limit::Memory) => format!("{name}: no sure win was found {}", within(limit)),
        });
        return Ok(output);
    };

    let (motor, script) = (game.motor(), plan.answers(&game, Language::Es).collect::<Vec<_>>());
    if request.json {
        let coins = plan.items.iter().map(|&item| motor.items[item].value);
        let answer = json!({
            "coins": number(coins.sum::<Coins>().into()),
            "bound": number(bound),
            "proven": proven,
            "hero": hero::to_json(motor, plan.hero.stats, plan.hero.listed),
            "script": script,
            "world": name,
            "score": number(plan.score),
        });
        output.page.line(Tone::Normal, answer);
        return Ok(output);
    }
    let verdict = if proven {
        "proven best".to_owned()
    } else {
        format!("not proven best {}; the bound is {}", within(limit), bound.figure())
    };
    output.notes.push(format!("{name}: {} whatever the dice do: {verdict}", plan.score.in_words()));
    output.notes.push(format!(
        "hero {}{}; moves {}; items {}",
        plan.hero
            .listed
            .map(|position| format!("{}: ", motor.heroes()[position].name.es))
            .unwrap_or_default(),
        plan.hero.stats.in_words(),
        plan.rooms.len() - 1,
        plan.items.len()
    ));
    output.page.line(Tone::Normal, script.join("\n"));
    Ok(output)
}

pub fn within(limit: Limit) -> &'static str {
    match limit {
        Limit::Time => "in time",
        Limit::Memory => "within the limit of memory",
    }
}

/// Writes a whole score without decimals.
fn number(score: Score) -> Value {
    if score.thousandths.is_multiple_of(1000) { json!(score.thousandths / 1000) } else { json!(score) }
}
