//! `--time-limit`, and the progress that is shown while it runs.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::authoring::Deadline;

const QUIET_FOR: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Patience {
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

impl Patience {
    /// Runs work within the limit. If it lasts, a terminal is shown how much of the limit is used.
    pub fn watch<T>(&self, activity: &'static str, work: impl FnOnce(Deadline) -> T) -> T {
        let (limit, began) = (self.time_limit, Instant::now());
        let (working, done) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            scope.spawn(move || {
                let goes_on = |wait| done.recv_timeout(wait) == Err(mpsc::RecvTimeoutError::Timeout);
                if !goes_on(QUIET_FOR) {
                    return;
                }
                let bar = ProgressBar::new(limit.as_millis() as u64).with_prefix(activity);
                let template =
                    format!("{{prefix}} {{bar:30}} {{elapsed}} of at most {}s", limit.as_secs_f64());
                bar.set_style(
                    ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar()),
                );
                let bar = bar.with_elapsed(began.elapsed());
                while goes_on(TICK) {
                    bar.set_position(began.elapsed().as_millis() as u64);
                }
                bar.finish_and_clear();
            });
            let _working = working;
            work(Deadline::after(limit))
        })
    }
}
