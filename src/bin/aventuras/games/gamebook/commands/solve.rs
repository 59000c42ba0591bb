use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::json;

use super::phrases;
use crate::disk::atomic::{self, Readers};
use crate::disk::check_overwrite;
use crate::engine::recording::{Header, QUIT_MARK};
use crate::engine::{Game, Language, Outcome, Reach, Seed, Text, Tone, count, names, sanitize, shell_word};
use crate::files::{Diagnostic, Report};
use crate::games::authoring::{Output, Request};
use crate::games::gamebook::book::{Book, SceneId, SceneKind};

use crate::games::gamebook::proof::{self, Found, Games, Script};
use crate::games::gamebook::readers::scripted::{Naming, Reader};
use crate::games::gamebook::rules::state::Gamebook;
use crate::games::gamebook::source::{BookSource, Loaded};
use crate::games::usage_error;
use crate::storage::recorded_path;

/// Without `--seed`, the same book gives the same scripts.
const FIRST_SEED: Seed = Seed(1);

/// A recording's name has at most this many letters of its ending's id.
const NAME_LENGTH: usize = 50;

#[derive(clap::Args)]
pub struct BookOptions {
    /// For a book: reach this ending [default: one that wins]
    #[arg(long, value_name = "ID", conflicts_with = "hero")]
    pub ending: Option<String>,
    /// For a book: write recordings that reach every ending and take every choice
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["ending", "hero"])]
    pub record: Option<PathBuf>,
}

pub fn run(source: &BookSource, options: &BookOptions, request: Request) -> Result<Output> {
    let mut loaded = source.read()?;
    let mut output = Output::new(request.look, std::mem::take(&mut loaded.report));
    if let Some(folder) = &options.record {
        record(source, &loaded, folder, request, &mut output)?;
    } else {
        let wanted = options.ending.as_deref().map(|id| find_ending(&loaded.book, id)).transpose()?;
        solve(&loaded, wanted, request, &mut output);
    }
    Ok(output)
}

fn find_ending(book: &Book, id: &str) -> Result<SceneId> {
    let id = Text::from(id);
    book.endings().find(|(_, ending, _)| ending.id == id).map(|(found, ..)| found).ok_or_else(|| {
        let ids = || book.endings().map(|(_, ending, _)| &*ending.id);
        let help = match names::closest(&id, ids()) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None if ids().next().is_none() => "it has none".to_owned(),
            None => format!("it has {}", phrases::list(ids().map(|id| format!("`{id}`")))),
        };
        usage_error(format_args!("the book has no ending `{id}`; {help}"))
    })
}

fn solve(loaded: &Loaded, wanted: Option<SceneId>, request: Request, output: &mut Output) {
    let (book, name) = (&loaded.book, phrases::name(loaded));
    let is_wanted = |ending: SceneId| {
        wanted.map_or(book[ending].kind == SceneKind::Ending(Outcome::Won), |wanted| wanted == ending)
    };
    let found = proof::solve(book, is_wanted, request.seed.unwrap_or(FIRST_SEED), request.deadline);
    let goal =
        wanted.map_or("an ending that wins".to_owned(), |ending| format!("the ending `{}`", book[ending].id));
    let mut object = json!({ "book": loaded.file.name(), "ending": wanted.map(|ending| &book[ending].id), "reach": null, "seed": null, "script": null });
    let (reach, failure) = match found {
        Ok(Found::Script(script)) => {
            let Script { reader, is_sure } = *script;
            let (answers, ending) = (reader.answers(Naming::Words(Language::En)), &reader.game.scene().id);
            let dice = if is_sure {
                "whatever the dice do".to_owned()
            } else {
                format!("only with good dice, such as those of --seed {}", reader.seed())
            };
            output.notes.push(format!("{name}: the script reaches the ending `{ending}` {dice}"));
            if !request.json {
                for answer in &answers {
                    output.page.line(Tone::Normal, answer);
                }
            }
            (object["ending"], object["seed"], object["script"]) =
                (json!(ending), json!((!is_sure).then(|| reader.seed())), json!(answers));
            (if is_sure { Reach::Always } else { Reach::WithLuck }, None)
        }
        Ok(Found::NoSeed) => {
            (Reach::WithLuck, Some(format!("{goal} takes so much luck that no seed was found for it")))
        }
        Ok(Found::Never) => {
            (Reach::Never, Some(format!("no reader reaches {goal}; `aventuras check` says why")))
        }
        Err(limit) => (Reach::Unknown, Some(format!("no way to {goal} was found {}", phrases::limit(limit)))),
    };
    output.failure = failure.map(|failure| format!("{name}: {failure}"));
    if request.json {
        object["reach"] = json!(reach);
        output.page.line(Tone::Normal, object);
    }
}

fn record(
    source: &BookSource,
    loaded: &Loaded,
    folder: &Path,
    request: Request,
    output: &mut Output,
) -> Result<()> {
    let Games { readers, missed, limit } =
        proof::cover(&loaded.book, request.seed.unwrap_or(FIRST_SEED), request.deadline.share(0.9));
    let paths = paths(folder, &readers);
    // One refusal leaves the whole folder as it was.
    for path in &paths {
        check_overwrite(path, "a recording", |start| Header::parse(start.lines()).is_ok())
            .map_err(|problem| problem.about(path))?;
    }
    std::fs::create_dir_all(folder)
        .map_err(|error| Diagnostic::io("cannot make this folder", &error).about(folder))?;
    for (reader, path) in readers.iter().zip(&paths) {
        let (mut arguments, language) = (vec![argument(source, folder)?], Language::En);
        // With `--expect`, a recording that stops reaching its ending fails even if it is blessed.
        let lost = reader.game.outcome().map(|_| "lost".to_owned());
        if let Some(expected) = reader.game.ending().map(|id| format!("ending:{id}")).or(lost) {
            arguments.extend(["--expect".to_owned(), expected]);
        }
        let header =
            Header { game: Gamebook::NAME.to_owned(), arguments, language, seed: Some(reader.seed()) };
        let mut lines = reader.answers(Naming::Words(language));
        lines.extend(reader.game.outcome().is_none().then(|| QUIT_MARK.to_owned()));
        atomic::replace(path, Readers::Usual, |file| writeln!(file, "{header}{}", lines.join("\n")))?;
    }

    let (name, recordings) = (phrases::name(loaded), count(paths.len(), "recording"));
    let paths: Vec<_> = paths.iter().map(|path| sanitize(&path.to_string_lossy()).into_owned()).collect();
    if request.json {
        output.page.line(
            Tone::Normal,
            json!({ "book": loaded.file.name(), "recordings": paths, "complete": missed.is_empty() }),
        );
    } else {
        for path in &paths {
            output.page.line(Tone::Normal, path);
        }
    }
    if missed.is_empty() {
        output
            .notes
            .push(format!("{name}: {recordings} for every ending and choice that a reader can come to"));
        output.notes.push(format!("`aventuras test --bless {}` makes tests of them", shell_word(folder)));
    } else {
        let missed = phrases::list(missed.iter().map(|&content| phrases::content(&loaded.book, content)));
        output.failure = Some(format!(
            "{name}: {recordings}, but for {missed} none was found {}",
            limit.map_or("with any seed that was tried", phrases::limit)
        ));
    }
    Ok(())
}

/// Gives the word by which a recording in this folder finds the book, on any system.
fn argument(source: &BookSource, folder: &Path) -> Result<String, Report> {
    match source {
        BookSource::Builtin(book) => Ok(book.name.to_owned()),
        BookSource::File(path) => recorded_path(path, folder),
    }
}

/// Names each recording after its ending, in letters that every file system takes and tells apart.
fn paths(folder: &Path, readers: &[Reader]) -> Vec<PathBuf> {
    let mut taken = BTreeSet::new();
    let path = |reader: &Reader| {
        let id = reader.game.ending().unwrap_or("no-ending").to_lowercase();
        let stem: String = id
            .chars()
            .take(NAME_LENGTH)
            .map(|c| if c.is_alphanumeric() || c == '-' { c } else { '_' })
            .collect();
        let name = |number| if number == 1 { format!("{stem}.rec") } else { format!("{stem}-{number}.rec") };
        folder.join((1..=readers.len()).map(name).find(|name| taken.insert(name.clone())).unwrap_or_default())
    };
    readers.iter().map(path).collect()
}
