//! The simulation behind the formulas. The manual's table is checked against it.

use super::board::Seen;
use super::rules::Action;
use super::{Class, Hero, Name, Warriors, spell};
use crate::engine::{Dice, Game, Seed};

const RUNS: u64 = 1000;

/// Walks to the nearest unvisited cell, and casts the strongest spell that can hurt, else attacks.
pub fn sensible(game: &Warriors) -> Action {
    if let Some(fight) = &game.fight {
        return (spell::affordable(&fight.spells, game.mana).into_iter())
            .filter(|&index| !fight.enemy.resists(fight.spells[index]))
            .max_by_key(|&index| fight.spells[index].damage)
            .map_or(Action::Attack, Action::Cast);
    }
    let board = &game.board;
    let exits = || board.exits().map(|(_, place)| place);
    let step = exits().find(|&place| board.seen(place) == Seen::Unknown).or_else(|| {
        let unknown = || board.places().flatten().filter(|&place| board.seen(place) == Seen::Unknown);
        exits().min_by_key(|from| {
            unknown().map(|to| from.row.abs_diff(to.row) + from.column.abs_diff(to.column)).min()
        })
    });
    Action::Enter(step.unwrap())
}

/// Counts the maps that each run cleared. It returns only if every run ends.
fn simulate(class: Class, level: u32, runs: u64) -> Vec<u32> {
    let hero = Hero { level: level.try_into().unwrap(), ..Hero::new(Name::usual(class), class) };
    let run = |seed| {
        let mut dice = Dice::new(Seed(seed));
        let mut game = Warriors::new(hero.clone(), None, &mut dice);
        while game.outcome().is_none() {
            game.apply(&sensible(&game), &mut dice, &mut |_| {});
            assert!(game.map < 1000, "the run of seed {seed} has no end");
        }
        game.gains().maps
    };
    (0..runs).map(run).collect()
}

fn mean(cleared: &[u32]) -> f64 {
    f64::from(cleared.iter().sum::<u32>()) / cleared.len() as f64
}

/// Of the runs that reached this map, gives the percentage that cleared it.
fn survival(cleared: &[u32], map: u32) -> f64 {
    let at_least = |maps| cleared.iter().filter(|&&count| count >= maps).count() as f64;
    100.0 * at_least(map) / at_least(map - 1)
}

/// Simulates each class, and holds the figures to the manual and the classes to each other.
fn compare_classes(level: u32, runs: u64, maps: [u32; 4]) -> [Vec<u32>; 3] {
    let results = Class::ALL.map(|class| simulate(class, level, runs));
    let row = |(class, cleared): (&Class, &Vec<u32>)| {
        let rates = maps.map(|map| format!("{:.0}%", survival(cleared, map))).join(" | ");
        let most = cleared.iter().max().unwrap();
        format!("| {class:?} | {rates} | {:.2} | {most} |\n", mean(cleared))
    };
    let table: String = Class::ALL.iter().zip(&results).map(row).collect();
    let manual = include_str!("../../../docs/reference/warriors.md").replace("\r\n", "\n");
    assert!(manual.contains(&table), "the manual should say, for level {level}:\n{table}");
    let means = results.each_ref().map(|cleared| mean(cleared));
    assert!(means.iter().all(|one| means.iter().all(|other| *one < other * 1.15)), "{means:?}");
    results
}

#[test]
fn new_heroes_usually_clear_the_first_map_and_find_each_next_one_harder() {
    for cleared in compare_classes(1, RUNS, [1, 2, 3, 4]) {
        let rates = [1, 2, 3, 4].map(|map| survival(&cleared, map));
        assert!(rates[0] > 85.0 && rates.is_sorted_by(|earlier, later| earlier > later), "{rates:?}");
    }
}

#[test]
fn veterans_get_further_and_no_class_pulls_ahead() {
    for cleared in compare_classes(20, RUNS / 5, [1, 6, 8, 10]) {
        assert!(mean(&cleared) > 6.0);
    }
}

#[test]
fn even_the_runs_of_the_last_level_end() {
    for class in Class::ALL {
        assert!(simulate(class, 1000, 2).iter().all(|maps| (50..300).contains(maps)));
    }
}
