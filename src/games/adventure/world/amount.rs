//! Coins and weights, in thousandths: 0.4 + 0.2 + 0.3 + 0.1 kg must fit a 1 kg bag.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign};

use serde::{Serialize, Serializer};

macro_rules! amount {
    ($name:ident) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u64);

        impl $name {
            /// Prints as few decimals as it needs, but at least one.
            pub fn decimal(self) -> Decimal {
                Decimal { thousandths: self.0, mark: '.', bare_if_whole: false }
            }

            pub fn to_f64(self) -> f64 {
                self.0 as f64 / 1000.0
            }
        }

        impl Add for $name {
            type Output = Self;

            fn add(self, other: Self) -> Self {
                Self(self.0 + other.0)
            }
        }

        impl AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                self.0 += other.0;
            }
        }

        impl Sum for $name {
            fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
                amounts.fold(Self(0), Add::add)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.decimal().fmt(f)
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_f64(self.to_f64())
            }
        }
    };
}

amount!(Coins);
amount!(Weight);

impl Coins {
    /// Writes it out in English, as the authoring commands do.
    pub fn in_words(self) -> String {
        format!("{} coin{}", self.decimal().bare(), if self.0 == 1000 { "" } else { "s" })
    }
}

/// One way to print an amount.
#[derive(Clone, Copy)]
pub struct Decimal {
    thousandths: u64,
    mark: char,
    bare_if_whole: bool,
}

impl Decimal {
    pub fn with_mark(self, mark: char) -> Self {
        Self { mark, ..self }
    }

    /// Prints `100` rather than `100.0`.
    pub fn bare(self) -> Self {
        Self { bare_if_whole: true, ..self }
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (whole, fraction, mark) = (self.thousandths / 1000, self.thousandths % 1000, self.mark);
        match fraction {
            0 if self.bare_if_whole => write!(f, "{whole}"),
            _ if fraction % 100 == 0 => write!(f, "{whole}{mark}{}", fraction / 100),
            _ if fraction % 10 == 0 => write!(f, "{whole}{mark}{:02}", fraction / 10),
            _ => write!(f, "{whole}{mark}{fraction:03}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_print_with_as_few_decimals_as_they_need() {
        assert_eq!(
            [100_000, 250, 50, 1005, 0].map(|n| Coins(n).to_string()),
            ["100.0", "0.25", "0.05", "1.005", "0.0"]
        );
    }
}
