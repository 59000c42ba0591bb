//! Progress is kept, or the player is told.

use std::fs::File;
use std::os::unix::fs::PermissionsExt;

use crate::support::{Pty, Sandbox, fixture, lacks};

const SAVE: &str = "home/saves/adventure-1.json";

/// Holds a lock as a suspended game would.
fn locked(sandbox: &Sandbox, name: &str) -> File {
    let file = File::options().append(true).create(true).open(sandbox.path(name)).unwrap();
    file.lock().unwrap();
    file
}

#[test]
fn a_game_never_waits_for_another_that_holds_its_save_or_its_scores() {
    let sandbox = Sandbox::new();
    sandbox.run("", "Eva\n/save\n").exits(3);
    let _locks = ["home/saves.lock", SAVE, "scores.txt"].map(|name| locked(&sandbox, name));
    sandbox.run("resume", "80\n/save\n").exits(3).says("adventure-2.json");
    sandbox.run("--scores scores.txt --date 2024-04-08", fixture("games/win.in")).succeeds();
    assert_eq!(sandbox.read("scores.txt"), fixture("games/win.score"));
}

#[test]
fn a_full_disk_is_told_once() {
    const WORDS: &str = "The game is not being saved";
    let sandbox = Sandbox::new();
    let mut shell = Pty::shell(&sandbox, "bash");
    shell.answers("shell$ ", "ulimit -f 0; aventuras --lang en").answers("name? ", "Eva");
    // On a slow machine the failure is known only at a later prompt.
    assert!((0..1000).any(|_| {
        let is_told = shell.sees("247): ").transcript().contains(WORDS);
        if !is_told {
            shell.types("/undo\r").answers("name? ", "Eva");
        }
        is_told
    }));
    shell.types("80\r80\r35\r55\r").sees("Goblin");
    assert_eq!((shell.transcript().matches(WORDS).count(), sandbox.path(SAVE).exists()), (1, false));
}

#[test]
fn a_full_disk_is_told_on_the_full_screen() {
    let sandbox = Sandbox::new();
    let mut shell = Pty::shell(&sandbox, "bash");
    shell.answers("shell$ ", "ulimit -f 0; aventuras --lang en --fullscreen").shows("name?").types("Eva\r");
    shell.shows("Holds 13 items");
    let is_told = |screen: &str| screen.contains("not being saved");
    // On a slow machine the failure is known only after a later key.
    let mut steps = [("\r", "1 Goblin"), ("u", "Holds 13 items")].into_iter().cycle().take(1000);
    assert!(steps.any(|(key, next)| is_told(&shell.types(key).shows(next).shows("? help").screen())));
}

#[cfg(target_os = "linux")]
#[test]
fn a_new_data_folder_is_private_and_a_new_save_has_its_folder_synced() {
    if lacks("strace") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox
        .shell("printf 'Eva\\n/save\\n/quit\\n' | strace -f -y -e fsync -o calls aventuras --seed 1")
        .succeeds();
    for folder in ["home", "home/saves"] {
        assert_eq!(sandbox.path(folder).metadata().unwrap().permissions().mode() & 0o777, 0o700);
        assert!(sandbox.read("calls").contains(&format!("/{folder}>)")), "{}", sandbox.read("calls"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_medal_is_kept_in_silence_on_a_volume_that_cannot_sync() {
    if lacks("strace") {
        return;
    }
    let sandbox = Sandbox::new();
    let mut shell = Pty::shell(&sandbox, "bash");
    shell.answers(
        "shell$ ",
        "strace -f -o /dev/null -e inject=fsync,fdatasync:error=EINVAL aventuras --lang en",
    );
    shell.sees("name? ").types(&fixture("games/win.in").replace('\n', "\r")).sees("shell$ ");
    assert!(!shell.transcript().to_lowercase().contains("cannot"), "{}", shell.transcript());
    assert!(sandbox.read("home/scores/results.jsonl").contains(r#""outcome":"won""#));
}
