use std::fmt::Write;
use std::sync::Arc;

use anyhow::Result;
use serde_json::{Value, json};

use super::{hero, least_life};
use crate::engine::Limit;
use crate::games::adventure::check::{self, Winnable};
use crate::games::adventure::load::Loaded;
use crate::games::adventure::tools::map;
use crate::games::adventure::world::Kind;
use crate::games::adventure::{Adventure, WorldArgs};
use crate::games::authoring::{Findings, Request};

/// With `--least-life`, the verdicts get this share of the time.
const SHARE_FOR_VERDICTS: f64 = 0.4;

#[derive(Default, clap::Args)]
pub struct WorldOptions {
    /// Also give the least starting life with which each listed hero surely wins
    #[arg(long)]
    pub least_life: bool,
}

pub fn run(world: &WorldArgs, own: &WorldOptions, request: Request) -> Result<Findings> {
    let deadline = request.deadline.share(if own.least_life { SHARE_FOR_VERDICTS } else { 1.0 });
    let world = world.find_for_author(request.seed)?;
    let name = world.name.clone();
    let (Loaded { motor, origins, names }, mut report) = world.load()?;
    let game = Adventure::new(Arc::new(motor)).with_secrets_known();
    let motor = game.motor();
    check::warn_of_unusable(motor, &origins, &mut report);
    let verdicts = check::verdicts(&game, deadline);
    let best_hero = verdicts.iter().enumerate().min_by_key(|(_, verdict)| verdict.reach());
    let winnable = best_hero.map_or_else(|| check::verdict(&game, deadline), |(_, verdict)| verdict.clone());
    check::quest::warn_of_keys(motor, &origins, &mut report);
    check::quest::warn_of_texts(motor, &origins, &names, &mut report);
    if let Some(settings) = origins.get(&Kind::Settings) {
        check::quest::warn_of_heroes(motor, &verdicts, settings, &mut report);
        check::quest::warn_of_bests(&game, settings, deadline, &mut report);
    }

    let (hero, obstacles) = match &winnable {
        Winnable::Always(stats) | Winnable::WithLuck(stats) => {
            (hero::to_json(motor, *stats, best_hero.map(|(position, _)| position)), &[][..])
        }
        Winnable::Never(obstacles) => (Value::Null, &obstacles[..]),
        Winnable::Unknown(_) => (Value::Null, &[][..]),
    };
    let mut text = format!("{name}: {}\nwinnable: {}\n", map::summary(motor), word(&winnable));
    let mut heroes = Vec::new();
    for (hero, verdict) in motor.heroes().iter().zip(&verdicts) {
        // Writing to a `String` cannot fail.
        let _ = writeln!(text, "  {}: {}", hero.name.es, word(verdict));
        heroes.push(json!({ "name": hero.name.es, "winnable": verdict.reach() }));
    }
    text += &in_words(&winnable);
    if own.least_life {
        text += &least_life::report(&game.motor, &mut heroes, request.deadline);
    } else if verdicts.iter().any(|verdict| matches!(verdict, Winnable::Never(_) | Winnable::WithLuck(_))) {
        text += "Add --least-life to learn how much life each hero would need.\n";
    }
    let fields = json!({ "world": name, "hero": hero, "heroes": heroes, "obstacles": obstacles });
    Ok(Findings { text, winnable: Some(winnable.reach()), fields, report })
}

fn word(winnable: &Winnable) -> String {
    json!(winnable.reach()).as_str().unwrap_or_default().to_owned()
}

fn in_words(winnable: &Winnable) -> String {
    match winnable {
        Winnable::Always(hero) => format!("A hero with {} wins whatever the dice do.\n", hero.in_words()),
        Winnable::WithLuck(hero) => {
            format!("No win is sure. A hero with {} wins by dodging traps.\n", hero.in_words())
        }
        Winnable::Never(obstacles) => {
            format!("No hero can win. What bars the easiest way:\n  {}\n", obstacles.join("\n  "))
        }
        Winnable::Unknown(Limit::Memory) => {
            "The limit of memory was met before a win was found or ruled out.\n".to_owned()
        }
        Winnable::Unknown(Limit::Time) => {
            "The time ran out before a win was found or ruled out; raise --time-limit.\n".to_owned()
        }
    }
}
