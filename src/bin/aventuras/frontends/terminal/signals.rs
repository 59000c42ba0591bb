//! Which signals the program may catch.

use std::sync::Arc;

use signal_hook::consts::SIGINT;

/// Makes Ctrl-C end a piped game with status 130. Such a game has nothing to save or restore.
pub fn exit_on_ctrl_c() {
    if !is_ignored(SIGINT) {
        // If this fails, Ctrl-C still ends the process.
        let _ = signal_hook::flag::register_conditional_shutdown(SIGINT, 128 + SIGINT, Arc::new(true.into()));
    }
}

/// Tells whether the program was started with this signal ignored, as by `nohup` or a script's `&`.
///
/// Only Linux tells this to safe code.
pub fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask =
        status.lines().find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}
