//! The line editor.

use crate::support::{Pty, Sandbox};

/// Gives the name that the adventure takes from these keys.
#[track_caller]
fn name_after(keys: &[u8]) -> String {
    let sandbox = Sandbox::new();
    let mut game = Pty::start(&sandbox, "--record game.rec");
    game.sees("llamas? ").sends(keys).sees("(50-247): ").types("\x03").exits(130);
    sandbox.read("game.rec").lines().find(|line| !line.starts_with('#')).unwrap().to_owned()
}

fn cursor_row(game: &Pty) -> String {
    game.screen().lines().nth(game.emulator().cursor_position().0.into()).unwrap().to_owned()
}

#[test]
fn the_usual_keys_edit_a_line() {
    for (keys, name) in [
        ("Aa\x1b[Dn\x1b[C!\x7f\r", "Ana"),
        ("na\x1b[HA\x1b[F Gil\r", "Ana Gil"),
        ("xna\x01\x1b[3~A\x05s\x08\n", "Ana"),
        ("Ana de Gil\x17\x1b\x7f\r", "Ana"),
        ("Eva Ana Gil\x1b[1;5D\x0b\x1b[1;5D\x15\r", "Ana"),
        ("Anxa\x02\x02\x04\r", "Ana"),
        ("Gil\x15Ana \x19\r", "Ana Gil"),
        ("勇者e\u{301}\x7f\x1b[D敢\r", "勇敢者"),
    ] {
        assert_eq!(name_after(keys.as_bytes()).trim(), name, "{keys:?}");
    }
}

#[test]
fn alt_with_a_letter_and_an_unknown_key_type_nothing() {
    assert_eq!(name_after(b"R\x1bba\x1bOEu\x1bOMl\x1b]11;rgb:0/0/0\x07\r"), "Raul");
}

#[test]
fn a_terminal_in_latin_1_is_understood() {
    assert_eq!(name_after(b"Ra\xfal Mu\xf1oz\r"), "Raúl Muñoz");
    Pty::start(&Sandbox::new(), "").sees("llamas? ").sends(b"Mu\xf1").shows("Muñ");
}

#[test]
fn pasted_lines_are_so_many_answers_whatever_their_endings() {
    for ending in ["\r\n", "\n", "\r"] {
        let sandbox = Sandbox::new();
        let mut game = Pty::start(&sandbox, "");
        game.sees("llamas? ").types(&["Ana", "80", "90", "20", "60", ""].join(ending)).sees("atacar: ");
        assert_eq!(game.transcript().matches("(50-247): ").count(), 1, "{}", game.transcript());
    }
}

#[test]
fn down_comes_back_to_what_was_being_typed() {
    let sandbox = Sandbox::new();
    let mut game = Pty::start(&sandbox, "");
    game.answers("llamas? ", "Ana").answers("(50-247): ", "80").sees("(1-168): ");
    for (keys, shown) in [("9\x1b[A\x1b[A\x1b[A", "Ana"), ("\x1b[B", "80"), ("\x1b[B\x1b[B0", "90")] {
        game.types(keys).shows(&format!("(1-168): {shown}"));
    }
}

#[test]
fn tab_lists_the_candidates_and_keeps_the_line() {
    let sandbox = Sandbox::new();
    let mut game = super::at_first_fight(&sandbox, "");
    game.types("/\t").sees("/deshacer").sees("atacar: /").types("moc\t\r").sees("Mochila de Ana");
}

#[test]
fn a_long_answer_scrolls_in_its_row_and_follows_the_window() {
    let sandbox = Sandbox::new();
    let mut game = Pty::start_sized(&sandbox, "", 40, 24);
    game.sees("llamas? ").types(&format!("A{}Z", "勇".repeat(30))).shows("勇Z");
    // The prompt takes 17 columns, and the cursor the last one.
    assert_eq!(cursor_row(&game), format!("¿Cómo te llamas?  {}Z", "勇".repeat(10)));
    game.types("\x01").shows("llamas? A勇");
    game.resizes(100, 24).shows(&format!("llamas? A{}Z", "勇".repeat(30)));
    game.types("\x0c").shows_that(|screen| screen.starts_with("¿Cómo te llamas? A勇"));
}

#[test]
fn no_keys_in_any_window_make_it_panic() {
    let keys: Vec<u8> = (0..3000_u32).map(|at| (at.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    // These keys would end the game, or answer.
    let keys: Vec<u8> = keys.into_iter().filter(|key| !b"\x03\x04\x1c\r\n".contains(key)).collect();
    for columns in [1, 2, 7, 80] {
        let sandbox = Sandbox::new();
        Pty::start_sized(&sandbox, "", columns, 2)
            .waits_until(|game| !game.is_cooked())
            .sends(&keys)
            .types("\x03")
            .exits(130);
    }
}
