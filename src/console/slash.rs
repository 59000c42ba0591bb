//! The commands that work at any prompt, and what they say.

use std::path::{Path, PathBuf};

use crate::engine::{Language, Page, Tone, names, sanitize, say, trim};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slash {
    Help,
    Look,
    Bag,
    Undo,
    Save(Option<PathBuf>),
    Hint,
    Quit,
    Unknown,
}

/// Each command with its name and its purpose, in Spanish and English.
const COMMANDS: [(Slash, [&str; 2], [&str; 2]); 7] = [
    (Slash::Help, ["/ayuda", "/help"], ["Qué puedes escribir ahora", "What you can type now"]),
    (Slash::Look, ["/mirar", "/look"], ["Vuelve a mostrar dónde estás", "Shows the place again"]),
    (Slash::Bag, ["/mochila", "/bag"], ["Tu personaje y lo que lleva", "Your hero and what they carry"]),
    (Slash::Undo, ["/deshacer", "/undo"], ["Retira tu última respuesta", "Takes back your last answer"]),
    (
        Slash::Save(None),
        ["/guardar", "/save"],
        ["Guarda la partida; admite un nombre de fichero", "Saves the game; a file name may follow"],
    ),
    (
        Slash::Hint,
        ["/pista", "/hint"],
        ["El siguiente paso del mejor plan", "The next step of the best plan"],
    ),
    (Slash::Quit, ["/salir", "/quit"], ["Sale sin puntuación", "Leaves without a score"]),
];

impl Slash {
    /// `None` for an ordinary answer.
    #[inline]
    pub fn parse(line: &str) -> Option<Self> {
        let line = trim(line);
        line.starts_with('/').then(|| Self::parse_command(line))
    }

    fn parse_command(line: &str) -> Self {
        let (word, argument) = line.split_once(' ').unwrap_or((line, ""));
        let argument = trim(argument).trim_matches('"');
        match COMMANDS.into_iter().find(|(_, spellings, _)| names::is_any(word, spellings)) {
            Some((command, ..)) if argument.is_empty() => command,
            Some((Self::Save(_), ..)) => Self::Save(Some(argument.into())),
            _ => Self::Unknown,
        }
    }
}

/// Every command's name, in both languages if the player's own has none that starts so.
pub fn starting_with(start: &str, language: Language) -> Vec<String> {
    let matching = |side: usize| -> Vec<String> {
        COMMANDS
            .iter()
            .map(|(_, name, _)| name[side].to_owned())
            .filter(|name| name.starts_with(start))
            .collect()
    };
    let own = matching(language.pick(0, 1));
    if own.is_empty() { matching(language.pick(1, 0)) } else { own }
}

pub fn list(page: &mut Page, has_hints: bool) {
    say!(page, "En cualquier momento:", "At any time:");
    let (own, other) = page.language.pick((0, 1), (1, 0));
    for (_, name, purpose) in
        COMMANDS.into_iter().filter(|(command, ..)| has_hints || *command != Slash::Hint)
    {
        page.line(Tone::Normal, format_args!("  {:<10} {:<10} {}", name[own], name[other], purpose[own]));
    }
}

pub fn point_to_help(page: &mut Page) {
    say!(
        page,
        Aside,
        "Escribe /ayuda (o /help) cuando quieras. El tabulador completa las respuestas.",
        "Type /help at any time. Tab completes your answers."
    );
}

/// For a refused answer that is a command without its slash.
pub fn suggest(answer: &str, page: &mut Page) {
    let command = format!("/{}", trim(answer));
    if Slash::parse_command(&command) != Slash::Unknown {
        say!(page, Aside, "¿Querías escribir {command}?", "Did you mean {command}?");
    }
}

pub fn explain_unknown(page: &mut Page) {
    say!(
        page,
        Refusal,
        "No conozco esa orden. Escribe /ayuda (o /help) para verlas todas.",
        "There is no such command. Type /help to see them all."
    );
}

pub fn explain_lobby(page: &mut Page) {
    say!(
        page,
        "Contesta a la pregunta, o escribe /salir.\nLas demás órdenes de /ayuda (/help) son para la partida.",
        "Answer the question, or type /quit.\nThe other commands of /help are for a game under way."
    );
}

pub fn tell_saved(page: &mut Page, path: &Path) {
    let path = path.to_string_lossy();
    let path = shlex::try_quote(&path).unwrap_or_default();
    let path = sanitize(&path);
    say!(
        page,
        Good,
        "Partida guardada. Para continuarla: aventuras resume {path}",
        "Game saved. To go on with it: aventuras resume {path}"
    );
}
