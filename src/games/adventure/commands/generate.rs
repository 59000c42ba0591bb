use std::path::PathBuf;

use anyhow::Result;

use crate::engine::{Look, Seed, sanitize};
use crate::files::atomic::{self, Readers};
use crate::files::{Diagnostic, Report};
use crate::games::adventure::Size;
use crate::games::adventure::generate::{self, Difficulty, SIDES, USUAL_SIDE};
use crate::games::adventure::load::Kind;
use crate::games::authoring::Output;

#[derive(clap::Args)]
pub struct Options {
    /// Where to write the four files
    folder: PathBuf,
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
    #[arg(long, default_value = "normal")]
    difficulty: Difficulty,
    /// Replace the files if they exist
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Options) -> Result<Output> {
    let folder = &args.folder;
    let paths = Kind::PLAIN.map(|kind| folder.join(kind.stem()).with_extension("txt"));
    for path in folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let (problem, help) = match paths.contains(&path) {
            true if !args.force => {
                ("this file already exists", "name another folder, or add --force to replace it")
            }
            false if Kind::PLAIN.iter().any(|kind| kind.is_named(&name)) => {
                ("this file would be taken for one of the new world's", "name another folder, or remove it")
            }
            _ => continue,
        };
        return Err(Diagnostic::error("not_replaced", problem).help(help).about(&path).into());
    }
    let seed = args.seed.unwrap_or_else(Seed::random);
    let texts = generate::world(Size::new(args.rows.into(), args.columns.into())?, args.difficulty, seed);
    std::fs::create_dir_all(folder)
        .map_err(|error| Diagnostic::io("cannot create this folder", &error).about(folder))?;
    for (path, text) in paths.iter().zip(texts) {
        atomic::replace(path, Readers::Usual, |file| file.write_all(text.as_bytes()))?;
    }
    let mut output = Output::new(Look::Plain, Report::default());
    if args.seed.is_none() {
        output.notes.push(format!("note: --seed {seed} makes this world again"));
    }
    let folder = folder.to_string_lossy();
    output.page.put(&format!("aventuras play {}\n", sanitize(&shlex::try_quote(&folder)?)));
    Ok(output)
}
