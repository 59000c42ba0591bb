//! Reads the files that people write, and reports their mistakes.

pub mod decode;
mod diagnostic;
pub mod fields;
#[cfg(test)]
pub mod mutation;
pub mod number;
mod record;
mod report;
mod rows;
mod table;
mod text_file;
pub mod toml;
mod worksheet;

pub use diagnostic::Diagnostic;
pub use record::Record;
pub use report::Report;
pub use rows::Shape;
pub use table::{Column, Table};
pub use text_file::{Line, Provenance, TextFile};
pub use worksheet::Worksheet;

/// No line of a file or of the input may have more bytes.
pub const LINE_LIMIT: usize = 64 * 1024;
