//! Towers from a seed.
//!
//! A tower is built a floor at a time, round a hero who plays each floor as well as it can be played. A floor is
//! kept only if that hero gets through, so the tower can be won, and only if the order of its fights matters.

mod floor;
mod monsters;
mod plan;
mod search;
mod text;
mod things;
mod words;

use std::ops::RangeInclusive;

use self::floor::Floor;
use self::monsters::Species;
use self::plan::Plan;
use self::search::Crossing;
use self::things::{Amounts, NOTHING};
use self::words::Site;
use super::Difficulty;
use crate::engine::{Dice, Seed};

pub const FLOORS: RangeInclusive<i64> = 1..=20;
pub const USUAL_FLOORS: u32 = 3;

/// The worst order of the best fights on a floor costs at least this much more life than the best order.
const COST_OF_DISORDER: i32 = 20;

/// If this many floors in a row are refused, the one below leaves an awkward hero, and is drawn again too.
const MOST_TRIES: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Usual,
    /// Each floor has a vault, which takes a second kind of key, and a new monster with a power.
    Weekly,
}

/// A tower that can be won.
pub struct Draft {
    pub text: String,
    /// Some game ends with this much life. The best game may end with more.
    pub known_life: i32,
}

/// Gives the endless series of towers that a seed stands for.
pub fn drafts(floors: u32, difficulty: Difficulty, style: Style, seed: Seed) -> impl Iterator<Item = Draft> {
    let mut dice = Dice::new(seed);
    // The stories take turns, so that one day's tower does not tell the last one's.
    let site = &words::SITES[(seed.0 % words::SITES.len() as u64) as usize];
    std::iter::repeat_with(move || draft(site, floors as usize, difficulty, style, &mut dice))
}

/// Gives the life that good play leaves after each floor, which is how much a player can afford to waste.
fn spare_life(difficulty: Difficulty) -> RangeInclusive<i32> {
    match difficulty {
        Difficulty::Easy => 260..=420,
        Difficulty::Normal => 130..=230,
        Difficulty::Hard => 50..=110,
    }
}

fn draft(site: &Site, height: usize, difficulty: Difficulty, style: Style, dice: &mut Dice) -> Draft {
    let (spare_life, mut drawings) = (spare_life(difficulty), plan::drawings());
    dice.shuffle(&mut drawings);
    let first = Amounts { life: *spare_life.end() - 10, attack: 12, defence: 4, ..NOTHING };
    // There is a hero for the foot of each floor, and one for the top.
    let (mut heroes, mut species, mut floors, mut tries) = (vec![first], Vec::new(), Vec::new(), 0);
    while floors.len() < height {
        tries += 1;
        if tries > MOST_TRIES {
            tries = 0;
            floors.pop();
            heroes.truncate(floors.len() + 1);
            dice.shuffle(&mut drawings);
        }
        let (below, above, hero) = (floors.len(), height - floors.len() - 1, heroes[floors.len()]);
        // Two species are new on each floor, and the two before them stay.
        species.truncate(if below == 0 { 0 } else { 2 * below + 2 });
        while species.len() < 2 * below + 4 {
            let needs_power = style == Style::Weekly && species.len().is_multiple_of(2);
            species.push(Species::new(&species, search::stats(hero), needs_power, dice));
        }
        let plan = Plan::new(&drawings[below % drawings.len()], dice);
        let mut floor = Floor::new(plan, &species, style, below, dice);
        if !floor.has_room() {
            continue;
        }
        // Life that piled up from floor to floor would leave no later one fair.
        let crossing = loop {
            let crossing = search::best_crossing(&floor, &species, hero, |hero| worth(hero, above));
            if crossing.is_none_or(|crossing| crossing.hero.life <= *spare_life.end())
                || !floor.remove_food(dice)
            {
                break crossing;
            }
        };
        let is_fair = |crossing: &Crossing| spare_life.contains(&crossing.hero.life);
        if let Some(crossing) =
            crossing.filter(|crossing| is_fair(crossing) && needs_thought(&floor, crossing))
        {
            heroes.push(crossing.hero);
            tries = 0;
            floors.push(floor);
        }
    }
    Draft { text: text::toml(site, first, &species, &floors, dice), known_life: heroes[height].life }
}

/// Estimates a hero in life, with this many floors still to climb.
fn worth(Amounts { life, attack, defence, gold, keys, vault_keys }: Amounts, floors_above: usize) -> i32 {
    let floors = floors_above.min(2) as i32;
    life + floors * (14 * attack + 18 * defence) + floors.min(1) * (30 * keys + 100 * vault_keys + gold)
}

/// Tells whether good play leaves some things alone, goes out of its way for others, and minds their order.
fn needs_thought(floor: &Floor, crossing: &Crossing) -> bool {
    let obstacles = floor.passages.iter().filter(|passage| passage.obstacle.is_some()).count();
    (4..obstacles.saturating_sub(1)).contains(&crossing.obstacles_cleared)
        && crossing.hero.life - crossing.least_life >= COST_OF_DISORDER
}
