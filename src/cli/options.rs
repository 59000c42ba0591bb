//! The options that the games share.

use std::path::PathBuf;

use anyhow::Result;
use clap::{ColorChoice, ValueEnum};

use super::date::Date;
use super::usage_error;
use crate::console::{Protocol, Settings};
use crate::engine::{Language, Look, Outcome, Seed};

#[derive(Default, clap::Args)]
pub struct GameOptions {
    /// Fix the dice
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
    /// Write a recording as the game goes
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub display: DisplayOptions,
}

// Those that a replay takes too. As a doc comment, this would become the help of each command.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct DisplayOptions {
    /// Exit with status 4 on any other outcome
    #[arg(long, value_name = "OUTCOME")]
    pub expect: Option<Expectation>,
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
    /// When to use colour; auto colours a terminal, unless NO_COLOR is set
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    pub color: ColorChoice,
}

#[derive(Clone, Copy, Default, clap::Args)]
pub struct LanguageOption {
    #[arg(long, help = "The game's language [default: $AVENTURAS_LANG, or es]")]
    pub lang: Option<Language>,
}

#[derive(Default, clap::Args)]
pub struct ScoreOptions {
    /// The score file
    #[arg(long, value_name = "FILE")]
    pub scores: Option<PathBuf>,
    /// The date on the score line [default: today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub date: Option<Date>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Expectation {
    Won,
    Lost,
}

impl Expectation {
    pub fn is_met_by(self, outcome: Outcome) -> bool {
        matches!((self, outcome), (Self::Won, Outcome::Won) | (Self::Lost, Outcome::Lost))
    }

    pub fn complaint(self, outcome: Outcome) -> String {
        format!("expected the game to be {self:?}, but it was {outcome:?}").to_lowercase()
    }
}

impl DisplayOptions {
    pub fn settings(self, language: Language) -> Settings {
        let protocol = if self.json { Protocol::Json } else { Protocol::Text };
        Settings {
            language,
            look: self.look.look(),
            colour: self.look.has_colour() && !self.json,
            protocol,
            echo: !self.no_echo,
        }
    }
}

impl LookOptions {
    pub fn look(self) -> Look {
        if self.plain { Look::Plain } else { Look::Drawn }
    }

    /// Whether stdout gets colours.
    pub fn has_colour(self) -> bool {
        match self.color {
            _ if self.plain => false,
            ColorChoice::Auto => {
                anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never
            }
            choice => choice == ColorChoice::Always,
        }
    }
}

impl LanguageOption {
    /// The language that the user asked for, if any. The system's locale is no request.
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
