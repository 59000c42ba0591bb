//! The solver against a brute force that plays the real game.

use crate::engine::{Dice, Game, Language, Seed};
use crate::games::adventure::check::{self, Winnable};
use crate::games::adventure::fixtures::random_game;
use crate::games::adventure::solver::brute_force::{self, ample_time, wins, with_hero};
use crate::games::adventure::solver::plain::branch_and_bound::{self, DeadlyWalks};
use crate::games::adventure::solver::plain::incumbent::Incumbent;
use crate::games::adventure::solver::plain::problem::Problem;
use crate::games::adventure::solver::plain::survival;
use crate::games::adventure::solver::{Luck, Survival};
use crate::games::adventure::{Adventure, Coins, Id, Skill, Stats, Weight, fight};

// The size of the trial. Brute force grows quickly with the rows and the things.
const WORLDS: u64 = 300;
const ROWS: i32 = 3;
const THINGS: i32 = 4;

/// Plays every way with a hero beyond the rules, whom only traps hurt. Then, richest first, asks of
/// each win whether any legal hero could do the same.
fn best_of_all_heroes(game: &Adventure, luck: Luck) -> Option<Coins> {
    const PLENTY: i32 = 100_000;
    let motor = game.motor();
    let mut wins = wins(
        &with_hero(game, Stats { life: PLENTY, attack: PLENTY, defence: PLENTY, dexterity: 49 }),
        Luck::Worst,
    );
    wins.sort_by_key(|win| std::cmp::Reverse(win.hero().coins));
    let is_legal = |win: &&Adventure| {
        let is_slain = |room, id: &&Id<_>| win.monsters_in(room).all(|(alive, _)| alive != **id);
        let slain = motor
            .grid
            .rooms()
            .flat_map(|room| motor.monsters.ids(room).iter().filter(move |id| is_slain(room, id)));
        let slain: Vec<_> = slain.map(|&id| &motor.monsters[id]).collect();
        let traps = if luck == Luck::Worst { i64::from(PLENTY - win.hero().stats.life) } else { 0 };
        let least = |skill, suffices: &dyn Fn(Stats) -> bool| {
            (1..=198).find(|&points| suffices(Stats::LEAST.with(skill, points)))
        };
        let for_slots = least(Skill::Dexterity, &|hero| hero.slots() >= win.hero().bag.len()).unwrap();
        let for_weight =
            least(Skill::Attack, &|hero| hero.weight_limit() >= win.hero().weight).unwrap_or(199);
        [(for_slots, traps), (for_slots.max(50), 0)].into_iter().any(|(dexterity, traps)| {
            (for_weight..200 - dexterity).any(|attack| {
                (1..=200 - dexterity - attack).any(|defence| {
                    let hero = Stats { life: 250 - attack - defence - dexterity, attack, defence, dexterity };
                    let tolls: Option<i64> = slain.iter().map(|monster| fight::toll(hero, monster)).sum();
                    tolls.is_some_and(|tolls| tolls + traps < hero.life.into())
                })
            })
        })
    };
    // Loot changes nothing about survival, so with luck only empty bags need asking about.
    wins.iter()
        .filter(|win| luck == Luck::Worst || win.hero().weight == Weight(0))
        .find(is_legal)
        .map(|win| win.hero().coins)
}

fn promised(game: &Adventure, hero: Option<Stats>) -> Option<Coins> {
    let coins = Coins(brute_force::promised(game, hero.map(Into::into))?.thousandths);
    for policy in [DeadlyWalks::Branch, DeadlyWalks::Reroute] {
        assert_eq!(search_alone(game, hero, policy), coins);
    }
    Some(coins)
}

/// Without the first guess, which on small worlds is so good that a wrong bound would go unseen.
fn search_alone(game: &Adventure, hero: Option<Stats>, policy: DeadlyWalks) -> Coins {
    let problem = Problem::new(game);
    let candidates = problem.candidates(hero);
    let Survival::Possible(best) = survival::find(&problem, &candidates, Luck::Worst, ample_time()) else {
        panic!("no way out")
    };
    let mut incumbent = Incumbent::new(&problem, best, ample_time());
    game.hero().coins + Coins(branch_and_bound::search(&mut incumbent, &candidates, policy).unwrap())
}

fn random_hero(dice: &mut Dice) -> Stats {
    let dexterity = *dice.pick(&[1, 8, 13, 20, 49, 50]).unwrap();
    let attack = dice.roll(10..=120);
    let defence = dice.roll(1..=200 - attack - dexterity);
    Stats { life: dice.roll(50..=250 - attack - defence - dexterity), attack, defence, dexterity }
}

#[test]
fn solve_and_check_agree_with_brute_force_over_every_hero() {
    let mut verdicts = [0; 3];
    for seed in 0..WORLDS {
        let game = random_game(&mut Dice::new(Seed(seed)), ROWS, 3, THINGS);
        let best = best_of_all_heroes(&game, Luck::Worst);
        assert_eq!(promised(&game, None), best, "seed {seed}");
        match (check::verdict(&game, ample_time()), best) {
            (Winnable::Always(hero), Some(_)) => {
                assert!(
                    hero.is_legal() && !wins(&with_hero(&game, hero), Luck::Worst).is_empty(),
                    "seed {seed}"
                );
                verdicts[0] += 1;
            }
            (Winnable::WithLuck(_), None) => {
                assert!(best_of_all_heroes(&game, Luck::Best).is_some(), "seed {seed}");
                verdicts[1] += 1;
            }
            (Winnable::Never(obstacles), None) => {
                assert!(
                    !obstacles.is_empty() && best_of_all_heroes(&game, Luck::Best).is_none(),
                    "seed {seed}"
                );
                verdicts[2] += 1;
            }
            (verdict, best) => panic!("seed {seed}: {verdict:?}, but the best is {best:?}"),
        }
    }
    assert!(verdicts.iter().all(|&count| count > 0), "{verdicts:?}");
}

#[test]
fn a_given_hero_and_every_later_state_agree_with_brute_force() {
    let mut solved = 0;
    for seed in 0..WORLDS {
        let mut dice = Dice::new(Seed(seed));
        let (new, hero) = (random_game(&mut dice, ROWS, 4, THINGS + 1), random_hero(&mut dice));
        let best = |game: &Adventure| wins(game, Luck::Worst).iter().map(|win| win.hero().coins).max();
        let mut game = with_hero(&new, hero);
        assert_eq!(promised(&new, Some(hero)), best(&game), "seed {seed}");
        for _ in 0..12 {
            let Some((action, _)) = dice.pick(&game.choices(Language::Es)).cloned() else { break };
            let expected = best(&game);
            assert_eq!(promised(&game, None), expected, "seed {seed}");
            solved += u64::from(expected.is_some());
            game.apply(&action, &mut dice, &mut |_| {});
        }
    }
    assert!(solved > WORLDS, "{solved}");
}
