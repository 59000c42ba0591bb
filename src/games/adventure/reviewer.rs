//! A game's review: as text, as JSON, and as a list for the full screen.

use std::cmp::Reverse;

use serde_json::{Value, json};

use super::explain::{self, Losses, Mistake, Timeline};
use super::wording::deeds::Words;
use super::wording::minimap;
use super::wording::review::{self, Account};
use super::{Adventure, Ending, Phase, Story};
use crate::engine::save::Past;
use crate::engine::view::{Choice, Choices, Intent, Row};
use crate::engine::{Deadline, Language, Page, Review, Reviewer, Tone, say, tr};

/// People are told of no more mistakes.
const MISTAKES_TOLD: usize = 5;

/// The rest of the time is for putting the mistakes into words.
const SHARE_FOR_SEARCH: f64 = 0.95;

pub struct AdventureReviewer {
    /// The full screen has these names for a world with no story of its own.
    pub words: Option<Story>,
}

impl Reviewer<Adventure> for AdventureReviewer {
    fn review(&self, past: &Past<Adventure>, deadline: Deadline, page: &mut Page) -> Review {
        let (timeline, language, motor) = (Timeline::new(past), page.language, past.state.motor());
        let Some(losses) = Losses::find(&timeline, deadline.share(SHARE_FOR_SEARCH)) else {
            say!(
                page,
                "Esta partida no guarda ninguna jugada que repasar.",
                "This game holds no moves to review."
            );
            let json = json!({ "score": null, "best": null, "proven": false, "mistakes": [] });
            return Review { json, choices: None };
        };
        let words = Words { motor, story: motor.story().or(self.words.as_ref()), language, shown: None };
        let (title, mut mistakes) = (review::headline(&losses, words), losses.mistakes().collect::<Vec<_>>());
        let json = to_json(&losses, &mistakes, language);
        page.line(Tone::Title, &title);
        if losses.lacks_start() {
            say!(
                page,
                Aside,
                "El repaso empieza en el primer paso que se conserva.",
                "The review starts at the first step that was kept."
            );
        }

        let luck = had_luck(&losses, &mistakes).then(|| {
            language.pick(
                "Las trampas que esquivaste te devolvieron parte de lo perdido.",
                "The traps that you dodged gave some of these losses back.",
            )
        });
        mistakes.sort_by_key(|mistake| Reverse((mistake.is_fatal, mistake.lost)));
        let smaller = mistakes.split_off(mistakes.len().min(MISTAKES_TOLD)).len();
        let mut list = rows(&mistakes, timeline.answers.len(), words);
        mistakes.sort_by_key(|mistake| mistake.answer);
        for mistake in &mistakes {
            let Account { place, loss, story, marks } = review::tell(mistake, words);
            page.end_line();
            page.line(tone(mistake), format_args!("{place}: {loss}."));
            page.line(Tone::Normal, &story);
            minimap::show_marks(mistake.game(), &marks, page);
        }
        close(&losses, mistakes.len(), smaller, page);
        if let Some(luck) = luck {
            page.line(Tone::Aside, luck);
        }
        let watch = Row::new(Tone::Good, language.pick("Ver la mejor partida", "Watch the best game"), "");
        let answers_ago = timeline.answers.len() - losses.first_move();
        let watch = |steps| {
            Choice { answers_ago, ..Choice::new(watch, Intent::Watch(steps)) }
                .with_detail(luck.unwrap_or_default())
        };
        list.extend(losses.best_game(language).map(watch));
        Review { json, choices: (!list.is_empty()).then_some(Choices { title, list }) }
    }

    fn last_sure_win(&self, past: &Past<Adventure>, deadline: Deadline) -> Option<usize> {
        explain::last_sure_win(&Timeline::new(past), deadline)
    }
}

fn tone(mistake: &Mistake<'_>) -> Tone {
    if mistake.is_fatal { Tone::Bad } else { Tone::Treasure }
}

/// Lists the mistakes for the full screen. Only rows that would read the same have the number of their step.
fn rows(mistakes: &[Mistake<'_>], answers: usize, words: Words<'_>) -> Vec<Choice> {
    let tell =
        |mistake: &Mistake<'_>| review::tell(mistake, Words { shown: Some(mistake.game().room()), ..words });
    let accounts: Vec<_> = mistakes.iter().map(tell).collect();
    let row = |(mistake, Account { place, loss, story, marks }): (&Mistake<'_>, &Account)| {
        let is_unique =
            accounts.iter().filter(|other| other.place == *place && other.loss == *loss).count() == 1;
        let (number, answers_ago) = (mistake.answer + 1, answers - mistake.answer);
        let step = tr!(words.language, "{place}, paso {number}", "{place}, step {number}");
        let row = Row::new(tone(mistake), if is_unique { place } else { &step }, loss);
        let choice = Choice::new(row, Intent::TakeBack(answers_ago)).with_detail(story);
        Choice { spot: Some(marks[0].spot), marks: marks.clone(), answers_ago, ..choice }
    };
    mistakes.iter().zip(&accounts).map(row).collect()
}

/// Without luck, the losses add up to the gap between the best and the score.
fn had_luck(losses: &Losses<'_>, mistakes: &[Mistake<'_>]) -> bool {
    let lost: u64 = mistakes.iter().map(|mistake| mistake.lost.thousandths).sum();
    let [best, left] =
        [losses.best().0, losses.end().1].map(|score| score.map_or(0, |score| score.thousandths));
    losses.is_complete() && lost > 0 && left + lost > best
}

fn close(losses: &Losses<'_>, told: usize, smaller: usize, page: &mut Page) {
    if told > 0 && (smaller > 0 || !losses.is_complete()) {
        page.end_line();
    }
    if smaller > 0 {
        say!(
            page,
            Aside,
            "Otras jugadas que perdieron menos: {smaller}.",
            "Other moves that lost less: {smaller}."
        );
    }
    if !losses.is_complete() {
        say!(
            page,
            Aside,
            "No ha dado tiempo a demostrarlo todo: es una estimación, y puede faltar alguna jugada.",
            "There was no time to prove it all: this is an estimate, and may miss some moves."
        );
    } else if told == 0 && losses.best().0.is_some() && !losses.lacks_start() {
        say!(page, Good, "Ninguna jugada perdió nada.", "No move lost anything.");
    }
}

fn to_json(losses: &Losses<'_>, mistakes: &[Mistake<'_>], language: Language) -> Value {
    let one = |mistake: &Mistake<'_>| {
        json!({
            "answer": mistake.answer + 1,
            "lost": mistake.lost,
            "fatal": mistake.is_fatal,
            "better": mistake.better(language),
            "proven": mistake.is_proven,
        })
    };
    let (game, _) = losses.end();
    json!({
        "score": (game.phase() == Phase::Over(Ending::Escaped)).then(|| game.present_score()),
        "best": losses.best().0,
        "proven": losses.is_proven(),
        "mistakes": mistakes.iter().map(one).collect::<Value>(),
    })
}
