//! The proof against a brute force through the real game, on random books.

mod brute_force;
mod memory;
mod random_book;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use self::brute_force::{BruteForce, broken_by, broken_on_arrival, note, seeds_for_each_roll};
use self::random_book::random_book;
use super::{Cause, Claim, Content, Found, Proof, Script, cover, solve};
use crate::engine::{Clock, Deadline, Dice, Game, Language, Look, Outcome, Page, Reach, Seed};
use crate::files::TextFile;
use crate::games::gamebook::book::passage::Piece;
use crate::games::gamebook::book::{Book, SceneKind};
use crate::games::gamebook::load::Version;
use crate::games::gamebook::load::{self, Format};
use crate::games::gamebook::readers::scripted::{Naming, Reader};
use crate::games::gamebook::rules::state::Gamebook;
use crate::games::gamebook::rules::turns::Action;

/// Counts how often each kind of result came up, so that a test can't pass for want of hard cases.
type Tally = BTreeMap<String, usize>;

fn count(tally: &mut Tally, what: impl std::fmt::Debug) {
    *tally.entry(format!("{what:?}").replace('"', "")).or_default() += 1;
}

fn ample() -> Deadline {
    Clock::counting_work().after(Duration::from_mins(10))
}

/// Types a reader's answers into a new game, which must accept each of them.
fn typed(reader: &Reader, naming: Naming, seed: Seed) -> Gamebook {
    let (mut game, mut dice) = (Gamebook::new(Arc::clone(&reader.game.book)), Dice::new(seed));
    for answer in reader.answers(naming) {
        assert_eq!(game.outcome(), None);
        game.apply(&game.parse(&answer).unwrap(), &mut dice, &mut |_| {});
    }
    game
}

/// Plays a script with its own seed, or with several if it claims to need none.
fn games_of(Script { reader, is_sure }: &Script, naming: Naming) -> Vec<Gamebook> {
    let seeds = if *is_sure { (10..14).map(Seed).collect() } else { vec![reader.seed()] };
    seeds.into_iter().map(|seed| typed(reader, naming, seed)).collect()
}

fn compare_content(book: &Arc<Book>, proof: &Proof, truth: &BruteForce, tally: &mut Tally) {
    let words = truth.words_shown();
    for content in Content::all(book) {
        let is_live = match content {
            Content::Scene(id) if content.is_ending(book) => truth.reach(id) != Reach::Never,
            Content::Scene(id) => truth.entered.contains(&*book[id].id),
            Content::Event(scene, index) => {
                let prose = book[scene].events[index].text.prose(&[], |_| false);
                prose.en.first().is_some_and(|word| words.contains(&**word))
            }
            Content::Words(scene, part, index) => {
                let pieces = &part.text(&book[scene]).branches()[index].pieces;
                matches!(&pieces[..], [Piece::Words(word)] if words.contains(&**word))
            }
            Content::Victory(scene, index) => truth.victories.contains(&(scene, index)),
            Content::Choice(scene, index) => truth.choices.contains(&(scene, index)),
        };
        assert_eq!(proof.verdicts.possible[&content], is_live, "{content:?}");
        match content {
            _ if is_live || !proof.verdicts.is_live(content.parent(book)) => {}
            Content::Choice(..) => count(tally, "dead choice"),
            Content::Victory(..) => count(tally, "hopeless fight"),
            Content::Words(..) => count(tally, "dead text"),
            _ => {}
        }
    }
    for (ending, ..) in book.endings() {
        let reach = truth.reach(ending);
        assert_eq!(proof.verdicts.reach(ending), reach, "{ending:?}");
        count(tally, reach);
        match solve(book, |other| other == ending, Seed(1), ample()).unwrap() {
            Found::Never => assert_eq!(reach, Reach::Never),
            Found::NoSeed => {
                assert_eq!(reach, Reach::WithLuck);
                count(tally, "ending with no seed");
            }
            Found::Script(script) => {
                assert_eq!(script.is_sure, reach == Reach::Always);
                assert!(
                    games_of(&script, Naming::Words(Language::En))
                        .iter()
                        .all(|game| game.ending_reached() == Some(ending))
                );
                if script
                    .reader
                    .answers(Naming::Words(Language::En))
                    .iter()
                    .any(|answer| answer.starts_with("drop"))
                {
                    count(tally, "script with a drop");
                }
            }
        }
    }
}

fn compare_claims(book: &Arc<Book>, proof: &Proof, truth: &BruteForce, tally: &mut Tally) {
    let broken = truth.broken_claims();
    for owner in Content::all(book).filter(|owner| owner.claim(book).is_some()) {
        assert_eq!(matches!(proof.claims[&owner], Claim::Fails(_)), broken.contains(&owner), "{owner:?}");
        match &proof.claims[&owner] {
            Claim::Holds if proof.verdicts.is_live(owner) => count(tally, "claim that holds"),
            Claim::Holds => {}
            Claim::Fails(None) => count(tally, "failed claim with no script"),
            Claim::Fails(Some(script)) => {
                let seed = if script.is_sure { Seed(77) } else { script.reader.seed() };
                assert!(claims_broken_by(&script.reader, seed).contains(&owner), "{owner:?}");
                count(tally, "failed claim");
            }
        }
    }
}

/// Types a reader's answers into a new game, with no drop among them.
fn claims_broken_by(reader: &Reader, seed: Seed) -> Vec<Content> {
    let (mut entered, mut words, mut broken) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    let (mut game, mut dice) = (Gamebook::new(Arc::clone(&reader.game.book)), Dice::new(seed));
    game.begin(&mut |event| note(&event, &mut entered, &mut words));
    for answer in reader.answers(Naming::Numbers) {
        let action = game.parse(&answer).unwrap();
        assert!(!matches!(action, Action::Drop(_)));
        broken.extend(broken_by(&game, action));
        game.apply(&action, &mut dice, &mut |event| note(&event, &mut entered, &mut words));
    }
    [broken, broken_on_arrival(&game.book, &words)].concat()
}

fn compare_dead_ends(proof: &Proof, truth: &BruteForce, unhurt: &BruteForce, tally: &mut Tally) {
    let (stuck, mut expected) = (truth.stuck(unhurt), BTreeMap::new());
    for (cause, states) in &stuck {
        for location in truth.first_met(states) {
            expected.entry(location).or_insert((*cause, states));
        }
    }
    let found: Vec<_> = proof
        .dead_ends
        .iter()
        .filter_map(|(location, dead_end)| Some((*location, dead_end.cause?)))
        .collect();
    assert_eq!(found, expected.iter().map(|(location, (cause, _))| (*location, *cause)).collect::<Vec<_>>());
    for (location, (cause, states)) in expected {
        count(tally, cause);
        let Some(script) = &proof.dead_ends[&location].script else {
            count(tally, "dead end with no script");
            continue;
        };
        for game in games_of(script, Naming::Numbers) {
            // Without sums, a fight that can't end ends the game.
            let is_stuck = if cause == Cause::Stalemate && !game.book.has_sums {
                game.outcome() == Some(Outcome::Lost)
            } else {
                states[truth.state_of(&game)]
            };
            assert!(game.location == location && is_stuck, "{location:?}");
        }
    }
    for location in &proof.without_ending {
        let can_end = truth.can_end();
        assert!(
            truth.games.iter().zip(can_end).all(|(game, can_end)| game.location != *location || !can_end)
        );
    }
}

fn recordings_cover_all_that_is_live(book: &Arc<Book>, truth: &BruteForce, tally: &mut Tally) {
    let games = cover(book, Seed(1), ample());
    let (mut choices, mut endings) = (truth.choices.clone(), Vec::new());
    for reader in &games.readers {
        let (mut game, mut dice) = (Gamebook::new(Arc::clone(book)), Dice::new(reader.seed()));
        for answer in reader.answers(Naming::Words(Language::Es)) {
            let action = game.parse(&answer).unwrap();
            if let Action::Choose(index) = action {
                choices.remove(&(game.scene_id(), index));
            }
            game.apply(&action, &mut dice, &mut |_| {});
        }
        endings.extend(game.ending_reached());
    }
    let endings = book
        .endings()
        .map(|(id, ..)| id)
        .filter(|id| truth.reach(*id) != Reach::Never && !endings.contains(id));
    let missed = choices
        .into_iter()
        .map(|(scene, index)| Content::Choice(scene, index))
        .chain(endings.map(Content::Scene));
    assert_eq!(games.missed, missed.collect());
    count(tally, if games.missed.is_empty() { "covered book" } else { "book not covered" });
}

/// A hint is given exactly where a win is left. From a sure start, hints alone win.
fn hints_are_true(book: &Arc<Book>, truth: &BruteForce, dice: &mut Dice) {
    let hint = |game: &Gamebook| {
        game.advisor().unwrap().hint(game, Clock::counting_work(), &mut Page::new(Language::Es, Look::Plain))
    };
    let can_win = truth.leading_to(truth.each(|game| game.outcome() == Some(Outcome::Won)), |_| true);
    for state in [0; 4]
        .map(|_| dice.index(truth.games.len()))
        .into_iter()
        .filter(|&state| truth.games[state].outcome().is_none())
    {
        let hint = hint(&truth.games[state]);
        assert_eq!(
            (hint.proven, hint.answer.is_some()),
            (true, can_win[state]),
            "{:?}",
            truth.games[state].phase
        );
    }
    if book.endings().any(|(id, scene, _)| {
        scene.kind == SceneKind::Ending(Outcome::Won) && truth.reach(id) == Reach::Always
    }) {
        let mut game = Gamebook::new(Arc::clone(book));
        for _ in 0..2000 {
            if game.outcome().is_none() {
                game.apply(&game.parse(&hint(&game).answer.unwrap()).unwrap(), dice, &mut |_| {});
            }
        }
        assert_eq!(game.outcome(), Some(Outcome::Won));
    }
}

/// With `LONG_TESTS` set, it tries thousands of larger books, which takes minutes.
fn compare(version: Version, books: u64) -> Tally {
    let (books, max_states) =
        if std::env::var_os("LONG_TESTS").is_some() { (4400, 3000) } else { (books, 400) };
    let (mut tally, rolls) = (Tally::new(), seeds_for_each_roll());
    for seed in 0..books {
        let (text, tally) = (random_book(seed, version), &mut tally);
        let book = &load::parse(&TextFile::new("book", text.clone()), Format::Toml).unwrap().0;
        let brute_force = |unhurt| BruteForce::new(book, &rolls, unhurt, max_states);
        let Some((truth, unhurt)) = brute_force(false).and_then(|truth| Some((truth, brute_force(true)?)))
        else {
            count(tally, "book too large for the brute force");
            continue;
        };
        let compared = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            let proof = Proof::new(book, ample());
            assert_eq!(proof.limit, None);
            compare_content(book, &proof, &truth, tally);
            compare_claims(book, &proof, &truth, tally);
            compare_dead_ends(&proof, &truth, &unhurt, tally);
            recordings_cover_all_that_is_live(book, &truth, tally);
            hints_are_true(book, &truth, &mut Dice::new(Seed(seed)));
        }));
        assert!(compared.is_ok(), "book {seed}:\n{text}");
    }
    tally
}

#[test]
fn the_proof_agrees_with_a_brute_force_on_random_books() {
    let tally = compare(Version::One, 200);
    let kinds = [
        "Always",
        "WithLuck",
        "Never",
        "dead choice",
        "hopeless fight",
        "NoChoice",
        "Circles",
        "TooWeak",
        "script with a drop",
    ];
    assert!(kinds.iter().all(|&kind| tally.contains_key(kind)), "{tally:#?}");
}

#[test]
fn the_proof_agrees_with_a_brute_force_on_random_books_with_conditions_and_claims() {
    let tally = compare(Version::Two, 400);
    let kinds = ["dead choice", "dead text", "claim that holds", "failed claim", "NoChoice", "Circles"];
    assert!(kinds.iter().all(|&kind| tally[kind] > 10), "{tally:#?}");
    assert!(tally["covered book"] > 300 && !tally.contains_key("failed claim with no script"), "{tally:#?}");
}
