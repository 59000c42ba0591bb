//! Wraps the calls that differ from one system, volume or kind of file to another.

use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Linux follows no longer chain of symbolic links.
const MOST_LINKS: usize = 40;

/// Gives the path that a write would reach, which need not exist yet.
pub fn link_target(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS + 1).last().unwrap_or_default()
}

/// Tells whether this is a device, a pipe or the program's own output, which can only be written on to.
pub fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir()) || own_output(path).is_some()
}

pub fn write_stream(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let Some(mut output) = own_output(path) else {
        return write(&mut File::options().append(true).open(path)?);
    };
    match write(&mut output) {
        // A reader such as `head` has all that it wants.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Gives stdout or stderr if the path leads to it. Opening the path again would start a second position in
/// a redirected file, and each writer would overwrite the other.
#[cfg(unix)]
pub fn own_output(path: &Path) -> Option<File> {
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;
    let identity = |found: Metadata| (found.dev(), found.ino());
    let target = identity(fs::metadata(path).ok()?);
    let outputs = [io::stdout().as_fd().try_clone_to_owned(), io::stderr().as_fd().try_clone_to_owned()];
    let mut outputs = outputs.into_iter().flatten().map(File::from);
    outputs.find(|output| output.metadata().is_ok_and(|found| identity(found) == target))
}

#[cfg(not(unix))]
pub fn own_output(_: &Path) -> Option<File> {
    None
}

/// Gives a file the owner and the permissions of another, as far as the user and the volume allow.
pub fn copy_access(from: &Metadata, to: &File) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ =
            fchown(to, Some(from.uid()), Some(from.gid())).or_else(|_| fchown(to, None, Some(from.gid())));
    }
    let _ = to.set_permissions(from.permissions());
}

/// Puts a file on the disk. Many network and FUSE volumes can't, which is no failure of the write.
pub fn sync(file: &File) -> io::Result<()> {
    #[cfg(unix)]
    let unsupported =
        [rustix::io::Errno::NOTSUP, rustix::io::Errno::NOTTY].map(rustix::io::Errno::raw_os_error);
    // These are ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(not(unix))]
    let unsupported = [1, 50];
    match file.sync_all() {
        Err(error) if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput) => Ok(()),
        Err(error) if error.raw_os_error().is_some_and(|code| unsupported.contains(&code)) => Ok(()),
        synced => synced,
    }
}

/// Makes a folder's new entries durable, on the systems that can open a folder.
pub fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Waits for a lock, and gives false if another program still holds it, as a suspended one may for ever. On a
/// volume that has no locks, writing without one is better than not writing.
pub fn lock_within(limit: Duration, attempt: impl Fn() -> Result<(), TryLockError>) -> bool {
    let start = Instant::now();
    while matches!(attempt(), Err(TryLockError::WouldBlock)) {
        if start.elapsed() > limit {
            return false;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    true
}

/// Waits a moment for a lock that a read or an append can do without.
pub fn lock(attempt: impl Fn() -> Result<(), TryLockError>) {
    lock_within(Duration::from_millis(500), attempt);
}

/// Keeps writers out until the result is dropped. On Windows a read fails while a writer holds the lock.
pub fn lock_for_reading(path: &Path) -> Option<File> {
    File::open(path).ok().inspect(|file| lock(|| file.try_lock_shared()))
}
