//! The built-in towers.

use serde_json::Value;

use crate::support::{Sandbox, fixture, project, script};

fn stated_best(name: &str) -> f64 {
    let text = std::fs::read_to_string(project(&format!("data/towers/{name}.toml"))).unwrap();
    text.parse::<toml::Table>().unwrap()["heroes"][0]["best"].as_integer().unwrap() as f64
}

/// Solves a tower within a budget of work, and wins it with that script.
pub fn solved(sandbox: &Sandbox, tower: &str, seconds: f64) -> Value {
    let arguments = format!("solve {tower} --explain --json --count-work --time-limit {seconds}");
    let report = sandbox.run(&arguments, "").exits(0).json().remove(0);
    let answers: Vec<_> =
        report["script"].as_array().unwrap().iter().map(|answer| answer.as_str().unwrap()).collect();
    let frames =
        sandbox.run(&format!("play {tower} --json --seed 1 --expect won"), script(&answers)).exits(0).json();
    assert_eq!(frames.last().unwrap()["status"]["life"].as_f64(), report["score"].as_f64(), "{tower}");
    report
}

pub fn greedy_score(report: &Value) -> f64 {
    let score = report["heroes"][0]["greedy"].get("score").unwrap();
    score.as_f64().unwrap_or(0.0)
}

#[test]
fn all_but_the_last_have_their_stated_bests_and_all_but_the_first_defeat_the_greedy_player() {
    for name in ["despensa", "cerrajero", "fundicion", "mercado", "academia", "balneario", "teatro"] {
        let (report, best) = (solved(&Sandbox::new(), name, 10.0), stated_best(name));
        assert_eq!((report["score"].as_f64(), &report["proven"]), (Some(best), &Value::Bool(true)), "{name}");
        assert!(name == "despensa" || greedy_score(&report) < best / 2.0, "{name}");
    }
}

#[test]
fn the_two_with_a_secret_hint_at_it_and_can_be_won_without_it() {
    for (name, hint) in [("balneario", "NO HAM BEHIND THE WALL"), ("teatro", "a mirror to the north")] {
        let (sandbox, answers) = (Sandbox::new(), fixture(&format!("towers/{name}.in")));
        let run = sandbox.run(&format!("play {name} --lang en --seed 1"), answers).exits(0);
        let before_the_secret = run.stdout.split_once("you have found a secret").unwrap().0;
        assert!(before_the_secret.contains(hint), "{name}");
        run.says("That is the best possible score");
        let report =
            sandbox.run(&format!("solve {name} --without * --json --count-work"), "").exits(0).json();
        assert!(report[0]["score"].as_f64().is_some_and(|score| score < stated_best(name)), "{name}");
    }
}

#[test]
fn the_last_has_a_best_that_is_reached_and_is_called_only_the_best_known() {
    let (sandbox, best) = (Sandbox::new(), stated_best("manana"));
    let report = solved(&sandbox, "tomorrow", 0.2);
    assert!(report["score"].as_f64() <= Some(best) && greedy_score(&report) < best / 2.0);
    let answers = fixture("towers/manana.in");
    sandbox.run("play tomorrow --lang en --seed 1", &answers).says("You have matched the best known score.");
    let text = std::fs::read_to_string(project("data/towers/manana.toml")).unwrap();
    for (stated, words) in [(best - 2.0, "beaten the best known score by 2"), (best + 2.0, "is not proven")] {
        sandbox.write("t.toml", text.replace(&format!("best = {best}"), &format!("best = {stated}")));
        sandbox.run("play t.toml --lang en --seed 1", &answers).says(words);
    }
}
