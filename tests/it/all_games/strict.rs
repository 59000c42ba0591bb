//! Scripts that fail when they should.

use crate::support::{Sandbox, fixture};

/// A hall with a cup worth 10, a den with a rat, and the exit with a crown worth 70.
fn world() -> Sandbox {
    Sandbox::world([
        "0;0;Hall\n0;1;Den\n0;2;Gate\n",
        "0;0;Cup;1;10\n0;2;Crown;2;70\n",
        "0;1;Rat;100;40;0\n",
        "",
    ])
}

const WIN: &str = "Eva\n80\n80\n35\n55\nCup\nE\nRat\nE\nCrown\n";

/// The cup is misspelt on line 6, and left where it is.
fn misspelt() -> String {
    WIN.replace("Cup\n", "Cpu\nCap\nNINGUNO\n")
}

#[test]
fn refused_answers_are_counted_on_stderr_and_a_clean_game_says_nothing() {
    let stderr = |script: &str| world().run("play . --expect won", script).exits(0).stderr;
    assert_eq!(stderr(WIN), "");
    assert_eq!(stderr(&misspelt()), "warning: 2 answers were refused, the first on line 6: `Cpu`\n");
    assert_eq!(
        stderr(&format!("# a note\n\n{WIN}")),
        "warning: 1 answer was refused, on line 2, which is blank\n"
    );
}

#[test]
fn strict_stops_at_the_first_refused_answer_and_a_recording_keeps_it() {
    let sandbox = world();
    sandbox.run("play . --strict --record r.rec", WIN).succeeds();
    let run = sandbox.run("play . --strict --scores s.txt", misspelt()).exits(4);
    run.complains("line 6: `Cpu`").never_mentions("Cap");
    assert!(!sandbox.path("s.txt").exists());

    sandbox.write("items.txt", "0;0;Mug;1;10\n0;2;Crown;2;70\n");
    sandbox.run("replay r.rec", "").exits(4).complains("line 11: `Cup`");
    sandbox.run("test r.rec --bless", "").exits(1).says("line 11: `Cup`");
}

#[cfg(unix)]
#[test]
fn a_strict_recording_leaves_out_a_persons_slips() {
    let sandbox = world();
    let mut game = crate::support::Pty::start(&sandbox, "play . --strict --record r.rec");
    game.sees("llamas? ").types(&WIN.replace("Cup", "Cpu\nCup").replace('\n', "\r")).exits(0);
    assert!(sandbox.read("r.rec").ends_with(WIN));
    sandbox.run("replay r.rec", "").succeeds();
}

#[test]
fn an_expected_score_takes_a_win_with_that_score() {
    let sandbox = world();
    sandbox.run("play . --expect score:80 --record r.rec", WIN).succeeds();
    assert!(sandbox.read("r.rec").contains("--expect score:80\n"));
    sandbox.run("play . --expect score:80.0", misspelt()).exits(4).complains("80, but the score was 70");
    sandbox.run("--expect score:0", fixture("games/death.in")).exits(4).complains("but the game was lost");
    sandbox.run("--expect score:many", "").exits(2).complains("such as score:700");
}

#[test]
fn an_expectation_that_the_game_lacks_is_a_usage_error() {
    let sandbox = world();
    sandbox.run("play . --record r.rec", "Eva\n/save s.json\n/quit\n").exits(0);
    for command in [
        "--expect ending:x",
        "labyrinth --expect ending:x",
        "resume s.json --expect ending:x",
        "replay r.rec --expect ending:x",
        "gamebook --expect score:1",
        "warriors --expect score:1",
    ] {
        assert_eq!(sandbox.run(command, "").exits(2).complains("can never be met").stdout, "");
    }
}

fn blessed(script: &str, options: &str) -> Sandbox {
    let sandbox = world();
    sandbox.run(&format!("play . --record r.rec {options}"), script).succeeds();
    sandbox
        .write("r.rec", sandbox.read("r.rec").replace("arguments: ./", &format!("arguments: ./ {options}")));
    sandbox.run("test r.rec --bless", "").succeeds();
    sandbox
}

#[test]
fn test_names_the_first_answer_that_went_wrong_and_stops_its_diff_there() {
    // The slip on line 11 was always refused, so it is not to blame.
    let script = WIN.replace("Cup", "Cpu\nCup").replace("Rat\n", &format!("Rat\n{}", "O\nE\n".repeat(100)));
    for options in ["", "--no-echo", "--json"] {
        let sandbox = blessed(&script, options);
        sandbox.write("monstruos.txt", "0;1;Bat;100;40;0\n");
        let run =
            sandbox.run("test r.rec", "").exits(1).says("no longer fits is on line 14: `Rat`\n--- r.out");
        assert!(run.stdout.lines().count() < 30 && run.stdout.contains("Bat"), "{}", run.stdout);
    }
}

#[test]
fn test_says_when_a_game_ends_before_its_answers() {
    let sandbox = blessed(&WIN.replace("Rat\n", &format!("Rat\n{}", "O\nE\n".repeat(100))), "");
    sandbox.write("monstruos.txt", "0;1;Rat;100;900;0\n");
    let run = sandbox.run("test r.rec", "").exits(1).says("the game now ends on line 13");
    assert!(run.stdout.lines().count() < 60, "{}", run.stdout);
}
