//! Where scores, saves and accounts live when no path is given.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::{Diagnostic, Report};

const VARIABLE: &str = "AVENTURAS_HOME";

/// A folder inside the data folder, which may not exist yet.
pub fn folder(name: &str) -> Result<PathBuf, Report> {
    let home = std::env::var_os(VARIABLE).filter(|home| !home.is_empty()).map(PathBuf::from).or_else(|| {
        etcetera::base_strategy::choose_native_strategy()
            .ok()
            .map(|platform| platform.data_dir().join("aventuras"))
    });
    home.map(|home| home.join(name)).ok_or_else(|| {
        let problem = Diagnostic::error("no_home", "cannot find a folder for scores and saves");
        problem.help(format!("set {VARIABLE} to one")).about(Path::new(name))
    })
}

/// As `folder`, and creates it.
pub fn create_folder(name: &str) -> Result<PathBuf, Report> {
    let folder = folder(name)?;
    match std::fs::create_dir_all(&folder) {
        Ok(()) => Ok(folder),
        Err(error) => Err(Diagnostic::io("cannot create this folder", &error)
            .help(format!("set {VARIABLE} to a folder for scores and saves"))
            .about(&folder)),
    }
}

/// The files of a folder with this extension, by name. A folder that can't be listed has none.
pub fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = (std::fs::read_dir(folder).into_iter().flatten().flatten())
        .map(|entry| entry.path())
        .filter(|path| {
            path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension)) && path.is_file()
        })
        .collect();
    paths.sort();
    paths
}
