//! What holds for every turn-based game, on seeded random play. A game joins with one line.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::support::{Conversation, Sandbox, script};

/// Tests every law on the game that these arguments start: `laws!(sample: "play sample");`.
macro_rules! laws {
    ($name:ident: $arguments:literal) => {
        mod $name {
            $crate::laws::laws!(@each $arguments: replay_equals_play undo_then_the_same_answer_equals_no_undo
                save_then_resume_equals_playing_on refusals_and_commands_change_nothing
                every_offered_choice_is_accepted both_languages_play_the_same_game);
        }
    };
    (@each $arguments:literal: $($law:ident)*) => {$(
        #[test]
        fn $law() {
            (0..$crate::laws::GAMES).for_each(|seed| $crate::laws::Played::at_random($arguments, seed).$law());
        }
    )*};
}
pub(crate) use laws;

pub const GAMES: u64 = 12;
const MOST_ANSWERS: usize = 120;

/// No prompt of any game takes this: it is too long even for a name.
fn nonsense() -> String {
    "¿x? ".repeat(30)
}

/// One game of accepted answers, and what it printed.
pub struct Played {
    sandbox: Sandbox,
    arguments: String,
    answers: Vec<String>,
    /// The first prompt, then what followed each answer.
    frames: Vec<Value>,
}

impl Played {
    pub fn at_random(arguments: &str, seed: u64) -> Self {
        let (sandbox, arguments) = (Sandbox::new(), format!("{arguments} --seed {seed}"));
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut game = Conversation::start(sandbox.command(&arguments));
        let (mut answers, mut frames) = (Vec::new(), vec![game.frame.clone()]);
        while !game.is_over() && answers.len() < MOST_ANSWERS {
            let prompt = &game.frame["prompt"];
            let answer =
                match (prompt["choices"].as_array(), prompt["min"].as_i64().zip(prompt["max"].as_i64())) {
                    (Some(choices), _) => {
                        choices[random.random_range(0..choices.len())].as_str().unwrap().to_owned()
                    }
                    // The lower half, so that points are left for later prompts.
                    (None, Some((min, max))) => random.random_range(min..=min.midpoint(max)).to_string(),
                    (None, None) => "Ñandú \"Azul\"".to_owned(),
                };
            frames.push(game.answer(&answer));
            assert!(!game.was_refused(), "{arguments}: {answer:?} was refused after {answers:?}");
            answers.push(answer);
        }
        drop(game);
        Self { sandbox, arguments, answers, frames }
    }

    fn start(&self) -> Conversation {
        Conversation::start(self.sandbox.command(&self.arguments))
    }

    /// A few of the prompts, spread over the game.
    fn some_turns(&self) -> impl Iterator<Item = usize> {
        (0..self.answers.len()).step_by(self.answers.len() / 4 + 1).chain([self.answers.len() - 1])
    }

    pub fn replay_equals_play(&self) {
        let mut answers = self.answers.clone();
        let middle = answers.len() / 2;
        answers.splice(middle..middle, [nonsense(), "/nada".into(), "/undo".into()]);
        answers.insert(middle + 3, self.answers[middle.max(1) - 1].clone());
        let played = self.sandbox.run(&format!("{} --record game.rec", self.arguments), script(&answers));
        let files = self.sandbox.files();
        let replayed = self.sandbox.run("replay game.rec", "");
        assert_eq!(
            (&replayed.stdout, replayed.status),
            (&played.stdout, played.status),
            "{}",
            self.arguments
        );
        assert_eq!(self.sandbox.files(), files);
        assert_eq!(self.sandbox.run(&self.arguments, self.sandbox.read("game.rec")).stdout, played.stdout);
    }

    pub fn undo_then_the_same_answer_equals_no_undo(&self) {
        let (mut game, mut refused) = (self.start(), 0);
        for (answer, frames) in self.answers.iter().zip(self.frames.windows(2)) {
            assert_eq!(game.answer(answer), frames[1], "{}", self.arguments);
            if game.is_over() {
                break;
            }
            let undone = game.answer("/undo");
            if game.was_refused() {
                // A milestone, which is rare.
                refused += 1;
                assert_eq!(position(&undone), position(&frames[1]), "{}", self.arguments);
                continue;
            }
            assert_eq!(position(&undone), position(&frames[0]), "{}", self.arguments);
            assert_eq!(game.answer(answer), frames[1], "{}", self.arguments);
        }
        assert!(refused * 4 < self.answers.len(), "{}", self.arguments);
    }

    pub fn save_then_resume_equals_playing_on(&self) {
        let mut game = self.start();
        for (turn, answer) in self.answers.iter().enumerate() {
            if self.some_turns().any(|chosen| chosen == turn) {
                game.answer("/save game.json");
                let resumed =
                    self.sandbox.run("resume game.json --json", script(&self.answers[turn..])).json();
                assert_eq!(position(&resumed[0]), position(&self.frames[turn]), "{}", self.arguments);
                assert_eq!(resumed[1..], self.frames[turn + 1..], "{}", self.arguments);
            }
            assert_eq!(game.answer(answer), self.frames[turn + 1], "{}", self.arguments);
        }
    }

    pub fn refusals_and_commands_change_nothing(&self) {
        let mut game = self.start();
        for (answer, frames) in self.answers.iter().zip(self.frames.windows(2)) {
            for idle in [&nonsense(), "/nada", "/look", "/bag", "/help"] {
                let frame = game.answer(idle);
                assert_eq!(position(&frame), position(&frames[0]), "{}: {idle}", self.arguments);
                assert_eq!(game.was_refused(), !["/look", "/bag", "/help"].contains(&idle), "{frame}");
            }
            assert_eq!(game.answer(answer), frames[1], "{}", self.arguments);
        }
    }

    pub fn every_offered_choice_is_accepted(&self) {
        for turn in self.some_turns() {
            let prompt = &self.frames[turn]["prompt"];
            let choices = prompt["choices"]
                .as_array()
                .into_iter()
                .flatten()
                .map(|choice| choice.as_str().unwrap().into());
            let bounds = ["min", "max"].into_iter().filter_map(|key| prompt.get(key)).map(Value::to_string);
            for choice in choices.chain(bounds) {
                let input = script(&self.answers[..turn]) + &choice;
                let frames = self.sandbox.run(&format!("{} --json", self.arguments), input).json();
                let events = frames[turn + 1]["events"].as_array().unwrap();
                assert!(
                    events.iter().all(|event| event["type"] != "refused"),
                    "{}: {choice}",
                    self.arguments
                );
            }
        }
    }

    pub fn both_languages_play_the_same_game(&self) {
        let english =
            self.sandbox.run(&format!("{} --json --lang en", self.arguments), script(&self.answers)).json();
        let course = |frames: &[Value]| -> Vec<_> {
            frames.iter().map(|frame| (frame["prompt"]["id"].clone(), frame["score"].clone())).collect()
        };
        assert_eq!(course(&english), course(&self.frames), "{}", self.arguments);
        assert_ne!(english[0]["prompt"]["text"], self.frames[0]["prompt"]["text"]);
    }
}

/// Where a game stands, whatever was said on the way.
fn position(frame: &Value) -> (&Value, &Value) {
    (&frame["status"], &frame["prompt"])
}
