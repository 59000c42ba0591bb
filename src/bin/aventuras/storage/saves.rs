//! Finding and reading saves.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::disk::{home, ordinary_files};
use crate::files::{Diagnostic, Report};
use crate::session::SaveFile;

pub(super) const FOLDER: &str = "saves";

/// The last game that was finished at a terminal, in the data folder.
pub const LAST_GAME: &str = "last-game.json";

/// Lists the saves in the data folder, the latest first.
pub fn latest_first() -> Result<Vec<PathBuf>, Report> {
    let written = |path: &Path| fs::metadata(path).ok().filter(|found| found.len() > 0)?.modified().ok();
    let mut saves: Vec<_> = (home::files_in(&home::folder(FOLDER)?, "json").into_iter())
        .filter_map(|path| Some((Reverse(written(&path)?), path)))
        .collect();
    saves.sort();
    Ok(saves.into_iter().map(|(_, path)| path).collect())
}

/// Creates an empty file for a new save, under a name that no other game can take.
pub(super) fn claim_name(game: &str) -> Result<PathBuf, Report> {
    let (folder, mut number) = (home::create_folder(FOLDER)?, 1);
    loop {
        let path = folder.join(format!("{game}-{number}.json"));
        match File::create_new(&path) {
            Ok(_) => return Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(Diagnostic::io("cannot write this file", &error).about(&path)),
        }
    }
}

/// Lists the files of a folder that may be saves, whatever `/save` was told to call them.
pub fn in_folder(folder: &Path) -> Vec<PathBuf> {
    let is_candidate = |path: &PathBuf| {
        let mut start = [0; 10];
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
            || File::open(path)
                .and_then(|mut file| file.read_exact(&mut start))
                .is_ok_and(|()| &start == b"{\"format\":")
    };
    ordinary_files(folder).into_iter().filter(is_candidate).collect()
}

pub fn delete(path: &Path) -> Result<(), Report> {
    fs::remove_file(path).map_err(|error| Diagnostic::io("cannot delete this save", &error).about(path))
}

pub fn read(path: &Path) -> Result<SaveFile, Report> {
    SaveFile::parse(path, read_bytes(path)?)
}

/// Stops early unless the file starts as a save does, since a save has no size limit.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Report> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|mut file| {
        (&file).take(1024).read_to_end(&mut bytes)?;
        if SaveFile::json_in(&bytes).is_some() { file.read_to_end(&mut bytes) } else { Ok(0) }
    });
    read.map(|_| bytes).map_err(|error| Diagnostic::io("cannot read this save", &error).about(path))
}
