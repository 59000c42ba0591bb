//! The `.ods` format. `calamine` would fill the whole rectangle up to the farthest cell.

use std::io::BufReader;

use anyhow::{Result, ensure};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::{Archive, SIZE_LIMIT, Sheets, TOO_LARGE, shown};
use crate::files::fields::Form;

pub const CONTENT: &str = "content.xml";

/// No spreadsheet program has more columns.
const WIDEST: u32 = 16_384;

/// A run of equal cells in a row.
#[derive(Default)]
struct Run {
    length: u32,
    /// This is `None` for text.
    value: Option<(Form, String)>,
    /// The sheet shows this.
    text: String,
}

pub fn read(mut archive: Archive, sheets: &mut Sheets) -> Result<()> {
    let mut xml = Reader::from_reader(BufReader::new(archive.by_name(CONTENT)?));
    xml.config_mut().expand_empty_elements = true;
    let (mut buffer, mut run, mut cells) = (Vec::new(), Run::default(), Vec::new());
    let (mut is_wanted, mut row, mut rows, mut column) = (false, 0, 0, 0);
    loop {
        buffer.clear();
        ensure!(run.text.len() <= SIZE_LIMIT / 4, TOO_LARGE);
        match xml.read_event_into(&mut buffer)? {
            Event::Eof => return Ok(()),
            Event::Start(tag) => match tag.name().0 {
                "table:table" => {
                    (is_wanted, row) = (sheets.start(&attribute(&tag, "table:name").unwrap_or_default()), 0)
                }
                "table:table-row" => (rows, column) = (count(&tag, "table:number-rows-repeated"), 0),
                "table:table-cell" | "table:covered-table-cell" => run = Run::new(&tag),
                "text:p" | "text:tab" | "text:line-break" => run.text.push(' '),
                "text:s" => run.text += &" ".repeat(count(&tag, "text:c").min(80) as usize),
                // A comment or a drawing is no part of the cell that it is anchored to.
                name if name == "office:annotation" || name.starts_with("draw:") => {
                    xml.read_to_end_into(tag.name(), &mut Vec::new())?;
                }
                _ => {}
            },
            Event::Text(text) => run.text += &text.xml10_content(),
            Event::GeneralRef(name) => run.text += &escape::unescape(&format!("&{};", name.xml10_content()))?,
            Event::End(tag) => match tag.name().0 {
                "table:table-cell" | "table:covered-table-cell" => {
                    let columns = column..WIDEST.min(run.length.saturating_add(column));
                    column = columns.end;
                    let cell =
                        std::mem::take(&mut run).into_cell().filter(|_| is_wanted && !columns.is_empty());
                    cells.extend(cell.map(|cell| (columns, cell)));
                }
                "table:table-row" => {
                    let repeats = row..rows.saturating_add(row);
                    row = repeats.end;
                    for row in repeats.take_while(|_| !cells.is_empty()) {
                        for (columns, (form, text)) in &cells {
                            columns.clone().try_for_each(|column| sheets.add((row, column), *form, text))?;
                        }
                    }
                    cells.clear();
                }
                _ => {}
            },
            _ => {}
        }
    }
}

impl Run {
    fn new(tag: &BytesStart<'_>) -> Self {
        let value = match attribute(tag, "calcext:value-type")
            .or_else(|| attribute(tag, "office:value-type"))
            .as_deref()
        {
            None => attribute(tag, "table:formula").map(|formula| (Form::Uncalculated, formula)),
            Some("string") => None,
            Some("error") => Some((Form::Error, String::new())),
            Some(kind @ ("date" | "time" | "boolean")) => Some((Form::Date, format!("({kind})"))),
            Some(_) => attribute(tag, "office:value")
                .and_then(|value| Some((Form::Number, shown(value.parse().ok()?)))),
        };
        Self { length: count(tag, "table:number-columns-repeated"), value, text: String::new() }
    }

    fn into_cell(self) -> Option<(Form, String)> {
        let text = self.text.trim().to_owned();
        match self.value {
            Some((Form::Error, _)) => Some((Form::Error, text)),
            Some((Form::Number, value)) if value != text => Some((Form::Formatted, value)),
            // A formula whose result is an empty text has no type, but it has a paragraph.
            Some((Form::Uncalculated, _)) if !self.text.is_empty() => None,
            value => value.or((!text.is_empty()).then_some((Form::Text, text))),
        }
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

fn count(tag: &BytesStart<'_>, name: &str) -> u32 {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}
