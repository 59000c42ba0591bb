//! What the store and the saves keep.

use serde_json::{Value, json};

use super::{PASSWORD, STORE, VLAD, progress, prompts, recorded, refusals, sandbox};
use crate::support::{Conversation, Sandbox, fixture};

const NEAR_PORTAL: &str = "warriors --accounts accounts.json --map portal.txt --seed 1";

fn logged_in(sandbox: &Sandbox, arguments: &str) -> Conversation {
    let mut game = Conversation::start(sandbox.command(arguments));
    for answer in VLAD.lines() {
        game.answer(answer);
    }
    game
}

/// With the store that `save-1.json` was made against.
fn with_store() -> Sandbox {
    let sandbox = sandbox();
    sandbox.write(STORE, fixture("warriors/store-1.json"));
    sandbox
}

#[test]
fn a_portal_is_stored_at_once_and_cannot_be_undone() {
    let sandbox = sandbox();
    let mut game = logged_in(&sandbox, &format!("{NEAR_PORTAL} --record run.rec"));
    game.answer("E");
    assert_eq!(progress(&sandbox, 1), [16, 1, 40]);
    assert_eq!(refusals(&[game.answer("/undo")]), ["nothing_to_undo"]);
    game.answer("Q");
    assert_eq!((game.status(), progress(&sandbox, 1)), (Some(0), [16, 1, 40]));
    assert_eq!(refusals(&sandbox.run("replay run.rec --json", "").json()), ["nothing_to_undo"]);
    // The store wins over the course's file.
    sandbox.run(NEAR_PORTAL, format!("{VLAD}E\nQ\n")).succeeds().says("(experiencia 40/50)");
    assert_eq!(progress(&sandbox, 1), [17, 1, 45]);
}

#[test]
fn games_that_end_at_once_all_keep_their_progress() {
    let sandbox = sandbox();
    let start = std::sync::Barrier::new(8);
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                let mut game = logged_in(&sandbox, NEAR_PORTAL);
                start.wait();
                game.answer("E");
                game.answer("Q");
            });
        }
    });
    // 35 and eight times 5 are level 2, with 25 over.
    assert_eq!(progress(&sandbox, 1), [23, 2, 25]);
}

#[test]
fn a_death_is_stored_and_leads_back_to_the_choice_of_hero() {
    let sandbox = sandbox();
    let arguments = "warriors --map gauntlet.txt --seed 4 --json --expect lost";
    let death = recorded("english-plain-death.rec");
    let frames =
        sandbox.run(arguments, format!("new\neva\nx\nx\n\n\n\nVesper\nrogue\n1\n{death}")).succeeds().json();
    let [.., lost, choice, left] = &frames[..] else { panic!("{frames:?}") };
    assert_eq!(
        (&lost["outcome"], &lost["score"], &left["outcome"]),
        (&json!("lost"), &json!(0), &json!("lost"))
    );
    assert_eq!(choice["prompt"]["choices"], json!(["1", "NUEVO"]));
    let earned = lost["events"].as_array().unwrap().last().unwrap()["experience"].as_u64().unwrap();
    assert_eq!(progress(&sandbox, 0), [0, 2, earned - 50]);
}

#[test]
fn a_run_is_counted_once_however_often_its_saves_are_resumed() {
    let sandbox = sandbox();
    let to_the_portal = recorded("scenario.rec").replace("A\nS\nQ\n", "A\n/save won.json\nQ\n");
    let arguments = "warriors --accounts accounts.json --map scenario.txt --seed 10";
    sandbox.run(arguments, VLAD.to_owned() + &to_the_portal).succeeds();
    assert_eq!(progress(&sandbox, 1), [15, 1, 45]);
    for (rest, expected) in
        [("Q", [15, 1, 45]), ("S\nQ", [16, 2, 0]), ("S\nQ", [16, 2, 0]), ("Q", [16, 2, 0])]
    {
        sandbox.run("resume won.json", format!("{PASSWORD}\n{rest}\n")).succeeds();
        assert_eq!(progress(&sandbox, 1), expected);
    }
}

#[test]
fn the_first_formats_of_save_and_store_are_read_and_written_back_whole() {
    let sandbox = with_store();
    let input = format!("mal\n{PASSWORD}\n/save again.json\n1\nA\nA\nA\nA\nQ\n");
    let frames = sandbox.run("resume save-1.json --json", input).succeeds().json();
    assert_eq!(prompts(&frames)[..3], ["password", "password", "spell"]);
    let status = &frames.last().unwrap()["status"];
    assert_eq!([&status["life"], &status["mana"], &status["enemy"]["life"]], [82, 65, 19]);
    assert_eq!(
        sandbox.read("again.json"),
        crate::support::in_newest_format(&fixture("warriors/save-1.json"))
    );
    assert_eq!(sandbox.read(STORE), fixture("warriors/store-1.json"));
}

#[test]
fn a_save_whose_account_is_elsewhere_says_how_to_play_on() {
    let sandbox = sandbox();
    sandbox
        .run("resume save-1.json", "")
        .exits(1)
        .complains("ana@example.com")
        .complains("\"owner\" to null");
    let mut save: Value = serde_json::from_str(&sandbox.read("save-1.json")).unwrap();
    save["state"]["owner"] = Value::Null;
    sandbox.write("save-1.json", save.to_string());
    sandbox.run("resume save-1.json", "Q\n").succeeds().says("Un orco");
}

#[test]
fn an_edited_save_that_no_run_leads_to_is_refused() {
    let edits = [
        ("\"life\":110", "\"life\":111", "hero's life"),
        ("\"mana\":82", "\"mana\":83", "hero's mana"),
        ("\"map\":2", "\"map\":0", "numbered from 1"),
        ("\"life\":49", "\"life\":0", "enemy's life"),
        ("\"level\":2", "\"level\":0", "from 1 to 1000"),
        ("NFNVVPN", "NFNVVVN", "no P"),
        ("NFNVVPN", "NFNVVP", "wide"),
        ("\"hero\":1", "\"hero\":7", "not in the data folder"),
    ];
    for (old, new, cause) in edits {
        let sandbox = with_store();
        sandbox.write("save-1.json", sandbox.read("save-1.json").replace(old, new));
        sandbox.run("resume save-1.json", "").exits(1).complains(cause);
    }
}

#[test]
fn a_damaged_or_newer_store_is_never_overwritten() {
    let whole = fixture("warriors/store-1.json");
    let cases = [
        (whole[..200].to_owned(), "damaged"),
        (String::new(), "damaged"),
        (whole.replace("m=19456", "m=4000000000"), "Argon2id"),
        (whole.replace("\"format\": 1", "\"format\": 2"), "newer"),
    ];
    for (store, cause) in cases {
        let sandbox = sandbox();
        sandbox.write(STORE, &store);
        sandbox.run(NEAR_PORTAL, format!("{VLAD}E\nQ\n")).exits(1).complains(cause);
        assert_eq!(sandbox.read(STORE), store);
    }
}
