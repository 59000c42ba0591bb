use std::fmt;

use annotate_snippets::Renderer;
use serde::Serialize;

use super::diagnostic::Severity;
use super::{Diagnostic, TextFile};

/// How many errors and notes are shown in full, and how many warnings of each kind in each file.
const SHOWN: usize = 20;

/// How many runs of lines are listed for the warnings beyond those.
const RUNS_LISTED: usize = 1000;

/// All the problems found in some files. It is also the error type of whatever reads or writes a file.
#[derive(Debug, Default, Serialize)]
pub struct Report {
    errors: Vec<Diagnostic>,
    more_errors: usize,
    warnings: Vec<Diagnostic>,
    more_warnings: Vec<MoreWarnings>,
    notes: Vec<Diagnostic>,
    more_notes: usize,
}

#[derive(Debug, Serialize)]
struct MoreWarnings {
    code: &'static str,
    file: String,
    count: usize,
    /// Each pair is the first and the last line of a run.
    lines: Vec<(u32, u32)>,
}

impl Report {
    pub fn add(&mut self, file: &TextFile, mut problem: Diagnostic) {
        let list = match problem.severity {
            Severity::Error if self.errors.len() == SHOWN => return self.more_errors += 1,
            Severity::Error => &mut self.errors,
            Severity::Note if self.notes.len() >= SHOWN => return self.more_notes += 1,
            Severity::Note => &mut self.notes,
            Severity::Warning => {
                let alike = |code, name: &str| code == problem.code && name == file.name();
                if let Some(more) = self.more_warnings.iter_mut().find(|more| alike(more.code, &more.file)) {
                    return more.add(problem.line);
                }
                if self.warnings.iter().filter(|shown| alike(shown.code, &shown.file)).count() == SHOWN {
                    let (code, file) = (problem.code, file.name().to_owned());
                    let mut more = MoreWarnings { code, file, count: 0, lines: Vec::new() };
                    more.add(problem.line);
                    return self.more_warnings.push(more);
                }
                &mut self.warnings
            }
        };
        file.name().clone_into(&mut problem.file);
        problem.quote(file);
        let later =
            list.iter().rev().take_while(|other| other.file == problem.file && other.line > problem.line);
        list.insert(list.len() - later.count(), problem);
    }

    pub fn append(&mut self, mut other: Self) {
        self.errors.append(&mut other.errors);
        self.more_errors += other.more_errors + self.errors.len().saturating_sub(SHOWN);
        self.errors.truncate(SHOWN);
        self.warnings.append(&mut other.warnings);
        self.more_warnings.append(&mut other.more_warnings);
        self.notes.append(&mut other.notes);
        self.more_notes += other.more_notes;
    }

    /// Gives each error and warning as one line, for where there is no room for its snippet.
    pub fn headlines(&self) -> impl Iterator<Item = String> {
        self.errors.iter().chain(&self.warnings).map(Diagnostic::headline)
    }

    pub fn errors(&self) -> &[Diagnostic] {
        &self.errors
    }

    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    pub fn has_warnings(&self) -> bool {
        !self.warnings.is_empty()
    }

    /// Gives what was loaded with its warnings, or the report alone if it has errors.
    pub fn or_fail<T>(self, loaded: T) -> Result<(T, Self), Self> {
        if self.has_errors() { Err(self) } else { Ok((loaded, self)) }
    }

    /// Gives both values, or the errors of both.
    pub fn both<A, B>(a: Result<A, Self>, b: Result<B, Self>) -> Result<(A, B), Self> {
        match (a, b) {
            (Err(mut first), Err(second)) => {
                first.append(second);
                Err(first)
            }
            (a, b) => Ok((a?, b?)),
        }
    }

    /// Gives the warnings and the errors, with colours.
    pub fn styled(&self) -> String {
        self.render(&Renderer::styled())
    }

    pub fn styled_notes(&self) -> String {
        render_list(&self.notes, self.more_notes, "notes", &Renderer::styled())
    }

    fn render(&self, renderer: &Renderer) -> String {
        let mut text = render_list(&self.warnings, 0, "warnings", renderer);
        text.extend(self.more_warnings.iter().map(|more| format!("{more}\n\n")));
        text + &render_list(&self.errors, self.more_errors, "errors", renderer)
    }
}

fn render_list(shown: &[Diagnostic], more: usize, noun: &str, renderer: &Renderer) -> String {
    let shown = shown.iter().map(|problem| renderer.render(&[problem.group()]) + "\n\n");
    shown.chain((more > 0).then(|| format!("… and {more} more {noun}\n"))).collect()
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.render(&Renderer::plain()).trim_end())
    }
}

impl std::error::Error for Report {}

impl MoreWarnings {
    fn add(&mut self, line: Option<u32>) {
        self.count += 1;
        let Some(line) = line else { return };
        let is_full = self.lines.len() == RUNS_LISTED;
        match self.lines.last_mut() {
            Some((_, last)) if (*last..=*last + 1).contains(&line) => *last = line,
            _ if is_full => {}
            _ => self.lines.push((line, line)),
        }
    }
}

impl fmt::Display for MoreWarnings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "warning: {} more of the kind `{}` in {}", self.count, self.code, self.file)?;
        for (index, &(first, last)) in self.lines.iter().enumerate() {
            write!(f, "{} {first}", if index == 0 { ", on lines" } else { "," })?;
            if last > first {
                write!(f, "-{last}")?;
            }
        }
        f.write_str(if self.lines.len() == RUNS_LISTED { ", …" } else { "" })
    }
}
