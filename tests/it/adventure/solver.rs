//! The solver and its hints, through the binary.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::support::{Sandbox, fixture, script};

/// Gives `solve`'s answer, once its script is seen to win those coins.
fn solved(sandbox: &Sandbox, world: &str, options: &str) -> Value {
    let answer = sandbox.run(&format!("solve {world} --json {options}"), "").succeeds().json().remove(0);
    let answers: Vec<String> = serde_json::from_value(answer["script"].clone()).unwrap();
    let played = sandbox.run(&format!("play {world} --json --expect won"), script(&answers)).succeeds();
    assert_eq!(played.json().pop().unwrap()["score"].as_f64(), answer["coins"].as_f64(), "{world}");
    answer
}

fn assert_proven(answer: &Value, coins: &str, world: &str) {
    let found = (answer["coins"].as_f64(), answer["bound"].as_f64(), answer["proven"].as_bool());
    assert_eq!(found, (coins.parse().ok(), coins.parse().ok(), Some(true)), "{world}");
}

/// `results.tsv` holds what a plain search in C++ found. On the two largest it gave up before a proof.
#[test]
fn each_benchmark_quest_is_proven_at_the_listed_coins() {
    let sandbox = Sandbox::with("quests");
    for line in fixture("quests/results.tsv").lines().skip(1) {
        let [world, _, _, coins, ..] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        assert_proven(&solved(&sandbox, world, "--time-limit 600"), coins, world);
    }
}

/// The results come from a subset-sum table.
#[test]
fn worlds_whose_values_follow_their_weights_are_proven() {
    let sandbox = Sandbox::with("hard");
    for (world, coins) in [("pile-38", "889.72"), ("subset-4", "889.96"), ("gold-8", "830")] {
        assert_proven(&solved(&sandbox, world, "--time-limit 600"), coins, world);
    }
}

#[test]
fn a_hard_world_cut_short_has_a_plan_that_wins_and_a_bound_above_the_known_one() {
    let answer = solved(&Sandbox::with("hard"), "pierce-12", "--hero 110,40,40,60 --time-limit 1");
    assert!(answer["bound"].as_u64() >= Some(8972) && answer["proven"] == false, "{answer}");
}

fn quest(plain: [&str; 4], hero: [i32; 4], bonuses: &str) -> Sandbox {
    let (sandbox, [life, attack, defence, dexterity]) = (Sandbox::world(plain), hero);
    let skills = format!("life = {life}\nattack = {attack}\ndefence = {defence}\ndexterity = {dexterity}");
    sandbox.write("mundo.toml", format!("[[heroes]]\nname = 'Ana'\n{skills}\n"));
    sandbox.write("mejoras.txt", bonuses);
    sandbox
}

/// Every room has a rat that takes 1 life, and every tenth a potion. The one item lies by the exit.
#[test]
fn a_quest_of_900_rooms_gets_its_plan() {
    let [mut rooms, mut rats, mut potions] = [const { String::new() }; 3];
    for (row, column) in (0..900).map(|room| (room / 30, room % 30)) {
        writeln!(rooms, "{row};{column};Sala").unwrap();
        writeln!(rats, "{row};{column};Rata;20;2;0").unwrap();
        if column % 10 == 5 {
            writeln!(potions, "{row};{column};Agua;vida;2").unwrap();
        }
    }
    let sandbox = quest([&rooms, "29;28;Joya;1;7", &rats, ""], [100, 10, 1, 4], &potions);
    assert_proven(&solved(&sandbox, ".", "--time-limit 600"), "7", "the rats");
}

const ROW_OF_THREE: &str = "0;0;Puerta\n0;1;Pasillo\n0;2;Calle";

#[test]
fn a_hint_in_a_quest_drops_what_is_in_the_way_of_better_loot() {
    let sandbox = quest([ROW_OF_THREE, "0;0;Piedra;1;1\n0;1;Rubí;1;2.5", "", ""], [10, 2, 0, 4], "");
    sandbox
        .run("play .", script(&["Eva", "1", "Piedra", "E", "/hint"]))
        .says("Pista: escribe «soltar Piedra». La mejor puntuación segura es 2,5.");
}

#[test]
fn a_hint_in_a_quest_tells_a_lost_game_from_one_that_needs_luck() {
    for (dexterity, text) in
        [(1, "Puedes probar suerte"), (0, "ya no se puede ganar, ni siquiera con suerte")]
    {
        let sandbox = quest([ROW_OF_THREE, "", "", "0;1;Foso;10"], [10, 2, 0, dexterity], "");
        sandbox.run("play .", script(&["Eva", "1", "/hint"])).says(text);
    }
}

#[test]
fn a_piped_hint_says_when_not_even_luck_would_win() {
    Sandbox::world([ROW_OF_THREE, "", "0;1;Dragón;999;999;0", ""])
        .run("play .", script(&["Eva", "/hint"]))
        .says("Desde aquí ya no se puede ganar, ni siquiera con suerte. Puedes usar /rebobinar.");
}

#[test]
fn the_samples_script_scores_2090() {
    let sandbox = Sandbox::new();
    let solved = sandbox.run("solve sample", "").exits(0).complains("2090 coins").complains("proven best");
    sandbox
        .run("play sample --expect won", solved.stdout)
        .succeeds()
        .says("Tu mochila vale 2090.0 monedas\n");
}

/// `results.tsv` holds what OR-Tools CP-SAT found, and the bound that it proved.
#[test]
fn each_benchmark_world_is_proven_within_cp_sats_range_and_its_script_wins() {
    let sandbox = Sandbox::with("solver");
    for line in fixture("solver/results.tsv").lines().skip(1) {
        let [world, _, _, coins, bound, _] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let answer = solved(&sandbox, world, "--time-limit 600");
        let best = answer["coins"].as_u64().unwrap();
        assert!((coins.parse().unwrap()..=bound.parse().unwrap()).contains(&best), "{world}: {best}");
        assert_eq!((&answer["bound"], &answer["proven"]), (&json!(best), &json!(true)), "{world}");
        // No trap can hit this hero, so one seed stands for all.
        assert!(answer["hero"]["dexterity"].as_u64() >= Some(50));
    }
}

#[test]
fn out_of_time_the_plan_still_wins_and_the_bound_still_holds() {
    let sandbox = Sandbox::new();
    let [hasty, best] = ["0", "600"]
        .map(|limit| sandbox.run(&format!("solve galeon --json --time-limit {limit}"), "").json().remove(0));
    let scores = [&hasty["coins"], &best["coins"], &hasty["bound"]].map(|coins| coins.as_u64().unwrap());
    assert!(scores.is_sorted() && hasty["proven"] == false, "{hasty}");
    let solved = sandbox.run("solve galeon --time-limit 0", "").exits(0).complains("not proven");
    sandbox.run("play galeon --expect won", solved.stdout).succeeds();
}

#[test]
fn a_given_hero_pays_a_trap_at_each_entry() {
    // The side room costs two entries into the pit's: 60 life in all.
    let sandbox = Sandbox::world([
        "0;0;A\n1;0;Foso\n2;0;Cueva\n1;1;B\n1;2;C\n2;2;Fin",
        "2;0;Oro;1;9",
        "",
        "1;0;Foso;30",
    ]);
    let coins = |life| {
        sandbox.run(&format!("solve . --json --hero {life},2,1,1"), "").json().remove(0)["coins"].clone()
    };
    assert_eq!([coins(61), coins(60)], [json!(9), json!(0)]);
}

#[test]
fn values_that_follow_weights_get_a_good_plan_even_with_no_time() {
    let grams = (1..=300).map(|k| 1000 + k * k * 37 % 8000);
    let items: Vec<_> = grams.map(|grams| format!("0;0;Saco;{grams}e-3;{grams}")).collect();
    let sandbox = Sandbox::world(["0;0;A", &items.join("\n"), "", ""]);
    // This hero lifts 50 kg, and a gram is worth a coin.
    let answer =
        sandbox.run("solve . --json --hero 50,100,1,99 --time-limit 0", "").succeeds().json().remove(0);
    assert!((49_900..=50_000).contains(&answer["coins"].as_u64().unwrap()), "{answer}");
}

#[test]
fn a_crowded_room_is_scripted_from_the_end_of_its_lists() {
    let monsters = "0;0;Rata;1;0;0\n".repeat(50_000);
    let run =
        Sandbox::world(["0;0;A", "0;0;Oro;0;5\n0;0;Oro;0;7", &monsters, ""]).run("solve .", "").exits(0);
    assert_eq!(run.says("\n50000\n49999\n").says("\n2\nRata\n2\nOro\n").stdout.lines().count(), 50_007);
}

/// Each floor is 100 tiles wide and high, and takes its tiles from the pattern in turn.
fn full_floors(hero: &str, legend: &str, pattern: &str, floors: usize) -> Sandbox {
    let mut text = format!(
        "title = 'T'\n[[heroes]]\nname = 'H'\nattack = 20\ndefence = 5\n{hero}\n[legend]\n{legend}\n"
    );
    for floor in 1..=floors {
        let mut tiles: Vec<char> = pattern.chars().cycle().take(10_000).collect();
        (tiles[0], tiles[9999]) =
            (if floor == 1 { '@' } else { '<' }, if floor == floors { 'X' } else { '>' });
        let rows: Vec<String> = tiles.chunks(100).map(String::from_iter).collect();
        writeln!(text, "[[floors]]\nmap = '''\n{}\n'''", rows.join("\n")).unwrap();
    }
    let sandbox = Sandbox::new();
    sandbox.write("t.toml", text);
    sandbox
}

/// Solves within 512 MiB of data, and with a hundred readings of the clock.
fn solved_in_haste(sandbox: &Sandbox) -> Value {
    let command = "ulimit -d 524288; aventuras solve t.toml --json --count-work --time-limit 0.001";
    sandbox.shell(command).succeeds().json().remove(0)
}

const RAT: &str = "r = { monster = 'Rat', life = 30, attack = 6, defence = 1, gold = 1 }";

/// A rat takes 1, and the shortest way across a floor passes 197 of them.
#[test]
fn floors_full_of_rats_are_won_by_a_straight_walk_which_is_proven_the_best() {
    let answer = solved_in_haste(&full_floors("life = 1000", RAT, "r", 3));
    assert_eq!((&answer["score"], &answer["proven"]), (&json!(1000 - 3 * 197), &json!(true)));
}

/// Each floor has 4,800 gates with 5,198 guards, and a walk down its first column and along its last row.
#[test]
fn thousands_of_gates_with_thousands_of_guards_take_little_memory() {
    let pattern = format!("r{}r", "g".repeat(98)).repeat(49) + &"r".repeat(5100);
    let legend = format!("{RAT}\ng = {{ gate = 'Gate', guards = 'r' }}");
    assert_eq!(solved_in_haste(&full_floors("life = 1000", &legend, &pattern, 3))["score"], 1000 - 3 * 197);
}

/// All the gold buys 100,000 potions, which is more purchases than the search takes in.
#[test]
fn millions_of_purchases_take_little_memory_and_leave_the_bound_true() {
    let legend = format!(
        "s = {{ shop = 'Shop', prices = {:?}, offers = [{{ attack = 1 }}, {{ life = 5 }}] }}",
        [1; 1000]
    );
    let answer = solved_in_haste(&full_floors("life = 1000\ngold = 100000", &legend, "s.........", 1));
    assert!(
        answer["score"].as_u64() >= Some(1000) && answer["bound"].as_u64() >= Some(501_000),
        "{}",
        answer["bound"]
    );
}

#[test]
fn the_pawnshops_best_needs_its_secret_and_any_win_needs_its_loan() {
    let sandbox = Sandbox::with("towers");
    for (without, life) in [("", json!(60)), ("--without %", json!(45)), ("--without L", Value::Null)] {
        let answer = sandbox.run(&format!("solve terms.toml --json {without}"), "").json().remove(0);
        assert_eq!((&answer["score"], &answer["proven"]), (&life, &json!(true)), "{without}");
    }
}

/// Any change to the search moves these figures. A higher score or a lower bound is a gain.
#[test]
fn a_fixed_amount_of_work_gives_these_scores_and_bounds() {
    let sandbox = Sandbox::with("towers");
    let found = ["made-02.toml", "made-04.toml", "made-08.toml", "manana"].map(|tower| {
        // Threads would share the work out differently on each run.
        let command =
            format!("RAYON_NUM_THREADS=1 aventuras solve {tower} --json --count-work --time-limit 2");
        let answer = sandbox.shell(&command).json().remove(0);
        ["score", "bound"].map(|figure| answer[figure].as_u64().unwrap_or(0))
    });
    assert_eq!(found, [[138, 138], [292, 1131], [1624, 3975], [832, 1282]]);
}
