//! Finds a world's files in a folder or a workbook, by their Spanish or English names in any letter case.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::{Source, is_tower};
use crate::disk::{self, Workbook};
use crate::files::{Diagnostic, Report, TextFile, toml};
use crate::games::adventure::world::{Files, Kind};

pub struct Folder<'a> {
    path: &'a Path,
    /// The names of its files, sorted.
    names: Vec<String>,
    /// The sheets of a workbook, which are among `names` as the CSV files that they stand for.
    sheets: HashMap<String, Source>,
}

impl<'a> Folder<'a> {
    pub fn list(path: &'a Path) -> Result<Self, Report> {
        let listing =
            path.read_dir().map_err(|error| Diagnostic::io("cannot read this folder", &error).about(path))?;
        let is_a_book = |name: &str| {
            disk::read(&path.join(name)).is_ok_and(|file| toml::Kind::of(&file) == toml::Kind::Book)
        };
        // Opening anything but an ordinary file could wait for ever.
        let files = listing.flatten().filter(|entry| entry.path().is_file());
        let mut names: Vec<String> = (files.filter_map(|entry| entry.file_name().into_string().ok()))
            .filter(|name| !(Kind::Settings.is_named(name) && is_a_book(name)))
            .collect();
        names.sort();
        Ok(Self { path, names, sheets: HashMap::new() })
    }

    pub fn of_workbook(path: &'a Path) -> Result<Self, Report> {
        Self { path, names: Vec::new(), sheets: HashMap::new() }.with_sheets(path)
    }

    pub fn workbooks(&self) -> impl Iterator<Item = PathBuf> {
        self.names.iter().map(|name| self.path.join(name)).filter(|path| Workbook::is_named(path))
    }

    /// In a folder with no rooms file, adds the tables of the workbook that has a sheet of rooms.
    pub fn with_workbook(self) -> Result<Self, Report> {
        let mut worlds = Vec::new();
        for path in self.workbooks().filter(|_| !self.has(Kind::Rooms)) {
            let names = Workbook::open(&path)?.sheet_names();
            worlds.extend(names.iter().any(|name| Kind::Rooms.is_named(&file_name_of(name))).then_some(path));
        }
        match &worlds[..] {
            [] => Ok(self),
            [only] => self.with_sheets(only),
            [first, second, ..] => {
                let message =
                    format!("both `{}` and `{}` could be the world", first.display(), second.display());
                Err(Diagnostic::error("two_files", message)
                    .help("move one to another folder")
                    .about(self.path))
            }
        }
    }

    fn with_sheets(mut self, path: &Path) -> Result<Self, Report> {
        let mut workbook = Workbook::open(path)?;
        for sheet in workbook.sheet_names() {
            let name = file_name_of(&sheet);
            if Kind::all().any(|kind| kind.is_named(&name)) {
                self.sheets.insert(name.clone(), Source::Sheet(path.to_owned(), workbook.sheet(&sheet)?));
            }
            self.names.push(name);
        }
        Ok(self)
    }

    /// Finds the files of the world or quest in this folder.
    pub fn sources(&self) -> Result<(Files<Source>, Report), Report> {
        let mut report = Report::default();
        if let Some(path) = self.tower() {
            return report.or_fail([(Kind::Tower, Source::Path(path))].into());
        }
        let (read, ignored): (Vec<_>, Vec<_>) =
            Kind::all().partition(|kind| Kind::PLAIN.contains(kind) || self.has(Kind::Settings));
        let sources = read.into_iter().map(|kind| (kind, self.source(kind, &mut report))).collect();
        for name in ignored.into_iter().flat_map(|kind| self.candidates(kind)) {
            let problem =
                Diagnostic::note("not_a_quest", "this file is not read, since the folder has no mundo.toml");
            let help = "a mundo.toml, even an empty one, makes the world a quest";
            report.append(problem.help(help).about(&self.place_of(name)));
        }
        report.or_fail(sources)
    }

    /// A tower may go by the name of the settings.
    pub fn tower(&self) -> Option<PathBuf> {
        let settings = self.path.join(self.candidates(Kind::Settings).first()?);
        (!self.has(Kind::Rooms) && is_tower(&settings)).then_some(settings)
    }

    /// Names one of its files or sheets, for a message.
    pub fn place_of(&self, name: &str) -> PathBuf {
        match self.sheets.get(name) {
            Some(Source::Sheet(_, sheet)) => sheet.name().into(),
            _ => self.path.join(name),
        }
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
            [only] => {
                return self.sheets.get(only).cloned().unwrap_or_else(|| Source::Path(self.path.join(only)));
            }
            [first, second, ..] => {
                let [first, second] = [first, second].map(|name| self.place_of(name));
                let [first, second] =
                    [&first, &second].map(|place| place.file_name().unwrap_or_default().to_string_lossy());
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
        let has_sheets = !self.sheets.is_empty() || self.path.is_file();
        let message = if has_sheets {
            format!("the workbook has no sheet `{stem}`")
        } else {
            format!("this folder has no {stem}.txt or {stem}.csv")
        };
        let (problem, help) = if kind == Kind::Rooms {
            let help = "a world's folder holds salas.txt, items.txt, monstruos.txt and trampas.txt";
            (Diagnostic::error("missing_file", message), help)
        } else {
            let message = format!("{message}, so the world has no {}", kind.english_stem());
            (Diagnostic::warning("missing_file", message), "an empty file silences this")
        };
        match self.names.iter().find(is_near) {
            Some(name) if has_sheets => {
                Some(problem.help(format!("if `{}` is meant, rename it", name.trim_end_matches(".csv"))))
            }
            None if has_sheets => Kind::PLAIN.contains(&kind).then(|| {
                problem.help("its sheets are named salas, items, monstruos and trampas, and may be empty")
            }),
            Some(name) => {
                Some(problem.help(format!("if `{name}` is meant, save it as text or CSV with that name")))
            }
            None => Kind::PLAIN.contains(&kind).then(|| problem.help(help)),
        }
    }
}

/// A sheet may be named with its file's extension, or without.
fn file_name_of(sheet: &str) -> String {
    let sheet = sheet.trim();
    if Kind::all().any(|kind| kind != Kind::Settings && kind.is_named(sheet)) {
        sheet.to_owned()
    } else {
        format!("{sheet}.csv")
    }
}
