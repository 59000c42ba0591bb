//! `--record`, `replay` and `test`.

use crate::support::{Run, Sandbox, fixture, project};

#[test]
fn the_projects_own_recordings_pass() {
    Run::of(Sandbox::new().command("test").arg(project("tests/recordings")), "")
        .succeeds()
        .says(" passed, 0 failed");
}

fn recorded_win() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.copy("worlds/sample", "mi mundo");
    sandbox.write("games/keep", "");
    sandbox
        .run("play 'mi mundo' --seed 7 --scores s.txt --record games/win.rec", fixture("games/win.in"))
        .succeeds();
    sandbox
}

#[test]
fn a_recording_is_a_header_with_relative_paths_and_then_the_answers() {
    let header = "# format: 1\n# game: adventure\n# arguments: '../mi mundo'\n# language: es\n# seed: 7\n";
    assert_eq!(recorded_win().read("games/win.rec"), header.to_owned() + &fixture("games/win.in"));
}

#[test]
fn a_replay_shows_no_scores_and_writes_no_file_whatever_it_says() {
    let sandbox = recorded_win();
    let meddling =
        sandbox.read("games/win.rec").replace("mundo'", "mundo' --scores ../s.txt --record other.rec");
    sandbox.write("games/win.rec", &meddling);
    let (files, scores) = (sandbox.files(), sandbox.read("s.txt"));
    assert_eq!(sandbox.run("replay games/win.rec", "").succeeds().stdout, fixture("games/win.out"));
    sandbox.write("games/win.rec", meddling.replace("Trasgo\n", "/save\n/save x.json\nTrasgo\n"));
    sandbox.run("replay games/win.rec", "").succeeds().says("No se ha podido guardar");
    assert_eq!((sandbox.files(), sandbox.read("s.txt")), (files, scores));
}

#[test]
fn a_quit_replays_as_a_quit_and_a_cut_game_as_a_cut() {
    let sandbox = Sandbox::new();
    let quit = sandbox.run("--plain --lang en --record quit.rec", "Ana\n/look\n/quit\n").exits(0);
    assert_eq!(
        sandbox.run("replay quit.rec", "").succeeds().stdout.lines().last(),
        quit.stdout.lines().last()
    );
    assert!(sandbox.read("quit.rec").ends_with("\nAna\n# quit\n"));
    sandbox.run("--seed 1", sandbox.read("quit.rec")).succeeds();
    sandbox.run("--record cut.rec", "Ana\n").exits(3);
    sandbox.run("replay cut.rec", "").exits(3);
}

#[test]
fn a_resumed_game_can_be_recorded() {
    let sandbox = Sandbox::new();
    sandbox.run("--seed 1", "Ana\n/save game.json\n").exits(3);
    let played = sandbox
        .run("resume game.json --record rest.rec", "50\n7\n1\n100\nTrasgo\nNINGUNO\nE\nTroll\n")
        .succeeds();
    assert_eq!(sandbox.run("replay rest.rec", "").succeeds().stdout, played.stdout);
}

#[test]
fn test_blesses_then_passes_then_shows_a_difference() {
    let sandbox = recorded_win();
    sandbox.run("test games", "").exits(1).says("win.out is missing");
    sandbox.run("test games --bless", "").succeeds().says("1 blessed");
    assert_eq!(sandbox.read("games/win.out"), fixture("games/win.out"));
    sandbox.write("games/win.out", fixture("games/win.out").replace('\n', "\r\n"));
    sandbox.run("test .", "").succeeds().says("1 passed, 0 failed");
    sandbox.write("mi mundo/trampas.txt", "0;1;Pozo;10");
    let run = sandbox.run("test games/win.rec", "").exits(1).says("--- games/win.out\t").says("@@");
    run.says("-¡Has esquivado la trampa! Foso\n+¡Has esquivado la trampa! Pozo\n");
}

#[cfg(unix)]
#[test]
fn test_passes_over_hidden_files_and_stray_links_but_fails_a_broken_recording() {
    let sandbox = recorded_win();
    sandbox.run("test games --bless", "").succeeds();
    sandbox.write("games/._win.rec", b"\0\x05\x16\x07");
    sandbox
        .shell("cd games; ln -s gone '.#win.rec'; ln -s gone stray; ln -s . loop; ln -s self self; mkfifo pipe.rec")
        .succeeds();
    sandbox.run("test games", "").succeeds().says("1 passed, 0 failed");
    sandbox.run("test games/._win.rec", "").exits(1).says("0 passed, 1 failed");
    sandbox.shell("ln -s gone games/lost.rec").succeeds();
    sandbox.run("test games", "").exits(1).says("FAILED games/lost.rec").says("1 passed, 1 failed");
}

#[cfg(unix)]
#[test]
fn patch_accepts_the_diff_of_any_change_and_mends_the_transcript() {
    if crate::support::lacks("patch") {
        return;
    }
    let (sandbox, right) = (recorded_win(), fixture("games/win.out"));
    sandbox.write("games/a win.rec", sandbox.read("games/win.rec"));
    let on_line_six: String = (1..)
        .zip(right.split_inclusive('\n'))
        .map(|(number, line)| if number == 6 { "other\n" } else { line })
        .collect();
    for wrong in
        [&on_line_six, right.trim_end(), &right.replacen(' ', "\t", 1), &right.replacen(' ', "\u{a0}", 1)]
    {
        sandbox.write("games/a win.out", wrong);
        sandbox
            .shell("aventuras test 'games/a win.rec' | patch -p0 --batch --fuzz=0")
            .succeeds()
            .never_mentions("offset");
        assert_eq!(sandbox.read("games/a win.out"), right);
    }
}

#[test]
fn a_diff_shows_a_control_character_without_sending_it() {
    let sandbox = recorded_win();
    sandbox.write("games/win.out", "\u{1b}[2J".to_owned() + &fixture("games/win.out"));
    sandbox.run("test games", "").exits(1).says("-\\u{1b}[2J").never_mentions("\u{1b}");
}

#[test]
fn test_fails_when_it_finds_nothing() {
    Sandbox::new().run("test .", "").exits(1).complains("no recording");
    Sandbox::new().run("test absent", "").exits(1).complains("absent");
}

#[test]
fn an_expected_outcome_in_a_recording_is_checked_and_never_blessed_away() {
    let sandbox = recorded_win();
    sandbox.write("games/win.rec", sandbox.read("games/win.rec").replace("mundo'", "mundo' --expect lost"));
    sandbox.run("test games --bless", "").exits(1).says("expected the game to be lost, but it was won");
    sandbox.run("replay games/win.rec", "").exits(4);
}

#[test]
fn a_wrong_header_names_its_line() {
    let cases = [
        ("Ana\n", "x.rec:1", "not a recording"),
        ("# format: 2\n# game: adventure\n", "x.rec:1", "newer"),
        ("# format: 1\n# game: generate\n# arguments: out\n", "x.rec:2", "starts no game"),
        ("# format: 1\n# game: adventure\n# arguments: 5 4\n", "x.rec:3", "9 or 10"),
        ("# format: 1\n# game: adventure\n# arguments: 'open\n", "x.rec:3", "unclosed quote"),
        ("# format: 1\n# game: adventure\n# seed: many\n", "x.rec:3", "whole number"),
    ];
    for (recording, place, cause) in cases {
        let sandbox = Sandbox::new();
        sandbox.write("x.rec", recording);
        sandbox.run("replay x.rec", "").exits(1).complains(place).complains(cause);
    }
}

#[test]
fn recording_never_overwrites_another_kind_of_file() {
    let sandbox = Sandbox::with("worlds/sample");
    sandbox.run("play . --record salas.txt", "").exits(1).complains("not a recording");
    assert_eq!(sandbox.read("salas.txt"), fixture("worlds/sample/salas.txt"));
}

#[test]
fn a_header_written_by_hand_may_have_gaps_and_no_seed() {
    let sandbox = Sandbox::new();
    let answers = "Ana\n200\n20\n5\n25\n1\n1\nE\n1\n1\n".to_owned() + &"O\nE\n".repeat(9);
    sandbox.write("x.rec", format!("# format: 1\n# game: adventure\n\n# language: en\n{answers}"));
    let expected = sandbox.run("--lang en --seed 0", format!("\n{answers}")).says("dodged").stdout;
    assert_eq!(sandbox.run("replay x.rec", "").stdout, expected);
}

#[test]
fn a_recording_keeps_its_expectation_so_a_lost_game_is_never_blessed() {
    let sandbox = Sandbox::world(["0;0;Den\n0;1;Gate\n", "", "0;0;Rat;100;1;0\n", ""]);
    sandbox.run("play . --expect won --record r.rec", "Eva\n80\n80\n40\n40\n1\nE\n").succeeds();
    sandbox.run("test r.rec --bless", "").succeeds();
    sandbox.write("monstruos.txt", "0;0;Rat;100;900;0\n");
    sandbox.run("test r.rec --bless", "").exits(1).says("expected the game to be won, but it was lost");
}

#[test]
fn blessing_refuses_a_recording_that_no_longer_finishes() {
    for option in ["", " --json"] {
        let sandbox = recorded_win();
        sandbox.write(
            "games/win.rec",
            sandbox.read("games/win.rec").replace("mundo'", &format!("mundo'{option}")),
        );
        sandbox.run("test games --bless", "").succeeds();
        sandbox
            .write("mi mundo/monstruos.txt", sandbox.read("mi mundo/monstruos.txt").replace("Jefe", "Jefa"));
        sandbox.run("test games --bless", "").exits(1).says("used to finish its game, and no longer does");
        std::fs::remove_file(sandbox.path("games/win.out")).unwrap();
        sandbox.run("test games --bless", "").succeeds();
        sandbox.write("mi mundo/trampas.txt", "0;1;Pozo;10");
        sandbox.run("test games --bless", "").succeeds().says("1 blessed");
    }
}
