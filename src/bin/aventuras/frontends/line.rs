//! The front end for a person who types lines at a terminal.

use std::io::{self, IsTerminal};

use super::editor::{Editor, Field, Reply};
use super::terminal::Terminal;
use super::{Error, Format, Printer, wrap};
use crate::engine::Medium;
use crate::session::{Ending, Frame, Next, Question, Session};

pub struct LineFrontEnd<'a> {
    pub printer: Printer<'a>,
}

impl<'a> LineFrontEnd<'a> {
    pub fn new(printer: Printer<'a>) -> Self {
        Self { printer }
    }

    /// Tells where the next page will be read.
    pub fn medium(&self) -> Medium {
        if self.printer.format == Format::Json { Medium::Pipe } else { stdout_medium() }
    }

    /// Plays a session to its end, and leaves the terminal as it was. The caller flushes.
    pub fn play(&mut self, mut session: Session) -> Result<Ending, Error> {
        // The editor holds signals back until it is dropped, so none can cut the save short.
        let mut editor = Editor::open(Terminal::is_screen() && self.printer.format != Format::Json)
            .map_err(Error::Input)?;
        let played = self.take_turns(&mut editor, &mut session);
        if played.is_err() {
            self.printer.print_response(session.interrupt());
        }
        let ending = session.result()?;
        played.map(|()| ending)
    }

    fn take_turns(&mut self, editor: &mut Editor, session: &mut Session) -> Result<(), Error> {
        let mut frame = session.frame();
        loop {
            let Next::Question(question) = frame.next else {
                self.printer.print_response(frame);
                let Some(next) = session.proceed() else { return Ok(()) };
                frame = next;
                continue;
            };
            let reply = self.ask(editor, frame, question)?;
            session.set_medium(self.medium());
            frame = match reply {
                Reply::Line(line) => {
                    session.submit(&line);
                    session.autosave();
                    session.frame()
                }
                Reply::EndOfInput if session.may_end() => session.end(),
                Reply::EndOfInput => return Err(Error::CtrlD),
                Reply::Signal(signal) => return Err(Error::Signal(signal.0)),
            };
        }
    }

    fn ask(
        &mut self,
        editor: &mut Editor,
        frame: Frame<'_>,
        question: &dyn Question,
    ) -> Result<Reply, Error> {
        let language = frame.response.page.language;
        let (prompt, completions) =
            (question.text(language), |typed: &str| question.completions(typed, language));
        let field = if question.is_secret() { Field::Secret } else { Field::Answer(&completions) };
        editor.prepare(field).map_err(Error::Input)?;
        self.printer.print_response(frame);
        match self.medium() {
            _ if editor.draws => {}
            Medium::Terminal { columns } => self.printer.put(&wrap::prompt(&prompt, columns).join("\n")),
            Medium::Pipe => self.printer.put(&prompt),
        }
        self.printer.flush()?;
        let reply = editor.read(&prompt, field);
        if !editor.draws && !matches!(reply, Reply::Line(_)) {
            self.printer.put("\n");
        }
        Ok(reply)
    }
}

/// Tells where a page that is printed on stdout will be read.
pub fn stdout_medium() -> Medium {
    if io::stdout().is_terminal() {
        Medium::Terminal { columns: Terminal::size().width.into() }
    } else {
        Medium::Pipe
    }
}
