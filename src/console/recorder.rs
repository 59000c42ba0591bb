use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::engine::recording::{COMMENT, Header, QUIT_MARK};
use crate::files::{Diagnostic, Report, opening_of};

/// Writes a recording a line at a time, so that a kill loses none of it.
pub struct Recorder {
    path: PathBuf,
    file: File,
}

impl Recorder {
    pub fn create(path: &Path, header: &Header) -> Result<Self, Report> {
        if let Some(reason) = worth_keeping(path) {
            let problem =
                Diagnostic::error("not_replaced", format!("will not record over this file: {reason}"));
            return Err(problem.help("name another file").about(path));
        }
        let file = File::create(path).map_err(|error| unwritable(path, &error))?;
        let mut recorder = Self { path: path.to_owned(), file };
        recorder.write(&header.to_string())?;
        Ok(recorder)
    }

    pub(super) fn answer(&mut self, answer: &str) -> Result<(), Report> {
        // Typed at a terminal this was an answer, and it must not come back as a comment.
        let guard = if answer.starts_with(COMMENT) { " " } else { "" };
        self.write(&format!("{guard}{answer}\n"))
    }

    pub(super) fn quit(&mut self) -> Result<(), Report> {
        self.write(&format!("{QUIT_MARK}\n"))
    }

    fn write(&mut self, text: &str) -> Result<(), Report> {
        self.file.write_all(text.as_bytes()).map_err(|error| unwritable(&self.path, &error))
    }
}

fn unwritable(path: &Path, error: &std::io::Error) -> Report {
    Diagnostic::io("cannot write the recording", error).about(path)
}

fn worth_keeping(path: &Path) -> Option<&'static str> {
    let file = path.is_file().then(|| Handle::from_path(path).ok())??;
    if Handle::stdin().is_ok_and(|stdin| stdin == file) {
        return Some("the answers are being read from it");
    }
    let start = opening_of(path);
    (!start.is_empty() && Header::parse(start.lines()).is_err()).then_some("it is not a recording")
}
