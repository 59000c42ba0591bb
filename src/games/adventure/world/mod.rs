//! A world, which never changes, and the hero who walks it.

mod amount;
mod bonus;
mod by_room;
mod doors;
mod floors;
mod grid;
mod id;
mod kind;
mod motor;
mod personaje;
mod score;
mod settings;
mod story;
mod things;
mod way;
mod written;

pub use amount::{Coins, Weight};
pub use bonus::{Bonus, Effect, Key, Purse};
pub use by_room::{ByRoom, Surplus, Unsorted};
pub use doors::{Door, Doors};
pub use floors::{Fixture, Floor, Floors, Gate, LegendEntry, Place, Shop, Tile};
pub use grid::{Cell, Grid, Misplaced, Sala, Size};
pub use id::{Id, IdSet};
pub use kind::Kind;
pub use motor::{Caps, Contents, ExitRule, Motor};
pub use personaje::{LONGEST_NAME, Overload, Personaje, Points, Skill, Stats, TRAP_DIE};
pub use score::{Goal, Score};
pub use settings::{Conventions, DeadEnd, ListedHero, Settings, Sight, Style};
pub use story::{Description, Glossary, Story};
pub use things::{Item, Monstruo, Powers, Strikes, Trampa, is_default};
pub use way::Way;
pub use written::{Files, ItemColumns, Written};
