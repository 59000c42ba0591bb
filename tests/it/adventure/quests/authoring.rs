use serde_json::json;

use super::{CRYPT, SETTINGS, crypt};
use crate::support::{Sandbox, fixture, project};

const WEAKLING: &str = "[[heroes]]\nname = \"Niño\"\nlife = 5\nattack = 1\ndefence = 0\ndexterity = 0\n";

#[test]
fn check_warns_of_what_an_author_overlooks() {
    let cases = [
        (
            "puertas.txt",
            "0;1;S;Llave de oro\n0;0;E;Llave de ORA".to_owned(),
            "puertas.txt:2",
            "did you mean `llave de ORO`?",
        ),
        ("puertas.txt", String::new(), "mejoras.txt:2", "no door takes `llave de ORO`"),
        ("textos.txt", "Esqeleto;es;;Huesos".to_owned(), "textos.txt:1", "did you mean `Esqueleto`?"),
        (
            "textos.txt",
            "Atrio;en;Porch".to_owned(),
            "monstruos.txt:1",
            "`Esqueleto` has no translation in `en`",
        ),
        (
            "mundo.toml",
            format!("{SETTINGS}{WEAKLING}"),
            "mundo.toml:10",
            "`Niño` can't win, but another hero can",
        ),
        (
            "mundo.toml",
            format!("{SETTINGS}best = 390"),
            "mundo.toml:9",
            "`best` is 390, but the best sure score is 380",
        ),
    ];
    for (file, text, place, cause) in cases {
        let sandbox = crypt(&[(file, &text)]);
        sandbox.run("check .", "").exits(0).complains(place).complains(cause).says("winnable: always");
        sandbox.run("check . --strict", "").exits(1);
    }
}

#[test]
fn a_monster_that_only_a_bonus_can_hurt_gets_no_warning() {
    crypt(&[("monstruos.txt", "1;0;Losa;9;0;18")]).run("check . --strict", "").succeeds();
    crypt(&[("monstruos.txt", "1;0;Losa;9;0;19")])
        .run("check .", "")
        .exits(1)
        .complains("the highest attack is 19");
}

#[test]
fn check_says_what_bars_a_quest_that_cant_be_won() {
    let key_behind_its_door = crypt(&[("puertas.txt", "0;0;S;Llave de oro\n0;1;S;muro")]);
    key_behind_its_door
        .run("check .", "")
        .exits(1)
        .says("the south door of 0;0 Atrio takes llave de ORO, and none");
    let one_key_for_two = crypt(&[("puertas.txt", "0;0;E;Llave de oro\n0;1;S;Llave de oro\n1;0;E;muro")]);
    one_key_for_two.run("check .", "").exits(1).says("is needed for 2 doors, and only 1 can be reached");
}

#[test]
fn solve_and_simulate_take_a_hero_by_name() {
    let twin = "[[heroes]]\nname = \"Gemela\"\nlife = 50\nattack = 10\ndefence = 2\ndexterity = 8\n";
    let sandbox = crypt(&[("mundo.toml", &format!("{SETTINGS}{twin}{WEAKLING}"))]);
    let solved = &sandbox.run("solve . --json --hero gemela", "").exits(0).json()[0];
    assert_eq!(
        [&solved["coins"], &solved["hero"]["name"], &solved["script"][1]],
        [&json!(380), &json!("Gemela"), &json!("Gemela")]
    );
    sandbox.run("solve . --hero Niño", "").exits(1).complains("no sure win exists for this hero");
    sandbox.run("solve . --hero Nadie", "").exits(2).complains("Monja, Gemela, Niño");
    let builds = &sandbox.run("simulate . --json --games 60 --seed 1", "").json()[0]["builds"];
    assert_eq!([&builds[0]["wins"], &builds[2]["wins"]], [&builds[0]["games"], &json!(0)]);
    sandbox
        .run("simulate . --games 9 --hero Nun", "")
        .says("Monja             won 100.0% of 9")
        .never_mentions("Niño");
}

#[test]
fn simulate_says_when_an_even_split_always_wins() {
    let simulate = |points| {
        crypt(&[("mundo.toml", points)]).run("simulate . --games 40 --seed 1", "").says("mostly attack")
    };
    simulate("points = 80").says("An even split of points always wins");
    simulate("points = 20").never_mentions("even split");
}

#[test]
fn the_map_shows_doors_walls_and_keys() {
    let run = crypt(&[]).run("map .", "").succeeds();
    run.says("0 [S····]─[···$+]\n    │       a\n1 [·M··K] [E··$·]\n").says("  locked   south (llave de ORO)");
    let sandbox = Sandbox::new();
    sandbox.run("map mina --svg mina.svg", "").succeeds();
    assert_eq!(sandbox.read("mina.svg"), std::fs::read_to_string(project("docs/mina.svg")).unwrap());
}

#[test]
fn a_keys_name_stays_text_in_an_svg() {
    let sandbox = crypt(&[("puertas.txt", "0;1;S;<b>&"), ("mejoras.txt", "0;0;<b>&;llave;2")]);
    sandbox.run("map . --svg map.svg", "").succeeds();
    assert!(
        sandbox.read("map.svg").contains("2 × &lt;b&gt;&amp;") && !sandbox.read("map.svg").contains("<b>")
    );
}

#[test]
fn a_generated_quest_is_pinned_by_its_seed() {
    let sandbox = Sandbox::new();
    sandbox.run("generate q --quest --seed 1 --rows 5 --columns 6", "").succeeds();
    for (file, _) in CRYPT {
        assert_eq!(sandbox.read(format!("q/{file}")), fixture(&format!("generated/quest-1/{file}")));
    }
    sandbox.run("generate q --force", "").exits(1).complains("mundo.toml");
}

#[test]
fn every_hero_can_win_a_generated_quest_and_the_bot_seldom_does() {
    let (sandbox, mut wins) = (Sandbox::new(), 0);
    for seed in 0..12 {
        let size = format!("--rows {} --columns {}", 4 + seed % 5, 5 + seed % 4);
        let header = if seed % 2 == 0 { "--no-header" } else { "" };
        sandbox.run(&format!("generate q --quest --force --seed {seed} {size} {header}"), "").succeeds();
        let checked = sandbox.run("check q --strict", "").succeeds();
        assert_eq!(checked.stdout.matches(": always").count(), 4, "seed {seed}");
        wins += sandbox.run("simulate q --json --games 10 --seed 1", "").json()[0]["wins"].as_u64().unwrap();
    }
    assert!(wins < 120 / 3, "{wins}");
}
