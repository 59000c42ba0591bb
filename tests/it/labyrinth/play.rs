//! Whole games, through a pipe, JSON and a terminal.

use serde_json::{Value, json};

use crate::support::{Conversation, Run, Sandbox, fixture, project, script};

#[test]
fn the_escape_script_wins_under_any_seed_in_any_letter_case() {
    let (sandbox, escape) = (Sandbox::new(), fixture("labyrinth/escape.txt"));
    for seed in (0..20).chain([u64::MAX]) {
        let arguments = format!("labyrinth --expect won --seed {seed}");
        for answers in [&escape, &escape.to_uppercase(), &escape.to_lowercase()] {
            sandbox.run(&arguments, answers).succeeds().says("¡Has ganado!").says("1 llave (key)");
        }
    }
    assert_eq!(sandbox.files(), [""; 0]);
}

#[test]
fn the_escape_script_fails_without_any_one_of_its_lines() {
    let escape = fixture("labyrinth/escape.txt");
    for missing in 0..escape.lines().count() {
        let mut answers: Vec<_> = escape.lines().collect();
        let line = answers.remove(missing);
        let run = Sandbox::new().run("labyrinth --seed 1 --lang en", script(&answers)).exits(3);
        if line.ends_with("key") {
            run.says("The door is locked, and you carry no key.");
        }
    }
}

#[test]
fn the_first_frame_shows_the_room_and_every_command_that_works() {
    let sandbox = Sandbox::with("labyrinth");
    let mut game = Conversation::start(sandbox.command("labyrinth --map cellar.txt --seed 6"));
    let room = json!({
        "type": "room",
        "room": 1,
        "doors": [{ "door": "a", "to": null, "locked": false }, { "door": "b", "to": null, "locked": true }],
        "items": { "gold": 392, "diamonds": 15, "potions": 1, "keys": 0, "axes": 1 },
        "trolls": ["Raphael"],
    });
    assert_eq!(game.frame["events"], json!([{ "type": "welcome" }, room]));
    let choices =
        "moveTo a door,moveTo b door,moveTo gold,moveTo diamond,moveTo potion,moveTo axe,view,viewKit";
    let choices: Vec<_> = choices.split(',').collect();
    assert_eq!(game.frame["prompt"], json!({ "id": "command", "text": "jugador> ", "choices": choices }));

    let frame = game.answer("moveTo axe");
    assert_eq!(frame["events"], json!([{ "type": "approached", "item": "axe" }]));
    let status = json!({ "room": 1, "near": { "item": "axe" }, "gold": 0, "diamonds": 0, "potions": 0, "keys": 0, "axes": 0 });
    assert_eq!(frame["status"], status);
    let refusal = json!([{ "type": "refused", "reason": "not_near", "item": "potion" }]);
    assert_eq!(game.answer("pickUp potion")["events"], refusal);
    assert_eq!(game.answer("pickUp axe")["status"]["axes"], 1);
}

#[test]
fn the_manual_names_every_event_and_refusal_of_the_recordings() {
    let manual = std::fs::read_to_string(project("docs/reference/labyrinth.md")).unwrap();
    for name in ["treasure-hunt", "refusals-and-trapped-en"] {
        let recording = project(&format!("tests/recordings/labyrinth/{name}.rec"));
        let run = Run::of(Sandbox::new().command("replay --json").arg(recording), "").exits(0);
        let frames = run.json();
        let events = frames.iter().flat_map(|frame| frame["events"].as_array().unwrap());
        for word in
            events.map(|event| event.get("reason").unwrap_or(&event["type"])).filter_map(Value::as_str)
        {
            assert!(word == "undone" || manual.contains(&format!("`{word}`")), "{word}");
        }
    }
}

#[test]
fn help_explains_every_command_within_eighty_columns() {
    for language in ["es", "en"] {
        let mut run = Sandbox::new().run(&format!("labyrinth --lang {language}"), "/help\n/quit\n").exits(0);
        for verb in "moveTo pickUp drop exit openDoor closeDoor throwAxe view viewKit".split(' ') {
            run = run.says(&format!("\n  {verb} "));
        }
        assert_eq!(run.stdout.lines().find(|line| line.chars().count() > 80), None);
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_completes_commands_and_keeps_a_maps_scores() {
    let sandbox = Sandbox::new();
    sandbox.write("porch.txt", "1 cEXIT");
    let mut terminal = crate::support::Pty::start(&sandbox, "labyrinth --map porch.txt --date 2026-05-04");
    terminal.answers("jugador> ", "moveto c\t").sees("Estás junto a la puerta c.");
    terminal.answers("jugador> ", "e\t").sees("¡Has ganado!").exits(0);
    sandbox.run("scores", "").succeeds().says("labyrinth-porch-").says("2026-05-04");
}

#[cfg(unix)]
#[test]
fn tab_completes_spanish_commands_in_a_spanish_game() {
    let sandbox = Sandbox::new();
    sandbox.write("porch.txt", "1 cEXIT");
    let mut terminal = crate::support::Pty::start(&sandbox, "labyrinth --map porch.txt");
    terminal.answers("jugador> ", "irA pu\t").sees("Estás junto a la puerta c.");
    terminal.answers("jugador> ", "sal\t").sees("¡Has ganado!").exits(0);
}

#[cfg(unix)]
#[test]
fn a_narrow_terminal_gets_whole_paragraphs_stacked_tables_and_unbroken_commands() {
    let sandbox = Sandbox::new();
    let mut terminal = crate::support::Pty::start_sized(&sandbox, "labyrinth --lang en --seed 43", 40, 120);
    terminal.answers("player> ", "/help").shows("diamonds that you can. Trolls guard the\ntreasure, and one");
    terminal.shows("  pickUp ITEM\n    Takes it, right after its moveTo\n");
    terminal.shows("You can now type: moveTo a door,\n  moveTo ");
}
