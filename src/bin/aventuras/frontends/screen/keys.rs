//! The keys that work now, for the bar at the foot of the screen.

use super::canvas::KeyHint;
use super::input::Input;
use super::state::{Mode, State};
use crate::engine::view::{Ask, Field, FieldKind, Key};
use crate::engine::{Direction, Language};

pub fn hints(state: &State, language: Language) -> Vec<KeyHint> {
    let word = |spanish, english| language.pick(spanish, english);
    let enter = |label| KeyHint::new(word("Intro", "Enter"), label, Input::Enter);
    let escape = |label| KeyHint::new("Esc", label, Input::Escape);
    let inert = |key: &str, label| KeyHint::new(key, label, Input::Other);
    let choose =
        state.choices().map(|choices| choices.list.len()).filter(|&count| count > 0).map(
            |count| match count {
                1 => enter(word("elegir", "choose")),
                count => inert(&format!("1-{}", count.min(9)), word("elegir", "choose")),
            },
        );
    let mut keys = match (&state.mode, &state.view.ask) {
        (Mode::Saving, _) => return vec![enter(word("guardar", "save")), escape(word("volver", "back"))],
        (Mode::Thinking(_), _) => return vec![escape(word("parar", "stop"))],
        (Mode::Watching(_), _) => {
            let step = |key, label, direction| KeyHint::new(key, label, Input::Arrow(direction));
            return vec![
                step("→", word("siguiente", "next"), Direction::East),
                step("←", word("anterior", "previous"), Direction::West),
                escape(word("volver", "back")),
            ];
        }
        (Mode::Help | Mode::Reading { .. }, _) => return vec![escape(word("volver", "back"))],
        (Mode::Choosing(_), _) => {
            return choose.into_iter().chain([escape(word("volver", "back"))]).collect();
        }
        (Mode::Travelling(_), _) => {
            return vec![
                inert("←↑↓→", word("elegir sala", "pick a room")),
                enter(word("ir allí", "go there")),
                escape(word("volver", "back")),
            ];
        }
        (_, Ask::Ending(_)) => {
            let keys = [
                ('u', word("deshacer", "undo")),
                ('r', word("otra vez", "play again")),
                ('m', word("menú", "menu")),
                ('q', word("salir", "quit")),
            ];
            let review = state.has_review.then(|| ('v', word("repasar", "review")));
            return review
                .into_iter()
                .chain(keys)
                .map(|(letter, label)| KeyHint::letter(letter, label))
                .collect();
        }
        (_, Ask::Field(Field { kind: FieldKind::Number, .. })) => vec![enter(word("responder", "answer"))],
        (_, Ask::Field(_)) => return vec![enter(word("seguir", "go on")), escape(word("salir", "leave"))],
        (_, Ask::Points(points)) => vec![
            enter(word("empezar", "start")),
            inert(&format!("1-{}", points.builds.len()), word("reparto", "build")),
            inert("↑↓", word("cualidad", "skill")),
            inert("←→ + -", word("puntos", "points")),
        ],
        (_, Ask::Choices(_)) => choose.into_iter().collect(),
    };
    let shortcuts = &state.view.shortcuts;
    if let Some(arrow) = shortcuts.iter().find(|shortcut| matches!(shortcut.key, Key::Arrow(_))) {
        keys.insert(0, inert("←↑↓→", &arrow.label));
    }
    keys.extend(shortcuts.iter().filter_map(|shortcut| match shortcut.key {
        Key::Letter(letter) => Some(KeyHint::letter(letter, &shortcut.label)),
        Key::Arrow(_) => None,
    }));
    let is_under_way = !state.is_in_lobby && state.sharing.is_none();
    let common = [
        (state.can_travel(), 't', word("viajar", "travel")),
        (is_under_way, 'u', word("deshacer", "undo")),
        (is_under_way && state.has_hints, 'h', word("pista", "hint")),
        (is_under_way, '?', word("ayuda", "help")),
        (
            true,
            'q',
            if is_under_way { word("guardar y salir", "save, quit") } else { word("salir", "leave") },
        ),
    ];
    keys.extend(
        common
            .into_iter()
            .filter(|&(works, ..)| works)
            .map(|(_, letter, label)| KeyHint::letter(letter, label)),
    );
    keys
}

/// Explains the keys that every game has, for the help.
pub fn explained(language: Language) -> &'static str {
    language.pick(
        "1-9, clic    elige de la lista; también Tab y luego Intro\n\
         u            deshace la última tecla, incluso tras el final\n\
         RePág AvPág  mueve el texto; también la rueda del ratón\n\
         s            guarda en un fichero que tú eliges\n\
         q, Esc       guarda y sale; se continúa desde el menú",
        "1-9, click  picks from the list; so does Tab, then Enter\n\
         u           takes back the last key, even after the end\n\
         PgUp PgDn   scrolls the text; so does the mouse wheel\n\
         s           saves to a file that you name\n\
         q, Esc      saves and leaves; the menu continues the game",
    )
}
