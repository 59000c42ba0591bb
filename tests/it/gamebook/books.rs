//! Books in TOML, and `check`.

use std::fs;

use super::{check_edited, with_books};
use crate::support::{Sandbox, project};

#[test]
fn the_builtin_book_passes_and_a_file_of_its_name_wins() {
    let sandbox = with_books();
    sandbox.run("check vegalumbre --strict --count-work", "").succeeds().says("Ninety-Nine: 27 locations");
    sandbox.write("vegalumbre", sandbox.read("cellar.toml"));
    sandbox.run("check vegalumbre", "").exits(0).says("Cellar: 2 locations, 1 conversation, 3 items");
    sandbox.run("gamebook vegalumbre --seed 1", "/quit\n").succeeds().says("** Cellar **");
}

#[test]
fn a_recording_reaches_each_ending_of_the_builtin_book() {
    let book = fs::read_to_string(project("data/gamebook/vegalumbre.toml")).unwrap();
    let endings: Vec<_> =
        book.lines().filter_map(|line| line.strip_prefix("[endings.")?.strip_suffix(']')).collect();
    assert_eq!(endings.len(), 6);
    for ending in endings {
        let sandbox = Sandbox::new();
        sandbox.write(
            "game.rec",
            fs::read(project(&format!("tests/recordings/gamebook/{ending}.rec"))).unwrap(),
        );
        let frames = sandbox.run("replay game.rec --json", "").succeeds().json();
        assert_eq!(frames.last().unwrap()["status"]["location"], ending);
    }
}

#[test]
fn check_names_the_line_of_each_fault() {
    let pit = "[locations.pit]\ntitle = \"Pit\"\ntext = \"\"\nchoices = [{ text = \"Wait\", go = \"pit\" }]\n[endings.out]";
    let cases = [
        ("go = \"cellar\"", "go = \"celar\"", 48, "did you mean `cellar`?"),
        ("take = \"axe\"", "take = \"saw\"", 34, "there is no item `saw`"),
        ("fight = \"rat\"", "fight = \"bat\"", 78, "there is no creature `bat`"),
        ("talk = \"cat\"", "talk = \"yard\"", 42, "expected a conversation"),
        ("needs = \"friend\"", "needs = \"fiend\"", 62, "there is no item or flag `fiend`"),
        ("start = \"yard\"", "start = \"out\"", 2, "expected a location"),
        ("harm = 3", "hamr = 3", 64, "unknown key `hamr`"),
        ("en = \"Key\"", "fr = \"Clé\"", 7, "unknown key `fr`"),
        ("points", "puntos", 3, "unknown key `puntos`"),
        ("title = \"Yard\"", "", 28, "missing key `title`"),
        ("text = \"Take the key\"", "", 36, "missing key `text`"),
        ("health = 1000", "health = 99999999999", 19, "from 1 to 1000000000"),
        ("\"wizard\"", "\"witch\"", 24, "\"monster\" or \"wizard\""),
        ("\"abrir puerta\"", "\"/abrir\"", 46, "a keyword must"),
        ("\"abrir puerta\"", "\"abrir, puerta\"", 46, "several are a list"),
        ("set = \"safe\"", "set = [\"safe\", \"key\"]", 84, "an item, not a flag"),
        ("[endings.out]", "[endings.yard]", 100, "already in use"),
        ("\"A yard.\"", "\"A yard.", 30, "not valid TOML"),
        ("capacity = 2", "format = 3", 4, "needs a newer aventuras"),
        ("[endings.out]", pit, 100, "the location `pit` is unreachable"),
        // The key is only in the cellar that it opens.
        ("take = \"key\"", "needs = \"safe\"\ntake = \"key\"", 67, "the location `cellar` is unreachable"),
        ("go = \"out\"", "go = \"yard\"", 66, "the location `cellar` is a dead end"),
        ("\"won\"", "\"lost\"", 28, "cannot be won"),
    ];
    for (old, new, line, cause) in cases {
        check_edited("cellar.toml", old, new)
            .exits(1)
            .complains(&format!("cellar.toml:{line}:"))
            .complains(cause);
    }
}

#[test]
fn check_finds_a_one_way_door_that_can_be_passed_without_the_key() {
    let book = r#"title = "Pit"
        start = "top"
        items.rope.name = "Rope"
        endings.out = { outcome = "won", text = "Out." }
        locations.top = { title = "Top", text = "", choices = [{ text = "Take", take = "rope" }, { text = "Jump", go = "pit" }] }
        locations.pit = { title = "Pit", text = "", choices = [{ text = "Climb", needs = "rope", go = "out" }] }"#;
    let sandbox = Sandbox::new();
    sandbox.write("pit.toml", book);
    sandbox
        .run("check pit.toml", "")
        .exits(1)
        .complains("`pit` can be a dead end")
        .complains("pit.toml:6:")
        .complains("from `top`");
    sandbox.write("pit.toml", book.replace("go = \"pit\"", "go = \"pit\", needs = \"rope\""));
    sandbox.run("check pit.toml", "").succeeds();
}

#[test]
fn check_finds_a_reader_who_can_only_go_round_in_circles() {
    let book = r#"title = "Pit"
        start = "top"
        items.rope.name = "Rope"
        endings.out = { outcome = "won", text = "Out." }
        locations.top = { title = "Top", text = "", choices = [{ text = "Take", take = "rope" }, { text = "Jump", go = "pit" }] }
        locations.pit = { title = "Pit", text = "", choices = [{ text = "Climb", needs = "rope", go = "out" }, { text = "Crawl", go = "cave" }] }
        locations.cave = { title = "Cave", text = "", choices = [{ text = "Back", go = "pit" }] }"#;
    let sandbox = Sandbox::new();
    sandbox.write("pit.toml", book);
    let run = sandbox.run("check pit.toml", "").exits(1).complains("pit.toml:6:").never_mentions("`cave`");
    run.complains("from `top` can be left going round in circles");

    let ways_out = [
        // Back to the rope.
        vec![("\"Back\", go = \"pit\"", "\"Back\", go = \"top\"")],
        // By dropping the rope, which hides the choice or sets off an event that does.
        vec![("needs = \"rope\"", "unless = \"rope\"")],
        vec![
            ("needs = \"rope\"", "unless = \"heavy\""),
            (
                "\"Pit\", text",
                "\"Pit\", events = [{ clear = \"heavy\" }, { needs = \"rope\", set = \"heavy\" }], text",
            ),
        ],
    ];
    for edits in ways_out {
        let edit = |book: String, (old, new)| book.replace::<&str>(old, new);
        sandbox.write("pit.toml", edits.into_iter().fold(book.to_owned(), edit));
        sandbox.run("check pit.toml", "").succeeds();
    }
}

#[test]
fn every_error_comes_in_one_run() {
    let run =
        check_edited("cellar.toml", "take = \"axe\"", "take = \"saw\"\nheal = \"3\"\ncolour = 1").exits(1);
    run.complains("cellar.toml:34:").complains("cellar.toml:35:").complains("cellar.toml:36:");
}

#[test]
fn a_draft_with_a_dead_end_can_be_played() {
    let sandbox = with_books();
    sandbox.write("cellar.toml", sandbox.read("cellar.toml").replace("go = \"out\"", ""));
    sandbox
        .run("gamebook cellar.toml --seed 1", "/quit\n")
        .exits(0)
        .complains("warning: the location `yard` is a dead end");
}

#[test]
fn what_is_no_book_is_refused_with_its_cause() {
    let sandbox = with_books();
    sandbox.write("empty.toml", "");
    sandbox.write("deep.toml", format!("title = {}", "[".repeat(50_000)));
    for (name, cause) in
        [("absent.toml", "cannot read"), ("empty.toml", "missing key `title`"), ("deep.toml", "deep.toml:1")]
    {
        sandbox.run(&format!("gamebook {name}"), "").exits(1).complains(cause);
        sandbox.run(&format!("check {name}"), "").exits(1).complains(cause);
    }
    sandbox.run("check save-1.json", "").exits(1).complains("a saved game, not a book");
}

#[test]
fn a_file_of_another_kind_is_called_what_it_is() {
    let sandbox = Sandbox::with("worlds/sample");
    let one_long_line = format!(r#"{{"inkVersion":21,"root":["{}"]}}"#, "x".repeat(70_000));
    let cases = [
        ("story.ink.json", &*one_long_line, "this is JSON, not a book"),
        ("story.ink", "Hello\n* [Go] -> END\n", "a story for another engine"),
        ("Cargo.toml", "[package]\nname = 'x'\n", "it has no `title`, `start` or `locations`"),
        ("win.rec", "# format: 1\n# game: gamebook\n", "this is a recording"),
        ("salas.txt", &sandbox.read("salas.txt"), "name the folder that holds them"),
    ];
    for (name, text, cause) in cases {
        sandbox.write(name, text);
        for command in ["check", "solve", "map", "simulate", "gamebook"] {
            sandbox
                .run(&format!("{command} {name}"), "")
                .exits(1)
                .complains(cause)
                .never_mentions("saved game");
        }
    }
}

#[test]
fn a_book_that_is_not_utf_8_gets_a_note_that_does_not_fail_it() {
    let sandbox = with_books();
    sandbox.write("faro.world", encoding_rs::WINDOWS_1252.encode(&sandbox.read("faro.world")).0);
    sandbox.run("check faro.world --strict", "").exits(0).complains("read as Windows-1252");
}

#[test]
fn the_example_in_the_manual_gets_the_report_that_it_shows_and_its_claim_can_fail() {
    let manual = fs::read_to_string(project("docs/books.md")).unwrap().replace('\r', "");
    let block = |start| manual.split_once(start).unwrap().1.split_once("```").unwrap().0;
    let sandbox = Sandbox::new();
    sandbox.write("letter.toml", block("```toml\n"));
    assert_eq!(sandbox.run("check letter.toml --strict", "").succeeds().stdout, block("```text\n"));
    sandbox.write("letter.toml", block("```toml\n").replace("letter and (", "letter or ("));
    sandbox.run("check letter.toml", "").exits(1).complains("can arrive there while `letter` is false");
}
