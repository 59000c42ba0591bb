//! The endings that a reader has found, given by their ids.

use crate::engine::view::{Panel, Row};
use crate::engine::{Language, Outcome, Page, Tone, say, tr};
use crate::games::gamebook::Book;

/// Lists the endings that have been found under their count, and keeps the others' titles secret.
pub fn found(book: &Book, ids: &[String], language: Language) -> Option<Panel> {
    let row = |(ending, _, outcome)| {
        let tone = if outcome == Outcome::Won { Tone::Good } else { Tone::Normal };
        Row::new(tone, book.ending_name(ending, language), "")
    };
    let rows: Vec<_> =
        book.endings().filter(|(_, scene, _)| ids.iter().any(|id| **id == *scene.id)).map(row).collect();
    let (count, total) = (rows.len(), book.endings().count());
    (count > 0)
        .then(|| Panel::new(tr!(language, "{count} de {total} finales", "{count} of {total} endings"), rows))
}

/// Says how many have been found, unless the book has only one.
pub fn tell(book: &Book, ids: &[String], page: &mut Page) {
    if let Some(Panel { title, .. }) = found(book, ids, page.language).filter(|_| book.endings().count() > 1)
    {
        page.end_line();
        say!(page, Treasure, "Has encontrado {title}.", "You have found {title}.");
    }
}
