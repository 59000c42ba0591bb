//! Text at a terminal fits its window.

use std::collections::HashSet;

use crate::support::{Pty, Sandbox, fixture, project};

/// Plays a script in a window so tall that nothing scrolls away. It gives the rows up to the save, whose
/// path may be wider than the window, and checks that the terminal had to break none of them.
#[track_caller]
fn played(arguments: &str, script: &str, columns: u16) -> String {
    let sandbox = Sandbox::with("warriors");
    let mut game = Pty::start_sized(&sandbox, arguments, columns, 1500);
    game.waits_until(|game| !game.is_cooked()).types(&format!("{script}\x03")).finishes();
    let screen = game.screen();
    let rows = screen
        .trim_end()
        .lines()
        .take_while(|row| !row.starts_with("Partida guardada") && !row.starts_with("Game saved"));
    let rows: Vec<_> = rows.collect();
    let overflow = (0..).zip(&rows).find(|&(row, _)| game.emulator().row_wrapped(row));
    assert_eq!(overflow, None, "at {columns} columns");
    assert!(rows.len() > 50, "{screen}");
    rows.join("\n")
}

fn answers_of(recording: &str) -> String {
    let text = std::fs::read_to_string(project("tests/recordings").join(recording)).unwrap();
    text.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect()
}

fn words(screen: &str) -> HashSet<&str> {
    screen
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| word.chars().all(char::is_alphabetic))
        .collect()
}

/// `AVENTURAS_WIDTHS=all` tries every width from 40 to 200.
fn assert_no_word_is_split(arguments: &str, script: &str) {
    let widths =
        if std::env::var_os("AVENTURAS_WIDTHS").is_some() { (40..=200).collect() } else { vec![40, 53, 80] };
    for language in ["es", "en"] {
        let play = |columns| played(&format!("{arguments} --lang {language}"), script, columns);
        let unwrapped = play(700);
        for &columns in &widths {
            let screen = play(columns);
            let pieces = &words(&screen) - &words(&unwrapped);
            assert!(pieces.is_empty(), "{pieces:?} at {columns} columns in:\n{screen}");
        }
    }
}

#[test]
fn no_word_of_the_adventure_is_split() {
    assert_no_word_is_split("play --seed 1", &format!("/help\n{}", fixture("games/win.in")));
}

#[test]
fn no_word_of_the_labyrinth_is_split() {
    assert_no_word_is_split(
        "labyrinth --seed 43",
        &format!("/help\n{}", answers_of("labyrinth/treasure-hunt.rec")),
    );
}

#[test]
fn no_word_of_the_dungeon_is_split() {
    let script =
        format!("/help\nana@example.com\nclave-de-prueba\n2\n/help\n{}", answers_of("warriors/scenario.rec"));
    assert_no_word_is_split("warriors --accounts accounts.json --seed 10", &script);
}

#[test]
fn no_word_of_the_gamebook_is_split() {
    assert_no_word_is_split(
        "gamebook vegalumbre --seed 1",
        &format!("/help\n{}", answers_of("gamebook/home_for_all.rec")),
    );
}

#[test]
fn text_without_spaces_wraps_and_the_width_follows_the_window() {
    let sandbox =
        Sandbox::world([&format!("0;0;{}\n0;1;Salida\n", "勇者走进了大厅。".repeat(8)), "", "", ""]);
    let mut game = Pty::start_sized(&sandbox, "play .", 49, 60);
    game.sees("llamas? ").types("Ana\r80\r90\r20\r60\r").sees("O): ");
    let screen = game.screen();
    assert!(screen.lines().all(|row| !row.starts_with('。')), "{screen}");
    assert!((0..60).all(|row| !game.emulator().row_wrapped(row)), "{screen}");
    game.resizes(200, 60).types("/mirar\r").shows(&"勇者走进了大厅。".repeat(8));
}
