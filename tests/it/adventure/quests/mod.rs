//! Quests, through the binary.

mod authoring;
mod built_in;
mod files;
mod rules;
mod saves;

use crate::support::{Run, Sandbox, script};

/// The hero has 2 slots and 5 kg, and dodges no trap in a million.
const SETTINGS: &str = "title = { es = \"La cripta\", en = \"The Crypt\" }\ntrap_die = 1000000\n\
    [[heroes]]\nname = { es = \"Monja\", en = \"Nun\" }\nlife = 50\nattack = 10\ndefence = 2\ndexterity = 8\n";

/// The way out is south for the key, back, east for the sword, and south through the door.
const CRYPT: [(&str, &str); 8] = [
    ("salas.txt", "0;0;Atrio\n0;1;Sacristía\n1;0;Osario\n1;1;Cripta\n"),
    ("items.txt", "0;1;Cirio;4;10\n0;1;Cruz;3;80\n1;1;Cáliz;1,5;300\n"),
    ("monstruos.txt", "1;0;Esqueleto;30;8;4\n"),
    ("trampas.txt", ""),
    ("mundo.toml", SETTINGS),
    ("puertas.txt", "0;1;S;Llave de oro\n1;0;E;muro\n"),
    ("mejoras.txt", "0;1;Espada;ataque;9\n1;0;llave de ORO;llave;1\n"),
    ("textos.txt", ""),
];

/// Gives the crypt, with these files in place of its own.
fn crypt(changes: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    CRYPT.iter().chain(changes).for_each(|(name, text)| sandbox.write(name, text));
    sandbox
}

/// Plays in English as the first hero. The answers are separated by commas.
fn play(sandbox: &Sandbox, answers: &str) -> Run {
    let answers: Vec<_> = ["Ana", "1"].into_iter().chain(answers.split_terminator(',')).collect();
    sandbox.run("play . --lang en --seed 1", script(&answers))
}
