//! The menu and the full screen, on a pseudo-terminal.

mod coming_back;
mod daily;
mod games;
mod keys;
mod leaving;
mod medals;
mod menu;
mod picture;
mod progress;

use crate::support::{Pty, Sandbox};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

/// A world of three rooms in a row: a hall with a cup, a den with a rat, and the exit with a crown.
fn small_world() -> Sandbox {
    Sandbox::world([
        "0;0;Hall\n0;1;Den\n0;2;Gate\n",
        "0;0;Cup;1;10\n0;1;Tooth;1;5\n0;2;Crown;2;70\n",
        "0;1;Rat;100;40;0\n",
        "",
    ])
}

/// Starts the small world with the first ready build: life 80, attack 80, defence 35 and dexterity 55.
fn in_the_hall(sandbox: &Sandbox, options: &str) -> Pty {
    let _ = std::fs::remove_file(sandbox.path("home/name.txt"));
    let mut game = Pty::start(sandbox, &format!("play . --fullscreen --lang en --seed 1 {options}"));
    game.shows("What is your name?").types("Eva\r").shows("Holds 13 items").types("\r").shows("Cup");
    game
}

fn win(game: &mut Pty) -> &mut Pty {
    game.types("1").types(RIGHT).types("\r").types(RIGHT).types("1").shows("You have won!")
}
