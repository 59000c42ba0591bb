//! A brute force that plays the real game, for the tests to compare the solver with.

use std::collections::{HashMap, VecDeque};
use std::fmt::Write;
use std::sync::LazyLock;
use std::time::Duration;

use super::entry::solve;
use super::verdict::{Luck, Solution};
use crate::engine::{Deadline, Dice, Game, Language, Outcome, Seed};
use crate::games::adventure::fixtures::quest_on;
use crate::games::adventure::{
    Action, Adventure, Cell, Coins, Direction, ExitRule, Phase, Size, Skill, Stats,
};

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
        if !game.motor().is_plain() {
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

/// Its numbers are so tight that the order of the rooms, the keys and each trap matter.
pub fn random_quest(dice: &mut Dice, rows: i32, columns: i32, has_listed_heroes: bool) -> Adventure {
    let size = Size::new(dice.roll(rows - 1..=rows) as u64, dice.roll(columns - 1..=columns) as u64).unwrap();
    let is_end = |cell| cell == size.last_cell() || cell == Cell::default();
    let cells: Vec<Cell> = size.cells().filter(|&cell| is_end(cell) || dice.chance(9, 10)).collect();
    let [mut rooms, mut items, mut monsters, mut traps, mut doors, mut bonuses] =
        [const { String::new() }; 6];
    let [monster_odds, trap_odds, door_odds, bonus_odds] = [(); 4].map(|()| dice.roll(0..=3) as u32);
    for &cell in &cells {
        writeln!(rooms, "{cell};Sala").unwrap();
        for _ in 0..2 {
            if dice.chance(1, 5) {
                writeln!(items, "{cell};Joya;{};{}", f64::from(dice.roll(0..=20)) / 10.0, dice.roll(0..=9))
                    .unwrap();
            }
            if dice.chance(monster_odds + 1, 11) {
                let [life, attack, defence] = [1..=16, 0..=7, 0..=5].map(|range| dice.roll(range));
                writeln!(monsters, "{cell};Orco;{life};{attack};{defence}").unwrap();
            }
            if dice.chance(trap_odds, 12) {
                writeln!(traps, "{cell};Foso;{}", dice.roll(0..=4)).unwrap();
            }
            if dice.chance(bonus_odds + 1, 10) {
                let kinds = [
                    ("Agua;vida", 12),
                    ("Filo;ataque", 3),
                    ("Casco;defensa", 2),
                    ("Oro;llave", 2),
                    ("Plata;llave", 1),
                ];
                let &(kind, most) = dice.pick(&kinds).unwrap();
                writeln!(bonuses, "{cell};{kind};{}", dice.roll(1..=most)).unwrap();
            }
        }
        for (side, next) in
            [("E", Cell { column: cell.column + 1, ..cell }), ("S", Cell { row: cell.row + 1, ..cell })]
        {
            if cells.contains(&next) && dice.chance(door_odds, 8) {
                writeln!(doors, "{cell};{side};{}", dice.pick(&["Oro", "Oro", "Plata", "muro"]).unwrap())
                    .unwrap();
            }
        }
    }
    let mut settings = format!("trap_die = {}\n", dice.pick(&[6, 13, 50]).unwrap());
    if has_listed_heroes {
        for name in ["Ana", "Eva"] {
            let [life, attack, defence, dexterity] =
                [8..=40, 4..=9, 0..=4, 0..=14].map(|range| dice.roll(range));
            writeln!(settings, "[[heroes]]\nname = '{name}'\nlife = {life}\nattack = {attack}").unwrap();
            writeln!(settings, "defence = {defence}\ndexterity = {dexterity}").unwrap();
        }
    } else {
        settings.push_str("points = 20");
    }
    let exit_rule = if dice.chance(1, 5) { ExitRule::OnEntry } else { ExitRule::Played };
    quest_on([rooms, items, monsters, traps], [settings, doors, bonuses, String::new()], exit_rule)
}
