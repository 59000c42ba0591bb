use std::path::{Path, PathBuf};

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
    if args.tower { write_tower(args, seed) } else { write_world(args, seed) }?;
    let mut output = Output::new(Look::Plain, Report::default());
    if args.seed.is_none() {
        output.notes.push(format!("note: --seed {seed} makes this world again"));
    }
    output.page.put(&format!("aventuras play {}\n", shell_word(&args.path)));
    Ok(output)
}

fn create_folder(folder: &Path) -> Result<(), Report> {
    std::fs::create_dir_all(folder)
        .map_err(|error| Diagnostic::io("cannot create this folder", &error).about(folder))
}

fn write_tower(args: &Options, seed: Seed) -> Result<()> {
    let (path, help) = (&args.path, "name another file, or add --force to replace it");
    check_overwrite(path, "empty", |_| args.force).map_err(|problem| problem.help(help).about(path))?;
    path.parent().map(create_folder).transpose()?;
    let text = generated::tower(seed, args.floors.unwrap_or(USUAL_FLOORS), args.difficulty);
    Ok(atomic::replace(path, Readers::Usual, |file| file.write_all(text.as_bytes()))?)
}

fn write_world(args: &Options, seed: Seed) -> Result<()> {
    let kinds: Vec<_> = Kind::all().filter(|kind| args.quest || Kind::PLAIN.contains(kind)).collect();
    check_folder(args, &kinds)?;
    let size = Size::new(args.rows.into(), args.columns.into())?;
    let generate = if args.quest { generate::quest } else { generate::world };
    create_folder(&args.path)?;
    for (&kind, text) in &generate(size, args.difficulty, seed) {
        let rows = text.split_once('\n').filter(|_| args.no_header && kind != Kind::Settings);
        let text = rows.map_or(&**text, |(_, rows)| rows);
        atomic::replace(&args.path.join(kind.file_name()), Readers::Usual, |file| {
            file.write_all(text.as_bytes())
        })?;
    }
    Ok(())
}

/// Refuses to replace a file without `--force`, and to leave one that would be read with the new world's.
fn check_folder(args: &Options, kinds: &[Kind]) -> Result<(), Report> {
    for path in kinds.iter().map(|kind| args.path.join(kind.file_name())) {
        let help = "name another folder, or add --force to replace it";
        check_overwrite(&path, "empty", |_| args.force).map_err(|problem| problem.help(help).about(&path))?;
    }
    let Ok(folder) = Folder::list(&args.path) else { return Ok(()) };
    let is_rival = |kind: Kind, name: &str| {
        if kinds.contains(&kind) {
            kind.has_stem(name, kind.stem()) && name != kind.file_name()
        } else {
            kind == Kind::Settings
        }
    };
    let rival =
        Kind::all().find_map(|kind| folder.candidates(kind).into_iter().find(|name| is_rival(kind, name)));
    rival.map_or(Ok(()), |name| {
        let problem =
            Diagnostic::error("not_replaced", "this file would be taken for one of the new world's");
        Err(problem.help("name another folder, or remove it").about(&args.path.join(name)))
    })
}
