//! The value of `--hero`, which only the loaded world can make sense of.

use anyhow::Result;
use serde_json::{Value, json};

use crate::games::adventure::load::HIGHEST_SKILL;
use crate::games::adventure::solver::Hero;
use crate::games::adventure::{Motor, Skill, Stats};
use crate::games::usage_error;

/// Skills that are given where heroes are listed make a hero who takes their place, with the first one's name
/// and belongings.
pub fn parse(motor: &mut Motor, word: &str) -> Result<Hero> {
    let (points, heroes) = (motor.points(), motor.heroes());
    let expected = if heroes.is_empty() {
        if let Some(stats) = skills(word).filter(|&stats| points.allow(stats)) {
            return Ok(stats.into());
        }
        let (least, total) = (points.least().life, points.0);
        format!("at least {least},1,1,1, and at most {total} in all")
    } else if let Some(position) = motor.find_hero(word) {
        return Ok(Hero::listed(motor, position));
    } else if let Some(stats) = skills(word).filter(|&stats| can_be_listed(stats)) {
        motor.settings.heroes.truncate(1);
        (motor.settings.heroes[0].stats, motor.settings.heroes[0].best) = (stats, None);
        return Ok(Hero::listed(motor, 0));
    } else {
        let names: Vec<&str> = heroes.iter().map(|hero| &*hero.name.es).collect();
        format!(
            "at least 1,0,0,0, and at most {HIGHEST_SKILL} each; or the name or number of one of its heroes: {}",
            names.join(", ")
        )
    };
    Err(usage_error(format_args!(
        "invalid value '{word}' for --hero: expected life,attack,defence,dexterity: {expected}"
    )))
}

fn can_be_listed(stats: Stats) -> bool {
    stats.life > 0 && Skill::ALL.iter().all(|&skill| (0..=HIGHEST_SKILL).contains(&stats[skill]))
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
