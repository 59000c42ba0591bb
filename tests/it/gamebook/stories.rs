//! Format 2: books without a hero, conditions, text that varies, and claims.

use serde_json::json;

use super::{book, check_edited, with_stories};
use crate::support::{Run, Sandbox};

#[test]
fn a_book_without_a_hero_opens_at_its_first_scene_in_its_own_language() {
    let run = with_stories().run("gamebook spy.toml --plain", "/quit\n").exits(0);
    run.says("You step off the train. You have 2 shillings.\n\nA sign says {closed}.\n\nA porter tips you.")
        .says("  1. Visit the café\n  2. Go home\n  3. Open the inventory\n")
        .says("What do you do?")
        .never_mentions("ealth");
    with_stories().run("gamebook spy.toml --lang es", "/quit\n").says("¿Qué haces?");
    let sandbox = with_stories();
    Run::of(sandbox.command("gamebook spy.toml").env("AVENTURAS_LANG", "es"), "/quit\n").says("¿Qué haces?");
}

#[test]
fn a_book_with_no_hero_and_no_items_offers_no_bag() {
    let sandbox = book(
        "format = 2\nhero = false
        locations.a = { title = 'A', text = '', choices = [{ text = 'Go', go = 'won' }] }",
    );
    sandbox.run("gamebook book.toml --lang en --expect won", "1\n").says("  1. Go\n  2. Save the game\n");
}

#[test]
fn text_varies_with_the_state_at_the_moment_that_it_is_shown() {
    let run = with_stories().run("gamebook spy.toml --plain --expect ending:delivered", "1\n1\n1\n1\n2\n");
    run.exits(0)
        .says("A woman stirs her tea. She looks away.")
        .says("You had 3.")
        .says("Back at the station. The letter burns in your pocket. You have 2 shillings.")
        .says("You hand the letter over, and she signs for it.");
    with_stories().run("gamebook spy.toml --plain", "2\n").says("You go home.\n");
}

#[test]
fn a_save_remembers_what_has_been_seen() {
    let sandbox = with_stories();
    sandbox.run("gamebook spy.toml", "/save first.json\n1\n3\n/save back.json\n/quit\n").exits(0);
    sandbox.run("resume first.json", "/quit\n").says("You step off the train.");
    sandbox.run("resume back.json", "go home\n").says("Back at the station.").says("smelling of tea");
}

#[test]
fn without_sums_a_fight_settles_itself() {
    let sandbox = book(
        "format = 2\nsums = false\npoints = 0\ncreatures.rat = { name = 'Rat', health = 90, strength = 2 }
        locations.a = { title = 'A', text = '', choices = [{ text = 'Fight', fight = 'rat', go = 'won' }] }",
    );
    let script = sandbox.run("solve book.toml", "").exits(0).stdout;
    assert_eq!(script, "0\n0\nFight\n");
    sandbox.run("gamebook book.toml --lang en --expect won", script).exits(0).says("Rat falls!");
}

#[test]
fn format_1_keeps_its_braces_and_is_told_how_to_get_the_new_keys() {
    let text = "points = 0\nlocations.a = { title = 'A', text = '{x: y} {{', choices = [{ text = 'Go', go = 'won' }] }";
    book(text).run("gamebook book.toml", "0\n0\n1\n").exits(0).says("{x: y} {{");
    for edited in [format!("hero = false\n{text}"), text.replace("go =", "if = 'x', go =")] {
        book(&edited).run("check book.toml", "").exits(1).complains("add the line `format = 2`");
    }
}

#[test]
fn a_mistake_is_shown_at_its_line_and_column() {
    let deep = format!("{}ally{}", "(".repeat(40), ")".repeat(40));
    let cases = [
        ("letter and (ally", "letter && (ally", "spy.toml:21:44", "join two conditions with `and`"),
        (">= fare)", ">= fair)", "spy.toml:21:70", "there is no counter `fair`"),
        ("(ally or", "(shillings or", "spy.toml:21:49", "it is a counter: compare it"),
        ("seen(station): B", "seen(statoin): B", "spy.toml:13:7", "did you mean `station`?"),
        ("{shillings} s", "{shilings} s", "spy.toml:15:11", "did you mean `shillings`?"),
        ("She nods. |", "She {ally: nods}. |", "spy.toml:27:43", "braces do not nest"),
        ("looks away.}", "looks away.", "spy.toml:27:32", "this brace is never closed"),
        ("not ally", &deep, "spy.toml:29:68", "the limit is 32"),
        ("once = true,", "harm = 1,", "spy.toml:18:13", "`harm` needs a hero"),
        ("set = \"ally\"", "set = \"cafe\"", "spy.toml:29:", "`cafe` is a scene, not a flag"),
    ];
    for (old, new, place, message) in cases {
        check_edited("spy.toml", old, new).exits(1).complains(place).complains(message);
    }
}

#[test]
fn a_claim_is_proven_or_comes_with_the_answers_that_break_it() {
    let sandbox = with_stories();
    sandbox.run("check spy.toml --strict", "").succeeds().says("Proven: its 2 claims hold.");
    sandbox.write("spy.toml", sandbox.read("spy.toml").replace("letter and (ally", "letter or (ally"));
    let report = sandbox.run("check spy.toml --json", "").exits(1).json().remove(0);
    assert_eq!(report["errors"][0]["code"], "failed_assertion");
    let broken = json!({ "scene": "delivered", "choice": null, "line": 36, "holds": false, "script": ["2"], "seed": null });
    assert_eq!((&report["claims"][0]["holds"], &report["claims"][1]), (&json!(true), &broken));
    let end = sandbox.run("gamebook spy.toml --json --expect ending:delivered", "2\n").exits(0).json();
    assert_eq!(end.last().unwrap()["status"]["bag"], json!([]));
}

#[test]
fn a_claim_over_two_hundred_flags_is_settled_with_little_work() {
    let sandbox = Sandbox::with("books");
    let road = sandbox.read("road-200.toml");
    let flags: Vec<_> =
        (0..200).map(|number| format!("f{number}")).filter(|flag| road.contains(flag)).collect();
    let claim = format!("[locations.p200]\nassert = '{}'", flags.join(" or "));
    sandbox.write("road.toml", format!("format = 2\n{}", road.replace("[locations.p200]", &claim)));
    let report = sandbox.run("check road.toml --json --count-work --time-limit 5", "").json().remove(0);
    assert_eq!((&report["complete"], &report["claims"][0]["holds"]), (&json!(true), &json!(false)));
}

#[test]
fn words_that_nobody_sees_and_things_that_nothing_uses_are_warned_of() {
    let cases = [
        ("over{ally:", "over{not letter:", "no reader sees these words of the ending `delivered`"),
        ("items.letter", "items.hat.name = 'Hat'\nitems.letter", "nothing uses the item `hat`"),
        ("counters.fare", "counters.days.max = 3\ncounters.fare", "nothing reads the counter `days`"),
        ("Go home", "Go home with {shillings}", "these braces are shown as they are"),
    ];
    for (old, new, message) in cases {
        check_edited("spy.toml", old, new).exits(0).complains(message);
    }
}

#[test]
fn the_map_shows_conditions_and_claims() {
    let run = with_stories().run("map spy.toml", "").succeeds();
    run.says("-> delivered (if letter, if ally or shillings >= fare)").says("(won: always, assert letter)");
}

#[test]
fn the_mystery_is_proven_and_each_of_its_endings_is_played_in_both_languages() {
    let sandbox = Sandbox::new();
    let report = sandbox.run("check expreso --strict --json --count-work", "").exits(0).json().remove(0);
    let [claims, endings] = ["claims", "endings"].map(|key| report[key].as_array().unwrap());
    assert!(claims.len() == 10 && claims.iter().all(|claim| claim["holds"] == true), "{report}");
    assert_eq!(endings.len(), 6);
    for id in endings.iter().map(|ending| ending["id"].as_str().unwrap()) {
        let script = sandbox.run(&format!("solve expreso --ending {id} --count-work"), "").exits(0).stdout;
        for language in ["es", "en"] {
            let arguments = format!("gamebook expreso --lang {language} --expect ending:{id}");
            sandbox.run(&arguments, &script).exits(0).never_mentions("{");
        }
    }
}
