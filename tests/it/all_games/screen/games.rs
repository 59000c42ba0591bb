use super::{DOWN, LEFT, RIGHT, UP, in_the_hall, small_world, win};
use crate::support::{Pty, Sandbox, TEN};

#[test]
fn the_full_screen_needs_a_terminal_to_draw_on() {
    let sandbox = Sandbox::with("worlds/sample");
    for command in [
        "menu",
        "--fullscreen",
        "labyrinth --fullscreen",
        "resume --fullscreen",
        &format!("{TEN} --fullscreen"),
    ] {
        sandbox.run(command, "").exits(2).complains("needs a terminal");
    }
    for option in ["--plain", "--json"] {
        Pty::start(&sandbox, &format!("--fullscreen {option}")).sees("needs a terminal").exits(2);
    }
}

#[test]
fn a_fight_is_priced_before_it_starts_and_an_unvisited_room_keeps_its_contents() {
    let sandbox = small_world();
    let mut game = in_the_hall(&sandbox, "");
    game.types("1").shows("not visited");
    assert!(
        ["Den", "Rat", "Tooth"].iter().all(|secret| !game.screen().contains(secret)),
        "{}",
        game.screen()
    );
    // The rat takes two blows, and so strikes once, for 40 less 35.
    game.types(RIGHT).shows("−5 life").types("\r").shows("Life 75").shows("you win in 2 blows");
}

#[test]
fn the_hero_screen_shows_what_the_points_buy() {
    let sandbox = small_world();
    let mut game = Pty::start(&sandbox, "play . --fullscreen --lang en");
    game.shows("name?").types("\r2").shows("Carries 65 kg").shows("Holds 6 items; dodges 50%");
    // With no points left, these come from attack, which has most to spare.
    game.types(UP)
        .types(RIGHT)
        .shows("Holds 7 items; dodges 60%")
        .shows("Carries 62 kg")
        .types("\r")
        .shows("Attack 125");
}

#[test]
fn one_key_is_undone_whole_and_a_recording_replays_through_a_pipe() {
    let sandbox = small_world();
    let mut game = in_the_hall(&sandbox, "--record game.rec");
    // An arrow among the loot is two answers.
    game.types(RIGHT).shows("Rat").types("u").shows("Undone").shows("1 Cup");
    win(&mut game)
        .types("u")
        .shows("1 Crown")
        .types("2")
        .shows("You have won!")
        .types("r")
        .shows("Holds 13 items");
    game.types("\x1b").exits(0);
    let answers = "Eva\n80\n80\n35\n55\nNONE\nE\n/undo\n/undo\n1\nE\n1\nNONE\nE\nNONE\n";
    assert!(
        sandbox.read("game.rec").ends_with(&format!("seed: 1\n{answers}")),
        "{}",
        sandbox.read("game.rec")
    );
    let piped =
        sandbox.run("play . --seed 1 --lang en --expect won --json", sandbox.read("game.rec")).succeeds();
    assert_eq!(piped.json().last().unwrap()["score"], 10.0);
}

#[test]
fn a_save_from_either_front_end_resumes_in_the_other() {
    let sandbox = small_world();
    in_the_hall(&sandbox, "")
        .types("1")
        .types(RIGHT)
        .shows("Rat")
        .types("q")
        .sees("aventuras resume")
        .exits(0);
    sandbox.run("resume", "Rat\n/save line.json\n/quit\n").succeeds().says("{ Eva (V: 80, A: 80, D: 35) }");
    Pty::start(&sandbox, "resume line.json --fullscreen --lang en")
        .shows("Life 75")
        .shows("1 Tooth")
        .shows("Coins 10");
}

#[test]
fn an_ending_shows_the_bag_s_whole_title_and_each_item_on_one_line() {
    let sandbox = Sandbox::world(["0;0;Hall\n", "0;0;A foreman's watch;10.5;120\n", "", ""]);
    let mut game = Pty::start(&sandbox, "play . --fullscreen --lang en");
    game.shows("name?").types("\r\r1").shows("You have won!");
    game.shows("Bag 1/13 · 10.5/40 kg").shows("A foreman's watch $120 10.5 kg");
}

#[test]
fn a_click_chooses_and_travels() {
    let sandbox = small_world();
    let mut game = in_the_hall(&sandbox, "");
    let (column, row) = game.place_of("Cup");
    game.clicks(column, row).shows("Coins 10").types(RIGHT).types("\r").shows("1 Tooth");
    let (column, row) = game.place_of("■");
    game.clicks(column, row)
        .shows("╭ Hall")
        .types("t")
        .types(RIGHT)
        .shows("Go to: Den")
        .types("\r")
        .shows("1 Tooth");
}

#[test]
fn it_survives_any_size_and_wide_names() {
    let sandbox = Sandbox::world([
        "0;0;勇者の広間\n0;1;出口\n",
        &"0;0;とても長い名前の魔法の剣と盾と兜;1;10\n".repeat(30),
        "",
        "",
    ]);
    let mut game = Pty::start(&sandbox, "play . --fullscreen --lang en --color never");
    game.shows("name?").types("花子\r\r").shows("勇者の広間");
    for (columns, rows, text) in [
        (20, 5, "Enlarge"),
        (56, 16, "Take"),
        (1, 1, ""),
        (200, 50, "花子"),
        (57, 17, "more"),
        (80, 24, "花子"),
    ] {
        game.resizes(columns, rows).shows(text);
    }
    assert!(game.shows("1 とても").cell_of("とても").inverse(), "the selection needs no colour");
    game.types("?").shows("How to play").types(" 1").shows("Coins 10").types("q").exits(0);
    assert!(!game.transcript().contains("38;5"));
}

#[test]
fn a_quest_shows_what_lies_next_door_and_gives_hints() {
    let sandbox = Sandbox::new();
    let mut game = Pty::start(&sandbox, "play mina --fullscreen --lang en");
    game.shows("name?")
        .types("\r")
        .shows("Attack")
        .types("h\r")
        .shows("The hints lead to")
        .types("\x1b")
        .shows("save, quit");
    assert!(["↑ ", "→ ", "↓ "].iter().any(|arrow| game.screen().contains(&format!("╭ {arrow}"))
        || game.screen().contains(&format!("├ {arrow}"))));
}

#[test]
fn the_labyrinth_takes_one_key_to_walk_up_and_act_and_its_map_grows() {
    let sandbox = Sandbox::new();
    let mut game = Pty::start(&sandbox, "labyrinth --fullscreen --lang en --seed 1 --record game.rec");
    game.shows("Room 1")
        .types("a")
        .shows("You pick up")
        .types(DOWN)
        .shows("╭ Room 6")
        .types(RIGHT)
        .shows("╭ Room 7");
    game.types("t")
        .types(LEFT)
        .types(UP)
        .shows("Go to: Room 1")
        .types("\r")
        .shows("╭ Room 1")
        .types("q")
        .exits(0);
    assert!(sandbox.read("game.rec").ends_with("moveTo b door\nexit\nmoveTo a door\nexit\n# quit\n"));
    sandbox.run("replay game.rec", "").succeeds().says("into room 7");
}

#[test]
fn a_guest_warrior_starts_with_one_choice_and_sees_no_cell_that_is_hidden() {
    let sandbox = Sandbox::new();
    sandbox.write("map.txt", "PEF\nSNN\n");
    let mut game = Pty::start(&sandbox, "warriors --map map.txt --fullscreen --lang en --seed 1");
    game.shows("Choose a class").types("2").shows("Map 1").shows("Mana ██████████ 80/80");
    // Five cells are hidden, and the legend has the sixth symbol.
    game.shows_that(|screen| screen.matches('■').count() == 6);
    game.types(RIGHT).shows("1 Attack").shows(" mana");
}

#[test]
fn an_account_is_made_in_a_form_that_never_shows_the_password() {
    let sandbox = Sandbox::new();
    let mut game = Pty::start(&sandbox, "warriors --fullscreen --lang en");
    game.shows("Create an account")
        .types("5")
        .types("eva@example.org\rsesame")
        .shows("Email: eva@example.org")
        .shows("> ******");
    game.types("\rsesame\rEva\r\r\rBrunilda\r1")
        .shows("Brunilda, level 1 warrior")
        .types("1")
        .shows("Map 1")
        .types(UP)
        .types(DOWN)
        .types("q")
        .exits(0);
    assert!(!game.transcript().contains("sesame"));
    sandbox.run("resume", "sesame\n/bag\n/quit\n").succeeds().says("Brunilda");
}

#[test]
fn a_book_ends_with_its_ending_s_title_which_the_menu_remembers() {
    let sandbox = Sandbox::new();
    sandbox.write("well.toml", WELL);
    let mut game = Pty::start(&sandbox, "gamebook well.toml --fullscreen --lang en");
    game.shows("Share out your points")
        .types("\r")
        .shows("1 Climb down")
        .shows("Bag 0/")
        .types("1")
        .shows("The end")
        .shows("Cold feet");
    assert!(!game.screen().contains("lost"));
    game.types("m").shows("Scores").types(LEFT).shows("1 of 2 endings").shows("Cold feet");
    assert!(!game.screen().contains("Home again"));
}

const WELL: &str = r#"title = "The Well"
start = "yard"
locations.yard = { title = "Yard", text = "A well.", choices = [{ text = "Climb down", go = "wet" }, { text = "Leave", go = "dry" }] }
endings.wet = { title = "Cold feet", text = "Splash.", outcome = "lost" }
endings.dry = { title = "Home again", text = "Tea.", outcome = "won" }
"#;

#[test]
fn a_hint_among_loot_that_is_best_left_says_where_to_go() {
    let sandbox = Sandbox::world(["0;0;Hall\n0;1;Gate\n", "0;0;Anvil;40;10\n0;1;Crown;2;70\n", "", ""]);
    let mut game = Pty::start(&sandbox, "play . --fullscreen --lang en");
    game.shows("name?").types("\r\rh\r").shows("The hints lead to 70");
}
