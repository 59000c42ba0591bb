use std::sync::Arc;
use std::time::Duration;

use super::*;
use crate::engine::{Clock, Dice, Seed};
use crate::games::adventure::check::{self, Winnable};
use crate::games::adventure::load::Loader;
use crate::games::adventure::{Adventure, Motor, Size};

const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];

/// It must load and pass `check` without a warning.
fn generated(rows: i32, columns: i32, difficulty: Difficulty, seed: u64) -> Motor {
    let texts = world(Size::new(rows as u64, columns as u64).unwrap(), difficulty, Seed(seed));
    let (loaded, mut report) = Loader::in_memory("test", texts).load().unwrap();
    check::warn_of_unusable(&loaded.motor, &loaded.origins, &mut report);
    assert!(!report.has_warnings(), "seed {seed}: {report}");
    loaded.motor
}

#[test]
fn a_thousand_worlds_are_winnable_and_have_loops_guarded_dead_ends_and_too_much_loot() {
    let mut dice = Dice::new(Seed(0));
    for seed in 0..1000 {
        let most = [5, 8, 12, 24][seed as usize % 4] * if seed % 100 == 3 { 3 } else { 1 };
        let (rows, columns, difficulty) =
            (dice.roll(4..=most), dice.roll(4..=most), DIFFICULTIES[seed as usize % 3]);
        let motor = generated(rows, columns, difficulty, seed);
        let (grid, rooms) = (&motor.grid, motor.grid.rooms());
        assert_eq!((grid.size().rows(), grid.size().columns()), (rows as u32, columns as u32));
        let doors = |room| grid.neighbours(room).count();
        assert!(rooms.clone().map(doors).sum::<usize>() / 2 >= grid.room_count(), "seed {seed}: no loop");
        let is_lair = |room| {
            doors(room) == 1 && motor.monsters.of(room).count() > 0 && motor.items.of(room).count() > 0
        };
        assert!(rooms.clone().any(|room| room != motor.exit && is_lair(room)), "seed {seed}: no lair");
        // A slot costs 4 points and a kilo 2, and life and defence leave 199.
        let grams: u64 = rooms.flat_map(|room| motor.items.of(room)).map(|item| item.weight.0).sum();
        let points = 4 * motor.items.count() as u64 + 2 * grams.div_ceil(1000);
        assert!(difficulty == Difficulty::Easy || points > 199, "seed {seed}: all can be taken");
        let verdict = check::verdict(
            &Adventure::new(Arc::new(motor)),
            Clock::counting_work().after(Duration::from_hours(1)),
        );
        assert!(matches!(verdict, Winnable::Always(_)), "seed {seed}: {verdict:?}");
    }
}

#[test]
fn danger_grows_toward_the_exit_and_with_the_difficulty() {
    let mean_attacks = DIFFICULTIES.map(|difficulty| {
        let motor = generated(30, 30, difficulty, 1);
        [0..20, 20..40, 40..60].map(|band| {
            let rooms = motor
                .grid
                .rooms()
                .filter(|&room| band.contains(&(motor.grid[room].cell.row + motor.grid[room].cell.column)));
            let attacks: Vec<_> =
                rooms.flat_map(|room| motor.monsters.of(room)).map(|monster| monster.attack).collect();
            attacks.iter().sum::<i32>() / attacks.len() as i32
        })
    });
    assert!(mean_attacks.iter().all(|bands| bands.is_sorted_by(|a, b| a < b)), "{mean_attacks:?}");
    assert!(mean_attacks.map(|bands| bands[1]).is_sorted_by(|a, b| a < b), "{mean_attacks:?}");
}
