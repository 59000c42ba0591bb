//! Turns keys into one game after another, with the pause, the name and the best five between them.

use std::ops::ControlFlow;

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::engine::{Dice, Language, Seed, Text, sanitize};
use crate::files::Report;
use crate::games::paranoid::level::Levels;
use crate::games::paranoid::score::Score;
use crate::games::paranoid::score_file::ScoreFile;
use crate::games::paranoid::view::{Ending, NAME_WIDTH, Overlay, Palette, Scene, View};
use crate::games::paranoid::{Autopilot, Game, Side, Steering, wording::Phrase};

pub struct Controller {
    levels: Levels,
    /// A seed that the user gave serves every game.
    seed: Option<Seed>,
    game: Game,
    /// In a demo, this plays instead of the keys.
    autopilot: Option<Autopilot>,
    steering: Steering,
    overlay: Overlay,
    scores: ScoreFile,
    view: View,
    language: Language,
    window_fits: bool,
}

impl Controller {
    pub fn new(
        levels: Levels,
        seed: Option<Seed>,
        is_demo: bool,
        scores: ScoreFile,
        palette: Palette,
        language: Language,
    ) -> Self {
        let (game, autopilot) = new_game(&levels, seed, is_demo);
        Self {
            levels,
            seed,
            game,
            autopilot,
            steering: Steering::default(),
            overlay: Overlay::None,
            scores,
            view: View::new(palette, language),
            language,
            window_fits: true,
        }
    }

    pub fn is_running(&self) -> bool {
        self.overlay == Overlay::None
    }

    pub fn step(&mut self) {
        let steer = match &mut self.autopilot {
            Some(autopilot) => autopilot.steer(&self.game),
            None => self.steering.steer(),
        };
        let events = self.game.step(steer);
        self.view.step(&self.game, &events);
        if self.game.is_over() {
            self.scores.refresh();
            self.overlay = match self.scores.best().place_of(self.game.score()) {
                Some(_) if self.autopilot.is_none() => Overlay::Naming(String::new()),
                _ => Overlay::Ended(Ending::default()),
            };
        }
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let (game, overlay, is_demo) = (&self.game, &self.overlay, self.autopilot.is_some());
        self.view.draw(&Scene { game, best: self.scores.best(), overlay, is_demo }, buffer);
    }

    /// A window that is too small pauses the game, and the player resumes it when ready.
    pub fn resize(&mut self, window: Rect) {
        self.window_fits = View::fits(window);
        if !self.window_fits && self.is_running() {
            self.overlay = Overlay::Paused;
        }
    }

    /// A window that has lost the focus will not hear of the keys' release.
    pub fn release_keys(&mut self) {
        self.steering.stop();
    }

    /// The result is a break if the player quits.
    pub fn key(&mut self, key: KeyEvent) -> ControlFlow<()> {
        let side = match key.code {
            KeyCode::Left => Some(Side::Left),
            KeyCode::Right => Some(Side::Right),
            _ => None,
        };
        match (side, &mut self.overlay) {
            (Some(side), _) if key.is_release() => self.steering.release(side),
            (Some(side), Overlay::None) => self.steering.press(side),
            _ if key.is_release() => {}
            (None, Overlay::Naming(_)) if key.code == KeyCode::Enter => self.enter_name(),
            (None, Overlay::Naming(name)) => edit(name, key),
            _ if key.is_press() => return self.command(key.code),
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn command(&mut self, key: KeyCode) -> ControlFlow<()> {
        match (key, &self.overlay) {
            (KeyCode::Char('q' | 'Q'), _) => return ControlFlow::Break(()),
            _ if !self.window_fits => {}
            (KeyCode::Char(' '), Overlay::None) => self.overlay = Overlay::Paused,
            (KeyCode::Char(' '), Overlay::Paused) => self.resume(),
            (KeyCode::Up, Overlay::None) if self.autopilot.is_none() => self.game.launch(),
            (KeyCode::Down, _) => self.steering.stop(),
            (KeyCode::Enter, Overlay::Ended(_)) => {
                (self.game, self.autopilot) = new_game(&self.levels, self.seed, self.autopilot.is_some());
                self.view.restart();
                self.resume();
            }
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn resume(&mut self) {
        self.steering.stop();
        self.overlay = Overlay::None;
    }

    fn enter_name(&mut self) {
        if let Overlay::Naming(name) = &self.overlay {
            let name = Some(Text::from(name.as_str())).filter(|name| !name.is_empty());
            let name = name.unwrap_or_else(|| Phrase::Anonymous.text(self.language).into());
            self.overlay = Overlay::Ended(self.scores.enter(Score { name, score: self.game.score() }));
        }
    }

    /// A score that still waits for its name is kept, unless the player cancelled it.
    pub fn close(mut self, is_cancelled: bool) -> Result<(), Report> {
        if !is_cancelled {
            self.enter_name();
        }
        self.scores.close()
    }
}

fn new_game(levels: &Levels, seed: Option<Seed>, is_demo: bool) -> (Game, Option<Autopilot>) {
    let seed = seed.unwrap_or_else(Seed::random);
    (Game::new(levels.clone(), Dice::new(seed)), is_demo.then(|| Autopilot::new(seed)))
}

fn edit(name: &mut String, key: KeyEvent) {
    // Windows reports AltGr as Ctrl with Alt.
    let is_shortcut =
        key.modifiers.contains(KeyModifiers::CONTROL) != key.modifiers.contains(KeyModifiers::ALT);
    match key.code {
        KeyCode::Backspace => drop(name.pop()),
        // Some terminals send Backspace as Ctrl-H.
        KeyCode::Char('h') if is_shortcut => drop(name.pop()),
        KeyCode::Char(letter) if !is_shortcut => {
            let longer = sanitize(format!("{name}{letter}").trim_start()).into_owned();
            // Accents take no column, so their number needs a limit of its own.
            if longer.width() <= NAME_WIDTH && longer.chars().count() <= 4 * NAME_WIDTH {
                *name = longer;
            }
        }
        _ => {}
    }
}
