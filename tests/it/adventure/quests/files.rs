//! A quest's own files, as people save them and as they get them wrong.

use super::{CRYPT, SETTINGS, crypt, play};
use crate::support::Sandbox;

#[test]
fn a_mistake_is_shown_with_its_line_and_its_cause() {
    let hero = |extra: &str| format!("{SETTINGS}{extra}");
    let cases = [
        ("puertas.txt", "0;1;S;A\n0;1;E;A", 2, "there is no room to the east of 0;1"),
        ("puertas.txt", "0;0;N;muro", 1, "there is no room to the north of 0;0"),
        ("puertas.txt", "0;1;S;A\n1;1;N;muro", 2, "the north side of room 1;1 is given twice"),
        ("puertas.txt", "0;1;X;A", 1, "`X` is not a side"),
        ("puertas.txt", "0;1;S", 1, "`llave` is missing"),
        ("puertas.txt", "5;5;S;A", 1, "this door is at 5;5, where there is no room"),
        ("mejoras.txt", "0;1;Capa;destreza;1", 1, "`destreza` is not an effect"),
        ("mejoras.txt", "0;1;Capa;vida;-1", 1, "for `cantidad`"),
        ("mejoras.txt", "0;1;A;vida;1000000000\n0;1;B;vida;1", 2, "add up to more than"),
        ("textos.txt", "Cruz;fr;Croix", 1, "`idioma` must be `es` or `en`"),
        ("textos.txt", "Cruz;en;Cross\ncruz;EN;Rood", 2, "is given twice"),
        ("mundo.toml", "\npoints = 19", 2, "from 20 to 1000"),
        ("mundo.toml", "trap_die = \"9\"", 1, "without quotes"),
        ("mundo.toml", "titel = \"A\"", 1, "unknown key `titel`"),
        ("mundo.toml", "title = “A”", 1, "straight quotes"),
        ("mundo.toml", "points =\u{a0}80", 1, "non-breaking space"),
        ("mundo.toml", "title = 3", 1, "a text in quotes"),
        ("mundo.toml", "title = { fr = \"A\" }", 1, "unknown key `fr`"),
        ("mundo.toml", "\n[[heroes]]\nname = \"A\"", 2, "missing key `life`"),
        ("mundo.toml", &hero("won = \"A\""), 9, "above the first line that starts with `[`"),
        ("mundo.toml", &format!("points = 80\n{SETTINGS}"), 1, "not both"),
        ("mundo.toml", &SETTINGS.replace("life = 50", "life = 0"), 5, "`life` must be"),
    ];
    for (file, text, line, cause) in cases {
        crypt(&[(file, text)])
            .run("play .", "")
            .exits(1)
            .complains(&format!("{file}:{line}:"))
            .complains(cause);
    }
}

#[test]
fn english_names_headers_and_a_spreadsheets_forms_give_the_same_game() {
    let answers = "S,1,N,E,2,NONE,S,1";
    let clean = play(&crypt(&[("textos.txt", "Cruz;en;Cross;Old, bent, cold")]), answers).exits(0).stdout;
    let sandbox = Sandbox::new();
    for ((_, text), name) in CRYPT.into_iter().zip(["Rooms.csv", "items.txt", "MONSTERS.TXT", "traps.csv"]) {
        sandbox.write(name, text);
    }
    sandbox.write("world.toml.txt", format!("\u{feff}{}", SETTINGS.replace('\n', "\r")));
    sandbox.write("doors.csv", "Key,Side,Row,Column\r\nLlave de oro,south,0,1\r\nWall,e,1,0\r\n");
    sandbox.write("bonuses.csv", "sep=;\n0;1;Espada;Attack;9,0;;\n1;0;llave de ORO;KEY;1\n");
    sandbox.write(
        "texts.csv",
        "name,language,translation,text\nCruz,en,Cross,\"Old, bent, cold\"\nCirio,es,,\n",
    );
    assert_eq!(play(&sandbox, answers).exits(0).stdout, clean);
}

#[test]
fn a_spanish_name_wins_over_an_english_one() {
    crypt(&[("rooms.txt", "not a world"), ("doors.txt", "not doors")]).run("check . --strict", "").succeeds();
}

#[test]
fn without_its_settings_or_with_a_book_in_their_place_a_folder_is_a_plain_world() {
    let sandbox = crypt(&[]);
    std::fs::remove_file(sandbox.path("mundo.toml")).unwrap();
    sandbox.write("world.toml", "start = \"gate\"\n[locations.gate]\n");
    sandbox
        .run("check . --strict", "")
        .exits(0)
        .complains("note: this file is not read")
        .complains("puertas.txt");
    sandbox.run("play .", "Ana\n").says("Tienes 250 puntos para repartir entre").never_mentions("puertas");
}

#[test]
fn a_table_that_is_named_almost_right_is_pointed_out() {
    let sandbox = crypt(&[]);
    std::fs::rename(sandbox.path("puertas.txt"), sandbox.path("puertas.xlsx")).unwrap();
    sandbox.run("check . --strict", "").exits(1).complains("if `puertas.xlsx` is meant");
}

#[test]
fn a_misspelt_wall_is_pointed_out_before_the_game() {
    crypt(&[("puertas.txt", "1;0;E;muro.")]).run("play .", "").exits(3).complains("did you mean `muro`?");
}

#[test]
fn a_stray_start_key_is_an_error_and_the_word_in_a_text_is_only_text() {
    let run = crypt(&[("mundo.toml", "start = \"0;0\"")]).run("check . --strict", "");
    run.exits(1).complains("unknown key `start`").never_mentions("winnable");
    let settings = format!("intro = \"\"\"\nstart = here\n\"\"\"\n{SETTINGS}");
    crypt(&[("mundo.toml", &settings)]).run("play .", "").exits(3).says("start = here");
}

#[test]
fn a_header_settles_what_a_file_is() {
    let sandbox = Sandbox::new();
    sandbox.write("salas.txt", "Row,Column,Description,Floor\n0,0,A,1\n0,1,B,1\n0,2,C,1\n0,3,D,1\n");
    sandbox
        .run("check .", "")
        .exits(0)
        .complains("the column `Floor` is ignored")
        .never_mentions("look like");
}

#[test]
fn only_the_keys_of_the_easiest_way_are_said_to_bar_it() {
    let doors = ("puertas.txt", "0;0;S;Llave\n1;0;E;Llave\n");
    let (key, boss) = (("mejoras.txt", "0;0;Llave;llave;1"), ("monstruos.txt", "1;1;Jefe;900;50;0"));
    crypt(&[doors, key, boss]).run("check .", "").exits(1).says("Jefe").never_mentions("is needed for");
    let doors = ("puertas.txt", "0;0;S;Llave\n1;0;E;Llave\n0;0;E;muro\n");
    crypt(&[doors, key, ("monstruos.txt", "")])
        .run("check .", "")
        .exits(1)
        .says("Llave is needed for 2 doors");
}
