//! The four files of a world, and their columns.

use crate::files::Column;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Rooms,
    Items,
    Monsters,
    Traps,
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

impl Kind {
    /// The arguments name them in this order.
    pub const ALL: [Self; 4] = [Self::Rooms, Self::Items, Self::Monsters, Self::Traps];

    /// Its file's name, without the extension.
    pub fn stem(self) -> &'static str {
        ["salas", "items", "monstruos", "trampas"][self as usize]
    }

    /// Whether a file of this name in a world's folder is taken for this kind.
    pub fn is_named(self, name: &str) -> bool {
        ["txt", "csv"]
            .iter()
            .any(|extension| name.eq_ignore_ascii_case(&format!("{}.{extension}", self.stem())))
    }

    pub fn noun(self) -> &'static str {
        ["room", "item", "monster", "trap"][self as usize]
    }

    pub fn columns(self) -> &'static [Column] {
        [&ROOMS[..], &ITEMS, &MONSTERS, &TRAPS][self as usize]
    }

    /// The kind whose rows hold this many numbers.
    pub(super) fn with_numbers(count: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.columns().len() == count + 1)
    }
}
