//! The knapsack, at sizes that no brute force through the game reaches.

use crate::engine::{Dice, Seed};
use crate::games::adventure::Id;
use crate::games::adventure::solver::brute_force::ample_time;
use crate::games::adventure::solver::knapsack::{Effort, pack};
use crate::games::adventure::solver::loot::{Capacity, Loot, value_of};
use crate::games::adventure::solver::prices::lp_prices;
use crate::games::adventure::solver::weight_table::WeightTable;

/// Values that follow weights make the knapsack hard, which no world small enough for brute force does.
#[test]
fn a_hard_knapsack_agrees_with_a_table_of_every_weight() {
    const SLOTS: usize = 12;
    const GRAMS: usize = 20_000;
    let mut hard = 0;
    for seed in 0..4 {
        let mut dice = Dice::new(Seed(seed));
        // Even weights never fill an odd limit, so no bag meets the bound.
        let mut weights: Vec<_> = (0..28).map(|_| 2 * dice.roll(200..=1500) as u64).collect();
        weights.sort_unstable();
        let loot = |&weight| Loot { weight, value: weight + 100 * seed, room: Id::new(0), item: Id::new(0) };
        let mut best = vec![vec![0; GRAMS]; SLOTS + 1];
        for loot in weights.iter().map(loot) {
            for (slots, grams) in (1..=SLOTS)
                .rev()
                .flat_map(|slots| (loot.weight as usize..GRAMS).map(move |grams| (slots, grams)))
            {
                best[slots][grams] =
                    best[slots][grams].max(best[slots - 1][grams - loot.weight as usize] + loot.value);
            }
        }
        let capacity = Capacity { slots: SLOTS, weight: GRAMS as u64 - 1 };
        let pack = |effort| pack(weights.iter().map(loot), capacity, 1, 1, effort);
        let bag = pack(Effort::Until(ample_time())).bag.unwrap();
        assert_eq!(value_of(&bag), best[SLOTS][GRAMS - 1], "seed {seed}");
        assert!(bag.len() <= SLOTS && bag.iter().map(|loot| loot.weight).sum::<u64>() <= capacity.weight);
        hard += u32::from(pack(Effort::Quick).gave_up);
    }
    assert!(hard > 0);
}

#[test]
fn the_table_finds_the_best_of_every_subset_whatever_it_is_asked_to_beat() {
    for seed in 0..300 {
        let mut dice = Dice::new(Seed(seed));
        let (unit, noise) = (dice.roll(1..=3), dice.roll(0..=20));
        let mut item = |index| {
            let weight = unit * dice.roll(0..=30);
            Loot {
                weight: weight as u64,
                value: (weight + 1 + dice.roll(0..=noise)) as u64,
                room: Id::new(0),
                item: Id::new(index),
            }
        };
        let loot: Vec<Loot> = (0..10).map(&mut item).collect();
        let capacity = Capacity { slots: dice.roll(1..=8) as usize, weight: dice.roll(90..=200) as u64 };
        let subset = |bits: u32| {
            (0..10).filter(|index| bits >> index & 1 == 1).map(|index| loot[index]).collect::<Vec<_>>()
        };
        let best = (0..1 << 10)
            .map(subset)
            .filter(|bag| capacity.holds(bag))
            .map(|bag| value_of(&bag))
            .max()
            .unwrap();
        for at_least in [0, best.saturating_sub(5), best] {
            let table = WeightTable::new(&loot, capacity, lp_prices(&loot, capacity), at_least).unwrap();
            let (bag, is_best) = table.fill(ample_time());
            assert!(is_best && capacity.holds(&bag) && value_of(&bag) == best, "seed {seed}");
        }
    }
}
