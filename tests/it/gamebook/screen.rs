//! A book on the full screen.

use super::{book, with_books, with_stories};
use crate::support::{Pty, Sandbox};

#[test]
fn a_choice_is_echoed_and_a_hint_names_its_ending() {
    let sandbox = with_stories();
    let mut game = Pty::start(&sandbox, "gamebook spy.toml --fullscreen");
    game.shows("1 Visit the café").types("h\r").shows("It leads to the ending \"delivered\".");
    game.types("1").shows("> Visit the café");
    assert!(!game.screen().contains("Health"));
}

#[test]
fn a_fight_asks_its_sums_until_a_key_skips_them() {
    let sandbox = book(
        "creatures.rat = { name = 'Rat', health = 190, strength = 2 }
        locations.a = { title = 'A', text = '', choices = [{ text = 'Fight', fight = 'rat', go = 'won' }] }",
    );
    let mut game = Pty::start(&sandbox, "gamebook book.toml --fullscreen --lang en");
    game.shows("Share out your points").types("\r").shows("1 Fight").types("1").shows("You attack. What is");
    game.types("0\r").shows("No: it was").shows("fight without sums").types("a").shows("You have won!");
}

#[test]
fn a_key_stops_a_slow_hint() {
    let sandbox = Sandbox::with("book-faults");
    let mut game = Pty::start(&sandbox, "gamebook slow-hint.toml --fullscreen --lang en");
    game.shows("Share out your points").types("\r").shows("1 c0").types("h\r").shows("Thinking");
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

#[test]
fn an_ending_counts_those_that_have_been_found_except_in_a_pipe() {
    let sandbox = book(
        "endings.lost = { outcome = 'lost', text = '' }\nendings.third = { outcome = 'lost', text = '' }
        locations.a = { title = 'A', text = '', choices = [
            { text = 'Win', go = 'won' }, { text = 'Lose', go = 'lost' }, { text = 'Other', go = 'third' }] }",
    );
    sandbox.run("gamebook book.toml --lang en", "0\n0\n3\n").exits(0).never_mentions("endings");
    let mut game = Pty::start(&sandbox, "gamebook book.toml --fullscreen --lang en");
    game.shows("Share out").types("\r").shows("2 Lose").types("2").shows("You have found 1 of 3 endings.");
    game.types("u").shows("2 Lose").types("2").shows("You have found 1 of 3 endings.").types("q").exits(0);
    let mut game = Pty::start(&sandbox, "gamebook book.toml --lang es");
    game.answers("(0-30): ", "0").answers("(0-30): ", "0").answers("haces? ", "1").sees("2 de 3 finales.");
}

#[test]
fn the_end_of_a_world_is_not_named_by_its_number() {
    let sandbox = with_books();
    let world = "T\nA\nCREATING_CHARACTER 77\n1\n1 Here\nText\n0 0 1\n1 TRAVEL 77 0 Leave\ntrue\n5 0\n";
    sandbox.write("t.world", world);
    let mut game = Pty::start(&sandbox, "gamebook t.world --fullscreen --lang en");
    game.shows("Share out").types("\r").shows("1 Leave").types("h\r").shows("the ending \"The end\"");
    game.types("1").shows("You have won!");
    assert!(!game.screen().contains("77") && !game.screen().contains("endings"), "{}", game.screen());
}

#[test]
fn scrolling_back_makes_the_page_taller_and_a_long_ending_is_read_before_its_verdict() {
    let text = |word: &str, count| {
        (1..=count).map(|number| format!("{word} {number}.\\n\\n")).collect::<Vec<_>>().concat()
    };
    let (first, last) = (text("First", 9), text("Last", 25));
    let sandbox = book(&format!(
        "endings.long = {{ outcome = 'won', text = \"{last}\" }}
        locations.a = {{ title = 'A', text = \"{first}\", choices = [{{ text = 'On', go = 'b' }}] }}
        locations.b = {{ title = 'B', text = 'Short.', choices = [{{ text = 'Win', go = 'won' }}, {{ text = 'End', go = 'long' }}] }}"
    ));
    let mut game = Pty::start_sized(&sandbox, "gamebook book.toml --fullscreen --lang en", 120, 36);
    game.shows("Share out").types("\r").shows("1 On").types("1").shows("2 End").types("\x1b[5~\x1b[5~");
    game.shows_that(|screen| screen.contains("First 6.") && screen.contains("Short."));
    game.types("2").shows("Last 1.").shows("play again");
    assert!(!game.screen().contains("You have won!"));
    game.types("  ").shows("Last 25.").shows("You have won!");
}
