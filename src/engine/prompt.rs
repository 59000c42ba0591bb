//! What a game or a lobby waits for.

#[derive(Clone, Debug)]
pub struct Prompt {
    pub id: &'static str,
    pub expects: Expects,
}

impl Prompt {
    pub fn into_choices(self) -> Vec<String> {
        if let Expects::Choice(choices) = self.expects { choices } else { Vec::new() }
    }
}

#[derive(Clone, Debug)]
pub enum Expects {
    /// Each of these would be accepted now.
    Choice(Vec<String>),
    Number {
        min: i64,
        max: i64,
    },
    Text,
    /// Only a lobby asks for a secret.
    Secret,
}
