//! The main menu.

use super::{FARO, with_books};

#[test]
fn the_menu_offers_the_builtin_books_the_books_here_and_saved_games() {
    let sandbox = with_books();
    sandbox.write("settings.toml", "colour = true");
    sandbox.run("--seed 1", "/save\n").exits(3);
    sandbox.run("gamebook faro.world --seed 1", "0\n0\n2\n3\n").exits(3);
    sandbox.run("gamebook --lang en", "9\n8\n").succeeds().says("from 1 to 8").says(
        "  1. Read \"Ninety-Nine\"\n  2. Read \"Five Pairs of Shoes\"\n  3. Open cellar.toml\n  \
         4. Open faro.save\n  5. Open faro.world\n  6. Go on with \"El faro\": Escollera (gamebook-1.json)\n  \
         7. Go on with \"Cellar\": Cellar (save-1.json)\n  8. Quit\n",
    );
    sandbox.run("gamebook", "6\n/quit\n").succeeds().says("Enfrentarse al brujo");
}

#[test]
fn the_player_comes_back_after_a_win_or_a_loss() {
    let run = with_books()
        .run("gamebook --seed 1 --expect won", format!("1\n0\n0\nhospital\nfaro.world\n{FARO}salir\n"));
    assert_eq!(run.succeeds().says("Has perdido").stdout.matches("Librojuegos\n").count(), 3);
}

#[test]
fn a_script_may_end_with_its_game_but_not_before_one() {
    with_books().run("gamebook --expect won", format!("5\n{FARO}")).succeeds();
    with_books().run("gamebook", "").exits(3).complains("`book` prompt");
}

#[test]
fn a_broken_book_shows_its_errors_and_another_can_be_chosen() {
    let sandbox = with_books();
    sandbox.write("cellar.toml", "[locations.a");
    sandbox.run("gamebook --expect won", format!("3\n5\n{FARO}")).exits(0).complains("cellar.toml:1:");
}

#[test]
fn a_game_begun_at_the_menu_is_recorded_without_it() {
    let sandbox = with_books();
    sandbox.run("gamebook --record a.rec", format!("5\n{FARO}")).succeeds();
    sandbox.run("replay a.rec --expect won", "").succeeds().never_mentions("Librojuegos");
}

#[test]
fn one_of_our_saves_is_resumed_whatever_it_is_called() {
    let sandbox = with_books();
    sandbox.run("gamebook faro.world --seed 1", "10\n20\n1\n1\n/save mine.save\n").exits(3);
    sandbox.run("gamebook mine.save --expect won", "1\n20\n1\n").succeeds();
}

#[test]
fn a_bad_save_given_as_the_book_says_what_is_wrong_and_the_menu_goes_on() {
    let sandbox = with_books();
    let save = sandbox.read("save-1.json");
    let cases = [
        (save[..100].to_owned(), "damaged"),
        (save.replacen("\"format\":", "\"format\":9", 1), "newer"),
        (save.replacen("\"health\":14", "\"health\":0", 1), "inconsistent"),
    ];
    for (text, cause) in cases {
        sandbox.write("mine.save", text);
        sandbox.run("gamebook mine.save", "").exits(1).complains(cause);
        sandbox
            .run("gamebook --expect won", format!("mine.save\nfaro.world\n{FARO}"))
            .exits(0)
            .complains(cause);
    }
}

#[test]
fn a_misspelt_builtin_book_is_suggested() {
    with_books().run("gamebook vegalumbr", "").exits(1).complains("did you mean `vegalumbre`?");
    with_books().run("gamebook expreso.toml", "").exits(1).never_mentions("did you mean");
}
