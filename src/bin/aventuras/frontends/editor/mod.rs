//! Reads a line that a person types, with editing, history and completion.

mod completion;
mod history;
mod keys;
mod prompt_line;

use std::borrow::Cow;
use std::io::{self, IsTerminal};

pub use keys::edit;
use terminput::{KeyCode, KeyEvent};
use tui_input::Input;
use unicode_width::UnicodeWidthStr;

use self::history::History;
use self::prompt_line::PromptLine;
use super::terminal::{Event, Mode, Signal, Terminal, control, typed};
use crate::engine::is_hazard;

/// A line takes no more bytes than this, as in a terminal's own line editing.
const LONGEST_LINE: usize = 4096;

pub struct Editor {
    terminal: Terminal,
    history: History,
    /// Otherwise the caller prints each prompt, and the terminal edits each line that is not a secret.
    pub draws: bool,
}

/// What a prompt asks for.
#[derive(Clone, Copy)]
pub enum Field<'a> {
    /// The function gives the answers that start with what has been typed.
    Answer(&'a dyn Fn(&str) -> Vec<String>),
    Secret,
}

pub enum Reply {
    Line(String),
    EndOfInput,
    Signal(Signal),
}

impl Editor {
    pub fn open(draws: bool) -> io::Result<Self> {
        Ok(Self { terminal: Terminal::open()?, history: History::default(), draws })
    }

    /// Call it before anything is printed, so that no key typed in reply can be echoed.
    ///
    /// An editor that draws stays raw between lines, since what is typed ahead may be a secret.
    pub fn prepare(&mut self, field: Field<'_>) -> io::Result<()> {
        self.terminal.set_mode(if self.draws || matches!(field, Field::Secret) {
            Mode::Raw
        } else {
            Mode::Cooked
        })
    }

    pub fn read(&mut self, prompt: &str, field: Field<'_>) -> Reply {
        let mut row = self.draws.then(|| PromptLine::start(prompt));
        // Each line has its own `Input`, so that Ctrl-Y can't paste what was cut from a secret.
        let mut input = Input::default();
        let reply = loop {
            match (self.terminal.wait(None), &mut row) {
                (Event::Line(line), _) => return Reply::Line(line),
                (Event::EndOfInput, _) => break Reply::EndOfInput,
                (Event::Signal(signal), _) => break Reply::Signal(signal),
                (Event::Key(key), _) if key.code == KeyCode::Enter => {
                    break Reply::Line(input.value().to_owned());
                }
                (Event::Key(key), _) if control(key) == Some('d') && input.value().is_empty() => {
                    break Reply::EndOfInput;
                }
                (Event::Key(key), row) => self.press(key, field, &mut input, row.as_mut()),
                (Event::Resized, Some(row)) => row.resize(),
                (Event::Resumed, Some(row)) => row.restart(),
                _ => {}
            }
            if let Some(row) = &mut row {
                row.show(&shown(&input, field), input.visual_cursor());
            }
        };
        match row {
            Some(row) => row.finish(&shown(&input, field)),
            // The terminal did not echo the secret's Enter, and stdout may be a file.
            None if matches!(reply, Reply::Line(_)) && io::stderr().is_terminal() => super::note(""),
            None => {}
        }
        if let Field::Answer(_) = field {
            self.history.add(input.value());
        }
        reply
    }

    fn press(
        &mut self,
        key: KeyEvent,
        field: Field<'_>,
        input: &mut Input,
        row: Option<&mut PromptLine<'_>>,
    ) {
        let recalled = match (key.code, control(key), field, row) {
            (KeyCode::Up, _, Field::Answer(_), _) | (_, Some('p'), Field::Answer(_), _) => {
                self.history.older(input.value())
            }
            (KeyCode::Down, _, Field::Answer(_), _) | (_, Some('n'), Field::Answer(_), _) => {
                self.history.newer()
            }
            (KeyCode::Tab, _, Field::Answer(candidates), Some(row)) => {
                return complete(input, candidates, row);
            }
            (_, Some('l'), _, Some(row)) => return row.clear_screen(),
            _ => return type_in(input, key, field),
        };
        if let Some(line) = recalled {
            *input = line.into();
        }
    }
}

fn type_in(input: &mut Input, mut key: KeyEvent, field: Field<'_>) {
    // A pasted mark could reorder the row. The session would make it a space anyway.
    if matches!(field, Field::Answer(_)) && typed(key).is_some_and(is_hazard) {
        key.code = KeyCode::Char(' ');
    }
    edit(input, &Event::Key(key), |line| line.len() <= LONGEST_LINE);
}

/// Completes what stands before the cursor, or lists the ways to go on.
fn complete(input: &mut Input, candidates: &dyn Fn(&str) -> Vec<String>, row: &mut PromptLine<'_>) {
    let typed: String = input.value().chars().take(input.cursor()).collect();
    let candidates = candidates(&typed);
    match completion::extension(&typed, &candidates) {
        Some(longer) => {
            let line = longer.to_owned() + &input.value()[typed.len()..];
            *input = Input::new(line).with_cursor(longer.chars().count());
        }
        None if candidates.is_empty() => {}
        None => row.interject(&completion::listing(&candidates, row.columns())),
    }
}

fn shown<'i>(input: &'i Input, field: Field<'_>) -> Cow<'i, str> {
    match field {
        Field::Answer(_) => input.value().into(),
        Field::Secret => "*".repeat(input.value().width()).into(),
    }
}
