//! `generate --tower`.

use super::campaign::{greedy_score, solved};
use crate::support::{Sandbox, fixture};

#[test]
fn a_seed_gives_the_same_tower_in_every_release() {
    let sandbox = Sandbox::new();
    let pinned = [
        ("normal-3", "--seed 20270101"),
        ("easy-1", "--seed 1 --floors 1 --difficulty easy"),
        ("hard-20", "--seed 2 --floors 20 --difficulty hard"),
    ];
    for (name, options) in pinned {
        sandbox
            .run(&format!("generate new/{name}.toml --tower {options}"), "")
            .succeeds()
            .says("aventuras play");
        assert_eq!(
            sandbox.read(format!("new/{name}.toml")),
            fixture(&format!("generated/tower-{name}.toml"))
        );
    }
}

#[test]
fn a_usual_tower_is_proven_with_little_work_and_the_greedy_player_does_badly_in_it() {
    let sandbox = Sandbox::new();
    for (seed, difficulty) in (0..9).zip(["easy", "normal", "hard"].into_iter().cycle()) {
        sandbox
            .run(&format!("generate t.toml --tower --force --seed {seed} --difficulty {difficulty}"), "")
            .succeeds();
        let report = solved(&sandbox, "t.toml", 2.0);
        assert!(
            report["proven"] == true && greedy_score(&report) < 0.7 * report["score"].as_f64().unwrap(),
            "{seed}"
        );
    }
}

/// A greedy walk buys life there, and then meets a monster that it can't hurt.
#[test]
fn a_tall_tower_that_needs_its_shops_attack_is_won() {
    let sandbox = Sandbox::new();
    sandbox.run("generate t.toml --tower --seed 71 --floors 12 --difficulty hard", "").succeeds();
    let script = sandbox.run("solve t.toml --count-work --time-limit 1", "").exits(0).stdout;
    sandbox.run("play t.toml --expect won", &script).succeeds();
}

#[test]
fn a_tower_of_any_height_loads_without_a_warning_and_fits_the_screen() {
    let sandbox = Sandbox::new();
    for floors in [1, 2, 5, 11] {
        sandbox
            .run(&format!("generate t.toml --tower --force --seed {floors} --floors {floors}"), "")
            .succeeds();
        sandbox.run("map t.toml", "").succeeds();
        let tower: toml::Table = sandbox.read("t.toml").parse().unwrap();
        let maps: Vec<_> =
            tower["floors"].as_array().unwrap().iter().map(|floor| floor["map"].as_str().unwrap()).collect();
        assert_eq!(maps.len(), floors);
        assert!(maps.iter().all(|map| map.lines().count() <= 13 && map.lines().all(|row| row.len() <= 13)));
    }
}

#[test]
fn it_replaces_no_file_unasked_and_refuses_options_that_do_not_apply() {
    let sandbox = Sandbox::new();
    sandbox.write("t.toml", "mine");
    sandbox.run("generate t.toml --tower", "").exits(1).complains("--force");
    for options in
        ["--floors 3", "--tower --floors 0", "--tower --floors 21", "--tower --quest", "--tower --rows 5"]
    {
        sandbox.run(&format!("generate t.toml --force {options}"), "").exits(2);
    }
    assert_eq!(sandbox.read("t.toml"), "mine");
}

#[test]
fn every_date_of_an_iso_week_has_the_same_weekly_tower_in_every_release() {
    let map = |date: &str| Sandbox::new().run(&format!("map weekly --date {date}"), "").succeeds().stdout;
    let week = map("2026-12-28");
    assert_eq!(week, fixture("generated/weekly-2026-53.txt"));
    assert_eq!(week, map("2027-01-03"));
    assert_ne!(week, map("2027-01-04"));
}

#[test]
fn a_weekly_tower_is_proven_and_the_greedy_player_gets_under_half() {
    let report = solved(&Sandbox::new(), "semanal --date 2027-01-06", 10.0);
    assert!(report["proven"] == true && greedy_score(&report) < 0.5 * report["score"].as_f64().unwrap());
}
