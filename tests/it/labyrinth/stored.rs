//! Scores and saves, which every later release must read.

use serde_json::{Value, json};

use crate::support::{Sandbox, fixture, project};

#[test]
fn a_win_appends_its_date_gold_and_diamonds_after_showing_the_best() {
    let sandbox = Sandbox::with("labyrinth");
    let hunt = std::fs::read(project("tests/recordings/labyrinth/treasure-hunt.rec")).unwrap();
    let run = sandbox.run("labyrinth --seed 43 --scores scores-1.txt --date 2026-03-04", hunt).succeeds();
    run.says(
        "Mejores puntuaciones:\n  2100  2026-03-02  100 monedas de oro y 200 diamantes\n  1500  2026-03-01",
    );
    assert_eq!(sandbox.read("scores-1.txt"), fixture("labyrinth/scores-1.txt") + "2026-03-04\t900\t82\n");
}

#[test]
fn a_loss_a_quit_and_a_cut_game_write_no_score() {
    let sandbox = Sandbox::with("labyrinth");
    let arguments = "labyrinth --map cellar.txt --seed 6 --scores s.txt --expect lost";
    sandbox
        .run(arguments, "moveTo potion\npickUp potion\nmoveTo a door\ncloseDoor a\n")
        .succeeds()
        .says("¡Has perdido!");
    sandbox.run(arguments, "/quit\n").exits(4);
    sandbox.run(arguments, "view\n").exits(3);
    assert!(!sandbox.path("s.txt").exists());
}

#[test]
fn scores_rank_by_gold_plus_ten_diamonds_and_a_tie_keeps_its_order() {
    let table = "RANK  DATE        GOLD  DIAMONDS  SCORE\n   \
                    1  2026-03-02   100       200   2100\n   \
                    2  2026-03-01  1200        30   1500\n   \
                    3  2026-03-03  1500         0   1500\n";
    assert_eq!(Sandbox::with("labyrinth").run("scores scores-1.txt", "").succeeds().stdout, table);
}

#[test]
fn scores_are_read_as_a_spreadsheet_saves_them() {
    let lines = [
        "01/03/2026;1.200;30;",
        "\"2026-03-01\",\"1,200\",\"30\"",
        "1.3.2026\t1200,00\t30",
        "1-mar-26;1 200;30",
        "2026-03-01  1200 30",
    ];
    let sandbox = Sandbox::new();
    sandbox
        .write("s.txt", format!("date\tgold\tdiamonds\r\n{}\r\n2026-03-01\t-5\t1\r\n", lines.join("\r\n")));
    let scores = sandbox.run("scores s.txt --json", "").succeeds().json().remove(0);
    let read: Vec<_> =
        scores.as_array().unwrap().iter().map(|score| json!([score["game"], score["score"]])).collect();
    assert_eq!(read, vec![json!(["labyrinth", 1500]); 5]);
}

#[test]
fn a_save_of_format_1_is_written_back_whole_and_plays_on_to_its_known_end() {
    let sandbox = Sandbox::with("labyrinth");
    let answers = format!("/save again.json\n{}", fixture("labyrinth/save-1.in"));
    let run = sandbox.run("resume save-1.json --expect won", &answers).succeeds();
    run.says("Pierdes 377 monedas de oro y 46 diamantes.").says("Puntuación: 1720");
    assert_eq!(
        sandbox.read("again.json"),
        crate::support::in_newest_format(&fixture("labyrinth/save-1.json"))
    );
    sandbox.run("resume save-1.json --scores s.txt --date 2026-03-05", &answers).succeeds();
    assert_eq!(sandbox.read("s.txt"), "2026-03-05\t900\t82\n");
}

#[test]
fn a_save_outlives_its_map_and_remembers_its_score_file() {
    let sandbox = Sandbox::new();
    sandbox.write("porch.txt", "1 cEXIT");
    sandbox.run("labyrinth --map porch.txt --scores s.txt", "moveTo c door\n/save game.json\n").exits(3);
    std::fs::remove_file(sandbox.path("porch.txt")).unwrap();
    sandbox.run("resume game.json --date 2026-03-06", "exit\n").succeeds();
    assert_eq!(sandbox.read("s.txt"), "2026-03-06\t0\t0\n");
}

#[test]
fn an_edited_save_that_no_game_leads_to_is_refused() {
    let cases = [
        ("/room", json!(21), "the player's room is missing"),
        ("/room", json!(0), "from 1 to 100000"),
        ("/near", json!({ "door": "c" }), "near something that is not in the room"),
        ("/bag/axes", json!(4), "the bag holds more"),
        ("/bag/gold", json!(u32::MAX), "more `gold`"),
        ("/trolls/1/name", json!("Raphael"), "a troll is given twice"),
        ("/trolls/0/room", json!(21), "a troll's room is missing"),
        ("/trolls/0", json!({ "name": "Michaelangelo", "room": 19, "armed": true }), "an armed troll"),
        ("/rooms/1/room", json!(1), "room 1, or one of its doors, is given twice"),
        ("/rooms/0/doors/0/to", json!(21), "room 21, which is missing"),
        ("/rooms/0/doors/0/locked", json!(true), "its other side in room 6 is not"),
        ("/rooms/3/doors", json!([{ "door": "b", "to": 5, "locked": false }]), "no way out"),
    ];
    for (pointer, value, cause) in cases {
        let mut save: Value = serde_json::from_str(&fixture("labyrinth/save-1.json")).unwrap();
        *save["state"].pointer_mut(pointer).unwrap() = value;
        let sandbox = Sandbox::new();
        sandbox.write("game.json", save.to_string());
        sandbox.run("resume game.json", "").exits(1).complains(cause);
    }
}
