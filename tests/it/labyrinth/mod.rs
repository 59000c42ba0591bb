//! `aventuras labyrinth`.

mod maps;
mod play;
mod stored;
