//! Text as people save it, and what to tell them when it is wrong.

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

pub use diagnostic::Diagnostic;
pub use record::Record;
pub use report::Report;
pub use rows::Shape;
pub use table::{Column, Table};
pub use text_file::{Line, TextFile};

/// No line of a file or of the input may have more bytes.
pub const LINE_LIMIT: usize = 64 * 1024;
