//! The line front end on a real pseudo-terminal.

mod editing;
#[cfg(target_os = "linux")]
mod signals;
mod wrapping;

use std::collections::BTreeSet;

use rustix::process::Signal;

use crate::support::{Pty, Sandbox, TEN, fixture};

fn at_first_fight(sandbox: &Sandbox, arguments: &str) -> Pty {
    let mut game = Pty::start(sandbox, arguments);
    game.sees("/ayuda").answers("llamas? ", "Ana");
    for (prompt, points) in
        [("(50-247): ", "80"), ("(1-168): ", "90"), ("(1-79): ", "20"), ("(1-60): ", "60")]
    {
        game.answers(prompt, points);
    }
    game.sees("atacar: ");
    game
}

#[test]
fn a_win_and_a_death_each_append_their_line() {
    let sandbox = Sandbox::with("worlds/sample");
    for (name, ending) in [("win", "Has ganado"), ("death", "Has muerto")] {
        let mut game = Pty::start(&sandbox, &format!("{TEN} --date 2024-04-08"));
        game.sees("llamas? ").types(&fixture(&format!("games/{name}.in"))).sees(ending).exits(0);
    }
    assert_eq!(sandbox.read("puntuaciones.txt"), fixture("games/win.score") + &fixture("games/death.score"));
}

#[test]
fn with_no_score_file_a_terminal_uses_the_default_one_of_its_world() {
    let sandbox = Sandbox::new();
    Pty::start(&sandbox, "").sees("llamas? ").types(&fixture("games/win.in")).sees("Has ganado").exits(0);
    sandbox.run("scores", "").succeeds().says("adventure-sample\nRANK").says("700.0");
    Pty::start(&sandbox, "").sees("Puntuaciones:").sees("700.0 monedas");
}

#[test]
fn tab_completes_answers_and_commands_and_up_recalls_them() {
    let sandbox = Sandbox::new();
    let mut game = at_first_fight(&sandbox, "");
    game.types("ayuda\r").sees("¿Querías escribir /ayuda?").sees("atacar: ");
    game.types("t\t").sees("Trasgo").types("\r").sees("derrotado").sees("cancelar): ");
    game.types("espada ma\t\r").sees("Te guardas el objeto").sees("O): ");
    game.types("/moc\t\r").sees("Mochila de Ana").sees("O): ");
    game.types("\x1b[A").sees("/mochila");
}

#[test]
fn a_terminal_is_coloured_unless_told_otherwise() {
    let sandbox = Sandbox::new();
    assert!(at_first_fight(&sandbox, "").transcript().contains("\x1b[31m[ Trasgo"));
    assert!(!at_first_fight(&sandbox, "--color never").transcript().contains("\x1b[31m"));
}

/// Gives the relative luminance of a colour in xterm's palette.
fn luminance(index: u8) -> f64 {
    let channels = match index {
        0..8 => [1, 2, 4].map(|bit| if index & bit == 0 { 0 } else { 205 }),
        _ => [36, 6, 1].map(|unit| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / unit % 6)]),
    };
    let [red, green, blue] = channels.map(|channel| (f64::from(channel) / 255.0).powf(2.2));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[test]
fn every_colour_has_a_contrast_of_three_on_black_and_on_white() {
    let sandbox = Sandbox::new();
    let mut game = Pty::start_sized(&sandbox, "", 80, 500);
    game.sees("llamas? ").types(&format!("\n{}", fixture("games/win.in"))).sees("Has ganado");
    let cells = (0..500).flat_map(|row| (0..80).map(move |column| (row, column)));
    let colours: BTreeSet<u8> = cells
        .filter_map(|(row, column)| match game.emulator().cell(row, column)?.fgcolor() {
            vt100::Color::Idx(index) => Some(index),
            _ => None,
        })
        .collect();
    assert_eq!(colours.len(), 5);
    for colour in colours {
        let light = luminance(colour) + 0.05;
        assert!(light / 0.05 >= 3.0 && 1.05 / light >= 3.0, "colour {colour}");
    }
}

#[test]
fn every_way_out_saves_restores_the_terminal_and_writes_no_score() {
    let ways = [
        (Ok("half typed\x03"), 130),
        (Ok("\x04"), 3),
        (Ok("/quit\r"), 0),
        (Err(Signal::INT), 130),
        (Err(Signal::TERM), 143),
        (Err(Signal::HUP), 129),
    ];
    for (way, status) in ways {
        let sandbox = Sandbox::new();
        let mut game = at_first_fight(&sandbox, "");
        match way {
            Ok(keys) => game.types(keys),
            Err(signal) => game.gets(signal),
        };
        game.sees("aventuras resume").exits(status);
        assert_eq!(sandbox.files(), ["home/saves/adventure-1.json"]);
        sandbox.run("resume", "Trasgo\n").says("{ Ana (V: 80, A: 90, D: 20) } ataca");
    }
}
