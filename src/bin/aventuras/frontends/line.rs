//! The front end for a person who types lines at a terminal.

use std::io::{self, IsTerminal};

use super::editor::{Editor, Field, Reply};
use super::terminal::Terminal;
use super::{Error, Format, Printer, wrap};
use crate::engine::Medium;
use crate::session::{Ending, Frame, Next, Question, Session};

/// Tells where the next page will be read.
pub fn medium(printer: &Printer<'_>) -> Medium {
    if printer.format == Format::Json { Medium::Pipe } else { stdout_medium() }
}

/// Plays a session to its end, and leaves the terminal as it was. The caller flushes.
pub fn play(mut session: Session, printer: &mut Printer<'_>) -> Result<Ending, Error> {
    // The editor holds signals back until it is dropped, so none can cut the save short.
    let mut editor =
        Editor::open(Terminal::is_screen() && printer.format != Format::Json).map_err(Error::Input)?;
    let played = take_turns(&mut editor, &mut session, printer);
    if played.is_err() {
        printer.print_response(session.interrupt());
    }
    let ending = session.result()?;
    played.map(|()| ending)
}

fn take_turns(editor: &mut Editor, session: &mut Session, printer: &mut Printer<'_>) -> Result<(), Error> {
    let mut frame = session.frame();
    loop {
        let Next::Question(question) = frame.next else {
            printer.print_response(frame);
            let Some(next) = session.proceed() else { return Ok(()) };
            frame = next;
            continue;
        };
        let reply = ask(editor, printer, frame, question)?;
        session.set_medium(medium(printer));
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
    editor: &mut Editor,
    printer: &mut Printer<'_>,
    frame: Frame<'_>,
    question: &dyn Question,
) -> Result<Reply, Error> {
    let language = frame.response.page.language;
    let (prompt, completions) =
        (question.text(language), |typed: &str| question.completions(typed, language));
    let field = if question.is_secret() { Field::Secret } else { Field::Answer(&completions) };
    editor.prepare(field).map_err(Error::Input)?;
    printer.print_response(frame);
    match medium(printer) {
        _ if editor.draws => {}
        Medium::Terminal { columns } => printer.put(&wrap::prompt(&prompt, columns).join("\n")),
        Medium::Pipe => printer.put(&prompt),
    }
    printer.flush()?;
    let reply = editor.read(&prompt, field);
    if !editor.draws && !matches!(reply, Reply::Line(_)) {
        printer.put("\n");
    }
    Ok(reply)
}

/// Tells where a page that is printed on stdout will be read.
pub fn stdout_medium() -> Medium {
    if io::stdout().is_terminal() {
        Medium::Terminal { columns: Terminal::size().width.into() }
    } else {
        Medium::Pipe
    }
}
