//! Maps and the course's accounts, as people write them.

use super::{PASSWORD, VLAD, sandbox};
use crate::support::fixture;

#[test]
fn a_broken_accounts_file_names_its_line_and_field_and_quotes_nothing() {
    let cases = [
        (r#""level": "20""#, r#""level": "veinte""#, 10, "`accounts[0].characters[0].level`: a level is"),
        ("Mage", "Bard", 11, "characters[1].profession`: a class is"),
        ("35", "-35", 11, "characters[1].experience`: expected a whole number"),
        (r#""15""#, "1.5", 8, "maps_completed`"),
        (r#""email""#, r#""mail""#, 4, "credentials`: missing field `email`"),
        (r#""clave-de-prueba""#, r#"["clave-de-prueba"]"#, 4, "credentials.password`: expected a string"),
        (r#""clave-de-prueba""#, "clave-de-prueba", 4, "not valid JSON"),
        (r#"["Zork", "Brogue"]"#, r#""Zork""#, 7, "favorite_games`: expected a list"),
        (r#""Ana","#, r#""Ana""#, 6, "not valid JSON"),
        (r#""accounts""#, r#""users""#, 15, "missing field `accounts`"),
    ];
    for (old, new, line, cause) in cases {
        let sandbox = sandbox();
        sandbox.write("a.json", fixture("warriors/accounts.json").replace(old, new));
        let run = sandbox.run("warriors --accounts a.json", VLAD).exits(1).never_mentions(PASSWORD);
        assert_eq!(run.complains(&format!("a.json:{line}\n")).complains(cause).stdout, "");
    }
}

#[test]
fn two_accounts_with_one_email_are_refused_whatever_its_letter_case() {
    let sandbox = sandbox();
    let bruno = fixture("warriors/accounts-bare-array.json");
    let bruno = bruno.trim().trim_matches(['[', ']']);
    sandbox.write("a.json", format!("[{bruno},\n{}]", bruno.replace("bruno", "Bruno")));
    sandbox.run("warriors --accounts a.json", "").exits(1).complains("account [1] has the same email");
}

#[test]
fn an_accounts_file_may_come_from_notepad_lack_its_lists_and_have_more_or_repeated_fields() {
    let sandbox = sandbox();
    let text = "[{\"credentials\": {\"email\": \"new\", \"password\": 1234},\r\n\"name\": \"Iñaki\", \
                \"country\": \"\", \"maps_completed\": 2.0, \"favorite_games\": null, \"admin\": true, \
                \"country\": 34}]";
    sandbox.write("a.json", encoding_rs::WINDOWS_1252.encode(text).0);
    let run = sandbox.run("warriors --accounts a.json", "new\n1234\n/quit\n").succeeds();
    run.says("Iñaki (34)\nPartidas jugadas: 2\nAún no tienes");
}

#[test]
fn a_map_may_be_typed_or_exported_in_many_ways() {
    let sandbox = sandbox();
    let play = |map: &str| {
        sandbox.write("map.txt", map);
        sandbox.run("warriors --hero mage --seed 1 --map map.txt", "E\nS\nQ\n").succeeds().stdout
    };
    let expected = play("P S\nV F\n");
    assert!(
        expected.contains("  P N\n  V N\n") && expected.contains("santuario!") && expected.contains("Mapa 2")
    );
    for map in [
        "ps\nvf",
        "\u{feff}# Mi mapa\r\n\r\nP\tS\r\nV\tF\r\n",
        "sep=;\nP;S;\n\"V\";\"F\";\n;;\n",
        "P, S\rV, F",
    ] {
        assert_eq!(play(map), expected);
    }
}

#[test]
fn a_wrong_map_names_its_line() {
    let tall = "P F\n".to_owned() + &"N N\n".repeat(10);
    let cases = [
        ("P N\n\nN X\n", "map.txt:3", "'X' is not"),
        ("P N\nN P\n", "map.txt:2", "second P"),
        ("P N\nN F E\n", "map.txt:2", "3 wide, but the first is 2"),
        ("PNNNNNNNNNF", "map.txt:1", "at most 10"),
        (&tall, "map.txt:11", "at most 10"),
        ("P", "map.txt:1", "second cell"),
        ("N F\n", "map.txt", "no P"),
        ("", "map.txt", "no P"),
        (&fixture("warriors/accounts.json").replace('\n', ""), "map.txt", "--accounts"),
    ];
    for (map, place, cause) in cases {
        let sandbox = sandbox();
        sandbox.write("map.txt", map);
        let run = sandbox.run("warriors --hero mage --map map.txt", "").exits(1);
        run.complains(place).complains(cause).never_mentions(PASSWORD);
    }
}

#[test]
fn a_wrong_map_and_a_wrong_accounts_file_are_shown_in_one_run() {
    let sandbox = sandbox();
    sandbox.write("map.txt", "P X\n");
    sandbox.write("a.json", "[7]");
    let run = sandbox.run("warriors --accounts a.json --map map.txt", "").exits(1);
    run.complains("map.txt:1").complains("a.json:1");
}

#[test]
fn a_map_with_no_portal_is_played_with_a_warning() {
    let sandbox = sandbox();
    sandbox.write("map.txt", "P E\n");
    sandbox.run("warriors --hero mage --map map.txt", "Q\n").exits(0).complains("no F");
}
