//! The bound by stages and the hunt against a brute force, each without the other's help.

use std::ops::Range;
use std::sync::Arc;

use super::Search;
use super::hunt::Hunt;
use super::stages::Stages;
use crate::engine::{Dice, Game, Language, Seed};
use crate::games::adventure::Goal;
use crate::games::adventure::fixtures::{random_quest, random_tower};
use crate::games::adventure::solver::brute_force::{ample_time, apply, wins, with_hero};
use crate::games::adventure::solver::quest::beam::Wanted;
use crate::games::adventure::solver::quest::map::Map;
use crate::games::adventure::solver::quest::opening::openings;
use crate::games::adventure::solver::quest::problem::{Problem, Setting};
use crate::games::adventure::solver::quest::route;
use crate::games::adventure::solver::{Hero, Luck, Plan};

fn compare(seeds: Range<u64>) {
    let mut won = 0;
    for seed in seeds.clone() {
        let mut dice = Dice::new(Seed(seed));
        let new = if seed % 4 == 0 {
            random_quest(&mut dice, 3, 3, true)
        } else {
            random_tower(&mut dice, Goal::Life)
        };
        let mut game = with_hero(&new, Hero::listed(new.motor(), 0));
        for _ in 0..seed % 5 {
            if let Some((action, _)) = dice.pick(&game.choices(Language::Es)) {
                apply(&mut game, action, Luck::Worst);
            }
        }
        if game.outcome().is_some() {
            continue;
        }
        let most = wins(&game, Luck::Worst).iter().map(|win| win.hero().stats.life as u64).max();
        let map = Map::new(&game);
        let setting =
            Setting { map: &map, openings: &openings(&map), goal: Goal::Life, luck: Luck::Worst, loot: &[] };
        let mut problem = Problem::new(setting, Hero::of(&game));
        problem.refine();

        // With the best itself as the target, a bound that is one point too low loses it.
        let wanted =
            Wanted { target: most.unwrap_or(1), step: 1, stops_at_first: false, deadline: ample_time() };
        let mut search = Search::new(vec![(problem.clone(), u32::MAX.into())], wanted);
        while !search.is_over() {
            search.run_tasks();
        }
        assert_eq!(search.into_best().map(|(_, win)| win.value), most, "seed {seed}");

        let mut hunt = Hunt::new(Arc::new(Stages::new(problem.clone())));
        hunt.run(wanted);
        if let Some(win) = hunt.pool.best {
            let answers: Vec<_> = route::plan(&problem, &win).answers(&game, Language::Es).collect();
            assert!(Some(win.value) <= most && Plan::from_answers(&game, &answers).is_some(), "seed {seed}");
            won += 1;
        }
    }
    assert!(won > (seeds.end - seeds.start) / 4, "{won}");
}

#[test]
fn the_bound_by_stages_never_loses_the_best_and_a_hunt_only_finds_true_wins() {
    compare(0..200);
}

#[test]
#[ignore = "it takes minutes"]
fn thousands_of_bounds_by_stages_are_true() {
    compare(1000..5000);
}
