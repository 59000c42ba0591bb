//! The `.world` and `.save` files of the original engine.

use super::{FARO, check_edited, with_books};
use crate::support::fixture;

#[test]
fn the_world_and_the_save_are_won_however_they_were_saved() {
    for (name, answers) in [("faro.world", FARO), ("faro.save", "1\n20\n1\n")] {
        let (sandbox, text) = (with_books(), fixture(&format!("gamebook/{name}")));
        let play = |name: &str, seed| {
            sandbox
                .run(&format!("gamebook {name} --expect won --seed {seed}"), format!("/bag\n{answers}"))
                .succeeds()
        };
        let expected = play(name, 1).says("Arpón").stdout;
        let crlf = text.replace('\n', "\r\n");
        let forms = [
            encoding_rs::WINDOWS_1252.encode(&crlf).0.into_owned(),
            format!("\u{feff}{}", text.replace('\n', " \r")).into_bytes(),
            format!("\u{feff}{crlf}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ];
        for (seed, bytes) in (2..).zip(forms) {
            sandbox.write(name, &bytes);
            sandbox.write("renamed.txt", &bytes);
            assert_eq!([play(name, 1).stdout, play("renamed.txt", 1).stdout], [&*expected; 2]);
            play(name, seed);
        }
        sandbox.run(&format!("check {name} --strict"), "").exits(0).says("El faro: 2 locations");
    }
}

#[test]
fn options_come_in_id_order_and_health_is_whole_after_a_fight() {
    let sandbox = with_books();
    let world = "Name\nAuthor\nCREATING_CHARACTER 2 2\n\
        2 End\nYou made it.\n0 0 0\n\
        1 Start\nText\n1 7 WIZARD Imp\n21 6 0 3\n\
        9 TRAVEL 2 0 Prize\nfalse\n5 FIGHT 7 1 9 Fight\ntrue\n2 TRAVEL 1 0 Stay\ntrue\n0 0";
    sandbox.write("a.world", world);
    let run =
        sandbox.run("gamebook a.world --lang en --seed 3 --expect won", "0\n0\n2\n0\n0\n2\n").succeeds();
    let run = run.says("  1. Stay\n  2. Fight\n  3. Open the inventory\n  4. Save the game\n");
    run.says("(14 left)")
        .says("You regain 6 health (you have 20).\n\n  1. Stay\n  2. Prize\n")
        .says("You made it.");
}

#[test]
fn check_names_the_line_of_each_fault() {
    let cases = [
        (
            "faro.world",
            "TRAVEL\n                2",
            "TRAVEL\n                8",
            25,
            "there is no location 8",
        ),
        ("faro.world", "PICK_UP\n                1", "PICK_UP\n                4", 19, "has no item 4"),
        ("faro.world", "FIGHT\n                1", "FIGHT\n                4", 48, "has no creature 4"),
        ("faro.world", "1\n                Enfr", "6\n                Enfr", 50, "has no option 6"),
        ("faro.world", "1\n                Enfr", "2\n                Enfr", 29, "`2` is a dead end"),
        ("faro.world", "TRAVEL\n                2", "TRAVEL\n                3", 29, "`2` is unreachable"),
        ("faro.world", "WIZARD", "DRAGON", 34, "`MONSTER` or `WIZARD`, but found `DRAGON`"),
        ("faro.world", "\n\n2\n    1", "\n\n999999999\n    1", 6, "too short to hold 999999999 locations"),
        ("faro.world", "\n\n2\n    1", "\n\n-2\n    1", 6, "the number of locations"),
        ("faro.world", "2\n        Escollera", "1\n        Escollera", 29, "already a location 1"),
        ("faro.world", "\n2\n30", "", 52, "the file ends here, before the bag's capacity"),
        ("faro.save", "5\n\n0", "5\n\n1", 61, "the index of the equipped item"),
    ];
    for (name, old, new, line, cause) in cases {
        check_edited(name, old, new).exits(1).complains(&format!("{name}:{line}:")).complains(cause);
    }
}
