//! Numbers as people and spreadsheets write them, read exactly into thousandths.

/// No number in a file may be larger.
pub const LIMIT: u64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub thousandths: u64,
    pub caveat: Option<Caveat>,
}

impl Number {
    /// Gives `None` if it has decimals, or may mean something else.
    pub fn whole(self) -> Option<u64> {
        (self.caveat.is_none() && self.thousandths.is_multiple_of(1000)).then_some(self.thousandths / 1000)
    }
}

/// Why a number may not be the one that was meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caveat {
    /// `1.500` may mean fifteen hundred.
    MaybeThousands,
    Rounded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NumberError {
    #[error("is not a number")]
    Malformed,
    #[error("is negative")]
    Negative,
    #[error("is too large")]
    TooLarge,
}

#[inline]
pub fn parse(text: &str) -> Result<Number, NumberError> {
    match parse_simple(text.as_bytes()) {
        Some(thousandths) => Ok(Number { thousandths, caveat: None }),
        None => match parse_unbounded(text)? {
            number if number.thousandths > LIMIT * 1000 => Err(NumberError::TooLarge),
            number => Ok(number),
        },
    }
}

/// Tells whether this is written as a number, in range or not.
pub fn is_numeric(text: &str) -> bool {
    parse(text) != Err(NumberError::Malformed)
}

/// Reads the common case, up to nine digits and one decimal, without the allocation of the general one.
#[inline]
fn parse_simple(text: &[u8]) -> Option<u64> {
    let (whole, tenths) = match text {
        [whole @ .., b'.' | b',', tenths @ b'0'..=b'9'] => (whole, tenths - b'0'),
        whole => (whole, 0),
    };
    if !(1..=9).contains(&whole.len()) {
        return None;
    }
    let push = |sum: u64, digit: &u8| digit.is_ascii_digit().then(|| sum * 10 + u64::from(digit - b'0'));
    Some(whole.iter().try_fold(0, push)? * 1000 + u64::from(tenths) * 100)
}

/// Works as `parse` does, for a sum that may be over the `LIMIT`.
pub fn parse_unbounded(text: &str) -> Result<Number, NumberError> {
    let unsigned = text.strip_prefix(['+', '-', '−']).unwrap_or(text);
    let (mantissa, exponent) = match unsigned.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => {
            (mantissa, Some(exponent.parse::<i16>().or(Err(NumberError::Malformed))?))
        }
        None => (unsigned, None),
    };
    let (whole, fraction) =
        split_spaced(mantissa).or_else(|| split_decimals(mantissa)).ok_or(NumberError::Malformed)?;
    let digits: Vec<u8> =
        whole.bytes().chain(fraction.bytes()).filter(u8::is_ascii_digit).map(|d| d - b'0').collect();
    if text.starts_with(['-', '−']) && digits.iter().any(|&digit| digit > 0) {
        return Err(NumberError::Negative);
    }

    // This is how many digits, padded with zeros, make up whole thousandths.
    let kept = (digits.len() - fraction.len()) as isize + 3 + isize::from(exponent.unwrap_or(0));
    let digit =
        |index: isize| usize::try_from(index).ok().and_then(|at| digits.get(at)).copied().unwrap_or(0);
    let thousandths = (0..kept)
        .try_fold(0_u64, |sum, index| sum.checked_mul(10)?.checked_add(digit(index).into()))
        .map(|floor| floor.saturating_add((digit(kept) >= 5).into()))
        .ok_or(NumberError::TooLarge)?;

    let could_be_grouped = exponent.is_none() && fraction.len() == 3 && is_leading_group(whole);
    let caveat = if digits.iter().skip(kept.max(0) as usize).any(|&digit| digit > 0) {
        Some(Caveat::Rounded)
    } else {
        could_be_grouped.then_some(Caveat::MaybeThousands)
    };
    Ok(Number { thousandths, caveat })
}

/// Reads the thousands separators of French and Swiss spreadsheets. An ordinary space is not one, since it
/// may stand between two numbers.
fn split_spaced(mantissa: &str) -> Option<(&str, &str)> {
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let mark = whole.matches(['\u{a0}', '\u{202f}', '\u{2009}', '\'', '’']).next()?;
    (is_grouped(whole, mark) && is_digits(fraction)).then_some((whole, fraction))
}

/// Gives the whole part, which may keep its thousands marks, and the decimals.
fn split_decimals(mantissa: &str) -> Option<(&str, &str)> {
    let Some(last) = mantissa.rfind(['.', ',']) else {
        return (!mantissa.is_empty() && is_digits(mantissa)).then_some((mantissa, ""));
    };
    let (whole, mark, fraction) = (&mantissa[..last], &mantissa[last..=last], &mantissa[last + 1..]);
    if whole.contains(mark) {
        return is_grouped(mantissa, mark).then_some((mantissa, ""));
    }
    let other_mark = if mark == "." { "," } else { "." };
    (mantissa.len() > 1 && is_digits(fraction) && (is_digits(whole) || is_grouped(whole, other_mark)))
        .then_some((whole, fraction))
}

fn is_grouped(whole: &str, mark: &str) -> bool {
    let mut groups = whole.split(mark);
    groups.next().is_some_and(is_leading_group) && groups.all(|group| group.len() == 3 && is_digits(group))
}

fn is_leading_group(group: &str) -> bool {
    (1..=3).contains(&group.len()) && is_digits(group) && !group.starts_with('0')
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_is_read_exactly() {
        let cases = [
            ("1.5", 1500),
            ("1,5", 1500),
            (".5", 500),
            ("+3", 3000),
            ("20.0", 20_000),
            ("7.", 7000),
            ("1.234,5", 1_234_500),
            ("1,234.5", 1_234_500),
            ("1.234.567", 1_234_567_000),
            ("2\u{a0}500", 2_500_000),
            ("1\u{202f}234\u{202f}567,5", 1_234_567_500),
            ("1'234.567", 1_234_567),
            ("12’000", 12_000_000),
            ("0.125", 125),
            ("1.5e0", 1500),
            ("1E+03", 1_000_000),
            ("5e-3", 5),
            ("2.50000", 2500),
            ("-0", 0),
            ("1000000000", 1_000_000_000_000),
            ("1234.567", 1_234_567),
            ("1.234,567", 1_234_567),
        ];
        for (text, thousandths) in cases {
            assert_eq!(parse(text), Ok(Number { thousandths, caveat: None }), "{text}");
        }
    }

    #[test]
    fn a_doubtful_reading_is_flagged() {
        let cases = [
            ("1.500", 1500, Caveat::MaybeThousands),
            ("12,000", 12_000, Caveat::MaybeThousands),
            ("0.12345", 123, Caveat::Rounded),
            ("0.9995", 1000, Caveat::Rounded),
            ("1e-9", 0, Caveat::Rounded),
        ];
        for (text, thousandths, caveat) in cases {
            assert_eq!(parse(text), Ok(Number { thousandths, caveat: Some(caveat) }), "{text}");
        }
    }

    #[test]
    fn anything_else_is_refused_with_its_cause() {
        for text in [
            "", ".", "O", "NaN", "inf", "1.2.3", "1,23.4", "1 500", "1'50", "1,5'000", "1e", "e1", "１",
            "--1", "3kg",
        ] {
            assert_eq!(parse(text), Err(NumberError::Malformed), "{text}");
        }
        assert_eq!(parse("-1.5"), Err(NumberError::Negative));
        for text in ["1000000001", "1e999", "99999999999999999999999"] {
            assert_eq!(parse(text), Err(NumberError::TooLarge), "{text}");
        }
    }
}
