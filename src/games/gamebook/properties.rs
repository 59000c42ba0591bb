//! What holds for any book, any answers and any save, on seeded random input.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};

use super::book::Book;
use super::load::{self, BUILTINS, Format};
use super::proof::{Content, Proof};
use super::rules::event::Event;
use super::rules::state::{Gamebook, Phase};
use crate::engine::{Clock, Dice, Expects, Game, Language, Look, Page, Seed, Wording};
use crate::files::{TextFile, mutation};

const CELLAR: &str = include_str!("../../../tests/fixtures/gamebook/cellar.toml");
const SPY: &str = include_str!("../../../tests/fixtures/stories/spy.toml");
const WORLD: &str = include_str!("../../../tests/fixtures/gamebook/faro.world");
const SAVE: &str = include_str!("../../../tests/fixtures/gamebook/faro.save");

fn book(text: &str, format: Format) -> Arc<Book> {
    load::parse(&TextFile::new("book", text.to_owned()), format).unwrap().0
}

/// Plays one answer that the prompt offers, and checks what must hold after any turn.
fn step(game: &mut Gamebook, dice: &mut Dice) {
    let answer = match (game.phase, game.prompt(Language::En).expects) {
        (Phase::Fight(fight), _) => (fight.sum.result() + i64::from(dice.chance(1, 4))).to_string(),
        (_, Expects::Number { max, .. }) => dice.roll(0..=max as i32).to_string(),
        (_, Expects::Choice(choices)) => dice.pick(&choices).unwrap().clone(),
        (_, other) => panic!("{other:?}"),
    };
    assert!(game.shorthand(&answer, Language::Es).is_none());
    let (action, mut page) = (game.parse(&answer).unwrap(), Page::new(Language::Es, Look::Drawn));
    game.apply(&action, dice, &mut |event| Gamebook::narrate(&event, &mut page));
    let hero = &game.hero;
    assert!(!page.text().contains(|c: char| c.is_control() && c != '\n'));
    assert!(
        game.book.capacity.is_none_or(|capacity| hero.bag.len() <= capacity)
            && (0..=hero.stats.max_health).contains(&hero.stats.health)
    );
    assert!(hero.equipped.map_or(hero.bag.is_empty() || !game.book.has_hero(), |item| hero.has(item)));
    assert!(hero.bag.iter().all(|item| !game.ground.contains_key(item)));
}

/// Any state that play reaches can be saved and restored.
fn wander(mut game: Gamebook, dice: &mut Dice) -> Gamebook {
    for _ in 0..dice.below(40) {
        if game.outcome().is_none() {
            step(&mut game, dice);
        }
    }
    if game.outcome().is_none() {
        let restored = Gamebook::restore(game.save()).unwrap();
        assert_eq!((json!(restored.save()), restored.phase), (json!(game.save()), game.phase));
    }
    game
}

/// Whole lines and values changed, which unlike stray characters often leaves a book that loads.
fn misedit(text: &str, dice: &mut Dice) -> String {
    const ODD: [&str; 14] = [
        "0",
        "-1",
        "1",
        "3",
        "1000000000",
        "99999999999999999999",
        "true",
        "false",
        "[]",
        "{}",
        "\"\"",
        "FIGHT",
        "\"\\u001b[2J ñ\"",
        "\u{a0}é\r",
    ];
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    for _ in 0..=dice.below(2) {
        let (at, other) = (dice.index(lines.len()), dice.index(lines.len()));
        let value = |line: &str| line.find('=').map_or(0, |sign| sign + 1);
        let key = lines[at][..value(&lines[at])].to_owned();
        lines[at] = match dice.below(4) {
            0 => String::new(),
            1 => lines[other].clone(),
            2 => key + &lines[other][value(&lines[other])..],
            _ => key + dice.pick(&ODD).unwrap(),
        };
    }
    lines.join("\n")
}

fn mutants_play_or_name_a_line(text: &str, format: Format) {
    let (mut dice, mut played) = (Dice::new(Seed(8)), 0);
    for round in 0..600 {
        let file = match round % 3 {
            0 => mutation::of(&TextFile::new("book", text.to_owned()), &mut dice),
            _ => TextFile::new("book", misedit(text, &mut dice)),
        };
        match load::parse(&file, format) {
            Ok((book, _)) => {
                let proof = Proof::new(&book, Clock::counting_work().after(Duration::from_millis(20)));
                let game = wander(Gamebook::new(book), &mut dice);
                let seen = game.ending_reached().or(game.outcome().is_none().then(|| game.scene_id()));
                assert!(
                    seen.is_none_or(|scene| !proof.verdicts.is_dead(Content::Scene(scene))),
                    "{}",
                    file.text()
                );
                played += 1;
            }
            Err(report) => assert!(report.has_errors() && report.to_string().contains("book:"), "{report}"),
        }
    }
    assert!((30..570).contains(&played), "{played}");
}

#[test]
fn a_mutated_toml_book_plays_or_names_a_line() {
    mutants_play_or_name_a_line(CELLAR, Format::Toml);
    mutants_play_or_name_a_line(SPY, Format::Toml);
}

#[test]
fn a_mutated_world_or_original_save_plays_or_names_a_line() {
    mutants_play_or_name_a_line(WORLD, Format::Original);
    mutants_play_or_name_a_line(SAVE, Format::Original);
}

#[test]
fn a_world_cut_anywhere_before_its_last_number_is_an_error() {
    for cut in (0..WORLD.trim_end().len() - 1).filter(|&cut| WORLD.is_char_boundary(cut)) {
        assert!(load::parse(&TextFile::new("book", &WORLD[..cut]), Format::Original).is_err(), "{cut}");
    }
}

#[test]
fn an_edited_save_is_refused_or_plays_on() {
    let odd = json!([0, 1, -1, 25, i64::MAX, null, "yard", "cellar", "cat", "out", "key", ["key", "key"], ["axe"], [],
        "health", "inventory", { "key": "yard" }, { "defend": { "choice": 0, "enemy_health": 1, "sum": [10, 30] } }]);
    let (book, mut dice, mut played) = (book(CELLAR, Format::Toml), Dice::new(Seed(3)), 0);
    for _ in 0..1500 {
        let mut game = Gamebook::new(Arc::clone(&book));
        for _ in 0..dice.below(5) {
            step(&mut game, &mut dice);
        }
        let mut saved = json!(game.save());
        let mut fields: Vec<&mut Value> = saved.as_object_mut().unwrap().values_mut().collect();
        let at = dice.index(fields.len());
        fields[at].clone_from(dice.pick(odd.as_array().unwrap()).unwrap());
        if let Some(game) = serde_json::from_value(saved).ok().and_then(|saved| Gamebook::restore(saved).ok())
        {
            wander(game, &mut dice);
            played += 1;
        }
    }
    assert!(played > 30, "{played}");
}

#[test]
fn the_builtin_book_never_leaves_a_reader_without_a_choice() {
    let (book, mut dice) = (book(BUILTINS[0].file().text(), Format::Toml), Dice::new(Seed(5)));
    let (mut game, mut seen) = (Gamebook::new(Arc::clone(&book)), BTreeSet::new());
    for _ in 0..4000 {
        let before = game.clone();
        step(&mut game, &mut dice);
        seen.insert(game.location);
        if game.outcome().is_some() {
            game.look(&mut |event| assert!(!matches!(event, Event::NoWayOn)));
            game = before;
        }
    }
    assert!(seen.len() > 15, "{}", seen.len());
}

#[test]
fn the_builtin_books_are_long_enough_and_wholly_in_both_languages() {
    for book in BUILTINS.map(|builtin| book(builtin.file().text(), Format::Toml)) {
        assert!(book.scenes.len() >= 25);
        for scene in &book.scenes {
            for text in scene.rules().map(|rule| &rule.text).chain([&scene.text]) {
                let prose = text.prose(&vec![0; book.counters.len()], |_| true);
                assert!(
                    prose.es.len() == prose.en.len() && (prose.es.is_empty() || prose.es != prose.en),
                    "{prose:?}"
                );
                let conditions: Vec<_> = text.conditions().collect();
                let (spanish, english) = conditions.split_at(conditions.len() / 2);
                assert_eq!(spanish, english, "{}", scene.id);
            }
            assert!(scene.choices.iter().all(|choice| choice.text.es != choice.text.en), "{}", scene.id);
        }
    }
}
