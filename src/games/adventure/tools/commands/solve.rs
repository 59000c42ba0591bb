use anyhow::Result;
use serde_json::{Value, json};

use super::hero;
use crate::engine::{Language, Tone};
use crate::games::adventure::WorldArgs;
use crate::games::adventure::solver::{self, Solution};
use crate::games::adventure::{Adventure, Coins};
use crate::games::authoring::{Output, Request};

/// A script chooses a listed hero with its second answer.
const HERO_ANSWER: usize = 1;

#[derive(clap::Args)]
pub struct WorldOptions {
    /// Fix the hero: life,attack,defence,dexterity, or the name of one that a quest lists
    #[arg(long, value_name = "HERO")]
    pub hero: Option<String>,
}

pub fn run(world: &WorldArgs, args: &WorldOptions, request: Request) -> Result<Output> {
    let (name, motor, mut output) = super::load(world, request)?;
    let (choice, game) = (hero::parse(&motor, args.hero.as_deref())?, Adventure::new(motor));
    let solution = solver::solve(&game, choice.map(|choice| choice.stats), request.deadline);
    let Solution::Found { plan, bound } = solution else {
        let proven = matches!(solution, Solution::NoSureWin);
        if request.json {
            output.page.line(
                Tone::Normal,
                json!({ "world": name, "coins": null, "bound": null, "proven": proven, "hero": null, "script": null }),
            );
        }
        output.failure = Some(match (proven, choice) {
            (true, None) => format!("{name}: no sure win exists in this world; `aventuras check` says why"),
            (true, Some(_)) => format!("{name}: no sure win exists for this hero"),
            (false, _) => format!("{name}: no sure win was found in time; raise --time-limit"),
        });
        return Ok(output);
    };

    let mut script: Vec<String> = plan.answers(&game, Language::Es).collect();
    let heroes = game.motor().heroes();
    let first_alike = heroes.iter().position(|hero| hero.stats == plan.hero);
    let listed = choice.and_then(|choice| choice.listed).or(first_alike);
    if let Some(position) = listed.filter(|_| listed != first_alike) {
        // A plan knows its hero only by the skills, which two heroes may share.
        script[HERO_ANSWER] = (position + 1).to_string();
    }
    let (coins, proven) = (plan.coins, plan.coins == bound);
    if request.json {
        let answer = json!({
            "coins": number(coins),
            "bound": number(bound),
            "proven": proven,
            "hero": hero::to_json(game.motor(), plan.hero, listed),
            "script": script,
            "world": name,
        });
        output.page.line(Tone::Normal, answer);
        return Ok(output);
    }
    let verdict = if proven {
        "proven best".to_owned()
    } else {
        format!("not proven best in time; the bound is {}", bound.decimal().bare())
    };
    output.notes.push(format!("{name}: {} whatever the dice do: {verdict}", coins.in_words()));
    output.notes.push(format!(
        "hero {}{}; moves {}; items {}",
        listed.map(|position| format!("{}: ", heroes[position].name.es)).unwrap_or_default(),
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
