//! The time, the date and the chance that the library is handed.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant, SystemTime};

use chrono::{DateTime, Local, Timelike};
use rand::TryRng;
use rand::rngs::SysRng;

use crate::engine::{Clock, Date, Seed};

pub const CLOCK: Clock = Clock::Real { now: elapsed, is_interrupted: || false };

static COUNTS_WORK: AtomicBool = AtomicBool::new(false);

/// Makes every later `clock` count work, for `--count-work`.
pub fn count_work() {
    COUNTS_WORK.store(true, Ordering::Relaxed);
}

/// Gives the clock that limits a search.
pub fn clock() -> Clock {
    if COUNTS_WORK.load(Ordering::Relaxed) { Clock::counting_work() } else { CLOCK }
}

pub fn elapsed() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

pub fn today() -> Date {
    Local::now().date_naive().into()
}

/// Gives the local day and minute of a moment.
pub fn date_and_time(moment: SystemTime) -> String {
    let moment = DateTime::<Local>::from(moment);
    format!("{} {:02}:{:02}", moment.date_naive(), moment.hour(), moment.minute())
}

/// The seed is short enough to type, and to survive a JSON reader that holds numbers as doubles.
pub fn random_seed() -> Seed {
    Seed(SysRng.try_next_u32().unwrap_or_default().into())
}
