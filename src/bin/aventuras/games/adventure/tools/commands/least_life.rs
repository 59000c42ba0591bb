//! `check --least-life`.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::engine::Deadline;
use crate::games::adventure::Motor;
use crate::games::adventure::check::obstacles;
use crate::games::adventure::explain::{self, LeastLife};

/// Gives the lines of the report, and adds each hero's figure to their object.
pub fn report(motor: &Arc<Motor>, objects: &mut [Value], deadline: Deadline) -> String {
    let heroes = motor.heroes();
    if heroes.is_empty() {
        return "No hero is listed, so there is no least life; try heroes with `solve --hero`.\n".to_owned();
    }
    let mut lines = vec!["The least life for a sure win:".to_owned()];
    for ((position, hero), object) in heroes.iter().enumerate().zip(objects) {
        let least =
            explain::least_life(motor, position, deadline.share(1.0 / (heroes.len() - position) as f64));
        match least {
            LeastLife::Exactly(life) => object["least_life"] = json!(life),
            LeastLife::NoneWins => object["least_life"] = Value::Null,
            LeastLife::AtMost(_) | LeastLife::Unknown => {}
        }
        lines.push(format!("  {}: {}", hero.name.es, in_words(least, motor, position)));
    }
    lines.join("\n") + "\n"
}

fn in_words(least: LeastLife, motor: &Motor, hero: usize) -> String {
    let stats = motor.heroes()[hero].stats;
    let own = stats.life;
    match least {
        LeastLife::Exactly(life) => {
            let margin = match own - life {
                0 => "none to spare".to_owned(),
                spare @ 1.. => format!("{spare} to spare"),
                lack => format!("{} too little", -lack),
            };
            format!("wins with {life} life or more, and has {own}: {margin}")
        }
        LeastLife::AtMost(life) => {
            format!("wins with {life} life, and has {own}; less was not ruled out in time")
        }
        LeastLife::NoneWins => {
            format!("no life would do\n    {}", obstacles::beyond_life(motor, stats).join("\n    "))
        }
        LeastLife::Unknown => "no win was found in time, with any life; raise --time-limit".to_owned(),
    }
}
