//! The earlier answers, for ↑ and ↓.

#[derive(Default)]
pub struct History {
    /// The oldest line comes first.
    lines: Vec<String>,
    /// The line being shown is this many lines back.
    depth: usize,
    /// What was being typed when ↑ was first pressed.
    draft: String,
}

impl History {
    pub fn add(&mut self, line: &str) {
        if !line.trim().is_empty() && self.lines.last().is_none_or(|last| last != line) {
            self.lines.push(line.to_owned());
        }
        self.depth = 0;
    }

    pub fn older(&mut self, current: &str) -> Option<&str> {
        let line = self.lines.iter().nth_back(self.depth)?;
        if self.depth == 0 {
            current.clone_into(&mut self.draft);
        }
        self.depth += 1;
        Some(line)
    }

    pub fn newer(&mut self) -> Option<&str> {
        self.depth = self.depth.checked_sub(1)?;
        Some(self.lines.get(self.lines.len() - self.depth).unwrap_or(&self.draft))
    }
}
