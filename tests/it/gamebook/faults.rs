//! Books at the edges of the rules and of the limits.

use std::fmt::Write;

use serde_json::json;

use super::book;
use crate::support::Sandbox;

fn with_faults() -> Sandbox {
    Sandbox::with("book-faults")
}

#[test]
fn a_recording_that_no_longer_reaches_its_ending_fails_even_when_blessed() {
    let sandbox = book(
        "points = 0
        locations.a = { title = 'A', text = '', choices = [{ text = 'Leave', go = 'won' }] }",
    );
    sandbox.run("solve book.toml --record suite", "").exits(0);
    assert!(sandbox.read("suite/won.rec").contains("--expect ending:won"));
    sandbox.run("test --bless suite", "").exits(0);
    sandbox.write("book.toml", sandbox.read("book.toml").replace("Leave", "Depart"));
    sandbox.run("test --bless suite", "");
    sandbox.run("test suite", "").exits(1);
}

#[test]
fn a_fight_that_nobody_survives_is_a_dead_choice() {
    let run = with_faults().run("check hopeless-fight.toml --strict", "").exits(1);
    run.complains("can be begun, but never survived").never_mentions("Proven");
}

#[test]
fn a_reader_who_can_only_drown_is_at_no_dead_end() {
    with_faults().run("check doomed.toml --strict", "").succeeds().says("no reader gets stuck");
}

#[test]
fn a_conversation_whose_one_choice_can_never_open_ends_by_itself() {
    let frames =
        with_faults().run("gamebook stuck-talk.toml --json --seed 1", "0\n0\n1\n2\n").exits(0).json();
    assert_eq!(frames.last().unwrap()["status"]["location"], "out");
}

#[test]
fn a_flag_that_nothing_reads_is_a_warning_in_every_format() {
    let sandbox = with_faults();
    sandbox.write("two.toml", format!("format = 2\n{}", sandbox.read("unread-flag.toml")));
    for name in ["unread-flag.toml", "two.toml"] {
        let run = sandbox.run(&format!("check {name} --strict"), "").exits(1);
        run.complains("warning: nothing reads the flag `knows_fery`")
            .complains("did you mean `knows_ferry`?");
    }
}

/// One unwatched operation on this book used to take 768 MiB.
#[cfg(unix)]
#[test]
fn a_proof_whose_sets_explode_stops_at_its_limit() {
    let script = "ulimit -v 524288; aventuras check pairs22.toml --json --time-limit 0.005 --count-work";
    assert_eq!(with_faults().shell(script).json()[0]["complete"], json!(false));
}

#[test]
fn a_long_road_with_a_way_back_from_every_scene_is_drawn() {
    let mut text =
        "locations.a = { title = 'A', text = '', choices = [{ text = 'On', go = 'l1' }] }".to_owned();
    for mile in 1..=100 {
        let next = if mile < 100 { format!("l{}", mile + 1) } else { "won".to_owned() };
        let choices = format!("{{ text = 'On', go = '{next}' }}, {{ text = 'Back', go = 'a' }}");
        write!(text, "\nlocations.l{mile} = {{ title = 'L', text = '', choices = [{choices}] }}").unwrap();
    }
    let sandbox = book(&text);
    sandbox.run("map book.toml --svg map.svg --time-limit 600", "").succeeds();
    // Each way back is an arrow, or is named in its box.
    let svg = sandbox.read("map.svg");
    let (named, arrows) = (svg.matches(">→ a<").count(), svg.matches("class=\"way\"").count());
    assert!(named > 50 && named + arrows + svg.matches("marker-start").count() == 201, "{named} {arrows}");
}

#[test]
fn a_name_that_each_choice_would_copy_has_a_limit_which_a_save_is_spared() {
    let (fits, too_long) = ("x".repeat(200), "x".repeat(201));
    let toml = "title = 'T'\nstart = 'NAME'\nendings.e = { outcome = 'won', text = '' }
        locations.NAME = { title = 'A', text = '', choices = [{ text = 'Go', go = 'e' }] }";
    let world = "T\nA\nCREATING_CHARACTER 2\n1\n1 A\nText\n0 1\n1 NAME\n0 0\n1\n1 TRAVEL 2 0 Go\ntrue\n5 0";
    for (name, text, line) in [("b.toml", toml, 4), ("b.world", world, 8)] {
        let sandbox = Sandbox::new();
        sandbox.write(name, text.replace("NAME", &fits));
        sandbox.run(&format!("gamebook {name}"), "/save s.json\n/quit\n").exits(0);
        sandbox.write("s.json", sandbox.read("s.json").replace(&fits, &too_long));
        sandbox.run("resume s.json --expect won", "0\n0\n1\n").exits(0);
        sandbox.write(name, text.replace("NAME", &too_long));
        let run = sandbox.run(&format!("check {name}"), "").exits(1);
        run.complains("at most 200 characters").complains(&format!("{name}:{line}"));
    }
}
