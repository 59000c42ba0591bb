//! No key, paste or report does anything by accident.

use std::collections::BTreeSet;

use rustix::process::Signal;
use serde_json::Value;

use super::{RIGHT, in_the_hall, small_world};
use crate::support::{Pty, Sandbox, fixture};

fn paste(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

/// Every sequence that terminfo lists for a key of the common terminals.
fn terminfo_keys() -> BTreeSet<String> {
    let table: Value = serde_json::from_str(&fixture("terminfo-keys.json")).unwrap();
    let of_terminals =
        table.as_object().unwrap().values().flat_map(|keys| keys.as_object().unwrap().values());
    // `kmous` is only the start of a report, and `kspd` is Ctrl-Z.
    let is_key = |key: &&str| !["\x1b[M", "\x1b[<", "\x1a"].contains(key);
    of_terminals.map(|key| key.as_str().unwrap()).filter(is_key).map(str::to_owned).collect()
}

/// Types each key at the question of the hero's name. The decoder's own tests tear them, with no clock.
fn no_key_types_or_leaves(arguments: &str) {
    let keys = terminfo_keys();
    assert!(keys.len() > 200, "{}", keys.len());
    let sandbox = Sandbox::new();
    let mut game = Pty::start(&sandbox, &format!("{arguments} --lang en --record game.rec"));
    game.shows("name?")
        .types(&String::from_iter(keys))
        .types("Eva\r")
        .shows("oints")
        .types("\x03")
        .exits(130);
    assert!(sandbox.read("game.rec").ends_with("\nEva\n# quit\n"), "{}", game.screen());
}

#[test]
fn every_key_of_terminfo_is_understood_or_ignored_on_the_full_screen() {
    no_key_types_or_leaves("play sample --fullscreen");
}

#[test]
fn every_key_of_terminfo_is_understood_or_ignored_in_the_line_editor() {
    no_key_types_or_leaves("play sample");
}

#[test]
fn alt_with_a_key_that_opens_a_report_swallows_nothing() {
    let sandbox = Sandbox::new();
    let mut game = Pty::start(&sandbox, "--lang en --record game.rec");
    game.sees("name? ").types("\x1bPEva\r\x1b]80\r/quit\r").exits(0);
    assert!(sandbox.read("game.rec").ends_with("\nEva\n80\n# quit\n"));
}

#[test]
fn alt_or_a_report_never_ends_a_game() {
    let sandbox = small_world();
    let mut game = in_the_hall(&sandbox, "");
    game.types("\x1bb\x1bq\x1bOE\x1bOM\x1b]11;rgb:0000/0000/0000\x07\x1b[<0;0;0M");
    game.types("\x1b[<35;9;9M").types(RIGHT);
    game.shows("1 Rat");
    assert_eq!(game.emulator().mouse_protocol_mode(), vt100::MouseProtocolMode::PressRelease);
    game.types("\x1b").exits(0);
}

#[test]
fn a_paste_goes_into_a_field_and_does_nothing_elsewhere() {
    let sandbox = small_world();
    let mut game = Pty::start(&sandbox, "play . --fullscreen --lang en");
    game.shows("name?").types(&paste("Eva\rquick\n")).shows("> Eva quick").types("\r\r").shows("1 Cup");
    assert!(game.emulator().bracketed_paste());
    game.types(&paste("1 quit")).types(RIGHT).shows("1 Rat").shows("Coins 0").types("q").exits(0);
}

#[test]
fn only_the_languages_own_yes_deletes_a_save() {
    for (language, other_yes) in [("en", "ds"), ("es", "dy")] {
        let sandbox = Sandbox::new();
        sandbox.run("", "Eva\n/save\n").exits(3);
        let mut menu = Pty::start(&sandbox, &format!("menu --lang {language}"));
        menu.opens("Continu").shows("Eva").types(&paste("two words dy")).types(other_yes);
        menu.types("q").exits(0);
        assert_eq!(sandbox.files(), ["home/saves/adventure-1.json"]);
    }
}

#[test]
fn a_field_keeps_its_limit_whatever_fills_it() {
    let sandbox = Sandbox::new();
    let mut game = Pty::start(&sandbox, "play sample --fullscreen --lang en --record game.rec");
    game.shows("name?").types(&"a".repeat(150)).types("\x15\x19\x19").types(&paste(&"b".repeat(99)));
    game.types("\r\x03").exits(130);
    assert!(sandbox.read("game.rec").contains(&format!("\n{}{}\n", "a".repeat(150), "b".repeat(50))));
}

#[test]
fn ctrl_l_draws_over_stray_text() {
    let sandbox = small_world();
    let mut game = in_the_hall(&sandbox, "");
    game.is_written_on("\x1b[5;5Hstray").shows("stray").types("\x0c");
    game.shows_that(|screen| !screen.contains("stray") && screen.contains("Cup"));
}

#[test]
fn the_terminals_cursor_rests_at_the_caret_or_the_selection() {
    let sandbox = Sandbox::new();
    let mut menu = Pty::start(&sandbox, "menu --lang en");
    let (column, row) = menu.shows("q quit").place_of("1 The Larder");
    menu.has_cursor_at(column + 2, row).types("\x1b[B").has_cursor_at(column + 2, row + 1);
    let (column, row) = menu.types("1").shows("name?").types("Eva").shows("> Eva").place_of("> Eva");
    menu.has_cursor_at(column + 5, row).types("\x1b[D").has_cursor_at(column + 4, row);
}

#[test]
fn emoji_lose_no_word_and_leave_no_letter_behind() {
    let sandbox = Sandbox::with("screen");
    let mut game = Pty::start_sized(&sandbox, "gamebook emoji.toml --fullscreen --lang en", 80, 24);
    game.shows("Enter start")
        .types("\r")
        .shows("4711")
        .shows("leaves.")
        .types("1")
        .shows("Plain text.")
        .types("1")
        .shows("Nil.");
    game.shows_that(|screen| screen.lines().any(|row| row.trim_matches([' ', '│']) == "Empty."));
}

#[test]
fn a_long_hint_says_that_it_is_thinking_and_any_key_stops_it() {
    let sandbox = Sandbox::with("screen");
    let mut game = Pty::start(&sandbox, "gamebook slow-hint.toml --fullscreen --lang en");
    // The key that stops the search has no other effect, so this one does not leave.
    game.shows("Enter start")
        .types("\r")
        .shows("h hint")
        .types("h\r")
        .shows("Thinking")
        .types("q")
        .shows("h hint");
    game.types("h").shows("Thinking").gets(Signal::TERM).exits(143);
}

#[test]
fn a_signal_between_two_games_ends_the_program() {
    let sandbox = Sandbox::new();
    // The second game is loaded from a pipe, so the program waits there with no terminal open.
    sandbox.shell("mkfifo map.txt").succeeds();
    let mut game = Pty::start(&sandbox, "warriors --hero mage --map map.txt --games 2");
    sandbox.write("map.txt", fixture("warriors/gauntlet.txt"));
    game.answers("salir): ", "q");
    let _loading = std::fs::File::create(sandbox.path("map.txt")).unwrap();
    game.gets(Signal::TERM).exits(143);
}
