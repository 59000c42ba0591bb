use std::sync::Arc;

use anyhow::Result;
use serde_json::{Value, json};

use crate::engine::{Language, Tone};
use crate::games::adventure::solver::{self, Solution};
use crate::games::adventure::world::WorldArgs;
use crate::games::adventure::{Adventure, Coins, Stats};
use crate::games::authoring::{Output, Request};

#[derive(clap::Args)]
pub struct WorldOptions {
    /// Fix the hero's life, attack, defence and dexterity
    #[arg(long, value_name = "V,A,D,X")]
    hero: Option<Stats>,
}

pub fn run(world: &WorldArgs, args: &WorldOptions, request: Request) -> Result<Output> {
    let (motor, warnings) = world.load(request.seed)?;
    let (game, mut output) = (Adventure::new(Arc::new(motor)), Output::new(request.look, warnings));
    let solution = solver::solve(&game, args.hero, request.deadline);
    let Solution::Found { plan, bound } = solution else {
        let proven = matches!(solution, Solution::NoSureWin);
        if request.json {
            output.page.line(
                Tone::Normal,
                json!({ "coins": null, "bound": null, "proven": proven, "hero": null, "script": null }),
            );
        }
        output.failure = Some(
            match (proven, args.hero) {
                (true, None) => "no sure win exists in this world; `aventuras check` says why",
                (true, Some(_)) => "no sure win exists for this hero",
                (false, _) => "no sure win was found in time; raise --time-limit",
            }
            .into(),
        );
        return Ok(output);
    };

    let script: Vec<String> = plan.answers(&game, Language::Es).collect();
    let (coins, proven) = (plan.coins, plan.coins == bound);
    if request.json {
        let answer = json!({ "coins": number(coins), "bound": number(bound), "proven": proven, "hero": plan.hero, "script": script });
        output.page.line(Tone::Normal, answer);
        return Ok(output);
    }
    let verdict = if proven {
        "proven best".to_owned()
    } else {
        format!("not proven best in time; the bound is {}", bound.decimal().bare())
    };
    output.notes.push(format!("{} whatever the dice do: {verdict}", coins.in_words()));
    output.notes.push(format!(
        "hero {}; moves {}; items {}",
        plan.hero.in_words(),
        plan.rooms.len() - 1,
        plan.items.len()
    ));
    output.page.line(Tone::Normal, script.join("\n"));
    Ok(output)
}

/// Writes whole coins without decimals.
fn number(coins: Coins) -> Value {
    if coins.0.is_multiple_of(1000) { json!(coins.0 / 1000) } else { json!(coins) }
}
