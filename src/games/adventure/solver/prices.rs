use super::loot::Loot;

/// Floating-point error in a bound stays far below this share of it.
pub const ROUNDING: f64 = 1e-9;

/// Lagrange multipliers: what a slot, a gram and a point of life are worth in coins.
#[derive(Clone, Copy, Debug)]
pub struct Prices {
    pub slot: f64,
    pub weight: f64,
    pub life: f64,
}

impl Prices {
    #[inline]
    pub fn profit(self, loot: &Loot) -> f64 {
        loot.value as f64 - self.slot - self.weight * loot.weight as f64
    }

    pub fn of(self, [slots, weight, life]: Amounts) -> f64 {
        self.slot * slots + self.weight * weight + self.life * life
    }
}

/// Slots, weight and life.
pub type Amounts = [f64; 3];

/// Whether a bound leaves room for a score. Rounding errs toward yes.
pub fn could_reach(bound: f64, score: u64) -> bool {
    bound * (1.0 + ROUNDING) >= score as f64
}

/// The greatest score that a bound leaves room for.
pub fn best_within(bound: f64, gcd: u64) -> u64 {
    (bound * (1.0 + ROUNDING)) as u64 / gcd * gcd
}
