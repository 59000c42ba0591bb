//! Reads a quest's `textos.txt`.

use std::collections::HashMap;

use super::sheet::Origin;
use super::{Kind, Source};
use crate::engine::{Language, Text, names};
use crate::files::Diagnostic;
use crate::games::adventure::world::Glossary;

const NAME: usize = 0;
const LANGUAGE: usize = 1;
const FORM: usize = 2;
const PROSE: usize = 3;

const LANGUAGES: [(Language, &[&str]); 2] = [
    (Language::Es, &["es", "español", "castellano", "spanish"]),
    (Language::En, &["en", "inglés", "english"]),
];

pub struct Texts {
    pub glossary: Glossary,
    /// The name on each row.
    pub names: Vec<Text>,
    pub origin: Origin,
}

impl Texts {
    pub fn read(source: Source) -> Self {
        let (mut glossary, mut row_names, mut first_lines) =
            (Glossary::default(), Vec::new(), HashMap::new());
        let mut origin = Origin::open(Kind::Texts, source);
        origin.read_rows(|record| {
            let (name, code) = (record.text(NAME), record.text(LANGUAGE)?);
            let Some((language, _)) = LANGUAGES.into_iter().find(|(_, words)| names::is_any(&code, words))
            else {
                let message = format!("`idioma` must be `es` or `en`, but is `{code}`");
                return record.refuse(LANGUAGE, Diagnostic::error("bad_language", message));
            };
            let name = name?;
            let first =
                *first_lines.entry((names::fold(&name), language as u8)).or_insert(record.line_number());
            if first != record.line_number() {
                let problem =
                    Diagnostic::error("repeated_text", format!("`{name}` is given twice in `{language}`"));
                return record.refuse(NAME, problem.help(format!("the first is on line {first}")));
            }
            let entry = glossary.entry(&name);
            for (column, phrase) in [(FORM, &mut entry.translation), (PROSE, &mut entry.prose)] {
                *language.pick(&mut phrase.es, &mut phrase.en) =
                    record.optional_text(column).unwrap_or_default();
            }
            row_names.push(name);
            Some(())
        });
        Self { glossary, names: row_names, origin }
    }
}
