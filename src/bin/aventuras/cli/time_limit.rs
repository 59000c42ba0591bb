//! `--time-limit`.

use std::time::Duration;

use crate::engine::Deadline;
use crate::frontends::progress;
use crate::system;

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
    /// Runs work within the limit, and shows its progress.
    pub fn watch<T>(&self, activity: &str, work: impl FnOnce(Deadline) -> T) -> T {
        progress::show(activity, self.time_limit, || {
            work(system::clock().after(self.time_limit).share(SHARE_FOR_WORK))
        })
    }
}
