use super::loot::{Capacity, Loot};

/// Floating-point error in a bound stays far below this share of it.
pub const ROUNDING: f64 = 1e-9;

/// The search for prices converges in a few steps; this only guards against rounding.
const PRICE_STEPS: usize = 64;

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

    /// No bag from this loot is worth more.
    pub fn bound(self, loot: &[Loot], capacity: Capacity) -> f64 {
        self.of([capacity.slots as f64, capacity.weight as f64, 0.0])
            + loot.iter().map(|loot| self.profit(loot).max(0.0)).sum::<f64>()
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

#[derive(Clone, Copy, Default)]
struct Totals {
    weight: u64,
    value: u64,
}

/// The prices that give the lowest bound: that of the linear relaxation.
///
/// For a price of weight, the best choice fills the slots by profit. The bound is convex in that price,
/// so the next try is where the lines of a too heavy choice and of a light enough one cross.
pub fn lp_prices(loot: &[Loot], capacity: Capacity) -> Prices {
    let mut ranked: Vec<(f64, &Loot)> = loot.iter().map(|loot| (0.0, loot)).collect();
    let mut choose = |weight_price: f64| {
        for (profit, loot) in &mut ranked {
            *profit = loot.value as f64 - weight_price * loot.weight as f64;
        }
        let mut slot_price = 0.0;
        if ranked.len() > capacity.slots {
            slot_price =
                ranked.select_nth_unstable_by(capacity.slots, |a, b| b.0.total_cmp(&a.0)).1.0.max(0.0);
        }
        let chosen = ranked.iter().take(capacity.slots).filter(|(profit, _)| *profit > 0.0);
        let bag = chosen.fold(Totals::default(), |sum, (_, loot)| Totals {
            weight: sum.weight + loot.weight,
            value: sum.value + loot.value,
        });
        (Prices { slot: slot_price, weight: weight_price, life: 0.0 }, bag)
    };
    let ((mut prices, mut heavy), mut light) = (choose(0.0), Totals::default());
    for _ in 0..PRICE_STEPS {
        if heavy.weight <= capacity.weight {
            break;
        }
        let crossing = (heavy.value as f64 - light.value as f64) / (heavy.weight - light.weight) as f64;
        let (next_prices, bag) = choose(crossing.max(0.0));
        prices = next_prices;
        if bag.weight >= heavy.weight || bag.weight <= light.weight {
            break;
        }
        *(if bag.weight > capacity.weight { &mut heavy } else { &mut light }) = bag;
    }
    prices
}
