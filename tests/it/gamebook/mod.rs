//! `aventuras gamebook`.

mod books;
mod menu;
mod original;
mod rules;

use crate::support::{Run, Sandbox};

/// Wins `faro.world` under any seed.
const FARO: &str = "10\n20\n1\n1\n1\n20\n1\n";

fn with_books() -> Sandbox {
    Sandbox::with("gamebook")
}

/// `check` on a fixture with its first `old` replaced.
fn check_edited(name: &str, old: &str, new: &str) -> Run {
    let sandbox = with_books();
    assert!(sandbox.read(name).contains(old), "{old}");
    sandbox.write(name, sandbox.read(name).replacen(old, new, 1));
    sandbox.run(&format!("check {name}"), "")
}
