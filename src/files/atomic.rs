//! Writes that a full disk or a kill cannot tear.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use super::{Diagnostic, Report};

/// Who may read a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readers {
    /// Whoever could read the old file, or a new one.
    Usual,
    OwnerOnly,
}

/// Writes a temporary file beside `path`, syncs it, then renames it.
pub fn replace(
    path: &Path,
    readers: Readers,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Report> {
    try_replace(path, readers, write)
        .map_err(|error| Diagnostic::io("cannot write this file", &error).about(path))
}

/// Creates a file with all its content at once. It gives false, and changes nothing, if the name is taken.
#[allow(dead_code)]
pub fn create_new(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<bool, Report> {
    let created = write_beside(path, Readers::Usual, write)
        .and_then(|temporary| Ok(temporary.persist_noclobber(path)?));
    match created {
        Ok(_) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        Err(error) => Err(Diagnostic::io("cannot write this file", &error).about(path)),
    }
}

fn try_replace(
    path: &Path,
    readers: Readers,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // The write goes through a symbolic link, not over it.
    let path = super::resolved(path);
    if path.exists() && !path.is_file() {
        // A rename would put a file in place of a device such as `/dev/stdout`.
        return write(&mut File::options().write(true).open(path)?);
    }
    write_beside(&path, readers, write)?.persist(&path)?;
    // This makes the rename durable, on the systems that can open a folder.
    let _ = File::open(folder_of(&path)).and_then(|folder| folder.sync_all());
    Ok(())
}

fn write_beside(
    path: &Path,
    readers: Readers,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<tempfile::NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    if readers == Readers::Usual {
        use std::os::unix::fs::PermissionsExt;
        builder.permissions(
            fs::metadata(path).map_or(fs::Permissions::from_mode(0o666), |old| old.permissions()),
        );
    }
    let temporary = builder.tempfile_in(folder_of(path))?;
    let mut writer = BufWriter::new(temporary.as_file());
    write(&mut writer)?;
    writer.into_inner()?.sync_all()?;
    Ok(temporary)
}

/// Runs a read, change and `replace` of `path` while no other process does.
///
/// The lock is on a file beside it, since a rename would leave a lock on the old one behind.
pub fn locked<T>(path: &Path, work: impl FnOnce() -> Result<T, Report>) -> Result<T, Report> {
    let lock_path = path.with_added_extension("lock");
    let _lock = File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(&lock_path)
        .and_then(|file| file.lock().map(|()| file))
        .map_err(|error| Diagnostic::io("cannot lock this file", &error).about(&lock_path))?;
    work()
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
