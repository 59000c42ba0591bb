//! How a replay differs from the text that it should give.

use std::collections::HashMap;

use similar::{DiffOp, TextDiff};

use crate::frontends::refusals::Refusal;

/// A replay that went wrong may have skipped this many of the expected lines before it did.
const MOST_SKIPPED: usize = 100;

/// Names the first answer that went wrong, if one did, and gives the diff up to there. All that follows such
/// an answer differs too, and tells nothing.
pub fn describe(
    expected: &str,
    replayed: &str,
    refusals: &[Refusal],
    early_end: Option<u32>,
    file: &str,
) -> String {
    let (cause, end) = match (first_new_refusal(expected, replayed, refusals), early_end) {
        (Some((refusal, end)), _) => (format!("the first answer that no longer fits is on {refusal}"), end),
        (None, Some(line)) => {
            (format!("the game now ends on line {line}, before the answers do"), replayed.len())
        }
        (None, None) => return diff(expected, replayed, file),
    };
    let replayed = &replayed[..end];
    format!("{cause}\n{}", diff(counterpart(expected, replayed), replayed, file))
}

/// A recording may hold slips that were always refused, so this finds the first refusal that the expected text
/// lacks. It also tells where the first line of the game's reply ends.
fn first_new_refusal<'r>(
    expected: &str,
    replayed: &str,
    refusals: &'r [Refusal],
) -> Option<(&'r Refusal, usize)> {
    let mut unmatched = HashMap::new();
    refusals.iter().find_map(|refusal| {
        let reply = replayed.get(refusal.echo.end..)?;
        let blank = reply.len() - reply.trim_start().len();
        let end = refusal.echo.end + blank + first_lines(&reply[blank..], 1).len();
        // In JSON the status follows, and any earlier change may have altered that.
        let told = replayed[refusal.echo.start..end].split(",\"status\":").next()?;
        let left = unmatched.entry(told).or_insert_with(|| expected.matches(told).count());
        let is_new = *left == 0;
        *left = left.saturating_sub(1);
        is_new.then_some((refusal, end))
    })
}

/// Gives the start of the expected text that stands for a replay which was cut short.
fn counterpart<'e>(expected: &'e str, replayed: &str) -> &'e str {
    let expected = first_lines(expected, replayed.lines().count() + MOST_SKIPPED);
    match TextDiff::from_lines(expected, replayed).ops().last() {
        Some(&DiffOp::Delete { old_index, .. }) => first_lines(expected, old_index + 1),
        Some(&DiffOp::Replace { old_index, new_len, .. }) => first_lines(expected, old_index + new_len),
        _ => expected,
    }
}

fn first_lines(text: &str, count: usize) -> &str {
    &text[..text.split_inclusive('\n').take(count).map(str::len).sum()]
}

/// Gives a diff that `patch` accepts. Control characters are escaped, since it may be shown at a terminal.
fn diff(expected: &str, replayed: &str, file: &str) -> String {
    // `patch` reads a name up to the tab, so the name may hold spaces.
    let [old, new] = ["expected", "replayed"].map(|side| format!("{file}\t{side}"));
    let diff = TextDiff::from_lines(expected, replayed).unified_diff().header(&old, &new).to_string();
    diff.chars().fold(String::new(), |mut text, c| {
        if c.is_control() && !matches!(c, '\n' | '\t') {
            text.extend(c.escape_default());
        } else {
            text.push(c);
        }
        text
    })
}
