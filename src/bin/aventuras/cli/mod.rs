//! The command line: a file per command. Only this layer knows every game.

mod authoring;
mod difference;
mod expectation;
mod export;
mod fullscreen;
mod games;
mod manual;
mod menu;
pub mod options;
mod other_game;
mod paranoid;
pub mod play;
pub mod replay;
mod resume;
mod review;
mod scores;
mod status;
mod test;
mod time_limit;
mod usage;
mod watch;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use self::games::GameCommand;
use self::options::{ColourOption, GameOptions, LanguageOption};
use self::play::PlayCommand;
use self::status::{Status, print};
use crate::engine::is_hazard;
use crate::games::{UsageError, adventure, usage_error};

const ABOUT: &str = "\
aventuras 5 4 5 5 5 salas.txt items.txt monstruos.txt trampas.txt puntuaciones.txt

Plays a text adventure from these ten arguments:
  FILAS          The maze's rows
  COLUMNAS       The maze's columns
  MAX_ITEMS      The most items in a room
  MAX_MONSTRUOS  The most monsters in a room
  MAX_TRAMPAS    The most traps in a room
  SALAS          The file of rooms     fila;columna;descripcion
  ITEMS          The file of items     fila;columna;descripcion;peso;valor  (weight, then value)
  MONSTRUOS      The file of monsters  fila;columna;nombre;vida;ataque;defensa
  TRAMPAS        The file of traps     fila;columna;descripcion;daño
  PUNTUACIONES   The score file, which gains a line for each game

With no arguments, it plays the built-in world `sample`. `aventuras list` names the other worlds and games, and \
`aventuras menu` offers them on the full screen.";

const USAGE: &str = "\
aventuras FILAS COLUMNAS MAX_ITEMS MAX_MONSTRUOS MAX_TRAMPAS SALAS ITEMS MONSTRUOS TRAMPAS PUNTUACIONES [OPTIONS]
       aventuras [OPTIONS]
       aventuras <COMMAND>";

const STATUSES: &str = "\
Exit status: 0 won, lost or quit; 1 a wrong file or a failed check; 2 wrong arguments; 3 the input ended first; \
4 --expect or --strict not met; 130 Ctrl-C.";

#[derive(Parser)]
#[command(name = "aventuras", version, about = ABOUT, long_about = None, override_usage = USAGE, after_help = STATUSES)]
#[command(args_conflicts_with_subcommands = true, max_term_width = 100)]
#[command(mut_arg("words", |words| words.hide(true)), mut_arg("difficulty", |option| option.hide(true)))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    adventure: adventure::launch::Args,
    #[command(flatten)]
    options: GameOptions,
    #[command(flatten)]
    _colour: ColourOption,
    /// Measure time limits in work done, so that a test's result does not depend on the machine
    #[arg(long, hide = true, global = true)]
    count_work: bool,
}

// A deferred command costs nothing at start-up unless it is the one named.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Choose among all the games, and play them on the full screen
    #[command(after_help = "Example:\n  aventuras menu --lang en")]
    Menu(menu::Args),
    /// List every world and game, with the command that plays it
    #[command(after_help = "Example:\n  aventuras list --lang es")]
    List(menu::Args),
    #[command(flatten)]
    Play(PlayCommand),
    /// Play the brick breaker
    #[command(after_help = "Example:\n  aventuras paranoid --demo")]
    Paranoid(paranoid::Args),
    /// Print the game that a recording holds
    #[command(after_help = "Example:\n  aventuras replay win.rec")]
    Replay(replay::Args),
    /// Show the moves that cost the most in a recorded or saved game, and what was better
    #[command(after_help = "Example:\n  aventuras review win.rec")]
    Review(review::Args),
    /// Replay each NAME.rec and compare it with NAME.out
    #[command(after_help = "Examples:\n  aventuras test . --bless\n  aventuras test .")]
    Test(test::Args),
    /// Show scores as a ranked table
    #[command(after_help = "Examples:\n  aventuras scores\n  aventuras scores mina")]
    Scores(scores::Args),
    /// Find what is wrong with a world or a book, and prove whether it can be won
    #[command(after_help = "Examples:\n  aventuras check . --strict\n  aventuras check vegalumbre")]
    Check(authoring::Check),
    /// Draw a world or a book in the terminal, or as an SVG
    #[command(after_help = "Examples:\n  aventuras map sample\n  aventuras map despensa --svg despensa.svg")]
    Map(authoring::Map),
    /// Print the best sure script for a world, or one that reaches a book's ending
    #[command(
        after_help = "Examples:\n  aventuras solve sample > win.txt\n  aventuras solve despensa --explain"
    )]
    Solve(authoring::Solve),
    /// Let bots play a world or a book, or try a script under many seeds
    #[command(after_help = "Example:\n  aventuras simulate sample --games 100")]
    Simulate(authoring::Simulate),
    /// Write a new, winnable world, quest or tower
    #[command(
        after_help = "Examples:\n  aventuras generate cave --seed 1\n  aventuras generate keep.toml --tower --seed 1"
    )]
    Generate(authoring::Generate),
    /// Write a world or a book as one web page
    #[command(
        after_help = "Examples:\n  aventuras export despensa -o larder.html\n  aventuras export --all -o index.html"
    )]
    Export(export::Args),
    /// Print a JSON Schema, with which an editor completes and explains a file's keys
    #[command(after_help = "Example:\n  aventuras schema tower > tower.schema.json")]
    Schema(authoring::Schema),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  aventuras completions bash > aventuras.bash")]
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, in roff
    #[command(after_help = "Example:\n  aventuras man > aventuras.1")]
    Man,
    /// Print the version
    #[command(after_help = "Example:\n  aventuras version")]
    Version,
}

impl Cli {
    /// With no command, the arguments are the adventure's: the ten, or none.
    fn into_command(self) -> Result<Command> {
        let Self { command, adventure, options, count_work, .. } = self;
        if count_work {
            crate::system::count_work();
        }
        if !matches!(adventure.world.words.len(), 0 | 10) {
            return Err(usage_error(usage::explain(&adventure.world.words, &Self::command())));
        }
        Ok(command
            .unwrap_or(Command::Play(PlayCommand::New(GameCommand::Adventure { own: adventure, options }))))
    }
}

pub fn main() -> ExitCode {
    survive_file_size_limit();
    let with_usage = |error: anyhow::Error| match error.downcast::<UsageError>() {
        Ok(usage) => command_in_use().error(ErrorKind::ValueValidation, usage).into(),
        Err(other) => other,
    };
    run().map_err(with_usage).unwrap_or_else(|error| Status::report(&error)).into()
}

/// Gives the subcommand that was named, so that an error shows its usage.
fn command_in_use() -> clap::Command {
    let mut cli = Cli::command();
    cli.build();
    arguments().get(1).and_then(|word| cli.find_subcommand(word).cloned()).unwrap_or(cli)
}

/// Gives the arguments, with the command ahead of any `--lang` or `--color` that came before it.
fn arguments() -> Vec<OsString> {
    let (mut arguments, mut at) = (std::env::args_os().collect::<Vec<_>>(), 1);
    while let Some(word) = arguments.get(at).and_then(|word| word.to_str()) {
        match word.split_once('=') {
            None if matches!(word, "--lang" | "--color") => at += 2,
            Some(("--lang" | "--color", _)) => at += 1,
            _ => {
                if at > 1 && Cli::command().find_subcommand(word).is_some() {
                    arguments[1..=at].rotate_right(1);
                }
                break;
            }
        }
    }
    arguments
}

fn run() -> Result<Status> {
    let arguments = arguments();
    choose_colour(&arguments);
    match parse(&arguments)?.into_command()? {
        Command::Play(command) if let Some(words) = watch::watched_words(&command) => {
            watch::play(command, &words)
        }
        Command::Play(command) => play(&command),
        Command::Menu(args) => menu::run(args.language),
        Command::List(args) => menu::list(&args),
        Command::Version => print(Cli::command().render_version()),
        Command::Paranoid(args) => paranoid::run(&args),
        Command::Check(args) => args.run(),
        Command::Solve(args) => args.run(),
        Command::Map(args) => args.run(),
        Command::Simulate(args) => args.run(),
        Command::Generate(args) => args.run(),
        Command::Export(args) => args.run(),
        Command::Schema(args) => args.run(),
        Command::Replay(args) => replay::run(&args),
        Command::Review(args) => args.run(),
        Command::Test(args) => test::run(&args),
        Command::Scores(args) => scores::run(&args),
        Command::Completions { shell } => print(manual::completions(&Cli::command(), shell)),
        Command::Man => {
            print(manual::page(Cli::command().about(env!("CARGO_PKG_DESCRIPTION")).long_about(ABOUT))?)
        }
    }
}

fn play(command: &PlayCommand) -> Result<Status> {
    let GameOptions { fullscreen, display, .. } = command.options();
    let played = if *fullscreen { fullscreen::play(command) } else { command.play_lines() };
    if played.as_ref().is_ok_and(|played| played.wants_menu) {
        menu::run(display.language)?;
    }
    Status::of_games(played.map(|played| played.complaints), display.expect.as_ref())
}

/// An error quotes the argument at fault, so it is made again from arguments that are safe to show.
fn parse(arguments: &[OsString]) -> Result<Cli, clap::Error> {
    Cli::try_parse_from(arguments).or_else(|_| {
        let shown = arguments.iter().map(|word| word.to_string_lossy().replace(is_hazard, "\u{fffd}"));
        let (mut command, mut cli) = (command_in_use(), Cli::command());
        // A command that says nothing in two languages still takes `--lang`, so that a script can always give it.
        let takes_language = command.get_arguments().any(|option| option.get_id() == "lang");
        if !takes_language && cli.find_subcommand(command.get_name()).is_some() {
            cli = cli.mut_subcommand(command.get_name(), LanguageOption::augment_args);
        }
        let matches = cli.clone().try_get_matches_from(arguments).map_err(|error| {
            usage::without_hidden_options(
                cli.try_get_matches_from(shown).err().unwrap_or(error),
                &mut command,
            )
        })?;
        Cli::from_arg_matches(&matches)
    })
}

/// `--color` and `--plain` rule stderr too, even for an error in the other arguments.
fn choose_colour(arguments: &[OsString]) {
    let has = |when: &str| {
        arguments.iter().any(|word| *word == *format!("--color={when}"))
            || arguments.windows(2).any(|pair| pair == ["--color", when])
    };
    if has("never") || arguments.iter().any(|word| word == "--plain") {
        anstream::ColorChoice::Never.write_global();
    } else if has("always") {
        anstream::ColorChoice::Always.write_global();
    }
}

/// Turns `ulimit -f` from a kill into a failed write, which is reported and cleaned up.
fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}
