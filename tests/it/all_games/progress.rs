//! No progress is dropped without a word.

use crate::support::{Pty, Sandbox, fixture};

const HERO: &str = "Ana\r80\r90\r20\r60\r";

fn quit_at_the_first_fight(sandbox: &Sandbox) {
    Pty::start(sandbox, "")
        .sees("llamas? ")
        .types(HERO)
        .answers("atacar: ", "/quit")
        .sees("guardada")
        .exits(0);
}

#[test]
fn a_game_with_no_answers_is_not_saved_over_a_real_one() {
    let sandbox = Sandbox::new();
    quit_at_the_first_fight(&sandbox);
    Pty::start(&sandbox, "").sees("llamas? ").types("\x03").exits(130);
    Pty::start(&sandbox, "")
        .answers("llamas? ", "Eva")
        .answers("247): ", "/undo")
        .answers("llamas? ", "/quit")
        .exits(0);
    assert_eq!(sandbox.files(), ["home/saves/adventure-1.json"]);
    sandbox.run("resume", "1\n").says("{ Ana (V: 80");
}

#[test]
fn a_quit_that_cannot_save_stays_once_and_then_fails() {
    let sandbox = Sandbox::new();
    sandbox.write("home/saves", "a file, where the folder should be");
    let stuck = || {
        let mut game = Pty::start(&sandbox, "--lang en");
        game.sees("name? ").types(HERO).answers("attack: ", "/quit").sees("/save FILE");
        game
    };
    stuck().answers("attack: ", "/quit").sees("could not be saved").exits(1);
    stuck()
        .answers("attack: ", "/save here.json")
        .answers("attack: ", "/quit")
        .sees("resume here.json")
        .exits(0);
    sandbox.run("resume here.json", "1\n").says("{ Ana (V: 80");
}

#[test]
fn a_save_that_is_resumed_in_two_terminals_keeps_both_games() {
    let sandbox = Sandbox::new();
    quit_at_the_first_fight(&sandbox);
    let [mut first, mut second] = [(); 2].map(|()| Pty::start(&sandbox, "resume"));
    second.sees("atacar: ");
    first.answers("atacar: ", "1").answers("cancelar): ", "/quit").sees("adventure-1.json").exits(0);
    second.types("/quit\r").sees("adventure-2.json").exits(0);
    sandbox.run("resume home/saves/adventure-1.json", "").complains("`item` prompt");
    sandbox.run("resume home/saves/adventure-2.json", "").complains("`monster` prompt");
}

#[test]
fn a_save_may_be_named_from_the_home_folder_or_with_no_extension() {
    let sandbox = Sandbox::new();
    let script = r"mkdir me; printf '/save ~/a.json\n/save partida\n/quit\n' | HOME=$PWD/me aventuras gamebook vegalumbre --seed 1";
    sandbox.shell(script).succeeds();
    assert_eq!(sandbox.files(), ["me/a.json", "partida"]);
    sandbox.run("gamebook", "salir\n").succeeds().says("(partida)");
}

#[cfg(target_os = "linux")]
#[test]
fn a_folder_whose_name_is_not_utf_8_keeps_its_scores_and_is_refused_in_a_recording() {
    let (sandbox, win) = (Sandbox::with("worlds/sample"), fixture("games/win.in"));
    sandbox.write("win.in", win);
    let script = r#"odd=$(printf 'a\361o'); mkdir "$odd"; cp *.txt "$odd"
        { head -5 win.in; echo /save s.json; echo /quit; } | aventuras --seed 1 --scores "$odd/p.txt" >/dev/null
        tail -n +6 win.in | aventuras resume s.json --date 2024-04-08 >/dev/null; cat "$odd/p.txt"
        aventuras play "$odd" --record game.rec <win.in"#;
    sandbox.shell(script).exits(1).says(&fixture("games/win.score")).complains("not one line of UTF-8");
    assert!(!sandbox.path("game.rec").exists());
}

#[test]
fn a_recording_on_a_redirected_stdout_keeps_both_texts() {
    let sandbox = Sandbox::new();
    sandbox
        .shell(r"printf 'Ana\n/quit\n' | aventuras --seed 1 --record /dev/stdout >out; cat out")
        .succeeds()
        .says("# seed: 1\n")
        .says("# quit\n")
        .says("llamas? Ana\n");
}
