//! A bar on stderr for long work.

use std::sync::mpsc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

/// Work that ends sooner shows no progress.
const QUIET_FOR: Duration = Duration::from_secs(1);

const TICK: Duration = Duration::from_millis(100);

/// Runs some work. If it lasts, a terminal is shown how much of the limit is used.
pub fn show<T>(activity: &str, limit: Duration, work: impl FnOnce() -> T) -> T {
    let (working, done) = mpsc::channel::<()>();
    let bar = ProgressBar::new(limit.as_millis() as u64);
    std::thread::scope(|scope| {
        if !bar.is_hidden() {
            let template = format!("{activity} [{{bar:30}}] {{elapsed}} of at most {}s", limit.as_secs_f64());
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
        work()
    })
}
