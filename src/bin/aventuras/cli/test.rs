//! Recordings as tests.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use rayon::prelude::*;
use walkdir::WalkDir;

use super::difference;
use super::replay::{Recording, Transcript};
use super::status::{Status, print};
use crate::disk;
use crate::disk::atomic::{self, Readers};
use crate::engine::sanitize;
use crate::files::{Diagnostic, Report};
use crate::frontends;

#[derive(clap::Args)]
pub struct Args {
    /// Recordings, or folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Write each NAME.out from its recording
    #[arg(long)]
    bless: bool,
}

enum Verdict {
    Passed,
    Blessed,
}

pub fn run(args: &Args) -> Result<Status> {
    let recordings = find(&args.paths)?;
    if recordings.is_empty() {
        bail!("no recording (NAME.rec) was found");
    }
    let verdicts: Vec<_> = recordings.par_iter().map(|path| judge(path, args.bless)).collect();
    let (mut summary, mut passed, mut blessed, mut failed) = (String::new(), 0, 0, 0);
    for (path, verdict) in recordings.iter().zip(verdicts) {
        match verdict {
            Ok(Verdict::Passed) => passed += 1,
            Ok(Verdict::Blessed) => {
                blessed += 1;
                writeln!(summary, "blessed {}", shown(&path.with_extension("out")))?;
            }
            Err(error) => {
                failed += 1;
                writeln!(summary, "FAILED {}\n{error:#}\n", shown(path))?;
            }
        }
    }
    let blessed = if args.bless { format!(", {blessed} blessed") } else { String::new() };
    writeln!(summary, "{passed} passed, {failed} failed{blessed}")?;
    print(summary)?;
    Ok(if failed == 0 { Status::Success } else { Status::Failure })
}

fn find(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Report> {
    let mut recordings = Vec::new();
    for root in paths {
        for entry in WalkDir::new(root).follow_links(true) {
            let (path, depth) = match entry {
                Ok(entry) => (entry.path().to_owned(), entry.depth()),
                // A link that dangles or loops matters only if it is named as a recording.
                Err(error) => match error.path().filter(|path| path.is_symlink() && error.depth() > 0) {
                    Some(link) => (link.to_owned(), error.depth()),
                    None => return Err(unsearchable(root, error)),
                },
            };
            // Editors and macOS leave hidden files such as `.#a.rec` and `._a.rec` beside a real one.
            let is_hidden =
                depth > 0 && path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
            let is_recording =
                path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rec"));
            // To open a pipe that merely lies in a folder could wait for ever.
            let is_special = path.is_dir() || (depth > 0 && path.exists() && !path.is_file());
            if is_recording && !is_hidden && !is_special {
                recordings.push(path);
            }
        }
    }
    recordings.sort();
    recordings.dedup();
    Ok(recordings)
}

fn unsearchable(root: &Path, error: walkdir::Error) -> Report {
    let path = error.path().unwrap_or(root).to_owned();
    let cause = error.into_io_error().unwrap_or_else(|| std::io::ErrorKind::Other.into());
    Diagnostic::io("cannot look for recordings here", &cause).about(&path)
}

fn judge(path: &Path, bless: bool) -> Result<Verdict> {
    let recording = Recording::read(path)?;
    let Transcript { text: transcript, played, refusals, early_end } = recording.transcript();
    let out = path.with_extension("out");
    // Git and Notepad may have changed its line endings.
    let expected =
        out.is_file().then(|| disk::read_any_lines(&out).map(|file| file.text().replace("\r\n", "\n")));
    let used_to_finish = matches!(&expected, Some(Ok(expected)) if is_finished(expected));
    let promised = recording.expectation();
    let unmet = match played.map_err(anyhow::Error::downcast) {
        Ok(ending) => promised.and_then(|promised| promised.complaint(&ending)),
        // A recording may stop at any prompt, unless it promises an outcome or used to reach one.
        Err(Ok(error @ frontends::Error::InputEnded { .. })) if promised.is_none() => {
            let cure = format!("record it again, or delete {} to accept that", shown(&out));
            let cut = format!("this recording used to finish its game, and no longer does: {cure}\n{error}");
            (used_to_finish && !is_finished(&transcript)).then_some(cut)
        }
        Err(Ok(error)) => Some(error.to_string()),
        Err(Err(error)) => return Err(error),
    };

    match (expected, unmet) {
        (Some(Ok(expected)), None) if expected == transcript => Ok(Verdict::Passed),
        (_, None) if bless => {
            atomic::replace(&out, Readers::Usual, |file| file.write_all(transcript.as_bytes()))?;
            Ok(Verdict::Blessed)
        }
        (_, Some(unmet)) if bless && promised.is_some() => {
            bail!("{unmet}\n`--bless` can't change what a recording expects: record it again, then bless")
        }
        (Some(Ok(expected)), unmet) => {
            let difference = difference::describe(&expected, &transcript, &refusals, early_end, &shown(&out));
            bail!("{difference}{}", unmet.unwrap_or_default())
        }
        (_, Some(unmet)) => bail!("{unmet}"),
        (Some(Err(report)), None) => Err(report.into()),
        (None, None) => bail!("{} is missing; `aventuras test --bless` writes it", shown(&out)),
    }
}

/// A transcript that was cut short ends at a prompt, which in text has a space at its end.
fn is_finished(transcript: &str) -> bool {
    let Some(last) = transcript.lines().last() else { return false };
    match serde_json::from_str::<serde_json::Map<_, _>>(last) {
        Ok(frame) => frame.contains_key("outcome"),
        Err(_) => transcript.ends_with('\n') && !last.ends_with(' '),
    }
}

fn shown(path: &Path) -> String {
    sanitize(&path.to_string_lossy()).into_owned()
}
