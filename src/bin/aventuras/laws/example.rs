//! The game that `docs/development/adding-a-game.md` builds, compiled and played.

#[path = "../../../../tests/fixtures/pig/mod.rs"]
mod pig;

use crate::engine::{Language, Look, Outcome, Page, Seed};
use crate::games::launch::Launch;
use crate::session::{Next, Policy, Response, Session};
use crate::storage::Launcher;

#[test]
fn the_manual_shows_the_files_that_are_compiled_here() {
    let read =
        |path: &str| std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let page = read("docs/development/adding-a-game.md");
    let blocks: Vec<_> =
        page.split("```").filter_map(|block| block.strip_prefix("rust")).map(str::trim).collect();
    let files =
        ["mod", "game", "wording", "launch"].map(|name| read(&format!("tests/fixtures/pig/{name}.rs")));
    assert_eq!(blocks, files.each_ref().map(|file| file.trim()));
}

#[test]
fn pig_is_lost_on_a_one_and_otherwise_won() {
    for seed in 0..20 {
        let mut response = Response::new(Page::new(Language::En, Look::Plain));
        let opening =
            pig::launch::Args {}.start(Launcher::new(Policy::Replay, Some(Seed(seed)), None), &mut response);
        let mut session = Session::new(opening.unwrap(), response);
        while matches!(session.submit("roll").next, Next::Question(_)) {}
        let is_bust = session.frame().response.page.text().contains("You roll a 1.");
        assert_eq!(session.result().unwrap().outcome, if is_bust { Outcome::Lost } else { Outcome::Won });
    }
}
