//! Finds a world's files in a folder or a workbook, by their Spanish or English names in any letter case.

use std::path::{Path, PathBuf};

use super::{World, is_tower};
use crate::disk::{self, atomic, workbook};
use crate::files::{Diagnostic, Report, TextFile, Worksheet, toml};
use crate::games::adventure::world::Kind;

pub struct Folder {
    /// The user named this folder, or this workbook.
    path: PathBuf,
    entries: Vec<Entry>,
}

/// A file, or a sheet of a workbook.
pub struct Entry {
    /// A sheet has the name of the CSV file that it stands for.
    pub name: String,
    path: PathBuf,
    sheet: Option<TextFile>,
}

impl Entry {
    /// Names the file or the sheet, for a message.
    fn place(&self) -> &Path {
        self.sheet.as_ref().map_or(&self.path, |sheet| Path::new(sheet.name()))
    }
}

impl Folder {
    pub fn list(path: &Path) -> Result<Self, Report> {
        path.read_dir().map_err(|error| Diagnostic::io("cannot read this folder", &error).about(path))?;
        let is_book =
            |path: &Path| disk::read(path).is_ok_and(|file| toml::Kind::of(&file) == toml::Kind::Book);
        let entry = |path: PathBuf| {
            let name = path.file_name()?.to_str()?.to_owned();
            (!(Kind::Settings.is_named(&name) && is_book(&path))).then_some(Entry { name, path, sheet: None })
        };
        Ok(Self {
            path: path.to_owned(),
            entries: disk::ordinary_files(path).into_iter().filter_map(entry).collect(),
        })
    }

    /// A workbook beside a `mundo.toml` is a quest. It gets the folder's other tables too, unless those are a
    /// world of their own.
    pub fn of_workbook(path: &Path) -> Result<Self, Report> {
        let mut entries = Vec::new();
        let beside = Self::list(atomic::folder_of(path)).ok();
        if let Some(folder) = beside.filter(|folder| folder.settings().is_some_and(|path| !is_tower(path))) {
            let has_own_world = folder.has(Kind::Rooms);
            entries = folder.entries;
            entries.retain(|entry| !has_own_world || Kind::Settings.is_named(&entry.name));
        }
        Ok(Self { path: path.to_owned(), entries }.with_sheets(path, workbook::read(path, is_table)?))
    }

    pub fn workbooks(&self) -> impl Iterator<Item = &Path> {
        self.entries.iter().map(|entry| &*entry.path).filter(|path| workbook::is_named(path))
    }

    /// Adds the tables of the workbook that has a sheet of rooms, which nothing else in the folder may have.
    pub fn with_workbook(self) -> Result<Self, Report> {
        let (mut rival, mut found) = (self.candidates(Kind::Rooms).first().map(|rooms| &*rooms.path), None);
        for path in self.workbooks() {
            match workbook::read(path, is_table) {
                Ok(sheets) if has_rooms(&sheets) => {
                    if let Some(rival) = rival.replace(path) {
                        let help = "move one to another folder, or name the workbook in place of the folder";
                        return Err(two_files([rival, path], "world").help(help).about(&self.path));
                    }
                    found = Some((path.to_owned(), sheets));
                }
                Err(report) if !self.has(Kind::Rooms) => return Err(report),
                _ => {}
            }
        }
        Ok(found.into_iter().fold(self, |folder, (path, sheets)| folder.with_sheets(&path, sheets)))
    }

    fn with_sheets(mut self, path: &Path, sheets: Vec<Worksheet>) -> Self {
        self.entries.extend(sheets.into_iter().map(|sheet| Entry {
            name: file_name_of(&sheet.name),
            path: path.to_owned(),
            sheet: Some(TextFile::of_sheet(path, sheet)),
        }));
        self
    }

    /// Finds the files of the world, the quest or the tower.
    pub fn world(self) -> Result<World, Report> {
        let mut world = World::at(&self.path);
        // A tower may go by the name of the settings.
        if let Some(tower) = self.settings().filter(|path| !self.has(Kind::Rooms) && is_tower(path)) {
            return Ok(World { unread: [(Kind::Tower, tower.to_owned())].into(), ..world });
        }
        for kind in Kind::all() {
            let problem = match self.candidates(kind)[..] {
                [entry, ..] if Kind::QUEST.contains(&kind) && !self.has(Kind::Settings) => Diagnostic::note(
                    "not_a_quest",
                    "this file is not read, since the folder has no mundo.toml",
                )
                .help("a mundo.toml, even an empty one, makes the world a quest")
                .about(entry.place()),
                [Entry { path, sheet: Some(sheet), .. }] => {
                    world.loader.sources.insert(kind, Ok(sheet.clone()));
                    world.workbook = Some(path.clone());
                    continue;
                }
                [file] => {
                    world.unread.insert(kind, file.path.clone());
                    continue;
                }
                [first, second, ..] => {
                    two_files([first.place(), second.place()], &format!("{} file", kind.stem()))
                        .help("remove or rename one")
                        .about(&self.path)
                }
                [] if Kind::QUEST.contains(&kind) && !self.has(Kind::Settings) => continue,
                [] => self.missing(kind).map(|problem| problem.about(&self.path)).unwrap_or_default(),
            };
            world.warnings.append(problem);
        }
        if world.warnings.has_errors() { Err(world.warnings) } else { Ok(world) }
    }

    pub fn settings(&self) -> Option<&Path> {
        Some(&self.candidates(Kind::Settings).first()?.path)
    }

    /// Among the files, and among the sheets, an English name counts only where the Spanish one is absent.
    pub fn candidates(&self, kind: Kind) -> Vec<&Entry> {
        let among = |are_sheets| {
            let entries = self.entries.iter().filter(move |entry| entry.sheet.is_some() == are_sheets);
            let with = |stem| entries.clone().filter(move |entry| kind.has_stem(&entry.name, stem));
            with(if with(kind.stem()).next().is_some() { kind.stem() } else { kind.english_stem() })
        };
        among(false).chain(among(true)).collect()
    }

    pub fn has(&self, kind: Kind) -> bool {
        !self.candidates(kind).is_empty()
    }

    /// A quest's tables are optional, so one is missed only if some file is named almost like it.
    fn missing(&self, kind: Kind) -> Option<Diagnostic> {
        let rooms = Kind::Rooms.english_stem();
        let is_in_english = self
            .entries
            .iter()
            .any(|entry| entry.sheet.is_none() && Kind::Rooms.has_stem(&entry.name, rooms));
        let stem = if is_in_english { kind.english_stem() } else { kind.stem() };
        let is_near = |name: &&String| {
            [kind.stem(), kind.english_stem()]
                .iter()
                .any(|stem| name.to_lowercase().contains(&stem[..stem.len() - 1]))
                && !Kind::all().any(|other| other.is_named(name))
        };
        let has_sheets = self.entries.iter().any(|entry| entry.sheet.is_some());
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
        let help = match (self.entries.iter().map(|entry| &entry.name).find(is_near), has_sheets) {
            (Some(name), true) => &format!("if `{}` is meant, rename it", name.trim_end_matches(".csv")),
            (Some(name), false) => &format!("if `{name}` is meant, save it as text or CSV with that name"),
            (None, _) if Kind::QUEST.contains(&kind) => return None,
            (None, true) => "its sheets are named salas, items, monstruos and trampas, and may be empty",
            (None, false) => help,
        };
        Some(problem.help(help))
    }
}

fn two_files(places: [&Path; 2], role: &str) -> Diagnostic {
    let [first, second] = places.map(|place| place.file_name().unwrap_or_default().display());
    Diagnostic::error("two_files", format!("both `{first}` and `{second}` could be the {role}"))
}

/// Tells the menu whether a file is a workbook with a sheet of rooms. A large one would keep it waiting.
pub fn is_world_workbook(path: &Path) -> bool {
    let is_small = || path.metadata().is_ok_and(|file| file.is_file() && file.len() <= 1 << 20);
    workbook::is_named(path) && is_small() && workbook::read(path, |_| false).is_ok_and(|all| has_rooms(&all))
}

fn has_rooms(sheets: &[Worksheet]) -> bool {
    sheets.iter().any(|sheet| Kind::Rooms.is_named(&file_name_of(&sheet.name)))
}

fn is_table(sheet: &str) -> bool {
    Kind::all().any(|kind| kind.is_named(&file_name_of(sheet)))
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
