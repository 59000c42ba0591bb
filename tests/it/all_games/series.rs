//! `--games`: many games in one process.

use crate::support::{Sandbox, TEN, fixture};

#[test]
fn each_game_is_what_a_new_process_with_its_seed_gives() {
    let win = fixture("games/win.in");
    let escape = fixture("labyrinth/escape.txt");
    for (game, scripts) in [
        (&*format!("{TEN} --date 2024-04-08"), [&*win, "Ana\n/quit\n", &win]),
        ("play random --json", ["Ana\n80\n90\n20\n60\n/quit\n"; 3]),
        ("warriors --hero mage --json", ["S\nE\n/quit\n"; 3]),
        ("labyrinth", [&escape, "/quit\n", &escape]),
        ("gamebook vegalumbre", ["/quit\n"; 3]),
    ] {
        let [apart, together] = [(); 2].map(|()| Sandbox::with("worlds/sample"));
        let each = (7..)
            .zip(scripts)
            .map(|(seed, script)| apart.run(&format!("{game} --seed {seed}"), script).succeeds().stdout);
        let series = together.run(&format!("{game} --seed 7 --games 3"), scripts.concat()).succeeds();
        assert_eq!(series.stdout, each.collect::<String>(), "{game}");
    }
}

#[test]
fn without_a_seed_the_games_have_seeds_that_follow_each_other() {
    let run = Sandbox::new().run("--games 2", "/quit\n/quit\n").exits(0);
    let seeds: Vec<u64> =
        run.stderr.lines().filter_map(|line| line.rsplit(' ').next()?.parse().ok()).collect();
    assert_eq!(seeds, [seeds[0], seeds[0] + 1]);
}

#[test]
fn expect_judges_every_game_and_input_that_ends_early_is_status_3() {
    let (sandbox, win) = (Sandbox::new(), fixture("games/win.in"));
    let series = "--games 3 --seed 5 --expect won";
    sandbox.run(series, win.repeat(3)).succeeds();
    let run = sandbox.run(series, format!("{win}/quit\n{win}")).exits(4).complains("with --seed 6: expected");
    assert_eq!(run.stdout.matches("Has ganado").count(), 2);
    sandbox.run(series, win.repeat(2)).exits(3).complains("`name` prompt");
}

#[test]
fn a_recording_a_save_and_a_lobby_are_no_series() {
    let sandbox = Sandbox::new();
    sandbox.run("gamebook vegalumbre --seed 1", "/save book.json\n/quit\n").succeeds();
    for command in ["--record game.rec", "resume book.json", "gamebook book.json", "gamebook", "warriors"] {
        sandbox.run(&format!("{command} --games 2"), "").exits(2).complains("--games");
    }
    sandbox.run("--games 0", "").exits(2);
}
