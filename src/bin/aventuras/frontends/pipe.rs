//! The front end for scripts: answers come from a pipe or a recording.

use std::io::Read;

use super::refusals::{Refusal, Refusals};
use super::{Error, Printer};
use crate::disk::LineStream;
use crate::engine::recording::{COMMENT, QUIT_MARK};
use crate::engine::{sanitize, trim};
use crate::session::{Ending, Next, Session, Verdict};

pub struct Pipe<'a> {
    input: LineStream<Box<dyn Read + 'a>>,
    /// Whether answers are printed after their prompt.
    echoes: bool,
    /// The first refused answer stops the game.
    pub is_strict: bool,
    pub refusals: Refusals,
}

impl<'a> Pipe<'a> {
    pub fn new(input: impl Read + 'a, echoes: bool) -> Self {
        Self {
            input: LineStream::new(Box::new(input)),
            echoes,
            is_strict: false,
            refusals: Refusals::default(),
        }
    }

    /// Gives the number of the last line that was read.
    pub fn line_number(&self) -> u32 {
        self.input.line_number()
    }

    /// Plays a session to its end, and leaves the rest of the input for the next. The caller flushes.
    pub fn play(&mut self, mut session: Session, printer: &mut Printer<'_>) -> Result<Ending, Error> {
        let (mut frame, mut line) = (session.frame(), String::new());
        // A script most likely went wrong at the first refusal since its last accepted answer.
        let mut first_refusal = None;
        loop {
            printer.print(frame)?;
            let Next::Question(question) = frame.next else {
                let Some(next) = session.proceed() else { return Ok(session.result()?) };
                frame = next;
                continue;
            };
            let (is_secret, language) = (question.is_secret(), frame.response.page.language);
            if !self.read(is_secret, &mut line, printer)? {
                let (id, text) = (question.prompt(language).id, question.text(language).trim().to_owned());
                if !session.may_end() {
                    printer.print_response(session.interrupt());
                    return Err(Error::InputEnded { id, text, first_refusal });
                }
                printer.put("\n");
                frame = session.end();
                continue;
            }
            let echo_start = printer.position();
            if self.echoes {
                printer.put(if is_secret { "" } else { &line });
                printer.put("\n");
            }
            frame = session.submit(&line);
            match frame.response.verdict {
                Some(Verdict::Accepted) => first_refusal = None,
                Some(Verdict::Refused) => {
                    let (answer, echo) = ((!is_secret).then(|| line.clone()), echo_start..printer.position());
                    let refusal = Refusal { line: self.line_number(), answer, echo };
                    self.refusals.add(&refusal);
                    if self.is_strict {
                        printer.print_response(frame);
                        printer.print_response(session.interrupt());
                        return Err(Error::Refused(refusal));
                    }
                    first_refusal.get_or_insert(refusal);
                }
                None => {}
            }
        }
    }

    /// Gives false at the end of the input. The output is flushed only before waiting.
    fn read(
        &mut self,
        is_secret: bool,
        answer: &mut String,
        printer: &mut Printer<'_>,
    ) -> Result<bool, Error> {
        answer.clear();
        let mut follows_quit_mark = false;
        loop {
            match self.input.ready_line()? {
                Some(line) if is_secret => break answer.push_str(&line),
                Some(line) if line.starts_with(COMMENT) => follows_quit_mark = trim(&line) == QUIT_MARK,
                Some(line) => break answer.push_str(&sanitize(&line)),
                None => {
                    printer.flush()?;
                    match (self.input.wait().map_err(Error::Input)?, follows_quit_mark) {
                        (true, _) => {}
                        (false, true) => break answer.push_str("/quit"),
                        (false, false) => return Ok(false),
                    }
                }
            }
        }
        Ok(true)
    }
}
