//! Finds a world's files in a folder, by their Spanish or English names in any letter case.

use std::path::Path;

use super::{Kind, Source};
use crate::files::{Diagnostic, Report, TextFile, toml};

pub struct Folder<'a> {
    pub(super) path: &'a Path,
    /// The names of its files, sorted.
    names: Vec<String>,
}

impl<'a> Folder<'a> {
    pub fn list(path: &'a Path) -> Result<Self, Report> {
        let listing =
            path.read_dir().map_err(|error| Diagnostic::io("cannot read this folder", &error).about(path))?;
        let is_a_book = |name: &str| {
            TextFile::read(&path.join(name)).is_ok_and(|file| toml::Kind::of(&file) == toml::Kind::Book)
        };
        // Opening anything but an ordinary file could wait for ever.
        let files = listing.flatten().filter(|entry| entry.path().is_file());
        let mut names: Vec<String> = (files.filter_map(|entry| entry.file_name().into_string().ok()))
            .filter(|name| !(Kind::Settings.is_named(name) && is_a_book(name)))
            .collect();
        names.sort();
        Ok(Self { path, names })
    }

    /// An English name counts only where the Spanish one is absent.
    pub fn candidates(&self, kind: Kind) -> Vec<&str> {
        let with = |stem| self.names.iter().map(String::as_str).filter(move |name| kind.has_stem(name, stem));
        with(if with(kind.stem()).next().is_some() { kind.stem() } else { kind.english_stem() }).collect()
    }

    pub fn has(&self, kind: Kind) -> bool {
        !self.candidates(kind).is_empty()
    }

    /// Gives an empty text in place of a file that is missing.
    pub fn source(&self, kind: Kind, report: &mut Report) -> Source {
        let stem = kind.stem();
        let problem = match self.candidates(kind)[..] {
            [only] => return Source::Path(self.path.join(only)),
            [first, second, ..] => {
                let message = format!("both `{first}` and `{second}` could be the {stem} file");
                Some(Diagnostic::error("two_files", message).help("remove or rename one"))
            }
            [] => self.missing(kind),
        };
        if let Some(problem) = problem {
            report.append(problem.about(self.path));
        }
        Source::Text(TextFile::new(&self.path.join(kind.file_name()).to_string_lossy(), ""))
    }

    /// A quest's tables are optional, so one is missed only if some file is named almost like it.
    fn missing(&self, kind: Kind) -> Option<Diagnostic> {
        let stem = kind.stem();
        let is_near = |name: &&String| {
            [stem, kind.english_stem()]
                .iter()
                .any(|stem| name.to_lowercase().contains(&stem[..stem.len() - 1]))
                && !Kind::all().any(|other| other.is_named(name))
        };
        let message = format!("this folder has no {stem}.txt or {stem}.csv");
        let (problem, help) = if kind == Kind::Rooms {
            let help = "a world's folder holds salas.txt, items.txt, monstruos.txt and trampas.txt";
            (Diagnostic::error("missing_file", message), help)
        } else {
            let message = format!("{message}, so the world has no {}", kind.english_stem());
            (Diagnostic::warning("missing_file", message), "an empty file silences this")
        };
        match self.names.iter().find(is_near) {
            Some(name) => {
                Some(problem.help(format!("if `{name}` is meant, save it as text or CSV with that name")))
            }
            None => Kind::PLAIN.contains(&kind).then(|| problem.help(help)),
        }
    }
}
