//! A brute force that plays the real game, for the tests to compare the solver with.

use std::collections::{HashMap, VecDeque};
use std::sync::LazyLock;
use std::time::Duration;

use super::entry::solve;
use super::verdict::{Luck, Solution};
use crate::engine::{Deadline, Dice, Game, Language, Outcome, Seed};
use crate::games::adventure::{Action, Adventure, Coins, Direction, Phase, Skill, Stats};

pub fn ample_time() -> Deadline {
    Deadline::after(Duration::from_hours(1))
}

/// Applies an action with dice whose next two rolls are the worst or the best, on up to 50 sides.
pub fn apply(game: &mut Adventure, action: &Action, luck: Luck) {
    static SEEDS: LazyLock<[Seed; 2]> = LazyLock::new(|| {
        [50, 1].map(|roll| {
            let rolls_it_twice = |&seed: &Seed| {
                let mut dice = Dice::new(seed);
                dice.roll(1..=50) == roll && dice.roll(1..=50) == roll
            };
            (0..100_000).map(Seed).find(rolls_it_twice).unwrap()
        })
    });
    game.apply(action, &mut Dice::new(SEEDS[usize::from(luck == Luck::Best)]), &mut |_| {});
}

/// Answers the prompts that make this hero.
pub fn with_hero(game: &Adventure, hero: Stats) -> Adventure {
    with_lucky_hero(game, hero, Luck::Worst)
}

pub fn with_lucky_hero(game: &Adventure, hero: Stats, luck: Luck) -> Adventure {
    let mut game = game.clone();
    apply(&mut game, &Action::Name("Ana".into()), luck);
    match game.motor().heroes().iter().position(|listed| listed.stats == hero) {
        Some(position) => apply(&mut game, &Action::Hero(position), luck),
        None => Skill::ALL
            .into_iter()
            .for_each(|skill| apply(&mut game, &Action::Points(skill, hero[skill]), luck)),
    }
    game
}

/// Gives every different way to win from here, each with the most life that it can keep. To stay small,
/// it drops only what is carried now, and only where there is something to take instead.
pub fn wins(first: &Adventure, luck: Luck) -> Vec<Adventure> {
    let (mut most_life, mut pending) = (HashMap::new(), VecDeque::from([first.clone()]));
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

pub fn best(game: &Adventure) -> Option<Coins> {
    wins(game, Luck::Worst).iter().map(|win| win.hero().coins).max()
}

fn all_but_life(game: &Adventure) -> (&'static str, Vec<usize>) {
    let previous = if game.phase() == Phase::Fight { game.previous_room() } else { game.room() };
    let mut facts = vec![game.room().index(), previous.index()];
    for room in game.motor().grid.rooms() {
        facts.push(game.monsters_in(room).map(|(id, _)| 1 << id.index()).sum());
        facts.push(game.items_in(room).map(|(id, _)| 1 << id.index()).sum());
        if game.is_quest() {
            facts.push(game.bonuses_in(room).count());
            facts.extend(
                [Direction::East, Direction::South].map(|side| usize::from(game.lock(room, side).is_some())),
            );
        }
    }
    (game.phase().id(), facts)
}

/// Gives what `solve` proves, once its answers are seen to win just that when every trap hits.
pub fn promised(game: &Adventure, hero: Option<Stats>) -> Option<Coins> {
    let (plan, bound) = match solve(game, hero, ample_time()) {
        Solution::Found { plan, bound } => (plan, bound),
        Solution::NoSureWin => return None,
        Solution::OutOfTime => panic!("an hour is enough"),
    };
    let mut played = game.clone();
    for answer in plan.answers(game, Language::En) {
        let action = played.parse(&answer).unwrap();
        apply(&mut played, &action, Luck::Worst);
    }
    assert_eq!((played.outcome(), played.hero().coins, bound), (Some(Outcome::Won), plan.coins, plan.coins));
    Some(plan.coins)
}
