//! Nothing that a player has done is lost.

use rustix::process::Signal;

use super::{LEFT, RIGHT, in_the_hall, small_world, win};
use crate::support::{Conversation, Pty, Sandbox};

const SAVE: &str = "home/saves/adventure-1.json";

fn save_holds(sandbox: &Sandbox, text: &str) -> bool {
    std::fs::read_to_string(sandbox.path(SAVE)).is_ok_and(|save| save.contains(text))
}

#[test]
fn the_log_and_undo_outlast_a_save() {
    let sandbox = small_world();
    in_the_hall(&sandbox, "").types(RIGHT).types("1").shows("1 Tooth").types("q").exits(0);
    let mut game = Pty::start_sized(&sandbox, "resume --fullscreen --lang en", 100, 50);
    game.shows("where you left off").shows("Hall").shows("Life 75");
    game.types("u").shows("1 Rat").shows("Life 80").types("u").shows("1 Cup");
    game.types("uu").shows_that(|screen| screen.contains("name?") || screen.contains("Share out"));
}

#[test]
fn a_game_that_is_killed_goes_on_from_its_last_answer() {
    let sandbox = small_world();
    let mut game = in_the_hall(&sandbox, "--scores scores.txt");
    game.types("1").waits_until(|_| save_holds(&sandbox, r#"55\n1\n""#)).gets(Signal::KILL);
    assert_eq!(sandbox.run("resume --json", "").json()[0]["status"]["coins"], 10.0);

    let mut game = Pty::start(&sandbox, "resume");
    game.answers("move (N", "E").waits_until(|_| save_holds(&sandbox, r#"\nE\n""#)).gets(Signal::KILL);
    sandbox.run("resume --date 2024-04-08 --expect won", "1\nNINGUNO\nE\n1\n").succeeds();
    assert!(sandbox.read("scores.txt").ends_with("80.0 monedas\n"));
}

#[test]
fn a_finished_game_leaves_its_save_as_the_player_made_it() {
    let sandbox = small_world();
    in_the_hall(&sandbox, "").types("q").exits(0);
    let saved = sandbox.read(SAVE);
    let mut game = Pty::start(&sandbox, "resume --fullscreen --lang en");
    win(game.shows("1 Cup")).waits_until(|_| !save_holds(&sandbox, &saved)).types("q").exits(0);
    assert_eq!(sandbox.read(SAVE), saved);
}

#[test]
fn travel_shows_the_price_of_a_known_trap_first() {
    let sandbox = Sandbox::world(["0;0;Hall\n0;1;Den\n0;2;Well\n0;3;Gate\n", "", "", "0;1;Spikes;7\n"]);
    let mut game = Pty::start(&sandbox, "play . --fullscreen --lang en --seed 1 --record game.rec");
    game.shows("name?").types("\r2\r").types(RIGHT).types(RIGHT).shows("╭ Well");
    let to_the_hall = format!("t{LEFT}{LEFT}\r");
    game.types(&to_the_hall)
        .shows("The way crosses traps")
        .shows("up to −7 life")
        .types("q")
        .shows("t travel");
    assert!(sandbox.read("game.rec").ends_with("\nE\nE\n"));
    game.types(&to_the_hall).types("\r").waits_until(|_| sandbox.read("game.rec").contains("\nE\nE\nW\n"));
}

#[test]
fn an_ending_counts_as_found_though_it_is_undone() {
    let sandbox = Sandbox::with("screen");
    let mut game = Pty::start(&sandbox, "gamebook emoji.toml --fullscreen --lang en");
    game.shows("Enter start").types("\r111").shows("play again").types("u").shows("Nil.").types("q").exits(0);
    assert_eq!(sandbox.read("home/endings/gamebook-Emoji.txt"), "e\n");
}

#[test]
fn a_guest_of_warriors_is_scored_at_a_terminal_only() {
    let sandbox = Sandbox::new();
    let (arguments, mut answers) = ("warriors --hero mage --name Eva --seed 1", Vec::new());
    let mut bot = Conversation::start(sandbox.command(arguments));
    let mut frame = bot.frame.clone();
    while let Some(choices) = frame["prompt"]["choices"].as_array() {
        let pick = if frame["prompt"]["id"] == "move" {
            answers.len() * answers.len() / 7 % choices.len()
        } else {
            0
        };
        answers.push(choices[pick].as_str().unwrap().to_owned());
        frame = bot.answer(&answers[answers.len() - 1]);
    }
    assert!(sandbox.files().is_empty());
    Pty::start(&sandbox, arguments).sees("salir): ").types(&(answers.join("\r") + "\r")).exits(0);
    let scores = sandbox.run("scores --json", "").succeeds().json();
    assert_eq!([&scores[0][0]["maps"], &scores[0][0]["name"]], [&frame["score"], &"Eva".into()]);
    let mut menu = Pty::start(&sandbox, "menu --lang en");
    menu.shows("Scores").types(LEFT).shows(&format!("maps cleared: {}", frame["score"])).shows("Eva (mage)");
}
