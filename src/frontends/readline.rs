//! Reads a terminal on a thread of its own, so that a signal can end the wait and the game be saved.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{ColorMode, CompletionType, Config, Editor};
use signal_hook::consts::SIGINT;

use super::completion::Completion;
use super::{Error, Printer};
use crate::files::LineStream;
use crate::session::{Frame, Question};

pub struct Terminal {
    /// Otherwise stdout is not the screen, and the terminal's own line discipline does the editing.
    pub edits_lines: bool,
    requests: Sender<(String, Completion)>,
    replies: Receiver<Reply>,
    modes: modes::Modes,
}

enum Reply {
    Line(String),
    End,
    CtrlC,
    Signal(i32),
}

impl Terminal {
    pub fn new(edits_lines: bool) -> Self {
        let modes = modes::Modes::current();
        let (requests, inbox) = mpsc::channel();
        let (outbox, replies) = mpsc::channel();
        forward_signals(outbox.clone());
        let editor = edits_lines.then(|| editor(MemHistory::new())).flatten();
        let edits_lines = editor.is_some();
        thread::spawn(move || serve(editor, &inbox, &outbox));
        Self { edits_lines, requests, replies, modes }
    }

    /// Gives `None` at the end of the input.
    pub fn read(
        &mut self,
        printer: &mut Printer<'_>,
        frame: Frame<'_>,
        question: &dyn Question,
    ) -> Result<Option<String>, Error> {
        if question.is_secret() {
            // The editor masks a secret, but not on a terminal that it doesn't support.
            self.modes.hide_typing();
        }
        if self.edits_lines {
            printer.print_response(frame)
        } else {
            printer.print(frame)?
        }
        printer.flush()?;
        let language = frame.response.page.language;
        let completion = Completion::new(question.prompt(language).expects, language);
        let reply = match self.requests.send((question.text(language).into(), completion)) {
            Ok(()) => self.replies.recv().unwrap_or(Reply::End),
            Err(_) => Reply::End,
        };
        self.modes.restore();
        match reply {
            Reply::Line(line) => Ok(Some(line)),
            Reply::End => {
                printer.put(if self.edits_lines { "" } else { "\n" });
                Ok(None)
            }
            Reply::CtrlC => Err(Error::Signal(SIGINT)),
            Reply::Signal(signal) => {
                printer.put("\n");
                Err(Error::Signal(signal))
            }
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.modes.restore();
    }
}

type LineEditor = Editor<Completion, MemHistory>;

fn editor(history: MemHistory) -> Option<LineEditor> {
    // Without bracketed paste, pasted lines are so many answers. The colour mode lets secrets be masked.
    let config = Config::builder()
        .completion_type(CompletionType::List)
        .bracketed_paste(false)
        .color_mode(ColorMode::Forced);
    Editor::with_history(config.build(), history).ok()
}

fn serve(mut editor: Option<LineEditor>, requests: &Receiver<(String, Completion)>, replies: &Sender<Reply>) {
    let mut cooked = LineStream::new(io::stdin());
    for (prompt, completion) in requests {
        let reply = match &mut editor {
            Some(editor) => edit_line(editor, &prompt, completion),
            None => read_line(&mut cooked),
        };
        // Only a new editor forgets what Ctrl-Y would paste. It also forgets lines typed ahead.
        if let Some(mut old) = editor.take_if(|old| old.helper().is_some_and(Completion::secret_was_cut)) {
            let history = std::mem::take(old.history_mut());
            drop(old);
            editor = self::editor(history);
        }
        if replies.send(reply).is_err() {
            break;
        }
    }
}

fn edit_line(editor: &mut LineEditor, prompt: &str, completion: Completion) -> Reply {
    let is_secret = completion.is_secret();
    editor.set_helper(Some(completion));
    loop {
        break match editor.readline(prompt) {
            Ok(line) => {
                if !is_secret {
                    // Only the history would miss it.
                    let _ = editor.add_history_entry(&line);
                }
                Reply::Line(line)
            }
            Err(ReadlineError::Interrupted) => Reply::CtrlC,
            // A key that is not UTF-8.
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => continue,
            Err(_) => Reply::End,
        };
    }
}

fn read_line(stream: &mut LineStream<io::Stdin>) -> Reply {
    loop {
        match stream.ready_line() {
            Ok(Some(line)) => return Reply::Line(line.into_owned()),
            Ok(None) => {}
            Err(_) => return Reply::End,
        }
        if !stream.wait().unwrap_or(false) {
            return Reply::End;
        }
    }
}

#[cfg(unix)]
fn forward_signals(replies: Sender<Reply>) {
    use signal_hook::consts::{SIGHUP, SIGTERM};
    if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP]) {
        thread::spawn(move || signals.forever().try_for_each(|signal| replies.send(Reply::Signal(signal))));
    }
}

#[cfg(not(unix))]
fn forward_signals(_: Sender<Reply>) {}

/// The terminal's settings as we found them. The editor can't put them back if a signal ends the wait.
#[cfg(unix)]
mod modes {
    use std::io::stdin;

    use rustix::termios::{LocalModes, OptionalActions, Termios, tcgetattr, tcsetattr};

    pub struct Modes(Option<Termios>);

    impl Modes {
        pub fn current() -> Self {
            Self(tcgetattr(stdin()).ok())
        }

        pub fn hide_typing(&self) {
            self.apply(|modes| {
                modes.local_modes.remove(LocalModes::ECHO);
                modes.local_modes.insert(LocalModes::ECHONL);
            });
        }

        pub fn restore(&self) {
            self.apply(|_| {});
        }

        fn apply(&self, change: impl FnOnce(&mut Termios)) {
            if let Some(mut modes) = self.0.clone() {
                change(&mut modes);
                // It fails only if the terminal is gone.
                let _ = tcsetattr(stdin(), OptionalActions::Now, &modes);
            }
        }
    }
}

#[cfg(not(unix))]
mod modes {
    pub struct Modes;

    impl Modes {
        pub fn current() -> Self {
            Self
        }

        pub fn hide_typing(&self) {}

        pub fn restore(&self) {}
    }
}
