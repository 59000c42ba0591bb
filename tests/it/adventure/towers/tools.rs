use std::fmt::Write;

use serde_json::{Value, json};

use super::{every_tile, tower};
use crate::support::{Sandbox, fixture};

#[test]
fn the_map_draws_every_floor_and_keeps_a_name_as_text() {
    let sandbox = tower(&every_tile().replace("Twins", "<b>&"));
    let run = sandbox.run("map t.toml", "").succeeds();
    run.says("██$ @ r · = !")
        .says("2. Floor 2")
        .says("t <b>& (life 30, attack 7, defence 2, strikes 2 times)");
    sandbox.run("map t.toml --svg t.svg", "").succeeds();
    let picture = sandbox.read("t.svg");
    assert!(picture.contains("&lt;b&gt;&amp;") && !picture.contains("<b>"));
}

#[test]
fn bots_climb_and_are_counted_by_life() {
    let report =
        &tower(&every_tile()).run("simulate t.toml --seed 1 --games 200 --json", "").succeeds().json()[0];
    assert!(report["wins"].as_u64() > Some(0) && report["best_score"].as_u64() > Some(100), "{report}");
    assert!(report["best_coins"].is_null());
}

/// A tower of one floor, for a hero with 50 life, 10 attack and 1 defence.
fn floor(legend: &str, map: &str) -> Sandbox {
    tower(&format!(
        "[[heroes]]\nname = 'H'\nlife = 50\nattack = 10\ndefence = 1\n[legend]\n{legend}\n[[floors]]\nmap = '''\n{map}'''\n"
    ))
}

fn report(sandbox: &Sandbox, command: &str) -> Value {
    sandbox.run(&format!("{command} --json --count-work"), "").json().remove(0)
}

#[test]
fn each_obstacle_has_its_price_and_its_powers_and_the_dearest_comes_first() {
    let legend = "r = { monster = 'Rat', life = 11, attack = 2, defence = 0 }
        W = { monster = 'Witch', life = 90, attack = 250, defence = 0, magic = true }
        B = { monster = 'Boss', life = 100, attack = 301, defence = 0 }";
    let obstacles = json!([
        "Boss (life 100, attack 301, defence 0), in 0;3 of floor 1, costs at least 2700 life",
        "Witch (magic: life 90, attack 250, defence 0, ignores your defence), in 0;2 of floor 1, costs at least 2000 life",
        "Rat (life 11, attack 2, defence 0), in 0;1 of floor 1, costs at least 1 life",
    ]);
    assert_eq!(report(&floor(legend, "@rWBX"), "check t.toml")["obstacles"], obstacles);
}

#[test]
fn a_fight_that_costs_more_than_the_most_life_is_not_called_hopeless() {
    let sandbox = floor("d = { monster = 'Dragon', life = 100000, attack = 20001, defence = 9 }", "@dX");
    let run =
        sandbox.run("check t.toml --least-life --count-work", "").exits(1).never_mentions("no life would");
    run.says("costs at least 1999980000 life").says("needs more than 1000000000 life");
    assert_eq!(report(&sandbox, "check t.toml --least-life")["heroes"][0].get("least_life"), None);
}

#[test]
fn a_wrong_best_is_shown_on_its_own_line() {
    let sandbox = floor("", "@X");
    sandbox.write("t.toml", sandbox.read("t.toml").replace("[legend]", "best = 7\n[legend]"));
    assert_eq!(report(&sandbox, "check t.toml")["warnings"][0]["text"], "best = 7");
}

#[test]
fn a_key_of_a_hero_at_the_top_is_sent_to_its_place_and_is_never_offered() {
    let sandbox = floor("", "@X");
    sandbox.write("t.toml", format!("best = 7\nzzzzzz = 1\n{}", sandbox.read("t.toml")));
    let errors = &report(&sandbox, "check t.toml")["errors"];
    assert_eq!(errors[0]["help"], "move it under [[heroes]]");
    let offered: Vec<_> = errors[1]["help"].as_str().unwrap().split(", ").collect();
    assert!(offered.contains(&"floors") && !offered.contains(&"best") && !offered.contains(&"points"));
}

#[test]
fn a_tile_out_of_reach_is_named_with_what_bars_it() {
    let legend = "r = { monster = 'Rat', life = 1, attack = 0, defence = 0 }
        G = { gate = 'Grille', guards = 'r' }";
    let run = floor(legend, "X@G\n##r").run("check t.toml --strict --count-work", "").exits(1);
    let cause =
        "Grille, in 0;2 of floor 1, has a guard that can't be reached or hurt: Rat, in 1;2 of floor 1";
    run.complains(&format!("`Grille` never opens: {cause}"))
        .complains(&format!("`Rat`, in 1;2 of floor 1, can't be reached: {cause}"));
}

const SWORD_AND_OGRE: &str = "s = { bonus = 'Sword', attack = 10 }
    r = { monster = 'Rat', life = 20, attack = 4, defence = 0 }
    g = { monster = 'Guard', life = 20, attack = 6, defence = 0 }
    O = { monster = 'Ogre', life = 40, attack = 11, defence = 0 }";

#[test]
fn the_report_says_what_each_symbol_is_worth_and_where_greed_goes_wrong() {
    // The guard costs 5, and then the sword makes the rat free and the ogre cost 10. Without it they cost 3 and 30.
    let sandbox = floor(SWORD_AND_OGRE, "sg@rOX");
    let explained = report(&sandbox, "solve t.toml --explain");
    let worth = |entry: &Value| (entry["score"].as_f64(), entry["proven"] == true);
    let without: Vec<_> = explained["without"].as_array().unwrap().iter().map(worth).collect();
    assert_eq!(without, [Some(17.0), None, Some(17.0), None].map(|score| (score, true)));
    let mistake = &explained["greedy_mistakes"][0];
    assert_eq!(mistake["lost"].as_f64(), Some(3.0));
    let run = sandbox.run("solve t.toml --explain --count-work", "").succeeds().never_mentions("Piso");
    run.says("17 life (−18)")
        .says("Floor 1 0;3: this lost 3 life. You fought Rat for 3 life.")
        .says("fight Guard");
}

#[test]
fn a_script_without_a_symbol_never_enters_it_and_wins_the_real_game() {
    let sandbox = floor(SWORD_AND_OGRE, "sg@rOX");
    let script =
        sandbox.run("solve t.toml --without s --count-work", "").exits(0).complains("17 life").stdout;
    sandbox.run("play t.toml --lang en --expect won", script).exits(0).says("17 life");
    sandbox.run("solve t.toml --without s --without O", "").exits(1).complains("t without s O: no sure win");
    sandbox.run("solve t.toml --without s --explain --count-work", "").says("H: 17 life, the proven best.");
    sandbox.run("solve t.toml --without z", "").exits(2).complains("the legend has s r g O");
    sandbox.run("solve mina --without z", "").exits(2).complains("only to a tower");
}

#[test]
fn a_tower_that_cannot_be_won_is_shown_with_the_least_life_that_wins() {
    let sandbox = floor(SWORD_AND_OGRE, "@OOX");
    let run = sandbox.run("solve t.toml --explain --count-work", "").exits(1);
    run.says("H would win with 61 life, and no less").says("Ogre");
    let explained = report(&sandbox, "solve t.toml --explain");
    assert_eq!([&explained["least_life"], &explained["steps"][1]["life"]], [61, 1]);
    assert!(explained["score"].is_null());
}

#[test]
fn heroes_whose_turn_comes_after_the_time_limit_are_not_solved() {
    let (sandbox, mut heroes) = (floor(SWORD_AND_OGRE, "sg@rOX"), String::new());
    for number in 0..500 {
        writeln!(heroes, "[[heroes]]\nname = 'h{number}'\nlife = 60\nattack = 10\ndefence = 1").unwrap();
    }
    sandbox.write("t.toml", sandbox.read("t.toml") + &heroes);
    let explained = report(&sandbox, "solve t.toml --explain --time-limit 0");
    assert!(explained["proven"] == false && explained["heroes"][500]["proven"] == false, "{explained}");
    assert_eq!(report(&sandbox, "check t.toml --time-limit 0")["heroes"][500]["winnable"], "unknown");
}

#[test]
fn every_tool_knows_costs_guards_levers_passages_and_secrets() {
    let sandbox = tower(&fixture("towers/terms.toml"));
    sandbox.run("check t.toml --strict --count-work", "").succeeds().says("winnable: always");
    (sandbox.run("map t.toml --route --count-work", "").succeeds())
        .says("L Loan (+10 gold; costs 25 life)")
        .says("! Broth (+30 life; beat: Bailiff; hidden)")
        .says("= Grille (first: Winch)")
        .says("1 Chute (joins 2;1 of floor 1 and 1;1 of floor 3)")
        .says("the route for 60 life");
    sandbox.run("map t.toml --svg t.svg", "").succeeds();
    assert_eq!(sandbox.read("t.svg").matches("stroke-dasharray").count(), 2);
    assert_eq!(report(&sandbox, "simulate t.toml --seed 1 --games 300")["best_score"], 60.0);
    assert_eq!(report(&sandbox, "solve t.toml --without %")["score"], 45);
    let explained = report(&sandbox, "solve t.toml --explain");
    let without = |symbol: &str| {
        let entry = explained["without"].as_array().unwrap().iter().find(|entry| entry["symbol"] == symbol);
        entry.map(|entry| (entry["score"].as_f64(), entry["proven"] == true))
    };
    assert_eq!(["%", "L"].map(without), [Some((Some(45.0), true)), Some((None, true))]);
}

#[test]
fn a_tile_that_no_order_of_play_opens_gets_a_warning() {
    for (entry, cause) in [
        ("costs = { gold = 6 }", "costs 6 gold, which no hero can pay by then"),
        ("costs = { life = 50 }", "costs 50 life, which no hero"),
        ("costs = { keys = { Tin = 2 } }", "costs Tin ×2, which no hero"),
        ("guards = 'b'", "has a guard that can't be reached or hurt: Lever"),
    ] {
        let legend = format!(
            "a = {{ bonus = 'Hoard', gold = 9, {entry} }}\nb = {{ lever = 'Lever', guards = 'a' }}
            g = {{ bonus = 'Coins', gold = 5 }}\nk = {{ key = 'Tin' }}\nD = {{ door = 'Tin' }}"
        );
        let run = floor(&legend, "agk@DX\n#b").run("check t.toml --strict --count-work", "").exits(1);
        run.says("winnable: always").complains("`Hoard` never opens").complains(cause);
    }
}

#[test]
fn tolls_that_add_up_to_too_much_are_the_obstacle() {
    let legend = "g = { bonus = 'Coins', gold = 5 }\nT = { gate = 'Toll', costs = { gold = 3 } }
        B = { gate = 'Thorns', costs = { life = 30 } }";
    let obstacle = |map| report(&floor(legend, map), "check t.toml")["obstacles"][0].clone();
    assert_eq!(obstacle("g@TTX"), "the way costs 6 gold, and only 5 can be reached");
    assert_eq!(obstacle("@BBX"), "Thorns, in 0;1 of floor 1, costs 30 life");
}
