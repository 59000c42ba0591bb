//! `/hint`, `/auto`, and text at a terminal.

use super::{book, with_books};

#[test]
fn a_hint_gives_the_next_step_and_says_when_it_needs_luck_or_none_is_left() {
    let sandbox = book(
        "points = 0\ncreatures.ogre = { name = 'Ogre', health = 60, strength = 40 }
        locations.a = { title = 'A', text = '', choices = [{ text = 'Down', go = 'b' }, { text = 'Walk out', go = 'won' }] }
        locations.b = { title = 'B', text = '', choices = [{ text = 'Down', go = 'c' }, { text = 'Fight', fight = 'ogre', go = 'won' }] }
        locations.c = { title = 'C', text = '', choices = [{ text = 'Jump', harm = 20, go = 'won' }] }",
    );
    let run = sandbox
        .run("gamebook book.toml --lang en --seed 1", "0\n0\n/hint\ndown\n/hint\ndown\n/hint\n/quit\n")
        .succeeds();
    run.says("Hint: type \"Walk out\".\n")
        .says("Hint: type \"Fight\". You will need luck")
        .says("No winning ending is left");
}

#[test]
fn piped_help_lists_the_books_own_commands() {
    with_books()
        .run("gamebook cellar.toml --lang en --seed 1", "/help\n/quit\n")
        .succeeds()
        .says("/hint")
        .says("/auto");
}

#[test]
fn auto_rolls_as_right_answers_do_and_is_recorded_and_undone_as_one_answer() {
    let sandbox = book(
        "creatures.ogre = { name = 'Ogre', health = 150, strength = 4 }
        locations.a = { title = 'A', text = '', choices = [{ text = 'Fight', fight = 'ogre', go = 'b' }] }
        locations.b = { title = 'B', text = '', choices = [{ text = 'Leave', go = 'won' }] }",
    );
    let play = |answers: &str| {
        sandbox
            .run("gamebook book.toml --seed 5 --json --record game.rec", format!("0\n0\n1\n{answers}/quit\n"))
            .succeeds()
            .json()
    };
    let status = |answers: &str| play(answers).pop().unwrap()["status"].clone();
    let mut by_hand = String::new();
    while let Some(sum) = status(&by_hand).pointer("/fight/sum") {
        by_hand = format!("{by_hand}{}\n", sum["a"].as_i64().unwrap() + sum["b"].as_i64().unwrap());
    }
    assert!(by_hand.lines().count() > 3);
    assert_eq!(status("/auto\n/undo\n"), status(""));
    assert_eq!(status(&by_hand), status("/auto\n"));
    assert!(sandbox.read("game.rec").ends_with("\n1\n/auto\n# quit\n"));
}

#[test]
fn auto_ends_a_fight_of_a_billion_rounds_and_refuses_one_that_has_no_end() {
    let fight = |bonus| {
        let sandbox = book(&format!(
            "items.twig = {{ name = 'Twig', strength = {bonus}, luck = -99 }}
            creatures.wall = {{ name = 'Wall', kind = 'wizard', health = 1000000000, strength = 0 }}
            locations.a = {{ title = 'A', text = '', events = [{{ gain = 'twig' }}], choices = [{{ text = 'Hit', fight = 'wall', go = 'won' }}] }}"
        ));
        sandbox
            .run("gamebook book.toml --lang en", "0\n0\n/auto\n1\n/auto\n/quit\n")
            .exits(0)
            .says("There is no fight to finish.")
    };
    fight(-39).says("You have won!");
    fight(-40).says("This fight would never end");
}

#[cfg(unix)]
#[test]
fn at_a_terminal_a_paragraph_is_left_to_the_front_end_and_a_pipe_still_wraps_at_79() {
    let words = "word ".repeat(18);
    let sandbox = book(&format!(
        "locations.a = {{ title = 'A', text = '{words}', choices = [{{ text = '{words}', go = 'won' }}] }}"
    ));
    let piped = sandbox.run("gamebook book.toml", "0\n0\n1\n").succeeds();
    piped.says(&format!("\n{}\nword word\n", ["word"; 16].join(" "))).says("word\n     word word word\n");
    let mut wide = crate::support::Pty::start_sized(&sandbox, "gamebook book.toml --lang en", 100, 40);
    wide.answers("health (0-30): ", "0")
        .answers("strength (0-30): ", "0")
        .sees(&format!("1. {}", words.trim()));
    let mut narrow = crate::support::Pty::start_sized(&sandbox, "gamebook book.toml --lang en", 50, 40);
    let nine = ["word"; 9].join(" ");
    narrow.answers("(0-30): ", "0").answers("(0-30): ", "0").shows(&format!("  1. {nine}\n     {nine}\n"));
}
