//! WORLD: the ten arguments, a folder, or the name of a built-in world.

mod folder;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::builder::{PossibleValue, TypedValueParser};

pub use self::folder::Folder;
use self::folder::is_world_workbook;
use super::generate::tower::USUAL_FLOORS;
use super::load::builtin::{self, Builtin, FRESH, RANDOM, SAMPLE};
use super::load::generated::Dated;
use super::load::{Loaded, Loader, Summary, generated};
use super::world::{Files, ItemColumns, Kind};
use crate::disk::home::world_label;
use crate::disk::{self, atomic, workbook};
use crate::engine::recording::Argument;
use crate::engine::save::WorldLabel;
use crate::engine::{Date, Seed, Text, shell_word};
use crate::files::{Diagnostic, Report, TextFile, toml};
use crate::games::adventure::generate::{self, Difficulty, USUAL_SIDE};
use crate::games::adventure::{Caps, ExitRule, Size};
use crate::games::{one_of, usage_error};
use crate::system;

const NUMBERS: [&str; 5] = ["FILAS", "COLUMNAS", "MAX_ITEMS", "MAX_MONSTRUOS", "MAX_TRAMPAS"];

#[derive(Default, clap::Args)]
pub struct WorldArgs {
    /// A folder with salas.txt, items.txt, monstruos.txt and trampas.txt; a workbook (.xlsx, .ods); a tower's .toml file; a world of the campaign, such as mina (mine)
    /// or torre (tower); diaria (daily), semanal (weekly) or nueva (fresh), which are generated towers; sample, galeon, alcazar or
    /// random; or the ten arguments of the main game, of which the last may be left out [default: sample]
    #[arg(value_name = "WORLD", value_hint = clap::ValueHint::AnyPath)]
    pub words: Vec<OsString>,
    /// Win on stepping into the exit, without its monsters, traps and items
    #[arg(long)]
    exit_on_entry: bool,
    /// The order of an item's two numbers [default: as the header says, or weight,value if that looks right]
    #[arg(long, value_name = "ORDER", value_parser = item_columns())]
    item_columns: Option<ItemColumns>,
    /// The date on a score's line, and the day of the towers `diaria` and `semanal` [default: today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub date: Option<Date>,
    /// How hard the tower `nueva` is [default: normal]
    #[arg(long, value_parser = difficulty())]
    difficulty: Option<Difficulty>,
}

fn item_columns() -> impl TypedValueParser<Value = ItemColumns> {
    let [weight_first, value_first] = [ItemColumns::WeightFirst, ItemColumns::ValueFirst];
    one_of([
        (PossibleValue::new(weight_first.word()).alias("peso,valor"), weight_first),
        (PossibleValue::new(value_first.word()).alias("valor,peso"), value_first),
    ])
}

pub fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    one_of(Difficulty::ALL.map(|difficulty| (difficulty.word().into(), difficulty)))
}

/// A world that has been found, and not yet loaded.
#[derive(Default)]
pub struct World {
    loader: Loader,
    /// The files that the loader has yet to be given.
    unread: Files<PathBuf>,
    workbook: Option<PathBuf>,
    warnings: Report,
    pub name: Text,
    /// The folder or the rooms file that it comes from.
    place: Option<PathBuf>,
    /// The arguments that name it again.
    pub arguments: Vec<Argument>,
    /// The tenth argument.
    pub score_file: Option<PathBuf>,
}

impl WorldArgs {
    /// An author who names no world beside one of their own most likely meant theirs, and gets a warning.
    pub fn find_for_author(&self, seed: Option<Seed>) -> Result<World> {
        let (mut world, here) = (self.find(Path::to_owned, seed)?, Path::new("."));
        if self.words.is_empty() && Folder::list(here).is_ok_and(|folder| folder.has(Kind::Rooms)) {
            let message =
                "no world is named, so this is the built-in sample, and not the world in this folder";
            let problem = Diagnostic::warning("default_world", message);
            world.warnings =
                problem.help("add `.` for this folder's world, or `sample` for the sample").about(here);
        }
        Ok(world)
    }

    /// With a seed, `random` names the world that it generates.
    pub fn find(&self, locate: impl Fn(&Path) -> PathBuf, seed: Option<Seed>) -> Result<World> {
        let mut world = match &self.words[..] {
            [] => in_memory(SAMPLE.name, SAMPLE.loader()),
            [name] => self.named(name, &locate(Path::new(name)), seed)?,
            [rows, columns, items, monsters, traps, a, b, c, d, scores @ ..] if scores.len() <= 1 => {
                let paths = [a, b, c, d].map(|path| locate(Path::new(path)));
                let world = listed([rows, columns, items, monsters, traps], paths)?;
                World { score_file: scores.first().map(PathBuf::from), ..world }
            }
            words => {
                let count = words.len();
                return Err(usage_error(format_args!(
                    "a world is 1 argument (a folder or a name), or 9 or 10, but there are {count}"
                )));
            }
        };
        if self.difficulty.is_some() && (world.place.is_some() || *world.label().name() != *FRESH[0]) {
            return Err(usage_error("--difficulty applies only to the tower `nueva` (`fresh`)"));
        }
        if self.exit_on_entry {
            world.loader.exit_rule = ExitRule::OnEntry;
            world.arguments.push("--exit-on-entry".into());
        }
        if let Some(order) = self.item_columns {
            world.loader.item_columns = self.item_columns;
            world.arguments.extend(["--item-columns".into(), order.word().into()]);
        }
        Ok(world)
    }

    /// A folder that holds a world wins over a built-in one of the same name.
    fn named(&self, name: &OsStr, folder: &Path, seed: Option<Seed>) -> Result<World> {
        let problem = match world_at(folder) {
            Some(Ok(world)) => return Ok(world),
            Some(Err(report)) => report,
            None if name == RANDOM || FRESH.iter().any(|fresh| name == *fresh) => {
                let name = name.display();
                Diagnostic::error("no_world", format!("the world `{name}` needs a seed here"))
                    .help(format!("add --seed N, for the world that `play {name} --seed N` plays"))
                    .about(folder)
            }
            None if folder.is_file() && folder.extension() == Some("toml".as_ref()) => {
                Diagnostic::error("no_world", "this file is no tower yet: it has no [legend] and no [[floors]]")
                    .help("for a quest, name its folder")
                    .about(folder)
            }
            None => Diagnostic::error("no_world", "this is neither a folder nor a built-in world")
                .help(format!(
                    "name the folder that holds salas.txt, a workbook, a .toml file with [[floors]], or one of: {}",
                    builtin::names().collect::<Vec<_>>().join(", ")
                ))
                .about(folder),
        };
        Ok(match (name.to_str().unwrap_or_default(), seed) {
            (RANDOM, Some(seed)) => {
                let size = Size::new(USUAL_SIDE.into(), USUAL_SIDE.into())?;
                in_memory(
                    RANDOM,
                    Loader::in_memory(RANDOM, generate::world(size, Difficulty::default(), seed)),
                )
            }
            (name, Some(seed)) if FRESH.contains(&name) => {
                let difficulty = self.difficulty.unwrap_or_default();
                let text = generated::tower(seed, USUAL_FLOORS, difficulty);
                generated_tower([FRESH[0], "--difficulty", difficulty.word()], text)
            }
            (name, _) if let Some(dated) = Dated::named(name) => {
                let date = self.date.unwrap_or_else(system::today);
                let arguments = [dated.name(), "--date", &date.to_string()].map(Argument::from).into();
                World { arguments, ..in_memory(&dated.label(date), dated.loader(date)) }
            }
            (name, _) => {
                let builtin = Builtin::named(name).ok_or(problem)?;
                in_memory(builtin.name, builtin.loader())
            }
        })
    }
}

impl World {
    /// Makes a world with no files yet, which this path names.
    fn at(path: &Path) -> Self {
        let place = disk::resolved(path);
        let name = Text::from(&*place.file_stem().unwrap_or_default().to_string_lossy());
        Self { name, place: Some(place), arguments: vec![Argument::Path(path.to_owned())], ..Self::default() }
    }

    /// Names this world's default score file.
    pub fn label(&self) -> WorldLabel {
        self.place.as_deref().map_or_else(|| WorldLabel(self.name.clone()), world_label)
    }

    /// The files that it is read from, which nothing may be written to.
    pub fn files(&self) -> Vec<&Path> {
        self.unread.values().chain(&self.workbook).map(PathBuf::as_path).collect()
    }

    pub fn load(mut self) -> Result<(Loaded, Report), Report> {
        self.loader.sources.extend(self.unread.into_iter().map(|(kind, path)| (kind, disk::read(&path))));
        let (loaded, report) = self
            .loader
            .load()
            .map_or_else(|errors| (None, errors), |(loaded, report)| (Some(loaded), report));
        self.warnings.append(report);
        match loaded {
            Some(loaded) => Ok((loaded, self.warnings)),
            None => Err(self.warnings),
        }
    }
}

fn in_memory(name: &str, loader: Loader) -> World {
    World { loader, name: name.into(), arguments: vec![name.into()], ..World::default() }
}

/// The option's value is part of its name, so each difficulty has its own scores.
fn generated_tower(arguments @ [name, _, value]: [&str; 3], text: String) -> World {
    let world = in_memory(&format!("{name}-{value}"), Loader::in_memory(name, [(Kind::Tower, text)]));
    World { arguments: arguments.map(Argument::from).into(), ..world }
}

/// Tells whether a path is an ordinary file with `floors`.
pub fn is_tower(path: &Path) -> bool {
    // Looking for the word first spares a large book a parse.
    let has_floors = |file: TextFile| {
        ["floors", "legend"].iter().any(|key| file.text().contains(key))
            && toml::Kind::of(&file) == toml::Kind::Tower
    };
    path.is_file() && disk::read_any_lines(path).is_ok_and(has_floors)
}

/// Tells whether a path is a world in one file: a workbook or a tower.
pub fn is_world_file(path: &Path) -> bool {
    (workbook::is_named(path) && path.is_file()) || is_tower(path)
}

/// Gives `None` if the path is neither a folder nor a world's file.
fn world_at(path: &Path) -> Option<Result<World, Report>> {
    if path.is_dir() {
        Some(Folder::list(path).and_then(Folder::with_workbook).and_then(Folder::world))
    } else if is_tower(path) {
        Some(Ok(World { unread: [(Kind::Tower, path.to_owned())].into(), ..World::at(path) }))
    } else {
        is_world_file(path).then(|| Folder::of_workbook(path)?.world())
    }
}

/// Gives `None` unless the path is a world's folder, its workbook or a tower's file.
pub fn summary_of(path: &Path) -> Option<Summary> {
    let is_toml = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
    let titled = if is_toml && is_tower(path) {
        Some((Kind::Tower, path.to_owned()))
    } else if is_world_workbook(path) {
        // Beside a `mundo.toml`, its folder is listed in its place.
        Folder::list(atomic::folder_of(path))
            .ok()
            .filter(|folder| folder.has(Kind::Rooms) || folder.settings().is_none())?;
        None
    } else {
        let folder = Folder::list(path).ok()?;
        let stands_for_workbook = path != "." || folder.settings().is_some();
        if !(folder.has(Kind::Rooms) || (stands_for_workbook && folder.workbooks().any(is_world_workbook))) {
            return None;
        }
        folder.settings().map(|settings| (Kind::Settings, settings.to_owned()))
    };
    let story = Loader::new(titled.map(|(kind, path)| (kind, disk::read(&path)))).story();
    let summary = Summary::new(&disk::resolved(path).file_name()?.to_string_lossy(), story);
    Some(Summary { name: path.to_str()?.to_owned(), ..summary })
}

fn listed(numbers: [&OsString; 5], paths: [PathBuf; 4]) -> Result<World> {
    let mut values = [0; 5];
    for ((value, word), name) in values.iter_mut().zip(numbers).zip(NUMBERS) {
        let word = word.to_string_lossy();
        *value = word
            .parse::<u64>()
            .map_err(|_| usage_error(format_args!("{name} must be a whole number, but is `{word}`")))?;
    }
    if let Some(path) = paths.iter().find(|path| workbook::is_named(path)) {
        let problem = Diagnostic::error("not_text", "a workbook can't be one of the ten arguments");
        return Err(problem
            .help(format!("it is a whole world: `aventuras play {}`", shell_word(path)))
            .about(path)
            .into());
    }
    let [rows, columns, caps @ ..] = values;
    let [items, monsters, traps] = caps.map(|cap| u32::try_from(cap).ok());
    let folder = atomic::folder_of(&paths[0]);
    // The folder's own world takes the folder's name.
    let is_usual = paths[0].file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(Kind::Rooms.stem()));
    let place = if is_usual { folder } else { &paths[0] }.to_owned();
    let arguments =
        values.iter().map(|value| Argument::Word(value.to_string())).chain(paths.clone().map(Argument::Path));
    let (size, caps) =
        (Some(Size::new(rows, columns).map_err(usage_error)?), Caps { items, monsters, traps });
    Ok(World {
        loader: Loader { size, caps, ..Loader::default() },
        arguments: arguments.collect(),
        unread: Kind::PLAIN.into_iter().zip(paths).collect(),
        ..World::at(&place)
    })
}
