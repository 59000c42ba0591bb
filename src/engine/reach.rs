use serde::Serialize;

/// How surely something can be reached, from the best case to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    Always,
    WithLuck,
    Unknown,
    Never,
}
