//! The quest solver against a brute force that plays the real game.

use std::fmt::Write;
use std::ops::Range;

use crate::engine::{Dice, Game, Language, Seed};
use crate::games::adventure::fixtures::quest_on;
use crate::games::adventure::solver::brute_force::{
    ample_time, best, promised, wins, with_hero, with_lucky_hero,
};
use crate::games::adventure::solver::{Luck, Survival, survivor};
use crate::games::adventure::{Adventure, Cell, ExitRule, Size, Stats};

/// Its numbers are so tight that the order of the rooms, the keys and each trap matter.
pub fn random_quest(dice: &mut Dice, rows: i32, columns: i32, has_listed_heroes: bool) -> Adventure {
    let size = Size::new(dice.roll(rows - 1..=rows) as u64, dice.roll(columns - 1..=columns) as u64).unwrap();
    let is_end = |cell| cell == size.last_cell() || cell == Cell::default();
    let cells: Vec<Cell> = size.cells().filter(|&cell| is_end(cell) || dice.chance(9, 10)).collect();
    let [mut rooms, mut items, mut monsters, mut traps, mut doors, mut bonuses] =
        [const { String::new() }; 6];
    let [monster_odds, trap_odds, door_odds, bonus_odds] = [(); 4].map(|()| dice.roll(0..=3) as u32);
    for &cell in &cells {
        writeln!(rooms, "{cell};Sala").unwrap();
        for _ in 0..2 {
            if dice.chance(1, 5) {
                writeln!(items, "{cell};Joya;{};{}", f64::from(dice.roll(0..=20)) / 10.0, dice.roll(0..=9))
                    .unwrap();
            }
            if dice.chance(monster_odds + 1, 11) {
                let [life, attack, defence] = [1..=16, 0..=7, 0..=5].map(|range| dice.roll(range));
                writeln!(monsters, "{cell};Orco;{life};{attack};{defence}").unwrap();
            }
            if dice.chance(trap_odds, 12) {
                writeln!(traps, "{cell};Foso;{}", dice.roll(0..=4)).unwrap();
            }
            if dice.chance(bonus_odds + 1, 10) {
                let kinds = [
                    ("Agua;vida", 12),
                    ("Filo;ataque", 3),
                    ("Casco;defensa", 2),
                    ("Oro;llave", 2),
                    ("Plata;llave", 1),
                ];
                let &(kind, most) = dice.pick(&kinds).unwrap();
                writeln!(bonuses, "{cell};{kind};{}", dice.roll(1..=most)).unwrap();
            }
        }
        for (side, next) in
            [("E", Cell { column: cell.column + 1, ..cell }), ("S", Cell { row: cell.row + 1, ..cell })]
        {
            if cells.contains(&next) && dice.chance(door_odds, 8) {
                writeln!(doors, "{cell};{side};{}", dice.pick(&["Oro", "Oro", "Plata", "muro"]).unwrap())
                    .unwrap();
            }
        }
    }
    let mut settings = format!("trap_die = {}\n", dice.pick(&[6, 13, 50]).unwrap());
    if has_listed_heroes {
        for name in ["Ana", "Eva"] {
            let [life, attack, defence, dexterity] =
                [8..=40, 4..=9, 0..=4, 0..=14].map(|range| dice.roll(range));
            writeln!(settings, "[[heroes]]\nname = '{name}'\nlife = {life}\nattack = {attack}").unwrap();
            writeln!(settings, "defence = {defence}\ndexterity = {dexterity}").unwrap();
        }
    } else {
        settings.push_str("points = 20");
    }
    let exit_rule = if dice.chance(1, 5) { ExitRule::OnEntry } else { ExitRule::Played };
    quest_on([rooms, items, monsters, traps], [settings, doors, bonuses, String::new()], exit_rule)
}

fn compare_listed_heroes(seeds: Range<u64>, rows: i32, columns: i32) {
    let mut verdicts = [0; 3];
    for seed in seeds {
        let game = random_quest(&mut Dice::new(Seed(seed)), rows, columns, true);
        let mut best_of_all = None;
        for hero in game.motor().heroes().iter().map(|hero| hero.stats) {
            let best = best(&with_hero(&game, hero));
            assert_eq!(promised(&game, Some(hero)), best, "seed {seed}");
            best_of_all = best_of_all.max(best);
            let with_luck =
                best.is_some() || !wins(&with_lucky_hero(&game, hero, Luck::Best), Luck::Best).is_empty();
            let survives =
                |luck| matches!(survivor(&game, Some(hero), luck, ample_time()), Survival::Possible(_));
            assert_eq!([Luck::Worst, Luck::Best].map(survives), [best.is_some(), with_luck], "seed {seed}");
            verdicts[usize::from(best.is_some()) + usize::from(with_luck)] += 1;
        }
        assert_eq!(promised(&game, None), best_of_all, "seed {seed}");
    }
    assert!(verdicts.iter().all(|&count| count > 0), "{verdicts:?}");
}

fn compare_later_states(seeds: Range<u64>, rows: i32, columns: i32) {
    let mut solved = 0;
    for seed in seeds.clone() {
        let mut dice = Dice::new(Seed(seed));
        let new = random_quest(&mut dice, rows, columns, true);
        let mut game = with_hero(&new, new.motor().heroes()[0].stats);
        for turn in 0..18 {
            let Some((action, _)) = dice.pick(&game.choices(Language::Es)).cloned() else { break };
            if turn % 3 == seed % 3 {
                let expected = best(&game);
                assert_eq!(promised(&game, None), expected, "seed {seed}, turn {turn}");
                solved += u64::from(expected.is_some());
            }
            game.apply(&action, &mut dice, &mut |_| {});
        }
    }
    assert!(solved > seeds.end - seeds.start, "{solved}");
}

/// Spare points go to life, since brute force over the heroes who waste some would only take longer.
fn compare_free_points(seeds: Range<u64>, rows: i32, columns: i32) {
    let mut solved = 0;
    for seed in seeds {
        let game = random_quest(&mut Dice::new(Seed(seed)), rows, columns, false);
        let skills = (1..15).flat_map(|a| (1..15).flat_map(move |b| (1..15).map(move |c| [a, b, c])));
        let heroes = skills.map(|[attack, defence, dexterity]| Stats {
            life: 20 - attack - defence - dexterity,
            attack,
            defence,
            dexterity,
        });
        let legal = heroes.filter(|&hero| game.motor().points().allow(hero));
        // The solver's answer for one hero is compared with brute force above, and for the best one here.
        let (expected, hero) =
            legal.map(|hero| (promised(&game, Some(hero)), hero)).max_by_key(|found| found.0).unwrap();
        assert_eq!(
            (promised(&game, None), best(&with_hero(&game, hero))),
            (expected, expected),
            "seed {seed}"
        );
        let survives = matches!(survivor(&game, None, Luck::Worst, ample_time()), Survival::Possible(_));
        assert_eq!(survives, expected.is_some(), "seed {seed}");
        solved += u32::from(survives);
    }
    assert!(solved > 0);
}

#[test]
fn each_listed_hero_agrees_with_brute_force() {
    compare_listed_heroes(0..300, 3, 3);
}

#[test]
fn the_states_of_random_play_agree_with_brute_force() {
    compare_later_states(0..200, 3, 3);
}

#[test]
fn free_points_give_the_best_of_every_hero() {
    compare_free_points(0..15, 3, 3);
}

#[test]
#[ignore = "it takes minutes"]
fn many_larger_quests_agree_with_brute_force() {
    compare_listed_heroes(1000..5000, 4, 4);
    compare_later_states(1000..4000, 3, 4);
    compare_free_points(1000..1300, 4, 4);
}
