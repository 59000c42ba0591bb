//! The main game's rules and text.

use crate::laws::laws;
use crate::support::{Sandbox, fixture};

laws!(sample: "play sample");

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
