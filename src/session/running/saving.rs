//! When a game is saved, and what happens if it can't be.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::Running;
use crate::engine::{Wording, say};
use crate::files::Report;
use crate::session::any_game::Start;
use crate::session::policy::Policy;
use crate::session::response::Response;
use crate::session::slash;

impl<G: Wording> Running<G> {
    /// A save that fails costs the player nothing, since the game goes on.
    pub(super) fn save(&mut self, path: Option<&Path>, response: &mut Response) {
        let Some(saver) = &mut self.saver else { return slash::tell_not_saved(response.refuse("not_saved")) };
        match saver.save(&self.history, response.page.language, path) {
            Ok(path) => self.progress.saved(tell_saved(path, response)),
            Err(report) => {
                response.warn(report);
                slash::tell_not_saved(response.refuse("not_saved"));
            }
        }
    }

    /// A player whose game can't be saved stays at the prompt once, to try another file.
    pub(super) fn quit(&mut self, response: &mut Response) {
        match self.save_on_leaving(response) {
            Err(report) if self.progress.warn_once() => {
                response.warn(report);
                let page = response.refuse("not_saved");
                let other_file = if self.policy == Policy::Screen {
                    "s"
                } else {
                    page.language.pick("/guardar FICHERO", "/save FILE")
                };
                say!(
                    page,
                    Refusal,
                    "No se ha podido guardar la partida. Guárdala en otro sitio con {other_file}, o vuelve a salir para perderla.",
                    "The game could not be saved. Save it elsewhere with {other_file}, or quit again to lose it."
                );
            }
            saved => self.left = Some(saved),
        }
    }

    pub(super) fn is_blank(&self) -> bool {
        self.start != Start::Resumed && self.progress.is_blank()
    }

    /// The one policy for a game that is left, by a command, a key or a signal.
    pub(super) fn save_on_leaving(&mut self, response: &mut Response) -> Result<(), Report> {
        let is_blank = self.is_blank();
        let Some(saver) = self.saver.as_mut().filter(|_| self.policy.keeps_progress() && !is_blank) else {
            self.saver.iter_mut().for_each(|saver| saver.discard_autosave());
            say!(&mut response.page, "Has dejado la partida.", "You have left the game.");
            return Ok(());
        };
        let path = saver.save(&self.history, response.page.language, None);
        // The data folder may fail after the player has saved this same position elsewhere.
        tell_saved(path.or_else(|report| self.progress.saved_in.clone().ok_or(report))?, response);
        Ok(())
    }
}

fn tell_saved(path: PathBuf, response: &mut Response) -> PathBuf {
    response.event(&json!({ "type": "saved", "path": path.to_string_lossy() }));
    slash::tell_saved(&mut response.page, &path);
    response.has_saved = true;
    path
}
