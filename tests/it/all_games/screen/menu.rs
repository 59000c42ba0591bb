use super::{LEFT, RIGHT, small_world, win};
use crate::support::{Pty, Sandbox, fixture};

fn menu(sandbox: &Sandbox, locale: &str) -> Pty {
    Pty::start_with(sandbox, "menu --count-work", &[("LC_ALL", locale), ("LANGUAGE", "")])
}

#[test]
fn the_language_comes_from_the_locale_until_it_is_changed_and_the_line_game_keeps_its_own() {
    let sandbox = Sandbox::new();
    menu(&sandbox, "de_DE.UTF-8").shows("1 The Larder").types("q").exits(0);
    menu(&sandbox, "es_MX.UTF-8").shows("1 La despensa").types("l").shows("Continue").types("q").exits(0);
    menu(&sandbox, "es_MX.UTF-8").shows("Continue").types("q").exits(0);
    Pty::start(&sandbox, "menu --lang es").shows("Continuar");
    sandbox.run("", "").says("¿Cómo te llamas?");
}

#[test]
fn every_built_in_pitch_fits_eighty_columns_in_both_languages() {
    for language in ["es", "en"] {
        let sandbox = Sandbox::new();
        let mut menu = Pty::start(&sandbox, &format!("menu --lang {language}"));
        for first in ["play despensa", "play diaria", "gamebook vegalumbre", "play sample"] {
            let screen = menu.shows(first).screen();
            assert!(!screen.contains(['…']) && !screen.contains("─ ↓"), "{screen}");
            menu.types(RIGHT);
        }
    }
}

#[test]
fn every_section_can_be_seen_in_the_smallest_window() {
    let sandbox = small_world();
    let mut menu = Pty::start_sized(&sandbox, "menu --lang es", 56, 16);
    menu.shows("Campaña").types(LEFT).shows("Termina una partida").shows("Puntuaciones");
}

#[test]
fn a_proven_best_fits_eighty_columns_beside_the_longest_title() {
    let sandbox = Sandbox::new();
    sandbox.write("home/scores/labyrinth-classic.txt", "2024-04-08\t100\t1\n");
    sandbox.write(
        "home/scores/adventure-torre.txt",
        "2024-04-08\t{ Eva (V: 0, A: 34, D: 5, X: 24) }, 60.0 monedas\n",
    );
    let mut menu = Pty::start(&sandbox, "menu --lang es");
    menu.shows("La mina").types(LEFT).shows("110 puntos").shows("sin victorias (óptimo demostrado: 2720)");
}

#[test]
fn a_game_comes_back_to_the_menu_where_it_is_continued_or_deleted() {
    let sandbox = Sandbox::new();
    let mut menu = menu(&sandbox, "C");
    menu.shows("The Mine")
        .opens("Classics")
        .types("1")
        .shows("name?")
        .types("Eva\r\r")
        .shows("Goblin")
        .types("q");
    menu.shows("Continue (1)")
        .shows("Eva · First room")
        .types("\r")
        .shows("1 Goblin")
        .types("q")
        .shows("Game saved");
    menu.types("d").shows("Delete this save").types("n").shows("Life 80");
    assert!(sandbox.path("home/saves/adventure-1.json").exists());
    menu.types("dy").shows("There are no saves").types(LEFT).shows("Paranoid").types("q").exits(0);
}

#[test]
fn a_world_in_the_folder_is_offered_and_its_score_stands_beside_the_proven_best() {
    let sandbox = small_world();
    let mut menu = menu(&sandbox, "C");
    menu.opens("Folder")
        .shows("From this folder")
        .shows("aventuras play .")
        .types("\r")
        .shows("name?")
        .types("\r\r")
        .shows("1 Cup");
    win(&mut menu).types("m").opens("Scores").shows("80 coins (proven best: 85)");
}

#[test]
fn a_world_that_does_not_load_says_why_and_the_menu_goes_on() {
    let sandbox = small_world();
    sandbox.write("items.txt", "0;0;Cup;heavy;10\n");
    menu(&sandbox, "C").opens("Folder").types("\r").shows("items.txt:1").types("q").exits(0);
}

#[test]
fn the_line_game_points_to_the_menu_only_at_a_terminal() {
    let sandbox = Sandbox::new();
    let mut game = Pty::start(&sandbox, "--lang en");
    game.sees("/menu")
        .answers("name? ", "Eva")
        .answers("247): ", "/menu")
        .shows("Continue (1)")
        .types("q")
        .exits(0);
    let piped = sandbox.run("--seed 1", format!("/menu\n/help\n{}", fixture("games/win.in"))).succeeds();
    assert_eq!(piped.says("No conozco esa orden").stdout.matches("/menu").count(), 1);
}

#[test]
fn the_language_is_the_first_of_the_systems_list_that_the_games_speak() {
    let sandbox = Sandbox::new();
    Pty::start_with(&sandbox, "menu", &[("LANGUAGE", "ca:es:en"), ("LC_ALL", "ca_ES.UTF-8")])
        .shows("Continuar");
}

#[test]
fn the_first_locale_variable_that_is_set_decides() {
    for locale in ["C", "C.UTF-8", "de_DE.UTF-8"] {
        let variables = [("LC_ALL", locale), ("LANG", "es_ES.UTF-8"), ("LANGUAGE", "")];
        Pty::start_with(&Sandbox::new(), "menu", &variables).shows("Continue");
    }
    Pty::start_with(&Sandbox::new(), "menu", &[("LC_ALL", "C"), ("LANGUAGE", "es")]).shows("Continue");
}

#[test]
fn a_named_pipe_beside_the_menu_is_passed_over() {
    let sandbox = small_world();
    sandbox.copy("worlds/sample", "other");
    sandbox
        .shell("mkdir -p home/saves; mkfifo other/mundo.toml book.toml a.save home/saves/a.json")
        .succeeds();
    menu(&sandbox, "C")
        .opens("Folder")
        .shows("From this folder")
        .types(RIGHT)
        .shows("no saves")
        .types(RIGHT)
        .types("q")
        .exits(0);
}
