//! However the full screen is left, the terminal is restored, and the game is saved or scored once.

use rustix::process::Signal;

use super::{in_the_hall, small_world, win};
use crate::support::Pty;

/// A way out, and its exit status.
type WayOut = (fn(&mut Pty) -> &mut Pty, i32);

fn ways_out() -> Vec<WayOut> {
    let mut ways: Vec<WayOut> = vec![
        (|game| game.types("q"), 0),
        (|game| game.types("\x03"), 130),
        (|game| game.gets(Signal::TERM), 143),
        (|game| game.gets(Signal::QUIT), 131),
        (Pty::hangs_up, 129),
    ];
    if cfg!(debug_assertions) {
        // The key F24 makes a debug build panic.
        ways.push((|game| game.types("\x1b[57387u").sees("a test asked for this panic"), 1));
    }
    ways
}

#[test]
fn a_game_under_way_is_saved_and_not_scored() {
    for (leave, status) in ways_out() {
        let sandbox = small_world();
        let mut game = in_the_hall(&sandbox, "--scores scores.txt");
        leave(game.types("1").shows("Coins 10")).exits(status);
        assert_eq!(sandbox.read("scores.txt"), "");
        assert_eq!(sandbox.run("resume --json", "").json()[0]["status"]["coins"], 10.0, "{status}");
    }
}

#[test]
fn an_ending_is_scored_once_however_often_it_was_undone() {
    for (leave, status) in ways_out() {
        let sandbox = small_world();
        let mut game = in_the_hall(&sandbox, "--scores scores.txt --date 2024-04-08");
        win(&mut game).types("u").shows("1 Crown");
        assert_eq!(std::fs::read(sandbox.path("scores.txt")).unwrap_or_default(), b"");
        leave(game.types("1").shows("You have won!")).exits(status);
        assert_eq!(
            sandbox.read("scores.txt"),
            "2024-04-08\t{ Eva (V: 75, A: 80, D: 35, X: 55) }, 80.0 monedas\n"
        );
        assert_eq!(sandbox.files().iter().find(|name| name.starts_with("home/saves")), None);
    }
}

#[test]
fn each_game_that_is_played_again_has_its_own_score() {
    let sandbox = small_world();
    let mut game = in_the_hall(&sandbox, "--scores scores.txt --expect won");
    win(&mut game).types("r").shows("Holds 13 items").types("\r").shows("1 Cup");
    win(&mut game).types("q").exits(0);
    assert_eq!(sandbox.read("scores.txt").matches("80.0 monedas").count(), 2);
}

#[test]
fn a_quit_that_cannot_save_says_so_before_it_loses_the_game() {
    let sandbox = small_world();
    sandbox.write("home/saves", "a file, where the folder should be");
    let mut game = in_the_hall(&sandbox, "");
    game.types("q").shows("elsewhere").types("q").sees("could not be saved").exits(1);
    in_the_hall(&sandbox, "")
        .types("q")
        .shows("elsewhere")
        .types("squit.json\r")
        .shows("Game saved")
        .types("q")
        .exits(0);
    sandbox.run("resume quit.json", "/quit\n").succeeds().says("Cup");
}

#[test]
fn it_comes_back_whole_from_a_suspend() {
    if crate::support::lacks("dash") {
        return;
    }
    let sandbox = small_world();
    let mut shell = Pty::shell(&sandbox, "dash");
    shell
        .answers("shell$ ", "aventuras play . --fullscreen --lang en")
        .shows("name?")
        .types("\r\r")
        .shows("1 Cup");
    shell.types("\x1a").sees("Stopped").answers("shell$ ", "fg").shows("1 Cup").types("1").shows("Coins 10");
}
