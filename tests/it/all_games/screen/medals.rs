//! Medals, and what stands beside a score.

use rustix::process::Signal;

use super::{DOWN, LEFT, RIGHT};
use crate::support::{Pty, Sandbox, fixture};

const RESULTS: &str = "home/scores/results.jsonl";

/// A corridor whose best is 10 life: the potion is a step away from the exit.
pub const CORRIDOR: &str = r#"
heroes = [{ name = "Knight", life = 7, attack = 1, defence = 1, best = 10 }]
floors = [{ map = "!@X" }]
legend."!" = { bonus = "Potion", life = 3 }
"#;

fn menu(sandbox: &Sandbox) -> Pty {
    Pty::start(sandbox, "menu --lang en")
}

/// Plays a script that wins, in the line game at a terminal.
fn typed_win(sandbox: &Sandbox, world: &str, script: &str) -> Pty {
    let mut game = Pty::start(sandbox, &format!("play {world} --lang en"));
    game.sees("name? ").types(&script.replace('\n', "\r"));
    game
}

#[test]
fn a_win_earns_a_medal_by_its_heros_best_and_a_hint_marks_it() {
    let sandbox = Sandbox::new();
    typed_win(&sandbox, "mina", &format!("/hint\n{}", sandbox.run("solve mina", "").stdout))
        .sees("You earn gold: 100% of the best, with help.")
        .exits(0);
    typed_win(&sandbox, "torre", &fixture("quests/torre-1.in"))
        .sees("You earn gold: 100% of the best.")
        .exits(0);
    let mut menu = menu(&sandbox);
    menu.shows("Medals: 2 of")
        .shows("gold    920 of 920 coins, with help")
        .shows("gold    2490 of 2490 coins  ");
    menu.types(LEFT)
        .shows("(Lamp keeper, with help)")
        .types(DOWN)
        .shows("2490 of 2490 coins (Strongwoman)  ");
}

#[test]
fn a_pipe_earns_nothing_and_writes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.run("play torre --lang en", fixture("quests/torre-1.in")).succeeds().never_mentions("You earn");
    assert!(sandbox.files().is_empty());
}

#[test]
fn a_result_and_its_score_are_kept_though_the_game_is_killed_at_its_ending() {
    let sandbox = Sandbox::new();
    sandbox.write("t.toml", CORRIDOR);
    let mut game = Pty::start(&sandbox, "play t.toml --fullscreen --lang en");
    game.shows("name?").types("\r").types(RIGHT).shows("You earn bronze").shows("It takes 8 life");
    game.types("u").types(LEFT).types(RIGHT).types(RIGHT).shows("You earn gold").gets(Signal::KILL);
    let score = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["score"].clone();
    assert_eq!(sandbox.read(RESULTS).lines().map(score).collect::<Vec<_>>(), [7000, 10000]);
    let scores = &sandbox.run("scores --json", "").succeeds().json()[0];
    assert_eq!((&scores[0]["life"], scores.get(1)), (&10.into(), None));
}

#[test]
fn games_that_end_together_all_keep_their_results() {
    let sandbox = Sandbox::new();
    sandbox.write("t.toml", CORRIDOR);
    let mut games: Vec<_> = (0..8).map(|_| typed_win(&sandbox, "t.toml", "Eva\n1\n")).collect();
    for game in &mut games {
        game.types("E\r");
    }
    for game in &mut games {
        game.exits(0);
    }
    assert_eq!(sandbox.read(RESULTS).lines().filter(|line| line.ends_with("monedas\"}")).count(), 8);
}

#[test]
fn results_of_format_1_give_their_medals() {
    let sandbox = Sandbox::new();
    sandbox.write(RESULTS, fixture("results-1.jsonl"));
    menu(&sandbox).shows("gold    920 of 920 coins, with help").shows("silver  1992 of 2490 coins");
}

#[test]
fn damage_costs_only_the_lines_that_it_touches() {
    let (sandbox, whole) = (Sandbox::new(), fixture("results-1.jsonl"));
    let [mine, tower, _] = whole.lines().collect::<Vec<_>>()[..] else { panic!("{whole}") };
    let newer = tower.replace("\"format\":1", "\"format\":2");
    let damaged =
        [b"\0\xff\xfe\n", mine.as_bytes(), b"\r\n", newer.as_bytes(), b"\n", &tower.as_bytes()[..50]]
            .concat();
    sandbox.write(RESULTS, &damaged);
    menu(&sandbox).shows("Medals: 1 of").types(LEFT).shows("is damaged");
    typed_win(&sandbox, "torre", &fixture("quests/torre-1.in")).exits(0);
    menu(&sandbox).shows("Medals: 2 of").shows("gold    2490 of 2490");
    assert!(std::fs::read(sandbox.path(RESULTS)).unwrap().starts_with(&damaged));
}

#[test]
fn a_score_with_no_result_is_set_against_the_highest_best() {
    let sandbox = Sandbox::new();
    let line = "2024-04-08\t{ Eva (V: 9, A: 34, D: 5, X: 24) }, 2490.0 monedas\n";
    sandbox.write("home/scores/adventure-torre.txt", line);
    menu(&sandbox).shows("silver  2490 of 2720 coins");
}

#[test]
fn the_table_of_scores_ranks_a_tower_by_life() {
    let sandbox = Sandbox::new();
    sandbox.write("t.toml", CORRIDOR);
    for script in ["Eva\n1\nE\n", "Eva\n1\nW\nE\nE\n"] {
        typed_win(&sandbox, "t.toml", script).exits(0);
    }
    let scores = &sandbox.run("scores --json", "").succeeds().json()[0];
    assert_eq!([&scores[0]["life"], &scores[1]["life"]], [10, 7]);
}
