//! `solve`, `map` and `simulate` on books.

use std::collections::BTreeSet;

use serde_json::json;

use super::{book, with_books};
use crate::support::Sandbox;

const TIME: &str = "--time-limit 200 --count-work";

#[test]
fn each_ending_of_the_builtin_book_has_a_script_that_needs_no_seed() {
    let sandbox = Sandbox::new();
    for ending in ["home_for_all", "home", "found", "hundred_and_twelve", "one_more", "ninety_nine"] {
        let solved = sandbox
            .run(&format!("solve vegalumbre --ending {ending} {TIME}"), "")
            .exits(0)
            .complains("whatever the dice do");
        for seed in 1..=3 {
            sandbox
                .run(&format!("gamebook vegalumbre --seed {seed} --expect ending:{ending}"), &solved.stdout)
                .succeeds();
        }
    }
}

#[test]
fn an_ending_that_needs_luck_gets_a_seed_and_one_out_of_reach_gets_no_script() {
    let sandbox = Sandbox::with("books");
    let solved = sandbox.run("solve three-ogres.toml --ending lucky", "").exits(0);
    let seed = solved.stderr.split_once("--seed ").unwrap().1.trim();
    let play = |expected| {
        sandbox.run(
            &format!("gamebook three-ogres.toml --seed {seed} --expect ending:{expected}"),
            &solved.stdout,
        )
    };
    play("lucky").succeeds();
    play("sure").exits(4);
    assert_eq!(
        sandbox
            .run("solve three-ogres.toml --ending hopeless", "")
            .exits(1)
            .complains("no reader reaches")
            .stdout,
        ""
    );
    sandbox.run("solve three-ogres.toml --ending luck", "").exits(2).complains("did you mean `lucky`?");
    let object = sandbox.run("solve three-ogres.toml --json", "").json().remove(0);
    let script = json!(["0", "0", "Fight the small one", "/auto"]);
    assert_eq!(
        object,
        json!({ "book": "three-ogres.toml", "ending": "sure", "reach": "always", "seed": null, "script": script })
    );
}

#[test]
fn the_recordings_of_the_builtin_book_take_every_choice_and_pass_as_tests() {
    let sandbox = Sandbox::new();
    let paths = sandbox.run(&format!("solve vegalumbre --record suite {TIME}"), "").exits(0).stdout;
    let text = std::fs::read_to_string(crate::support::project("data/gamebook/vegalumbre.toml")).unwrap();
    let (mut taken, mut endings) = (BTreeSet::new(), BTreeSet::new());
    for path in paths.replace('\\', "/").lines() {
        let (recording, frames) =
            (sandbox.read(path), sandbox.run(&format!("replay {path} --json"), "").succeeds().json());
        let mut scene = String::new();
        for (frame, answer) in frames.iter().zip(recording.lines().filter(|line| !line.starts_with("# "))) {
            for event in frame["events"].as_array().unwrap().iter().filter(|event| event["id"].is_string()) {
                scene = event["id"].to_string();
            }
            if frame["prompt"]["id"] == "choice"
                && !answer.starts_with("equip ")
                && !answer.starts_with("drop ")
            {
                taken.insert((scene.clone(), answer.to_owned()));
            }
        }
        endings.insert(frames.last().unwrap()["status"]["location"].to_string());
    }
    let story: toml::Table = text.parse().unwrap();
    let scenes =
        ["locations", "conversations"].into_iter().flat_map(|kind| story[kind].as_table().unwrap().values());
    let choices: usize = scenes.map(|scene| scene["choices"].as_array().unwrap().len()).sum();
    assert_eq!((taken.len(), endings.len()), (choices, 6));
    assert!(paths.lines().count() <= 8, "{paths}");
    sandbox.run("test --bless suite", "").exits(0);
    sandbox.run("test suite", "").exits(0);
}

#[test]
fn a_world_and_a_save_of_the_original_get_every_tool_and_are_named_by_each() {
    let sandbox = with_books();
    for name in ["faro.world", "faro.save"] {
        let script = sandbox.run(&format!("solve {name}"), "").exits(0).complains(name).stdout;
        sandbox.run(&format!("gamebook {name} --expect won"), script).succeeds();
        sandbox.run(&format!("solve {name} --record deep/suite"), "").exits(0).complains(name);
        sandbox.run("test --bless deep/suite", "").exits(0);
        for command in ["check", "map", "simulate --games 20"] {
            sandbox.run(&format!("{command} {name}"), "").succeeds().says(&format!("({name})"));
        }
    }
}

#[test]
fn neither_a_picture_nor_a_recording_replaces_a_file_of_another_kind() {
    let sandbox = Sandbox::with("books");
    sandbox.write("suite/sure.rec", "notes");
    let before = sandbox.files();
    sandbox.run("solve three-ogres.toml --record suite", "").exits(1).complains("it is not a recording");
    sandbox.run("map three-ogres.toml --svg small-bag.toml", "").exits(1).complains("it is not an SVG");
    assert_eq!((sandbox.files(), sandbox.read("suite/sure.rec")), (before, "notes".to_owned()));
    for _ in 0..2 {
        sandbox.run("map three-ogres.toml --svg map.svg", "").succeeds();
    }
}

#[test]
fn both_maps_mark_dead_content_and_keep_an_authors_text_as_text() {
    let sandbox = Sandbox::with("books");
    sandbox.write("key.toml", sandbox.read("stolen-key.toml").replace("\"B\"", "\"<b> & co\""));
    let outline = sandbox.run("map key.toml", "").succeeds();
    outline
        .says(
            "b: <b> & co\n  * Event (lose key)\n  - Unlock -> win (needs key) [dead]\n  - Give up -> fail\n",
        )
        .says("win (won: never) [unreachable]");
    sandbox.run("map key.toml --svg map.svg", "").succeeds();
    let svg = sandbox.read("map.svg");
    assert!(
        svg.contains(">&lt;b&gt; &amp; co<")
            && svg.contains("class=\"won dead\"")
            && svg.contains("class=\"lost\""),
        "{svg}"
    );
    assert_eq!((svg.matches("class=\"way\"").count(), svg.matches("class=\"way dead\"").count()), (2, 1));
}

#[test]
fn random_readers_share_out_as_the_choices_do() {
    // Half of the readers go to `b`, and half of those die there.
    let sandbox = book(
        "locations.a = { title = 'A', text = '', choices = [{ text = 'Win', go = 'won' }, { text = 'On', go = 'b' }] }
        locations.b = { title = 'B', text = '', choices = [{ text = 'Win', go = 'won' }, { text = 'Die', harm = 99 }] }",
    );
    let report =
        sandbox.run("simulate book.toml --seed 1 --games 4000 --json", "").succeeds().json().remove(0);
    let is_near =
        |share: &serde_json::Value, expected: f64| (share.as_f64().unwrap() - expected).abs() < 0.03;
    assert!(
        is_near(&report["endings"][0]["share"], 0.75) && is_near(&report["places"][0]["share"], 0.5),
        "{report}"
    );
    assert_eq!(
        (report["wins"].as_u64().unwrap() + report["deaths"].as_u64().unwrap(), &report["places"][0]["id"]),
        (4000, &json!("b"))
    );
}

#[test]
fn a_script_that_needs_luck_is_shown_a_seed_with_which_it_loses() {
    let sandbox = Sandbox::with("books");
    sandbox.write("script.txt", "0\n0\n2\n/auto\n");
    let report = sandbox
        .run("simulate three-ogres.toml --script script.txt --seed 1 --games 300 --json", "")
        .json()
        .remove(0);
    // One blow in five is critical, and half of those do 60 of their 80.
    assert!((15..50).contains(&report["wins"].as_u64().unwrap()), "{report}");
    let arguments = format!("gamebook three-ogres.toml --seed {} --expect lost", report["failing_seed"]);
    sandbox.run(&arguments, sandbox.read("script.txt")).succeeds();
}
