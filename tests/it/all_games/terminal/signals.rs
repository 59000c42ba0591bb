//! Suspending, secrets and signals, under a shell.

use rustix::process::Signal;

use crate::support::{Pty, Sandbox};

const SECRET: &str = "s3creto";

/// Suspends the job, and finds the terminal as the shell left it.
#[track_caller]
fn suspend<'p>(pty: &'p mut Pty, shell: &str, keys: &str) -> &'p mut Pty {
    pty.types(keys).types("\x1a").sees("Stopped").sees("shell$ ");
    // Bash has modes of its own at its prompt.
    assert!(shell == "bash" || pty.is_cooked());
    pty
}

/// `AVENTURAS_SUSPENDS=200` makes a long run of it.
#[test]
fn a_password_stays_hidden_after_a_suspend() {
    if crate::support::lacks("dash") {
        return;
    }
    let runs = std::env::var("AVENTURAS_SUSPENDS").map_or(6, |runs| runs.parse().unwrap());
    for shell in ["bash", "dash"] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::shell(&sandbox, shell);
        for run in 0..runs {
            pty.answers("shell$ ", "aventuras warriors").sees("cuenta): ");
            // Ctrl-Z comes with the email's Enter, or in the middle of the password.
            let (before, after) = SECRET.split_at(run % 2 * 4);
            suspend(&mut pty, shell, &format!("eva\r{before}")).types("fg\r");
            pty.answers("Contraseña: ", after).sees("*******").answers("cuenta): ", "/quit");
        }
        assert!(
            !pty.transcript().contains("s3cr") && !pty.transcript().contains("eto"),
            "{}",
            pty.transcript()
        );
    }
}

#[test]
fn a_password_is_hidden_where_lines_are_not_edited() {
    if crate::support::lacks("dash") {
        return;
    }
    for command in ["aventuras warriors --json", "aventuras warriors | cat", "TERM=dumb aventuras warriors"] {
        let sandbox = Sandbox::with("warriors");
        let mut pty = Pty::shell(&sandbox, "dash");
        pty.answers("shell$ ", &command.replacen("warriors", "warriors --accounts accounts.json", 1));
        pty.answers("cuenta): ", "ana@example.com")
            .sees("ana@example.com")
            .sees("Contraseña: ")
            .types("clave-dx\x7fe");
        suspend(&mut pty, "dash", "").types("fg\r").waits_until(|pty| !pty.is_cooked());
        pty.types("-prueba\r").answers("salir): ", "q").sees("Hasta pronto").sees("shell$ ");
        assert!(
            pty.is_cooked() && !pty.transcript().contains("clave") && !pty.transcript().contains("prueba")
        );
    }
}

#[test]
fn the_editor_works_after_a_suspend() {
    if crate::support::lacks("dash") {
        return;
    }
    for shell in ["bash", "dash"] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::shell(&sandbox, shell);
        pty.answers("shell$ ", "aventuras").answers("llamas? ", "Ana").sees("(50-247): ");
        suspend(&mut pty, shell, "/ayu")
            .types("fg\r")
            .sees("(50-247): /ayu")
            .types("\t")
            .shows("(50-247): /ayuda");
        pty.job_gets(Signal::STOP).sees("shell$ ").types("fg\n").sees("(50-247): /ayuda");
        pty.types("\x1b[A").shows("(50-247): Ana");
    }
}

#[test]
fn a_script_that_runs_the_game_is_suspended_with_it() {
    if crate::support::lacks("dash") {
        return;
    }
    let sandbox = Sandbox::new();
    let mut pty = Pty::shell(&sandbox, "dash");
    pty.answers("shell$ ", "sh -c 'aventuras; echo status $?'").sees("llamas? ");
    suspend(&mut pty, "dash", "An").types("fg\r").sees("llamas? An").types("\x15/quit\r").sees("status 0");
}

#[test]
fn a_suspended_game_that_is_killed_saves_and_ends() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::shell(&sandbox, "bash");
    pty.answers("shell$ ", "aventuras").answers("llamas? ", "Ana").sees("(50-247): ");
    suspend(&mut pty, "bash", "").types("kill %1\r").sees("aventuras resume");
}

#[test]
fn with_no_shell_to_come_back_from_ctrl_z_does_nothing() {
    let sandbox = Sandbox::new();
    Pty::start(&sandbox, "").sees("llamas? ").types("An\x1aa\r").sees("(50-247): ");
}

#[test]
fn ctrl_backslash_saves_on_any_terminal() {
    for name in ["dumb", "xterm"] {
        let sandbox = Sandbox::new();
        let mut game = Pty::start_with(&sandbox, "", &[("TERM", name)]);
        game.answers("llamas? ", "Ana").sees("(50-247): ").types("\x1c").sees("aventuras resume").exits(131);
        sandbox.run("resume", "80\n").says("(1-168): ");
    }
}

#[test]
fn an_ignored_signal_stays_ignored() {
    if crate::support::lacks("dash") {
        return;
    }
    let sandbox = Sandbox::new();
    // A script starts a game in the background with SIGINT ignored.
    let script = "mkfifo in out; aventuras <in >out & exec 3>in 4<out; echo Ana >&3; read -r line <&4
        kill -INT $!; echo /quit >&3; cat <&4; wait $!";
    sandbox.shell(script).exits(0);

    let mut pty = Pty::shell(&sandbox, "dash");
    pty.answers("shell$ ", "sh -c \"trap '' INT HUP; exec aventuras\"").sees("llamas? ");
    pty.job_gets(Signal::HUP).job_gets(Signal::INT).types("\x03Ana\r").sees("(50-247): ");
}

#[test]
fn a_game_saves_when_its_terminal_goes_with_no_signal() {
    for arguments in ["", "--json"] {
        let sandbox = Sandbox::new();
        Pty::start_detached(&sandbox, arguments)
            .answers("llamas? ", "Ana")
            .sees("(50-247): ")
            .hangs_up()
            .exits(129);
        sandbox.run("resume", "80\n").says("(1-168): ");
    }
}
