//! The bound by stages and the heuristic against a brute force, each without the other's help.

use std::ops::Range;
use std::sync::Arc;

use crate::engine::{Dice, Game, Language, Outcome, Seed};
use crate::games::adventure::Goal;
use crate::games::adventure::fixtures::{random_quest, random_tower};
use crate::games::adventure::solver::brute_force::{ample_time, apply, wins, with_hero};
use crate::games::adventure::solver::quest::life::Search;
use crate::games::adventure::solver::quest::life::heuristic::HeuristicSearch;
use crate::games::adventure::solver::quest::life::stages::Stages;
use crate::games::adventure::solver::quest::map::Map;
use crate::games::adventure::solver::quest::problem::Instance;
use crate::games::adventure::solver::quest::route;
use crate::games::adventure::solver::quest::{Problem, SearchGoal};
use crate::games::adventure::solver::{Hero, Luck};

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
        let instance = Instance { map: &map, objective: Goal::Life, luck: Luck::Worst, loot: &[] };
        let mut problem = Problem::new(instance, Hero::of(&game));
        problem.refine();

        // With the best itself as the target, a bound that is one point too low loses it.
        let goal =
            SearchGoal { target: most.unwrap_or(1), step: 1, stops_at_first: false, deadline: ample_time() };
        let mut search = Search::new(vec![(problem.clone(), u32::MAX.into())], goal);
        while !search.is_over() {
            search.run_tasks();
        }
        assert_eq!(search.into_best().map(|(_, win)| win.value), most, "seed {seed}");

        let mut heuristic = HeuristicSearch::new(Arc::new(Stages::new(problem.clone())));
        heuristic.run(goal);
        if let Some(win) = heuristic.pool.best {
            let end = route::plan(&problem, &win).played(&game);
            assert_eq!(end.outcome(), Some(Outcome::Won), "seed {seed}");
            assert!((win.value..=most.unwrap()).contains(&(end.hero().stats.life as u64)), "seed {seed}");
            won += 1;
        }
    }
    assert!(won > (seeds.end - seeds.start) / 4, "{won}");
}

#[test]
fn the_bound_by_stages_never_loses_the_best_and_the_heuristic_only_finds_true_wins() {
    compare(0..200);
}
