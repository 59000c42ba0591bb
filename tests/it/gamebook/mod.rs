//! `aventuras gamebook`.

mod books;
mod counters;
mod faults;
mod help;
mod menu;
mod original;
mod proofs;
mod rules;
#[cfg(unix)]
mod screen;
mod slips;
mod stories;
mod texts;
mod tools;

use crate::support::{Run, Sandbox};

/// Wins `faro.world` under any seed.
const FARO: &str = "10\n20\n1\n1\n1\n20\n1\n";

fn with_books() -> Sandbox {
    Sandbox::with("gamebook")
}

fn with_stories() -> Sandbox {
    Sandbox::with("stories")
}

/// `check` on a fixture with its first `old` replaced.
fn check_edited(name: &str, old: &str, new: &str) -> Run {
    let sandbox = with_books();
    sandbox.copy("stories", ".");
    assert!(sandbox.read(name).contains(old), "{old}");
    sandbox.write(name, sandbox.read(name).replacen(old, new, 1));
    sandbox.run(&format!("check {name}"), "")
}

/// Writes `book.toml`: three lines that start it at `a` and give it the ending `won`, and then this text.
fn book(text: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let opening = "title = 'Book'\nstart = 'a'\nendings.won = { outcome = 'won', text = '' }";
    sandbox.write("book.toml", format!("{opening}\n{text}\n"));
    sandbox
}
