//! A writer's slips in TOML.

use std::fmt::Write;

use super::book;

#[test]
fn a_slip_is_named_with_its_place_its_cause_and_its_cure() {
    let cases = [
        ("text = “A well.”", "6:8", "quotes are curly", "straight quotes"),
        ("text = «A well.»", "6:8", "quotes are curly", "straight quotes"),
        ("text = \"A well.”", "6:16", "closing quote is curly", "straight quotes"),
        ("text = \"She says \"hello\" to “you”.\"", "6:18", "ends at this quote", "as \\\""),
        ("text = \"\"Hello,\" she says.\"", "6:9", "ends at this quote", "as \\\""),
        ("text = 'It's a well.'", "6:11", "ends at this quote", "apostrophe"),
        ("text = \"It reads C:\\Users\\me\"", "6:20", "backslash starts an escape", "write it twice"),
        ("text = \"\"\"\nYes\nand\\or\"\"\"", "8:4", "backslash starts an escape", "write it twice"),
        ("text = \"C:\\\"", "6:11", "backslash starts an escape", "write it twice"),
        ("text = \"A well,\nand more.\"", "6:8", "not closed on its line", "three quotes"),
        ("text = \"\"\"\nA well.\n\ngo = 1", "6:8", "never closed", "three quotes"),
        (
            "text = \"\"\"\nA well.\n[locations.b]\ntext = \"\"\"A yard.\"\"\"",
            "9:8",
            "ends at this quote",
            "before this one",
        ),
        ("text =\u{a0}\"A well.\"", "6:7", "non-breaking space", "ordinary space"),
        ("text = A well.", "6:8", "has no quotes", "straight quotes"),
        ("text = ¿Qué?", "6:8", "has no quotes", "straight quotes"),
        ("text = 3 wells", "6:8", "has no quotes", "straight quotes"),
        ("text =", "6:7", "has no value", "after the `=`"),
        ("text = 'A',", "6:11", "ends in a comma", "remove it"),
        ("life = 2,5", "6:8", "number has a comma", "2500.5"),
        ("life = 2 500", "6:8", "number has a comma", "2500.5"),
        ("life = 50%", "6:8", "number has a comma", "2500.5"),
        ("rat = { life = 2,5 }", "6:16", "number has a comma", "2500.5"),
        ("text: \"A well.\"", "6:7", "not by `:`", "key = "),
        ("// A well.", "6:4", "starts no comment", "`#`"),
        ("A well.", "6:3", "not `key = value`", "three quotes"),
        ("once = True", "6:8", "capitals", "true or false"),
        ("title = 'B'", "6:1", "key is given twice", "remove one"),
        ("[locations.a]", "6:12", "table is given twice", "two brackets"),
        ("[locations.jardín]", "6:16", "an accent", "between quotes"),
        ("[locations.old well]", "6:15", "a space", "between quotes"),
        ("choices = [{ text = 'A' } { text = 'B' }]", "6:27", "comma is missing", "commas part"),
        ("choices = [{ text = 'A' go = 'won' }]", "6:25", "comma is missing", "commas part"),
        ("choices = [{ needs = ['a' 'b'] }]", "6:27", "comma is missing", "commas part"),
        ("text = 2024-01-01", "6:8", "`text` must be a text in quotes", "as \"2024-01-01\""),
        ("text = ''\nauthor = 'A'", "7:1", "unknown key `author`", "move it above"),
    ];
    let mut wrong = String::new();
    for (slip, place, cause, cure) in cases {
        let run = book(&format!("[locations.a]\ntitle = 'A'\n{slip}")).run("check book.toml", "").exits(1);
        if ![&format!("book.toml:{place}\n"), cause, cure].iter().all(|part| run.stderr.contains(part)) {
            writeln!(wrong, "{slip}: {place}, {cause}, {cure}\n{}", run.stderr).unwrap();
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn a_file_of_too_many_tables_is_refused_before_it_is_parsed() {
    let mut text = String::new();
    for number in 0..20_000 {
        writeln!(text, "k{number}{} = 1", ".a".repeat(70)).unwrap();
    }
    book(&text).run("check book.toml", "").exits(1).complains("too many tables");
}

#[test]
fn a_file_with_floors_is_never_taken_for_a_book() {
    let sandbox = book("locations.a = { title = 'A', text = '' }\n[[floors]]");
    sandbox.run("gamebook book.toml", "").exits(1).complains("this is a tower");
}
