//! The main game's rules and text.

use crate::support::{Run, Sandbox, fixture};

#[test]
fn the_seven_reference_games_match_byte_for_byte_under_any_seed() {
    for name in ["win", "death", "refusals", "edges", "full-bag", "no-way-on", "exit-on-entry"] {
        for seed in ["", "--seed 1", "--seed 18446744073709551615"] {
            let sandbox = Sandbox::new();
            sandbox.copy("worlds", "worlds");
            let case = |extension| fixture(&format!("games/{name}.{extension}"));
            let run =
                sandbox.run(&format!("{} {seed}", case("args").replace("../", "")), case("in")).exits(0);
            assert_eq!(run.stdout, case("out"), "{name}");
            assert_eq!(sandbox.read("SCORES"), case("score"), "{name}");
        }
    }
}

const HERO: &str = "Ana\n100\n20\n5\n50\n";

#[test]
fn with_no_arguments_it_plays_the_sample_and_a_piped_game_keeps_no_score() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("", fixture("games/win.in")).succeeds().stdout, fixture("games/win.out"));
    assert_eq!(sandbox.files(), [""; 0]);
}

#[test]
fn no_echo_leaves_the_answers_out() {
    Sandbox::new().run("--no-echo", "Ana\n").says("¿Cómo te llamas? ¡Hola, Ana!");
}

#[test]
fn a_billion_rounds_are_computed_after_the_first_hundred() {
    let sandbox = Sandbox::world(["0;0;Sima", "", "0;0;Titán;1000000000;5;19", ""]);
    let run = sandbox
        .run("play .", format!("{HERO}1\n"))
        .succeeds()
        .says("El combate sigue hasta el asalto 1000000000.");
    assert_eq!(run.stdout.matches("ataca a").count(), 200);
}

#[test]
fn a_monster_that_cant_be_hurt_but_hurts_kills_the_hero() {
    let sandbox = Sandbox::world(["0;0;Sima", "", "0;0;Gólem;9;1000000000;20", ""]);
    sandbox
        .run("play . --scores s --date 2024-01-02", format!("{HERO}1\n"))
        .exits(0)
        .says("Tu ataque no supera su defensa.\n[ Gólem");
    assert_eq!(sandbox.read("s"), "2024-01-02\t{ Ana (V: -999999895, A: 20, D: 5, X: 50) }, 0.0 monedas\n");
}

#[test]
fn a_deadly_trap_skips_the_other_traps_and_the_loot() {
    let sandbox = Sandbox::world(["0;0;Sima", "0;0;Oro;1;5", "", "0;0;Foso;50\n0;0;Red;1"]);
    let run = sandbox.run("play . --seed 1 --expect lost", "Ana\n50\n1\n1\n1\n").succeeds();
    run.says("Foso\nTe ha hecho 50 puntos de daño\n\n¡Has perdido!")
        .never_mentions("Red")
        .never_mentions("Oro");
}

#[test]
fn a_name_is_sanitized_and_has_at_most_eighty_characters() {
    let (long, longest) = ("ñ".repeat(81), "ñ".repeat(80));
    let run = Sandbox::new()
        .run("", format!("{long}\n{longest}\n"))
        .says("El nombre es demasiado largo (máximo 80).");
    run.says(&format!("¡Hola, {longest}!"));
    Sandbox::new().run("", "A\tna\x1b[2J\n").says("¡Hola, A na [2J!").never_mentions("\x1b");
}

#[test]
fn a_large_map_is_a_window_around_the_hero() {
    let rooms: Vec<_> = (0..100)
        .map(|column| format!("0;{column};S"))
        .chain((1..50).map(|row| format!("{row};99;S")))
        .collect();
    let run =
        Sandbox::world([&rooms.join("\n"), "", "", ""]).run("play .", HERO.to_owned() + &"E\n".repeat(50));
    let map: Vec<_> = run.stdout.rsplit_once('╔').unwrap().1.lines().collect();
    assert_eq!(map[1], format!("║{}@{}║", "░".repeat(39), "░".repeat(38)));
    assert_eq!(map[41], format!("╚{}╝", "═".repeat(78)));
}

#[test]
fn plain_output_has_no_drawing_or_colour() {
    let run = Sandbox::new()
        .run("--plain --color always", fixture("games/win.in"))
        .succeeds()
        .says("Salidas: norte, este, sur.");
    run.never_mentions("║").never_mentions("░").never_mentions("\x1b");
}

#[test]
fn colour_adds_only_escape_sequences() {
    let run = Sandbox::new().run("--color always", fixture("games/win.in")).says("\x1b[");
    assert_eq!(anstream::adapter::strip_str(&run.stdout).to_string(), fixture("games/win.out"));
}

#[test]
fn the_language_comes_from_the_flag_then_the_variable_and_never_the_locale() {
    let greeting =
        |flag: &str, variable, value| Run::of(Sandbox::new().command(flag).env(variable, value), "");
    greeting("", "AVENTURAS_LANG", "en").says("What is your name?");
    greeting("--lang es", "AVENTURAS_LANG", "en").says("¿Cómo te llamas?");
    greeting("", "LC_ALL", "en_US.UTF-8").says("¿Cómo te llamas?");
    greeting("", "AVENTURAS_LANG", "fr").exits(2).complains("AVENTURAS_LANG");
}

#[test]
fn slash_commands_answer_in_either_spelling() {
    let input = format!("/bag\n{HERO}/MOCHILA\n/mirar\n/help\n/pista\n/undo now\n/salir\n");
    let run = Sandbox::new().run("--seed 1", input).succeeds().says("Antes tienes que crear tu personaje.");
    let run = run
        .says("{ Ana (V: 100, A: 20, D: 5, X: 50) }")
        .says("/mirar\n\nHabitación inicial\n╔")
        .says("/deshacer");
    run.says("/pista\nDesde aquí ya no se puede ganar, ni siquiera con suerte.")
        .says("No conozco esa orden.");
}
