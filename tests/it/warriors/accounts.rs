//! Logging in, signing up, and keeping passwords out of sight.

use super::{PASSWORD, STORE, VLAD, prompts, refusals, sandbox};
use crate::support::{Sandbox, fixture, script};

const LOG_IN: &str = "warriors --accounts accounts.json --seed 1";

#[test]
fn both_shapes_of_the_courses_file_log_in_and_stay_unchanged() {
    let sandbox = sandbox();
    let ana = sandbox.run(LOG_IN, format!("{VLAD}Q\n")).succeeds();
    ana.says("Ana (România)\nPartidas jugadas: 15\nJuegos favoritos: Brogue, Zork\n")
        .says("1. Ilinca Roșie, guerrero de nivel 20 (experiencia 2/1000)\n")
        .says("\nVlad Cenușiu, mago de nivel 1 (experiencia 35/50)\n");
    let bruno = sandbox.run("warriors --accounts accounts-bare-array.json --seed 1", "bruno\nx\n1\nQ\n");
    bruno.succeeds().says("\nSombra, pícaro de nivel 3 (experiencia 40/150)\n");
    for name in ["accounts.json", "accounts-bare-array.json"] {
        assert_eq!(sandbox.read(name), fixture(&format!("warriors/{name}")));
    }
    // Both have moved to the store.
    sandbox.run("warriors", "BRUNO\nx\nQ\n").succeeds().says("1. Sombra");
    sandbox.run("warriors --seed 1", "ana@example.com\nclave-de-prueba\nilinca rosie\nQ\n").says("Fuerza 52");
}

#[test]
fn a_wrong_email_and_a_wrong_password_get_the_same_answer_and_change_nothing() {
    let sandbox = sandbox();
    let answer = |input: &str| sandbox.run(&format!("{LOG_IN} --json"), input).exits(3);
    let unknown = answer("eva@example.com\nclave-de-prueba\n");
    assert_eq!(refusals(&unknown.json()), ["wrong_login"]);
    for is_stored in [false, true] {
        let wrong = answer("ana@example.com\nclave-de-prueba \n");
        assert_eq!((&wrong.stdout, &wrong.stderr), (&unknown.stdout, &unknown.stderr));
        assert_eq!(sandbox.path(STORE).exists(), is_stored);
        answer(VLAD);
    }
}

#[test]
fn a_new_account_gets_heroes_and_keeps_them() {
    let sandbox = sandbox();
    let answers = [
        "",
        "new",
        "Eva@example.com",
        "",
        "uno",
        "dos",
        "añil",
        "añil",
        "Eva",
        "Perú",
        "Zork, ábaco,",
        "",
        "Luna",
        "bardo",
        "2",
        "3",
        "nuevo",
        "Sol",
        "rogue",
        "q",
    ];
    let frames = sandbox.run("warriors --json", script(&answers)).succeeds().json();
    let expected =
        ["empty_email", "empty_password", "passwords_differ", "bad_name", "no_such_class", "no_such_hero"];
    assert_eq!(refusals(&frames), expected);
    let asked = "email email new_email new_password new_password repeat_password new_password repeat_password \
                 name country favorite_games hero_name hero_name class class hero hero hero_name class hero";
    assert_eq!(prompts(&frames).join(" "), asked);
    sandbox
        .run("warriors --lang en", "eva@example.com\nan\u{303}il\n/quit\n")
        .succeeds()
        .says("Eva (Perú)\nGames played: 0\nFavourite games: ábaco, Zork\n")
        .says("1. Luna, level 1 mage (experience 0/50)\n  2. Sol, level 1 rogue");
}

#[test]
fn an_email_that_is_taken_is_refused_without_showing_the_password_that_follows() {
    let sandbox = sandbox();
    let sign_up = |arguments, email| {
        let run = sandbox.run(arguments, script(&["NUEVA", email, "otra-clave", "otra-clave", "q"]));
        run.succeeds().says("no está disponible").never_mentions("otra-clave");
    };
    sign_up(LOG_IN, "ANA@example.com");
    sign_up("warriors", "new");
    sandbox.run(LOG_IN, VLAD).exits(3);
    let store = sandbox.read(STORE);
    sign_up("warriors", "ana@example.com");
    assert_eq!(sandbox.read(STORE), store);
}

#[test]
fn a_password_is_never_a_command_or_a_comment_and_reaches_no_output_or_file() {
    for (password, format) in [("/quit", ""), ("# s3creto", "--json"), ("/save s3creto", "")] {
        let sandbox = sandbox();
        let arguments = format!("warriors --map portal.txt --record run.rec {format}");
        let answers =
            ["new", "eva", password, password, "", "", "", "Luna", "1", "1", "E", "/save game.json", "Q"];
        sandbox.run(&arguments, script(&answers)).exits(0).never_mentions(password);
        sandbox.run(&arguments, script(&["nadie", password])).exits(3).never_mentions(password);
        let resume = format!("resume game.json --record rest.rec {format}");
        sandbox.run(&resume, script(&[password, "Q"])).exits(0).says("Mapa 2").never_mentions(password);
        assert!(sandbox.files().iter().all(|name| !sandbox.read(name).contains(password)));
        assert!(sandbox.read(STORE).contains("\"$argon2id$"));
        sandbox.run("replay rest.rec", "").succeeds().says("Mapa 2");
    }
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_the_store() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = sandbox();
    sandbox.run(LOG_IN, VLAD).exits(3);
    assert_eq!(sandbox.path(STORE).metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(!sandbox.read(STORE).contains(PASSWORD));
}

#[test]
fn a_recording_cannot_log_in() {
    let sandbox = sandbox();
    sandbox.write(
        "a.rec",
        format!("# format: 1\n# game: warriors\n# arguments: --accounts accounts.json\n{VLAD}"),
    );
    sandbox
        .run("replay a.rec", "")
        .exits(1)
        .complains("a.rec:3")
        .complains("--hero")
        .never_mentions(PASSWORD);
    assert!(!sandbox.path("home").exists());
}

#[test]
fn the_courses_file_in_the_current_folder_is_read_and_named() {
    let sandbox = sandbox();
    let before = sandbox.read("accounts.json");
    let run = sandbox.run("warriors --lang en --seed 1", format!("{VLAD}Q\n")).succeeds();
    run.says("The accounts of accounts.json are accepted too.").says("Vlad Cenușiu, level 1 mage");
    assert_eq!(sandbox.read("accounts.json"), before);
    sandbox.run("warriors mage --seed 1", "Q\n").succeeds().never_mentions("accounts.json");
}

#[test]
fn another_programs_accounts_json_gets_a_note_that_quotes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("accounts.json", r#"{"token": "secret"}"#);
    sandbox
        .run("warriors", "Q\n")
        .exits(0)
        .complains("note: accounts.json is not used")
        .never_mentions("secret");
}
