use serde_json::{Value, json};

use super::{crypt, play};
use crate::support::{Sandbox, fixture, script};

const SAVE: &str = "quest-save-1.json";

/// By then the hero has won a fight, opened a door, taken bonuses and left an item in another room.
const FIRST_HALF: &str = "Ana\n1\nS\n1\nN\nE\nCirio\nNINGUNO\nO\nsoltar 1\nE\nCruz\n";

#[test]
fn the_first_format_is_still_written_and_plays_on_without_the_quests_files() {
    let sandbox = crypt(&[("puertas.txt", "0;0;E;Llave de oro\n"), ("textos.txt", "Atrio;es;;Hace frío.\n")]);
    sandbox.run("play . --seed 9", format!("{FIRST_HALF}/save game.json\n")).exits(3);
    let state = |text: &str| {
        serde_json::from_str::<Value>(text).unwrap()["state"].to_string().replace(r#"\n""#, "\"")
    };
    assert_eq!(state(&sandbox.read("game.json")), state(&fixture(&format!("formats/{SAVE}"))));
    let rest = script(&["O", "NINGUNO", "E", "S", "1"]);
    let run = Sandbox::with("formats").run(&format!("resume {SAVE} --expect won"), rest).succeeds();
    run.says("1. Cirio").says("Sales con 380 monedas").never_mentions("Hace frío").never_mentions("Espada");
}

#[test]
fn a_save_that_no_game_could_lead_to_is_refused() {
    let edits = [
        ("/hero/attack", json!(20)),
        ("/hero/life", json!(51)),
        ("/prompt", json!("life")),
        ("/quest/listed_hero", json!(1)),
        ("/quest/bag", json!([1, 1])),
        ("/quest/bag", json!([3])),
        ("/quest/dropped", json!([[0, 4]])),
        ("/quest/cleared", json!([0, 1])),
        ("/quest/opened", json!([1])),
        ("/quest/files/world", json!("points = 1")),
    ];
    for (place, value) in edits {
        let mut save: Value = serde_json::from_str(&fixture(&format!("formats/{SAVE}"))).unwrap();
        *save["state"].pointer_mut(place).unwrap() = value;
        let sandbox = Sandbox::new();
        sandbox.write(SAVE, save.to_string());
        sandbox.run(&format!("resume {SAVE}"), "").exits(1).complains(SAVE);
    }
}

#[test]
fn undo_gives_back_a_key_and_locks_its_door() {
    let run = play(&crypt(&[]), "S,1,N,E,NONE,S,/undo").says("you unlock the door");
    assert!(
        run.stdout
            .rsplit_once("taken back")
            .unwrap()
            .1
            .contains("Door: spends one llave de ORO (you have 1)")
    );
}

#[test]
fn a_recording_replays_the_same_text() {
    let sandbox = crypt(&[]);
    let played = sandbox.run("play . --seed 1 --record game.rec", format!("{FIRST_HALF}S\n1\n")).exits(0);
    assert_eq!(sandbox.run("replay game.rec", "").succeeds().stdout, played.stdout);
}
