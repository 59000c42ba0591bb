use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;

/// A game played over two pipes with the JSON protocol, each answer sent only after its prompt.
pub struct Conversation {
    child: Child,
    frames: BufReader<ChildStdout>,
    /// The last object received.
    pub frame: Value,
}

impl Conversation {
    pub fn start(mut command: Command) -> Self {
        let mut child = command
            .arg("--json")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let frames = BufReader::new(child.stdout.take().unwrap());
        let mut conversation = Self { child, frames, frame: Value::Null };
        conversation.receive();
        conversation
    }

    #[track_caller]
    pub fn answer(&mut self, answer: &str) -> Value {
        writeln!(self.child.stdin.as_ref().unwrap(), "{answer}").unwrap();
        self.receive();
        self.frame.clone()
    }

    pub fn is_over(&self) -> bool {
        self.frame.get("outcome").is_some()
    }

    /// Waits for the exit status, with the input still open.
    pub fn status(&mut self) -> Option<i32> {
        let _input = self.child.stdin.take();
        self.child.wait().unwrap().code()
    }

    #[track_caller]
    fn receive(&mut self) {
        let mut line = String::new();
        self.frames.read_line(&mut line).unwrap();
        assert!(!line.is_empty(), "the game ended without an outcome, after {}", self.frame);
        self.frame = serde_json::from_str(&line).unwrap();
    }
}

impl Drop for Conversation {
    /// Closes the input, which ends the game.
    fn drop(&mut self) {
        let _ = self.child.wait();
    }
}
