//! `check --least-life`.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::engine::Deadline;
use crate::games::adventure::Motor;
use crate::games::adventure::check::{obstacles, shares};
use crate::games::adventure::explain::{self, LeastLife, MOST_LIFE};
use crate::games::adventure::solver::Hero;

/// Gives the lines of the report, and adds each hero's figure to their object.
pub fn report(motor: &Arc<Motor>, objects: &mut [Value], deadline: Deadline) -> String {
    let heroes = motor.heroes();
    if heroes.is_empty() {
        return "No hero is listed, so there is no least life; try heroes with `solve --hero`.\n".to_owned();
    }
    let mut lines = vec!["The least life for a sure win:".to_owned()];
    for ((position, object), share) in objects.iter_mut().enumerate().zip(shares(deadline, heroes.len())) {
        let hero = Hero::listed(motor, position);
        let own = hero.stats.life;
        let finding = match share
            .map_or(LeastLife::Unknown, |share| explain::least_life(motor, position, share))
        {
            LeastLife::Exactly(life) => {
                object["least_life"] = json!(life);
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
            LeastLife::NoneWins if let Some(lacks) = obstacles::beyond_life(motor, hero) => {
                object["least_life"] = Value::Null;
                format!("no life would do\n    {}", lacks.join("\n    "))
            }
            LeastLife::NoneWins => {
                object["needs_more_life_than"] = json!(MOST_LIFE);
                format!("a win needs more than {MOST_LIFE} life, which is the most allowed")
            }
            LeastLife::Unknown => "no win was found in time, with any life; raise --time-limit".to_owned(),
        };
        lines.push(format!("  {}: {finding}", heroes[position].name.es));
    }
    lines.join("\n") + "\n"
}
