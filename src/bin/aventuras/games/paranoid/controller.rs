//! Turns keys and the mouse into one game after another, with the pause, the name and the best five between them.

use std::ops::ControlFlow;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use terminput::{KeyCode, KeyEvent, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};

use super::game::Event;
use super::level::Levels;
use super::score::Score;
use super::score_file::ScoreFile;
use super::view::{Ending, NAME_WIDTH, Overlay, Palette, Scene, View};
use super::{Autopilot, Game, Side, Steering};
use crate::engine::{Dice, Language, Seed, Text, sanitize, width};
use crate::frontends::terminal::{control, typed};
use crate::system;

pub struct Controller {
    levels: Levels,
    /// A seed that the user gave serves every game.
    seed: Option<Seed>,
    game: Game,
    /// In a demo, this plays instead of the keys.
    autopilot: Option<Autopilot>,
    pub steering: Steering,
    overlay: Overlay,
    pub scores: ScoreFile,
    view: View,
    language: Language,
    window: Rect,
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
            overlay: if is_demo { Overlay::None } else { Overlay::Title },
            scores,
            view: View::new(palette, language),
            language,
            window: Rect::ZERO,
        }
    }

    /// Tells whether a step would change anything. A game that stands still takes no CPU.
    pub fn is_moving(&self) -> bool {
        let waits =
            self.waits_to_serve() && self.steering.is_idle(self.game.paddle) && !self.view.is_animating();
        self.overlay == Overlay::None && !waits
    }

    /// Tells whether something happened that `--sound` rings for.
    pub fn step(&mut self) -> bool {
        let steer = if let Some(autopilot) = &mut self.autopilot {
            autopilot.steer(&self.game)
        } else {
            self.game.delay_serve();
            self.steering.steer(self.game.paddle)
        };
        let events = self.game.step(steer);
        self.view.step(&self.game, &events);
        if self.game.is_over() && !self.offer_score() {
            self.overlay = Overlay::Ended(Ending::default());
        }
        events.iter().any(|event| matches!(event, Event::BallLost | Event::Caught(_) | Event::LevelCleared))
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let (game, overlay, is_demo) = (&self.game, &self.overlay, self.autopilot.is_some());
        self.view.draw(&Scene { game, best: self.scores.best(), overlay, is_demo }, buffer);
    }

    /// A window that is too small pauses the game, and the player resumes it when ready.
    pub fn resize(&mut self, window: Rect) {
        self.window = window;
        if !View::fits(window) {
            self.pause();
        }
    }

    pub fn pause(&mut self) {
        if self.overlay == Overlay::None {
            self.overlay = Overlay::Paused;
        }
    }

    /// The result is a break if the player quits.
    pub fn press(&mut self, key: KeyEvent) -> ControlFlow<()> {
        let is_repeat = key.kind == KeyEventKind::Repeat;
        match (key.code, &mut self.overlay) {
            (KeyCode::Backspace, Overlay::Naming(name)) => drop(name.pop()),
            (KeyCode::Left | KeyCode::Right, Overlay::None) => self.push(key.code),
            _ if is_repeat => {}
            (KeyCode::Esc, Overlay::Naming(_)) => return ControlFlow::Break(()),
            (KeyCode::Enter, Overlay::Naming(_)) => {
                self.enter_name();
                // A game that is not over was quit.
                return if self.game.is_over() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
            }
            (_, Overlay::Naming(name)) => typed(key).into_iter().for_each(|letter| add_letter(name, letter)),
            (KeyCode::Char('q' | 'Q') | KeyCode::Esc, _) if control(key).is_none() => {
                return if self.offer_score_of_unfinished() {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                };
            }
            _ if !View::fits(self.window) => {}
            (_, Overlay::Title) | (KeyCode::Char(' '), Overlay::Paused) => {
                self.resume();
                self.push(key.code);
            }
            (KeyCode::Up | KeyCode::Enter | KeyCode::Char(' '), Overlay::None)
                if self.autopilot.is_none() && self.game.is_serving() =>
            {
                self.game.launch()
            }
            (KeyCode::Char(' '), _) => self.pause(),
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

    /// Only a name takes a paste.
    pub fn paste(&mut self, text: &str) {
        if let Overlay::Naming(name) = &mut self.overlay {
            Text::from(text).chars().for_each(|letter| add_letter(name, letter));
        }
    }

    /// The paddle follows the mouse, and a click goes on from whatever waits.
    pub fn point(&mut self, mouse: MouseEvent) {
        let Some(x) = View::field_x(self.window, mouse.column) else { return };
        if mouse.kind == MouseEventKind::Down(MouseButton::Left) {
            match self.overlay {
                Overlay::Title | Overlay::Paused => self.resume(),
                Overlay::None if self.waits_to_serve() => self.game.launch(),
                _ => {}
            }
        }
        self.steering.point_at(x);
    }

    /// An earned score is kept under the name typed so far, as when the terminal has closed.
    pub fn keep_score(&mut self) {
        self.offer_score_of_unfinished();
        self.enter_name();
    }

    fn waits_to_serve(&self) -> bool {
        self.autopilot.is_none() && self.game.is_serving()
    }

    fn push(&mut self, key: KeyCode) {
        if let Some(side) = side_of(key) {
            self.steering.press(side);
        }
    }

    fn resume(&mut self) {
        self.steering.stop();
        self.overlay = Overlay::None;
    }

    fn offer_score_of_unfinished(&mut self) -> bool {
        matches!(self.overlay, Overlay::None | Overlay::Paused) && self.offer_score()
    }

    /// Asks for a name if the score has a place among the best five, and tells whether it has.
    fn offer_score(&mut self) -> bool {
        self.scores.refresh();
        let has_place = self.autopilot.is_none() && self.scores.best().place_of(self.game.score).is_some();
        if has_place {
            self.overlay = Overlay::Naming(String::new());
        }
        has_place
    }

    fn enter_name(&mut self) {
        if let Overlay::Naming(name) = &self.overlay {
            let name = Some(Text::from(name.as_str())).filter(|name| !name.is_empty());
            let name = name.unwrap_or_else(|| self.language.pick("Anónimo", "Anonymous").into());
            self.overlay = Overlay::Ended(self.scores.enter(Score { name, score: self.game.score }));
        }
    }
}

fn new_game(levels: &Levels, seed: Option<Seed>, is_demo: bool) -> (Game, Option<Autopilot>) {
    let seed = seed.unwrap_or_else(system::random_seed);
    (Game::new(levels.clone(), Dice::new(seed)), is_demo.then(|| Autopilot::new(seed)))
}

pub fn side_of(key: KeyCode) -> Option<Side> {
    match key {
        KeyCode::Left => Some(Side::Left),
        KeyCode::Right => Some(Side::Right),
        _ => None,
    }
}

fn add_letter(name: &mut String, letter: char) {
    let longer = sanitize(format!("{name}{letter}").trim_start()).into_owned();
    // Accents take no column, so their number needs a limit of its own.
    if width(&longer) <= NAME_WIDTH && longer.chars().count() <= 4 * NAME_WIDTH {
        *name = longer;
    }
}
