//! The engine of an exported page. The page's worker sends it requests, and draws its replies.
//!
//! `page` holds the HTML, the styles and the scripts, and `page/protocol.d.ts` describes the JSON to them.

mod catalogue;
mod frame;
mod storage;

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use self::catalogue::AnySave;
use self::storage::SharedStorage;
use crate::engine::save::WorldLabel;
use crate::engine::{Clock, Date, Language, Seed};
use crate::files::Report;
use crate::screen::{Input, Mode, State};
use crate::session::Session;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// A busy worker hears no message, so the page stops a search by replacing the worker.
const CLOCK: Clock =
    Clock::Real { now: || Duration::from_secs_f64(milliseconds() / 1000.0), is_interrupted: || false };

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Request {
    Menu { player: Player },
    Start { player: Player, world: WorldLabel, seed: Seed },
    Resume { player: Player, save: String },
    Input { input: Input, text: String },
    Think,
    Save,
    Leave,
}

/// What the browser knows of the player.
#[derive(Deserialize)]
pub struct Player {
    language: Language,
    /// The player picked the language, so it overrides a game's own.
    has_chosen_language: bool,
    #[serde(deserialize_with = "date")]
    today: Date,
    name: Option<String>,
    /// Each is a line that an ending added.
    records: Vec<String>,
}

fn date<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Date, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
}

#[wasm_bindgen]
pub struct Engine {
    /// The exported game before its first answer. Without one, the page has the built-in games.
    exported: Option<AnySave>,
    playing: Option<Playing>,
}

struct Playing {
    session: Session,
    state: State,
    storage: SharedStorage,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new(exported: Vec<u8>) -> Result<Self, String> {
        let exported = (!exported.is_empty()).then(|| AnySave::read(exported, Language::En)).transpose();
        Ok(Self { exported: exported.map_err(|report| explain(&report))?, playing: None })
    }

    pub fn ask(&mut self, request: &str) -> Result<String, String> {
        let request = serde_json::from_str(request).map_err(|error| error.to_string())?;
        Ok(self.answer(request).unwrap_or_else(|report| json!({ "refusal": explain(&report) })).to_string())
    }

    fn answer(&mut self, request: Request) -> Result<Value, Report> {
        let mut goes_on = true;
        match (request, &mut self.playing) {
            (Request::Menu { player }, _) => {
                return Ok(json!({ "menu": catalogue::menu(self.exported.as_ref(), &player) }));
            }
            (Request::Start { player, world, seed }, _) => {
                let save =
                    self.exported.clone().map_or_else(|| AnySave::built_in(world, player.language), Ok)?;
                self.playing = Playing::new(save.open(Some(seed), player));
            }
            (Request::Resume { player, save }, _) => {
                self.playing = Playing::new(AnySave::read(save.into(), player.language)?.open(None, player));
            }
            (Request::Input { input, text }, Some(Playing { session, state, .. })) => {
                state.text = text;
                goes_on = state.handle(session, input).is_continue();
            }
            (Request::Think, Some(playing)) => {
                goes_on = playing.state.think(&mut playing.session).is_continue()
            }
            (Request::Save, Some(playing)) => drop(playing.session.submit("/save")),
            (Request::Leave, _) | (_, None) => goes_on = false,
        }
        if let Some(Playing { mut session, storage, .. }) = self.playing.take_if(|_| !goes_on) {
            session.interrupt();
            return Ok(json!({ "changes": storage.borrow_mut().take_changes() }));
        }
        Ok(self.playing.as_mut().map_or_else(|| json!({}), Playing::reply))
    }
}

impl Playing {
    fn new((mut session, storage): (Session, SharedStorage)) -> Option<Self> {
        Some(Self { state: State::open(&mut session)?, session, storage })
    }

    fn reply(&mut self) -> Value {
        // An autosave skips a game that is over or has hardly begun, and the page goes on from either.
        if self.state.is_over() || matches!(self.state.mode, Mode::Thinking(_)) {
            self.session.submit("/save");
        }
        self.session.autosave();
        let mut storage = self.storage.borrow_mut();
        json!({ "frame": frame::of(&self.state, &storage), "changes": storage.take_changes() })
    }
}

fn explain(report: &Report) -> String {
    report.headlines().collect::<Vec<_>>().join("\n")
}
