use std::fmt::Write;
use std::sync::Arc;

use anyhow::Result;
use serde_json::{Map, Value, json};

use super::hero;
use crate::games::adventure::check::{self, Winnable};
use crate::games::adventure::load::Loaded;
use crate::games::adventure::world::WorldArgs;
use crate::games::adventure::{Adventure, map};
use crate::games::authoring::{Findings, Reach, Request};

pub fn run(world: &WorldArgs, request: Request) -> Result<Findings> {
    let world = world.find_for_author(request.seed)?;
    let name = world.name.clone();
    let (Loaded { motor, origins, quest_origins }, mut report) = world.load()?;
    let game = Adventure::new(Arc::new(motor));
    let motor = game.motor();
    check::warn_of_unusable(motor, &origins, &mut report);
    let verdicts = check::verdicts(&game, request.deadline);
    let best_hero = verdicts.iter().enumerate().min_by_key(|(_, verdict)| reach(verdict));
    let winnable =
        best_hero.map_or_else(|| check::verdict(&game, request.deadline), |(_, verdict)| verdict.clone());
    if let Some((quest, written)) = motor.quest.as_ref().zip(quest_origins) {
        check::quest::warn_of_keys(quest, &written.bonuses, &mut report);
        check::quest::warn_of_texts(motor, quest, &origins, &written, &mut report);
        check::quest::warn_of_heroes(quest, &verdicts, &written.settings, &mut report);
        check::quest::warn_of_bests(&game, quest, &written.settings, request.deadline, &mut report);
    }

    let (hero, obstacles) = match &winnable {
        Winnable::Always(stats) | Winnable::WithLuck(stats) => {
            (hero::to_json(motor, *stats, best_hero.map(|(position, _)| position)), &[][..])
        }
        Winnable::Never(obstacles) => (Value::Null, &obstacles[..]),
        Winnable::Unknown => (Value::Null, &[][..]),
    };
    let mut text = format!("{name}: {}\nwinnable: {}\n", map::summary(motor), word(&winnable));
    let mut heroes = Vec::new();
    for (hero, verdict) in motor.heroes().iter().zip(&verdicts) {
        // Writing to a `String` cannot fail.
        let _ = writeln!(text, "  {}: {}", hero.name.es, word(verdict));
        heroes.push(json!({ "name": hero.name.es, "winnable": reach(verdict) }));
    }
    text += &in_words(&winnable);
    let fields =
        [("world", json!(name)), ("hero", hero), ("heroes", json!(heroes)), ("obstacles", json!(obstacles))];
    let fields = Map::from_iter(fields.map(|(key, value)| (key.to_owned(), value)));
    Ok(Findings { text, winnable: Some(reach(&winnable)), fields, report })
}

fn reach(winnable: &Winnable) -> Reach {
    match winnable {
        Winnable::Always(_) => Reach::Always,
        Winnable::WithLuck(_) => Reach::WithLuck,
        Winnable::Never(_) => Reach::Never,
        Winnable::Unknown => Reach::Unknown,
    }
}

fn word(winnable: &Winnable) -> String {
    json!(reach(winnable)).as_str().unwrap_or_default().to_owned()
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
        Winnable::Unknown => {
            "The time ran out before a win was found or ruled out; raise --time-limit.\n".to_owned()
        }
    }
}
