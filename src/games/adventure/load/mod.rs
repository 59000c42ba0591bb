//! From a world's files to a `Motor`, with every error and warning of one run.

mod assemble;
mod folder;
mod kind;
mod layout;
mod quest;
mod settings;
mod sheet;
mod source;
#[cfg(test)]
mod tests;
mod texts;

use std::borrow::Cow;

pub use assemble::Loaded;
pub use folder::Folder;
pub use kind::Kind;
pub use quest::QuestOrigins;
pub use sheet::Origin;
pub use source::Source;

use self::quest::QuestSheets;
use self::settings::Settings;
use self::sheet::Sheet;
use self::texts::Texts;
use super::story::Story;
use super::{Caps, ExitRule, ItemColumns, Size};
use crate::files::{Diagnostic, Report};

/// A second thread pays for itself on an items file of this many bytes.
const LARGE_FILE: u64 = 256 * 1024;

/// A world's files, and the options that say how to read them.
pub struct Loader {
    /// They are in the order of `Kind`.
    pub sources: [Source; 4],
    pub quest: Option<[Source; 4]>,
    /// Without one, the grid is the smallest that holds the rooms.
    pub size: Option<Size>,
    pub caps: Caps,
    pub item_columns: Option<ItemColumns>,
    pub exit_rule: ExitRule,
}

impl Loader {
    /// Reads the files as those of a folder: no caps, and the smallest grid.
    pub fn new(sources: [Source; 4]) -> Self {
        Self {
            sources,
            quest: None,
            size: None,
            caps: Caps::default(),
            item_columns: None,
            exit_rule: ExitRule::default(),
        }
    }

    /// Takes a quest that is in memory, with its texts in the order of `Kind`.
    pub fn quest<T: Into<Cow<'static, str>>>(name: &str, plain: [T; 4], quest: [T; 4]) -> Self {
        Self {
            quest: Some(Source::of_kinds(name, Kind::QUEST, quest)),
            ..Self::new(Source::named(name, plain))
        }
    }

    /// Finds the files of the world or quest in a folder.
    pub fn in_folder(folder: &Folder<'_>) -> Result<(Self, Report), Report> {
        let mut report = Report::default();
        let mut find = |kinds: [Kind; 4]| kinds.map(|kind| folder.source(kind, &mut report));
        let plain = Self::new(find(Kind::PLAIN));
        let loader = Self { quest: folder.has(Kind::Settings).then(|| find(Kind::QUEST)), ..plain };
        for name in Kind::QUEST
            .into_iter()
            .flat_map(|kind| folder.candidates(kind))
            .filter(|_| loader.quest.is_none())
        {
            let problem =
                Diagnostic::note("not_a_quest", "this file is not read, since the folder has no mundo.toml");
            report.append(
                problem
                    .help("a mundo.toml, even an empty one, makes the world a quest")
                    .about(&folder.path.join(name)),
            );
        }
        report.or_fail(loader)
    }

    /// The report has warnings only, unless it is the error.
    pub fn load(self) -> Result<(Loaded, Report), Report> {
        let [rooms, items, monsters, traps] = self.sources;
        let is_large =
            items.path().is_some_and(|path| path.metadata().is_ok_and(|file| file.len() > LARGE_FILE));
        let read_items = || Sheet::items(items, self.item_columns);
        let read_others = || (Sheet::rooms(rooms), Sheet::monsters(monsters), Sheet::traps(traps));
        let ((rooms, monsters, traps), items) =
            if is_large { rayon::join(read_others, read_items) } else { (read_others(), read_items()) };
        let quest = self.quest.map(|sources| QuestSheets::read(sources, self.item_columns));
        assemble::Sheets { rooms, items, monsters, traps, quest }.assemble(
            self.size,
            self.caps,
            self.exit_rule,
        )
    }
}

/// Reads only the words of a world, and leaves out whatever has an error.
pub fn story(settings: Source, texts: Option<Source>) -> Story {
    let glossary = texts.map(|texts| Texts::read(texts).glossary).unwrap_or_default();
    Story { glossary, ..Settings::read(settings).story }
}
