//! The commands that work at any prompt, and what they say.

use std::path::{Path, PathBuf};

use crate::engine::{Command, Language, Look, Medium, Page, Tone, Translated, names, say, shell_word, trim};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Slash {
    Help,
    Look,
    Bag,
    Undo,
    Save(Option<PathBuf>),
    Hint,
    Rewind,
    Review,
    Quit,
    Menu,
    /// One of `Game::COMMANDS`, by its English name.
    OfTheGame(&'static str),
    Unknown,
}

const fn command(name: [&'static str; 2], purpose: [&'static str; 2]) -> Command {
    Command {
        name: Translated { es: name[0], en: name[1] },
        purpose: Translated { es: purpose[0], en: purpose[1] },
    }
}

static COMMANDS: [(Slash, Command); 10] = [
    (Slash::Help, command(["/ayuda", "/help"], ["Qué puedes escribir ahora", "What you can type now"])),
    (Slash::Look, command(["/mirar", "/look"], ["Vuelve a mostrar dónde estás", "Shows the place again"])),
    (
        Slash::Bag,
        command(["/mochila", "/bag"], ["Tu personaje y lo que lleva", "Your hero and what they carry"]),
    ),
    (
        Slash::Undo,
        command(["/deshacer", "/undo"], ["Retira tu última respuesta", "Takes back your last answer"]),
    ),
    (
        Slash::Save(None),
        command(
            ["/guardar", "/save"],
            ["Guarda la partida; admite un nombre de fichero", "Saves the game; a file name may follow"],
        ),
    ),
    (
        Slash::Hint,
        command(["/pista", "/hint"], ["El siguiente paso del mejor plan", "The next step of the best plan"]),
    ),
    (
        Slash::Rewind,
        command(
            ["/rebobinar", "/rewind"],
            ["Vuelve al último paso con victoria segura", "Goes back to the last step with a sure win"],
        ),
    ),
    (
        Slash::Review,
        command(
            ["/repasar", "/review"],
            ["Las jugadas que más te han costado", "The moves that have cost you the most"],
        ),
    ),
    (Slash::Quit, command(["/salir", "/quit"], ["Sale sin puntuación", "Leaves without a score"])),
    (
        Slash::Menu,
        command(
            ["/menú", "/menu"],
            ["Guarda y abre el menú de todos los juegos", "Saves, and opens the menu of all the games"],
        ),
    ),
];

impl Slash {
    /// Gives `None` for an ordinary answer.
    pub fn parse(line: &str, of_the_game: &[Command]) -> Option<Self> {
        let line = Some(trim(line)).filter(|line| line.starts_with('/'))?;
        let (word, argument) = line.split_once(' ').unwrap_or((line, ""));
        let argument = trim(argument).trim_matches('"');
        let common = COMMANDS.iter().map(|(slash, command)| (slash.clone(), command));
        let own = of_the_game.iter().map(|command| (Self::OfTheGame(command.name.en), command));
        let named =
            common.chain(own).find(|(_, Command { name, .. })| names::is_any(word, &[name.es, name.en]));
        Some(match named {
            Some((slash, _)) if argument.is_empty() => slash,
            Some((Self::Save(_), _)) => Self::Save(Some(argument.into())),
            _ => Self::Unknown,
        })
    }

    /// A recording holds the lines that can change the game or be refused by it.
    pub fn is_recorded(&self, page: &Page) -> bool {
        matches!(self, Self::Undo | Self::OfTheGame(_) | Self::Unknown)
            || (*self == Self::Menu && !offers_menu(page))
    }
}

/// `/menu` exists only where a full screen could follow.
pub(super) fn offers_menu(page: &Page) -> bool {
    page.medium != Medium::Pipe && page.look == Look::Drawn
}

/// Gives the commands that start so, in the other language if the player's own has none.
pub fn starting_with(start: &str, language: Language, of_the_game: &[Command]) -> Vec<String> {
    let matching = |language| -> Vec<String> {
        let commands = COMMANDS.iter().map(|(_, command)| command).chain(of_the_game);
        let names = commands.map(|command| *command.name.get(language));
        names.filter(|name| name.starts_with(start)).map(str::to_owned).collect()
    };
    let own = matching(language);
    if own.is_empty() { matching(language.other()) } else { own }
}

pub(super) fn list(page: &mut Page, is_listed: impl Fn(&Slash) -> bool, of_the_game: &[Command]) {
    say!(page, "En cualquier momento:", "At any time:");
    let common = COMMANDS.iter().filter(|(slash, _)| is_listed(slash));
    let language = page.language;
    for Command { name, purpose } in common.map(|(_, command)| command).chain(of_the_game) {
        let (name, other, purpose) = (name.get(language), name.get(language.other()), purpose.get(language));
        page.line(Tone::Normal, format_args!("  {name:<10} {other:<10} {purpose}"));
    }
}

pub(super) fn point_to_help(page: &mut Page) {
    say!(
        page,
        Aside,
        "Escribe /ayuda (o /help) cuando quieras. El tabulador completa las respuestas.",
        "Type /help at any time. Tab completes your answers."
    );
    if offers_menu(page) {
        say!(
            page,
            Aside,
            "/menu abre los demás juegos, a pantalla completa.",
            "/menu opens the other games, on the full screen."
        );
    }
}

/// Gives the commands that can be typed here, each in both languages.
pub(super) fn names(of_the_game: &'static [Command], page: &Page) -> Vec<Translated<&'static str>> {
    let common = COMMANDS.iter().filter(|(slash, _)| *slash != Slash::Menu || offers_menu(page));
    common.map(|(_, command)| command).chain(of_the_game).map(|command| command.name).collect()
}

pub(super) fn explain_unknown(page: &mut Page) {
    say!(
        page,
        Refusal,
        "No conozco esa orden. Escribe /ayuda (o /help) para verlas todas.",
        "There is no such command. Type /help to see them all."
    );
}

pub(super) fn explain_lobby(page: &mut Page) {
    say!(
        page,
        "Contesta a la pregunta, o escribe /salir.\nLas demás órdenes de /ayuda (/help) son para la partida.",
        "Answer the question, or type /quit.\nThe other commands of /help are for a game under way."
    );
}

pub(super) fn tell_saved(page: &mut Page, path: &Path) {
    let path = shell_word(path);
    say!(
        page,
        Good,
        "Partida guardada. Para continuarla: aventuras resume {path}",
        "Game saved. To go on with it: aventuras resume {path}"
    );
}

pub(super) fn tell_not_saved(page: &mut Page) {
    say!(page, Refusal, "No se ha podido guardar la partida.", "The game could not be saved.");
}
