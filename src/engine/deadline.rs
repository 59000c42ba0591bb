use std::time::{Duration, Instant};

/// At a deadline, long work must stop and say what it has.
#[derive(Clone, Copy, Debug)]
pub struct Deadline(Instant);

impl Deadline {
    pub fn after(limit: Duration) -> Self {
        const LONGEST: Duration = Duration::from_hours(24 * 365);
        Self(Instant::now() + limit.min(LONGEST))
    }

    pub fn has_passed(self) -> bool {
        Instant::now() >= self.0
    }

    /// Leaves the rest of the remaining time for what comes after.
    pub fn share(self, fraction: f64) -> Self {
        Self::after(self.0.saturating_duration_since(Instant::now()).mul_f64(fraction))
    }

    pub fn sooner_by(self, margin: Duration) -> Self {
        Self(self.0.checked_sub(margin).unwrap_or(self.0))
    }
}
