//! Workbooks as a spreadsheet program saved them, beside the CSV files of their sheets.

use crate::support::{Sandbox, script};

#[test]
fn a_workbook_gives_the_same_quest_as_its_csv_files() {
    let sandbox = Sandbox::with("workbooks");
    let script = sandbox.run("solve csv", "").exits(0).stdout;
    let game = |folder: &str| {
        sandbox.run(&format!("play {folder} --seed 1 --json --expect won"), &script).succeeds().stdout
    };
    for name in ["cripta.xlsx", "cripta.ods"] {
        let folder = name.replace('.', "-");
        sandbox.write(format!("{folder}/mundo.toml"), sandbox.read("csv/mundo.toml"));
        sandbox.write(format!("{folder}/{name}"), std::fs::read(sandbox.path(name)).unwrap());
        sandbox.write(format!("{folder}/~${name}"), "a lock");
        assert_eq!(game(&folder), game("csv"), "{name}");
    }
}

#[test]
fn alone_it_is_a_plain_world_that_no_score_may_be_written_to() {
    let sandbox = Sandbox::with("workbooks");
    sandbox.run("play cripta.ods", "Ana\n").says("Tienes 250 puntos");
    sandbox.run("check cripta.xlsx --strict", "").exits(0).complains("cripta.xlsx[puertas]");
    sandbox
        .run("play cripta.xlsx --scores cripta.xlsx", "")
        .exits(1)
        .complains("one of the world's data files");
}

#[test]
fn a_mistake_names_its_sheet_and_cell() {
    let sandbox = Sandbox::with("workbooks");
    let run = sandbox.run("check faulty.xlsx", "").exits(1);
    run.complains("sheet `Monsters`, cell E4: expected a number")
        .complains("cell F5: `#DIV/0!`")
        .complains("has no sheet `trampas`");
    sandbox.write("broken.xlsx", "no workbook");
    sandbox.run("check broken.xlsx", "").exits(1).complains("cannot read this workbook");
}

#[test]
fn a_cell_that_hides_its_meaning_is_an_error() {
    let sandbox = Sandbox::with("workbooks/faults");
    for (workbook, errors) in [
        ("german-errors.ods", &["cell A3: `#NV` is a spreadsheet's error", "cell A4: `#WERT!` is"][..]),
        ("no-result.xlsx", &["sheet `monstruos`, cell A3: this formula has never been calculated"]),
        ("zero-results.xlsx", &["cell E2: this formula has never", "cell F2: this formula", "recalculate"]),
        ("formatted-names.xlsx", &["cell C2: `descripcion` must be text", "cell C3: ", "cell C4: "]),
    ] {
        let run = sandbox.run(&format!("check {workbook}"), "").exits(1);
        errors.iter().fold(run, |run, error| run.complains(error));
    }
}

#[test]
fn a_note_beside_a_table_is_left_out_however_far_it_is() {
    let sandbox = Sandbox::with("workbooks/faults");
    let run = sandbox.run("map side-note.xlsx", "").exits(0).complains("cell E2: this is outside the table");
    assert!(run.stdout.contains("0;0 Atrio, frío (start)\n"), "{run:?}");
    sandbox.run("check stray-cell.xlsx", "").exits(0).says("3 rooms").complains("cell CM1048576");
    sandbox.run("check far-note.ods", "").exits(0).says("3 rooms, 1 item, 1 monster");
}

#[test]
fn a_name_may_start_with_a_hash_and_a_save_keeps_it() {
    let sandbox = Sandbox::with("workbooks/faults");
    sandbox.run("map hash-name.xlsx", "").succeeds().says("monster  #1 Dragon (life 300");
    sandbox.write("mundo.toml", "");
    sandbox.run("play hash-name.xlsx", script(&["Ana", "100", "100", "25", "25", "/save s.json"])).exits(3);
    sandbox.run("resume s.json --lang es", "E\n").says("#1 Dragon");
}

#[test]
fn a_workbook_is_the_quest_of_its_folder_by_either_name() {
    let sandbox = Sandbox::with("workbooks/faults");
    let map = |world: &str| sandbox.run(&format!("map {world}"), "").succeeds().stdout;
    assert!(map("quest").contains("door that takes"));
    assert_eq!(map("quest/cripta.xlsx").replacen("cripta", "quest", 1), map("quest"));
    sandbox.run("check mac-folder", "").succeeds().says("3 rooms");
}

#[test]
fn old_files_never_stand_in_for_a_workbook() {
    let sandbox = Sandbox::with("workbooks/faults");
    sandbox.run("check stale --json", "").exits(1).says("two_files").says("`salas.csv` and `cueva.ods`");
    sandbox.run("check stale/cueva.ods", "").succeeds().says("3 rooms");
    sandbox.write("quest/monsters.txt", "");
    sandbox.run("check quest", "").exits(1).complains("both `monsters.txt` and `cripta.xlsx[");
}

#[test]
fn among_the_ten_arguments_it_is_refused_once() {
    let run = Sandbox::with("workbooks").run(&format!("5 4 5 5 5 {} s.txt", ["cripta.ods"; 4].join(" ")), "");
    assert_eq!(run.stderr.matches("error").count(), 1);
    run.exits(1).complains("`aventuras play cripta.ods`");
}

#[test]
fn the_list_of_games_has_each_workbook_that_is_a_world_once() {
    let sandbox = Sandbox::with("workbooks/faults");
    sandbox.write("budget.xlsx", "no workbook");
    sandbox.write("plain/cueva.xlsx", std::fs::read(sandbox.path("side-note.xlsx")).unwrap());
    let run = sandbox.run("list", "").succeeds().never_mentions("budget").says("La cripta");
    let run = run.says("play ./side-note.xlsx ").says("play ./far-note.ods ").says("play ./plain ");
    run.never_mentions("play . ");
}
