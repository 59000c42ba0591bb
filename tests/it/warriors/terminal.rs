//! At a real terminal.

use super::{PASSWORD, STORE, progress, recorded, sandbox};
use crate::support::{Pty, Sandbox};

fn logged_in(sandbox: &Sandbox, map: &str) -> Pty {
    let mut pty = Pty::start(sandbox, &format!("warriors --accounts accounts.json --seed 10 --map {map}"));
    pty.answers("cuenta): ", "ana@example.com").answers("Contraseña: ", PASSWORD);
    pty
}

#[test]
fn a_password_is_masked_and_stays_out_of_the_history() {
    let sandbox = sandbox();
    let mut pty = logged_in(&sandbox, "portal.txt");
    // The up arrow brings back the email, not the line that came after it.
    pty.sees("***************").sees("salir): ").types("\x1b[A").sees("ana@example.com").types("\x15q\r");
    pty.sees("Hasta pronto").exits(0);
    assert!(!pty.transcript().contains("clave"), "{}", pty.transcript());
}

#[test]
fn a_password_that_was_cut_cannot_be_pasted_later() {
    let sandbox = sandbox();
    let mut pty = Pty::start(&sandbox, "warriors");
    pty.answers("cuenta): ", "eva").answers("Contraseña: ", "s3creto\x15otra");
    pty.sees("no son correctos").sees("cuenta): ").types("\x19\x1b[A").sees("eva").types("\x15/quit\r");
    pty.sees("Hasta pronto").exits(0);
    assert!(!pty.transcript().contains("s3creto"), "{}", pty.transcript());
}

#[test]
fn a_login_can_be_pasted_in_one_piece() {
    let sandbox = sandbox();
    let mut pty = Pty::start(&sandbox, "warriors --accounts accounts.json");
    pty.answers("cuenta): ", &format!("ana@example.com\r{PASSWORD}\rq")).sees("Hasta pronto").exits(0);
    assert!(!pty.transcript().contains("clave"), "{}", pty.transcript());
}

#[test]
fn ctrl_c_at_a_password_restores_the_terminal() {
    let sandbox = sandbox();
    let mut pty = Pty::start(&sandbox, "warriors");
    pty.answers("cuenta): ", "eva").sees("Contraseña: ").types("abc").sees("***").types("\x03").exits(130);
}

#[test]
fn ctrl_c_stores_the_gains_and_the_save_does_not_count_them_again() {
    let sandbox = sandbox();
    let mut pty = logged_in(&sandbox, "scenario.txt");
    pty.answers("salir): ", "2");
    for answer in recorded("scenario.rec").lines().filter(|line| !line.starts_with('#')).take(14) {
        pty.types(answer).types("\r");
    }
    pty.sees("Has vencido").sees("salir): ").types("\x03").sees("Partida guardada").exits(130);
    assert_eq!(progress(&sandbox, 1), [15, 1, 45]);

    let mut pty = Pty::start(&sandbox, "resume");
    pty.answers("Contraseña: ", PASSWORD).answers("salir): ", "s").sees("Mapa 2").answers("salir): ", "q");
    pty.sees("Partida guardada").exits(0);
    assert_eq!(progress(&sandbox, 1), [16, 2, 0]);
    // A run that was left with Q goes on too.
    sandbox.run("resume", format!("{PASSWORD}\n")).exits(3).says("Mapa 2");
}

#[test]
fn a_store_that_breaks_during_a_run_is_left_alone_and_the_run_is_saved() {
    let sandbox = sandbox();
    let mut pty = logged_in(&sandbox, "portal.txt");
    pty.answers("salir): ", "2").sees("Hacia dónde");
    let whole = sandbox.read(STORE);
    sandbox.write(STORE, "{");
    pty.types("e\r").sees("Partida guardada").sees("damaged").exits(1);
    assert_eq!(sandbox.read(STORE), "{");

    sandbox.write(STORE, whole);
    sandbox.run("resume", format!("{PASSWORD}\nQ\n")).succeeds();
    assert_eq!(progress(&sandbox, 1), [16, 1, 40]);
}

#[test]
fn a_narrow_terminal_gets_whole_paragraphs_and_one_gauge_to_a_line() {
    let sandbox = sandbox();
    sandbox.write("map.txt", "P E F");
    let mut terminal =
        Pty::start_sized(&sandbox, "warriors --hero mage --lang en --seed 1 --map map.txt", 45, 80);
    terminal.shows("too. How");
    terminal.shows("\nLife ██████████ 100/100\nMana ██████████   80/80\nLevel 1 (0/50)\n");
    terminal.answers("quit): ", "E").shows("\nSilvano\nLife ██████████ 100/100\nMana ██████████   80/80\n");
}
