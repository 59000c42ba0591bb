use serde_json::{Value, json};

use super::{after, every_tile, play, tower};
use crate::support::{Sandbox, fixture};

#[test]
fn each_known_script_wins_with_its_life() {
    for (name, life) in [("faro", 122), ("made-02", 138), ("made-04", 322), ("made-08", 1624)] {
        let run = Sandbox::with("towers")
            .run(&format!("play {name}.toml --json --expect won"), fixture(&format!("towers/{name}.in")));
        assert_eq!(run.exits(0).json().last().unwrap()["score"], json!(life), "{name}");
    }
}

#[test]
fn each_power_changes_a_fight_as_the_rule_says() {
    // The hero has attack 12 and defence 4, and the door and the stairs cost nothing.
    let cases = [
        ("E,Rat", 5),                     // 2 blows, so 1 turn of 9 - 4.
        ("S,E,E,Fox", 2 * 5),             // 2 blows, and it strikes first.
        ("S,E,up,W,Witch", 4 * 6),        // 5 blows, so 4 turns of its whole attack.
        ("S,E,subir,E,Twins", 2 * 2 * 3), // 3 blows, so 2 turns of 2 strikes of 7 - 4.
    ];
    for (answers, cost) in cases {
        assert_eq!(after(answers)["status"]["life"], json!(200 - cost), "{answers}");
    }
}

#[test]
fn what_can_not_be_done_is_refused_with_its_reason() {
    let cases = [
        ("up", "no_stairs"),
        ("S,E,down", "no_stairs"),
        ("buy 1", "no_shop"),
        ("W,buy 3", "no_such_offer"),
        ("W,buy 1,buy 1", "too_dear"),
        ("E,Rat,E,E", "shut"),
        ("S,E,up,S,NONE,E", "locked"),
        ("go 99", "no_such_place"),
    ];
    for (answers, reason) in cases {
        assert_eq!(after(answers)["events"][0]["reason"], json!(reason), "{answers}");
    }
    let cheap = tower(&every_tile().replace("[4, 3, 50]", "[1]"));
    play(&cheap, "", "W,buy 1,buy 1")
        .says("gold (the last sale)")
        .says("Pedlar: sold out")
        .says("This shop is sold out");
}

#[test]
fn gold_buys_at_each_price_in_turn_and_a_gate_opens_with_its_last_guard() {
    let status = &after("E,Rat,W,W,buy 2,comprar 1")["status"];
    let expected = (&json!(5 + 4 - 4 - 3), &json!(14), &json!({ "Llave de latón": 2 }));
    assert_eq!((&status["gold"], &status["attack"], &status["keys"]), expected);
    let has_opened =
        |frame: Value| frame["events"].as_array().unwrap().iter().any(|event| event["type"] == "gate_opened");
    assert_eq!(["E,Rat", "E,Rat,E,S,Fox"].map(after).map(has_opened), [false, true]);
    let status = &after("E,Rat,E,S,Fox,N,E,E")["status"];
    assert_eq!(
        (&status["life"], &status["defence"], &status["gold"]),
        (&json!(200 - 15 + 30), &json!(5), &json!(11))
    );
}

#[test]
fn a_place_is_given_on_its_own_floor() {
    let status = &after("S,E,up")["status"];
    assert_eq!([&status["floor"], &status["row"], &status["column"]], [&json!(2), &json!(0), &json!(1)]);
}

#[test]
fn a_text_is_shown_once_and_a_sign_always() {
    let run = play(&tower(&every_tile()), "", "W,S,N,S,N,E,E,Rat,S,up,down,up");
    let counts =
        ["Mind the step.", "It squeaks.", "The wind is loud"].map(|text| run.stdout.matches(text).count());
    assert_eq!(counts, [2, 1, 1]);
}

#[test]
fn go_lists_what_is_free_to_reach_and_is_recorded_as_single_steps() {
    let frame = after("go");
    let symbols: Vec<_> = frame["events"][0]["places"]
        .as_array()
        .unwrap()
        .iter()
        .map(|place| place["symbol"].as_str().unwrap())
        .collect();
    assert_eq!(symbols.concat(), "$rY?*^");
    let sandbox = tower(&every_tile());
    play(&sandbox, "--record game.rec", "go,go 5").says("What do you take?");
    assert!(sandbox.read("game.rec").ends_with("Ana\n1\nW\nS\nS\n"), "{}", sandbox.read("game.rec"));
}

#[test]
fn a_world_of_tables_takes_none_of_these_answers() {
    let run = Sandbox::new().run("play mina --json", "Ana\n1\nNINGUNO\nsubir\nir\ncomprar 1\n").json();
    assert!(run[4..7].iter().all(|frame| frame["events"][0]["reason"] == "not_a_direction"));
}

#[test]
fn a_save_keeps_the_purchases_and_refuses_those_that_no_gold_paid_for() {
    let sandbox = tower(&every_tile());
    play(&sandbox, "", "E,Rat,W,W,buy 2,buy 1,/save game.json").exits(3);
    sandbox.write("t.toml", "gone");
    let status = &sandbox.run("resume game.json --json", "").json()[0]["status"];
    assert_eq!(status, &after("E,Rat,W,W,buy 2,buy 1")["status"]);
    let mut save: Value = serde_json::from_str(&sandbox.read("game.json")).unwrap();
    save["state"]["quest"]["purchases"].as_array_mut().unwrap().push(json!([0, 1]));
    sandbox.write("game.json", save.to_string());
    sandbox.run("resume game.json", "").exits(1).complains("no gold paid for");
}

#[test]
fn earlier_scores_are_ranked_by_life() {
    let sandbox = tower(&every_tile());
    let line = |name, life| {
        format!("2024-01-01\t{{ {name} (V: {life}, A: 1, D: 1, X: 0) }}, {} monedas\n", 100 - life)
    };
    sandbox.write("scores.txt", line("Low", 5) + &line("High", 90));
    let shown = play(&sandbox, "--scores scores.txt", "").stdout;
    assert!(shown.find("High").unwrap() < shown.find("Low").unwrap());
}
