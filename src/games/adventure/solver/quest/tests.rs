//! The quest solver against a brute force that plays the real game.

use std::ops::Range;

use crate::engine::{Dice, Game, Language, Seed};
use crate::games::adventure::Stats;
use crate::games::adventure::solver::brute_force::{
    ample_time, best, promised, random_quest, wins, with_hero, with_lucky_hero,
};
use crate::games::adventure::solver::{Luck, Survival, survivor};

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
    compare_later_states(0..150, 3, 3);
}

#[test]
fn free_points_give_the_best_of_every_hero() {
    compare_free_points(0..15, 3, 3);
}

#[test]
#[ignore = "it takes over a minute"]
fn thousands_of_quests_agree_with_brute_force() {
    compare_listed_heroes(1000..4000, 3, 3);
    compare_later_states(1000..1800, 3, 3);
    compare_free_points(1000..1200, 3, 3);
}
