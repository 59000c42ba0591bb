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
    game.shows("Who are you?").types("1").shows("r· Rat").types(RIGHT).shows("Life 195").shows("Gold 9");
    game.types(LEFT).types(LEFT).shows("+2 attack").types("1").shows("Attack 14");
    game.types(">").shows("Floor 2 (2/2)").types("<").shows("Cellar (1/2)");
    game.types("g").shows("Within reach").shows("(floor 2)").shows("→ ");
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
        .shows("r† Rat")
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
    let wall = "░".repeat(39);
    start(&sandbox, "t.toml").shows_that(|screen| screen.matches(&wall).count() == 2 && screen.contains('@'));
}

#[test]
fn the_map_marks_the_selected_place_within_reach() {
    let sandbox = tower(&every_tile());
    let mut game = start(&sandbox, "t.toml");
    game.shows("Who are you?").types("1").shows("r· Rat");
    assert!(game.cell_of("@").inverse());
    game.types("g").shows("Within reach").waits_until(|game| !game.cell_of("@").inverse());
}

/// The sword lies beyond the tea, a rat guards the grille, and the ogre upstairs would kill.
const TWO_FLOORS: &str = r#"
[[heroes]]
name = "A"
life = 50
attack = 5
defence = 0
[legend]
r = { monster = "Rat", life = 20, attack = 4, defence = 0 }
O = { monster = "Ogre", life = 99, attack = 9, defence = 0 }
"%" = { bonus = "Tea", life = 7 }
"/" = { bonus = "Sword", attack = 5 }
"=" = { gate = "Grille", guards = "r" }
"&" = { bonus = "Cake", life = 9, hidden = true }
k = { key = "Blue key" }
D = { door = "Blue key" }
[[floors]]
name = "Hall"
map = """
#&######
#@.%./.O
#r#k####
#=#D####
#>######
"""
[[floors]]
name = "Attic"
map = "<.X"
"#;

fn in_the_hall(sandbox: &Sandbox) -> Pty {
    let mut game = start(sandbox, "t.toml");
    game.shows("Hall (1/2)").shows("save, quit");
    game
}

fn click<'g>(game: &'g mut Pty, text: &str) -> &'g mut Pty {
    let (column, row) = game.place_of(text);
    game.clicks(column, row)
}

#[test]
fn a_tile_shows_its_price_its_threat_and_whom_it_guards_and_a_key_has_its_doors_colour() {
    let sandbox = tower(TWO_FLOORS);
    let mut game = in_the_hall(&sandbox);
    // The rat takes 4 blows and strikes 3 times, for 12 of 50 life.
    game.shows("r▲¤").shows(" 12 ").shows("O†").shows("¤ guard").shows("Blue key 0");
    assert!(game.cell_of("k  Blue").fgcolor() == game.cell_of("D  Door").bgcolor());
    assert!(!game.screen().contains("Cake") && !game.screen().contains('&'));
    game.types("\x1b[A").shows("Life 59");
}

#[test]
fn another_floor_is_browsed_before_the_first_move_unless_there_is_fog() {
    let sandbox = tower(TWO_FLOORS);
    in_the_hall(&sandbox)
        .types("f")
        .shows("Attic (2/2)")
        .types("\r")
        .shows("blocked by Rat, on floor 1")
        .types("q")
        .shows("Hall (1/2)");
    let sandbox = tower(&format!("fog = true\n{TWO_FLOORS}"));
    assert!(!in_the_hall(&sandbox).screen().contains("f floors"));
}

#[test]
fn one_key_takes_all_that_is_free_and_one_undo_gives_it_back() {
    let sandbox = tower(TWO_FLOORS);
    let mut game = in_the_hall(&sandbox);
    game.types("a").shows("Life 57  Attack 10").shows("Blue key 1");
    game.types("u").shows("Life 50  Attack 5").shows("Blue key 0").types("u").shows("What is your name?");
}

#[test]
fn a_click_beyond_a_bonus_tells_of_it_and_one_on_a_deadly_monster_gives_its_price() {
    let sandbox = tower(TWO_FLOORS);
    let mut game = in_the_hall(&sandbox);
    click(&mut game, "171  ").shows("Ogre: −171: kills you. You have 50");
    click(&mut game, "+5  ").shows("Sword: +5 attack").shows("Tea: +7 life");
}

#[test]
fn the_first_hint_asks_and_then_names_a_target_that_enter_walks_to() {
    let sandbox = tower(TWO_FLOORS);
    let mut game = in_the_hall(&sandbox);
    game.types("hh")
        .shows("Do you want a hint?")
        .types("jkl")
        .types(RIGHT)
        .types("s")
        .shows("Save to the file");
    game.types("s.json\r").shows("Game saved");
    assert!(!sandbox.read("s.json").contains("helped"));
    // With the sword the rat strikes once, and the tea and the cake give 16.
    game.types("h\r").shows("Fight Rat for 4 life").shows("✓").shows("•").types("\r").shows("Life 62");
    game.types("h")
        .shows("Leave, on floor 2 (Attic)")
        .shows("Attic (2/2)")
        .types("\r")
        .shows("You have won!");
}

#[test]
fn a_review_shows_the_position_and_its_marks_stay_after_going_back() {
    let sandbox = tower(TWO_FLOORS);
    let mut game = in_the_hall(&sandbox);
    game.types(DOWN).shows("Life 38").types("v\r").shows("leave with 54").shows("best: 62");
    game.shows("Life 50").shows("✗ played").shows("✓ best").shows("pays 8");
    game.types("\r").shows("just before that move").types(RIGHT).shows("save, quit").shows("✗ played");
}

#[test]
fn the_list_says_what_an_obstacle_opens_takes_what_is_free_first_and_comes_back() {
    let sandbox = tower(TWO_FLOORS);
    let mut game = in_the_hall(&sandbox);
    // With the tea and the sword, the rat costs 4 of 57.
    game.types("g").shows("1 r▲ Rat").shows("→ Grille").types("1").shows("Life 53").shows("The exit");
    game.types("u").shows("Life 50  Attack 5").shows("save, quit");
}

#[test]
fn by_line_a_hint_names_its_target_and_a_review_draws_both_moves() {
    let sandbox = tower(TWO_FLOORS);
    (sandbox.run("play t.toml --lang en", "Ana\n1\n/hint\nS\nRat\n/review\n/quit\n"))
        .says("Next target: Fight Rat for 4 life, at Hall 2;1. Then you can leave.")
        .says("You fought Rat for 12 life. Better: take Sword (+5 attack), at Hall 1;5. The best game meets Rat with 5 more attack, and pays 8 less.")
        .says("██@ · % · /✓· O")
        .says("██r✗██k");
    sandbox
        .run("play t.toml --lang es", "Ana\n1\nS\nRat\n/repasar\n/salir\n")
        .says("La mejor partida llega a Rat con 5 más de ataque, y paga 8 menos.");
}
