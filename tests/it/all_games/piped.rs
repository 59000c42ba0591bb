//! Scripts and programs: piped input, exit statuses and JSON.

use serde_json::json;

use crate::support::{Conversation, Sandbox, TEN, fixture, script};

#[test]
fn a_winning_script_cut_after_any_line_exits_3_and_writes_no_score() {
    let (sandbox, win) = (Sandbox::with("worlds/sample"), fixture("games/win.in"));
    let answers: Vec<_> = win.lines().collect();
    for cut in 0..answers.len() {
        sandbox.run(TEN, script(&answers[..cut])).exits(3).complains("the input ended").complains("--seed");
        assert!(!sandbox.path("puntuaciones.txt").exists());
    }
}

#[test]
fn exit_3_names_the_prompt_and_where_the_script_went_astray() {
    let run = Sandbox::new().run("--seed 1", "\nAna\n# a comment\nmucha\npoca\n").exits(3);
    run.complains("`life` prompt: ¿Cuánta vida").complains("line 4: `mucha`").never_mentions("--seed");
}

#[test]
fn a_lost_game_names_the_seed_that_repeats_it() {
    let (sandbox, input) =
        (Sandbox::new(), "Ana\n50\n150\n25\n25\n1\n1\nE\n1\n1\n".to_owned() + &"O\nE\n".repeat(200));
    let first = sandbox.run("", &input).exits(0).says("Has muerto");
    let seed = first.stderr.split_whitespace().last().unwrap();
    assert_eq!(sandbox.run(&format!("--seed {seed}"), &input).succeeds().stdout, first.stdout);
}

#[test]
fn expect_exits_4_on_any_other_outcome() {
    let sandbox = Sandbox::new();
    sandbox.run("--expect won", fixture("games/win.in")).succeeds();
    sandbox.run("--expect lost", fixture("games/win.in")).exits(4);
    sandbox.run("--expect won", fixture("games/death.in")).exits(4).complains("but it was lost");
    sandbox.run("--expect lost", "/quit\n").exits(4);
}

#[test]
fn answers_may_come_as_notepad_saves_them() {
    let win = fixture("games/win.in");
    let forms = [
        format!("\u{feff}{}", win.replace('\n', "\r\n")).into_bytes(),
        format!("\u{feff}{win}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        encoding_rs::WINDOWS_1252.encode(&win).0.into_owned(),
        win.replace('\n', "\r").into_bytes(),
        win.trim_end().replace('á', "a\u{301}").into_bytes(),
        format!("# plan\n{}ignored\n", win.replace("\nE\n", "\n# east\nE\n")).into_bytes(),
    ];
    for form in forms {
        assert_eq!(Sandbox::new().run("", form).succeeds().stdout, fixture("games/win.out"));
    }
}

#[test]
fn a_line_over_the_limit_is_an_error() {
    Sandbox::new()
        .run("", format!("Ana\n{}\n", "9".repeat(65_537)))
        .exits(1)
        .complains("line 2")
        .complains("64 KiB");
}

#[test]
fn a_program_converses_over_two_pipes_and_the_ending_waits_for_nothing() {
    let sandbox = Sandbox::new();
    let mut game = Conversation::start(sandbox.command(""));
    for answer in fixture("games/win.in").lines() {
        game.answer(answer);
    }
    assert_eq!((&game.frame["outcome"], &game.frame["score"]), (&json!("won"), &json!(700.0)));
    assert_eq!(game.status(), Some(0));
}

#[test]
fn json_of_format_1_is_pinned() {
    let run = Sandbox::with("worlds/edges")
        .run("play . --json --seed 1 --item-columns weight,value", fixture("formats/protocol-1.in"))
        .exits(0);
    assert_eq!(run.stdout, fixture("formats/protocol-1.jsonl"));
}

#[test]
fn a_quit_has_an_outcome_and_no_score() {
    let last = Sandbox::new().run("--json --seed 1", "/quit\n").succeeds().json().pop().unwrap();
    assert_eq!((&last["outcome"], last.get("score")), (&json!("quit"), None));
}

#[cfg(unix)]
#[test]
fn a_closed_stdout_ends_any_command_quietly() {
    let sandbox = Sandbox::new();
    sandbox.run("generate big --rows 60 --columns 60 --seed 1", "").succeeds();
    for (command, status) in [
        ("yes | aventuras", 0),
        ("yes | aventuras --expect won", 4),
        ("aventuras map big", 0),
        // `yes` ends only once the pipe is closed.
        ("yes; aventuras check nowhere --json", 1),
    ] {
        sandbox.shell(&format!("({command} 2>errors; echo $? >status) 2>/dev/null | head -c 0")).succeeds();
        assert_eq!(
            (sandbox.read("errors"), sandbox.read("status")),
            (String::new(), format!("{status}\n")),
            "{command}"
        );
    }
}
