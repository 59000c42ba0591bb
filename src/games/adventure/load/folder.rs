use std::path::Path;

use super::{Kind, Source};
use crate::files::{Diagnostic, Report, TextFile};

/// The four files of a world in a folder, in any letter case and as `.txt` or `.csv`.
pub fn find_in(folder: &Path) -> Result<([Source; 4], Report), Report> {
    let listing =
        folder.read_dir().map_err(|error| Diagnostic::io("cannot read this folder", &error).about(folder))?;
    let mut names: Vec<String> =
        listing.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort();
    let mut report = Report::default();
    let sources = Kind::ALL.map(|kind| {
        let stem = kind.stem();
        let candidates: Vec<_> = names.iter().filter(|name| kind.is_named(name)).collect();
        let problem = match candidates[..] {
            [only] => return Source::Path(folder.join(only)),
            [first, second, ..] => Diagnostic::error(
                "two_files",
                format!("both `{first}` and `{second}` could be the {stem} file"),
            )
            .help("remove or rename one"),
            [] if kind == Kind::Rooms => {
                Diagnostic::error("missing_file", "this folder has no salas.txt or salas.csv")
                    .help("a world's folder holds salas.txt, items.txt, monstruos.txt and trampas.txt")
            }
            [] => Diagnostic::warning(
                "missing_file",
                format!("this folder has no {stem}.txt or {stem}.csv, so the world has no {}s", kind.noun()),
            )
            .help("an empty file silences this"),
        };
        let near_miss = names.iter().find(|name| candidates.is_empty() && name.to_lowercase().contains(stem));
        let problem = match near_miss {
            Some(name) => {
                problem.help(format!("if `{name}` is meant, save it as text or CSV with that name"))
            }
            None => problem,
        };
        report.append(problem.about(folder));
        Source::Text(TextFile::new(stem, ""))
    });
    report.or_fail(sources)
}
