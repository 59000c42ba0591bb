//! The quest solver against a brute force that plays the real game.

use std::ops::Range;

use crate::engine::{Dice, Game, Language, Seed};
use crate::games::adventure::fixtures::{
    extra_seeds, random_quest, random_tower, random_tower_with_every_key,
};
use crate::games::adventure::solver::brute_force::{
    ample_time, best, no_time, promised, wins, with_hero, with_lucky_hero,
};
use crate::games::adventure::solver::{Hero, Luck, Query, Survival, solve, survivor};
use crate::games::adventure::{Adventure, Goal, Stats};

type Maker = fn(&mut Dice) -> Adventure;

const QUEST: Maker = |dice| random_quest(dice, 3, 3, true);
const TOWER_FOR_LIFE: Maker = |dice| random_tower(dice, Goal::Life);
const TOWER_FOR_COINS: Maker = |dice| random_tower(dice, Goal::Coins);
const EVERY_KEY_FOR_LIFE: Maker = |dice| random_tower_with_every_key(dice, Goal::Life);
const EVERY_KEY_FOR_COINS: Maker = |dice| random_tower_with_every_key(dice, Goal::Coins);

fn compare_listed_heroes(seeds: Range<u64>, make: Maker) {
    let mut verdicts = [0; 3];
    for seed in seeds {
        let game = make(&mut Dice::new(Seed(seed)));
        let mut best_of_all = None;
        for hero in [0, 1].map(|position| Hero::listed(game.motor(), position)) {
            let best = best(&with_hero(&game, hero));
            assert_eq!(promised(&game, Some(hero)), best, "seed {seed}");
            best_of_all = best_of_all.max(best);
            let given = Query { hero: Some(hero), to_beat: best, ..Query::best(ample_time()) };
            let unbeaten = solve(&game, given);
            assert_eq!((unbeaten.score(), unbeaten.bound), (None, best), "seed {seed}");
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

fn compare_later_states(seeds: Range<u64>, make: Maker) {
    let mut solved = 0;
    for seed in seeds.clone() {
        let mut dice = Dice::new(Seed(seed));
        let new = make(&mut dice);
        let mut game = with_hero(&new, Hero::listed(new.motor(), 0));
        let first = solve(&game, Query::best(ample_time())).plan;
        for turn in 0..18 {
            let Some((action, _)) = dice.pick(&game.choices(Language::Es)).cloned() else { break };
            if turn % 3 == seed % 3 {
                let expected = best(&game);
                assert_eq!(promised(&game, None), expected, "seed {seed}, turn {turn}");
                solved += u64::from(expected.is_some());
                let earlier = &Vec::from_iter(&first);
                let hurried = solve(&game, Query { earlier, ..Query::best(no_time()) });
                assert!(hurried.score() <= expected && expected <= hurried.bound, "seed {seed}, turn {turn}");
                assert!(turn > 0 || hurried.score() == expected, "seed {seed}");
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
            legal.map(|hero| (promised(&game, Some(hero.into())), hero)).max_by_key(|found| found.0).unwrap();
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
    compare_listed_heroes(0..300, QUEST);
}

#[test]
fn towers_for_life_agree_with_brute_force() {
    compare_listed_heroes(0..200, TOWER_FOR_LIFE);
    compare_later_states(200..300, TOWER_FOR_LIFE);
}

#[test]
fn towers_for_coins_agree_with_brute_force() {
    compare_listed_heroes(300..450, TOWER_FOR_COINS);
    compare_later_states(450..550, TOWER_FOR_COINS);
}

#[test]
fn towers_with_costs_guards_levers_passages_and_secrets_agree_with_brute_force() {
    compare_listed_heroes(0..300, EVERY_KEY_FOR_LIFE);
    compare_listed_heroes(extra_seeds(150), EVERY_KEY_FOR_LIFE);
    compare_later_states(300..400, EVERY_KEY_FOR_LIFE);
    compare_listed_heroes(400..500, EVERY_KEY_FOR_COINS);
    compare_later_states(500..550, EVERY_KEY_FOR_COINS);
}

#[test]
fn the_states_of_random_play_agree_with_brute_force() {
    compare_later_states(0..150, QUEST);
}

#[test]
fn free_points_give_the_best_of_every_hero() {
    compare_free_points(0..15, 3, 3);
}
