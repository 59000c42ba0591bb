//! The value of `--hero`, which only the loaded world can make sense of.

use anyhow::Result;
use serde_json::{Value, json};

use crate::games::adventure::solver::Hero;
use crate::games::adventure::{Motor, Stats};
use crate::games::usage_error;

pub fn parse(motor: &Motor, word: Option<&str>) -> Result<Option<Hero>> {
    let Some(word) = word else { return Ok(None) };
    let (points, heroes) = (motor.points(), motor.heroes());
    let (choice, expected) = if heroes.is_empty() {
        let stats = skills(word).filter(|&stats| points.allow(stats));
        let (least, total) = (points.least().life, points.0);
        let expected =
            format!("life,attack,defence,dexterity: at least {least},1,1,1, and at most {total} in all");
        (stats.map(Hero::from), expected)
    } else {
        let names: Vec<&str> = heroes.iter().map(|hero| &*hero.name.es).collect();
        let choice = |position: usize| Hero::listed(motor, position);
        (
            motor.find_hero(word).map(choice),
            format!("the name or number of one of its heroes: {}", names.join(", ")),
        )
    };
    choice
        .map(Some)
        .ok_or_else(|| usage_error(format_args!("invalid value '{word}' for --hero: expected {expected}")))
}

fn skills(word: &str) -> Option<Stats> {
    let numbers: Vec<i32> =
        word.split(',').map(|number| number.trim().parse().ok()).collect::<Option<_>>()?;
    let [life, attack, defence, dexterity] = numbers[..] else { return None };
    Some(Stats { life, attack, defence, dexterity })
}

/// A listed hero also has a `name`.
pub fn to_json(motor: &Motor, stats: Stats, listed: Option<usize>) -> Value {
    let mut hero = json!(stats);
    if let Some(position) = listed {
        hero["name"] = json!(motor.heroes()[position].name.es);
    }
    hero
}
