//! `--watch`.

use crate::support::{Pty, Sandbox};

const RIGHT: &str = "\x1b[C";

fn tower(map: &str, potion: u32) -> String {
    format!(
        r#"heroes = [{{ name = "Knight", life = 7, attack = 1, defence = 1 }}]
floors = [{{ map = "{map}" }}]
legend."!" = {{ bonus = "Potion", life = {potion} }}
"#
    )
}

#[test]
fn a_game_goes_on_through_every_kind_of_save_and_stores_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("t.toml", tower("@.!.X", 3));
    let mut game = Pty::start(&sandbox, "play t.toml --watch --lang en");
    game.shows("name?").types("Eva\r").types(RIGHT).types(RIGHT).shows("Life 10").shows("q leave");
    game.shows("It can be won. Best: 10 life. The greedy player gets 100%.");

    sandbox.write("t.toml", tower("@.!.X", 13));
    game.shows("Life 20").shows("Best: 20 life");
    sandbox.write("t.toml", tower("@.!.X", 23).trim_end_matches(['}', '\n']));
    game.shows("Not loaded").shows("t.toml:3").shows("Life 20");
    std::fs::remove_file(sandbox.path("t.toml")).unwrap();
    game.shows_that(|screen| screen.contains("Not loaded") && !screen.contains("t.toml:3"));
    sandbox.write("new", tower("@#!.X", 33));
    std::fs::rename(sandbox.path("new"), sandbox.path("t.toml")).unwrap();
    game.shows("2 of 4 answers still hold").shows("Life 7").shows("It can't be won");

    sandbox.write("t.toml", tower("@.!.X", 43));
    game.shows("Life 50").types(RIGHT).types(RIGHT).shows("You have won").types("q").exits(0);
    assert_eq!(sandbox.files(), ["t.toml"]);
}

#[test]
fn a_book_is_watched_from_the_first_save_that_loads() {
    let sandbox = Sandbox::with("screen");
    let book = sandbox.read("emoji.toml");
    sandbox.write("emoji.toml", "title = ");
    let mut game = Pty::start(&sandbox, "gamebook emoji.toml --watch --lang en");
    game.sees("Watching for the next save");
    sandbox.write("emoji.toml", &book);
    game.shows("Enter start").shows("can be won");
    sandbox.write("emoji.toml", book.replace("Emoji", "Another title"));
    game.shows("Another title").types("\x03").exits(130);
}

#[test]
fn check_reports_again_at_each_save() {
    let sandbox = Sandbox::world(["0;0;Hall\n0;1;Gate\n", "", "", ""]);
    let mut check = Pty::start(&sandbox, "check . --watch");
    check.sees("winnable: always").sees("Watching");
    sandbox.write("items.txt", "0;0;Cup;heavy;10\n");
    check.sees("items.txt:1").sees("Watching");
    sandbox.write("items.txt", "");
    check.sees("winnable: always").types("\x03").exits(130);
    sandbox.write("t.toml", tower("@!X", 1));
    let mut check = Pty::start(&sandbox, "check t.toml --least-life --watch");
    check.sees("Watching");
    std::fs::remove_file(sandbox.path("t.toml")).unwrap();
    check.sees("error").sees("Watching").types("\x03").exits(130);
    sandbox.run("check sample --watch", "").exits(2).complains("needs a file or a folder");
}
