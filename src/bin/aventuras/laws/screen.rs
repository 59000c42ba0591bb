//! What holds on the full screen, on random keys in windows of random sizes.

use std::fs;

use proptest::collection::vec;
use proptest::prelude::any;
use proptest::prop_oneof;
use proptest::sample::Index;
use proptest::strategy::Strategy;

use super::{open_with, runner, temporary_files};
use crate::engine::Clock;
use crate::engine::recording::COMMENT;
use crate::frontends::screen::InProcess;
use crate::session::Policy;
use crate::storage::Launcher;
use crate::system;

const GAMES: u32 = 24;
const MOST_KEYS: usize = 80;

pub fn test(arguments: &str) {
    // Each hint is stopped at once, as by a key.
    let clock = Clock::Real { now: system::elapsed, is_interrupted: || true };
    let (_folder, [recording, screen_save, pipe_save]) =
        temporary_files(["game.rec", "screen.json", "pipe.json"]);
    let size = prop_oneof![1 => (0..60_u16, 0..20_u16), 6 => (56..82_u16, 16..26_u16), 1 => (80..210_u16, 16..60_u16)];
    let games =
        (any::<u64>().no_shrink(), prop_oneof!["es", "en"], vec((any::<Index>(), size), 1..=MOST_KEYS));
    let result =
        runner(GAMES).run(&games, |(seed, language, keys)| {
            let arguments = format!("{arguments} --seed {seed} --lang {language}");
            let mut session = open_with(&format!("{arguments} --record '{recording}'"), |launcher| {
                Launcher { policy: Policy::Screen, clock, ..launcher }
            });
            let mut screen = InProcess::new(&mut session);
            for (pick, (columns, rows)) in keys {
                screen.press(pick);
                screen.draw(columns, rows);
            }
            let has_hinted = screen.has_hinted;
            if session.game().is_some_and(|game| game.outcome().is_none()) {
                let mut pipe = open_with(&arguments, |launcher| Launcher { clock, ..launcher });
                // A hint is not recorded, but a save says that there was one.
                if has_hinted {
                    pipe.submit("/hint");
                }
                let answers = fs::read_to_string(&recording).unwrap();
                answers
                    .lines()
                    .filter(|line| !line.starts_with(COMMENT))
                    .for_each(|answer| _ = pipe.submit(answer));
                let saves = [(session, &screen_save), (pipe, &pipe_save)].map(|(mut session, path)| {
                    assert!(session.submit(&format!("/save {path}")).response.has_saved);
                    fs::read_to_string(path).unwrap()
                });
                assert!(saves[0] == saves[1], "the screen and a pipe save these differently:\n{answers}");
            }
            Ok(())
        });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}
