//! The prompt and the answer on the screen. The answer keeps to one row, and scrolls sideways if it is long.

use std::io::Write;

use ratatui::crossterm::cursor::{MoveTo, MoveToColumn};
use ratatui::crossterm::terminal::{Clear, ClearType};
use ratatui::style::Style;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::frontends::terminal::Terminal;
use crate::frontends::wrap;

pub struct PromptLine<'p> {
    prompt: &'p str,
    /// The part of the prompt on the answer's row.
    label: &'p str,
    columns: usize,
    /// How many columns of the answer are hidden on the left.
    scroll: usize,
    shown: String,
    /// The cursor's column counts from the end of the label.
    cursor: usize,
}

impl<'p> PromptLine<'p> {
    pub fn start(prompt: &'p str) -> Self {
        let mut row = Self { prompt, label: "", columns: 0, scroll: 0, shown: String::new(), cursor: 0 };
        row.print_prompt(prompt);
        row
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Starts again from the whole prompt, as after a suspension.
    pub fn restart(&mut self) {
        send(format_args!("\r{}", Clear(ClearType::UntilNewLine)));
        self.print_prompt(self.prompt);
    }

    pub fn clear_screen(&mut self) {
        send(format_args!("{}{}", Clear(ClearType::All), MoveTo(0, 0)));
        self.print_prompt(self.prompt);
    }

    /// Prints whole lines below the answer, and then the prompt again.
    pub fn interject(&mut self, lines: &str) {
        send(format_args!("\n{lines}"));
        self.print_prompt(self.prompt);
    }

    /// The rows above are left to the terminal, which may have reflowed them.
    pub fn resize(&mut self) {
        send(format_args!("\r{}", Clear(ClearType::FromCursorDown)));
        self.print_prompt(self.label);
    }

    /// Shows the part of the answer around the cursor, whose place is a column of the answer.
    pub fn show(&mut self, answer: &str, cursor: usize) {
        // The last column is for the cursor.
        let room = self.columns.saturating_sub(self.label.width() + 1);
        self.scroll =
            self.scroll.min(answer.width().saturating_sub(room)).clamp(cursor.saturating_sub(room), cursor);
        let (visible, cursor) =
            (between_columns(answer, self.scroll, self.scroll + room), cursor - self.scroll);
        match visible.strip_prefix(&self.shown) {
            // A screen reader would say the whole answer again if it were redrawn for each letter.
            Some(added) if self.cursor == self.shown.width() && cursor == visible.width() => send(added),
            Some("") => send(self.move_to(cursor)),
            _ => send(format_args!(
                "{}{}{visible}{}",
                self.move_to(0),
                Clear(ClearType::UntilNewLine),
                self.move_to(cursor)
            )),
        }
        (self.shown, self.cursor) = (visible, cursor);
    }

    /// Leaves the whole answer on the screen, and the cursor on a new line.
    pub fn finish(&self, answer: &str) {
        if answer != self.shown {
            let whole = self.label.to_owned() + answer;
            send(format_args!(
                "\r{}{}",
                Clear(ClearType::UntilNewLine),
                wrap::line(&whole, self.columns).join("\n")
            ));
        }
        send("\n");
    }

    fn print_prompt(&mut self, text: &'p str) {
        self.columns = Terminal::size().width.into();
        let rows = wrap::prompt(text, self.columns);
        send(rows.join("\n"));
        (self.label, self.shown, self.cursor) = (rows.last().unwrap_or(&""), String::new(), 0);
    }

    fn move_to(&self, column: usize) -> MoveToColumn {
        MoveToColumn((self.label.width() + column) as u16)
    }
}

/// A wide character that the left edge cuts leaves a space.
fn between_columns(text: &str, left: usize, right: usize) -> String {
    let (mut visible, mut end) = (String::new(), 0);
    for grapheme in Span::raw(text).styled_graphemes(Style::new()) {
        let start = end;
        end += grapheme.symbol.width();
        if end > right {
            break;
        } else if start >= left {
            visible.push_str(grapheme.symbol);
        } else if end > left {
            visible.push(' ');
        }
    }
    visible
}

fn send(text: impl std::fmt::Display) {
    let mut stdout = crate::frontends::stdout();
    // A write fails only if the terminal is gone, which the next wait reports.
    let _ = stdout.write_all(text.to_string().as_bytes()).and_then(|()| stdout.flush());
}
