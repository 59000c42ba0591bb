//! The JSON protocol: one object a line, for each prompt and each outcome.

use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::engine::{Expects, Outcome};
use crate::session::{Frame, Next};

const FORMAT: u32 = 1;

#[derive(Serialize)]
struct Object<'f> {
    format: u32,
    events: &'f [Box<RawValue>],
    text: &'f str,
    status: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    prompt: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<&'f Value>,
}

pub fn write(Frame { response, next }: Frame<'_>, buffer: &mut Vec<u8>) {
    let (status, prompt, ending) = match next {
        Next::Question(question) => {
            let (prompt, text) =
                (question.prompt(response.page.language), question.text(response.page.language));
            let id = prompt.id;
            let prompt = match prompt.expects {
                Expects::Choice(choices) => json!({ "id": id, "text": text, "choices": choices }),
                Expects::Number { min, max } => json!({ "id": id, "text": text, "min": min, "max": max }),
                Expects::Text => json!({ "id": id, "text": text }),
                Expects::Secret => json!({ "id": id, "text": text, "secret": true }),
            };
            (question.status(), Some(prompt), None)
        }
        Next::Ending(ending) => (ending.status.clone(), None, Some(ending)),
        Next::Nothing => return,
    };
    let object = Object {
        format: FORMAT,
        events: response.events.as_deref().unwrap_or_default(),
        text: response.page.text(),
        status,
        prompt,
        outcome: ending.map(|ending| ending.outcome),
        score: ending.and_then(|ending| ending.score.as_ref()),
    };
    // Strings and JSON values always serialise, and a `Vec` takes every write.
    let _ = serde_json::to_writer(&mut *buffer, &object);
    buffer.push(b'\n');
}
