//! A line in, a frame out.

use crate::console::{Console, Host, Protocol, Settings, Sitting, Start};
use crate::engine::{Dice, Language, Look, Outcome, Playthrough, Wording};
use crate::files::Report;

/// Plays a script as a pipe would, and gives the game where it ended or was quit.
pub fn play_script<G: Wording>(game: G, dice: Dice, script: &str) -> Option<G> {
    struct Witness<G>(Option<G>);
    impl<G: Wording> Host<G> for Witness<G> {
        fn finish(&mut self, game: &mut G, _: Outcome) -> Result<(), Report> {
            self.0 = Some(game.clone());
            Ok(())
        }
    }
    let settings = Settings {
        language: Language::Es,
        look: Look::Plain,
        colour: false,
        protocol: Protocol::Text,
        echo: false,
    };
    let sitting =
        Sitting { playthrough: Playthrough::new(game, dice), start: Start::New, recorder: None, saver: None };
    let mut witness = Witness(None);
    Console::scripted(settings, script.as_bytes(), std::io::sink()).play(sitting, &mut witness).ok()?;
    witness.0
}
