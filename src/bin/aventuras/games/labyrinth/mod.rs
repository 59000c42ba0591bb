pub mod launch;

pub use aventuras::games::labyrinth::*;
