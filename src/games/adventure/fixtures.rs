//! Small random worlds for tests, made through the real loader.

use std::fmt::Write;
use std::sync::Arc;

use super::load::Loader;
use super::world::Kind;
use super::{Adventure, ExitRule, Size};
use crate::engine::Dice;

pub fn game_on(texts: [String; 4], exit_rule: ExitRule) -> Adventure {
    let loader = Loader { exit_rule, ..Loader::in_memory("test", Kind::PLAIN.into_iter().zip(texts)) };
    Adventure::new(Arc::new(loader.load().unwrap().0.motor))
}

/// With up to `things` items, monsters and traps each; at most two traps share a room. Its numbers are
/// harsh enough that heroes and routes matter, and its names are easy to misread.
pub fn random_world(dice: &mut Dice, size: Size, things: i32) -> [String; 4] {
    const NAMES: [&str; 7] = ["Orco", "orco", "Orco", "2", "NINGUNO", "/quit", "Ñu azul"];
    let is_end = |cell| cell == size.last_cell() || cell == super::Cell::default();
    let cells: Vec<_> = size.cells().filter(|&cell| is_end(cell) || dice.chance(6, 7)).collect();
    let mut texts = [const { String::new() }; 4];
    for cell in &cells {
        writeln!(texts[0], "{cell};Sala {cell}").unwrap();
    }
    let fierceness = *dice.pick(&[40, 120, 260]).unwrap();
    let heaviest = *dice.pick(&[50, 500, 1100]).unwrap();
    for _ in 0..dice.roll(things / 2..=things) {
        let (cell, name) = (dice.pick(&cells).unwrap(), dice.pick(&NAMES).unwrap());
        let (weight, value) = (f64::from(dice.roll(0..=heaviest)) / 10.0, f64::from(dice.roll(0..=60)) / 2.0);
        writeln!(texts[1], "{cell};{name};{weight};{value}").unwrap();
    }
    for _ in 0..dice.roll(0..=things) {
        let (cell, name) = (dice.pick(&cells).unwrap(), dice.pick(&NAMES).unwrap());
        let [life, attack, defence] = match dice.below(8) {
            0 => [dice.roll(1..=50), dice.roll(0..=20), dice.roll(20..=220)],
            _ => [dice.roll(1..=400), dice.roll(0..=fierceness), dice.roll(0..=fierceness / 4)],
        };
        writeln!(texts[2], "{cell};{name};{life};{attack};{defence}").unwrap();
    }
    let mut spots = cells.repeat(2);
    dice.shuffle(&mut spots);
    for cell in spots.iter().take(dice.roll(0..=things + 2) as usize) {
        writeln!(texts[3], "{cell};Foso;{}", dice.roll(0..=fierceness / 4)).unwrap();
    }
    texts
}

pub fn random_game(dice: &mut Dice, rows: i32, columns: i32, things: i32) -> Adventure {
    let size =
        Size::new(dice.roll(rows / 2 + 1..=rows) as u64, dice.roll(columns / 2..=columns) as u64).unwrap();
    let exit_rule = if dice.chance(1, 5) { ExitRule::OnEntry } else { ExitRule::Played };
    game_on(random_world(dice, size, things), exit_rule)
}

/// `quest` is `mundo.toml`, the doors, the bonuses and the texts.
pub fn quest_on(plain: [String; 4], quest: [String; 4], exit_rule: ExitRule) -> Adventure {
    let loader =
        Loader { exit_rule, ..Loader::in_memory("test", Kind::all().zip(plain.into_iter().chain(quest))) };
    Adventure::new(Arc::new(loader.load().unwrap().0.motor))
}
