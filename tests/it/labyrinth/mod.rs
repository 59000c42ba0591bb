//! `aventuras labyrinth`.

mod maps;
mod play;
mod stored;

use crate::laws::laws;

laws!(classic: "labyrinth");
