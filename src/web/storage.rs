//! What a game asks the page to store: its save, and a record of each ending.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use serde_json::json;

use super::{CLOCK, Player};
use crate::engine::save::{Save, Scoring, WorldLabel};
use crate::engine::{Game, History, Language, Outcome};
use crate::files::Report;
use crate::games::adventure::campaign::GameResult;
use crate::games::adventure::{Adventure, advisor};
use crate::games::gamebook::Gamebook;
use crate::games::gamebook::show::endings;
use crate::session::{Host, Response, Saver};

/// A winner waits no longer than this for the proof of a dated tower's best.
const PROOF_TIME: Duration = Duration::from_secs(20);

pub struct Storage {
    pub player: Player,
    /// What the page knows this game by: a world's label, or a book's title.
    pub world: WorldLabel,
    scoring: Option<Scoring>,
    changes: Changes,
}

/// What the page has yet to store.
#[derive(Default, Serialize)]
pub struct Changes {
    /// The game has been left at its end, or at its start, so its save is of no more use.
    discards_save: bool,
    save: Option<String>,
    name: Option<String>,
    records: Vec<String>,
}

pub type SharedStorage = Rc<RefCell<Storage>>;

impl Storage {
    pub fn new(player: Player, world: WorldLabel, mut scoring: Option<Scoring>) -> SharedStorage {
        if let Some((scoring, date)) = scoring.as_mut().zip(world.date()) {
            scoring.attempt.get_or_insert_default().on_time |= date == player.today;
        }
        Rc::new(RefCell::new(Self { player, world, scoring, changes: Changes::default() }))
    }

    pub fn take_changes(&mut self) -> Changes {
        std::mem::take(&mut self.changes)
    }

    fn record(&mut self, record: &impl Serialize) {
        let line = json!(record).to_string();
        self.player.records.push(line.clone());
        self.changes.records.push(line);
    }
}

impl Player {
    pub fn results(&self) -> Vec<GameResult> {
        self.records.iter().filter_map(|line| GameResult::parse(line.as_bytes())).collect()
    }

    /// Gives the ids of the endings that have been found in the book with this title.
    pub fn endings(&self, book: &str) -> Vec<String> {
        let endings = self.records.iter().filter_map(|line| serde_json::from_str::<[String; 2]>(line).ok());
        endings.filter_map(|[title, id]| (title == book).then_some(id)).collect()
    }
}

impl<G: Game> Saver<G> for SharedStorage {
    fn save(&mut self, game: &History<G>, language: Language, _: Option<&Path>) -> Result<PathBuf, Report> {
        self.autosave(game, language);
        Ok(PathBuf::new())
    }

    fn autosave(&mut self, game: &History<G>, language: Language) {
        let mut storage = self.borrow_mut();
        let save = match game.game().outcome() {
            None => Some(Save::of(game, language, storage.scoring.clone())),
            Some(_) => Save::of_finished(game, language, storage.scoring.clone()),
        };
        storage.changes.save = save.and_then(|save| String::from_utf8(save.into_bytes()).ok());
    }

    fn discard_autosave(&mut self) {
        self.borrow_mut().changes.discards_save = true;
    }

    /// A page reviews a game at its ending, and never later.
    fn keep_as_last(&mut self, _: &History<G>, _: Language) -> Result<(), Report> {
        Ok(())
    }

    fn start_over(&mut self) {}
}

impl Host<Adventure> for SharedStorage {
    fn reach_ending(&mut self, history: &History<Adventure>, response: &mut Response) {
        let (mut storage, game) = (self.borrow_mut(), history.game());
        // Only a dated tower has an attempt, and it states no best.
        let attempt = storage.scoring.as_ref().and_then(|scoring| scoring.attempt);
        let start = Adventure::new(Arc::clone(&game.motor));
        let best = (attempt.filter(|_| game.outcome() == Some(Outcome::Won)))
            .and_then(|_| advisor::proven_best(&start, None, CLOCK.after(PROOF_TIME)));
        let on_time = attempt.is_some_and(|attempt| attempt.on_time);
        let result =
            GameResult::of(history, storage.world.clone(), best, on_time).after(&storage.player.results());
        storage.record(&result);
        result.announce(&storage.player.results(), &mut response.page);
    }

    fn note_help(&mut self, _: &mut Response) {
        let world = self.borrow().world.clone();
        world.date().inspect(|_| self.borrow_mut().record(&GameResult::of_help(world.clone())));
    }

    fn known_name(&self) -> Option<String> {
        self.borrow().player.name.clone()
    }

    fn remember_name(&mut self, name: &str) {
        let mut storage = self.borrow_mut();
        (storage.player.name, storage.changes.name) = (Some(name.into()), Some(name.into()));
    }
}

impl Host<Gamebook> for SharedStorage {
    fn reach_ending(&mut self, history: &History<Gamebook>, response: &mut Response) {
        let (mut storage, game) = (self.borrow_mut(), history.game());
        let (Some(id), book) = (game.ending(), storage.world.clone()) else { return };
        storage.record(&[&*book, id]);
        endings::tell(&game.book, &storage.player.endings(&book), &mut response.page);
    }
}
