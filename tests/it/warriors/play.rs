//! A run, and how it is typed and shown.

use serde_json::json;

use super::{VLAD, progress, prompts, recorded, refusals, sandbox};

const SCENARIO: &str = "warriors --hero mage --map scenario.txt --seed 10";

#[test]
fn the_statements_scenario_is_played_from_an_account_and_replays_without_one() {
    let (sandbox, recording) = (sandbox(), recorded("scenario.rec"));
    let arguments = "warriors --accounts accounts.json --map scenario.txt --seed 10 --record run.rec";
    let played = sandbox.run(arguments, VLAD.to_owned() + &recording).succeeds();
    assert!(played.stdout.ends_with(&recorded("scenario.out")));
    assert_eq!(sandbox.read("run.rec"), recording.replace("../../../data/warriors/", ""));
    // 35, 10 from the enemy and 5 from the portal make the 50 that level 1 costs.
    assert_eq!(progress(&sandbox, 1), [16, 2, 0]);
    assert_eq!(sandbox.run("replay run.rec", "").succeeds().stdout, recorded("scenario.out"));
    assert_eq!(progress(&sandbox, 1), [16, 2, 0]);
}

#[test]
fn each_class_has_its_immunity_and_its_main_attribute() {
    let classes =
        [("Warrior", "fire", "strength"), ("mago", "ice", "charisma"), ("PICARO", "earth", "dexterity")];
    for (class, immunity, main) in classes {
        let status = |level| {
            sandbox().run(&format!("warriors --json --hero {class} --level {level}"), "q").json()[0]["status"]
                .clone()
        };
        let (first, third) = (status(1), status(3));
        assert_eq!(first["immunity"], immunity);
        for attribute in ["strength", "dexterity", "charisma"] {
            let [first, third, best] =
                [&first[attribute], &third[attribute], &first[main]].map(|n| n.as_u64().unwrap());
            assert_eq!(
                (first == best, third - first),
                if attribute == main { (true, 4) } else { (false, 2) }
            );
            assert!(first <= best);
        }
    }
}

#[test]
fn commands_are_read_in_any_case_and_either_language() {
    let frames = |input: &str| sandbox().run(&format!("{SCENARIO} --json"), input.replace(',', "\n")).json();
    let letters = frames("E,W,E,E,E,E,S,N,S,S,S,U,0,U 2,A,Q");
    assert_eq!(refusals(&letters), [""; 0]);
    assert_eq!(frames("e,o,e,e,e,e,s,n,s,s,s,u,0,u2,a,q"), letters);
    assert_eq!(frames("Este,oeste,EAST,e,e,e,sur,north,south,s,s,usar,volver,use 2,Atacar,salir"), letters);
}

#[test]
fn each_wrong_command_has_its_reason() {
    let input = "N,x,A,E,E,E,E,S,S,S,N,1,U 4,U,x,1,U 1,U 1,U,Q".replace(',', "\n");
    let frames = sandbox().run(&format!("{SCENARIO} --json"), input).succeeds().json();
    let expected = [
        "blocked",
        "not_a_direction",
        "no_enemy",
        "no_escape",
        "not_an_action",
        "no_such_spell",
        "no_such_spell",
        "no_spells_left",
    ];
    assert_eq!(refusals(&frames), expected);
    assert_eq!(prompts(&frames)[12..17], ["action", "action", "spell", "spell", "action"]);
    assert_eq!(frames[20]["outcome"], "quit");
}

#[test]
fn a_spell_that_costs_more_than_the_mana_left_is_neither_offered_nor_cast() {
    // The spells cost 10, 10 and 20, and a warrior has 25.
    let input = "E,E,E,E,S,S,S,U 1,U,2,0,/undo,/undo,/undo,U 3,U,Q".replace(',', "\n");
    let frames = sandbox().run("warriors --hero warrior --map scenario.txt --seed 10 --json", input).json();
    assert_eq!(frames[9]["prompt"]["choices"], json!(["1", "0"]));
    assert_eq!(
        frames[10]["events"],
        json!([{ "type": "refused", "reason": "not_enough_mana", "cost": 20, "mana": 15 }])
    );
    assert_eq!(frames[15]["prompt"]["choices"], json!(["A"]));
    assert_eq!(refusals(&frames[16..]), ["not_enough_mana"]);
}

#[test]
fn json_gives_away_neither_the_map_nor_the_enemys_spells() {
    let frames = sandbox().run(&format!("{SCENARIO} --json"), "E\nE\nE\nE\nS\nS\nS\nQ\n").json();
    assert_eq!(
        frames[6]["events"][1],
        json!({ "type": "map", "rows": ["VVVVV", "NNNNV", "NNNNP", "NNNNN", "NNNNN"] })
    );
    assert_eq!(frames[7]["status"]["board"], json!(["VVVVV", "NNNNV", "NNNNV", "NNNNP", "NNNNN"]));
    let enemy = json!({
        "kind": "wraith", "life": 43, "max_life": 43, "mana": 48, "max_mana": 48, "attack": 9, "immunities": ["fire"]
    });
    assert_eq!(frames[7]["status"]["enemy"], enemy);
}

#[test]
fn a_death_with_no_account_ends_the_program_and_writes_no_file() {
    let sandbox = sandbox();
    let (files, arguments) =
        (sandbox.files(), "warriors --hero rogue --map gauntlet.txt --seed 4 --expect lost");
    sandbox.run(arguments, recorded("english-plain-death.rec")).succeeds().says("\nGAME OVER\n");
    assert_eq!(sandbox.files(), files);
}

#[test]
fn a_name_that_looks_like_an_option_survives_a_recording() {
    let sandbox = sandbox();
    let played =
        sandbox.run("warriors --hero rogue \"--name=--map 'x\" --seed 1 --record a.rec", "q").succeeds();
    assert_eq!(sandbox.run("replay a.rec", "").says("--map 'x, pícaro").stdout, played.stdout);
}

#[test]
fn wrong_arguments_are_explained() {
    let cases = [
        ("--hero bard", "warrior, mage or rogue"),
        ("--hero mage --level 0", "from 1 to 1000"),
        ("--hero mage --name ' '", "1 to 60 characters"),
        ("--level 3", "--hero"),
        ("--hero mage --accounts accounts.json", "cannot be used with"),
    ];
    for (arguments, cause) in cases {
        sandbox().run(&format!("warriors {arguments}"), "").exits(2).complains(cause);
    }
}

#[test]
fn a_wrong_class_is_echoed_without_its_control_characters() {
    let run = sandbox().run("warriors --hero 'a\u{7}\rb'", "").exits(2).complains("a class is");
    run.never_mentions("\u{7}").never_mentions("\r");
}

#[test]
fn a_bare_class_is_a_guest() {
    let play = |arguments| sandbox().run(arguments, "Q\n").succeeds().stdout;
    assert_eq!(play("warriors mago --level 3 --seed 1"), play("warriors --hero mage --level 3 --seed 1"));
    sandbox().run("warriors mage --hero rogue", "").exits(2);
}

#[test]
fn a_death_is_scored_in_the_file_that_is_named_which_a_guests_save_remembers() {
    let sandbox = sandbox();
    // One step east is a portal. A hero who then sweeps each map and only attacks must fall in the end.
    let sweep = "E\nA\nA\nA\nA\nA\nA\n".repeat(9) + "S\nA\nA\nA\n" + &"W\nA\nA\nA\nA\nA\nA\n".repeat(9);
    let answers =
        [sweep.clone() + "S\n", sweep.replace('S', "N") + "N\n"].map(|way| way.repeat(5)).concat().repeat(9);
    let options = "--map portal.txt --seed 1 --scores s.txt --date 2024-04-08";
    sandbox.run(&format!("warriors mage {options} --expect lost"), &answers).exits(0);
    sandbox.run(&format!("warriors rogue {options}"), "/save game.json\nQ\n").exits(0);
    sandbox.run("resume game.json --date 2024-04-09 --expect lost", &answers).exits(0);
    sandbox.run(&format!("warriors {options} --expect lost"), format!("{VLAD}{answers}")).exits(0);
    let scores = sandbox.read("s.txt");
    let lines: Vec<Vec<_>> = scores.lines().map(|line| line.split('\t').collect()).collect();
    let expected = [["2024-04-08", "Silvano"], ["2024-04-09", "Vesper"], ["2024-04-08", "Vlad Cenușiu"]];
    assert_eq!(lines.iter().map(|line| [line[0], line[3]]).collect::<Vec<_>>(), expected);
    assert!(lines.iter().all(|line| line[1] != "0"), "{scores}");
    sandbox.run("warriors mage --map portal.txt --scores portal.txt", "").exits(1);
}
