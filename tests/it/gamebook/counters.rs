//! Counters.

use serde_json::json;

use super::book;

const SHOP: &str = "counters.gold = { name = { es = 'Oro', en = 'Gold' }, start = 5, max = 9 }
counters.days = {}
[locations.a]
title = 'Shop'
text = ''
choices = [
  { text = 'Work', at_most = { days = 1 }, add = { gold = 3, days = 1 } },
  { text = 'Gamble', add = { gold = -20 } },
  { text = 'Buy', at_least = { gold = 9 }, go = 'won' },
]";

#[test]
fn a_counter_stays_within_its_bounds_and_one_with_no_name_is_never_shown() {
    let run = book(SHOP)
        .run("gamebook book.toml --lang en --seed 1", "0\n0\nwork\nwork\n/bag\ngamble\n/quit\n")
        .succeeds();
    let run = run
        .says("Gold: 8 (+3).\n\n  1. Work\n  2. Gamble\n  3. Open")
        .says("Gold: 9 (+1).\n\n  1. Gamble\n  2. Buy\n");
    run.says("(0 of 5).\nGold: 9.\n").says("Gold: 0 (-9).").never_mentions("days");
}

#[test]
fn json_has_the_named_counters_and_a_save_has_them_all() {
    let sandbox = book(SHOP);
    let frames = sandbox
        .run("gamebook book.toml --json --seed 1", "0\n0\nwork\n/save game.json\n/quit\n")
        .succeeds()
        .json();
    let gold = json!({ "id": "gold", "name": { "es": "Oro", "en": "Gold" } });
    assert_eq!(
        frames[3]["events"][0],
        json!({ "type": "counter_changed", "counter": gold, "change": 3, "value": 8 })
    );
    assert_eq!(frames[3]["status"]["counters"], json!({ "gold": 8 }));
    let mut save: serde_json::Value = serde_json::from_str(&sandbox.read("game.json")).unwrap();
    assert_eq!(save["state"]["counters"], json!({ "days": 1, "gold": 8 }));
    sandbox.run("resume game.json --expect ending:won", "work\nbuy\n").succeeds();
    save["state"]["counters"]["gold"] = json!(10);
    sandbox.write("game.json", save.to_string());
    sandbox.run("resume game.json", "").exits(1).complains("the counter `gold` is missing or out of range");
}

#[test]
fn a_stored_save_of_format_1_with_counters_resumes() {
    crate::support::Sandbox::with("books")
        .run("resume save-1-counters.json --expect ending:won", "work\nbuy\n")
        .succeeds();
}

#[test]
fn a_mistake_with_a_counter_names_its_line() {
    let cases = [
        ("days = 1 } }", "dais = 1 } }", 10, "did you mean `days`?"),
        ("start = 5", "start = 10", 4, "from 0 to 9"),
        ("{ gold = 9 }", "{ gold = -1 }", 12, "from 0 to 1000000000"),
        ("{ gold = -20 }", "-20", 11, "a table of counters, such as { gold = 3 }"),
    ];
    for (old, new, line, cause) in cases {
        book(&SHOP.replace(old, new))
            .run("check book.toml", "")
            .exits(1)
            .complains(&format!("book.toml:{line}:"))
            .complains(cause);
    }
}
