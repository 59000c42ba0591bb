//! Towers, through the binary.

mod campaign;
mod files;
mod generated;
mod rules;
#[cfg(unix)]
mod screen;
mod seeing;
mod terms;
mod tools;

use serde_json::Value;

use crate::support::{Run, Sandbox, fixture, script};

fn every_tile() -> String {
    fixture("towers/every-tile.toml")
}

fn tower(text: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("t.toml", text);
    sandbox
}

/// Plays in English as the first hero. The answers are separated by commas.
fn play(sandbox: &Sandbox, options: &str, answers: &str) -> Run {
    let answers: Vec<_> = ["Ana", "1"].into_iter().chain(answers.split_terminator(',')).collect();
    sandbox.run(&format!("play t.toml --lang en --seed 1 {options}"), script(&answers))
}

/// Gives the frame that follows these answers in `every_tile`.
fn after(answers: &str) -> Value {
    let frames = play(&tower(&every_tile()), "--json", answers).json();
    frames[2 + answers.split_terminator(',').count()].clone()
}
