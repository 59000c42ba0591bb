//! The worlds that are compiled into the binary.

use crate::files::TextFile;

pub struct Builtin {
    pub name: &'static str,
    /// In the order of `load::Kind`.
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

pub const ALL: [Builtin; 1] = [builtin!("sample", "")];

impl Builtin {
    pub fn files(&self) -> [TextFile; 4] {
        super::load::Kind::ALL.map(|kind| {
            TextFile::new(&format!("{}/{}.txt", self.name, kind.stem()), self.texts[kind as usize])
        })
    }
}
