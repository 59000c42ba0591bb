//! `--time-limit`, and the progress that is shown while it runs.

use std::io::{IsTerminal, Write, stderr};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use crate::engine::Deadline;

const QUIET_FOR: Duration = Duration::from_secs(1);
const BAR: usize = 30;
const TICK: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct TimeLimit {
    /// Stop after this long, and say what is not settled
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds >= 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected seconds, such as 10 or 0.5")
}

impl TimeLimit {
    /// Runs work within the limit. If it lasts, a terminal is shown how much of the limit is used.
    pub fn watch<T>(&self, activity: &str, work: impl FnOnce(Deadline) -> T) -> T {
        let (limit, (working, done)) = (self.time_limit, mpsc::channel());
        std::thread::scope(|scope| {
            if stderr().is_terminal() {
                scope.spawn(move || show_progress(activity, limit, &done));
            }
            let _working = working;
            // The rest of the time is for stopping and printing.
            work(Deadline::after(limit).share(0.97))
        })
    }
}

/// Until the other end of `done` is dropped.
fn show_progress(activity: &str, limit: Duration, done: &mpsc::Receiver<()>) {
    let (began, mut wait, mut line) = (Instant::now(), QUIET_FOR, String::new());
    while done.recv_timeout(wait) == Err(mpsc::RecvTimeoutError::Timeout) {
        let (used, limit) = (began.elapsed().as_secs_f64(), limit.as_secs_f64());
        let bar = "#".repeat(((used / limit).min(1.0) * BAR as f64) as usize);
        line = format!("{activity} [{bar:-<BAR$}] {used:.0} s of at most {limit}");
        let _ = write!(stderr(), "\r{line}");
        wait = TICK;
    }
    if !line.is_empty() {
        let _ = write!(stderr(), "\r{}\r", " ".repeat(line.len()));
    }
}
