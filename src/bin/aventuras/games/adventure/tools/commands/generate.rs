use std::path::PathBuf;

use anyhow::Result;

use crate::disk::atomic::{self, Readers};
use crate::disk::check_overwrite;
use crate::engine::{Look, Seed, shell_word};
use crate::files::{Diagnostic, Report};
use crate::games::adventure::Size;
use crate::games::adventure::generate::tower::{FLOORS, USUAL_FLOORS};
use crate::games::adventure::generate::{self, Difficulty, SIDES, USUAL_SIDE};
use crate::games::adventure::load::generated;
use crate::games::adventure::locate::{Folder, difficulty};
use crate::games::adventure::world::Kind;
use crate::games::authoring::Output;
use crate::games::usage_error;
use crate::system;

#[derive(clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag of the command line")]
pub struct Options {
    /// The folder for a world or a quest, or the file for a tower
    path: PathBuf,
    /// From 4 to 1000
    #[arg(long, value_name = "N", default_value_t = USUAL_SIDE, value_parser = clap::value_parser!(u32).range(SIDES))]
    rows: u32,
    /// From 4 to 1000
    #[arg(long, value_name = "N", default_value_t = USUAL_SIDE, value_parser = clap::value_parser!(u32).range(SIDES))]
    columns: u32,
    /// The same seed gives the same world [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    /// How fierce its monsters and traps are
    #[arg(long, default_value = "normal", value_parser = difficulty())]
    difficulty: Difficulty,
    /// Make a quest, with heroes, doors, keys and bonuses
    #[arg(long)]
    quest: bool,
    /// Make a tower, in one file
    #[arg(long, conflicts_with_all = ["quest", "rows", "columns", "no_header"])]
    tower: bool,
    /// A tower's height, from 1 to 20 [default: 3]
    #[arg(long, value_name = "N", requires = "tower", value_parser = clap::value_parser!(u32).range(FLOORS))]
    floors: Option<u32>,
    /// Leave out the row of column names, which other programs may not read
    #[arg(long)]
    no_header: bool,
    /// Replace the files if they exist
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Options) -> Result<Output> {
    let seed = args.seed.unwrap_or_else(system::random_seed);
    if !args.tower && args.path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
        let path = shell_word(&args.path);
        return Err(usage_error(format_args!(
            "a world is a folder; for a tower in one file, use `aventuras generate {path} --tower`"
        )));
    }
    let files = if args.tower {
        vec![(
            args.path.clone(),
            generated::tower(seed, args.floors.unwrap_or(USUAL_FLOORS), args.difficulty),
        )]
    } else {
        tables(args, seed)?
    };
    for (path, _) in &files {
        let help = format!(
            "name another {}, or add --force to replace it",
            if args.tower { "file" } else { "folder" }
        );
        check_overwrite(path, "empty", |_| args.force).map_err(|problem| problem.help(help).about(path))?;
    }
    let folder = atomic::folder_of(&files[0].0);
    std::fs::create_dir_all(folder)
        .map_err(|error| Diagnostic::io("cannot create this folder", &error).about(folder))?;
    for (path, text) in files {
        atomic::replace(&path, Readers::Usual, |file| file.write_all(text.as_bytes()))?;
    }
    let mut output = Output::new(Look::Plain, Report::default());
    if args.seed.is_none() {
        output.notes.push(format!("note: --seed {seed} makes this world again"));
    }
    output.page.put(&format!("aventuras play {}\n", shell_word(&args.path)));
    Ok(output)
}

/// Gives the path and the text of each file of a world or a quest.
fn tables(args: &Options, seed: Seed) -> Result<Vec<(PathBuf, String)>> {
    let generate = if args.quest { generate::quest } else { generate::world };
    let files = generate(Size::new(args.rows.into(), args.columns.into())?, args.difficulty, seed);
    check_folder(args, &files.keys().copied().collect::<Vec<_>>())?;
    let file = |(kind, text): (Kind, String)| {
        let rows = text.split_once('\n').filter(|_| args.no_header && kind != Kind::Settings);
        (args.path.join(kind.file_name()), rows.map(|(_, rows)| rows.to_owned()).unwrap_or(text))
    };
    Ok(files.into_iter().map(file).collect())
}

/// Refuses a folder that has a file which would be read with the new world's.
fn check_folder(args: &Options, kinds: &[Kind]) -> Result<(), Report> {
    let Ok(folder) = Folder::list(&args.path) else { return Ok(()) };
    let is_rival = |kind: Kind, name: &str| {
        if kinds.contains(&kind) {
            kind.has_stem(name, kind.stem()) && name != kind.file_name()
        } else {
            kind == Kind::Settings
        }
    };
    let rival = Kind::all().find_map(|kind| {
        folder.candidates(kind).into_iter().map(|entry| &entry.name).find(|name| is_rival(kind, name))
    });
    rival.map_or(Ok(()), |name| {
        let problem =
            Diagnostic::error("not_replaced", "this file would be taken for one of the new world's");
        Err(problem.help("name another folder, or remove it").about(&args.path.join(name)))
    })
}
