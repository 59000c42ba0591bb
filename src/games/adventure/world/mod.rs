//! A world, which never changes, and the hero who walks it.

mod amount;
mod bonus;
mod by_room;
mod doors;
mod grid;
mod id;
mod kind;
mod motor;
mod personaje;
mod settings;
mod story;
mod things;
mod written;

pub use amount::{Coins, Weight};
pub use bonus::{Bonus, Effect, Key};
pub use by_room::{ByRoom, Surplus, Unsorted};
pub use doors::{Door, Doors};
pub use grid::{Cell, Grid, Misplaced, Sala, Size};
pub use id::{Id, IdSet};
pub use kind::Kind;
pub use motor::{Caps, Contents, ExitRule, Motor};
pub use personaje::{LONGEST_NAME, Overload, Personaje, Points, Skill, Stats, TRAP_DIE};
pub use settings::{Conventions, DeadEnd, ListedHero, Settings, Sight, Style};
pub use story::{Description, Glossary, Story};
pub use things::{Item, Monstruo, Trampa};
pub use written::{Files, ItemColumns, Written};
