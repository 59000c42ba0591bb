//! The worlds that are compiled into the binary.

use super::load::Source;

pub struct Builtin {
    pub name: &'static str,
    /// They are in the order of `load::Kind`.
    texts: [&'static str; 4],
}

macro_rules! builtin {
    ($name:literal, $folder:literal) => {
        Builtin {
            name: $name,
            texts: [
                include_str!(concat!("../../../data/", $folder, "salas.txt")),
                include_str!(concat!("../../../data/", $folder, "items.txt")),
                include_str!(concat!("../../../data/", $folder, "monstruos.txt")),
                include_str!(concat!("../../../data/", $folder, "trampas.txt")),
            ],
        }
    };
}

/// The first is played when none is named.
pub const ALL: [Builtin; 3] =
    [builtin!("sample", ""), builtin!("galeon", "worlds/galeon/"), builtin!("alcazar", "worlds/alcazar/")];

impl Builtin {
    pub fn sources(&self) -> [Source; 4] {
        Source::named(self.name, self.texts)
    }
}
