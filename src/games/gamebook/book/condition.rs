//! The language of `if`, `assert` and the braces of a text.

use std::cmp::Ordering;

use super::{CounterId, FlagId, ItemId};
use crate::files::toml::Place;

pub type Condition = Formula<Test>;

/// Tests joined by `not`, `and` and `or`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Formula<T> {
    Test(T),
    Not(Box<Self>),
    And(Vec<Self>),
    Or(Vec<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    /// `seen(ID)` is a flag too.
    Holds(ItemOrFlag),
    Compare(Operand, Comparison, Operand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ItemOrFlag {
    Item(ItemId),
    Flag(FlagId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Counter(CounterId),
    Number(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub symbol: &'static str,
    /// The comparison holds if `left.cmp(right)` is one of these.
    pub orderings: &'static [Ordering],
}

pub const AT_MOST: Comparison = COMPARISONS[0];
pub const AT_LEAST: Comparison = COMPARISONS[1];

/// Each symbol comes before any that it starts with.
pub const COMPARISONS: [Comparison; 6] = {
    use Ordering::{Equal, Greater, Less};
    [
        Comparison { symbol: "<=", orderings: &[Less, Equal] },
        Comparison { symbol: ">=", orderings: &[Greater, Equal] },
        Comparison { symbol: "==", orderings: &[Equal] },
        Comparison { symbol: "!=", orderings: &[Less, Greater] },
        Comparison { symbol: "<", orderings: &[Less] },
        Comparison { symbol: ">", orderings: &[Greater] },
    ]
};

/// Anything that a condition can ask about, and an effect can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Variable {
    Item(ItemId),
    Flag(FlagId),
    Counter(CounterId),
}

impl From<ItemOrFlag> for Variable {
    fn from(held: ItemOrFlag) -> Self {
        match held {
            ItemOrFlag::Item(item) => Self::Item(item),
            ItemOrFlag::Flag(flag) => Self::Flag(flag),
        }
    }
}

impl Variable {
    pub fn item(self) -> Option<ItemId> {
        if let Self::Item(item) = self { Some(item) } else { None }
    }
}

/// A condition with its place in the file, for diagnostics.
#[derive(Clone, Debug)]
pub struct PlacedCondition {
    pub condition: Condition,
    pub place: Place,
}

impl<T> Formula<T> {
    /// Gives the formulas that this one joins or negates.
    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Test(_) => &[],
            Self::Not(part) => std::slice::from_ref(part),
            Self::And(parts) | Self::Or(parts) => parts,
        }
    }

    /// Lists the formula itself and every part of it, in the order written.
    pub fn walk(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || pending.pop().inspect(|next| pending.extend(next.parts().iter().rev())))
    }

    pub fn tests(&self) -> impl Iterator<Item = &T> {
        self.walk().filter_map(|part| if let Self::Test(test) = part { Some(test) } else { None })
    }

    /// Evaluates the formula. A test may be unknown (`None`), and then so is the result, unless the others decide it.
    pub fn value(&self, test: &impl Fn(&T) -> Option<bool>) -> Option<bool> {
        let deciding = match self {
            Self::Test(one) => return test(one),
            Self::Not(part) => return part.value(test).map(|value| !value),
            Self::And(_) => false,
            Self::Or(_) => true,
        };
        let mut result = Some(!deciding);
        for part in self.parts() {
            match part.value(test) {
                Some(value) if value == deciding => return Some(deciding),
                Some(_) => {}
                None => result = None,
            }
        }
        result
    }

    /// Converts every test, even after one has failed.
    pub fn try_map<U>(&self, convert: &mut impl FnMut(&T) -> Option<U>) -> Option<Formula<U>> {
        let mut each = |parts: &[Self]| {
            let converted: Vec<_> = parts.iter().map(|part| part.try_map(convert)).collect();
            converted.into_iter().collect::<Option<_>>()
        };
        Some(match self {
            Self::And(parts) => Formula::And(each(parts)?),
            Self::Or(parts) => Formula::Or(each(parts)?),
            Self::Not(part) => Formula::Not(part.try_map(convert)?.into()),
            Self::Test(test) => Formula::Test(convert(test)?),
        })
    }

    /// Writes the formula with only the brackets that it needs.
    pub fn written(&self, test: &impl Fn(&T) -> String) -> String {
        let part = |part: &Self| match (self, part) {
            (_, Self::Or(_)) | (Self::And(_) | Self::Not(_), Self::And(_)) => {
                format!("({})", part.written(test))
            }
            _ => part.written(test),
        };
        match self {
            Self::Test(one) => test(one),
            Self::Not(inner) => format!("not {}", part(inner)),
            Self::And(parts) => parts.iter().map(part).collect::<Vec<_>>().join(" and "),
            Self::Or(parts) => parts.iter().map(part).collect::<Vec<_>>().join(" or "),
        }
    }
}

/// The empty condition always holds.
impl Default for Condition {
    fn default() -> Self {
        Self::And(Vec::new())
    }
}

impl Condition {
    /// Gives the item or flag and its wanted value, if this is only `x` or `not x`.
    pub fn as_literal(&self) -> Option<(ItemOrFlag, bool)> {
        match self {
            Self::Test(Test::Holds(held)) => Some((*held, true)),
            Self::Not(part) => part.as_literal().map(|(held, value)| (held, !value)),
            _ => None,
        }
    }

    pub fn variables(&self) -> impl Iterator<Item = Variable> {
        let variables = |test: &Test| match *test {
            Test::Holds(held) => [Some(held.into()), None],
            Test::Compare(left, _, right) => [left, right].map(|side| side.counter().map(Variable::Counter)),
        };
        self.tests().flat_map(variables).flatten()
    }
}

impl Operand {
    pub fn counter(self) -> Option<CounterId> {
        if let Self::Counter(counter) = self { Some(counter) } else { None }
    }
}
