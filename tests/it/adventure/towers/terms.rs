//! Costs, guards, levers, passages, secrets, and texts before and after.

use serde_json::{Value, json};

use super::{play, tower};
use crate::support::fixture;

/// It takes the loan, pulls the winch, kills the rat and pays the turnstile.
const TO_THE_OFFICE: &str = "W,W,S,through,E,E,W,W,through,N,E,E,S,Rat,S,E,E,E,up";

fn terms() -> String {
    fixture("towers/terms.toml")
}

/// Gives the frame that follows these answers.
fn after(text: &str, answers: &str) -> Value {
    play(&tower(text), "--json", answers).json()[2 + answers.split_terminator(',').count()].clone()
}

fn event(frame: &Value, kind: &str) -> Value {
    frame["events"]
        .as_array()
        .unwrap()
        .iter()
        .find(|event| event["type"] == kind)
        .cloned()
        .unwrap_or_default()
}

#[test]
fn the_pawnshop_is_won_with_60_life_in_its_own_language() {
    let sandbox = tower(&terms());
    let run = sandbox.run("play t.toml --expect won", fixture("towers/terms.in")).succeeds();
    run.says("A tower by Aventuras").says("You leave with 60 life.");
    sandbox.run("play t.toml --lang es", fixture("towers/terms.in")).says("Sales con 60 de vida.");
}

#[test]
fn a_cost_is_paid_once_before_what_it_gives_and_must_leave_life() {
    let frame = after(&terms(), "W,W");
    assert_eq!(event(&frame, "paid")["costs"], json!({"life": 25, "gold": 0, "keys": {}}));
    let status = &after(&terms(), "W,W,E,W")["status"];
    assert_eq!([&status["life"], &status["gold"]], [75, 10]);
    let poor = |life: i32| terms().replace("life = 100", &format!("life = {life}"));
    assert_eq!(after(&poor(26), "W,W")["status"]["life"], 1);
    play(&tower(&poor(25)), "", "W,W").says("Loan: you can't afford it; costs 25 life.");
}

#[test]
fn a_cost_takes_several_keys_of_a_kind() {
    let text = terms().replace("costs = { life = 25 }", "costs = { keys = { Ticket = 2 } }");
    let holding =
        |count| text.replace("defence = 2\n", &format!("defence = 2\nkeys = {{ ticket = {count} }}\n"));
    assert_eq!(after(&holding(3), "W,W")["status"]["keys"], json!({"Ticket": 1}));
    assert_eq!(after(&holding(1), "W,W")["status"]["gold"], 0);
}

#[test]
fn a_lever_on_another_floor_opens_a_gate_and_a_passage_goes_both_ways() {
    play(&tower(&terms()), "", "S,Rat,S,E").says("Grille: it is still shut; first: Winch.");
    assert_eq!(after(&terms(), "W,W,S,through")["status"]["floor"], 3);
    let run = play(&tower(&terms()), "", TO_THE_OFFICE).says("Winch: you pull it.\nGrille: it opens.");
    run.says("Turnstile: you pay 1 gold.").says("─── Office ───");
    play(&tower(&terms()), "", "through").says("To go through you must stand on a passage.");
}

#[test]
fn a_secret_is_wall_until_the_hero_walks_into_it() {
    let row = |answers| event(&after(&terms(), answers), "floor")["map"][1].clone();
    assert_eq!([row("E,E,/floor"), row("E,E,E,/floor")], ["#L...?", "#L...?.*"]);
    assert_eq!(after(&terms(), "E,E")["prompt"]["choices"], json!(["W"]));
    assert_eq!(event(&after(&terms(), "E,E,E"), "secret_found")["name"], "Loose brick");
    let dear = terms().replace("brick\",", "brick\", costs = { gold = 1 },");
    play(&tower(&dear), "", "E,E,E").says("There is no way east.").never_mentions("Loose brick");
}

#[test]
fn a_boss_speaks_first_and_a_guarded_secret_shows_when_it_falls() {
    let beside = format!("{TO_THE_OFFICE},E");
    play(&tower(&terms()), "", &beside).says("Bailiff. Ticket, please.").never_mentions("Broth");
    let run = play(&tower(&terms()), "", &format!("{beside},S,N,E,1"));
    assert_eq!(run.stdout.matches("Ticket, please.").count(), 1);
    run.says("A panel slides back.\nBroth: nothing guards it now.");
}

#[test]
fn a_mistake_in_these_keys_is_shown_at_its_line_and_column() {
    let cases = [
        ("{ life = 25 }", "{ lfe = 25 }", "14:44", "did you mean `life`?"),
        ("{ life = 25 }", "25", "14:42", "a table, such as"),
        ("{ life = 25 }", "{ life = -1 }", "14:51", "from 0 to"),
        ("gold = 3 }", "gold = 3, costs = { life = 1 } }", "12:70", "unknown key `costs`"),
        ("\"Chute\" }", "\"Chute\", guards = \"r\" }", "22:26", "unknown key `guards`"),
        ("guards = \"w\"", "guards = \"T\"", "20:36", "`T` is not a monster, bonus, key, door or lever"),
        (", anywhere = true", "", "31:5", "none of this gate's guards is on floor 1"),
        (", costs = { gold = 1 }", "", "21:5", "missing key `guards`"),
        ("#1.w#", "#..w#", "30:2", "this passage has no other end"),
        ("#1.w#", "#11w#", "48:3", "this passage already has two ends"),
        ("#1.w#", "#1<w#", "37:1", "floor 2 has no stairs up"),
        ("brick\", hidden = true", "brick\", hidden = 1", "17:41", "true or false"),
        ("\"en\"", "\"fr\"", "3:12", "language"),
    ];
    for (right, wrong, place, cause) in cases {
        let run = tower(&terms().replace(right, wrong)).run("check t.toml", "").exits(1);
        run.complains(&format!("t.toml:{place}\n")).complains(cause);
    }
}
