//! The one reader of TOML files: books, quests' settings and towers.

mod fields;
mod outline;
mod problems;
mod quoted;
mod slips;
mod value;

use std::borrow::Cow;

use toml::de::DeTable;

pub use self::fields::Fields;
pub use self::outline::Kind;
use self::outline::Outline;
pub use self::problems::{Place, Problems, Span};
pub use self::quoted::Quoted;
pub use self::value::{Name, Value};
use super::{Diagnostic, Report, TextFile};

/// Parses a file, and lets `contents` read it as one of this kind. It gives `None` if the file is not TOML.
/// The report has every mistake, the keys that `contents` did not ask for included.
pub fn read<T>(
    file: &TextFile,
    kind: Kind,
    contents: impl FnOnce(&mut Fields<'_>) -> T,
) -> (Option<T>, Report) {
    let file = with_line_feeds(file);
    if Outline::of(file.text()).is_too_large() {
        let problem = Diagnostic::error("too_large", "this file has too many tables and values to be read");
        return (
            None,
            file.report(
                problem.help("each `.` in a key makes a table, and there is room for under a million"),
            ),
        );
    }
    let problems = Problems::new(&file, kind);
    let read = match DeTable::parse(file.text()) {
        Ok(root) => {
            let mut top = Fields::top(&problems, root.get_ref());
            let read = contents(&mut top);
            top.finish();
            Some(read)
        }
        Err(error) => {
            slips::report(&error, &problems);
            None
        }
    };
    (read, problems.into_report())
}

/// Ends every line in LF. TOML knows no line that ends in a lone CR, and keeps the CR of a CRLF in a string.
pub fn with_line_feeds(file: &TextFile) -> Cow<'_, TextFile> {
    if file.text().ends_with('\n') && !file.text().contains('\r') {
        return Cow::Borrowed(file);
    }
    Cow::Owned(TextFile::new(
        file.name(),
        file.lines().map(|line| line.text).collect::<Vec<_>>().join("\n") + "\n",
    ))
}
