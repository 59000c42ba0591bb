//! Seeded damage to a file, for the tests of every loader.

use crate::engine::Dice;
use crate::files::TextFile;

#[rustfmt::skip]
const SCRAPS: [&str; 32] = [
    ";", ",", "\t", "\"", "\"\"", "\n", "\r", " ", "#", "-", ".", "*", "=", "[", "]", "{", "0", "1", "7", "e9",
    "4294967296", "99999999999999999999", "1.500", "sep=", "fila;columna;", "#N/A", "ñ", "\u{301}", "💀", "\u{1b}[2J",
    "\u{feff}", "\0",
];

/// Copies a file with one to three edits: a scrap put in, a stretch cut or repeated, or the end lost.
pub fn of(file: &TextFile, dice: &mut Dice) -> TextFile {
    let mut text = file.text().to_owned();
    for _ in 0..dice.roll(1..=3) {
        let start = text.floor_char_boundary(dice.index(text.len() + 1));
        let reach = if dice.chance(1, 4) { 60 } else { 4 };
        let end = text.floor_char_boundary(start + dice.index(reach));
        let scrap = SCRAPS[dice.index(SCRAPS.len())];
        match dice.below(10) {
            0 => text.truncate(start),
            1 | 2 => text.replace_range(start..end, ""),
            3 => text.insert_str(start, &String::from(&text[start..end])),
            4..=6 => text.insert_str(start, scrap),
            _ => text.replace_range(start..end, scrap),
        }
    }
    TextFile::new(file.name(), text)
}
