//! The prompt loop over a pipe, a terminal or JSON. It knows no game.

mod completion;
mod error;
mod host;
mod play;
mod recorder;
pub mod saves;
mod screen;
mod slash;
mod terminal;

use std::io::{self, IsTerminal, Read, Write};

use serde::Serialize;
use serde_json::{Value, json};

pub use error::Error;
pub use host::Host;
pub use play::{Sitting, Start};
pub use recorder::Recorder;
pub use screen::Protocol;

use self::screen::{Close, Screen};
use self::slash::Slash;
use self::terminal::Terminal;
use crate::engine::recording::{COMMENT, QUIT_MARK};
use crate::engine::{Expects, Language, Look, Outcome, Page, Prompt, sanitize, say, trim};
use crate::files::LineStream;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub language: Language,
    pub look: Look,
    pub colour: bool,
    pub protocol: Protocol,
    /// Whether piped answers are printed after their prompt.
    pub echo: bool,
}

pub struct Console<'a> {
    input: Input<'a>,
    screen: Screen<'a>,
    echo: bool,
    /// The last line read, sanitized unless it is a secret.
    answer: String,
    answer_is_secret: bool,
    line_number: u32,
    /// The first answer refused since the last accepted one: where a script went astray.
    astray: Option<error::Refused>,
    /// How the last game ended. Input that ends in a lobby after one was not cut short.
    last_game: Option<Close>,
    has_input_ended: bool,
}

enum Input<'a> {
    Piped(LineStream<Box<dyn Read + 'a>>),
    Terminal(Terminal),
}

/// What the console waits for. Only JSON, a terminal and an error need it described.
struct Question<'q> {
    text: &'q str,
    is_secret: bool,
    describe: &'q dyn Fn() -> (Prompt, Value),
}

impl<'a> Console<'a> {
    /// On stdin and stdout.
    pub fn standard(settings: Settings) -> Self {
        if !io::stdin().is_terminal() {
            terminal::exit_on_ctrl_c();
            return Self::scripted(settings, io::stdin(), stdout());
        }
        let edits_lines = io::stdout().is_terminal() && settings.protocol == Protocol::Text;
        Self::new(settings, Input::Terminal(Terminal::new(edits_lines)), stdout())
    }

    pub fn scripted(settings: Settings, answers: impl Read + 'a, sink: impl Write + 'a) -> Self {
        Self::new(settings, Input::Piped(LineStream::new(Box::new(answers))), sink)
    }

    fn new(settings: Settings, input: Input<'a>, sink: impl Write + 'a) -> Self {
        Self {
            input,
            screen: Screen::new(
                Page::new(settings.language, settings.look),
                settings.protocol,
                settings.colour,
                Box::new(sink),
            ),
            echo: settings.echo && settings.protocol == Protocol::Text,
            answer: String::new(),
            answer_is_secret: false,
            line_number: 0,
            astray: None,
            last_game: None,
            has_input_ended: false,
        }
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self.input, Input::Terminal(_))
    }

    /// What is said here is shown before the next prompt.
    pub fn page(&mut self) -> &mut Page {
        &mut self.screen.page
    }

    pub fn language(&self) -> Language {
        self.screen.page.language
    }

    /// Asks outside any game, in a lobby. `None` if the player quits.
    ///
    /// The answer is trimmed, unless it is a secret. Follow it with `accept` or `refuse`.
    pub fn ask(&mut self, prompt: &Prompt, text: &str) -> Result<Option<String>, Error> {
        let is_secret = matches!(prompt.expects, Expects::Secret);
        loop {
            match self.read(&Question { text, is_secret, describe: &|| (prompt.clone(), json!({})) }) {
                Err(Error::InputEnded { .. } | Error::CtrlD) if self.last_game.is_some() => {
                    self.has_input_ended = true;
                    self.screen.break_line();
                    return Ok(None);
                }
                read => read?,
            }
            if is_secret {
                return Ok(Some(std::mem::take(&mut self.answer)));
            }
            match Slash::parse(&self.answer) {
                None => return Ok(Some(trim(&self.answer).to_owned())),
                Some(Slash::Quit) => return Ok(None),
                Some(Slash::Help) => slash::explain_lobby(self.page()),
                Some(_) => slash::explain_lobby(self.refuse("unknown_command")),
            }
        }
    }

    pub fn accept(&mut self) {
        self.astray = None;
    }

    /// Notes that the last answer was refused, and gives the page on which to say why.
    pub fn refuse(&mut self, reason: &str) -> &mut Page {
        self.refuse_with(&json!({ "reason": reason }))
    }

    /// Ends a lobby. If the input ran out, the last word in JSON is that of the last game.
    pub fn leave(&mut self) -> Result<(), Error> {
        say!(self.page(), "¡Hasta pronto!", "See you soon!");
        let quit = Close { outcome: Outcome::Quit, status: json!({}), score: None };
        self.screen.close(self.last_game.as_ref().filter(|_| self.has_input_ended).unwrap_or(&quit));
        self.screen.flush_last()
    }

    fn refuse_with(&mut self, refusal: &impl Serialize) -> &mut Page {
        #[derive(Serialize)]
        #[serde(tag = "type", rename = "refused")]
        struct Refused<R> {
            #[serde(flatten)]
            refusal: R,
        }
        self.screen.event(&Refused { refusal });
        self.astray.get_or_insert_with(|| error::Refused {
            line: self.line_number,
            answer: (!self.answer_is_secret).then(|| self.answer.clone()),
        });
        self.page()
    }

    /// Shows the question, and leaves the next line in `self.answer`.
    fn read(&mut self, question: &Question<'_>) -> Result<(), Error> {
        self.answer.clear();
        self.answer_is_secret = question.is_secret;
        let got_line = match &mut self.input {
            Input::Piped(stream) => {
                self.screen.prompt(question)?;
                let got_line = read_piped(stream, &mut self.screen, question, &mut self.answer)?;
                self.line_number = stream.line_number();
                if got_line && self.echo {
                    self.screen.page.put(if question.is_secret { "" } else { &self.answer });
                    self.screen.page.end_line();
                }
                got_line
            }
            Input::Terminal(terminal) => {
                self.line_number += 1;
                terminal.read(&mut self.screen, question, &mut self.answer)?
            }
        };
        if got_line {
            return Ok(());
        }
        if self.is_terminal() {
            return Err(Error::CtrlD);
        }
        let astray = self.astray.take();
        Err(Error::InputEnded {
            id: (question.describe)().0.id,
            text: question.text.trim().to_owned(),
            astray,
        })
    }
}

/// False at the end of the input. The screen is flushed only before waiting.
fn read_piped(
    stream: &mut LineStream<impl Read>,
    screen: &mut Screen<'_>,
    question: &Question<'_>,
    answer: &mut String,
) -> Result<bool, Error> {
    let mut follows_quit_mark = false;
    loop {
        match stream.ready_line()? {
            Some(line) if question.is_secret => break answer.push_str(&line),
            Some(line) if line.starts_with(COMMENT) => follows_quit_mark = trim(&line) == QUIT_MARK,
            Some(line) => break answer.push_str(&sanitize(&line)),
            None => {
                screen.flush()?;
                match (stream.wait().map_err(Error::Input)?, follows_quit_mark) {
                    (true, _) => {}
                    (false, true) => break answer.push_str("/quit"),
                    (false, false) => return Ok(false),
                }
            }
        }
    }
    Ok(true)
}

/// Passes colours through, since the page has them only if they are wanted.
pub fn stdout() -> impl Write {
    anstream::AutoStream::always(io::stdout())
}
