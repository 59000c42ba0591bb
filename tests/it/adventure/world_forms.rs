//! Worlds as people save them, which must give the clean world's game.

use crate::support::{Run, Sandbox, TEN, WORLD_FILES, fixture};

const HEADERS: [&str; 4] = [
    "Fila;Columna;Descripción",
    "FILA;COLUMNA;DESCRIPCION;Peso (kg);Valor",
    "row;column;name;life;attack;defense",
    "fila;columna;descripcion;dano",
];

#[test]
fn each_messy_world_gives_the_clean_game() {
    for world in ["excel-spain", "excel-unicode-text", "mac-commas", "notepad"] {
        for arguments in [TEN, "play ."] {
            let run =
                Sandbox::with(&format!("messy/{world}")).run(arguments, fixture("games/win.in")).succeeds();
            assert_eq!(run.stdout, fixture("games/win.out"), "{world}");
        }
    }
}

/// Rewrites all four files, given each one's text and header. The map lists every field of every row.
#[track_caller]
fn reads_as_clean<Bytes: AsRef<[u8]>>(form: impl Fn(&str, &str) -> Bytes) {
    let sandbox = Sandbox::with("worlds/sample");
    let clean = sandbox.run("map .", "").succeeds().stdout;
    for (file, header) in WORLD_FILES.into_iter().zip(HEADERS) {
        sandbox.write(file, form(&sandbox.read(file), header));
    }
    assert_eq!(sandbox.run("map .", "").succeeds().stdout, clean);
}

fn each_row(text: &str, change: impl Fn(Vec<&str>) -> String) -> String {
    text.lines().map(|line| change(line.split(';').collect()) + "\n").collect()
}

#[test]
fn every_encoding_reads_alike() {
    reads_as_clean(|text, _| format!("\u{feff}{text}"));
    reads_as_clean(|text, _| {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()
    });
    reads_as_clean(|text, _| {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()
    });
    reads_as_clean(|text, _| encoding_rs::WINDOWS_1252.encode(text).0.into_owned());
    reads_as_clean(|text, _| text.replace('ó', "o\u{301}").replace('ñ', "n\u{303}"));
}

#[test]
fn line_endings_blank_rows_and_comments_read_alike() {
    for ending in
        ["\r\n", "\r", "\n\n  \n", "\n;;;;\n", "\n# a note; with \"a quote\n", "\n\"# quoted; note\";;\n"]
    {
        reads_as_clean(|text, _| text.replace('\n', ending));
    }
    reads_as_clean(|text, _| text.trim_end().to_owned());
}

#[test]
fn every_separator_reads_alike() {
    for separator in ["\t", ",", " ; ", "\u{a0};\u{a0}", "\t;\t"] {
        reads_as_clean(|text, _| text.replace(';', separator));
    }
    reads_as_clean(|text, _| format!("sep=;\r\n{text}"));
    reads_as_clean(|text, _| format!("sep=|\n{}", text.replace(';', "|")));
    reads_as_clean(|text, _| text.replace('\n', ";; ;\n"));
}

#[test]
fn quoted_fields_read_alike() {
    reads_as_clean(|text, _| each_row(text, |fields| format!("\"{}\"", fields.join("\" ; \""))));
    reads_as_clean(|text, _| {
        each_row(&text.replace('.', ","), |fields| format!("\"{}\"", fields.join("\",\"")))
    });
    reads_as_clean(|text, _| {
        each_row(text, |fields| format!("\"{}\"", fields.join("\";\"").replace(' ', "\r\n")))
    });
}

#[test]
fn headers_and_titles_are_passed_over() {
    reads_as_clean(|text, header| format!("{header}\n{text}"));
    reads_as_clean(|text, header| format!("Mi mundo, versión 2;;;\n\n{header}\n{text}"));
    reads_as_clean(|text, _| format!("Mi mundo\n{text}"));
    reads_as_clean(|text, header| {
        each_row(&format!("{header}\n{text}"), |fields| {
            fields.into_iter().rev().collect::<Vec<_>>().join(";")
        })
    });
}

#[test]
fn every_spelling_of_a_number_reads_alike() {
    reads_as_clean(|text, _| text.replace('.', ","));
    reads_as_clean(|text, _| text.replace(";0.", ";."));
    reads_as_clean(|text, _| {
        each_row(text, |fields| format!("+{};{}.0;{}", fields[0], fields[1], fields[2..].join(";")))
    });
    map(["0;0;A", "0;0;a;1;1.234,5\n0;0;b;1;1,234.5", "", ""])
        .succeeds()
        .says("a (1.0 kg, 1234.5 coins)")
        .says("b (1.0 kg, 1234.5 coins)");
}

fn map(texts: [&str; 4]) -> Run {
    Sandbox::world(texts).run("map .", "")
}

#[test]
fn quotes_and_separators_inside_text_are_kept() {
    let rooms = "0;0;\"Sala; grande\"\n0;1;\"Dijo \"\"hola\"\"\"\n0;2;Fría; húmeda;;\n0;3;\"Sin cerrar\n0;4;De 12\"\n0;5;\"La\" sala";
    let run =
        map([rooms, "", "", ""]).succeeds().says("0;0 Sala; grande (start)\n").says("0;1 Dijo \"hola\"\n");
    run.says("0;2 Fría; húmeda\n")
        .says("0;3 \"Sin cerrar\n")
        .says("0;4 De 12\"\n")
        .says("0;5 \"La\" sala (exit)\n");
}

#[test]
fn repeats_are_two_and_an_empty_file_is_none() {
    map(["0;0;A", "0;0;Oro;1;5\n0;0;Oro;1;5", "", "Trampas\n"])
        .succeeds()
        .says("1 room, 2 items, 0 monsters, 0 traps");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    map(["0;0;Sa\x1b[2Jla\x07\u{9b}", "", "", ""]).succeeds().says("Sa [2Jla (start").never_mentions("\x1b");
    map(["0;0;A", "0;0;Oro;\x1b]0;x", "", ""]).exits(1).never_mentions("\x1b");
}

#[test]
fn item_columns_overrides_the_header_and_the_default() {
    for (header, option, read) in [
        ("", "--item-columns value,weight", "(2.0 kg, 30 coins)"),
        ("fila;columna;nombre;valor;peso\n", "", "(2.0 kg, 30 coins)"),
        ("fila;columna;nombre;valor;peso\n", "--item-columns weight,value", "(30.0 kg, 2 coins)"),
        ("fila;columna;nombre;peso;valor\n", "", "(30.0 kg, 2 coins)"),
    ] {
        Sandbox::world(["0;0;A", &format!("{header}0;0;Oro;30;2"), "", ""])
            .run(&format!("map . {option}"), "")
            .succeeds()
            .says(read);
    }
}

#[test]
fn a_folders_files_may_have_any_case_and_end_in_csv() {
    let sandbox = Sandbox::new();
    sandbox.write("w/SALAS.CSV", "0;0;A");
    sandbox.write("w/Items.txt", "0;0;Oro;1;5");
    sandbox
        .run("map w", "")
        .exits(0)
        .says("1 item")
        .complains("no monstruos.txt")
        .complains("no trampas.txt");
    sandbox.write("w/mundo-trampas.csv", "");
    sandbox.run("map w", "").complains("if `mundo-trampas.csv` is meant");
    sandbox.write("w/items.csv", "");
    sandbox.run("map w", "").exits(1).complains("both `Items.txt` and `items.csv`");
    sandbox.run("map .", "").exits(1).complains("no salas.txt");
    sandbox.run("map nowhere", "").exits(1).complains("sample, galeon, alcazar");
}
