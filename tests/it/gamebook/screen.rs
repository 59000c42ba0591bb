//! A book on the full screen.

use super::{book, with_stories};
use crate::support::{Pty, Sandbox};

#[test]
fn a_choice_is_echoed_and_a_hint_names_its_ending() {
    let sandbox = with_stories();
    let mut game = Pty::start(&sandbox, "gamebook spy.toml --fullscreen");
    game.shows("1 Visit the café").types("h").shows("It leads to the ending \"delivered\".");
    game.types("1").shows("> Visit the café");
    assert!(!game.screen().contains("Health"));
}

#[test]
fn a_fight_is_one_key_and_its_sums_are_another() {
    let sandbox = book(
        "creatures.rat = { name = 'Rat', health = 90, strength = 2 }
        locations.a = { title = 'A', text = '', choices = [{ text = 'Fight', fight = 'rat', go = 'won' }] }",
    );
    let mut game = Pty::start(&sandbox, "gamebook book.toml --fullscreen --lang en");
    game.shows("Share out your points").types("\r").shows("1 Fight").types("1").shows("You have won!");
    game.types("u").shows("fight with sums").types("m").shows("You attack. What is");
}

#[test]
fn a_key_stops_a_slow_hint() {
    let sandbox = Sandbox::with("book-faults");
    let mut game = Pty::start(&sandbox, "gamebook slow-hint.toml --fullscreen --lang en");
    game.shows("Share out your points").types("\r").shows("1 c0").types("h").shows("Thinking");
    game.types("x").shows_that(|screen| !screen.contains("Thinking")).types("1").shows("> c0");
}

#[test]
fn an_ending_is_still_found_after_an_undo() {
    let sandbox = with_stories();
    let mut game = Pty::start(&sandbox, "gamebook spy.toml --fullscreen");
    game.shows("2 Go home").types("2").shows("There are other endings.").types("u").shows("2 Go home");
    game.types("q").exits(0);
    let files = sandbox.files();
    let found = files.iter().find(|name| name.starts_with("home/endings/")).unwrap();
    assert_eq!(sandbox.read(found).trim(), "home");
}
