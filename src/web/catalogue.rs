//! The games that a page offers, and how each is opened.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use serde_json::{Value, json};

use super::storage::{SharedStorage, Storage};
use super::{CLOCK, Player};
use crate::engine::listing::{Group, Listing};
use crate::engine::save::{Save, Scoring, WorldLabel};
use crate::engine::{Dice, Game, History, Language, Look, Medium, Page, Seed, Wording, tr};
use crate::files::{Diagnostic, Report};
use crate::games::adventure::Adventure;
use crate::games::adventure::campaign::{Win, built_in_listings, line_for_a_friend};
use crate::games::adventure::load::builtin::Builtin;
use crate::games::adventure::load::generated::Dated;
use crate::games::gamebook::load::{self, BUILTINS, Format};
use crate::games::gamebook::show::endings;
use crate::games::gamebook::{Book, Gamebook};
use crate::session::{Host, Opening, Policy, Response, Running, SaveFile, Session, Start};

/// A game of either kind that a page can play.
#[derive(Clone)]
pub enum AnySave {
    Adventure(Box<Save<Adventure>>),
    Book(Box<Save<Gamebook>>),
}

impl AnySave {
    pub fn read(bytes: Vec<u8>, language: Language) -> Result<Self, Report> {
        let file = SaveFile::parse(Path::new("save"), bytes)?;
        match &**file.game() {
            Adventure::NAME => Ok(Self::Adventure(file.restore()?.into())),
            Gamebook::NAME => Ok(Self::Book(file.restore()?.into())),
            _ => Err(not_here(language)),
        }
    }

    /// Makes the start of the built-in game that the menu calls `world`.
    pub fn built_in(world: WorldLabel, language: Language) -> Result<Self, Report> {
        fn at_start<G: Game>(game: G, scoring: Option<Scoring>) -> Box<Save<G>> {
            Save::of(&History::new(game, Dice::new(Seed(0))), Language::default(), scoring).into()
        }
        let dated = || Some(Dated::named(world.split_once('-')?.0)?.loader(world.date()?));
        if let Some(loader) = Builtin::named(&world).map(Builtin::loader).or_else(dated) {
            let game = Adventure::new(Arc::new(loader.load()?.0.motor));
            return Ok(Self::Adventure(at_start(game, Some(Scoring { world, ..Scoring::default() }))));
        }
        let book = books().find(|book| label(book) == world).ok_or_else(|| not_here(language))?;
        Ok(Self::Book(at_start(Gamebook::new(book), None)))
    }

    /// With a seed, this is a new game. Without one, it goes on.
    pub fn open(self, seed: Option<Seed>, player: Player) -> (Session, SharedStorage) {
        match self {
            Self::Adventure(save) => {
                let written_in = save.state.motor().story().and_then(|story| story.language);
                open(Scoring::world_of(save.scores.as_ref()), written_in, *save, seed, player)
            }
            Self::Book(save) => open(label(&save.state.book), save.state.book.language, *save, seed, player),
        }
    }
}

fn open<G: Wording>(
    world: WorldLabel,
    written_in: Option<Language>,
    mut save: Save<G>,
    seed: Option<Seed>,
    player: Player,
) -> (Session, SharedStorage)
where
    SharedStorage: Host<G>,
{
    let language = written_in.filter(|_| !player.has_chosen_language).unwrap_or(player.language);
    // A drawing in characters would not survive the browser's line breaks.
    let mut page = Page::new(language, Look::Plain);
    page.medium = Medium::BROWSER;
    save.dice = seed.map_or(save.dice, Dice::new);
    let storage = Storage::new(player, world.clone(), save.scores.clone());
    let start = if seed.is_some() { Start::New } else { Start::Resumed };
    let mut running = Running::new(save.into_whole_history(), start, Policy::Screen, world, CLOCK);
    running.host = Box::new(Rc::clone(&storage));
    running.saver = Some(Box::new(Rc::clone(&storage)));
    (Session::new(Opening::Game(Box::new(running)), Response::new(page)), storage)
}

/// Lists the exported game, or else the built-in ones.
pub fn menu(exported: Option<&AnySave>, player: &Player) -> Vec<Value> {
    let (language, results) = (player.language, player.results());
    let entry = |group: &str, world: WorldLabel, Listing { title, pitch, medal, remarks, .. }| {
        let for_a_friend = line_for_a_friend(&results, &world, language);
        json!({
            "group": group, "world": world, "title": title, "pitch": pitch,
            "medal": medal, "remarks": remarks, "for_a_friend": for_a_friend,
        })
    };
    let book_entry = |book: &Book| {
        let listing = Listing::new(book.title.get(language), book.pitch.get(language), &[]);
        let found = endings::found(book, &player.endings(&label(book)), language);
        entry("stories", label(book), Listing { medal: found.map(|panel| panel.title), ..listing })
    };
    let world_entry = |listing: Listing| {
        let name = listing.arguments.first()?;
        match listing.group {
            Group::Campaign => Some(entry("campaign", WorldLabel(name.as_str().into()), listing)),
            _ => Some(entry("today", Dated::named(name)?.label(player.today), listing)),
        }
    };
    match exported {
        Some(AnySave::Book(save)) => vec![book_entry(&save.state.book)],
        Some(AnySave::Adventure(save)) => {
            let (world, game) = (Scoring::world_of(save.scores.as_ref()), &save.state);
            let title = game.presenter(&world).view(game, language).title;
            let pitch = game.motor().story().map_or("", |story| story.pitch.get(language));
            let medal = Win::finest(&results, &world).map(|win| win.summary(language));
            vec![entry("campaign", world, Listing { medal, ..Listing::new(&title, pitch, &[]) })]
        }
        None => (built_in_listings(&results, player.today, language).into_iter().filter_map(world_entry))
            .chain(books().map(|book| book_entry(&book)))
            .collect(),
    }
}

fn books() -> impl Iterator<Item = Arc<Book>> {
    BUILTINS.into_iter().filter_map(|book| Some(load::parse(&book.file(), Format::Toml).ok()?.0))
}

/// A book is known by its title, since a save holds its text and not its path.
fn label(book: &Book) -> WorldLabel {
    WorldLabel(book.title.es.clone())
}

fn not_here(language: Language) -> Report {
    let message = tr!(language, "este juego solo va en un terminal", "this game plays only in a terminal");
    Diagnostic::error("not_in_a_page", message).about(Path::new("save"))
}
