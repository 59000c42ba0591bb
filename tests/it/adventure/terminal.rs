//! The ten-argument game as a person at a terminal reads it.

use crate::support::{Pty, Sandbox, TEN};

fn as_ana(sandbox: &Sandbox, options: &str, points: [&str; 4]) -> Pty {
    let mut game = Pty::start(sandbox, &format!("{TEN} --seed 1 {options}"));
    game.answers("? ", "Ana");
    for points in points {
        game.answers("): ", points);
    }
    game
}

#[test]
fn a_player_knows_their_life_what_a_blow_took_and_the_points_left_over() {
    // The goblin has life 20, attack 5 and defence 2, so it takes two blows of 10 and deals one of 4.
    let mut game = as_ana(&Sandbox::with("worlds/sample"), "", ["100", "12", "1", "50"]);
    game.sees("Puntos sin repartir: 87.").answers("[Vida 100] Escribe el nombre del monstruo", "1");
    game.sees("Atacas a Trasgo y le quitas 10 de vida. Le queda: 10.");
    game.sees("Trasgo te ataca y te quita 4 de vida. Te queda: 96.").sees("[Vida 96] Item que quieres coger");
}

#[test]
fn in_english_the_sample_has_english_names_and_is_recorded_with_its_own() {
    let sandbox = Sandbox::with("worlds/sample");
    let mut game = as_ana(&sandbox, "--lang en --record g.rec", ["100", "50", "50", "50"]);
    game.sees("[ Goblin (V: 20").answers("attack: ", "goblin").sees("You attack Goblin");
    game.answers("cancel): ", "Magic\t").sees("You keep the item! | Magic").answers("W): ", "/quit").exits(0);
    assert!(sandbox.read("g.rec").contains("\nTrasgo\nEspada Mágica\n"));
    assert!(!game.transcript().contains("Unspent"));
    sandbox.run(&format!("{TEN} --lang en"), "Ana\n100\n50\n50\n50\n/quit\n").says("[ Trasgo (V: 20");
}

#[test]
fn a_world_with_a_name_of_its_own_keeps_all_its_names() {
    let sandbox = Sandbox::with("worlds/sample");
    sandbox.write("items.txt", "0;0;Botijo;1;1");
    as_ana(&sandbox, "--lang en", ["100", "50", "50", "50"]).sees("[ Trasgo (V: 20");
}

#[test]
fn no_line_of_a_built_in_world_needs_more_than_80_columns() {
    for (world, language) in
        ["sample", "galeon", "alcazar"].into_iter().flat_map(|world| [(world, "es"), (world, "en")])
    {
        let sandbox = Sandbox::new();
        let script = sandbox.run(&format!("solve {world} --count-work"), "").stdout;
        let mut game = Pty::start_sized(&sandbox, &format!("play {world} --lang {language}"), 200, 2000);
        game.sees("? ").types(&script.replace('\n', "\r")).sees(if language == "es" {
            "Has ganado"
        } else {
            "have won"
        });
        let screen = game.screen();
        let long: Vec<_> = screen
            .lines()
            .filter(|line| !line.starts_with("[Vida") && !line.starts_with("[Life"))
            .filter(|line| line.trim_end().chars().count() > 80)
            .collect();
        assert!(long.is_empty(), "{long:#?}");
    }
}
