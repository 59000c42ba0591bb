/// Best first. `aventuras scores` makes a column of each serialised field.
pub fn ranked(_file: &crate::files::TextFile) -> Vec<()> {
    Vec::new()
}
