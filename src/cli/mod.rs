//! The command line: a file per command. Only this layer knows every game.

mod authoring;
mod date;
mod gamebook;
mod labyrinth;
mod options;
mod paranoid;
mod play;
mod replay;
mod resume;
mod scorebook;
mod scores;
mod session;
mod status;
mod test;
mod time_limit;
mod warriors;

use std::ffi::OsString;
use std::io::Write;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

pub use status::Status;

use self::options::GameOptions;
use self::session::Session;
use crate::engine::Outcome;
use crate::games::usage_error;

const EXAMPLE: &str = "\
aventuras 5 4 5 5 5 salas.txt items.txt monstruos.txt trampas.txt puntuaciones.txt

Plays a text adventure in a maze of 5 rows and 4 columns, whose rooms hold at most 5 items, 5 monsters and 5 traps. \
With no arguments, it plays the built-in sample world.";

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
#[command(mut_arg("words", |words| words.hide(true)))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    bare: play::Args,
}

// Deferred, a command costs nothing at start-up unless it is the one named.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    #[command(flatten)]
    Game(GameCommand),
    /// Play the brick breaker
    Paranoid(paranoid::Args),
    /// Print the game that a recording holds
    Replay(replay::Args),
    /// Replay each NAME.rec and compare it with NAME.out
    Test(test::Args),
    /// Show scores as a ranked table
    Scores(scores::Args),
    /// Find what is wrong with a world or a gamebook, and prove whether a world can be won
    Check(authoring::Check),
    /// Draw a world in the terminal, or as an SVG
    Map(authoring::Map),
    /// Print the script that wins a world with the most coins, whatever the dice do
    Solve(authoring::Solve),
    /// Let bots play a world, or try a script under many seeds
    Simulate(authoring::Simulate),
    /// Write a new, winnable world into a folder
    Generate(authoring::Generate),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, in roff
    Man,
}

/// The commands that play at the console, and so can be recorded.
#[derive(Subcommand)]
#[command(defer = true)]
enum GameCommand {
    /// Play the adventure in a world: a folder, a built-in name, or the ten arguments
    Play(play::Args),
    /// Play the dungeon RPG
    Warriors(warriors::Args),
    /// Play the troll labyrinth
    Labyrinth(labyrinth::Args),
    /// Play a gamebook
    Gamebook(gamebook::Args),
    /// Go on with a saved game
    Resume(resume::Args),
}

impl Command {
    fn from_arguments() -> Result<Self> {
        let words: Vec<_> = std::env::args_os().skip(1).collect();
        let starts =
            |word: &OsString, test: fn(&u8) -> bool| word.as_encoded_bytes().first().is_some_and(test);
        // The ten arguments alone leave clap nothing to do, and starting it slows a piped game.
        let is_just_the_ten = words.len() == 10
            && starts(&words[0], u8::is_ascii_digit)
            && !words.iter().any(|word| starts(word, |&first| first == b'-'));
        let cli = if is_just_the_ten {
            Cli { command: None, bare: play::Args::of_world(words) }
        } else {
            Cli::try_parse()?
        };
        match cli.command {
            Some(command) => Ok(command),
            None => Ok(Self::Game(GameCommand::Play(cli.bare.into_ten_or_none()?))),
        }
    }
}

impl GameCommand {
    fn options(&self) -> &GameOptions {
        match self {
            Self::Play(args) => &args.game,
            Self::Warriors(args) => &args.game,
            Self::Labyrinth(args) => &args.game,
            Self::Gamebook(args) => &args.game,
            Self::Resume(args) => &args.game,
        }
    }

    fn play(&self, session: &mut Session<'_>) -> Result<Outcome> {
        match self {
            Self::Play(args) => play::play(args, session),
            Self::Warriors(args) => warriors::play(args, session),
            Self::Labyrinth(args) => labyrinth::play(args, session),
            Self::Gamebook(args) => gamebook::play(args, session),
            Self::Resume(args) => resume::play(args, session),
        }
    }
}

pub fn run() -> Result<Status> {
    survive_file_size_limit();
    match Command::from_arguments()? {
        Command::Game(game) => {
            let played = game.play(&mut Session::live(game.options())?);
            Status::of_game(played, game.options().display.expect)
        }
        Command::Paranoid(args) => paranoid::run(&args),
        Command::Check(args) => args.run(),
        Command::Solve(args) => args.run(),
        Command::Map(args) => args.run(),
        Command::Simulate(args) => args.run(),
        Command::Generate(args) => args.run(),
        Command::Replay(args) => replay::run(&args),
        Command::Test(args) => test::run(&args),
        Command::Scores(args) => scores::run(&args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "aventuras", &mut script);
            print(script)
        }
        Command::Man => {
            let mut page = Vec::new();
            clap_mangen::Man::new(Cli::command().about(env!("CARGO_PKG_DESCRIPTION")).long_about(EXAMPLE))
                .render(&mut page)?;
            print(page)
        }
    }
}

/// Writes a command's result on stdout. A reader that has gone changes nothing: a failed check still fails.
fn print(output: impl AsRef<[u8]>) -> Result<Status> {
    let mut stdout = crate::console::stdout();
    match stdout.write_all(output.as_ref()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(crate::console::Error::Output(error).into())
        }
        _ => Ok(Status::Success),
    }
}

/// Writes a line on stderr, where a failure has nowhere left to be reported.
fn note(line: impl std::fmt::Display) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// Turns `ulimit -f` from a kill into a failed write, which is reported and cleaned up.
fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}
