//! A world, which never changes, and the hero who walks it.

mod amount;
mod barrier;
mod bonus;
mod by_room;
mod floors;
mod grid;
mod id;
mod kind;
mod motor;
mod personaje;
mod score;
mod settings;
mod source_files;
mod story;
mod things;
mod way;

pub use amount::{Coins, Weight};
pub use barrier::{Barrier, Barriers, Cost};
pub use bonus::{Bonus, Effect, Key, Purse};
pub use by_room::{ByRoom, Surplus, Unsorted};
pub use floors::{Fixture, Floor, Floors, Gate, LegendEntry, Place, Shop, Tile};
pub use grid::{Cell, Grid, Misplaced, Sala, Size};
pub use id::{Id, IdSet};
pub use kind::Kind;
pub use motor::{Caps, Contents, ExitRule, Motor};
pub use personaje::{LONGEST_NAME, Overload, Personaje, Points, Skill, Stats, TRAP_DIE};
pub use score::{Goal, Score};
pub use settings::{Conventions, DeadEnd, ListedHero, Settings, Sight};
pub use source_files::{Files, ItemColumns, SourceFiles};
pub use story::{Description, Glossary, Story};
pub use things::{Item, Monstruo, Powers, Strikes, Trampa, is_default};
pub use way::Way;
