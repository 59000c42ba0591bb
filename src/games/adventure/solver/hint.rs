//! `/hint`: the next answer of the best sure plan.

use std::time::Duration;

use super::entry::{solve, survivor};
use super::plan::Plan;
use super::verdict::{Luck, Solution, Survival};
use crate::engine::{Advisor, Clock, Deadline, Dice, Game, Hint, Language, Medium, Page, Seed, say};
use crate::games::adventure::rules::Event;
use crate::games::adventure::{Adventure, Coins, Phase, Stats};

/// This leaves room to answer within a second.
const HINT_TIME: Duration = Duration::from_millis(700);
/// With no sure win left, asking whether luck could still win takes up to this much more.
const LUCK_TIME: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Hints {
    promise: Option<Promise>,
}

/// The plan that the last hint came from.
struct Promise {
    made_in: Adventure,
    plan: Plan,
    is_proven: bool,
}

enum Advice {
    Step { answer: String, coins: Coins, is_proven: bool },
    NoSureWin,
    OutOfTime,
}

impl Advisor<Adventure> for Hints {
    fn hint(&mut self, game: &Adventure, clock: Clock, page: &mut Page) -> Hint {
        let advice = self.advise(game, page.language, clock.after(HINT_TIME));
        tell(page, game, &advice);
        match advice {
            Advice::Step { answer, coins, is_proven } => {
                Hint { answer: Some(answer), score: Some(coins.to_f64()), proven: is_proven }
            }
            none => Hint { answer: None, score: None, proven: matches!(none, Advice::NoSureWin) },
        }
    }
}

impl Hints {
    /// Keeps to the promised plan while it is obeyed, unless a better one turns up. Changing between plans
    /// of one worth could lead in circles, though a plain world's proven plans never do.
    fn advise(&mut self, game: &Adventure, language: Language, deadline: Deadline) -> Advice {
        let kept = || self.promise.as_ref()?.next_step(game, language);
        if !game.motor().is_plain()
            && let Some(step @ Advice::Step { is_proven: true, .. }) = kept()
        {
            return step;
        }
        let (plan, bound) = match solve(game, None, deadline) {
            Solution::Found { plan, bound } => (plan, bound),
            Solution::NoSureWin => return Advice::NoSureWin,
            Solution::OutOfTime => return kept().unwrap_or(Advice::OutOfTime),
        };
        let (coins, is_proven) = (plan.coins, plan.coins == bound);
        if (!game.motor().is_plain() || !is_proven)
            && let Some(Advice::Step { answer, coins: promised, is_proven }) = kept()
            && promised >= coins
        {
            return Advice::Step { answer, coins: promised, is_proven: is_proven || promised == bound };
        }
        let answer = plan.answers(game, language).next();
        self.promise = Some(Promise { made_in: game.clone(), plan, is_proven });
        answer.map_or(Advice::OutOfTime, |answer| Advice::Step { answer, coins, is_proven })
    }
}

impl Promise {
    /// Gives the plan's next step, if the game stands somewhere along it. A hero who dodged a trap has
    /// life that the proof did not count on.
    fn next_step(&self, game: &Adventure, language: Language) -> Option<Advice> {
        let (mut planned, mut dice, mut step) = (self.made_in.clone(), Dice::new(Seed(0)), None);
        for answer in self.plan.answers(&self.made_in, language) {
            let action = planned.parse(&answer).ok()?;
            let spare_life = game.hero().stats.life - planned.hero().stats.life;
            if (spare_life == 0 || (spare_life > 0 && game.phase().has_hero()))
                && differs_only_in_life(game, &planned)
            {
                step = Some(Advice::Step {
                    answer,
                    coins: self.plan.coins,
                    is_proven: self.is_proven && spare_life == 0,
                });
            }
            // The plan counts on every trap hitting, whatever these dice say.
            let (mut has_dodged, mut sprung) = (false, 0);
            planned.apply(&action, &mut dice, &mut |styled| match styled.event {
                Event::TrapDodged { .. } => has_dodged = true,
                Event::TrapSprung { damage, .. } => sprung += damage,
                _ => {}
            });
            if has_dodged {
                let worst = planned.motor().worst_trap_damage(planned.room(), planned.hero().stats.dexterity);
                planned.hero.stats.life -= worst as i32 - sprung;
            }
        }
        step
    }
}

fn differs_only_in_life(a: &Adventure, b: &Adventure) -> bool {
    let place = |game: &Adventure| {
        let previous = (game.phase() == Phase::Fight).then(|| game.previous_room());
        (game.phase(), game.room(), previous, Stats { life: 0, ..game.hero().stats }, game.hero().initial)
    };
    let is_same = |room| {
        a.monsters_in(room).map(|(id, _)| id).eq(b.monsters_in(room).map(|(id, _)| id))
            && a.items_in(room).map(|(id, _)| id).eq(b.items_in(room).map(|(id, _)| id))
            && a.bonuses_in(room).count() == b.bonuses_in(room).count()
            && a.motor().ways(room).all(|(side, _)| a.lock(room, side) == b.lock(room, side))
    };
    place(a) == place(b) && a.hero().bag == b.hero().bag && a.motor().grid.rooms().all(is_same)
}

fn tell(page: &mut Page, game: &Adventure, advice: &Advice) {
    // A plain world's piped text is frozen.
    let may_differ = game.motor().story().is_some() || page.medium != Medium::Pipe;
    let is_hopeless =
        || matches!(survivor(game, None, Luck::Best, Deadline::after(LUCK_TIME)), Survival::Impossible);
    match advice {
        Advice::Step { answer, coins, is_proven } => {
            let score = if game.motor().story().is_some() {
                coins.decimal().bare().with_mark(page.language.pick(',', '.')).to_string()
            } else {
                format!("{:?}", coins.to_f64())
            };
            if *is_proven {
                say!(
                    page,
                    Good,
                    "Pista: escribe «{answer}». La mejor puntuación segura es {score}.",
                    "Hint: type \"{answer}\". The best sure score is {score}."
                );
            } else {
                say!(
                    page,
                    Good,
                    "Pista: escribe «{answer}». Tienes asegurada una puntuación de {score}, y quizá haya algo mejor.",
                    "Hint: type \"{answer}\". A score of {score} is sure, and there may be better."
                );
            }
        }
        Advice::NoSureWin if may_differ && is_hopeless() => say!(
            page,
            Bad,
            "Desde aquí ya no se puede ganar, ni siquiera con suerte. Puedes usar /deshacer.",
            "No win is left from here, not even with luck. You can /undo."
        ),
        Advice::NoSureWin => say!(
            page,
            "Desde aquí no hay ninguna victoria segura. Puedes probar suerte, o usar /deshacer.",
            "There is no sure win from here. You can try your luck, or /undo."
        ),
        Advice::OutOfTime => {
            say!(page, "No he encontrado a tiempo una victoria segura.", "No sure win was found in time.");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Outcome;
    use crate::games::adventure::fixtures::random_game;
    use crate::games::adventure::solver::brute_force::{ample_time, best, random_quest};

    /// Half the hints get no time at all, so only the memory of the plan can keep its promise.
    #[test]
    fn a_promise_never_shrinks_while_it_is_obeyed_and_its_proof_is_true() {
        let mut won = [0; 2];
        for seed in 0..300 {
            let (mut dice, mut hints, mut promised) = (Dice::new(Seed(seed)), Hints::default(), None);
            let mut game = if seed % 2 == 0 {
                random_quest(&mut dice, 3, 3, seed % 4 == 0)
            } else {
                random_game(&mut dice, 4, 4, 6)
            };
            for turn in 0.. {
                let deadline = if turn > 0 && dice.chance(1, 2) {
                    Deadline::after(Duration::ZERO)
                } else {
                    ample_time()
                };
                let Advice::Step { answer, coins, is_proven } = hints.advise(&game, Language::Es, deadline)
                else {
                    assert_eq!(promised, None, "seed {seed}");
                    break;
                };
                assert!(turn < 200 && promised <= Some(coins), "seed {seed}");
                promised = Some(coins);
                if is_proven && !game.motor().is_plain() && game.phase().has_hero() && turn % 4 == 0 {
                    assert_eq!(best(&game), promised, "seed {seed}");
                }
                game.apply(&game.parse(&answer).unwrap(), &mut dice, &mut |_| {});
                if game.outcome().is_some() {
                    assert_eq!(
                        (game.outcome(), game.hero().coins),
                        (Some(Outcome::Won), coins),
                        "seed {seed}"
                    );
                    won[usize::from(!game.motor().is_plain())] += 1;
                    break;
                }
            }
        }
        assert!(won.iter().all(|&count| count > 40), "{won:?}");
    }
}
