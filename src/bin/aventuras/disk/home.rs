//! Scores, saves and accounts live in the data folder when no path is given.

use std::fs::DirBuilder;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::atomic::folder_of;
use super::system::sync_folder;
use crate::engine::save::WorldLabel;
use crate::files::{Diagnostic, Report};

const VARIABLE: &str = "AVENTURAS_HOME";

/// Names a folder inside the data folder, which may not exist yet.
pub fn folder(name: &str) -> Result<PathBuf, Report> {
    // The laws play as a person does, and must leave the developer's own scores alone.
    if cfg!(test) {
        return Ok(std::env::current_exe().unwrap_or_default().with_extension("home").join(name));
    }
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

/// Names a folder inside the data folder, and creates it for the user alone.
pub fn create_folder(name: &str) -> Result<PathBuf, Report> {
    let folder = folder(name)?;
    let (mut builder, missing) =
        (DirBuilder::new(), folder.ancestors().take_while(|above| !above.exists()).count());
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    match builder.recursive(true).create(&folder) {
        Ok(()) => {
            folder.ancestors().take(missing).map(folder_of).for_each(sync_folder);
            Ok(folder)
        }
        Err(error) => Err(Diagnostic::io("cannot create this folder", &error)
            .help(format!("set {VARIABLE} to a folder for scores and saves"))
            .about(&folder)),
    }
}

/// Lists the `ordinary_files` of a folder that have this extension.
pub fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut paths = super::ordinary_files(folder);
    paths.retain(|path| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension)));
    paths
}

/// Names the default scores of the world at this `resolved` path: its name, and a hash of where it is.
pub fn world_label(place: &Path) -> WorldLabel {
    // The hash is FNV-1a, which unlike the standard hasher never changes.
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let hash = place.to_string_lossy().bytes().fold(0x811c_9dc5, mix);
    WorldLabel::of_place(&place.file_stem().unwrap_or_default().to_string_lossy(), hash)
}
