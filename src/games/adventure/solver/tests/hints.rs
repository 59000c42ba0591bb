use crate::engine::{Dice, Game, Language, Outcome, Seed};
use crate::games::adventure::Goal;
use crate::games::adventure::fixtures::{random_game, random_quest, random_tower_with_every_key};
use crate::games::adventure::solver::brute_force::{ample_time, best, no_time};
use crate::games::adventure::solver::entry::is_plain;
use crate::games::adventure::solver::{Advice, Hints};

/// Half the hints get no time at all, so only the memory of the plan can keep its promise.
#[test]
fn a_promise_never_shrinks_while_it_is_obeyed_and_its_proof_is_true() {
    let mut won = [0; 2];
    for seed in 0..450 {
        let (mut dice, mut hints, mut promised) = (Dice::new(Seed(seed)), Hints::default(), None);
        let mut game = if seed >= 300 {
            random_tower_with_every_key(&mut dice, [Goal::Life, Goal::Coins][seed as usize % 2])
        } else if seed % 2 == 0 {
            random_quest(&mut dice, 3, 3, seed % 4 == 0)
        } else {
            random_game(&mut dice, 4, 4, 6)
        };
        for turn in 0.. {
            let deadline = if turn > 0 && dice.chance(1, 2) { no_time() } else { ample_time() };
            let Advice::Step { answer, score, is_proven } = hints.advise(&game, Language::Es, deadline)
            else {
                assert_eq!(promised, None, "seed {seed}");
                break;
            };
            assert!(turn < 200 && promised <= Some(score), "seed {seed}");
            promised = Some(score);
            if is_proven && !is_plain(game.motor()) && game.phase().has_hero() && turn % 4 == 0 {
                assert_eq!(best(&game), promised, "seed {seed}");
            }
            game.apply(&game.parse(&answer).unwrap(), &mut dice, &mut |_| {});
            if game.outcome().is_some() {
                assert_eq!(game.outcome(), Some(Outcome::Won), "seed {seed}");
                // A trap that is dodged in the last step leaves more life than was promised.
                let is_lucky = score.goal == Goal::Life && game.present_score() > score;
                assert!(game.present_score() == score || is_lucky, "seed {seed}");
                won[usize::from(!is_plain(game.motor()))] += 1;
                break;
            }
        }
    }
    assert!(won.iter().all(|&count| count > 40), "{won:?}");
}
