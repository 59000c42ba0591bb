//! A brute force that plays the real game, for the tests to compare the solver with.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use super::entry::solve;
use super::plan::Hero;
use super::verdict::{Luck, Query};
use crate::engine::{Clock, Deadline, Game, Language, Outcome};
use crate::games::adventure::rules::{TrapDie, Unlucky};
use crate::games::adventure::{Action, Adventure, Phase, Score, Skill};

pub fn ample_time() -> Deadline {
    Clock::counting_work().after(Duration::from_hours(1))
}

pub fn no_time() -> Deadline {
    Clock::counting_work().after(Duration::ZERO)
}

struct Lucky;

impl TrapDie for Lucky {
    fn roll_for_trap(&mut self, _: i32) -> i32 {
        1
    }
}

pub fn apply(game: &mut Adventure, action: &Action, luck: Luck) {
    match luck {
        Luck::Worst => game.perform(action, &mut Unlucky, &mut |_| {}),
        Luck::Best => game.perform(action, &mut Lucky, &mut |_| {}),
    }
}

/// Answers the prompts that make this hero.
pub fn with_hero(game: &Adventure, hero: impl Into<Hero>) -> Adventure {
    with_lucky_hero(game, hero.into(), Luck::Worst)
}

pub fn with_lucky_hero(game: &Adventure, hero: Hero, luck: Luck) -> Adventure {
    let mut game = game.clone();
    apply(&mut game, &Action::Name("Ana".into()), luck);
    match hero.listed {
        Some(position) => apply(&mut game, &Action::Hero(position), luck),
        None => Skill::ALL
            .into_iter()
            .for_each(|skill| apply(&mut game, &Action::Points(skill, hero.stats[skill]), luck)),
    }
    game
}

/// Gives every different way to win from here, each with the most life that it can keep. To stay small,
/// it drops only what is carried now, and only where there is something to take instead.
pub fn wins(first: &Adventure, luck: Luck) -> Vec<Adventure> {
    let (mut most_life, mut pending) = (HashMap::new(), VecDeque::from([first.with_secrets_known()]));
    let mut wins = Vec::new();
    while let Some(game) = pending.pop_front() {
        let known = most_life.entry(all_but_life(&game)).or_insert(0);
        if *known >= game.hero().stats.life || game.outcome() == Some(Outcome::Lost) {
            continue;
        }
        *known = game.hero().stats.life;
        for (action, _) in game.choices(Language::Es) {
            if !matches!(action, Action::Drop(item) if game.phase() == Phase::Move || !first.hero().bag.contains(&item))
            {
                let mut next = game.clone();
                apply(&mut next, &action, luck);
                pending.push_back(next);
            }
        }
        wins.extend(game.outcome().map(|_| game));
    }
    wins
}

pub fn best(game: &Adventure) -> Option<Score> {
    wins(game, Luck::Worst).iter().map(Adventure::present_score).max()
}

fn all_but_life(game: &Adventure) -> (&'static str, Vec<usize>) {
    let previous = if game.phase() == Phase::Fight { game.previous_room() } else { game.room() };
    let mut facts = vec![game.room().index(), previous.index()];
    for room in game.motor().grid.rooms() {
        facts.push(game.monsters_in(room).map(|(id, _)| 1 << id.index()).sum());
        facts.push(game.items_in(room).map(|(id, _)| 1 << id.index()).sum());
        facts.push(game.has_pickup(room).into());
    }
    facts.extend(game.motor().barriers.all().map(|barrier| usize::from(game.is_unpaid(barrier))));
    let bought = game.progress.purchases.iter().map(|(room, offer)| room.index() << 8 | offer);
    let first_purchase = facts.len();
    facts.extend(bought);
    facts[first_purchase..].sort_unstable();
    (game.phase().id(), facts)
}

/// Gives what `solve` proves, once its answers are seen to win just that when every trap hits.
pub fn promised(game: &Adventure, hero: Option<Hero>) -> Option<Score> {
    let solution = solve(game, Query { hero, ..Query::best(ample_time()) });
    assert!(solution.is_proven());
    let (plan, mut played) = (solution.plan?, game.clone());
    for answer in plan.answers(game, Language::En) {
        let action = played.parse(&answer).unwrap();
        apply(&mut played, &action, Luck::Worst);
    }
    assert_eq!((played.outcome(), played.present_score()), (Some(Outcome::Won), plan.score));
    Some(plan.score)
}
