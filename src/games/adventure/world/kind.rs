//! The files of a world, and their columns.

use serde::{Deserialize, Serialize};

use crate::files::Column;

/// What one of a world's files holds. A save names the file so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Rooms,
    Items,
    Monsters,
    Traps,
    #[serde(rename = "world")]
    Settings,
    Doors,
    Bonuses,
    Texts,
    /// The one file of a tower.
    Tower,
}

const fn column(name: &'static str, aliases: &'static [&'static str]) -> Column {
    Column { name, aliases, is_prose: false, is_optional: false }
}

const ROW: Column = column("fila", &["row"]);
const COLUMN: Column = column("columna", &["column", "col"]);
const DESCRIPTION: Column = column("descripcion", &["description", "nombre", "name"]);
const NAME: Column = column("nombre", &["name", "descripcion", "description"]);

const ROOMS: [Column; 3] = [ROW, COLUMN, Column { is_prose: true, ..DESCRIPTION }];
const ITEMS: [Column; 5] =
    [ROW, COLUMN, DESCRIPTION, column("peso", &["weight"]), column("valor", &["value"])];
const MONSTERS: [Column; 6] = [
    ROW,
    COLUMN,
    NAME,
    column("vida", &["life", "health", "hp"]),
    column("ataque", &["attack"]),
    column("defensa", &["defence", "defense"]),
];
const TRAPS: [Column; 4] = [ROW, COLUMN, DESCRIPTION, column("daño", &["damage", "danio"])];
const DOORS: [Column; 4] = [ROW, COLUMN, column("lado", &["side"]), column("llave", &["key"])];
const BONUSES: [Column; 5] =
    [ROW, COLUMN, DESCRIPTION, column("efecto", &["effect"]), column("cantidad", &["amount", "quantity"])];
const TEXTS: [Column; 4] = [
    column("nombre", &["name"]),
    column("idioma", &["language", "lang"]),
    Column { is_optional: true, ..column("traduccion", &["translation"]) },
    Column { is_optional: true, is_prose: true, ..column("texto", &["text"]) },
];

impl Kind {
    /// Every world has these, and the arguments name them in this order.
    pub const PLAIN: [Self; 4] = [Self::Rooms, Self::Items, Self::Monsters, Self::Traps];
    /// A quest adds these.
    pub const QUEST: [Self; 4] = [Self::Settings, Self::Doors, Self::Bonuses, Self::Texts];

    /// Lists the files that a folder may hold.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::PLAIN.into_iter().chain(Self::QUEST)
    }

    /// Gives its file's Spanish name, without the extension.
    pub fn stem(self) -> &'static str {
        ["salas", "items", "monstruos", "trampas", "mundo", "puertas", "mejoras", "textos", "torre"]
            [self as usize]
    }

    pub fn english_stem(self) -> &'static str {
        ["rooms", "items", "monsters", "traps", "world", "doors", "bonuses", "texts", "tower"][self as usize]
    }

    /// The usual one is first. Notepad likes to add `.txt`.
    fn extensions(self) -> [&'static str; 2] {
        if matches!(self, Self::Settings | Self::Tower) { ["toml", "toml.txt"] } else { ["txt", "csv"] }
    }

    pub fn file_name(self) -> String {
        format!("{}.{}", self.stem(), self.extensions()[0])
    }

    /// Tells whether a file's name is this stem and one of the kind's extensions, in any letter case.
    pub fn has_stem(self, name: &str, stem: &str) -> bool {
        name.split_once('.').is_some_and(|(start, end)| {
            start.eq_ignore_ascii_case(stem)
                && self.extensions().iter().any(|known| end.eq_ignore_ascii_case(known))
        })
    }

    /// Tells whether a file of this name in a world's folder may be taken for this kind.
    pub fn is_named(self, name: &str) -> bool {
        self.has_stem(name, self.stem()) || self.has_stem(name, self.english_stem())
    }

    pub fn noun(self) -> &'static str {
        ["room", "item", "monster", "trap", "setting", "door", "bonus", "text", "tile"][self as usize]
    }

    pub fn columns(self) -> &'static [Column] {
        [&ROOMS[..], &ITEMS, &MONSTERS, &TRAPS, &[], &DOORS, &BONUSES, &TEXTS, &[]][self as usize]
    }

    /// Gives the row of column names that a generated table starts with.
    pub fn header(self) -> String {
        self.columns().iter().map(|column| column.name).collect::<Vec<_>>().join(";") + "\n"
    }

    /// Gives the plain kind whose rows hold this many numbers.
    pub fn with_numbers(count: usize) -> Option<Self> {
        Self::PLAIN.into_iter().find(|kind| kind.columns().len() == count + 1)
    }
}
