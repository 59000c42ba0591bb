//! The keys that work now, for the bar at the foot of the screen.

use super::input::Input;
use super::state::{Mode, State};
use crate::engine::view::{Ask, Key};
use crate::engine::{Direction, Language};

/// A key as the bar shows it, what it does, and what a click on it stands for.
#[derive(serde::Serialize)]
pub struct KeyHint {
    pub key: String,
    pub label: String,
    pub input: Input,
}

impl KeyHint {
    pub fn new(key: &str, label: &str, input: Input) -> Self {
        Self { key: key.to_owned(), label: label.to_owned(), input }
    }

    pub fn letter(letter: char, label: &str) -> Self {
        Self::new(&letter.to_string(), label, Input::Letter(letter))
    }
}

impl State {
    pub fn keys(&self) -> Vec<KeyHint> {
        let word = |spanish, english| self.language.pick(spanish, english);
        let letter = |letter, spanish, english| KeyHint::letter(letter, word(spanish, english));
        let enter =
            |spanish, english| KeyHint::new(word("Intro", "Enter"), word(spanish, english), Input::Enter);
        let escape = |spanish, english| KeyHint::new("Esc", word(spanish, english), Input::Escape);
        let inert = |key: &str, spanish, english| KeyHint::new(key, word(spanish, english), Input::Other);
        let back = escape("volver", "back");
        let choose = match self.choices().map_or(0, |choices| choices.list.len()) {
            0 => None,
            1 => Some(enter("elegir", "choose")),
            count => Some(inert(&format!("1-{}", count.min(9)), "elegir", "choose")),
        };
        let mut keys = match (&self.mode, &self.view.ask) {
            (Mode::Saving, _) => return vec![enter("guardar", "save"), back],
            (Mode::Thinking(_), _) => return vec![escape("parar", "stop")],
            (Mode::Watching(_), _) => {
                let step = |side: Direction, label| KeyHint::new(side.arrow(), label, Input::Arrow(side));
                let next = step(Direction::East, word("siguiente", "next"));
                return vec![next, step(Direction::West, word("anterior", "previous")), back];
            }
            (Mode::Reading { .. }, _) => return vec![back],
            (Mode::Choosing(_), _) if self.cursor().is_some() => {
                return vec![
                    inert("↑↓", "ver en el mapa", "see on the map"),
                    enter("ir allí", "go there"),
                    back,
                ];
            }
            (Mode::Choosing(_), _) => return choose.into_iter().chain([back]).collect(),
            (Mode::Offered(_), _) if self.is_listing => {
                let moves = inert("←↑↓→", "andar", "move");
                return choose
                    .into_iter()
                    .chain([inert("Tab", "ver en el mapa", "see on the map"), moves, back])
                    .collect();
            }
            (Mode::Offered(_), _) => return vec![enter("adelante", "go ahead"), back],
            (Mode::Travelling(_), _) => {
                let mut keys = vec![inert("←↑↓→", "mirar", "look"), enter("ir allí", "go there")];
                if self.has_other_floors() {
                    keys.extend([letter('f', "otro piso", "next floor"), letter('>', "arriba", "above")]);
                    keys.push(letter('<', "abajo", "below"));
                }
                return keys.into_iter().chain([back]).collect();
            }
            (_, Ask::Ending(_)) => {
                let mut keys = Vec::from_iter(self.has_review.then(|| letter('v', "repasar", "review")));
                keys.extend([letter('u', "deshacer", "undo"), letter('r', "otra vez", "play again")]);
                keys.extend([letter('m', "menú", "menu"), letter('q', "salir", "quit")]);
                return keys;
            }
            _ if self.is_typing() => return vec![enter("seguir", "go on"), escape("salir", "leave")],
            (_, Ask::Field(_)) => vec![enter("responder", "answer")],
            (_, Ask::Points(points)) => vec![
                enter("empezar", "start"),
                inert(&format!("1-{}", points.builds.len()), "reparto", "build"),
                inert("↑↓", "cualidad", "skill"),
                inert("←→ + -", "puntos", "points"),
            ],
            (_, Ask::Choices(_)) => choose.into_iter().collect(),
        };
        let shortcuts = &self.view.shortcuts;
        if let Some(arrow) = shortcuts.iter().find(|shortcut| matches!(shortcut.key, Key::Arrow(_))) {
            keys.insert(0, KeyHint::new("←↑↓→", &arrow.label, Input::Other));
        }
        keys.extend(shortcuts.iter().filter_map(|shortcut| match shortcut.key {
            Key::Letter(letter) => Some(KeyHint::letter(letter, &shortcut.label)),
            Key::Arrow(_) => None,
        }));
        keys.extend(self.has_other_floors().then(|| letter('f', "pisos", "floors")));
        keys.extend(self.can_travel().then(|| letter('t', "viajar", "travel")));
        if self.is_in_lobby || self.sharing.is_some() {
            keys.push(letter('q', "salir", "leave"));
        } else {
            keys.push(letter('u', "deshacer", "undo"));
            keys.extend(self.has_hints.then(|| letter('h', "pista", "hint")));
            let (spanish, english) =
                if self.can_save { ("guardar y salir", "save, quit") } else { ("salir", "leave") };
            keys.extend([letter('?', "ayuda", "help"), letter('q', spanish, english)]);
        }
        keys
    }
}

/// Explains the keys that every game has, for the help.
pub(super) fn common_keys(language: Language, can_save: bool) -> String {
    let playing = language.pick(
        "1-9, clic    elige de la lista; también Tab y luego Intro\n\
         u            deshace la última tecla, incluso tras el final\n\
         RePág AvPág  mueve el texto; también la rueda del ratón",
        "1-9, click  picks from the list; so does Tab, then Enter\n\
         u           takes back the last key, even after the end\n\
         PgUp PgDn   scrolls the text; so does the mouse wheel",
    );
    let saving = language.pick(
        "s            guarda en un fichero que tú eliges\n\
         q, Esc       guarda y sale; se continúa desde el menú",
        "s           saves to a file that you name\n\
         q, Esc      saves and leaves; the menu continues the game",
    );
    let leaving = language.pick("q, Esc       sale sin guardar", "q, Esc      leaves without saving");
    format!("{playing}\n{}", if can_save { saving } else { leaving })
}
