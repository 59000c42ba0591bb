//! The help, and what is said after a mistake.

use crate::support::{Pty, Sandbox, TEN, fixture};

#[test]
fn every_command_has_an_example_and_every_command_in_the_help_runs() {
    let sandbox = Sandbox::with("worlds/sample");
    sandbox.write("win.txt", sandbox.run("solve sample --count-work", "").stdout);
    sandbox.run("--record win.rec", fixture("games/win.in")).succeeds();
    sandbox.run("", "Eva\n/save game.json\n").exits(3);
    let top = sandbox.run("--help", "").stdout;
    let commands = top.split("Commands:\n").nth(1).unwrap().split("\n  help").next().unwrap();
    let names = commands
        .lines()
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next());
    let mut shown = vec![top.lines().next().unwrap().to_owned()];
    for help in names
        .map(|name| sandbox.run(&format!("{name} --help"), "").succeeds().says("\nExample").stdout)
        .chain([top.clone()])
    {
        let examples = help.split("\nExample").skip(1).flat_map(str::lines).map(str::trim);
        let quoted = help.split('`').skip(1).step_by(2);
        shown.extend(
            examples
                .chain(quoted)
                .filter(|text| text.starts_with("aventuras "))
                .map(|text| text.replace('\n', " ")),
        );
    }
    assert!(shown.len() > 20, "{shown:?}");
    for command in shown {
        let run = sandbox.shell(&command.replacen(" --", " --count-work --", 1));
        let is_waiting = !command.contains('<') && run.status == Some(3);
        let needs_more = ["needs a terminal", "--features web"].iter().any(|need| run.stderr.contains(need));
        assert!(run.status == Some(0) || is_waiting || needs_more, "{command}: {run:?}");
    }
}

#[test]
fn the_top_help_describes_each_of_the_ten_arguments() {
    let help = Sandbox::new().run("--help", "").stdout;
    let usage = help.split("Usage: aventuras ").nth(1).unwrap();
    for name in usage.split(' ').take(10) {
        assert!(help.contains(&format!("\n  {name} ")), "{name}");
    }
}

#[test]
fn too_few_arguments_name_what_is_missing() {
    for (left_out, cause) in [
        (" puntuaciones.txt", "PUNTUACIONES, the score file, is missing"),
        (" items.txt", "there are 9: ITEMS is missing"),
        (" monstruos.txt trampas.txt", "MONSTRUOS TRAMPAS are missing"),
        ("4 ", "are 5 numbers, and `salas.txt` comes after 4"),
    ] {
        Sandbox::new().run(&TEN.replace(left_out, ""), "").exits(2).complains(cause);
    }
    Sandbox::new().run("1 2 3 4 5 a b c d", "").exits(2).complains("PUNTUACIONES, the score file");
}

#[test]
fn a_lone_file_gets_the_command_that_takes_it() {
    let sandbox = Sandbox::with("screen");
    for command in ["gamebook emoji.toml", "gamebook expreso", "resume a.json", "replay a.rec", "play mina"] {
        sandbox
            .run(command.split_once(' ').unwrap().1, "")
            .exits(2)
            .complains(&format!("`aventuras {command}`"));
    }
}

#[test]
fn version_and_list_are_commands() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("version", "").succeeds().stdout, sandbox.run("--version", "").stdout);
    let list = sandbox
        .run("list --lang en", "")
        .succeeds()
        .says("aventuras gamebook expreso")
        .says("aventuras paranoid");
    assert!(list.stdout.starts_with("aventuras play despensa ") && list.stdout.contains("The Larder\n"));
}

#[test]
fn scores_takes_the_name_of_a_world_or_a_game() {
    let sandbox = Sandbox::new();
    sandbox.run("scores mina", "").succeeds().says("No scores yet");
    for (world, name) in [("mina", "Eva"), ("diaria-2024-04-08", "Ana")] {
        let line = format!("2024-04-08\t{{ {name} (V: 9, A: 34, D: 5, X: 24) }}, 60.0 monedas\n");
        sandbox.write(format!("home/scores/adventure-{world}.txt"), line);
    }
    sandbox.run("scores mine", "").succeeds().says("Eva").never_mentions("Ana");
    sandbox.run("scores daily", "").succeeds().says("Ana").never_mentions("Eva");
    sandbox.run("scores adventure", "").succeeds().says("Ana").says("Eva");
    sandbox.run("scores labyrinth", "").succeeds().says("No scores yet");
    sandbox.run("scores absent.txt", "").exits(1).complains("absent.txt");
}

#[test]
fn the_language_and_the_colour_are_taken_before_or_after_any_command() {
    let sandbox = Sandbox::new();
    sandbox.run("--lang en --color=always play sample", "").exits(3).says("name?").complains("\x1b[");
    sandbox.run("--lang=en labyrinth --seed", "").exits(2).complains("--seed");
    for command in ["check sample", "solve sample", "scores", "version", "map sample"] {
        sandbox.run(&format!("--color never {command} --lang en"), "").exits(0);
    }
}

#[test]
fn no_hidden_option_is_suggested() {
    for (typed, hidden) in
        [("check --count-wrk", "count-work"), ("--dificulty", "--difficulty"), ("resume --sed", "--seed")]
    {
        Sandbox::new().run(typed, "").exits(2).never_mentions(hidden);
    }
    Sandbox::new().run("play --dificulty", "").exits(2).complains("--difficulty");
}

#[test]
fn a_terminal_suggests_the_nearest_name_or_command_and_a_pipe_does_not() {
    let (sandbox, hero) = (Sandbox::new(), "Eva\n80\n80\n35\n55\n");
    let mut game = Pty::start(&sandbox, "--seed 1");
    game.sees("llamas? ").types(&hero.replace('\n', "\r"));
    for (typed, meant) in [
        ("Trasog", "Trasgo"),
        ("atacar trasgo", "Trasgo"),
        ("inventario", "/mochila"),
        ("/mapa", "/mirar"),
        ("/ayda", "/ayuda"),
    ] {
        game.types(typed).types("\r").sees(&format!("¿Querías escribir {meant}?"));
    }
    sandbox.run("", format!("{hero}Trasog\ninventario\n")).never_mentions("Querías");
}

#[test]
fn a_review_is_offered_only_where_it_has_something_to_say() {
    let sandbox = Sandbox::world(["0;0;Hall\n0;1;Gate\n", "0;0;Cup;1;10\n", "", ""]);
    for (loot, is_offered) in [("Cup", false), ("NINGUNO", true)] {
        let mut game = Pty::start(&sandbox, "play . --count-work");
        game.sees("llamas? ").types(&format!("Eva\r80\r80\r35\r55\r{loot}\rE\r")).finishes();
        assert_eq!(game.transcript().contains("aventuras review"), is_offered, "{}", game.transcript());
    }
}

#[test]
#[cfg(not(feature = "web"))]
fn export_without_its_engine_says_how_to_get_it() {
    let run = Sandbox::new().run("export despensa -o larder.html", "").exits(1);
    assert!(run.stderr.contains("rustup target add wasm32-unknown-unknown\n"), "{run:?}");
    assert!(run.stderr.contains("cargo install --locked --path . --features web"), "{run:?}");
}
