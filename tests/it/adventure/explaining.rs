//! The review, the rewind, the monster book and the designer's report, through the binary.

use serde_json::{Value, json};

use crate::support::{Sandbox, fixture, script};

/// It buys a key that lay free on the floor, so the witch takes 24 life in place of 18.
const SPENDTHRIFT: &str = "Ana,1,E,E,Rat,S,Rat,S,N,N,E,E,buy 2,S,S,up,W,W,W,Witch,W";

fn lighthouse(life: u32) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("t.toml", fixture("towers/faro.toml").replace("life = 120", &format!("life = {life}")));
    sandbox
}

fn lines(answers: &str) -> String {
    script(&answers.split(',').collect::<Vec<_>>())
}

fn recorded(sandbox: &Sandbox, answers: &str) -> Value {
    sandbox.run("play t.toml --lang en --record g.rec", lines(answers));
    sandbox.run("review g.rec --json --count-work", "").succeeds().json().remove(0)
}

#[test]
fn a_review_names_the_move_and_what_was_better() {
    let sandbox = lighthouse(120);
    let review = recorded(&sandbox, SPENDTHRIFT);
    let mistakes = review["mistakes"].as_array().unwrap();
    assert_eq!(
        json!([review["score"], review["best"], review["proven"], mistakes.len()]),
        json!([116, 122, true, 1])
    );
    let Value::Object(mistake) = &mistakes[0] else { panic!("{review}") };
    assert_eq!(
        ["answer", "lost", "fatal", "proven"].map(|key| &mistake[key]),
        [&json!(13), &json!(6), &json!(false), &json!(true)]
    );
    (sandbox.run("review g.rec --count-work", "").succeeds())
        .says("You left with 116 life. The proven best: 122 life.")
        .never_mentions("dodged")
        .says("Step 13, Cellar 1;5: this lost 6 life.\nYou bought Brass key ×1 for 4 gold. Better: buy +2 attack for 4 gold. The best game meets Witch with 2 more attack, and pays 6 less.");
    sandbox.run("review g.rec --lang es --count-work", "").says("Paso 13, Cellar 1;5: perdiste 6 de vida.");
}

#[test]
fn an_undone_answer_has_no_place_and_a_fatal_move_loses_all_that_was_left() {
    // The witch, at 24, now takes more than the 21 life that is left after the rats.
    let sandbox = lighthouse(31);
    let review = recorded(&sandbox, "Ana,1,S,/undo,what,E,E,Rat,S,Rat,N,E,E,buy 2,S,S,up,W,W,W,Witch");
    let losses: Vec<_> = review["mistakes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|m| json!([m["answer"], m["lost"], m["fatal"]]))
        .collect();
    assert_eq!(
        json!([review["score"], review["best"], losses]),
        json!([null, 33, [[11, 6, false], [17, 27, true]]])
    );
}

#[test]
fn with_no_sure_win_at_the_start_there_are_no_mistakes() {
    let review = recorded(&lighthouse(10), "Ana,1,E,E,Rat,S,Rat");
    assert_eq!(review, json!({ "score": null, "best": null, "proven": true, "mistakes": [] }));
}

#[test]
fn a_save_is_reviewed_and_one_without_moves_says_so() {
    let sandbox = lighthouse(120);
    sandbox.run("play t.toml --lang en", lines("Ana,1,E,E,Rat,E,E,buy 2,/save s.json,/quit"));
    sandbox
        .run("review s.json --count-work", "")
        .succeeds()
        .says("You can still leave with 116 life.")
        .says("Step 8,");
    sandbox.write("old.json", fixture("formats/quest-save-1.json"));
    sandbox.run("review old.json --lang en", "").succeeds().says("holds no moves");
}

#[test]
fn a_recording_is_reviewed_whole_and_a_save_that_forgot_its_start_proves_nothing() {
    let sandbox = Sandbox::world(["0;0;A\n0;1;B\n0;2;C\n0;3;D\n", "0;0;Rock;1;2\n0;0;Crown;1;70\n", "", ""]);
    // The rock takes the hero's one slot, and then come more answers than a save keeps.
    let answers =
        lines("Ana,80,80,40,4,Rock,NONE,E") + &"east\nwest\n".repeat(27_000) + "/save s.json\n/quit\n";
    sandbox.run("play . --lang en --record g.rec", answers);
    let review = |file| sandbox.run(&format!("review {file} --json --count-work"), "").json().remove(0);
    let whole = review("g.rec");
    assert_eq!(
        json!([whole["best"], whole["proven"], whole["mistakes"][0]["lost"]]),
        json!([70.0, true, 68.0])
    );
    assert_eq!(review("s.json")["proven"], false);
    sandbox
        .run("review s.json --count-work", "")
        .says("start of this game was not kept")
        .never_mentions("proven");
}

#[test]
fn what_can_have_no_review_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    sandbox.run("review", "").exits(1).complains("no game has been finished");
    sandbox.run("labyrinth --record l.rec", "/quit\n");
    sandbox.run("review l.rec", "").exits(1).complains("only the adventure");
    sandbox.run("labyrinth --lang en", "/rewind\n/quit\n").says("There is no such command");
}

#[test]
fn with_no_time_a_review_proves_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("t.toml", fixture("towers/made-08.toml"));
    sandbox.run("play t.toml --record g.rec --lang en", fixture("towers/made-08.in")).succeeds();
    let review = "review g.rec --time-limit 0 --count-work";
    sandbox.run(review, "").succeeds().says("this is an estimate").never_mentions("proven best");
    assert_eq!(sandbox.run(&format!("{review} --json"), "").json()[0]["proven"], false);
}

#[test]
fn a_rewind_goes_back_to_the_last_sure_win_and_is_recorded_as_undos() {
    let sandbox = lighthouse(31);
    let answers = "Ana,1,E,E,Rat,S,Rat,/rewind,N,E,E,buy 2,S,S,up,W,W,W,/rewind,/quit";
    (sandbox.run("play t.toml --lang en --seed 1 --record g.rec", lines(answers)).succeeds())
        .says("There is no need to rewind")
        .says("Answers taken back: 1.");
    assert!(sandbox.read("g.rec").ends_with("W\nW\nW\n/undo\n# quit\n"));
    // With too little life no step wins, not even the choice of the hero.
    lighthouse(10)
        .run("play t.toml --lang en", lines("Ana,1,E,/rewind,/quit"))
        .says("No sure win is known from any step");
}

#[test]
fn piped_help_lists_every_command_of_the_adventure() {
    for world in ["t.toml", "sample", "mina"] {
        let run = lighthouse(120).run(&format!("play {world}"), "/help\n/quit\n");
        run.says("/rewind").says("/review").says("/monsters");
    }
}

#[test]
fn the_monster_book_lists_what_still_lives_in_the_whole_tower() {
    let (sandbox, climb) = (lighthouse(120), "E,E,Rat,S,Rat,N,E,E,S,S,up");
    let book = |answers: &str| {
        let frames = sandbox.run("play t.toml --json", lines(&format!("Ana,1,{answers}/monsters"))).json();
        let keys = ["name", "count", "cost", "next_attack", "attack_saves", "defence_saves"];
        let kinds = frames.last().unwrap()["events"][0]["monsters"].as_array().unwrap().clone();
        kinds.iter().map(|kind| json!(keys.map(|key| &kind[key]))).collect::<Value>()
    };
    // A rat of 20 life and 1 defence falls to one blow of 21. The witch takes 5 blows of 7, or 4 of 8.
    assert_eq!(book(""), json!([["Rat", 2, 5, 21, 5, 1], ["Witch", 1, 24, 13, 6, 0]]));
    assert_eq!(book(&format!("{climb},")), json!([["Witch", 1, 24, 13, 6, 0]]));
    sandbox.run("play t.toml", lines("Ana,1,/monstruos")).says("r Rat ×2").says("21: −5");
}

#[test]
fn the_least_life_stands_beside_the_heros_own() {
    // Both rats, at 5 each, come before the broth.
    let check = "check t.toml --least-life --count-work";
    lighthouse(120).run(check, "").succeeds().says("wins with 11 life or more, and has 120: 109 to spare");
    let sandbox = lighthouse(7);
    sandbox.run("check t.toml", "").exits(1).says("--least-life");
    sandbox.run(check, "").exits(1).says("wins with 11 life or more, and has 7: 4 too little");
    assert_eq!(sandbox.run(&format!("{check} --json"), "").json()[0]["heroes"][0]["least_life"], 11);
}

#[test]
fn where_no_life_would_do_the_report_says_what_lacks() {
    let sandbox = lighthouse(120);
    sandbox.write("t.toml", sandbox.read("t.toml").replace("defence = 5", "defence = 50"));
    sandbox.run("check t.toml --least-life", "").exits(1).says("no life would do").says("can't be hurt");
    let hero = &sandbox.run("check t.toml --least-life --json", "").json()[0]["heroes"][0];
    assert_eq!(hero.get("least_life"), Some(&Value::Null));
}

#[test]
fn the_best_game_is_a_table_with_the_greedy_player_and_what_is_wasted() {
    let sandbox = lighthouse(120);
    // The greedy player buys the first offer, which is now the key, and fights a second witch for nothing.
    let offers = ["{ attack = 2 }", "{ key = \"Brass key\" }"];
    let swapped =
        sandbox.read("t.toml").replace(&offers.join(", "), &format!("{}, {}", offers[1], offers[0]));
    sandbox.write("t.toml", swapped.replace("#XWY.<#\n#######", "#XWY.<#\n####W##"));
    (sandbox.run("solve t.toml --explain --count-work", "").succeeds())
        .says("Keeper: 122 life, the proven best. The greedy player leaves with 92 life, 75% of that.")
        .says("monster  Witch: Lamp room 2;4");
    let report = sandbox.run("solve t.toml --explain --json --count-work", "").json().remove(0);
    let fights = report["steps"].as_array().unwrap().iter().filter(|step| step["kind"] == "fight");
    assert_eq!(fights.map(|step| step["price"].clone()).collect::<Vec<_>>(), [5, 5, 18]);
    assert_eq!(
        report["untouched"],
        json!([{ "kind": "monster", "name": "Witch", "floor": 2, "row": 2, "column": 4 }])
    );
    sandbox.run("solve t.toml --explain --lang es", "").says("El jugador voraz sale con 92 de vida");
}

#[test]
fn another_hero_can_be_tried_where_heroes_are_listed() {
    let sandbox = lighthouse(120);
    // The rats fall to one blow of 21, and the witch to two.
    let solved = sandbox.run("solve t.toml --hero 50,21,0,0 --json --count-work", "").succeeds();
    assert_eq!(solved.json()[0]["score"], 50 + 30 - 6);
    sandbox.run("map t.toml --route --hero 50,21,0,0", "").succeeds();
    sandbox.run("map t.toml --route --hero 5,12,4,0", "").exits(1).complains("no sure win");
    sandbox.run("solve t.toml --hero 0,1,1,1", "").exits(2);
}

#[cfg(unix)]
mod at_a_terminal {
    use super::{SPENDTHRIFT, lighthouse, lines};
    use crate::support::Pty;

    #[test]
    fn the_last_finished_game_is_kept_for_a_review() {
        let sandbox = lighthouse(120);
        let mut game = Pty::start(&sandbox, "play t.toml --lang en");
        game.sees("name").types(&lines(SPENDTHRIFT).replace('\n', "\r")).sees("aventuras review").exits(0);
        sandbox.run("review --count-work", "").succeeds().says("You left with 116 life.").says("Step 13,");
    }

    #[test]
    fn the_screen_reads_the_book_reviews_watches_and_plays_on_from_a_mistake() {
        let (sandbox, left) = (lighthouse(120), "\x1b[D");
        let before_the_exit = SPENDTHRIFT.strip_suffix(",W").unwrap();
        sandbox.run("play t.toml --lang en", lines(&format!("{before_the_exit},/save s.json,/quit")));
        let mut game = Pty::start(&sandbox, "resume s.json --fullscreen");
        game.shows("Life 116").types(left).shows("You have won!").types("v").shows("This result is kept.");
        game.types("\r").shows("this lost 6 life");
        assert!(!game.screen().contains("Step 13") && !game.screen().contains("1;5"));
        game.types("2").shows("The best game: 1/").types(&" ".repeat(12)).shows("Life 122");
        game.types("q").shows("this lost 6 life").types("1").shows("just before that move").shows("Gold 8");
        game.types("uuu")
            .shows("Life 115")
            .types("b")
            .shows("With attack")
            .shows("21: −5")
            .shows("once your attack is");
    }
}

#[test]
fn a_key_that_is_too_dear_is_not_blamed_on_the_monsters() {
    let sandbox = lighthouse(120);
    sandbox.write("t.toml", sandbox.read("t.toml").replace("#y#", "#.#").replace("[4, 8]", "[9]"));
    (sandbox.run("check t.toml --count-work", "").exits(1))
        .says("Pedlar sells Brass key from 9 gold, and the monsters and bonuses give 8 in all")
        .never_mentions("too much life");
}

#[test]
fn a_review_says_when_a_dodged_trap_makes_its_losses_more_than_the_gap() {
    let sandbox = Sandbox::new();
    let hero = "name = 'A'\nlife = 50\nattack = 5\ndefence = 0\ndexterity = 49";
    let legend =
        "r = { monster = 'Rat', life = 10, attack = 4, defence = 0 }\n'^' = { trap = 'Pit', damage = 10 }";
    let tower = format!("trap_die = 50\n[[heroes]]\n{hero}\n[legend]\n{legend}\n[[floors]]\nmap = 'r@^X'\n");
    sandbox.write("t.toml", tower);
    // The rat takes 4 life for nothing, and the pit's 10 are dodged.
    sandbox.run("play t.toml --lang en --seed 1 --record g.rec", lines("Ana,1,W,Rat,E,E,E"));
    (sandbox.run("review g.rec --count-work", "").succeeds())
        .says("You left with 46 life. The proven best: 40 life.")
        .says("this lost 4 life")
        .says("The traps that you dodged gave some of these losses back.");
}
