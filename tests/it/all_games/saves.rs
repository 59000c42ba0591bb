//! `/save` and `resume`.

use serde_json::{Value, json};

use crate::support::{Sandbox, TEN, fixture, in_newest_format, script};

/// The winning script, split at a fight in the third room.
fn halves() -> (String, String) {
    let win = fixture("games/win.in");
    let answers: Vec<_> = win.lines().collect();
    (script(&answers[..13]), script(&answers[13..]))
}

fn saved() -> Sandbox {
    let sandbox = Sandbox::with("worlds/sample");
    sandbox
        .run(&format!("{TEN} --seed 9"), halves().0 + "/save game.json\n/quit\n")
        .succeeds()
        .says("aventuras resume game.json");
    sandbox
}

fn edit(sandbox: &Sandbox, pointer: &str, value: Value) {
    let mut save: Value = serde_json::from_str(&sandbox.read("game.json")).unwrap();
    *save.pointer_mut(pointer).unwrap() = value;
    sandbox.write("game.json", save.to_string());
}

#[test]
fn a_save_outlives_its_world_and_scores_where_the_game_would_have() {
    let sandbox = saved();
    sandbox.write("salas.txt", "gone");
    let run = sandbox.run("resume game.json --date 2024-04-08", halves().1).succeeds();
    assert!(fixture("games/win.out").ends_with(run.stdout.split_once("Duende\n").unwrap().1));
    assert_eq!(sandbox.read("puntuaciones.txt"), fixture("games/win.score"));
}

#[test]
fn both_formats_are_read_and_the_newest_is_written() {
    let sandbox = Sandbox::with("formats");
    sandbox.run("--seed 9", halves().0 + "/save game.json\n").exits(3);
    assert_eq!(sandbox.read("game.json"), fixture("formats/adventure-save-2.json"));
    sandbox.run("resume adventure-save-1.json", "/undo\n/save game.json\n").says("No hay nada que deshacer");
    assert_eq!(sandbox.read("game.json"), in_newest_format(&fixture("formats/adventure-save-1.json")));
    for save in ["adventure-save-1.json", "adventure-save-2.json"] {
        sandbox.run(&format!("resume {save} --expect won"), halves().1).succeeds().says("vale 700.0");
    }
}

#[test]
fn a_save_keeps_the_way_back_to_the_first_prompt() {
    // One of the thirteen answers was refused.
    let frames = saved().run("resume game.json --json", "/undo\n".repeat(14)).exits(3).json();
    let undone = frames.iter().filter(|frame| frame["events"][0]["type"] == "undone").count();
    assert_eq!((undone, &frames[12]["prompt"]["id"]), (12, &json!("name")));
}

#[test]
fn an_edited_save_plays_on_from_its_state_with_no_way_back() {
    for (pointer, value) in [("/state/hero/life", json!(7)), ("/past/answers", json!("Eva\nmucha\n"))] {
        let sandbox = saved();
        edit(&sandbox, pointer, value);
        let life =
            serde_json::from_str::<Value>(&sandbox.read("game.json")).unwrap()["state"]["hero"]["life"]
                .take();
        let frames = sandbox.run("resume game.json --json", "/undo\n").exits(3).json();
        assert_eq!(
            (&frames[1]["events"][0]["reason"], &frames[1]["status"]["life"]),
            (&json!("nothing_to_undo"), &life)
        );
    }
}

#[test]
fn a_very_long_game_forgets_only_its_oldest_answers() {
    let sandbox = Sandbox::world(["0;0;A\n0;1;B\n0;2;C\n", "", "", ""]);
    let walk = "Eva\n80\n80\n40\n40\n".to_owned() + &"E\nO\n".repeat(100_000);
    sandbox.run("play .", walk + "/save game.json\n").exits(3);
    assert!(sandbox.read("game.json").len() < 400_000);
    sandbox.run("resume game.json", "/undo\n".repeat(2001) + "E\n").succeeds().never_mentions("No hay nada");
}

#[test]
fn a_bare_resume_takes_the_latest_and_keeps_its_language() {
    let sandbox = Sandbox::new();
    sandbox.run("resume", "").exits(1).complains("no saved game");
    sandbox.run("", "Ana\n/save\n").exits(3);
    std::fs::File::open(sandbox.path("home/saves/adventure-1.json"))
        .unwrap()
        .set_modified(std::time::UNIX_EPOCH)
        .unwrap();
    sandbox.run("--lang en", "Bea\n60\n/save\n").exits(3);
    sandbox.run("resume", "7\n/save\n").says("How much attack do you want? (1-188)");
    sandbox.run("resume --lang es", "").says("¿Cuánta defensa");
    assert_eq!(sandbox.files(), ["home/saves/adventure-1.json", "home/saves/adventure-2.json"]);
}

#[test]
fn a_save_never_replaces_what_is_not_a_save() {
    let sandbox = saved();
    sandbox.write("other.json", "{\"format\": 1}");
    let run = sandbox.run(
        "resume game.json",
        "/save salas.txt\n/save other.json\n/save puntuaciones.txt\n/save .\n/save no/where\n".to_owned()
            + &halves().1,
    );
    assert_eq!(
        run.exits(0).complains("not a save").says("Has ganado").stdout.matches("No se ha podido").count(),
        5
    );
    assert_eq!(sandbox.read("salas.txt"), fixture("worlds/sample/salas.txt"));
    assert_eq!(sandbox.read("other.json"), "{\"format\": 1}");
}

#[test]
fn a_torn_save_says_so() {
    let sandbox = saved();
    let whole = sandbox.read("game.json").into_bytes();
    for length in (1..whole.len() - 1).step_by(211) {
        sandbox.write("game.json", &whole[..length]);
        sandbox.run("resume game.json", "").exits(1).complains("damaged").complains("game.json");
    }
    sandbox.write("game.json", "{\"format\": 3}");
    sandbox.run("resume game.json", "").exits(1).complains("newer");
    sandbox.run("resume salas.txt", "").exits(1).complains("not a save");
}

#[test]
fn an_inconsistent_or_newer_save_says_so() {
    let heavy = json!([{ "description": "Yunque", "weight": 46_000, "value": 1 }]);
    let cases = [
        ("/format", json!(3), "newer"),
        ("/game", json!("chess"), "unknown game"),
        ("/state/hero/life", json!(0), "inconsistent"),
        ("/state/hero/attack", json!(2_147_483_647), "inconsistent"),
        ("/state/hero/life", json!("much"), "damaged"),
        ("/state/hero/bag", heavy, "more than the hero can carry"),
        ("/state/room/row", json!(99), "no room"),
        ("/state/prompt", json!("move"), "does not fit"),
        ("/state/rows", json!(4_000_000_000_u32), "16,000,000"),
        ("/state/rooms/1/column", json!(0), "given twice"),
        ("/state/rooms/2/monsters/0/life", json!(-5), "out of range"),
    ];
    for (pointer, value, cause) in cases {
        let sandbox = saved();
        edit(&sandbox, pointer, value);
        sandbox.run("resume game.json", "").exits(1).complains(cause);
    }
}

#[test]
fn a_save_cant_make_resume_write_to_another_file() {
    for victim in ["salas.txt", "absent.txt"] {
        let sandbox = saved();
        edit(&sandbox, "/scores", json!({ "world": "../../x", "file": sandbox.path(victim) }));
        sandbox
            .run("resume game.json --date 2024-04-08", halves().1)
            .exits(0)
            .complains("the default one is used");
        assert_eq!(sandbox.read("salas.txt"), fixture("worlds/sample/salas.txt"));
        assert!(!sandbox.path("absent.txt").exists());
        assert_eq!(sandbox.read("home/scores/adventure-------x.txt"), fixture("games/win.score"));
    }
}

#[test]
fn the_scores_option_overrides_the_save() {
    let sandbox = saved();
    sandbox.run("resume game.json --scores mine.txt --date 2024-04-08", halves().1).succeeds();
    assert_eq!(
        (sandbox.read("mine.txt"), sandbox.read("puntuaciones.txt")),
        (fixture("games/win.score"), String::new())
    );
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_save_whole() {
    let sandbox = saved();
    let (old, files) = (sandbox.read("game.json"), sandbox.files());
    let run = sandbox
        .shell("ulimit -f 1; printf 'Duende\\n/save game.json\\n/quit\\n' | aventuras resume game.json");
    run.exits(0).complains("cannot write").says("No se ha podido guardar");
    assert_eq!((sandbox.read("game.json"), sandbox.files()), (old, files));
}

#[test]
fn a_save_says_whether_a_hint_has_been_used() {
    let sandbox = Sandbox::new();
    sandbox.run("play mina", "Eva\n/save alone.json\n/hint\n/undo\n/save helped.json\n").exits(3);
    sandbox.run("resume helped.json", "Eva\n/save later.json\n").exits(3);
    let is_helped = |name| sandbox.read(name).contains(r#""helped":true"#);
    assert_eq!(["alone.json", "helped.json", "later.json"].map(is_helped), [false, true, true]);
}
