//! Workbooks as a spreadsheet program saved them, beside the CSV files of their sheets.

use crate::support::Sandbox;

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
