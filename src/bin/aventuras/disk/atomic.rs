//! Replaces a file as an ordinary write would, except that a full disk or a kill cannot tear it.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use tempfile::NamedTempFile;

use super::system;
use crate::files::{Diagnostic, Report};

/// Every temporary file's name starts with this, so that those left by a kill can be told from others'.
const TEMPORARY_PREFIX: &str = ".aventuras-tmp-";

/// A temporary file that nothing has written to for so long belongs to no running program.
const ABANDONED_AFTER: Duration = Duration::from_mins(10);

/// No running game holds a lock for this long.
const LOCK_WAIT: Duration = Duration::from_secs(5);

/// Who may read a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readers {
    /// An old file keeps its permissions, and a new one gets the usual ones.
    Usual,
    OwnerOnly,
}

/// Writes a temporary file beside `path`, syncs it, then renames it.
pub fn replace(
    path: &Path,
    readers: Readers,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Report> {
    try_replace(path, readers, write).map_err(|error| unwritable(path, &error))
}

fn try_replace(
    path: &Path,
    readers: Readers,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    if system::is_stream(path) {
        return system::write_stream(path, write);
    }
    // A rename asks only the folder's permission, so the file's own is asked for here.
    let old = match File::options().write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        opened => Some(opened?.metadata()?),
    };
    // The folder may be read-only, or the file a mount point, or held open by a program on Windows.
    let needs_writing_in_place = |error: &io::Error| {
        old.is_some() && matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ResourceBusy)
    };
    let path = &system::link_target(path);
    let mut temporary = match temporary_beside(path, if old.is_some() { Readers::OwnerOnly } else { readers })
    {
        Err(error) if needs_writing_in_place(&error) => return fill(&File::create(path)?, write),
        temporary => temporary?,
    };
    if let Some(old) = old.as_ref().filter(|_| readers == Readers::Usual) {
        system::copy_access(old, temporary.as_file());
    }
    fill(temporary.as_file(), write)?;
    // On Windows `fs::rename` can replace a file that another game is reading, and `persist` can't.
    match fs::rename(temporary.path(), path) {
        Err(error) if needs_writing_in_place(&error) => {
            temporary.rewind()?;
            return fill(&File::create(path)?, |file| io::copy(&mut temporary, file).map(drop));
        }
        renamed => renamed?,
    }
    system::sync_folder(folder_of(path));
    Ok(())
}

fn fill(file: &File, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut writer = BufWriter::new(file);
    write(&mut writer)?;
    system::sync(writer.into_inner()?)
}

fn temporary_beside(
    path: &Path,
    #[cfg_attr(not(unix), expect(unused))] readers: Readers,
) -> io::Result<NamedTempFile> {
    remove_abandoned(folder_of(path));
    let mut options = File::options();
    options.read(true).write(true).create_new(true);
    #[cfg(unix)]
    if readers == Readers::OwnerOnly {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    // `tempfile_in` would mark the file as temporary on Windows, and `fs::rename` would keep that mark.
    tempfile::Builder::new().prefix(TEMPORARY_PREFIX).make_in(folder_of(path), |name| options.open(name))
}

/// Each folder is listed only once, since `test --bless` may write thousands of files in one.
fn remove_abandoned(folder: &Path) {
    static CLEARED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if !CLEARED.lock().is_ok_and(|mut cleared| cleared.insert(folder.to_owned())) {
        return;
    }
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(TEMPORARY_PREFIX) && age() > Some(ABANDONED_AFTER)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn unwritable(path: &Path, error: &io::Error) -> Report {
    Diagnostic::io("cannot write this file", error).about(path)
}

/// Runs a read, change and `replace` of `path` while no other process does.
///
/// The lock is on a file beside it, since a rename would leave a lock on the old one behind.
pub fn locked<T>(path: &Path, work: impl FnOnce() -> Result<T, Report>) -> Result<T, Report> {
    let lock_path = path.with_added_extension("lock");
    // Windows locks only a handle that can also read.
    let lock = File::options().read(true).append(true).create(true).open(&lock_path);
    let lock = lock.map_err(|error| Diagnostic::io("cannot lock this file", &error).about(&lock_path))?;
    if !system::lock_within(LOCK_WAIT, || lock.try_lock()) {
        let problem = Diagnostic::error("locked", "another game is changing this file, and has not finished");
        return Err(problem.help("if that game is suspended, continue it or end it").about(path));
    }
    work()
}

/// Runs a read of `path` while no `locked` change is under way. It creates nothing.
pub fn locked_for_reading<T>(path: &Path, read: impl FnOnce() -> T) -> T {
    let _lock = system::lock_for_reading(&path.with_added_extension("lock"));
    read()
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
