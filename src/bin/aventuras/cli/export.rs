//! `export`: a game and its engine, as one web page.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, bail};
use base64ct::{Base64, Encoding};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::authoring::book_named;
use super::status::Status;
use crate::disk::atomic::{self, Readers};
use crate::disk::check_overwrite;
use crate::engine::save::{Save, Scoring};
use crate::engine::{Dice, History, Language, Seed, Wording, escaped};
use crate::files::Report;
use crate::frontends;
use crate::games::adventure::{Adventure, WorldArgs};
use crate::games::gamebook::Gamebook;
use crate::games::usage_error;

/// The WebAssembly, and the script that calls it.
#[cfg(feature = "web")]
const ENGINE: Option<(&[u8], &str)> = Some((
    include_bytes!(concat!(env!("OUT_DIR"), "/engine_bg.wasm")),
    include_str!(concat!(env!("OUT_DIR"), "/engine.js")),
));
#[cfg(not(feature = "web"))]
const ENGINE: Option<(&[u8], &str)> = None;

const WITHOUT_ENGINE: &str = "\
this aventuras was built without the feature `web`, which `export` needs. To add it, run this in its source folder:
  rustup target add wasm32-unknown-unknown
  cargo install --locked --path . --features web";

/// Every page starts so, and no other file is replaced.
const MARK: &str = "<!doctype html>\n<!-- Written by `aventuras export`. -->\n";

const LARGEST_PAGE: usize = 2_000_000;

macro_rules! page {
    ($($file:literal),+) => { concat!($(include_str!(concat!("../../../web/page/", $file))),+) };
}

const SCRIPT: &str =
    page!("words.js", "dom.js", "browser.js", "questions.js", "board.js", "game.js", "menu.js", "main.js");

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    world: WorldArgs,
    /// Export the campaign, the daily and weekly towers, and the built-in books
    #[arg(long, conflicts_with_all = ["words", "seed"])]
    all: bool,
    /// The page to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Fix the world `random`, or the tower `nueva`
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
}

/// A game as a page holds it.
struct Exported {
    title: String,
    /// A save holds its whole world, so one from before the first answer is the game itself.
    save: Vec<u8>,
}

impl Args {
    pub fn run(&self) -> Result<Status> {
        if !self.all && self.world.words.is_empty() {
            return Err(usage_error("name a world or a book to export, or give --all"));
        }
        let Some((engine, bindings)) = ENGINE else { bail!(WITHOUT_ENGINE) };
        check_overwrite(&self.output, "an exported page", |start| start.replace('\r', "").starts_with(MARK))
            .map_err(|problem| problem.about(&self.output))?;
        let Exported { title, save } = self.load()?;
        let game = if self.all { String::new() } else { packed(&save)? };
        let page = format!(
            page!("index.html"),
            title = escaped(&title),
            style = page!("style.css"),
            icons = page!("icons.svg"),
            game = game,
            engine = packed(engine)?,
            bindings = bindings,
            worker = page!("worker.js"),
            script = SCRIPT,
        );
        if MARK.len() + page.len() > LARGEST_PAGE {
            let (size, limit) = (page.len().div_ceil(1000), LARGEST_PAGE / 1000);
            bail!(
                "this game is too large for a page: that would take {size} kB, and the limit is {limit} kB"
            );
        }
        atomic::replace(&self.output, Readers::Usual, |file| write!(file, "{MARK}{page}"))?;
        Ok(Status::Success)
    }

    fn load(&self) -> Result<Exported> {
        if self.all {
            return Ok(Exported { title: "Aventuras".into(), save: Vec::new() });
        }
        if let Some(source) = book_named(&self.world) {
            let (book, warnings) = source.load()?;
            return Ok(Exported::of(Gamebook::new(book), None, &warnings));
        }
        let world = self.world.find_for_author(self.seed)?;
        let scoring = Scoring { world: world.label(), ..Scoring::default() };
        let (loaded, warnings) = world.load()?;
        Ok(Exported::of(Adventure::new(Arc::new(loaded.motor)), Some(scoring), &warnings))
    }
}

impl Exported {
    fn of<G: Wording>(game: G, scoring: Option<Scoring>, warnings: &Report) -> Self {
        frontends::show(warnings);
        let language = Language::default();
        let title = game.presenter(&Scoring::world_of(scoring.as_ref())).view(&game, language).title;
        let history = History::new(game, Dice::new(Seed(0)));
        Self { title, save: Save::of(&history, language, scoring).into_bytes() }
    }
}

/// Compresses bytes into letters and digits, in which no author's text can close an element.
fn packed(bytes: &[u8]) -> Result<String> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(Base64::encode_string(&encoder.finish()?))
}
