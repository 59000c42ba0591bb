//! What holds for every turn-based game, on random play. A failure is shrunk to a short game.

mod example;
pub mod screen;

use proptest::collection::vec;
use proptest::prelude::any;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use serde_json::Value;
use tempfile::TempDir;

use crate::cli::play::PlayCommand;
use crate::cli::replay::Recording;
use crate::frontends::pipe::Pipe;
use crate::frontends::{Format, Printer, json};
use crate::session::{Frame, Policy, Session};
use crate::storage::Launcher;

const GAMES: u32 = 200;
const MOST_ANSWERS: usize = 100;

macro_rules! laws {
    ($($name:ident: $arguments:literal,)*) => {
        mod laws_hold_for {
            $(#[test]
            fn $name() {
                $crate::laws::test($arguments);
            })*
        }

        mod laws_hold_on_the_screen_for {
            $(#[test]
            fn $name() {
                $crate::laws::screen::test($arguments);
            })*
        }
    };
}
pub(crate) use laws;

pub fn test(arguments: &str) {
    let (_folder, [save, recording]) = temporary_files(["game.json", "game.rec"]);
    let games = (any::<u64>(), vec(any::<Index>(), 1..=MOST_ANSWERS), any::<Index>());
    let result = runner(GAMES).run(&games, |(seed, picks, turn)| {
        let played = Played::by_picking(format!("{arguments} --seed {seed}"), &picks);
        let turn = turn.index(played.answers.len());
        played.undo_then_the_same_answer_equals_no_undo();
        played.commands_change_nothing_and_a_save_plays_on(turn, &save);
        played.a_replay_equals_the_game(turn, &recording);
        played.both_languages_play_the_same_game();
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}

fn runner(cases: u32) -> TestRunner {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

fn temporary_files<const N: usize>(names: [&str; N]) -> (TempDir, [String; N]) {
    let folder = TempDir::new().unwrap();
    let paths = names.map(|name| folder.path().join(name).display().to_string());
    (folder, paths)
}

fn open(arguments: &str) -> Session {
    open_with(arguments, |launcher| launcher)
}

fn open_with(arguments: &str, adjust: impl FnOnce(Launcher) -> Launcher) -> Session {
    let words = shlex::split(arguments).unwrap();
    let command = PlayCommand::parse(&words[0], &words[1..]).unwrap();
    let (options, language) = (command.options(), command.options().display.language.lang);
    let launcher = adjust(options.launcher(Policy::Pipe, language));
    command.open(launcher, options.display.response(language.unwrap_or_default()).with_events()).unwrap()
}

fn object(frame: Frame<'_>) -> Value {
    let mut line = Vec::new();
    json::write(frame, &mut line);
    serde_json::from_slice(&line).unwrap()
}

/// Tells where a game stands, whatever was said on the way.
fn position(frame: &Value) -> (&Value, &Value) {
    (&frame["status"], &frame["prompt"])
}

fn is_refusal(frame: &Value) -> bool {
    frame["events"].as_array().unwrap().iter().any(|event| event["type"] == "refused")
}

/// No prompt takes this, since it is too long even for a name.
fn nonsense() -> String {
    "¿x? ".repeat(30)
}

/// One game of accepted answers.
struct Played {
    arguments: String,
    answers: Vec<String>,
    /// The first prompt, then what followed each answer.
    frames: Vec<Value>,
}

impl Played {
    /// Picks among the offered answers, each of which must be accepted.
    fn by_picking(arguments: String, picks: &[Index]) -> Self {
        let mut session = open(&arguments);
        let (mut answers, mut frames) = (Vec::new(), vec![object(session.frame())]);
        for pick in picks {
            let Some(prompt) = frames[answers.len()].get("prompt") else { break };
            let answer =
                match (prompt["choices"].as_array(), prompt["min"].as_i64().zip(prompt["max"].as_i64())) {
                    (Some(choices), _) => pick.get(choices).as_str().unwrap().to_owned(),
                    // Most picks are low, so that points are left for later prompts.
                    (None, Some((min, max))) => {
                        pick.get(&[min, min.midpoint(min.midpoint(max)), min.midpoint(max), max]).to_string()
                    }
                    (None, None) => "Ñandú \"Azul\"".to_owned(),
                };
            frames.push(object(session.submit(&answer)));
            answers.push(answer);
            assert!(!is_refusal(&frames[answers.len()]), "an offered answer was refused: {answers:?}");
        }
        Self { arguments, answers, frames }
    }

    fn undo_then_the_same_answer_equals_no_undo(&self) {
        let (mut session, mut milestones) = (open(&self.arguments), 0);
        for (answer, frames) in self.answers.iter().zip(self.frames.windows(2)) {
            assert_eq!(object(session.submit(answer)), frames[1]);
            if frames[1].get("outcome").is_some() {
                break;
            }
            let undone = object(session.submit("/undo"));
            if is_refusal(&undone) {
                milestones += 1;
                assert_eq!(position(&undone), position(&frames[1]));
            } else {
                assert_eq!(position(&undone), position(&frames[0]));
                assert_eq!(object(session.submit(answer)), frames[1]);
            }
        }
        assert!(milestones * 2 <= self.answers.len(), "most answers could not be undone");
    }

    fn commands_change_nothing_and_a_save_plays_on(&self, turn: usize, path: &str) {
        let mut session = open(&self.arguments);
        self.answers[..turn].iter().for_each(|answer| _ = session.submit(answer));
        let save = format!("/save {path}");
        for (line, is_refused) in [
            (&*nonsense(), true),
            ("/nada", true),
            ("/look", false),
            ("/bag", false),
            ("/help", false),
            (&save, false),
        ] {
            let frame = object(session.submit(line));
            assert_eq!(
                (position(&frame), is_refusal(&frame)),
                (position(&self.frames[turn]), is_refused),
                "{line}"
            );
        }
        let mut resumed = open(&format!("resume '{path}'"));
        assert_eq!(position(&object(resumed.frame())), position(&self.frames[turn]));
        let undone = object(session.submit("/undo"));
        assert_eq!(object(resumed.submit("/undo")), undone, "the save lost the way back");
        if !is_refusal(&undone) {
            session.submit(&self.answers[turn - 1]);
            resumed.submit(&self.answers[turn - 1]);
        }
        for (answer, frame) in self.answers[turn..].iter().zip(&self.frames[turn + 1..]) {
            assert_eq!(&object(session.submit(answer)), frame);
            assert_eq!(&object(resumed.submit(answer)), frame);
        }
    }

    fn a_replay_equals_the_game(&self, turn: usize, path: &str) {
        let mut lines = self.answers.clone();
        lines.splice(
            turn..turn,
            [nonsense(), "/nada".into(), "/undo".into(), self.answers[turn.saturating_sub(1)].clone()],
        );
        let (script, mut text) = (lines.join("\n") + "\n/quit\n", Vec::new());
        let mut printer = Printer::new(Format::Text, &mut text);
        let session = open(&format!("{} --record '{path}'", self.arguments));
        Pipe::new(script.as_bytes(), true).play(session, &mut printer).unwrap();
        printer.flush_last().unwrap();
        drop(printer);
        assert_eq!(
            Recording::read(path.as_ref()).unwrap().transcript().text,
            String::from_utf8(text).unwrap()
        );
    }

    fn both_languages_play_the_same_game(&self) {
        // A world may have either language as its own.
        let is_other =
            |session: &Session| object(session.frame())["prompt"]["text"] != self.frames[0]["prompt"]["text"];
        let mut sessions =
            ["en", "es"].into_iter().map(|language| open(&format!("{} --lang {language}", self.arguments)));
        let mut other = sessions.find(is_other).unwrap();
        for (answer, own) in self.answers.iter().zip(&self.frames[1..]) {
            let frame = object(other.submit(answer));
            assert_eq!((&frame["prompt"]["id"], &frame["score"]), (&own["prompt"]["id"], &own["score"]));
        }
    }
}
