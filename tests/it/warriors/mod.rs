//! `aventuras warriors`.

mod accounts;
mod files;
mod play;
mod progress;
#[cfg(unix)]
mod terminal;

use serde_json::Value;

use crate::support::{Sandbox, project};

const STORE: &str = "home/warriors/accounts.json";

const PASSWORD: &str = "clave-de-prueba";

/// Logs in to the account of `accounts.json`, and takes its level 1 mage, who has 35 experience.
const VLAD: &str = "ana@example.com\nclave-de-prueba\n2\n";

/// The fixtures, the statement's map, and a map whose portal is one step east.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::with("warriors");
    sandbox.write("scenario.txt", std::fs::read(project("data/warriors/scenario.txt")).unwrap());
    sandbox.write("portal.txt", "P F\n");
    sandbox
}

/// One of the project's recordings or transcripts.
fn recorded(name: &str) -> String {
    std::fs::read_to_string(project("tests/recordings/warriors").join(name)).unwrap()
}

/// The first account's games played, and the level and experience of one of its heroes.
fn progress(sandbox: &Sandbox, hero: usize) -> [u64; 3] {
    let store: Value = serde_json::from_str(&sandbox.read(STORE)).unwrap();
    let profile = &store["accounts"][0]["profile"];
    let hero = &profile["heroes"][hero];
    [&profile["games_played"], &hero["level"], &hero["experience"]].map(|number| number.as_u64().unwrap())
}

/// The reason of each refusal, in order.
fn refusals(frames: &[Value]) -> Vec<&str> {
    let events = frames.iter().flat_map(|frame| frame["events"].as_array().unwrap());
    events.filter_map(|event| event["reason"].as_str()).collect()
}

fn prompts(frames: &[Value]) -> Vec<&str> {
    frames.iter().filter_map(|frame| frame["prompt"]["id"].as_str()).collect()
}
