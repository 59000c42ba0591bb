//! The score file, and `aventuras scores`.

use std::fs;

use serde_json::json;

use crate::support::{Run, Sandbox, TEN, fixture};

fn win(sandbox: &Sandbox, score_file: &str) -> Run {
    sandbox.run(
        &format!("{} --date 2024-04-08", TEN.replace("puntuaciones.txt", score_file)),
        fixture("games/win.in"),
    )
}

#[test]
fn every_spelling_is_shown_and_an_append_keeps_every_byte() {
    let (sandbox, old) = (Sandbox::with("worlds/sample"), fixture("scores/dialects.txt"));
    sandbox.write("s.txt", &old);
    let lines = old.split_once("\n\n").unwrap().1;
    assert_eq!(
        win(&sandbox, "s.txt").succeeds().stdout,
        format!("Puntuaciones:\n{lines}\n\n{}", fixture("games/win.out"))
    );
    assert_eq!(sandbox.read("s.txt"), format!("{old}\n{}", fixture("games/win.score")));
}

#[test]
fn over_twenty_scores_show_the_best_twenty() {
    let sandbox = Sandbox::with("worlds/sample");
    let line = |coins| format!("2024-01-01\t{{ A (V: 1, A: 1, D: 1, X: 1) }}, {coins}.0 monedas\n");
    sandbox.write("s.txt", (1..=27).map(line).collect::<String>());
    win(&sandbox, "s.txt")
        .says(&format!("Puntuaciones:\n{}… y 7 más.\n\n¿Cómo", (8..=27).rev().map(line).collect::<String>()));
}

#[test]
fn a_windows_1252_file_reads_right_after_gaining_utf_8() {
    let sandbox = Sandbox::new();
    sandbox.write("s.txt", b"2024-01-01\t{ Dar\xedo (V: 1, A: 1, D: 1, X: 1) }, 5,5 monedas\r\n");
    sandbox.run("--scores s.txt", fixture("games/win.in").replace("Raul", "Begoña }, (V: 9)")).succeeds();
    let scores = sandbox.run("scores s.txt --json", "").succeeds().json().remove(0);
    assert_eq!(
        [&scores[0]["name"], &scores[1]["name"], &scores[1]["coins"]],
        [&json!("Begoña }, (V: 9)"), &json!("Darío"), &json!(5.5)]
    );
}

#[test]
fn scores_ranks_a_file_as_a_table() {
    let table = "\
RANK  DATE        NAME   LIFE  ATTACK  DEFENCE  DEXTERITY  COINS  STATE
   1  2024-04-06  Bruno    10      30       30         20  620.0  alive
   2  2024-05-16  Carla   -50     100        1         99  500.0  dead
   3  2024-04-04  Ana      -4      50       40         20  420.0  dead
   4  2024-05-20  Darío    76     110       15         25   90.5  alive
   5  2024-05-26  Elena    96     100       20         20    0.0  alive
";
    let sandbox = Sandbox::with("scores");
    assert_eq!(sandbox.run("scores dialects.txt", "").succeeds().stdout, table);
    sandbox.run("scores", "").succeeds().says("No scores yet.");
    sandbox.run("scores absent.txt", "").exits(1).complains("absent.txt");
}

#[test]
fn two_hundred_games_that_end_at_once_leave_two_hundred_whole_lines() {
    let (sandbox, script) = (Sandbox::new(), fixture("games/win.in"));
    sandbox.write("s.txt", "A title with no newline");
    let (last_answer, barrier) = (script.lines().last().unwrap(), std::sync::Barrier::new(200));
    std::thread::scope(|scope| {
        for _ in 0..200 {
            scope.spawn(|| {
                let mut game =
                    crate::support::Conversation::start(sandbox.command("--scores s.txt --date 2024-04-08"));
                script
                    .lines()
                    .take_while(|&answer| answer != last_answer)
                    .for_each(|answer| drop(game.answer(answer)));
                barrier.wait();
                game.answer(last_answer);
            });
        }
    });
    assert_eq!(
        sandbox.read("s.txt"),
        "A title with no newline\n".to_owned() + &fixture("games/win.score").repeat(200)
    );
}

#[test]
fn a_score_file_that_cant_take_a_line_is_refused_before_the_first_prompt() {
    let sandbox = Sandbox::with("worlds/sample");
    sandbox.write("wide.txt", b"\xff\xfeA\0");
    sandbox.write("game.json", fixture("formats/adventure-save-1.json"));
    sandbox.write("book.xlsx", b"PK\x03\x04");
    fs::create_dir(sandbox.path("folder")).unwrap();
    fs::hard_link(sandbox.path("trampas.txt"), sandbox.path("link.txt")).unwrap();
    let cases = [
        ("wide.txt", "UTF-16"),
        ("book.xlsx", "spreadsheet"),
        ("folder", "folder"),
        ("game.json", "a save"),
        ("absent/s.txt", "cannot append"),
        ("./items.txt", "data files"),
        ("link.txt", "data files"),
    ];
    for (file, cause) in cases {
        assert_eq!(win(&sandbox, file).exits(1).complains(file).complains(cause).stdout, "");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_device_is_only_written_to_and_a_failed_append_prints_the_line() {
    let sandbox = Sandbox::with("worlds/sample");
    win(&sandbox, "/dev/null").succeeds();
    win(&sandbox, "/dev/full").exits(1).complains(&fixture("games/win.score")).says("Has ganado");
}

#[cfg(unix)]
#[test]
fn an_append_that_is_cut_short_leaves_no_half_line() {
    let (sandbox, old) = (Sandbox::with("games"), "x".repeat(499) + "\n");
    sandbox.write("s.txt", &old);
    sandbox.shell("ulimit -f 1; aventuras --scores s.txt < win.in").exits(1).complains("700.0 monedas");
    assert_eq!(sandbox.read("s.txt"), old);
}

#[test]
fn one_very_long_name_does_not_pad_every_row() {
    let (sandbox, line) = (Sandbox::new(), fixture("games/win.score"));
    sandbox.write("s.txt", line.replace("Raul", &"x".repeat(5000)) + &line);
    let table = sandbox.run("scores s.txt", "").succeeds().stdout;
    assert!(table.lines().all(|line| line.len() < 200), "{table}");
    assert_eq!(table.matches('x').count(), 5000);
}

#[test]
fn no_name_makes_a_score_file_pass_for_a_document() {
    let sandbox = Sandbox::new();
    for _ in 0..2 {
        sandbox
            .run("--scores s.txt --seed 7", fixture("games/win.in").replace("Raul", "100%PDF-1.7"))
            .succeeds();
    }
    assert_eq!(sandbox.read("s.txt").lines().count(), 2);
}

#[test]
fn a_new_line_ends_as_the_files_own_do() {
    let (sandbox, line) = (Sandbox::new(), fixture("games/win.score").replace('\n', "\r\n"));
    sandbox.write("s.txt", &line);
    sandbox.run("--scores s.txt --seed 9 --date 2024-04-08", fixture("games/win.in")).succeeds();
    assert_eq!(sandbox.read("s.txt"), line.repeat(2));
}
