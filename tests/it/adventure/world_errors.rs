//! What a wrong world is told.

use crate::support::{Run, Sandbox, TEN, fixture};

/// Plays the sample world with one file changed.
fn with(file: &str, change: impl Fn(String) -> String) -> Run {
    let sandbox = Sandbox::with("worlds/sample");
    sandbox.write(file, change(sandbox.read(file)));
    sandbox.run(TEN, fixture("games/win.in"))
}

#[test]
fn a_wrong_line_is_shown_with_its_place_and_its_cause_before_any_prompt() {
    let cases = [
        ("salas.txt", "2;2", "too few fields"),
        ("salas.txt", "O;0;Sala", "`O` is not a number"),
        ("salas.txt", "7;5;Lejos", "8 rows and 6 columns"),
        ("salas.txt", "0;0;Otra", "given twice"),
        ("salas.txt", "#¡REF!;2;Sala", "spreadsheet's error value"),
        ("salas.txt", "#N/A", "spreadsheet's error value"),
        ("trampas.txt", "###;1;Foso;10", "`###` is not a number"),
        ("trampas.txt", "0;1;Err:502;10", "spreadsheet's error value"),
        ("items.txt", "0;0;Oro;1;5;9", "too many fields"),
        ("items.txt", "0,0,Oro,1,5", "too few fields"),
        ("items.txt", "0;0;;1;5", "`descripcion` is empty"),
        ("items.txt", "0;0;#N/A;1;5", "spreadsheet's error value"),
        ("items.txt", "0;0;Oro;-1;5", "is negative"),
        ("items.txt", "0;0;Oro;NaN;5", "`NaN` is not a number"),
        ("items.txt", "0;0;Oro;1;inf", "`inf` is not a number"),
        ("items.txt", "0;0;Oro;1;1000000001", "is too large"),
        ("items.txt", "0;2;Oro;1;5", "where there is no room"),
        ("monstruos.txt", "0;0;Orco;0;1;1", "no life"),
        ("monstruos.txt", "0;0;Orco;2.5;1;1", "whole number"),
        ("monstruos.txt", "9;9;Orco;5;1;1", "where there is no room"),
        ("trampas.txt", "0;0;Foso;", "`daño` is missing"),
        ("trampas.txt", "1;0;Foso;3", "where there is no room"),
    ];
    for (file, line, cause) in cases {
        let run = with(file, |text| text.replacen('\n', &format!("\n{line}\n"), 1));
        let run =
            run.exits(1).complains(&format!("{file}:2")).complains(&format!("| {line}")).complains(cause);
        assert_eq!((run.stdout.as_str(), run.stderr.matches("error: ").count()), ("", 1), "{}", run.stderr);
    }
}

#[test]
fn a_typo_on_the_first_line_is_no_header_and_no_title() {
    for first in ["O;0;Sala", "O;O;Sala", "0 0 Sala", "-1,0,Sala"] {
        with("salas.txt", |text| format!("{first}\n{text}")).exits(1).complains("salas.txt:1");
    }
    with("trampas.txt", |_| "Dear diary,\nnothing happened.\n".into()).exits(1).complains("trampas.txt:1");
}

#[test]
fn a_header_must_name_each_column_once() {
    with("trampas.txt", |text| format!("fila;columna;nombre;golpe\n{text}"))
        .exits(1)
        .complains("no `daño` column");
    with("salas.txt", |text| format!("fila;columna;row;nombre\n{text}")).exits(1).complains("second `fila`");
}

#[test]
fn the_start_and_the_exit_must_be_rooms() {
    with("salas.txt", |text| text.replace("0;0;", "1;0;")).exits(1).complains("no room at the start, 0;0");
    with("salas.txt", |text| text.replace("4;3;", "4;0;")).exits(1).complains("no room at the exit, 4;3");
}

#[test]
fn all_errors_come_in_one_run_the_first_twenty_in_full() {
    let sandbox = Sandbox::world(["0;0;A\n0;x;B", "0;0;Oro;1", "5;5;Orco;1;1;1", &"0;0;Foso;x\n".repeat(30)]);
    let run = sandbox
        .run("play .", "")
        .exits(1)
        .complains("salas.txt:2")
        .complains("items.txt:1")
        .complains("monstruos.txt:1");
    run.complains("trampas.txt:17").complains("13 more errors").never_mentions("trampas.txt:18");
}

#[test]
fn what_is_no_text_file_is_named_for_what_it_is() {
    let sandbox = Sandbox::with("worlds/sample");
    sandbox.write("book.xlsx", b"PK\x03\x04\x14\0");
    sandbox.write("noise", (0..2000_u32).map(|n| (n * 37 % 251) as u8).collect::<Vec<_>>());
    sandbox.write(
        "bare16",
        fixture("worlds/sample/items.txt").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    sandbox.write("long", format!("0;0;Oro;1;5\n0;0;{};1;5\n", "x".repeat(65_536)));
    let cases = [
        ("absent", "cannot read"),
        (".", "a folder"),
        ("book.xlsx", "`aventuras play book.xlsx`"),
        ("noise", "binary data"),
        ("bare16", "UTF-16 without a byte order mark"),
        ("long", "long:2"),
    ];
    for (file, cause) in cases {
        sandbox.run(&TEN.replace("items.txt", file), "").exits(1).complains(cause);
    }
}

#[test]
fn files_in_the_wrong_order_are_told_so_and_nothing_else() {
    for (a, b) in [("salas", "items"), ("items", "monstruos"), ("monstruos", "trampas"), ("salas", "trampas")]
    {
        let arguments = TEN.replace(a, "@").replace(b, a).replace('@', b);
        let run =
            Sandbox::with("worlds/sample").run(&arguments, "").exits(1).complains(&format!("{b}.txt:1"));
        assert_eq!(
            (run.stderr.matches("error: ").count(), run.stderr.matches("wrong order").count()),
            (2, 2),
            "{}",
            run.stderr
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_absurd_is_refused_under_a_memory_cap() {
    let sandbox = Sandbox::with("worlds/sample");
    std::fs::File::create(sandbox.path("huge")).unwrap().set_len(1 << 32).unwrap();
    let capped = |arguments: String| {
        sandbox.shell(&format!("ulimit -v 2097152; yes 2>/dev/null | aventuras {arguments}"))
    };
    capped(TEN.replacen('5', "1000000000", 1)).exits(2).complains("16,000,000");
    capped(TEN.replace("salas.txt", "/dev/zero")).exits(1).complains("binary");
    capped(TEN.replace("salas.txt", "huge")).exits(1).complains("binary");
    capped(TEN.replace("salas.txt", "\"$(command -v aventuras)\"")).exits(1).complains("binary");
    capped(TEN.replace("salas.txt", "/dev/stdin")).exits(1).complains("512 MiB");
    capped(TEN.replace("5 5 5", "4000000000 4000000000 99999999999") + " </dev/null").exits(3);
}

#[test]
fn a_room_over_its_cap_keeps_the_first_and_names_each_line_left_out() {
    let sandbox = Sandbox::with("worlds/sample");
    let run =
        sandbox.run(&format!("map {}", TEN.replace("5 5 5", "2 2 0")), "").exits(0).says("Escudo de Oro");
    let run = run
        .complains("items.txt:4")
        .complains("MAX_ITEMS, the third argument, to 3")
        .complains("monstruos.txt:9");
    assert!(!run.complains("trampas.txt:6").stdout.contains("Daga de Plata"));
    sandbox.write("items.txt", "0;0;Oro;1;5\n".repeat(40));
    sandbox.run(TEN, "").complains("items.txt:25").complains("on lines 26-40");
}

#[test]
fn a_warning_names_its_line_and_the_game_goes_on() {
    type Change<'a> = &'a dyn Fn(String) -> String;
    let cases: [(&str, Change<'_>, &str, &str); 5] = [
        ("items.txt", &|text| text.replace("1.5;", "1.500;"), "items.txt:1", "`1.500` was read as 1.5"),
        ("items.txt", &|text| text.replace("1.5;", "1,50049;"), "items.txt:1", "rounded to 1.5"),
        (
            "items.txt",
            &|text| format!("fila;columna;descripcion;valor;peso\n{text}"),
            "items.txt:2",
            "--item-columns weight,value",
        ),
        (
            "salas.txt",
            &|text| format!("fila;columna;nombre;Notas\n{}", text.replacen('\n', ";ojo\n", 1)),
            "salas.txt:1",
            "`Notas` is ignored",
        ),
        ("salas.txt", &|text| format!("Título\nSubtítulo\n{text}"), "salas.txt:2", "one more title"),
    ];
    for (file, change, place, cause) in cases {
        with(file, change)
            .complains("warning")
            .complains(place)
            .complains(cause)
            .says("Habitación inicial\n");
    }
    Sandbox::world(["0;0;A\n0;2;B", "", "", ""])
        .run("play .", "")
        .exits(3)
        .complains("no path leads")
        .complains("salas.txt:2");
}

#[test]
fn what_would_be_misread_is_pointed_out() {
    let check = |items, monsters| Sandbox::world(["0;0;A", items, monsters, ""]).run("check . --strict", "");
    check("", "# fila;columna;nombre;ataque;defensa;vida\n0;0;Orco;9;4;30")
        .exits(1)
        .complains("is a comment");
    check("", "# fila;columna;nombre;vida;ataque;defensa\n0;0;Orco;9;4;30").succeeds();
    check("fila;columna;nombre;Peso (g);valor\n0;0;Oro;20;50", "").exits(1).complains("no `peso` column");
    check(";fila;columna;nombre;peso;valor\n;0;0;Oro;20;50", "").succeeds();
}

#[test]
fn a_world_written_in_english_is_told_of_its_mistakes_in_its_own_names() {
    let sandbox = Sandbox::new();
    sandbox.write("rooms.txt", "row;column;description\n0;0;Deck\n");
    sandbox.write("monsters.txt", "row;column;name;life;attack;defence\n0;0;Rat;5;1\n0;0;Bat;x;1;1\n");
    let run = sandbox.run("check .", "").exits(1).complains("`defence` is missing").complains("for `life`");
    run.complains("no traps.txt").never_mentions("fila");
}
