//! The front end for a person who types lines at a terminal.

use std::io::{self, IsTerminal};

use super::readline::Terminal;
use super::{Error, Format, Printer};
use crate::engine::Medium;
use crate::session::{Ending, Next, Session};

pub struct LineFrontEnd<'a> {
    terminal: Terminal,
    pub printer: Printer<'a>,
}

impl<'a> LineFrontEnd<'a> {
    pub fn new(printer: Printer<'a>) -> Self {
        Self {
            terminal: Terminal::new(io::stdout().is_terminal() && printer.format != Format::Json),
            printer,
        }
    }

    /// Tells where the next page will be read.
    pub fn medium(&self) -> Medium {
        match ratatui::crossterm::terminal::size() {
            Ok((columns, _)) if self.terminal.edits_lines => Medium::Terminal { columns: columns.into() },
            _ => Medium::Pipe,
        }
    }

    /// Plays a session to its end. The caller flushes.
    pub fn play(&mut self, mut session: Session) -> Result<Ending, Error> {
        let played = self.take_turns(&mut session);
        if played.is_err() {
            self.printer.print_response(session.interrupt());
        }
        let ending = session.result()?;
        played.map(|()| ending)
    }

    fn take_turns(&mut self, session: &mut Session) -> Result<(), Error> {
        let mut frame = session.frame();
        loop {
            let Next::Question(question) = frame.next else {
                self.printer.print_response(frame);
                let Some(next) = session.proceed() else { return Ok(()) };
                frame = next;
                continue;
            };
            let line = self.terminal.read(&mut self.printer, frame, question)?;
            session.set_medium(self.medium());
            frame = match line {
                Some(line) => session.submit(&line),
                None if session.may_end() => session.end(),
                None => return Err(Error::CtrlD),
            };
        }
    }
}
