//! The laws of secrets and of `todo`, on random towers that use every key.

use serde_json::{Value, json};

use crate::engine::save::WorldLabel;
use crate::engine::view::{Intent, Shortcut};
use crate::engine::{Dice, Game, Language, Look, Page, Seed, Shorthand, Wording};
use crate::games::adventure::fixtures::{
    floors_text, random_parts_with_every_key, random_tower_with_every_key, tower_on,
};
use crate::games::adventure::load::Loader;
use crate::games::adventure::solver::brute_force;
use crate::games::adventure::world::Kind;
use crate::games::adventure::{Adventure, Goal, Id, Phase, Sala};

/// Gives all that a player is told for an answer: its text, its JSON, the next prompt and the full screen's view.
fn told(game: &mut Adventure, answer: &str) -> (String, Value) {
    let (mut page, mut objects) = (Page::new(Language::En, Look::Drawn), Vec::new());
    let mut tell = |event: <Adventure as Game>::Event<'_>| {
        Adventure::narrate(&event, &mut page);
        Adventure::write_json(&event, &mut objects);
    };
    let (answers, mut refusals) = match game.shorthand(answer, Language::En) {
        Some(Shorthand::Show(event)) => {
            tell(event);
            (Vec::new(), Vec::new())
        }
        Some(Shorthand::Answers(answers)) => (answers, Vec::new()),
        _ => (vec![answer.to_owned()], Vec::new()),
    };
    for answer in answers {
        match game.parse(&answer) {
            Ok(action) => game.apply(&action, &mut Dice::new(Seed(1)), &mut tell),
            Err(refusal) => refusals.push(refusal),
        }
    }
    for refusal in &refusals {
        game.explain(refusal, &mut page);
    }
    let choices = game.prompt(Language::En).into_choices();
    // A view is slow to make, so it is compared only after some answers.
    let screen = (answer == "go").then(|| {
        let view = game.presenter(&WorldLabel::default()).view(game, Language::En);
        let list = |key: &Shortcut| if let Intent::List(list) = &key.intent { Some(list()) } else { None };
        (view.shortcuts.iter().find_map(list), view)
    });
    (
        page.text().to_owned() + &game.question(Language::En),
        json!([objects, refusals, game.status(), choices, screen]),
    )
}

#[test]
fn until_a_secret_is_found_the_game_is_that_of_a_tower_with_wall_in_its_place() {
    const ANSWERS: [&str; 16] = [
        "N",
        "E",
        "S",
        "W",
        "E",
        "S",
        "1",
        "NONE",
        "up",
        "through",
        "go",
        "go 1",
        "all",
        "/floor 1",
        "/floor 2",
        "/monsters",
    ];
    let (mut towers, mut compared) = (0, 0);
    for seed in 0..900 {
        let dice = &mut Dice::new(Seed(seed));
        let (text, mut floors) = random_parts_with_every_key(dice, Goal::Life);
        let mut game = tower_on(text.clone() + &floors_text(&floors));
        let concealed: Vec<Id<Sala>> = game.motor().floors.concealed.iter().collect();
        for place in concealed.iter().map(|&room| game.motor().place(room)) {
            floors[place.floor.unwrap() - 1][place.cell.row as usize][place.cell.column as usize] = '#';
        }
        // A gate's count of guards takes secrets into account, and a tower needs its exit.
        let mut gates = game.motor().floors.gates.iter();
        let counts_a_secret = gates.any(|gate| {
            gate.guards.iter().any(|&room| game.is_concealed(room))
                && gate.tiles.iter().any(|&room| !game.is_concealed(room))
        });
        let walled = Loader::in_memory("test", [(Kind::Tower, text + &floors_text(&floors))]).load();
        let Some((walled, _)) = walled.ok().filter(|_| !concealed.is_empty() && !counts_a_secret) else {
            continue;
        };
        let mut walled = Adventure::new(walled.motor.into());
        towers += 1;
        for answer in ["Ana", "1"].into_iter().chain((0..60).map(|_| *dice.pick(&ANSWERS).unwrap())) {
            let (own, other) = (told(&mut game, answer), told(&mut walled, answer));
            let is_found = concealed.iter().any(|&room| !game.is_concealed(room));
            if is_found || game.progress.is_stuck != walled.progress.is_stuck {
                break;
            }
            assert_eq!(own, other, "seed {seed}, {answer}");
            compared += 1;
        }
    }
    assert!(towers > 100 && compared > 3000, "{towers} towers, {compared} answers");
}

#[test]
fn a_saved_game_knows_the_same_secrets() {
    let mut revealed = 0;
    for seed in 0..300 {
        let dice = &mut Dice::new(Seed(seed));
        let mut game = random_tower_with_every_key(dice, Goal::Life);
        assert!(game.play_unlucky("Ana") && game.play_unlucky("1"));
        for _ in 0..30 {
            let (choices, before) = (game.with_secrets_known().choices(Language::Es), game.clone());
            let Some((_, answer)) = dice.pick(&choices) else { break };
            if !game.play_unlucky(answer) || game.outcome().is_some() {
                game = before;
            }
        }
        let again = Adventure::restore(game.save()).unwrap_or_else(|error| panic!("seed {seed}: {error:?}"));
        let hidden = |game: &Adventure| {
            game.motor().grid.rooms().map(|room| game.is_concealed(room)).collect::<Vec<_>>()
        };
        assert_eq!(
            (hidden(&again), json!(again.status())),
            (hidden(&game), json!(game.status())),
            "seed {seed}"
        );
        revealed += usize::from(game.progress.revealed.iter().next().is_some());
    }
    assert!(revealed > 30, "{revealed}");
}

#[test]
fn taking_all_that_is_free_never_lowers_the_best_score() {
    let mut taken = 0;
    for seed in 0..500 {
        let dice = &mut Dice::new(Seed(seed));
        let mut game =
            random_tower_with_every_key(dice, if seed % 4 == 0 { Goal::Coins } else { Goal::Life });
        assert!(game.play_unlucky("Ana") && game.play_unlucky("1"));
        for _ in 0..12 {
            let steps = if game.phase() == Phase::Move { game.free_gains(Language::Es) } else { Vec::new() };
            if !steps.is_empty() {
                let (best, life) = (brute_force::best(&game), game.hero().stats.life);
                assert!(steps.iter().all(|step| game.play_unlucky(step)), "seed {seed}");
                assert!(game.outcome().is_none() && game.hero().stats.life >= life, "seed {seed}");
                assert_eq!(
                    (brute_force::best(&game), game.free_gains(Language::Es).len()),
                    (best, 0),
                    "seed {seed}"
                );
                taken += 1;
            }
            let Some((_, answer)) = dice.pick(&game.choices(Language::Es)).cloned() else { break };
            game.play_unlucky(&answer);
        }
    }
    assert!(taken > 200, "{taken}");
}
