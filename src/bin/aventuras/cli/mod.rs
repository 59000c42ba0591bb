//! The command line: a file per command. Only this layer knows every game.

mod authoring;
mod expectation;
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

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use self::games::GameCommand;
use self::options::{ColourOption, GameOptions, LanguageOption};
use self::play::PlayCommand;
use self::status::{Status, print};
use crate::engine::{is_hazard, names};
use crate::games::{UsageError, adventure, usage_error};

const EXAMPLE: &str = "\
aventuras 5 4 5 5 5 salas.txt items.txt monstruos.txt trampas.txt puntuaciones.txt

Plays a text adventure in a maze of 5 rows and 4 columns, whose rooms hold at most 5 items, 5 monsters and 5 traps. \
`aventuras menu` offers every game, on the full screen. With no arguments, it plays the built-in world `sample`. `aventuras play` also takes galeon, alcazar and random, and the quests mina and torre.";

const USAGE: &str = "\
aventuras FILAS COLUMNAS MAX_ITEMS MAX_MONSTRUOS MAX_TRAMPAS SALAS ITEMS MONSTRUOS TRAMPAS PUNTUACIONES [OPTIONS]
       aventuras [OPTIONS]
       aventuras <COMMAND>";

const FILES: &str = "\
The lines of a world's files:
  SALAS      fila;columna;descripcion
  ITEMS      fila;columna;descripcion;peso;valor   (weight first, then value)
  MONSTRUOS  fila;columna;nombre;vida;ataque;defensa
  TRAMPAS    fila;columna;descripcion;daño

Exit status: 0 won, lost or quit; 1 a wrong file or a failed check; 2 wrong arguments; 3 the input ended first; \
4 --expect not met; 130 Ctrl-C.";

#[derive(Parser)]
#[command(name = "aventuras", version, about = EXAMPLE, long_about = None, override_usage = USAGE, after_help = FILES)]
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
    Menu(LanguageOption),
    #[command(flatten)]
    Play(PlayCommand),
    /// Play the brick breaker
    Paranoid(paranoid::Args),
    /// Print the game that a recording holds
    Replay(replay::Args),
    /// Show the moves that cost the most in a recorded or saved game, and what was better
    Review(review::Args),
    /// Replay each NAME.rec and compare it with NAME.out
    Test(test::Args),
    /// Show scores as a ranked table
    Scores(scores::Args),
    /// Find what is wrong with a world or a book, and prove whether it can be won
    Check(authoring::Check),
    /// Draw a world or a book in the terminal, or as an SVG
    Map(authoring::Map),
    /// Print the best sure script for a world, or one that reaches a book's ending
    Solve(authoring::Solve),
    /// Let bots play a world or a book, or try a script under many seeds
    Simulate(authoring::Simulate),
    /// Write a new, winnable world, quest or tower
    Generate(authoring::Generate),
    /// Print a JSON Schema, with which an editor completes and explains a file's keys
    #[command(after_help = "Example:\n  aventuras schema tower > tower.schema.json")]
    Schema(authoring::Schema),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, in roff
    Man,
}

impl Cli {
    /// With no command, the arguments are the adventure's: the ten, or none.
    fn into_command(self) -> Result<Command> {
        let Self { command, adventure, options, count_work, .. } = self;
        if count_work {
            crate::system::count_work();
        }
        let (cli, count) = (Self::command, adventure.world.words.len());
        let first = adventure.world.words.first().map(|word| word.to_string_lossy()).unwrap_or_default();
        Err(usage_error(match count {
            0 | 10 => {
                return Ok(command.unwrap_or(Command::Play(PlayCommand::New(GameCommand::Adventure {
                    own: adventure,
                    options,
                }))));
            }
            _ if cli().find_subcommand(&*first).is_some() => {
                format!("options come after the command: `aventuras {first} --…`")
            }
            1..=3 if first.parse::<u64>().is_err() => {
                match names::closest(&first, cli().get_subcommands().map(clap::Command::get_name)) {
                    Some(name) => format!("unknown command `{first}`; did you mean `aventuras {name}`?"),
                    None => {
                        format!("unknown command `{first}`; if it is a world, try `aventuras play {first}`")
                    }
                }
            }
            _ => format!("expected 10 arguments, but there are {count}"),
        }))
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
    std::env::args_os().nth(1).and_then(|word| cli.find_subcommand(word).cloned()).unwrap_or(cli)
}

fn run() -> Result<Status> {
    let arguments: Vec<_> = std::env::args_os().collect();
    choose_colour(&arguments);
    match parse(&arguments)?.into_command()? {
        Command::Play(command) => play(&command),
        Command::Menu(language) => menu::run(language),
        Command::Paranoid(args) => paranoid::run(&args),
        Command::Check(args) => args.run(),
        Command::Solve(args) => args.run(),
        Command::Map(args) => args.run(),
        Command::Simulate(args) => args.run(),
        Command::Generate(args) => args.run(),
        Command::Schema(args) => args.run(),
        Command::Replay(args) => replay::run(&args),
        Command::Review(args) => args.run(),
        Command::Test(args) => test::run(&args),
        Command::Scores(args) => scores::run(&args),
        Command::Completions { shell } => print(manual::completions(&Cli::command(), shell)),
        Command::Man => {
            print(manual::page(Cli::command().about(env!("CARGO_PKG_DESCRIPTION")).long_about(EXAMPLE))?)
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
    let shown = |word: &OsString| word.to_string_lossy().replace(is_hazard, "\u{fffd}");
    Cli::try_parse_from(arguments)
        .map_err(|error| Cli::try_parse_from(arguments.iter().map(shown)).err().unwrap_or(error))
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
