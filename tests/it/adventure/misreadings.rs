//! Text files that could be taken for another world than their author wrote.

use serde_json::Value;

use crate::support::{Sandbox, script};

const ROOMS: &str = "0;0;Atrio\n0;1;Salida\n";

#[test]
fn items_that_look_swapped_are_refused_until_their_order_is_stated() {
    for (items, sign) in [
        ("0;0;Anillo;30;1\n0;0;Espada;100;2\n0;0;Yunque;5;200\n", "the larger number in 2 of 3 items"),
        ("0;0;Anillo;30;1\n0;0;Yunque;5;20\n", "the weights add up to more than the values"),
    ] {
        let sandbox = Sandbox::world([ROOMS, items, "", ""]);
        let run =
            sandbox.run("play .", "").exits(1).complains("`Anillo` was read as 30.0 kg").complains(sign);
        run.complains("--item-columns value,weight").complains("fila;columna;descripcion;peso;valor");
        sandbox.run("map . --item-columns value,weight", "").succeeds().says("Anillo (1.0 kg");
        sandbox.run("map . --item-columns weight,value", "").succeeds().says("Anillo (30.0 kg");
        sandbox.write("items.txt", format!("fila;columna;descripcion;peso;valor\n{items}"));
        sandbox.run("map .", "").succeeds().says("Anillo (30.0 kg");
    }
}

#[test]
fn an_error_value_in_another_language_is_no_comment() {
    for value in ["#NV", "#WERT!", "#VALEUR !", "#NOM ?", "#RÉF !", "#¡REF!", "#RIF!"] {
        let sandbox = Sandbox::world([ROOMS, "", &format!("{value};1;Orco;30;10;4\n"), ""]);
        sandbox.run("check .", "").exits(1).complains("is a spreadsheet's error value");
    }
    Sandbox::world([ROOMS, "", "#OJO!\n#0;1;Orco;30;10;4\n", ""])
        .run("check .", "")
        .succeeds()
        .says("0 monsters");
}

#[test]
fn where_names_come_first_a_comment_needs_a_space_after_its_hash() {
    let monsters = "nombre;fila;columna;vida;ataque;defensa\n#1 Dragón;0;1;3;1;0\n# Orco;0;1;3;1;0\n#jefes\n";
    let sandbox = Sandbox::world([ROOMS, "", monsters, ""]);
    sandbox.run("map .", "").succeeds().says("#1 Dragón").never_mentions("Orco");
}

#[test]
fn a_note_beside_a_table_stays_out_of_it_in_a_csv_file_too() {
    for rooms in [
        "fila;columna;descripcion;\n0;0;Atrio;nota\n0;1;Salida;\n;;;nota\n",
        "0;0;Atrio;;nota\n0;1;Salida;;\n",
    ] {
        let run = Sandbox::world([rooms, "", "", ""]).run("map .", "").exits(0).says("0;0 Atrio (start)");
        run.complains("outside the table's columns");
    }
    Sandbox::world(["0;0;Atrio; frío\n", "", "", ""]).run("map .", "").succeeds().says("Atrio; frío");
}

#[test]
fn a_save_opens_with_files_that_would_now_be_refused() {
    let sandbox = Sandbox::world([ROOMS, "0;1;Yunque;1;30\n", "", ""]);
    sandbox.write("mundo.toml", "");
    sandbox.run("play .", script(&["Ana", "100", "100", "25", "25", "/save s.json"])).exits(3);
    let save = sandbox.read("s.json");
    assert!(save.contains("Yunque;1;30"));
    sandbox.write("s.json", save.replace("Yunque;1;30", "Yunque;30;1\\n#NV;1;Daga;1;1"));
    sandbox.run("resume s.json --lang es", "E\n").exits(3).says("Yunque").never_mentions("Daga");
}

#[test]
fn json_gives_a_column_in_characters_or_in_cells() {
    let place = |sandbox: &Sandbox, world: &str| {
        let report = sandbox.run(&format!("check {world} --json"), "").exits(1).json().remove(0);
        ["line", "column"].map(|key| Value::as_u64(&report["errors"][0][key]))
    };
    assert_eq!(place(&Sandbox::world([ROOMS, "", "", "\n0;1;Ñu;x\n"]), "."), [Some(2), Some(8)]);
    assert_eq!(place(&Sandbox::with("workbooks"), "faulty.xlsx"), [Some(4), Some(5)]);
}

#[test]
fn another_games_name_or_file_is_sent_to_its_command() {
    let sandbox = Sandbox::new();
    sandbox.copy("../../data", "");
    for (typed, command) in [
        ("play warriors", "aventuras warriors`"),
        ("check labyrinth/classic.txt", "aventuras labyrinth --map labyrinth/classic.txt"),
        ("check warriors/scenario.txt", "aventuras warriors --map warriors/scenario.txt"),
        ("map paranoid/2-ocean.txt", "aventuras paranoid --levels paranoid/2-ocean.txt"),
        ("play gamebook/expreso.toml", "aventuras gamebook gamebook/expreso.toml"),
        ("play expreso", "aventuras gamebook expreso"),
    ] {
        let run =
            if typed == "play warriors" { Sandbox::new().run(typed, "") } else { sandbox.run(typed, "") };
        run.exits(1).complains(command);
    }
    sandbox.run("generate t.toml", "").exits(2).complains("aventuras generate t.toml --tower");
    assert!(!sandbox.path("t.toml").exists());
}
