pub const SIDES: std::ops::RangeInclusive<i64> = 4..=1000;
pub const USUAL_SIDE: u32 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// These are in the order of `load::Kind`.
pub const HEADERS: [&str; 4] = [
    "fila;columna;descripcion\n",
    "fila;columna;descripcion;peso;valor\n",
    "fila;columna;nombre;vida;ataque;defensa\n",
    "fila;columna;descripcion;daño\n",
];
