use super::{every_tile, tower};

#[test]
fn the_map_draws_every_floor_and_keeps_a_name_as_text() {
    let sandbox = tower(&every_tile().replace("Twins", "<b>&"));
    let run = sandbox.run("map t.toml", "").succeeds();
    run.says("██$ @ r · = !")
        .says("2. Piso 2")
        .says("t <b>& (life 30, attack 7, defence 2, strikes 2 times)");
    sandbox.run("map t.toml --svg t.svg", "").succeeds();
    let picture = sandbox.read("t.svg");
    assert!(picture.contains("&lt;b&gt;&amp;") && !picture.contains("<b>"));
}

#[test]
fn bots_climb_and_are_counted_by_life() {
    let report =
        &tower(&every_tile()).run("simulate t.toml --seed 1 --games 200 --json", "").succeeds().json()[0];
    assert!(report["wins"].as_u64() > Some(0) && report["best_score"].as_u64() > Some(100), "{report}");
    assert!(report["best_coins"].is_null());
}
