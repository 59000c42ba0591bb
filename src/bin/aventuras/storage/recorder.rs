use std::fs::File;
use std::io::{Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::disk::{atomic, check_overwrite, not_replaced, own_output, resolved};
use crate::engine::recording::{Argument, COMMENT, Header, QUIT_MARK};
use crate::engine::{Look, Page, Seed};
use crate::files::{Diagnostic, Report};
use crate::session::Recorder;

/// Writes a recording a line at a time, so that a kill loses none of it.
pub struct RecordingFile {
    path: PathBuf,
    file: File,
    /// Each write began at one of these offsets, and the last is the end of the file.
    offsets: Vec<u64>,
    /// A person's slip would fail a strict recording, so it is left out.
    pub omits_refusals: bool,
}

impl RecordingFile {
    /// Starts the recording of a game that these arguments start, and that is told as this page is.
    pub fn create(
        path: &Path,
        game: &str,
        mut arguments: Vec<Argument>,
        seed: Option<Seed>,
        page: &Page,
    ) -> Result<Self, Report> {
        if page.look == Look::Plain {
            arguments.push("--plain".into());
        }
        let word = |argument| match argument {
            Argument::Word(word) => Ok(word),
            Argument::Path(target) => recorded_path(&target, atomic::folder_of(path)),
        };
        let arguments = arguments.into_iter().map(word).collect::<Result<_, _>>()?;
        let header = Header { game: game.to_owned(), arguments, language: page.language, seed };
        if is_stdin(path) {
            return Err(not_replaced("the answers are being read from it").about(path));
        }
        check_overwrite(path, "a recording", |start| Header::parse(start.lines()).is_ok())
            .map_err(|problem| problem.about(path))?;
        let file = own_output(path)
            .map_or_else(|| File::create(path), Ok)
            .map_err(|error| unwritable(path, &error))?;
        let mut recorder = Self { path: path.to_owned(), file, offsets: vec![0], omits_refusals: false };
        recorder.write(&header.to_string())?;
        Ok(recorder)
    }

    fn end(&self) -> u64 {
        self.offsets.last().copied().unwrap_or_default()
    }

    fn write(&mut self, text: &str) -> Result<(), Report> {
        self.offsets.push(self.end() + text.len() as u64);
        self.file.write_all(text.as_bytes()).map_err(|error| unwritable(&self.path, &error))
    }
}

impl Recorder for RecordingFile {
    fn answer(&mut self, answer: &str) -> Result<(), Report> {
        // Typed at a terminal this was an answer, and it must not come back as a comment.
        let guard = if answer.starts_with(COMMENT) { " " } else { "" };
        self.write(&format!("{guard}{answer}\n"))
    }

    fn note_refusal(&mut self) -> Result<(), Report> {
        if self.omits_refusals { self.remove(1) } else { Ok(()) }
    }

    fn remove(&mut self, answers: usize) -> Result<(), Report> {
        self.offsets.truncate(self.offsets.len().saturating_sub(answers));
        let end = self.end();
        self.file
            .set_len(end)
            .and_then(|()| self.file.seek(SeekFrom::Start(end)))
            .map(drop)
            .map_err(|error| unwritable(&self.path, &error))
    }

    fn quit(&mut self) -> Result<(), Report> {
        self.write(&format!("{QUIT_MARK}\n"))
    }
}

fn unwritable(path: &Path, error: &std::io::Error) -> Report {
    Diagnostic::io("cannot write the recording", error).about(path)
}

fn is_stdin(path: &Path) -> bool {
    path.is_file()
        && Handle::from_path(path).is_ok_and(|file| Handle::stdin().is_ok_and(|stdin| stdin == file))
}

/// The path has forward slashes, so that a recording moves between systems.
pub fn recorded_path(target: &Path, folder: &Path) -> Result<String, Report> {
    let target = resolved(target);
    let path = pathdiff::diff_paths(&target, resolved(folder)).unwrap_or(target);
    let Some(text) = path.to_str().filter(|text| !text.contains(['\n', '\r'])) else {
        let problem = Diagnostic::error(
            "not_recorded",
            "a recording cannot name this path, which is not one line of UTF-8",
        );
        return Err(problem.help("rename it, or record into the same folder").about(&path));
    };
    let text = text.replace(std::path::MAIN_SEPARATOR, "/");
    Ok(if text.is_empty() || text.starts_with('-') { format!("./{text}") } else { text })
}
