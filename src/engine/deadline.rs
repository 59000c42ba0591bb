//! The limits of long work.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

/// A clock that counts work moves on by this much each time that it is read.
const TICK: Duration = Duration::from_micros(10);

/// What measures the time that work may take.
#[derive(Clone, Copy, Debug)]
pub enum Clock {
    /// Tells the time since any fixed moment. Every deadline has passed while the user interrupts.
    Real { now: fn() -> Duration, is_interrupted: fn() -> bool },
    /// Counts how often it is read, so that a result does not depend on the machine's speed.
    Work(&'static AtomicU64),
}

impl Clock {
    /// The count is leaked so that a deadline stays `Copy`. Only tests ask for this clock.
    pub fn counting_work() -> Self {
        Self::Work(Box::leak(Box::default()))
    }

    pub fn after(self, limit: Duration) -> Deadline {
        const LONGEST: Duration = Duration::from_hours(24 * 365);
        Deadline { clock: self, end: self.now() + limit.min(LONGEST) }
    }

    fn now(self) -> Duration {
        match self {
            Self::Real { now, .. } => now(),
            Self::Work(readings) => TICK.mul_f64(readings.fetch_add(1, Ordering::Relaxed) as f64),
        }
    }
}

/// At a deadline, long work must stop and say what it has.
#[derive(Clone, Copy, Debug)]
pub struct Deadline {
    clock: Clock,
    end: Duration,
}

impl Deadline {
    pub fn has_passed(self) -> bool {
        matches!(self.clock, Clock::Real { is_interrupted, .. } if is_interrupted())
            || self.clock.now() >= self.end
    }

    /// Leaves the rest of the remaining time for what comes after.
    pub fn share(self, fraction: f64) -> Self {
        self.clock.after(self.time_left().mul_f64(fraction))
    }

    pub fn time_left(self) -> Duration {
        self.end.saturating_sub(self.clock.now())
    }

    pub fn sooner_by(self, margin: Duration) -> Self {
        Self { end: self.end.saturating_sub(margin), ..self }
    }
}

/// What stopped a search before it had settled its question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Time,
    Memory,
}
