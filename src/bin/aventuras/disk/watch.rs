//! Notices that files were saved, whether an editor writes them in place or renames others over them.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::{atomic, ordinary_files, own_output, workbook};

/// Watched files are looked at this often.
pub const WATCH_POLL: Duration = Duration::from_millis(40);

/// Each file that exists, with its size and when it was written.
type Stamps = Vec<(PathBuf, u64, SystemTime)>;

pub struct WatchedFiles {
    /// Files, and folders that stand for the files in them.
    paths: Vec<PathBuf>,
    reported: Stamps,
    seen: Stamps,
}

impl WatchedFiles {
    /// Watches those of the words that name something, and gives `None` if none does.
    pub fn among(words: &[impl AsRef<Path>]) -> Option<Self> {
        let named = words.iter().map(AsRef::as_ref).filter(|path| path.is_file() || path.is_dir());
        // A quest's workbook has other files beside it.
        let widened = named.map(|path| if workbook::is_named(path) { atomic::folder_of(path) } else { path });
        let paths: Vec<_> = widened.map(Path::to_owned).collect();
        let seen = stamps(&paths);
        (!paths.is_empty()).then(|| Self { paths, reported: seen.clone(), seen })
    }

    /// Gives true once for each change, when the files have stood still since the last call.
    pub fn have_changed(&mut self) -> bool {
        let before = std::mem::replace(&mut self.seen, stamps(&self.paths));
        let is_news = before == self.seen && before != self.reported;
        if is_news {
            self.reported = before;
        }
        is_news
    }
}

fn stamps(paths: &[PathBuf]) -> Stamps {
    // An editor's hidden files are no part of a world, and nor is the file that takes our own report.
    let is_content = |file: &PathBuf| {
        !file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
            && own_output(file).is_none()
    };
    let files = paths
        .iter()
        .flat_map(|path| ordinary_files(path).into_iter().filter(is_content).chain([path.clone()]));
    let stamp = |file: PathBuf| {
        let found = file.metadata().ok().filter(std::fs::Metadata::is_file)?;
        Some((file, found.len(), found.modified().ok()?))
    };
    files.filter_map(stamp).collect()
}
