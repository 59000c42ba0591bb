use crate::support::{Sandbox, fixture, project};

#[test]
fn the_mine_is_sound_and_its_best_script_wins_under_any_seed() {
    let sandbox = Sandbox::new();
    sandbox.run("check mine --strict", "").succeeds();
    let script = sandbox.run("solve mina", "").exits(0).stdout;
    for seed in 0..5 {
        let run = sandbox.run(&format!("play mine --lang en --expect won --seed {seed}"), &script);
        run.succeeds().says("That is the best sure score");
    }
}

#[test]
fn a_quests_text_is_pinned_in_both_languages() {
    for language in ["es", "en"] {
        let run =
            Sandbox::new().run(&format!("play mina --seed 1 --lang {language}"), fixture("quests/mina.in"));
        assert_eq!(run.succeeds().stdout, fixture(&format!("quests/mina.{language}.out")));
    }
}

/// The menu and the endings show these figures as proven.
#[test]
fn the_towers_stated_bests_are_proven() {
    Sandbox::new().run("check torre --strict --time-limit 600", "").succeeds();
}

#[test]
fn each_hero_of_the_tower_reaches_their_best_by_another_route_and_the_bests_are_close() {
    let settings = std::fs::read_to_string(project("data/quests/torre/mundo.toml")).unwrap();
    let bests: Vec<f64> =
        settings.lines().filter_map(|line| line.strip_prefix("best = ")?.parse().ok()).collect();
    assert!(
        bests.len() == 3 && bests.iter().all(|low| bests.iter().all(|high| *high <= low * 1.15)),
        "{bests:?}"
    );
    let visited = [1, 2, 3].map(|hero| {
        let run = Sandbox::new()
            .run("play tower --lang en --expect won", fixture(&format!("quests/torre-{hero}.in")));
        let run = run.exits(0).says("That is the best sure score");
        ["Cistern", "Archive", "Narrow flue"].map(|room| run.stdout.contains(&format!("─── {room} ───")))
    });
    assert_eq!(visited, [[true, false, false], [false, true, false], [false, false, true]]);
}

#[test]
fn the_bot_wins_the_tower_in_under_a_fifth_of_its_games_with_any_hero() {
    let report = Sandbox::new().run("simulate torre --json --games 150 --seed 1", "").succeeds().json();
    for build in report[0]["builds"].as_array().unwrap() {
        assert!(build["wins"].as_u64().unwrap() * 5 < build["games"].as_u64().unwrap(), "{build}");
    }
}
