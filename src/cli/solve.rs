use std::sync::Arc;

use anyhow::Result;
use serde_json::{Value, json};

use super::patience::Patience;
use super::status::complain;
use super::world::WorldArgs;
use super::{Status, note, print};
use crate::authoring::solver::{self, Solution};
use crate::engine::Language;
use crate::games::adventure::{Adventure, Coins, Stats};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    world: WorldArgs,
    /// Fix the hero's life, attack, defence and dexterity
    #[arg(long, value_name = "V,A,D,X")]
    hero: Option<Stats>,
    /// Print one JSON object instead of the script
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    patience: Patience,
}

pub fn run(args: &Args) -> Result<Status> {
    let (game, solution) = args.patience.watch("solving", |deadline| -> Result<_> {
        let game = Adventure::new(Arc::new(args.world.load()?));
        let solution = solver::solve(&game, args.hero, deadline);
        Ok((game, solution))
    })?;
    let Solution::Found { plan, bound } = solution else {
        let proven = matches!(solution, Solution::NoSureWin);
        if args.json {
            print(format!(
                "{}\n",
                json!({ "coins": null, "bound": null, "proven": proven, "hero": null, "script": null })
            ))?;
        }
        complain(match (proven, args.hero) {
            (true, None) => "no sure win exists in this world; `aventuras check` says why",
            (true, Some(_)) => "no sure win exists for this hero",
            (false, _) => "no sure win was found in time; raise --time-limit",
        });
        return Ok(Status::Failure);
    };

    let script: Vec<String> = plan.answers(&game, Language::Es).collect();
    let (coins, proven) = (plan.coins, plan.coins == bound);
    if args.json {
        let answer = json!({ "coins": number(coins), "bound": number(bound), "proven": proven, "hero": plan.hero, "script": script });
        return print(format!("{answer}\n"));
    }
    let verdict = if proven {
        "proven best".to_owned()
    } else {
        format!("not proven best in time; the bound is {}", bound.decimal().bare())
    };
    note(format_args!("{} whatever the dice do: {verdict}", coins.in_words()));
    note(format_args!(
        "hero {}; moves {}; items {}",
        plan.hero.in_words(),
        plan.rooms.len() - 1,
        plan.items.len()
    ));
    print(script.join("\n") + "\n")
}

/// Whole coins without decimals.
fn number(coins: Coins) -> Value {
    if coins.0.is_multiple_of(1000) { json!(coins.0 / 1000) } else { json!(coins) }
}
