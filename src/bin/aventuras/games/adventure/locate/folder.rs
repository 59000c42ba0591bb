//! Finds a world's files in a folder or a workbook, by their Spanish or English names in any letter case.

use std::collections::HashMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use super::{World, is_tower};
use crate::disk::{self, Workbook};
use crate::files::{Diagnostic, Report, TextFile, toml};
use crate::games::adventure::world::Kind;

#[derive(Default)]
pub struct Folder {
    path: PathBuf,
    /// The names of its files, sorted.
    names: Vec<String>,
    /// The sheets of a workbook, which are among `names` as the CSV files that they stand for.
    sheets: HashMap<String, TextFile>,
    workbook: Option<PathBuf>,
}

impl Folder {
    pub fn list(path: &Path) -> Result<Self, Report> {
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
        Ok(Self { path: path.to_owned(), names, ..Self::default() })
    }

    pub fn of_workbook(path: &Path) -> Result<Self, Report> {
        Self { path: path.to_owned(), ..Self::default() }.with_sheets(path)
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
                Err(two_files([first, second].map(|path| path.display()), "world").about(&self.path))
            }
        }
    }

    fn with_sheets(mut self, path: &Path) -> Result<Self, Report> {
        let mut workbook = Workbook::open(path)?;
        for sheet in workbook.sheet_names() {
            let name = file_name_of(&sheet);
            if Kind::all().any(|kind| kind.is_named(&name)) {
                self.sheets.insert(name.clone(), workbook.sheet(&sheet)?);
            }
            self.names.push(name);
        }
        Ok(Self { workbook: Some(path.to_owned()), ..self })
    }

    /// Finds the files of the world, the quest or the tower.
    pub fn world(self) -> Result<World, Report> {
        let mut world = World { workbook: self.workbook.clone(), ..World::at(&self.path) };
        // A tower may go by the name of the settings.
        if let Some(tower) = self.settings().filter(|path| !self.has(Kind::Rooms) && is_tower(path)) {
            return Ok(World { unread: [(Kind::Tower, tower)].into(), ..world });
        }
        for kind in Kind::all() {
            let problem = match self.candidates(kind)[..] {
                [name, ..] if Kind::QUEST.contains(&kind) && !self.has(Kind::Settings) => Diagnostic::note(
                    "not_a_quest",
                    "this file is not read, since the folder has no mundo.toml",
                )
                .help("a mundo.toml, even an empty one, makes the world a quest")
                .about(&self.place_of(name)),
                [only] => {
                    match self.sheets.get(only) {
                        Some(sheet) => _ = world.loader.sources.insert(kind, Ok(sheet.clone())),
                        None => _ = world.unread.insert(kind, self.path.join(only)),
                    }
                    continue;
                }
                [first, second, ..] => {
                    let places = [first, second].map(|name| self.place_of(name));
                    let names =
                        places.each_ref().map(|place| place.file_name().unwrap_or_default().display());
                    two_files(names, &format!("{} file", kind.stem())).about(&self.path)
                }
                [] if Kind::QUEST.contains(&kind) && !self.has(Kind::Settings) => continue,
                [] => self.missing(kind).map(|problem| problem.about(&self.path)).unwrap_or_default(),
            };
            world.warnings.append(problem);
        }
        if world.warnings.has_errors() { Err(world.warnings) } else { Ok(world) }
    }

    pub fn settings(&self) -> Option<PathBuf> {
        Some(self.path.join(self.candidates(Kind::Settings).first()?))
    }

    /// Names one of its files or sheets, for a message.
    fn place_of(&self, name: &str) -> PathBuf {
        self.sheets.get(name).map_or_else(|| self.path.join(name), |sheet| sheet.name().into())
    }

    /// An English name counts only where the Spanish one is absent.
    pub fn candidates(&self, kind: Kind) -> Vec<&str> {
        let with = |stem| self.names.iter().map(String::as_str).filter(move |name| kind.has_stem(name, stem));
        with(if with(kind.stem()).next().is_some() { kind.stem() } else { kind.english_stem() }).collect()
    }

    pub fn has(&self, kind: Kind) -> bool {
        !self.candidates(kind).is_empty()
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
        let has_sheets = self.workbook.is_some();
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
        let help = match (self.names.iter().find(is_near), has_sheets) {
            (Some(name), true) => &format!("if `{}` is meant, rename it", name.trim_end_matches(".csv")),
            (Some(name), false) => &format!("if `{name}` is meant, save it as text or CSV with that name"),
            (None, _) if Kind::QUEST.contains(&kind) => return None,
            (None, true) => "its sheets are named salas, items, monstruos and trampas, and may be empty",
            (None, false) => help,
        };
        Some(problem.help(help))
    }
}

fn two_files([first, second]: [impl Display; 2], role: &str) -> Diagnostic {
    Diagnostic::error("two_files", format!("both `{first}` and `{second}` could be the {role}"))
        .help("remove or rename one")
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
