//! `review`: where a recorded or saved game was lost, or made worse.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::games;
use super::options::{LanguageOption, LookOptions};
use super::replay::Recording;
use super::status::{Status, print, print_page};
use super::time_limit::TimeLimit;
use crate::disk::home;
use crate::engine::{Language, Page};
use crate::files::Diagnostic;
use crate::frontends;
use crate::games::adventure::campaign::results;
use crate::session::AnyGame;
use crate::storage::{SaveFile, saves};

#[derive(clap::Args)]
#[command(mut_arg("lang", LanguageOption::defaulting_to("$AVENTURAS_LANG, else the game's own")))]
pub struct Args {
    /// A recording or a save [default: the last game that you finished at a terminal]
    file: Option<PathBuf>,
    /// Print one JSON object, with every mistake
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    time_limit: TimeLimit,
    #[command(flatten)]
    language: LanguageOption,
    #[command(flatten)]
    look: LookOptions,
}

impl Args {
    pub fn run(&self) -> Result<Status> {
        let path = match &self.file {
            Some(path) => path.clone(),
            None => (Some(home::folder(saves::LAST_GAME)?).filter(|path| path.exists()))
                .context("no game has been finished at a terminal yet; name a recording or a save")?,
        };
        let (language, mut page) =
            (self.language.chosen()?, Page::new(Language::default(), self.look.look()));
        page.medium = frontends::stdout_medium();
        let review = self.time_limit.watch("reviewing", |deadline| -> Result<_> {
            let game = open(&path, &mut page)?;
            page.language = language.unwrap_or(page.language);
            Ok(game.and_then(|game| game.review(deadline, &mut page)))
        })?;
        let review = review.ok_or_else(|| {
            Diagnostic::error("no_review", "only the adventure's worlds, quests and towers have a review")
                .about(&path)
        })?;
        if self.json { print(format!("{}\n", review.json)) } else { print_page(&page) }
    }
}

fn open(path: &Path, page: &mut Page) -> Result<Option<Box<dyn AnyGame>>> {
    let bytes = saves::read_bytes(path)?;
    if SaveFile::json_in(&bytes).is_none() {
        return Recording::read(path)?.open_whole(page);
    }
    let save = SaveFile::parse(path, bytes)?;
    results::note_help(&save.world).unwrap_or_else(|report| frontends::show(&report));
    Ok(Some((games::of_save(&save)?.open_whole)(&save, page)?))
}
