//! What `check` proves of a book.

use std::fmt::Write;

use serde_json::{Value, json};

use super::{book, with_books};
use crate::support::Sandbox;

fn check(sandbox: &Sandbox, arguments: &str) -> Value {
    let run = sandbox.run(&format!("check {arguments} --json --time-limit 100 --count-work"), "");
    let report = run.json().remove(0);
    assert_eq!(
        (&report["complete"], run.status == Some(0)),
        (&json!(true), report["passed"] == true),
        "{run:?}"
    );
    report
}

/// Gives one field of each object of a list, joined by spaces.
fn each(list: &Value, field: &str) -> String {
    list.as_array()
        .unwrap()
        .iter()
        .map(|object| object[field].as_str().unwrap())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_book_that_only_seems_winnable_is_proven_not_to_be() {
    let sandbox = Sandbox::with("books");
    let cases = [
        ("stolen-key", "`needs key` never holds there"),
        ("lethal-jump", "no reader survives it"),
        ("small-bag", "`needs x` and `needs y` never hold together there"),
    ];
    for (name, cause) in cases {
        let report = check(&sandbox, &format!("{name}.toml"));
        assert_eq!((&report["winnable"], &report["passed"]), (&json!("never"), &json!(false)));
        assert!(
            each(&report["errors"], "code").contains("unwinnable")
                && each(&report["errors"], "help").contains(cause),
            "{report}"
        );
        sandbox.run(&format!("gamebook {name}.toml --seed 1"), "0\n0\n/quit\n").succeeds();
    }
}

#[test]
fn each_ending_is_reached_always_with_luck_or_never() {
    let report = check(&Sandbox::with("books"), "three-ogres.toml");
    assert_eq!(
        (each(&report["endings"], "reach"), &report["winnable"]),
        ("always with_luck never".into(), &json!("always"))
    );
    assert_eq!(report["endings"][1], json!({ "id": "lucky", "outcome": "won", "reach": "with_luck" }));
}

#[test]
fn the_one_dead_choice_among_many_flags_is_found_with_its_two_conditions() {
    let sandbox = Sandbox::with("books");
    let cases = [
        ("road-200", "always always never", "dead_end unreachable", "`needs f195` and `needs other`"),
        ("manor-40", "always always never", "unreachable", "`needs f36` and `needs f8`"),
        ("levers-24", "always never", "unreachable", "`needs f18` and `needs f4`"),
    ];
    for (name, reaches, errors, conditions) in cases {
        let report = check(&sandbox, &format!("{name}.toml"));
        let found = [
            each(&report["endings"], "reach"),
            each(&report["errors"], "code"),
            each(&report["warnings"], "code"),
        ];
        assert_eq!(found, [reaches, errors, "dead_choice"]);
        let warning = &report["warnings"][0];
        assert_eq!(warning["help"], format!("{conditions} never hold together there"));
        let line = warning["line"].as_u64().unwrap() as usize;
        assert!(sandbox.read(format!("{name}.toml")).lines().nth(line - 1).unwrap().contains("win_secret"));
    }
}

#[test]
fn an_event_that_never_happens_is_a_warning_on_its_line() {
    let sandbox = book(
        "[locations.a]\ntitle = 'A'\ntext = ''\nchoices = [{ text = 'Go', set = 'late', go = 'won' }]\n[[locations.a.events]]\nneeds = 'late'",
    );
    sandbox
        .run("check book.toml", "")
        .exits(0)
        .complains("event 1 of `a` never happens")
        .complains("book.toml:8:");
    assert_eq!(each(&check(&sandbox, "book.toml --strict")["warnings"], "code"), "dead_event");
    sandbox.run("check book.toml --strict", "").exits(1).never_mentions("Proven");
}

#[cfg(unix)]
#[test]
fn the_command_in_a_fault_ends_a_game_that_would_go_on() {
    for fault in ["assert = 'false_one'", "events = [{ set = 'stuck' }]"] {
        let sandbox = super::book(&format!(
            "format = 2
            locations.a = {{ title = 'A', text = '', choices = [{{ text = 'On', go = 'b' }}, {{ text = 'Out', set = 'false_one', go = 'won' }}] }}
            locations.b = {{ title = 'B', text = '', {fault}, choices = [{{ text = 'Wait' }}] }}"
        ));
        let report = check(&sandbox, "book.toml");
        let command = report["errors"][0]["help"].as_str().unwrap().split_once("To get there: ").unwrap().1;
        sandbox.shell(&format!("{command} --seed 1")).exits(0).says("== B ==");
    }
}

#[cfg(unix)]
#[test]
fn the_command_in_a_dead_end_leads_there() {
    let sandbox = Sandbox::with("books");
    let report = check(&sandbox, "road-200.toml");
    let command = report["errors"][0]["help"].as_str().unwrap().split_once("To get there: ").unwrap().1;
    sandbox
        .shell(&format!("{command} --lang en --seed 1 --expect lost"))
        .succeeds()
        .says("== p200 ==")
        .says("There is no way on");
}

#[test]
fn a_reader_whom_wrong_sums_leave_too_weak_to_go_on_is_at_a_dead_end() {
    // The hero takes one blow: 7 if it is parried and 14 if not. The jump takes 10 more of the 20.
    let text = "points = 0\ncreatures.rat = { name = 'Rat', health = 30, strength = 14 }
        locations.a = { title = 'A', text = '', choices = [{ text = 'Fight', fight = 'rat', go = 'b' }] }
        locations.b = { title = 'B', text = '', choices = [{ text = 'Wait' }, { text = 'Jump', harm = 10, go = 'won' }] }";
    let sandbox = book(text);
    let dead_end = &check(&sandbox, "book.toml")["dead_ends"][0];
    assert_eq!((&dead_end["location"], &dead_end["cause"]), (&json!("b"), &json!("too_weak")));
    let script: Vec<_> =
        dead_end["script"].as_array().unwrap().iter().map(|answer| answer.as_str().unwrap()).collect();
    let arguments = format!("gamebook book.toml --lang en --seed {}", dead_end["seed"]);
    sandbox.run(&arguments, script.join("\n") + "\nwait\njump\n").succeeds().says("You have died");
    // Without the wait the same reader can only die, which is no dead end.
    book(&text.replace("{ text = 'Wait' }, ", "")).run("check book.toml --strict", "").succeeds();
}

#[test]
fn a_circle_is_a_dead_end_only_if_the_reader_can_stay_in_it_alive() {
    let text = "locations.a = { title = 'A', text = '', choices = [{ text = 'Rope', set = 'rope' }, { text = 'Jump', go = 'b' }] }
        locations.b = { title = 'B', text = '', choices = [{ text = 'Slip', harm = 1 }, { text = 'Climb', needs = 'rope', go = 'won' }] }";
    let resting = text.replace("harm = 1 }", "harm = 1 }, { text = 'Rest', heal = 1 }");
    let causes = [text, &resting].map(|text| each(&check(&book(text), "book.toml")["dead_ends"], "cause"));
    assert_eq!(causes, ["", "circles"]);
}

#[test]
fn a_billion_points_and_a_billion_health_are_followed_exactly() {
    // The weakest right blow is the strength, and the dragon's parried blow kills any hero.
    let dragon = |points| {
        let sandbox = book(&format!(
            "points = {points}\ncreatures.dragon = {{ name = 'D', health = 1000000000, strength = 1000000000 }}
            locations.a = {{ title = 'A', text = '', choices = [{{ text = 'Fight', fight = 'dragon', go = 'won' }}] }}"
        ));
        check(&sandbox, "book.toml")["winnable"].clone()
    };
    // A critical blow with the best roll does four times the strength.
    assert_eq!(
        [dragon(249_999_979), dragon(249_999_980), dragon(1_000_000_000)],
        ["never", "with_luck", "always"]
    );
}

#[test]
fn a_book_too_hard_for_the_limit_is_incomplete_and_fails_a_strict_check() {
    let mut text =
        "counters.n.max = 1000000000\n[locations.a]\ntitle = 'A'\ntext = ''\nchoices = [".to_owned();
    for choice in ["go = 'won'", "add = { n = 1 }", "at_least = { n = 1000000000 }"] {
        write!(text, "{{ text = 'C', {choice} }},").unwrap();
    }
    let sandbox = book(&(text + "]"));
    let report =
        sandbox.run("check book.toml --json --time-limit 0.05 --count-work", "").exits(0).json().remove(0);
    assert_eq!((&report["complete"], &report["winnable"]), (&json!(false), &json!("always")));
    sandbox
        .run("check book.toml --strict --time-limit 0.05 --count-work", "")
        .exits(1)
        .complains("unsettled")
        .complains("1 choice")
        .never_mentions("Proven");
}

#[test]
fn with_no_time_at_all_the_faults_that_show_at_a_glance_are_still_reported() {
    let sandbox = with_books();
    sandbox.write("cellar.toml", sandbox.read("cellar.toml").replace("go = \"out\"", ""));
    let report = sandbox.run("check cellar.toml --json --time-limit 0", "").exits(1).json().remove(0);
    assert_eq!(each(&report["errors"], "code"), "unwinnable dead_end dead_end unreachable");
    assert_eq!(each(&report["warnings"], "code"), "incomplete");
}

#[test]
fn a_counter_with_a_huge_max_is_followed_only_as_far_as_it_matters() {
    let sandbox = book(
        "counters.n.max = 1000000000
        locations.a = { title = 'A', text = '', choices = [{ text = 'Up', add = { n = 1 } }, { text = 'On', go = 'b' }] }
        locations.b = { title = 'B', text = '', choices = [{ text = 'Win', go = 'won' }, { text = 'Buy', at_least = { n = 150 } }] }",
    );
    assert_eq!(check(&sandbox, "book.toml --strict")["passed"], true);
}

#[test]
fn a_book_too_large_to_search_is_still_known_to_be_winnable_if_a_random_reader_wins() {
    let (mut text, mut bounds) = (String::new(), Vec::new());
    for number in 0..1200 {
        writeln!(text, "counters.n{number}.max = 1000000000").unwrap();
        bounds.push(format!("n{number} = 0"));
    }
    let choice = format!("{{ text = 'Win', go = 'won', at_most = {{ {} }} }}", bounds.join(", "));
    let sandbox = book(&format!("{text}locations.a = {{ title = 'A', text = '', choices = [{choice}] }}"));
    let report = sandbox.run("check book.toml --json --count-work", "").json().remove(0);
    assert_eq!((&report["complete"], &report["winnable"]), (&json!(false), &json!("always")));
    assert_eq!(report["warnings"][0]["message"], "the proof outgrew the memory that it may use");
}
