use super::{every_tile, tower};
use crate::support::{Pty, Sandbox};

const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

fn start(sandbox: &Sandbox, file: &str) -> Pty {
    let mut game = Pty::start(sandbox, &format!("play {file} --fullscreen --lang en --seed 1"));
    game.shows("What is your name?").types("Eva\r");
    game
}

#[test]
fn one_key_fights_buys_opens_and_climbs() {
    let sandbox = tower(&every_tile());
    let mut game = start(&sandbox, "t.toml");
    game.shows("Who are you?").types("1").shows("r Rat").types(RIGHT).shows("Life 195").shows("Gold 9");
    game.types(LEFT).types(LEFT).shows("+2 attack").types("1").shows("Attack 14");
    game.types(">").shows("Floor 2 (2/2)").types("<").shows("Cellar (1/2)");
    game.types("g").shows("Within reach").shows("(floor 2)");
}

#[test]
fn a_fight_that_would_kill_is_refused_with_its_price() {
    let sandbox =
        tower(&every_tile().replace(
            "life = 20, attack = 9, defence = 1, gold",
            "life = 20, attack = 204, defence = 1, gold",
        ));
    let mut game = start(&sandbox, "t.toml");
    game.shows("Who are you?")
        .types("1")
        .shows("r Rat")
        .types(RIGHT)
        .shows("Rat: −200: kills you. You have 200");
    game.types(DOWN).shows("you unlock the door");
}

#[test]
fn a_floor_of_thirteen_rows_is_seen_whole_and_a_lone_hero_is_not_asked_for() {
    let map = format!(
        "{wall}\n#@{0}#\n{1}#{0}X#\n{wall}",
        ".".repeat(10),
        format!("#{}#\n", ".".repeat(11)).repeat(9),
        wall = "#".repeat(13)
    );
    let sandbox = tower(&format!(
        "[[heroes]]\nname = 'A'\nlife = 1\nattack = 1\ndefence = 1\n[[floors]]\nmap = \'\'\'\n{map}\'\'\'"
    ));
    let wall = "▒".repeat(26);
    start(&sandbox, "t.toml")
        .shows_that(|screen| screen.matches(&wall).count() == 2 && screen.contains("@ ·"));
}

#[test]
fn the_map_marks_the_selected_place_within_reach() {
    let sandbox = tower(&every_tile());
    let mut game = start(&sandbox, "t.toml");
    game.shows("Who are you?").types("1").shows("r Rat");
    assert!(game.cell_of("@").inverse());
    game.types("g").shows("Within reach").waits_until(|game| !game.cell_of("@").inverse());
}
