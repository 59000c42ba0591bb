//! `aventuras paranoid`.

#[cfg(unix)]
mod terminal;

use serde_json::{Value, json};

use crate::support::{Run, Sandbox};

fn demo(sandbox: &Sandbox, arguments: &str) -> Run {
    sandbox.run(&format!("paranoid --demo --headless --seed 7 --ticks 9000 {arguments}"), "")
}

fn demo_of_level(level: impl AsRef<[u8]>) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write("level.txt", level);
    demo(&sandbox, "--levels level.txt")
}

#[test]
fn a_seed_gives_the_same_demo_for_ever_and_it_writes_nothing() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("paranoid --demo --headless --ticks 300000 --seed 1 --scores s.txt", "").succeeds();
    assert_eq!(
        run.stdout,
        "{\"ticks\":300000,\"level\":3,\"levels_cleared\":38,\"lives\":43,\"score\":50670}\n"
    );
    assert_eq!(sandbox.files(), [""; 0]);
}

#[test]
fn a_headless_game_without_a_seed_names_one_that_repeats_it() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("paranoid --demo --headless --ticks 5000", "").exits(0).complains("--seed");
    let seed = run.stderr.split_whitespace().last().unwrap();
    sandbox.run(&format!("paranoid --demo --headless --ticks 5000 --seed {seed}"), "").says(&run.stdout);
}

#[test]
fn a_headless_game_ends_with_its_last_life() {
    let result = &Sandbox::new().run("paranoid --headless --seed 1", "").succeeds().json()[0];
    assert!(result["lives"] == 0 && result["ticks"].as_u64().unwrap() < 300_000, "{result}");
}

#[test]
fn without_a_terminal_it_says_so() {
    let sandbox = Sandbox::new();
    sandbox.run("paranoid", "").exits(2).complains("needs a terminal").never_mentions("\x1b");
    sandbox.run("paranoid --ticks 5", "").exits(2).complains("--headless");
}

#[test]
fn a_level_plays_the_same_in_either_format_however_it_was_saved() {
    let original = demo(&Sandbox::with("paranoid"), "--levels level.csv").succeeds();
    assert!(original.json()[0]["levels_cleared"].as_u64().unwrap() > 0);
    for text in [
        "powers: 3\nBPG\nBPB",
        "\u{feff}# Mío\r\nPoderes = 3 \r\n\r\nbpg \r\nbpb\r\n\r\n",
        "\u{feff}sep=;\r\n3;;;;;\r\n1;2;3;1;2;1\r\n100;80;;;;\r\n2;3;;;;\r\n;;;;;\r\n",
        "\"3\",\"\"\r1, 2, 3, 1, 2, 1,\r100\t80\r\"2\",\"3.0\"",
    ] {
        demo_of_level(text).succeeds().says(&original.stdout);
    }
}

#[test]
fn given_levels_are_played_in_a_circle() {
    let run = demo(&Sandbox::with("paranoid"), "--levels level.csv drawn.txt").succeeds();
    let [level, cleared] = ["level", "levels_cleared"].map(|key| run.json()[0][key].as_u64().unwrap());
    assert!(cleared >= 2 && level == cleared % 2 + 1, "{run:?}");
}

#[test]
fn the_fast_levels_can_be_cleared_and_a_file_of_that_name_wins() {
    let sandbox = Sandbox::new();
    let result =
        sandbox.run("paranoid --demo --headless --seed 1 --ticks 60000 --levels fast", "").succeeds();
    assert!(result.json()[0]["levels_cleared"].as_u64() >= Some(3), "{result:?}");
    sandbox.write("fast", "nonsense");
    demo(&sandbox, "--levels fast").exits(1).complains("fast:1");
}

#[test]
fn a_wrong_level_names_its_line_and_the_cause() {
    let (wide, tall) = (format!("powers: 3\n{}", "B".repeat(27)), format!("powers: 3{}", "\nB".repeat(13)));
    for (text, line, cause) in [
        ("", 1, "no level"),
        ("BBB", 1, "number of powers first"),
        ("powers: many\nBBB", 1, "whole number"),
        ("powers: 3\n\nBBB\nBxB", 4, "expected B (blue)"),
        ("powers: 3\nspeed: very\nBBB", 2, "`speed: yes` or"),
        ("powers: 3\nGGG", 2, "no blue or purple"),
        ("powers: 3\nBBB\n.G.\nGBG\n.G.", 4, "row 3, column 2"),
        ("powers: 3\nBBB\nGGGGGGGGGGGGG", 2, "shut in"),
        (&wide, 2, "26 columns"),
        (&tall, 14, "12 rows"),
        ("5\n1,2,3,1,2,3\n100,80\n2,3", 1, "more powers (5) than breakable bricks (4)"),
        ("3\n1,2,4,1,2,1\n100,80\n2,3", 2, "expected 1 (blue)"),
        ("3\n1,2,3,1,2\n100,80\n2,3", 2, "expected 6 bricks, but there are 5"),
        ("3\n1,2,3,1,2,1\n100\n2,3", 3, "two spacings"),
        ("3\n1,2,3,1,2,1\n100,80\n1000000000,1000000000", 4, "12 rows"),
        ("3\n1,2,3,1,2,1\n100,80\n-2,3", 4, "whole number"),
        ("3\n1,2,3,1,2,1\n100,80", 3, "expected 4 lines"),
    ] {
        demo_of_level(text).exits(1).complains(&format!("level.txt:{line}")).complains(cause);
    }
    demo(&Sandbox::new(), "--levels one.txt two.txt").exits(1).complains("one.txt").complains("two.txt");
}

#[test]
fn an_unusual_number_of_powers_is_only_a_warning() {
    demo_of_level("powers: 1\nBBB").exits(0).complains("3 to 5 powers").says("\"ticks\":9000");
}

#[test]
fn the_scores_command_ranks_the_originals_file_and_ours() {
    let sandbox = Sandbox::with("paranoid");
    let ranked = |file: &str| -> Value {
        let rows = sandbox.run(&format!("scores {file} --json"), "").succeeds().json().remove(0);
        rows.as_array().unwrap().iter().map(|row| json!([row["name"], row["score"]])).collect()
    };
    let original =
        json!([["Ana", 220], ["Bruno", 190], ["Carla", 130], ["Unregistered", 0], ["Unregistered", 0]]);
    assert_eq!(ranked("scores.csv"), original);
    assert_eq!(ranked("paranoid.txt"), json!([["Ruiz, \"Eva\"", 500], ["=1+1", 300], ["Íñigo", 300]]));
}

#[test]
fn a_worlds_file_with_commas_holds_no_scores() {
    let sandbox = Sandbox::new();
    sandbox.write("trampas.txt", "0,1,Foso,20\n\"2\", \"3\",\"Dardos\",\"5\"\n");
    sandbox.run("scores trampas.txt", "").succeeds().says("No scores");
    sandbox.run("paranoid --scores trampas.txt", "").exits(1).complains("trampas.txt:1");
    sandbox.write("best.txt", "Ruiz, Eva,500\n7,300\n\"1,2,3\",100\n");
    sandbox.run("scores best.txt", "").says("Ruiz, Eva").says("300").says("1,2,3");
}

#[test]
fn a_score_file_that_could_not_be_kept_is_refused_before_the_game() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.txt", "Ana,220\nbuy milk\n");
    sandbox.run("paranoid --scores notes.txt", "").exits(1).complains("notes.txt:2");
    sandbox.run("paranoid --scores missing/scores.txt", "").exits(1).complains("missing/scores.txt");
}
