//! WORLD: the ten arguments, a folder, or the name of a built-in world.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ValueEnum;

use super::scorebook::world_label;
use super::session::Argument;
use super::usage_error;
use crate::engine::Text;
use crate::files::{Diagnostic, Report, atomic};
use crate::games::adventure::load::{self, Blueprint, ItemColumns, Loaded, Source};
use crate::games::adventure::{Caps, ExitRule, Size, builtin};

const NUMBERS: [&str; 5] = ["FILAS", "COLUMNAS", "MAX_ITEMS", "MAX_MONSTRUOS", "MAX_TRAMPAS"];

#[derive(clap::Args)]
pub struct WorldArgs {
    /// A folder with salas.txt, items.txt, monstruos.txt and trampas.txt; a built-in world; or the ten
    /// arguments of the main game, of which the last may be left out [default: sample]
    #[arg(value_name = "WORLD", value_hint = clap::ValueHint::AnyPath)]
    pub words: Vec<OsString>,
    /// Win on stepping into the exit, without its monsters, traps and items
    #[arg(long)]
    exit_on_entry: bool,
    /// The order of an item's two numbers [default: as the header says, or weight,value]
    #[arg(long, value_name = "ORDER")]
    item_columns: Option<ItemColumns>,
}

/// A world that has been found, and not yet loaded.
pub struct World {
    blueprint: Blueprint,
    warnings: Report,
    /// Names its default score file.
    pub label: Text,
    /// The arguments that name it again.
    pub arguments: Vec<Argument>,
    /// The tenth argument.
    pub score_file: Option<PathBuf>,
}

impl WorldArgs {
    pub fn find(&self, locate: impl Fn(&Path) -> PathBuf) -> Result<World> {
        let mut world = match &self.words[..] {
            [] => named(Path::new("sample"), None)?,
            [name] => named(Path::new(name), Some(&locate(Path::new(name))))?,
            [numbers @ .., a, b, c, d] if numbers.len() == 5 => {
                listed(numbers, [a, b, c, d].map(|path| locate(Path::new(path))))?
            }
            [numbers @ .., a, b, c, d, scores] if numbers.len() == 5 => {
                let world = listed(numbers, [a, b, c, d].map(|path| locate(Path::new(path))))?;
                World { score_file: Some(scores.into()), ..world }
            }
            words => {
                let count = words.len();
                return Err(usage_error(format_args!(
                    "a world is 1 argument (a folder or a name), or 9 or 10, but there are {count}"
                )));
            }
        };
        if self.exit_on_entry {
            world.blueprint.exit_rule = ExitRule::OnEntry;
            world.arguments.push("--exit-on-entry".into());
        }
        if let Some(order) = self.item_columns.and_then(|order| order.to_possible_value()) {
            world.blueprint.item_columns = self.item_columns;
            world.arguments.extend(["--item-columns".into(), order.get_name().into()]);
        }
        Ok(world)
    }
}

impl World {
    fn new(sources: [Source; 4], label: Text, arguments: Vec<Argument>) -> Self {
        let blueprint = Blueprint {
            sources,
            size: None,
            caps: Caps::default(),
            item_columns: None,
            exit_rule: ExitRule::default(),
        };
        Self { blueprint, warnings: Report::default(), label, arguments, score_file: None }
    }

    pub fn is_read_from(&self, file: &Path) -> bool {
        let is_same = |path| same_file::is_same_file(path, file).unwrap_or(false);
        file.is_file()
            && self
                .blueprint
                .sources
                .iter()
                .any(|source| matches!(source, Source::Path(path) if path.is_file() && is_same(path)))
    }

    pub fn load(self) -> Result<(Loaded, Report), Report> {
        let mut report = self.warnings;
        let loaded = self.blueprint.load().map(|(loaded, warnings)| {
            report.append(warnings);
            loaded
        });
        match loaded {
            Ok(loaded) => Ok((loaded, report)),
            Err(errors) => {
                report.append(errors);
                Err(report)
            }
        }
    }
}

/// A folder that holds a world wins over a built-in one of the same name.
fn named(name: &Path, folder: Option<&Path>) -> Result<World, Report> {
    let found = folder.filter(|folder| folder.is_dir()).map(|folder| (folder, load::find_in(folder)));
    match (found, builtin::ALL.iter().find(|world| Path::new(world.name).as_os_str() == name.as_os_str())) {
        (Some((folder, Ok((sources, warnings)))), _) => {
            let world =
                World::new(sources, world_label(folder, folder), vec![Argument::Path(folder.to_owned())]);
            Ok(World { warnings, ..world })
        }
        (_, Some(world)) => {
            Ok(World::new(world.files().map(Source::Text), world.name.into(), vec![world.name.into()]))
        }
        (Some((_, Err(report))), None) => Err(report),
        (None, None) => {
            let names = builtin::ALL.map(|world| world.name).join(", ");
            Err(Diagnostic::error("no_world", "this is neither a folder nor a built-in world")
                .help(format!("name the folder that holds salas.txt, or one of: {names}"))
                .about(name))
        }
    }
}

fn listed(numbers: &[OsString], paths: [PathBuf; 4]) -> Result<World> {
    let mut values = [0; 5];
    for ((value, word), name) in values.iter_mut().zip(numbers).zip(NUMBERS) {
        let word = word.to_string_lossy();
        *value = word
            .parse::<u64>()
            .map_err(|_| usage_error(format_args!("{name} must be a whole number, but is `{word}`")))?;
    }
    let [rows, columns, caps @ ..] = values;
    let [items, monsters, traps] = caps.map(|cap| u32::try_from(cap).ok());
    let folder = atomic::folder_of(&paths[0]);
    // The same label as the folder's, if this is the folder's own world.
    let is_usual =
        paths[0].file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(load::Kind::Rooms.stem()));
    let label = if is_usual { world_label(folder, folder) } else { world_label(&paths[0], &paths[0]) };
    let arguments =
        values.iter().map(|value| Argument::Word(value.to_string())).chain(paths.clone().map(Argument::Path));
    let mut world = World::new(paths.map(Source::Path), label, arguments.collect());
    world.blueprint.size = Some(Size::new(rows, columns).map_err(usage_error)?);
    world.blueprint.caps = Caps { items, monsters, traps };
    Ok(world)
}
