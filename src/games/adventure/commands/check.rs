use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use serde_json::{Map, json};

use crate::games::adventure::check::{self, Winnable};
use crate::games::adventure::world::WorldArgs;
use crate::games::adventure::{Adventure, map};
use crate::games::authoring::{Findings, Reach, Request};

pub fn run(world: &WorldArgs, request: Request) -> Result<Findings> {
    let (loaded, mut report) = world.find(Path::to_owned, request.seed)?.load()?;
    check::warn_of_unusable(&loaded.motor, &loaded.origins, &mut report);
    let summary = map::summary(&loaded.motor);
    let winnable = check::verdict(&Adventure::new(Arc::new(loaded.motor)), request.deadline);
    let (reach, hero, obstacles) = match &winnable {
        Winnable::Always(hero) => (Reach::Always, Some(hero), &[][..]),
        Winnable::WithLuck(hero) => (Reach::WithLuck, Some(hero), &[][..]),
        Winnable::Never(obstacles) => (Reach::Never, None, &obstacles[..]),
        Winnable::Unknown => (Reach::Unknown, None, &[][..]),
    };
    let fields = Map::from_iter([("hero".into(), json!(hero)), ("obstacles".into(), json!(obstacles))]);
    Ok(Findings {
        text: format!(
            "{summary}\nwinnable: {}\n{}",
            json!(reach).as_str().unwrap_or_default(),
            in_words(&winnable)
        ),
        winnable: Some(reach),
        fields,
        report,
    })
}

fn in_words(winnable: &Winnable) -> String {
    let detail = match winnable {
        Winnable::Always(hero) => format!("A hero with {} wins whatever the dice do.", hero.in_words()),
        Winnable::WithLuck(hero) => {
            format!("No win is sure. A hero with {} wins by dodging traps.", hero.in_words())
        }
        Winnable::Never(obstacles) => {
            format!("No hero can win. What bars the easiest way:\n  {}", obstacles.join("\n  "))
        }
        Winnable::Unknown => {
            "The time ran out before a win was found or ruled out; raise --time-limit.".to_owned()
        }
    };
    detail + "\n"
}
