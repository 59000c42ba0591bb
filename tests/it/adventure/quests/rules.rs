use serde_json::json;

use super::{crypt, play};
use crate::support::script;

#[test]
fn a_bonus_is_taken_once_and_makes_a_later_fight_cheaper() {
    // At 6 a blow it takes 5 blows, and 4 of 6 come back. At 15 it takes 2, and 1 comes back.
    play(&crypt(&[]), "S,1").says("costs 24 life").says("you win in 5 blows and lose 24 life. Life: 26.");
    let run = play(&crypt(&[]), "E,NONE,W,E,NONE,W,S,1").says("costs 6 life").says("lose 6 life. Life: 44.");
    assert_eq!(run.stdout.matches("Espada: +9 attack. You now have 19.").count(), 1);
}

#[test]
fn a_door_spends_one_key_and_stays_open_both_ways() {
    let sandbox = crypt(&[("puertas.txt", "0;1;O;Llave de oro\n1;1;N;Llave de oro\n1;0;E;wall")]);
    play(&sandbox, "E").says("Which way? (S): E\nThe door is locked: you have no llave de ORO.");
    let run = play(&sandbox, "S,1,E,N,E,NONE,W,E,NONE,S").exits(3).says("There is no way east.");
    assert_eq!(run.stdout.matches("you unlock the door. You now have 0.").count(), 1);
    run.says("Which way? (W): S\nThe door is locked");
}

#[test]
fn traps_come_before_bonuses_and_fire_at_every_entry() {
    let with_trap = |damage| {
        crypt(&[("trampas.txt", &format!("0;1;Foso;{damage}")), ("mejoras.txt", "0;1;Agua;life;100")])
    };
    play(&with_trap(50), "E").exits(0).says("You have lost").never_mentions("You now have");
    play(&with_trap(49), "E,NONE,W,E").says("Life: 1.\nAgua: +100 life. You now have 101.").says("Life: 52.");
}

#[test]
fn the_bag_keeps_its_first_limits_and_a_dropped_item_stays_in_its_room() {
    let run = play(&crypt(&[]), "E,Cirio,Cruz,drop cirio,Cruz,NONE,W,soltar 1,drop 1,E,NONE,W,Cruz");
    run.says("1. Cruz: 80 coins, 3 kg (too heavy)")
        .says("Cruz\nIt is too heavy.")
        .says("drop 1\nAfter \"drop\" comes")
        .says("W: Atrio (visited)\n     Cruz: 80 coins, 3 kg")
        .says("Cruz: into the bag.\nBag: 1/2 slots, 3/5 kg, 80 coins\n  1. Cruz");
}

#[test]
fn a_plain_world_has_no_drop() {
    let answers = script(&["Ana", "50", "100", "50", "50", "1", "soltar 1"]);
    crypt(&[]).run("play sample", answers).says("No hay ningún item con esa descripción.");
}

#[test]
fn a_stalemate_sends_the_hero_back_and_loses_only_in_the_first_room() {
    let run = play(&crypt(&[("monstruos.txt", "1;0;Losa;9;0;10")]), "S,1,E,NONE,W,S,1");
    run.says("you can't hurt it\n").says("You fall back").says("Losa: you win in 1 blow, without a scratch.");
    play(&crypt(&[("monstruos.txt", "0;0;Losa;9;0;10")]), "1").exits(0).says("there is no way on");
}

#[test]
fn a_hero_with_nothing_left_is_told_so_once_and_may_undo() {
    let sandbox = crypt(&[("monstruos.txt", "1;0;Ogro;300;30;4")]);
    play(&sandbox, "").says("you would die!").never_mentions("no longer win");
    let told = |answers| play(&sandbox, answers).exits(3).stdout.matches("You can no longer win").count();
    assert_eq!([told("E,NONE,W,E,NONE,/look"), told("E,NONE,/undo,NONE")], [1, 2]);
}

#[test]
fn a_hero_is_chosen_by_position_or_by_either_name() {
    for answer in ["1", "monja", "NUN"] {
        let run = crypt(&[]).run("play .", script(&["Ana", "2", answer]));
        run.says("Escribe el número o el nombre de un héroe.").says("Ana (Monja): vida 50");
    }
}

#[test]
fn points_set_the_ranges_and_life_takes_a_fifth_of_them() {
    let run = crypt(&[("mundo.toml", "points = 81")]).run("play .", script(&["Ana", "16", "17", "10"]));
    run.says("Escribe un número entre 17 y 78.").says("¿Cuánta defensa quieres tener? (1-53)");
}

#[test]
fn prose_is_shown_once_in_its_language_and_both_forms_of_a_name_are_answers() {
    let sandbox =
        crypt(&[("textos.txt", "Cruz;en;Cross;Bent; but gold.\nCruz;es;;Torcida.\nAtrio;en;Porch\n")]);
    let run =
        play(&sandbox, "E,cross,drop Cruz,Cruz,NONE,W,E").says("─── Porch ───").never_mentions("Torcida");
    assert_eq!(run.stdout.matches("Cross. Bent; but gold.").count(), 1);
    assert_eq!(run.stdout.matches("Cross: into the bag.").count(), 2);
}

#[test]
fn a_choice_whose_translation_is_another_things_name_is_a_position() {
    let sandbox = crypt(&[("textos.txt", "Cirio;en;Cruz\nCruz;en;Cross")]);
    let frames = sandbox.run("play . --json --lang en", script(&["Ana", "1", "E"])).json();
    assert_eq!(frames[3]["prompt"]["choices"], json!(["1", "Cross", "NONE"]));
}

#[test]
fn json_gives_the_heroes_the_sight_and_the_keys() {
    let frames = crypt(&[]).run("play . --json", script(&["Ana", "1", "S", "1"])).json();
    assert_eq!(frames[1]["prompt"]["choices"], json!(["Monja"]));
    let south = &frames[2]["events"].as_array().unwrap().last().unwrap()["rooms"][1];
    assert_eq!((&south["direction"], &south["monsters"][0]["cost"]), (&json!("south"), &json!(24)));
    assert_eq!(south["bonuses"], json!([{ "description": "llave de ORO", "effect": "key", "amount": 1 }]));
    let fought = json!({ "type": "fought", "name": "Esqueleto", "rounds": 5, "damage": 24, "life": 26 });
    assert_eq!(
        (&frames[4]["events"][0], &frames[4]["status"]["keys"]),
        (&fought, &json!({ "llave de ORO": 1 }))
    );
}

#[test]
fn the_score_line_keeps_its_form_and_the_ending_names_the_best() {
    let sandbox = crypt(&[("mundo.toml", &format!("{}best = 380", super::SETTINGS))]);
    let answers = script(&["Ana", "1", "S", "1", "N", "E", "NINGUNO", "S", "1"]);
    let run = sandbox.run("play . --scores s.txt --date 2024-04-08", answers).exits(0);
    run.says("es de 380 monedas. Te has quedado a 80 monedas.");
    assert_eq!(sandbox.read("s.txt"), "2024-04-08\t{ Ana (V: 26, A: 19, D: 2, X: 8) }, 300.0 monedas\n");
}

#[test]
fn plain_output_has_words_in_place_of_the_map() {
    let run = crypt(&[]).run("play . --plain --lang en", "Ana\n1\n");
    run.says("The exit is at row 1, column 1.")
        .says("  east: Sacristía")
        .never_mentions("─")
        .never_mentions("═");
}

#[cfg(unix)]
#[test]
fn at_a_terminal_the_ending_proves_the_best_and_maps_fit_the_window() {
    use crate::support::Pty;
    let sandbox = crypt(&[]);
    let mut game = Pty::start(&sandbox, "play . --lang en");
    for (prompt, answer) in [
        ("name?", "Ana"),
        ("Who", "1"),
        ("way?", "S"),
        ("attack?", "1"),
        ("way?", "N"),
        ("way?", "E"),
        ("take?", "NONE"),
        ("way?", "S"),
        ("take?", "1"),
    ] {
        game.answers(prompt, answer);
    }
    game.sees("The best sure score (Nun) is 380 coins.");
    let mut narrow = Pty::start_sized(&sandbox, "play tower --lang en", 22, 60);
    narrow.answers("name?", "Ana").answers("Who", "1").shows("  @───!───?───?───?─");
    assert!(!narrow.screen().contains("@───!───?───?───?───?"));
}
