//! Small random worlds for tests, made through the real loader.

use std::fmt::Write;
use std::ops::Range;
use std::sync::Arc;

use super::load::Loader;
use super::world::{ItemColumns, Kind};
use super::{Adventure, Cell, ExitRule, Goal, Size};
use crate::engine::Dice;

pub fn game_on(texts: [String; 4], exit_rule: ExitRule) -> Adventure {
    let loader = Loader {
        exit_rule,
        item_columns: Some(ItemColumns::WeightFirst),
        ..Loader::in_memory("test", Kind::PLAIN.into_iter().zip(texts))
    };
    Adventure::new(Arc::new(loader.load().unwrap().0.motor))
}

/// With up to `things` items, monsters and traps each; at most two traps share a room. Its numbers are
/// harsh enough that heroes and routes matter, and its names are easy to misread.
pub fn random_world(dice: &mut Dice, size: Size, things: i32) -> [String; 4] {
    const NAMES: [&str; 7] = ["Orco", "orco", "Orco", "2", "NINGUNO", "/quit", "Ñu azul"];
    let is_end = |cell| cell == size.last_cell() || cell == Cell::default();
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
    let loader = Loader {
        exit_rule,
        item_columns: Some(ItemColumns::WeightFirst),
        ..Loader::in_memory("test", Kind::all().zip(plain.into_iter().chain(quest)))
    };
    Adventure::new(Arc::new(loader.load().unwrap().0.motor))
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

pub fn tower_on(text: String) -> Adventure {
    Adventure::new(Arc::new(Loader::in_memory("test", [(Kind::Tower, text)]).load().unwrap().0.motor))
}

/// One or two small floors with every kind of tile, and two heroes who differ in what they start with.
pub fn random_tower(dice: &mut Dice, goal: Goal) -> Adventure {
    let text = random_heroes(dice, goal) + &random_legend(dice);
    let floors = random_floors(dice, "");
    tower_on(text + &floors_text(&floors))
}

/// Such a tower with costs, guards, levers, passages and secrets too.
pub fn random_tower_with_every_key(dice: &mut Dice, goal: Goal) -> Adventure {
    let (text, floors) = random_parts_with_every_key(dice, goal);
    tower_on(text + &floors_text(&floors))
}

pub const FIRST_EXTRA_SEED: u64 = 10_000;

/// Gives more seeds for such towers: this many, or thousands with `LONG_TESTS` set.
pub fn extra_seeds(usual: u64) -> Range<u64> {
    FIRST_EXTRA_SEED..FIRST_EXTRA_SEED + if std::env::var_os("LONG_TESTS").is_some() { 2000 } else { usual }
}

/// Gives the file up to its floors, and the rows of each floor.
pub fn random_parts_with_every_key(dice: &mut Dice, goal: Goal) -> (String, Vec<Vec<Vec<char>>>) {
    let mut text = random_heroes(dice, goal);
    let legend =
        random_legend(dice) + "L = { lever = 'Palanca' }\nT = { gate = 'Peaje' }\nP = { passage = 'Pozo' }\n";
    let mut floors = random_floors(dice, "LLTT");
    let mut free: Vec<&mut char> =
        floors.iter_mut().flatten().flatten().filter(|tile| !"@X<>a".contains(**tile)).collect();
    dice.shuffle(&mut free);
    if free.len() > 1 && dice.chance(1, 2) {
        (*free[0], *free[1]) = ('P', 'P');
    }
    let has = |floor: &Vec<Vec<char>>, symbol| floor.concat().contains(&symbol);
    for line in legend.lines() {
        let Some(entry) = line.strip_suffix(" }") else {
            writeln!(text, "{line}").unwrap();
            continue;
        };
        let symbol = entry.trim_start_matches('\'').chars().next().unwrap();
        text += entry;
        if symbol == 'T' || ("yz!+*%L=".contains(symbol) && dice.chance(1, 3)) {
            let (life, gold) = (dice.roll(1..=9), dice.roll(1..=4));
            let costs = [
                format!("life = {life}"),
                format!("gold = {gold}"),
                "keys = { Oro = 1 }".into(),
                "keys = { Plata = 2 }".into(),
            ];
            let first = dice.index(4);
            let second =
                if first > 0 && dice.chance(1, 3) { format!(", {}", costs[0]) } else { String::new() };
            write!(text, ", costs = {{ {}{second} }}", costs[first]).unwrap();
        }
        let guard = *dice.pick(&['a', 'b', 'y', 'Y', '!', '+', 'L', 'L']).unwrap();
        if !"^?P=".contains(symbol)
            && guard != symbol
            && floors.iter().any(|floor| has(floor, guard))
            && dice.chance(1, 3)
        {
            let is_near = floors.iter().all(|floor| has(floor, guard) || !has(floor, symbol));
            write!(text, ", guards = '{guard}', anywhere = {}", !is_near || dice.chance(1, 3)).unwrap();
        }
        text += if dice.chance(1, 7) { ", hidden = true }\n" } else { " }\n" };
    }
    (text, floors)
}

fn random_heroes(dice: &mut Dice, goal: Goal) -> String {
    let mut text = format!("score = {}\ntrap_die = 50\n", serde_json::json!(goal));
    for name in ["Ana", "Eva"] {
        let [life, attack, defence, dexterity, gold, keys] =
            [10..=45, 4..=8, 0..=3, 0..=9, 0..=4, 0..=1].map(|range| dice.roll(range));
        writeln!(text, "[[heroes]]\nname = '{name}'\nlife = {life}\nattack = {attack}").unwrap();
        writeln!(text, "defence = {defence}\ndexterity = {dexterity}\ngold = {gold}").unwrap();
        text += ["", "keys = { Oro = 1 }\n"][keys as usize];
    }
    text
}

fn random_floors(dice: &mut Dice, more_kinds: &str) -> Vec<Vec<Vec<char>>> {
    let (floors, shops) = (dice.roll(1..=2), 1 + usize::from(dice.chance(1, 6)));
    let (rows, columns) = if floors == 1 { (3, 4) } else { (2, dice.roll(3..=4) as usize) };
    let kinds: Vec<char> = "####...aaabbbccyyzYYZ!!+*%$$&^^ii=?"
        .chars()
        .chain(more_kinds.chars())
        .filter(|_| dice.chance(4, 5))
        .collect();
    let (mut drawn, mut all) = (String::new(), Vec::new());
    for floor in 1..=floors {
        let mut tiles: Vec<char> = (0..rows * columns).map(|_| *dice.pick(&kinds).unwrap()).collect();
        let (first, last) = (dice.index(columns), tiles.len() - 1 - dice.index(columns));
        tiles[first] = if floor == 1 { '@' } else { '<' };
        tiles[last] = if floor == floors { 'X' } else { '>' };
        // Each further shop or item multiplies the states of a brute force.
        for tile in &mut tiles {
            let count = |symbols: &[char]| drawn.matches(symbols).count();
            if (matches!(tile, '$' | '&') && count(&['$', '&']) >= shops)
                || (*tile == 'i' && count(&['i']) >= 2)
            {
                *tile = '#';
            }
            drawn.push(*tile);
        }
        if !tiles.contains(&'a') {
            tiles.iter_mut().filter(|tile| **tile == '=').for_each(|tile| *tile = 'a');
        }
        all.push(tiles.chunks(columns).map(<[char]>::to_vec).collect());
    }
    all
}

pub fn floors_text(floors: &[Vec<Vec<char>>]) -> String {
    let mut text = String::new();
    for (number, rows) in (1..).zip(floors) {
        let lines: Vec<String> = rows.iter().map(String::from_iter).collect();
        writeln!(text, "[[floors]]\nname = 'Planta {number}'\nmap = '''\n{}\n'''", lines.join("\n")).unwrap();
    }
    text
}

fn random_legend(dice: &mut Dice) -> String {
    let mut text = "[legend]\n".to_owned();
    for symbol in ['a', 'b', 'c'] {
        let [life, attack, defence, gold] = [1..=16, 0..=7, 0..=5, 0..=4].map(|range| dice.roll(range));
        let power = dice.pick(&["", "", ", first_strike = true", ", magic = true", ", strikes = 2"]).unwrap();
        let figures = format!("life = {life}, attack = {attack}, defence = {defence}, gold = {gold}");
        writeln!(text, "{symbol} = {{ monster = 'Orco {symbol}', {figures}{power} }}").unwrap();
    }
    for symbol in ['$', '&'] {
        let prices: Vec<i32> =
            (0..dice.roll(1..=if symbol == '$' { 3 } else { 1 })).map(|_| dice.roll(0..=5)).collect();
        let mut offers = [
            "{ life = 9 }",
            "{ attack = 2 }",
            "{ defence = 1, life = 2 }",
            "{ key = 'Oro' }",
            "{ gold = 3 }",
        ];
        dice.shuffle(&mut offers);
        let offers = offers[..dice.roll(1..=2) as usize].join(", ");
        writeln!(
            text,
            "'{symbol}' = {{ shop = 'Tienda {symbol}', prices = {prices:?}, offers = [{offers}] }}"
        )
        .unwrap();
    }
    let [potion, edge, damage, value] = [1..=15, 1..=3, 1..=20, 1..=9].map(|range| dice.roll(range));
    text + &format!(
        "y = {{ key = 'Oro' }}\nY = {{ door = 'Oro' }}\nz = {{ key = 'Plata', count = 2 }}\nZ = {{ door = 'Plata' }}\n\
         '!' = {{ bonus = 'Agua', life = {potion} }}\n'+' = {{ bonus = 'Filo', attack = {edge} }}\n\
         '*' = {{ bonus = 'Casco', defence = 1 }}\n'%' = {{ bonus = 'Bolsa', gold = 3, life = 1 }}\n\
         '^' = {{ trap = 'Foso', damage = {damage} }}\ni = {{ item = 'Joya', weight = 1, value = {value} }}\n\
         '=' = {{ gate = 'Reja', guards = 'a' }}\n'?' = {{ sign = 'Cartel', text = 'Hola' }}\n"
    )
}
