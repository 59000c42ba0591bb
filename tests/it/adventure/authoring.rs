//! `check`, `map`, `simulate` and `generate`.

use serde_json::{Value, json};

use crate::support::{Run, Sandbox, WORLD_FILES, fixture, project};

fn object(run: &Run) -> Value {
    let [object] = &run.json()[..] else { panic!("{run:?}") };
    object.clone()
}

#[test]
fn each_verdict_has_its_status_and_its_reason() {
    let cases = [
        ("", "", "always", 0, "wins whatever the dice do"),
        ("0;1;Ogro;1;0;160", "0;1;Foso;200", "with_luck", 0, "dodging traps"),
        (
            "0;1;Gólem;1;0;198",
            "",
            "never",
            1,
            "Gólem (life 1, attack 0, defence 198), in 0;1 B, can't be hurt",
        ),
        ("0;1;Hidra;9000;900;0", "", "never", 1, "Hidra"),
    ];
    for (monsters, traps, verdict, status, reason) in cases {
        let sandbox = Sandbox::world(["0;0;A\n0;1;B\n0;2;C", "", monsters, traps]);
        sandbox.run("check .", "").exits(status).says(&format!("winnable: {verdict}")).says(reason);
        assert_eq!(object(&sandbox.run("check . --json", "").exits(status))["winnable"], verdict);
        let solved = sandbox.run("solve .", "").exits(i32::from(verdict != "always"));
        assert_eq!(
            solved.stderr.contains("no sure win exists") && solved.stdout.is_empty(),
            verdict != "always"
        );
    }
    let sandbox = Sandbox::world(["0;0;A\n0;1;B", "", "0;1;Gólem;1;0;197", ""]);
    sandbox.run("check . --time-limit 0", "").exits(1).says("winnable: unknown");
    sandbox.run("solve . --time-limit 0", "").exits(1).complains("found in time");
    sandbox.run("check . --exit-on-entry --time-limit 0", "").succeeds();
}

#[test]
fn check_warns_of_waste_and_strict_fails_on_it() {
    let rooms = "0;0;A\n1;0;B\n2;0;C\n2;1;D\n2;2;Fin\n1;2;Detrás\n0;1;Muro";
    let sandbox = Sandbox::world([rooms, "0;0;Pluma;99;500\n0;0;Yunque;99.1;500", "0;1;Gólem;1;0;198", ""]);
    let run = sandbox.run("check .", "").exits(0).complains("salas.txt:6").complains("behind the exit");
    run.complains("nobody can lift `Yunque`").complains("nobody can hurt `Gólem`").never_mentions("Pluma");
    let found = object(&sandbox.run("check . --strict --json", "").exits(1));
    let codes: Vec<_> = found["warnings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|warning| warning["code"].as_str().unwrap())
        .collect();
    assert_eq!(codes, ["unreachable_room", "unliftable_item", "invulnerable_monster"]);
    sandbox.write("items.txt", "0;0;Oro");
    let failed = object(&sandbox.run("check . --json", "").exits(1));
    assert_eq!((&failed["winnable"], &failed["errors"][0]["line"]), (&Value::Null, &json!(1)));
}

#[test]
fn the_built_in_worlds_are_sound_and_no_one_hero_is_obvious() {
    let sandbox = Sandbox::new();
    for world in ["galeon", "alcazar"] {
        sandbox.run(&format!("check {world} --strict"), "").succeeds().says("42 rooms");
        let coins = |hero: &str| {
            object(&sandbox.run(&format!("solve {world} --json {hero}"), ""))["coins"].as_u64().unwrap()
        };
        let best = coins("");
        for rival in ["50,120,25,55", "50,40,50,110"].map(|hero| coins(&format!("--hero {hero}"))) {
            assert!((best * 8 / 10..best).contains(&rival), "{world}: {rival} of {best}");
        }
    }
}

#[test]
fn following_the_hints_scores_the_best() {
    let sandbox = Sandbox::new();
    let mut game = crate::support::Conversation::start(sandbox.command("--lang en --count-work"));
    while !game.is_over() {
        let hint = game.answer("/hint")["events"][0].clone();
        assert_eq!((&hint["score"], &hint["proven"]), (&json!(2090.0), &json!(true)));
        game.answer(hint["answer"].as_str().unwrap());
    }
    assert_eq!(game.frame["score"], 2090.0);
}

#[test]
fn the_map_draws_every_room_and_lists_what_it_holds() {
    let drawing = "    0      1\n0 [S··$]─[·M··]\n    │      │\n1 [·M··]─[E·T·]\n";
    let run = Sandbox::with("worlds/edges")
        .run("map . --route --item-columns weight,value", "")
        .exits(0)
        .says(drawing);
    run.says("1;1 Portón (exit)\n  trap     Rastrillo (damage 7)\n").says("Route for 8.55 coins");
    Sandbox::new().run("map --plain", "").succeeds().says("doors    east\n").never_mentions("│");
}

#[test]
fn text_in_an_svg_stays_text() {
    let sandbox = Sandbox::world(["0;0;<script>&\u{1b}]]>", "0;0;</text>;1;5", "", ""]);
    sandbox.run("map . --svg map.svg --route", "").succeeds();
    let svg = sandbox.read("map.svg");
    assert!(
        svg.contains("&lt;script&gt;&amp; ]]&gt;") && !svg.contains("<script") && !svg.contains('\u{1b}')
    );
    assert_eq!(svg.matches("<text").count(), svg.matches("</text>").count());
    sandbox.write("puntuaciones.txt", fixture("games/win.score"));
    for precious in ["salas.txt", "trampas.txt", "puntuaciones.txt"] {
        sandbox.run(&format!("map . --svg {precious}"), "").exits(1).complains("not an SVG");
    }
    sandbox.run("map . --svg map.svg", "").succeeds();
}

#[test]
fn the_readmes_picture_is_what_map_draws() {
    let sandbox = Sandbox::new();
    sandbox.run("map sample --route --svg sample.svg", "").succeeds();
    assert_eq!(sandbox.read("sample.svg"), std::fs::read_to_string(project("docs/sample.svg")).unwrap());
}

#[test]
fn one_seed_gives_one_simulation_on_any_number_of_threads() {
    let on = |threads| {
        Run::of(
            Sandbox::new().command("simulate --games 3000 --seed 4 --json").env("RAYON_NUM_THREADS", threads),
            "",
        )
    };
    let result = object(&on("1").succeeds());
    assert_eq!(result, object(&on("5")));
    let sum = |keys: &[&str]| keys.iter().map(|key| result[key].as_u64().unwrap()).sum::<u64>();
    assert_eq!((sum(&["games"]), sum(&["wins", "deaths", "no_way_on", "unfinished"])), (3000, 3000));
    Sandbox::new()
        .run("simulate --games 500", "")
        .succeeds()
        .says("95% interval")
        .says("Deaths by room")
        .says("█");
}

#[test]
fn a_simulated_win_rate_is_the_one_that_the_rules_give() {
    // One deadly trap, dodged 20 times in 50.
    let sandbox = Sandbox::world(["0;0;A\n0;1;B", "", "", "0;1;Foso;50"]);
    sandbox.write("walk.txt", "# flaky\nAna\n50\n1\n1\n20\nE\n");
    for player in ["--hero 50,1,1,20", "--script walk.txt"] {
        let result =
            object(&sandbox.run(&format!("simulate . {player} --games 2000 --seed 1 --json"), "").succeeds());
        let [low, high] = [0, 1].map(|end| result["interval"][end].as_f64().unwrap());
        assert!(low < 0.4 && 0.4 < high && high - low < 0.05, "{result}");
        assert_eq!(result["deaths_by_room"], json!([{ "row": 0, "column": 1, "deaths": result["deaths"] }]));
        if let Some(seed) = result["failing_seed"].as_u64() {
            sandbox.run(&format!("play . --seed {seed} --expect lost"), sandbox.read("walk.txt")).succeeds();
        }
    }
}

#[test]
fn a_bot_gives_up_and_a_simulation_out_of_time_says_so() {
    let sandbox = Sandbox::world(["0;0;A\n0;1;B\n0;3;C", "", "", ""]);
    assert_eq!(object(&sandbox.run("simulate . --games 9 --json", "").exits(0))["unfinished"], 9);
    let late = sandbox.run("simulate . --time-limit 0 --json", "").exits(0).complains("the time ran out");
    assert_eq!(object(&late)["complete"], false);
}

#[test]
fn generated_worlds_are_pinned_by_their_seed() {
    for (name, options) in
        [("easy-1", "--rows 4 --columns 4"), ("normal-2", ""), ("hard-3", "--rows 5 --columns 9")]
    {
        let (sandbox, (difficulty, seed)) = (Sandbox::new(), name.split_once('-').unwrap());
        let run = sandbox
            .run(&format!("generate 'mi mundo' --difficulty {difficulty} --seed {seed} {options}"), "")
            .succeeds();
        assert_eq!(shlex::split(&run.stdout).unwrap(), ["aventuras", "play", "mi mundo"]);
        for file in WORLD_FILES {
            assert_eq!(
                sandbox.read(format!("mi mundo/{file}")),
                fixture(&format!("generated/{name}/{file}")),
                "{name}"
            );
        }
    }
}

#[test]
fn generate_overwrites_nothing_without_force() {
    let sandbox = Sandbox::new();
    sandbox.write("w/trampas.txt", "mine");
    sandbox.run("generate w", "").exits(1).complains("--force");
    assert_eq!(sandbox.files(), ["w/trampas.txt"]);
    sandbox.run("generate w --force", "").exits(0).complains("--seed");
    sandbox.run("check w --strict", "").succeeds();
    sandbox.write("w/Salas.csv", "0;0;Mía");
    sandbox.run("generate w --force", "").exits(1).complains("Salas.csv");
}

#[test]
fn play_random_is_the_generated_world_of_its_seed_and_writes_nothing() {
    let solved = Sandbox::with("generated/normal-2").run("solve .", "").exits(0);
    let sandbox = Sandbox::new();
    sandbox.run("play random --seed 2 --expect won", solved.stdout).succeeds();
    assert_eq!(sandbox.files(), [""; 0]);
    sandbox.run("solve random", "").exits(1).complains("add --seed N");
}

#[test]
fn each_command_names_its_world_and_warns_when_it_takes_the_sample_beside_another() {
    let broken = Sandbox::world(["0;0;A\nO;1;B", "", "", ""]);
    broken.run("check --strict", "").exits(1).says("sample: 5×4").complains("not the world in this folder");
    for command in ["map", "simulate --games 1", "solve --json"] {
        broken.run(command, "").exits(0).says("sample").complains("not the world in this folder");
    }
    broken.run("solve galeon --time-limit 1", "").complains("galeon: ").never_mentions("this folder");
    broken.run("check sample --strict", "").succeeds();
    Sandbox::new().run("check --strict", "").succeeds();
}

#[test]
fn with_a_seed_each_command_takes_the_world_that_play_random_gives() {
    let sandbox = Sandbox::new();
    let script = sandbox.run("solve random --seed 1 --time-limit 1", "").exits(0).stdout;
    sandbox.run("play random --seed 1 --expect won", script).succeeds();
    sandbox.run("generate w/random --seed 1", "").succeeds();
    for command in ["map", "check", "simulate --games 5"] {
        let [made, written] =
            ["random", "w/random"].map(|world| sandbox.run(&format!("{command} {world} --seed 1"), ""));
        assert_eq!(made.succeeds().stdout, written.succeeds().stdout);
    }
}

#[test]
fn no_header_leaves_out_only_the_first_row() {
    let sandbox = Sandbox::new();
    sandbox.run("generate . --seed 2 --no-header", "").succeeds();
    for file in WORLD_FILES {
        assert_eq!(
            sandbox.read(file),
            fixture(&format!("generated/normal-2/{file}")).split_once('\n').unwrap().1
        );
    }
}

#[test]
fn a_bad_hero_is_a_usage_error_and_is_echoed_clean() {
    for command in ["solve", "simulate"] {
        let run = Sandbox::new().run(&format!("{command} --hero '1\u{1b}[2J\r2'"), "").exits(2);
        run.complains("at least 50,1,1,1").never_mentions("\u{1b}").never_mentions("\r");
    }
}

#[test]
fn scores_marks_a_dead_hero() {
    let sandbox = Sandbox::new();
    let line = |life| format!("2024-04-08\t{{ Ana (V: {life}, A: 1, D: 1, X: 1) }}, {} monedas\n", 9 - life);
    sandbox.write("s.txt", line(0) + &line(1));
    let scores = &sandbox.run("scores s.txt --json", "").json()[0];
    assert_eq!([&scores[0]["state"], &scores[1]["state"]], ["dead", "alive"]);
}

#[cfg(unix)]
#[test]
fn at_a_terminal_the_map_fits_the_window() {
    crate::support::Pty::start_sized(&Sandbox::new(), "map", 24, 200).shows("\n0 SM");
}
