//! `--time-limit`, and the progress that is shown while it runs.

use std::sync::mpsc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::engine::Deadline;

/// Work that ends sooner shows no progress.
const QUIET_FOR: Duration = Duration::from_secs(1);

const TICK: Duration = Duration::from_millis(100);

/// The rest of the limit is for stopping and printing.
const SHARE_FOR_WORK: f64 = 0.97;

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
        let (limit, (working, done)) = (self.time_limit, mpsc::channel::<()>());
        let bar = ProgressBar::new(limit.as_millis() as u64);
        std::thread::scope(|scope| {
            if !bar.is_hidden() {
                let template =
                    format!("{activity} [{{bar:30}}] {{elapsed}} of at most {}s", limit.as_secs_f64());
                bar.set_style(
                    ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar()),
                );
                scope.spawn(move || {
                    while done.recv_timeout(TICK) == Err(mpsc::RecvTimeoutError::Timeout) {
                        if bar.elapsed() > QUIET_FOR {
                            bar.set_position(bar.elapsed().as_millis() as u64);
                        }
                    }
                    bar.finish_and_clear();
                });
            }
            // Dropping this ends the progress bar.
            let _working = working;
            work(Deadline::after(limit).share(SHARE_FOR_WORK))
        })
    }
}
