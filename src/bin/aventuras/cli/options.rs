//! The options that the games share.

use std::io::Read;
use std::path::PathBuf;

use anyhow::Result;
use clap::ColorChoice;

use super::expectation::Expectation;
use crate::engine::{Language, Look, Page, Seed};
use crate::frontends::Format;
use crate::frontends::pipe::Pipe;
use crate::games::{one_of, usage_error};
use crate::session::{Policy, Response};
use crate::storage::Launcher;

#[derive(Default, clap::Args)]
pub struct GameOptions {
    /// Fix the dice
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
    /// Write a recording as the game goes
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Play on the full screen, with a map and one key for each move
    #[arg(long)]
    pub fullscreen: bool,
    /// Play N games from one input, with the seeds S, S+1 and so on
    #[arg(long, value_name = "N", conflicts_with_all = ["record", "fullscreen"], value_parser = clap::value_parser!(u64).range(1..))]
    pub games: Option<u64>,
    #[command(flatten)]
    pub display: DisplayOptions,
}

// A replay takes these too. As a doc comment, this would become the help of each command.
#[derive(Clone, Default, clap::Args)]
pub struct DisplayOptions {
    /// Exit with status 4 on any other outcome: won, lost, score:N for a win with that score, or a book's ending:ID
    #[arg(long, value_name = "OUTCOME")]
    pub expect: Option<Expectation>,
    /// Exit with status 4 at the first piped answer that is refused
    #[arg(long)]
    pub strict: bool,
    /// Print one JSON object for each prompt, and one for the outcome
    #[arg(long)]
    pub json: bool,
    /// Do not print piped answers after their prompts
    #[arg(long)]
    pub no_echo: bool,
    #[command(flatten)]
    pub look: LookOptions,
    #[command(flatten)]
    pub language: LanguageOption,
}

#[derive(Clone, Copy, Default, clap::Args)]
pub struct LookOptions {
    /// For screen readers: words instead of drawings, and no colour
    #[arg(long)]
    pub plain: bool,
}

// The parser only checks it, since `choose_colour` has obeyed it by then.
#[derive(clap::Args)]
pub struct ColourOption {
    #[arg(long, value_name = "WHEN", default_value = "auto", global = true)]
    #[arg(help = "When to use colour; auto colours a terminal, unless NO_COLOR is set")]
    color: ColorChoice,
}

#[derive(Clone, Copy, Default, clap::Args)]
pub struct LanguageOption {
    #[arg(long)]
    #[arg(help = "The game's language [default: $AVENTURAS_LANG, else es; on the full screen, the menu's]")]
    #[arg(value_parser = one_of([("es".into(), Language::Es), ("en".into(), Language::En)]))]
    pub lang: Option<Language>,
}

impl GameOptions {
    pub fn launcher(&self, policy: Policy, language: Option<Language>) -> Launcher {
        let expect = self.display.expect.as_ref().map(Expectation::to_string);
        Launcher {
            record: self.record.clone(),
            expect,
            is_strict: self.display.strict,
            ..Launcher::new(policy, self.seed, language)
        }
    }
}

impl DisplayOptions {
    pub fn pipe<'a>(&self, input: impl Read + 'a) -> Pipe<'a> {
        let mut pipe = Pipe::new(input, !self.no_echo);
        pipe.is_strict = self.strict;
        pipe
    }

    pub fn format(&self, has_colour: bool) -> Format {
        match (self.json, !self.look.plain && has_colour) {
            (true, _) => Format::Json,
            (false, true) => Format::ColouredText,
            (false, false) => Format::Text,
        }
    }

    /// Makes the blank response that a session starts from.
    pub fn response(&self, language: Language) -> Response {
        let response = Response::new(Page::new(language, self.look.look()));
        if self.json { response.with_events() } else { response }
    }
}

impl LookOptions {
    pub fn look(self) -> Look {
        if self.plain { Look::Plain } else { Look::Drawn }
    }
}

impl LanguageOption {
    /// Rewrites the option's help, for a command that has another default.
    pub fn defaulting_to(default: &str) -> impl FnOnce(clap::Arg) -> clap::Arg {
        move |option| option.help(format!("The language [default: {default}]"))
    }

    /// Gives the language that the user asked for, if any. The system's locale is no request.
    pub fn chosen(self) -> Result<Option<Language>> {
        match std::env::var_os("AVENTURAS_LANG").filter(|code| self.lang.is_none() && !code.is_empty()) {
            None => Ok(self.lang),
            Some(code) => match code.to_string_lossy().parse() {
                Ok(language) => Ok(Some(language)),
                Err(unknown) => {
                    Err(usage_error(format_args!("AVENTURAS_LANG is `{}`: {unknown}", code.display())))
                }
            },
        }
    }
}
