use std::sync::Arc;

use super::limits::FreeWalk;
use crate::engine::{Dice, Language, Seed};
use crate::games::adventure::explain::Playthrough;
use crate::games::adventure::fixtures::{extra_seeds, random_tower_with_every_key};
use crate::games::adventure::solver::brute_force::{ample_time, best, with_hero};
use crate::games::adventure::solver::{Hero, Query, solve};
use crate::games::adventure::{Adventure, Goal, Id};

/// The best game without a symbol is a game of the whole tower, and keeps to what a free walk reaches.
#[test]
fn the_best_without_a_symbol_is_the_brute_forces() {
    let mut wins = 0;
    for seed in (0..1000).chain(extra_seeds(0)) {
        let mut dice = Dice::new(Seed(seed));
        let whole = random_tower_with_every_key(&mut dice, Goal::Life);
        let (motor, hero) = (whole.motor(), Hero::listed(whole.motor(), 0));
        let drawn: Vec<_> = motor.floors.tiles.iter().filter_map(|tile| tile.entry).collect();
        let Some(&entry) = dice.pick(&drawn) else { continue };
        let game = with_hero(&Adventure::new(Arc::new(motor.without(Id::index(entry)))), hero);
        let solution = solve(&game, Query::best(ample_time()));
        assert_eq!((solution.score(), solution.is_proven()), (best(&game), true), "seed {seed}");
        let Some(plan) = solution.plan else { continue };
        let played = Playthrough::of(&with_hero(&whole, hero), plan.answers(&game, Language::Es)).game;
        assert_eq!(played.present_score(), plan.score, "seed {seed}");
        let walk = FreeWalk::new(game.motor(), None);
        for room in played.progress.visited.iter().map(Id::index) {
            assert!(walk.is_reached[room] && motor.floors.tiles[room].entry != Some(entry), "seed {seed}");
        }
        wins += 1;
    }
    assert!(wins > 100, "{wins}");
}
