//! The state of the screen, as the page draws it.

use serde_json::{Value, json};

use super::storage::Storage;
use crate::engine::view::Ask;
use crate::engine::{Page, Tone};
use crate::games::adventure::campaign::line_for_a_friend;
use crate::screen::{Mode, State};

/// Beside a map, the log shows no more turns.
const TURNS_BESIDE_A_MAP: usize = 2;

pub fn of(state: &State, storage: &Storage) -> Value {
    let (mode, reading) = match &state.mode {
        Mode::Playing | Mode::Saving => ("playing", None),
        Mode::Choosing(_) => ("choosing", None),
        Mode::Offered(_) => ("offered", None),
        Mode::Travelling(_) => ("travelling", None),
        Mode::Reading { title, page, .. } => {
            ("reading", Some(json!({ "title": title, "lines": lines(page) })))
        }
        Mode::Watching(_) => ("watching", None),
        Mode::Thinking(_) => ("thinking", None),
    };
    let sharing = match (&state.view.ask, &state.sharing) {
        (Ask::Points(points), Some(sharing)) => Some(json!({
            "values": sharing.values,
            "selected": sharing.selected,
            "descriptions": (points.describe)(&sharing.values),
        })),
        _ => None,
    };
    let for_a_friend = || line_for_a_friend(&storage.player.results(), &storage.world, state.language);
    json!({
        "world": storage.world,
        "language": state.language,
        "view": state.view,
        "mode": mode,
        "reading": reading,
        "log": log(state),
        "notice": state.notice.as_ref().map(lines),
        "choices": state.choices(),
        "selected": state.selected,
        "cursor": state.cursor(),
        "sharing": sharing,
        "keys": state.keys(),
        "has_review": state.has_review,
        "for_a_friend": state.is_over().then(for_a_friend),
    })
}

/// Gives the turns that are shown, the oldest first. A page to read starts at its last heading.
fn log(state: &State) -> Vec<Vec<Value>> {
    let turns: Vec<_> = state.log.pages().filter(|page| !page.text().trim().is_empty()).collect();
    let first = match state.view.map {
        Some(_) => turns.len().saturating_sub(TURNS_BESIDE_A_MAP),
        None if state.is_over() && state.has_review => turns.len().saturating_sub(1),
        None => turns.iter().rposition(|page| page.has_heading()).unwrap_or(0),
    };
    turns[first..].iter().map(|page| lines(page)).collect()
}

/// Splits a page into its lines that are not blank. Each is a list of tones and texts.
fn lines(page: &Page) -> Vec<Value> {
    let mut lines: Vec<Vec<(Tone, &str)>> = vec![Vec::new()];
    for (tone, text) in page.spans() {
        for piece in text.split_inclusive('\n') {
            let (words, last) = (piece.trim_end_matches('\n'), lines.len() - 1);
            lines[last].extend((!words.is_empty()).then_some((tone, words)));
            lines.extend(piece.ends_with('\n').then(Vec::new));
        }
    }
    let line = |spans: Vec<(Tone, &str)>| json!({ "is_heading": page.has_heading() && matches!(spans[..], [(Tone::Title, _)]), "spans": spans });
    lines.into_iter().filter(|spans| !spans.is_empty()).map(line).collect()
}
