//! The one reader of TOML files.
