//! In a real pseudo-terminal.

use rustix::process::Signal;

use crate::support::{Pty, Sandbox};

const LEFT: &str = "\x1b[D";
const UP: &str = "\x1b[A";
const LEAVE_SCREEN: &str = "\x1b[?25h\x1b[?1049l";

/// Under this seed, each of the three serves breaks one blue brick of `low.txt` and is then missed.
const SHORT_GAME: &str = "paranoid --lang en --levels low.txt --seed 158";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::with("paranoid");
    sandbox.write("low.txt", format!("powers: 3\n{}BBBBBBBBBBBBB", ".\n".repeat(11)));
    sandbox
}

/// Plays to the end, with 30 points.
fn lose(sandbox: &Sandbox, arguments: &str) -> Pty {
    let mut pty = start(sandbox, arguments);
    pty.types(UP).shows("Ball lost!").types(UP).shows("Last life!").types(UP).shows("You scored 30 points");
    pty
}

/// Goes past the title of the short game.
fn start(sandbox: &Sandbox, arguments: &str) -> Pty {
    let mut pty = Pty::start(sandbox, &format!("{SHORT_GAME} {arguments}"));
    pty.shows("Enter play").types("\r").shows("LEVEL 1 · Sunset   │");
    pty
}

/// Loses one ball, with 10 points.
fn half_played(sandbox: &Sandbox) -> Pty {
    let mut pty = start(sandbox, "--scores new.txt");
    pty.types(UP).shows("Ball lost!");
    pty
}

/// The column of the paddle's keel, in a game without colour.
fn paddle(screen: &str) -> Option<usize> {
    screen.lines().nth(21)?.chars().skip(1).take(78).position(|cell| cell != ' ')
}

#[test]
fn the_terminal_is_restored_after_q_ctrl_c_and_signals() {
    let sandbox = Sandbox::new();
    for (key, status) in [("q", 0), (" Q", 0), ("\x03", 130)] {
        Pty::start(&sandbox, "paranoid").shows("VIDAS").types(key).sees(LEAVE_SCREEN).exits(status);
    }
    for (signal, status) in [(Signal::TERM, 143), (Signal::INT, 130), (Signal::HUP, 129)] {
        Pty::start(&sandbox, "paranoid").shows("VIDAS").gets(signal).sees(LEAVE_SCREEN).exits(status);
    }
    assert_eq!(sandbox.files(), [""; 0]);
}

#[test]
fn it_ends_when_its_terminal_hangs_up_even_with_no_signal() {
    let sandbox = Sandbox::new();
    for start in [Pty::start, Pty::start_detached] {
        start(&sandbox, "paranoid --demo").shows("DEMO").types(UP).hangs_up().exits(129);
        start(&sandbox, "paranoid").shows("VIDAS").hangs_up().exits(129);
    }
}

#[test]
fn it_shows_its_keys_and_powers_and_then_waits_for_the_serve() {
    let sandbox = sandbox();
    let mut pty = Pty::start(&sandbox, &format!("{SHORT_GAME} --color never"));
    pty.shows("← → or mouse   move")
        .shows("wider paddle")
        .shows("extra life")
        .types("\r")
        .shows("click serve");
    // A headless game serves by itself after two seconds.
    std::thread::sleep(std::time::Duration::from_millis(2500));
    pty.types(LEFT).shows_that(|screen| paddle(screen) == Some(31));
    assert!(pty.screen().contains("click serve"), "{}", pty.screen());
}

#[test]
fn a_tap_moves_the_paddle_two_columns_and_a_held_key_to_the_wall() {
    let sandbox = sandbox();
    let mut pty = start(&sandbox, "--color never");
    pty.shows_that(|screen| paddle(screen) == Some(33));
    pty.types(LEFT).shows_that(|screen| paddle(screen) == Some(31));
    pty.types("\x1b[C").shows_that(|screen| paddle(screen) == Some(33));
    // A release is reported, and then a key stays down.
    pty.types("\x1b[1;1:3C\x1b[C").shows_that(|screen| paddle(screen) == Some(66));
}

#[test]
fn the_paddle_follows_the_mouse_and_a_click_serves() {
    let sandbox = sandbox();
    let mut pty = start(&sandbox, "--color never");
    assert_eq!(pty.emulator().mouse_protocol_mode(), vt100::MouseProtocolMode::AnyMotion);
    pty.types("\x1b[<35;1;5M").shows_that(|screen| paddle(screen) == Some(0));
    pty.types("\x1b[<35;80;5M").shows_that(|screen| paddle(screen) == Some(66));
    pty.clicks(79, 5).shows("Space pause").types("\x03").sees(LEAVE_SCREEN).exits(130);
    assert_eq!(pty.emulator().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}

#[test]
fn esc_and_ctrl_c_quit_on_a_russian_layout() {
    // The last three are in kitty's protocol, with the key's Latin name and without.
    for (key, status) in [("й\x1b", 0), ("\x1b[27u", 0), ("\x1b[1089::99;5u", 130), ("\x1b[1089;5u", 130)] {
        Pty::start(&Sandbox::new(), "paranoid").shows("VIDAS").types(key).exits(status);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_z_and_sigtstp_suspend_the_game_and_it_comes_back_paused() {
    if crate::support::lacks("dash") {
        return;
    }
    let sandbox = Sandbox::new();
    let mut pty = Pty::shell(&sandbox, "dash");
    pty.answers("shell$ ", "aventuras paranoid --demo");
    for by_key in [true, false] {
        pty.shows("Espacio pausa");
        if by_key {
            pty.types("\x1a")
        } else {
            pty.job_gets(Signal::TSTP)
        };
        pty.sees(LEAVE_SCREEN).sees("shell$ ");
        assert!(pty.is_cooked() && !pty.emulator().alternate_screen());
        pty.types("fg\r").shows("PAUSA").shows("VIDAS").types(" ");
    }
    pty.types("q").answers("shell$ ", "exit").exits(0);
}

#[test]
fn quitting_offers_a_score_that_has_earned_a_place() {
    let sandbox = sandbox();
    half_played(&sandbox).types("q").shows("Type your name").types("\x1b").exits(0);
    assert!(!sandbox.path("new.txt").exists());
    half_played(&sandbox).types("q").shows("Type your name").types("Eva\r").exits(0);
    half_played(&sandbox).gets(Signal::TERM).exits(143);
    assert_eq!(sandbox.read("new.txt"), "Eva,10\nAnonymous,10\n");
}

#[test]
fn space_pauses_and_neither_its_repeat_nor_its_release_is_a_press() {
    for again in ["\x1b[32;1:2u", "\x1b[32;1:3u"] {
        let mut pty = Pty::start(&Sandbox::new(), "paranoid --demo");
        pty.shows("VIDAS").types(" ").shows("PAUSA").types(again).types(" ").shows("Espacio pausa");
        pty.types("q").exits(0);
        assert_eq!(pty.sees(LEAVE_SCREEN).transcript().matches("PAUSA").count(), 1);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_small_window_pauses_the_game_and_a_large_one_enlarges_it() {
    let mut pty = Pty::start(&Sandbox::new(), "paranoid --lang en --demo");
    pty.shows("LIVES").resizes(60, 20).shows("60×20 → 80×24").resizes(1, 1);
    pty.resizes(160, 48).shows("PAUSED").shows("Space resume");
    pty.types(" ")
        .shows_that(|screen| screen.lines().position(|line| line.contains("Space pause")) == Some(45));
    pty.types("q").exits(0);
}

#[test]
fn colour_follows_the_option_and_the_environment() {
    for (option, variable, expected) in [
        ("auto", ("COLORTERM", "truecolor"), [true, false]),
        ("auto", ("COLORTERM", ""), [false, true]),
        ("auto", ("NO_COLOR", "1"), [false, false]),
        ("always", ("NO_COLOR", "1"), [false, true]),
        ("never", ("COLORTERM", "truecolor"), [false, false]),
    ] {
        let mut pty = Pty::start_with(&Sandbox::new(), &format!("paranoid --color {option}"), &[variable]);
        let sent = pty.shows("salir").transcript();
        assert_eq!(["38;2;", "38;5;"].map(|code| sent.contains(code)), expected, "{option} {variable:?}");
    }
}

#[test]
fn one_of_the_best_five_gives_a_name_which_is_kept_for_the_next_run() {
    let sandbox = sandbox();
    let mut pty = lose(&sandbox, "");
    // Another game ends meanwhile.
    sandbox.write("home/scores/paranoid.txt", "Eva,30\n");
    pty.shows("Type your name").types("=Quique, ñx\x7f\r").shows("1  Eva").shows("2  =Quique, ñ ");
    pty.types("\r").shows("LIVES ♥ ♥ ♥").types("q").exits(0);
    assert_eq!(sandbox.read("home/scores/paranoid.txt"), "Eva,30\n\"'=Quique, ñ\",30\n");
    sandbox.run("scores", "").says("=Quique, ñ");
    Pty::start(&sandbox, "paranoid").shows("RÉCORD 30");
}

#[test]
fn anyone_else_only_sees_the_best_five() {
    let (sandbox, scores) = (sandbox(), "A,70\nB,60\nC,50\nD,40\nE,30\n");
    sandbox.write("full.txt", scores);
    lose(&sandbox, "--scores full.txt").shows("The best five").shows("5  E ").types("q").exits(0);
    assert_eq!(sandbox.read("full.txt"), scores);
}

#[test]
fn a_score_that_waits_for_its_name_survives_a_hang_up() {
    let sandbox = sandbox();
    lose(&sandbox, "--scores scores.csv").shows("4  _").hangs_up().exits(129);
    assert_eq!(sandbox.read("scores.csv"), "Ana,220\nBruno,190\nCarla,130\nAnonymous,30\nUnregistered,0\n");
}

#[test]
fn ctrl_c_at_the_name_writes_no_score() {
    let sandbox = sandbox();
    lose(&sandbox, "--scores new.txt").shows("1  _").types("Eva\x03").exits(130);
    assert!(!sandbox.path("new.txt").exists());
}

#[test]
fn a_score_that_cannot_be_written_is_printed() {
    let sandbox = sandbox();
    let mut pty = lose(&sandbox, "--scores new.txt");
    sandbox.write("new.txt", "buy milk\n");
    pty.types("Eva\r").shows("could not be saved").types("q").sees(LEAVE_SCREEN).sees("Eva,30").exits(1);
    assert_eq!(sandbox.read("new.txt"), "buy milk\n");
}

#[test]
fn the_bell_rings_at_each_lost_life_only_with_sound() {
    for (option, rings) in [("", 0), ("--sound", 3)] {
        let transcript = lose(&sandbox(), option).transcript();
        assert_eq!(transcript.matches('\x07').count(), rings);
    }
}

#[test]
fn the_menu_plays_the_fast_levels_and_their_title_explains_the_speed_powers() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "menu --lang en");
    pty.opens("Classics").opens("Fast Paranoid").shows("»»  faster ball").shows("««  slower ball");
    assert!(!Pty::start(&sandbox, "paranoid --lang en").shows("extra life").screen().contains("faster"));
}
