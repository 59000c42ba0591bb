//! Play, in `cellar.toml`. The axe rules out critical hits.

use serde_json::{Value, json};

use super::with_books;
use crate::support::{Conversation, Run, Sandbox};

/// With health 24, strength 25 and luck 21. Commas part the answers.
fn play(answers: &str) -> Run {
    with_books()
        .run("gamebook cellar.toml --lang en --seed 1", format!("4,5,{answers},/quit\n").replace(',', "\n"))
        .succeeds()
}

/// In the cellar, with the axe in hand and health 19.
fn in_cellar(sandbox: &Sandbox) -> Conversation {
    let mut game = Conversation::start(sandbox.command("gamebook cellar.toml --seed 1"));
    for answer in ["4", "5", "1", "1", "open door"] {
        game.answer(answer);
    }
    game
}

fn answer_sum(game: &mut Conversation, error: i64) -> Value {
    let term = |name: &str| game.frame["status"]["fight"]["sum"][name].as_i64().unwrap();
    let result = term("a") + term("b") + error;
    game.answer(&result.to_string())
}

#[test]
fn luck_takes_the_points_that_are_left() {
    let run = with_books().run("gamebook cellar.toml --lang en --seed 1", "11\nten\n4\n7\n-1\n5\n").exits(3);
    let run = run.says("from 0 to 10.").says("in digits").says("from 0 to 6.");
    run.says("Health 24 of 24, strength 25, luck 21.");
}

#[test]
fn a_choice_is_taken_by_number_keyword_or_text_in_either_language() {
    for answer in ["3", "open door", "ABRIR la  Puerta", "unlock the cellar!"] {
        play(&format!("2,{answer}")).says("== Cellar ==");
    }
    play("open door,0,6,open,").never_mentions("== Cellar ==").says("from 1 to 5");
}

#[test]
fn the_first_item_is_equipped_until_another_is_or_it_is_dropped() {
    play("2,1,/bag").says("  Key, in your hand\n  Axe (strength +7, luck -100)\n");
    play("2,1,equip axe,/bag").says("  Key\n  Axe (strength +7, luck -100), in your hand\n");
    play("2,1,3,3").says("You leave on the ground: Key.\nNow in your hand: Axe");
}

#[test]
fn a_full_bag_refuses_a_take_and_leaves_a_gift_on_the_ground() {
    play("1,talk to the cat,1,1,take the key").says("Your bag is full").never_mentions("bag: Key");
    let run =
        play("1,1,1,1,1,take coin,drop axe,take coin").says("No room, so it stays on the ground: Coin.");
    run.says("Your bag is full").says("Into your bag: Coin.").says("5. Pick up: Axe");
}

#[test]
fn a_dropped_item_stays_where_it_fell() {
    let run = play("1,1,open door,drop axe,go up,take axe,open door,take axe");
    assert_eq!(run.stdout.matches("Pick up: Axe").count(), 2);
    run.says("Type a number from 1 to 4").says("Into your bag: Axe");
}

#[test]
fn an_event_harms_once_and_healing_stops_at_full_health() {
    let run = play("2,talk to the cat,1,1,open door,go up,open door,rest,rest,rest");
    assert_eq!((run.stdout.matches("You fall").count(), run.stdout.matches("You regain").count()), (1, 2));
    run.says("You lose 3 health (21 left)")
        .says("You no longer have: Coin.\nYou lose 5 health (16 left)")
        .says("(you have 24)");
}

#[test]
fn a_conversation_with_nothing_left_to_say_ends_by_itself() {
    play("3,1,1,3").says("Miaow.\n\n== Yard ==\n");
}

#[test]
fn a_wizard_takes_blows_whole_and_strikes_without_a_sum() {
    let sandbox = with_books();
    let mut game = in_cellar(&sandbox);
    game.answer("fight the witch");
    let frame = answer_sum(&mut game, 0);
    let status = &frame["status"];
    assert_eq!(
        (&status["fight"]["enemy_health"], &status["health"]),
        (&json!(60 - (25 * 2 + 7)), &json!(19 - 6))
    );
    assert_eq!(frame["prompt"]["id"], "attack");
    let frame = answer_sum(&mut game, 1);
    assert_eq!((&frame["events"][1]["damage"], &frame["status"]["health"]), (&json!(25 + 7), &json!(13)));
    assert_eq!(game.answer("fight the witch")["events"][0]["reason"], "no_such_option");
    assert_eq!(game.answer("crawl out")["outcome"], "won");
}

#[test]
fn a_right_answer_halves_a_monsters_blow_and_the_last_one_kills() {
    let sandbox = with_books();
    let mut game = in_cellar(&sandbox);
    game.answer("fight the rat");
    for (error, health) in [(0, 15), (1, 6), (-100, 0)] {
        assert_eq!(answer_sum(&mut game, 0)["prompt"]["id"], "defend");
        assert_eq!(answer_sum(&mut game, error)["status"]["health"], health);
    }
    assert_eq!((&game.frame["outcome"], &game.frame["events"][2]["type"]), (&json!("lost"), &json!("died")));
}

#[test]
fn a_reader_with_no_way_on_has_lost() {
    let sandbox = with_books();
    let book =
        sandbox.read("cellar.toml").replace("talk = \"cat\"\n\n[[l", "once = true\nlose = \"key\"\n\n[[l");
    sandbox.write("cellar.toml", book);
    let play = |answers| sandbox.run("gamebook cellar.toml --lang en --seed 1 --expect lost", answers);
    play("0\n0\n1\n1\n1\n").exits(0).says("There is no way on");
    play("0\n0\ntalk to the cat\n1\n1\ndrop key\n").exits(3);
}

#[test]
fn the_save_option_saves_and_is_neither_a_choice_nor_recorded() {
    let sandbox = with_books();
    let frames =
        sandbox.run("gamebook cellar.toml --json --seed 1 --record a.rec", "4\n5\n5\nguardar\n1\n").json();
    assert_eq!(frames[2]["prompt"]["choices"], json!(["1", "2", "3", "4", "inventario"]));
    assert_eq!([&frames[3]["events"][0]["type"], &frames[4]["events"][0]["type"]], ["saved"; 2]);
    assert!(sandbox.read("a.rec").ends_with("# seed: 1\n4\n5\n1\n"));
    std::fs::remove_file(sandbox.path("cellar.toml")).unwrap();
    sandbox.run("resume", "/quit\n").succeeds().says("1. Take the axe");
}

#[test]
fn a_save_of_format_1_resumes_to_its_known_end_and_is_written_back_the_same() {
    let sandbox = with_books();
    let run =
        sandbox.run("resume save-1.json --expect won", "/save again.json\n0\n/bag\ntake coin\ncrawl out\n");
    run.succeeds()
        .says("Witch (health 28, strength 6). Your health: 14.")
        .says("Axe (strength +7, luck -100), in your hand");
    assert_eq!(sandbox.read("again.json"), crate::support::in_newest_format(&sandbox.read("save-1.json")));
}

#[test]
fn an_inconsistent_save_says_what_is_wrong() {
    let cases = [
        ("health", json!(0), "health is out of range"),
        ("strength", json!(i64::MAX), "skills"),
        ("location", json!("out"), "no location `out`"),
        ("location", json!("yard"), "no such fight"),
        ("bag", json!(["axe", "axe"]), "two places"),
        ("equipped", json!("coin"), "equipped"),
        ("flags", json!(["rich"]), "no flag `rich`"),
        ("book", json!({ "format": "toml", "text": "=" }), "its book does not load: this is not valid TOML"),
    ];
    let sandbox = with_books();
    for (key, value, cause) in cases {
        let mut save: Value = serde_json::from_str(&sandbox.read("save-1.json")).unwrap();
        save["state"][key] = value;
        sandbox.write("edited.json", save.to_string());
        sandbox.run("resume edited.json", "").exits(1).complains("inconsistent").complains(cause);
    }
}
