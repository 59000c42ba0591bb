use std::io::{self, Write};

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

use super::{Error, Question};
use crate::engine::{Expects, Outcome, Page};

const JSON_FORMAT: u32 = 1;

/// Bytes that may wait for a flush while input keeps coming.
const BACKLOG: usize = 64 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Text,
    Json,
}

/// The output: the page itself, or one JSON object for each prompt.
pub struct Screen<'a> {
    pub page: Page,
    protocol: Protocol,
    colour: bool,
    events: Vec<Box<RawValue>>,
    json_lines: Vec<u8>,
    sink: Box<dyn Write + 'a>,
}

/// How a game ended.
pub struct Close {
    pub outcome: Outcome,
    pub status: Value,
    pub score: Option<Value>,
}

#[derive(Serialize)]
struct Frame<'f> {
    format: u32,
    events: &'f [Box<RawValue>],
    text: &'f str,
    status: &'f Value,
    #[serde(flatten)]
    close: Value,
}

impl<'a> Screen<'a> {
    pub fn new(page: Page, protocol: Protocol, colour: bool, sink: Box<dyn Write + 'a>) -> Self {
        Self { page, protocol, colour, events: Vec::new(), json_lines: Vec::new(), sink }
    }

    #[inline]
    pub fn event(&mut self, event: &impl Serialize) {
        if self.protocol == Protocol::Json {
            self.events.extend(to_raw_value(event));
        }
    }

    pub fn prompt(&mut self, question: &Question<'_>) -> Result<(), Error> {
        if self.protocol == Protocol::Text {
            self.page.put(question.text);
        } else {
            let ((prompt, status), text) = ((question.describe)(), question.text);
            let id = prompt.id;
            let prompt = match prompt.expects {
                Expects::Choice(choices) => json!({ "id": id, "text": text, "choices": choices }),
                Expects::Number { min, max } => json!({ "id": id, "text": text, "min": min, "max": max }),
                Expects::Text => json!({ "id": id, "text": text }),
                Expects::Secret => json!({ "id": id, "text": text, "secret": true }),
            };
            self.frame(&status, json!({ "prompt": prompt }));
        }
        if self.page.text().len() + self.json_lines.len() > BACKLOG { self.flush() } else { Ok(()) }
    }

    pub fn close(&mut self, Close { outcome, status, score }: &Close) {
        if self.protocol == Protocol::Json {
            let mut close = json!({ "outcome": outcome });
            if let Some(score) = score {
                close["score"] = score.clone();
            }
            self.frame(status, close);
        }
    }

    /// Ends the line of a prompt that got no answer.
    pub fn break_line(&mut self) {
        if self.protocol == Protocol::Text {
            self.page.end_line();
        }
    }

    pub fn flush(&mut self) -> Result<(), Error> {
        let written = match self.protocol {
            Protocol::Text if self.colour => {
                self.sink.write_all(crate::frontends::colour::paint(&self.page).as_bytes())
            }
            Protocol::Text => self.sink.write_all(self.page.text().as_bytes()),
            Protocol::Json => self.sink.write_all(&self.json_lines),
        };
        self.page.clear();
        self.json_lines.clear();
        written.and_then(|()| self.sink.flush()).map_err(Error::Output)
    }

    /// As `flush`, once the outcome is settled: a reader that has gone changes nothing.
    pub fn flush_last(&mut self) -> Result<(), Error> {
        match self.flush() {
            Err(Error::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            flushed => flushed,
        }
    }

    fn frame(&mut self, status: &Value, close: Value) {
        let frame =
            Frame { format: JSON_FORMAT, events: &self.events, text: self.page.text(), status, close };
        // Strings and JSON values always serialise, and a `Vec` takes every write.
        let _ = serde_json::to_writer(&mut self.json_lines, &frame);
        self.json_lines.push(b'\n');
        self.events.clear();
        self.page.clear();
    }
}
