use super::{every_tile, play, tower};
use crate::support::{Sandbox, fixture};

#[test]
fn a_mistake_is_shown_at_its_line_and_column_with_its_cause() {
    let cases = [
        ("#?Y>f##", "#?Y>q##", "37:5", "the legend has no `q`"),
        ("#?Y>f##", "#?Y.f##", "34:1", "floor 1 has no stairs up"),
        ("w<t", "w<>", "44:3", "the last floor can't have stairs up"),
        ("w<t", "w<@", "44:3", "this is a second start"),
        ("w<t", "w<=", "44:3", "none of this gate's guards is on floor 2"),
        ("w<t", "w\t<t", "44:2", "a tab has no one width"),
        ("\nX\n", "\n.\n", "34:1", "this tower has no exit"),
        ("\"rf\"", "\"r^\"", "26:37", "`^` is not a monster, bonus, key, door or lever"),
        ("t = { monster", "X = { monster", "22:1", "`X` always means the exit"),
        ("t = { monster", "tt = { monster", "22:1", "not one visible character"),
        ("t = { monster", "t = { monstre", "22:5", "does not say what it is"),
        ("strikes = 2", "strikes = 0", "22:72", "`strikes` must be a whole number from 1"),
        ("strikes = 2", "stirkes = 2", "22:62", "did you mean `strikes`?"),
        ("damage = 7", "damage = -7", "29:35", "from 0 to"),
        ("[4, 3, 50]", "[]", "27:35", "a list that is not empty"),
        ("gold = 2 }", "gold = 1000000000 }", "25:1", "add up to more than"),
        ("w<t", &format!("w<{}", "t".repeat(99)), "44:101", "at most 100 by 100"),
    ];
    for (right, wrong, place, cause) in cases {
        let run = tower(&every_tile().replace(right, wrong)).run("check t.toml", "").exits(1);
        run.complains(&format!("t.toml:{place}\n")).complains(cause);
    }
}

#[test]
fn a_door_with_no_key_is_pointed_out_with_the_near_name() {
    let run = play(&tower(&every_tile().replace("brass KEY", "Bras key")), "", "");
    run.complains("this door never opens").complains("did you mean `Brass key`?");
}

#[test]
fn a_key_that_a_shop_misspells_is_pointed_out_in_the_shop() {
    let text = fixture("towers/faults/mixed-offer.toml").replace("door=\"Y\"", "door=\"Brass key\"");
    let run = tower(&text.replace("key=\"Y\"", "key=\"Bras key\"")).run("check t.toml", "");
    run.complains("no door takes `Bras key`").complains("t.toml:7:39\n");
    tower(&text.replace("key=\"Y\"", "kye=\"Brass key\""))
        .run("check t.toml", "")
        .exits(1)
        .never_mentions("never opens");
}

#[test]
fn an_offer_gives_keys_and_amounts_together() {
    let text = fixture("towers/faults/mixed-offer.toml").replace("prices=[1]", "prices=[0]");
    play(&tower(&text), "", "E,buy 1,E,E").says("You now have 3.").says("You leave with 55 life.");
}

#[test]
fn a_backslash_that_toml_would_misread_is_refused_and_one_in_single_quotes_is_a_tile() {
    let text = fixture("towers/faults/backslash.toml");
    for text in [&text, &text.replace("@.\\\n", "@\\r\n"), &text.replace("'\\'=", "s=")] {
        tower(text).run("check t.toml", "").exits(1).complains("t.toml:11:").complains("between ''' and '''");
    }
    for text in [text.replace("\"\"\"", "'''"), text.replace("@.\\", "@.\\\\")] {
        play(&tower(&text), "", "E,E,W,S").says("Sword: +1 attack").says("You have won!");
    }
}

#[test]
fn a_save_of_a_tower_opens_though_its_file_would_now_be_refused() {
    let sandbox = Sandbox::new();
    let long_name = fixture("formats/tower-save-2.json").replace("Witch", &"W".repeat(300));
    sandbox.write("s.json", long_name);
    sandbox.run("resume s.json", "/quit\n").succeeds();
    let run = tower(&every_tile().replace("Witch", &"W".repeat(201))).run("check t.toml", "");
    run.exits(1).complains("a name has at most 200 characters");
}

#[test]
fn a_tile_is_a_grapheme_whichever_way_an_emoji_is_encoded() {
    let text = fixture("towers/faults/emoji.toml");
    for text in
        [text.clone(), text.replace("鼠🗝\u{fe0f}", "鼠🗝"), text.replace("🗝\u{fe0f}", "🧙\u{200d}♀\u{fe0f}")]
    {
        let frames = play(&tower(&text), "--json", "E,1,E,E,E,S,S").json();
        assert_eq!(frames.last().unwrap()["score"], 100 - 2 * 4 + 5);
    }
}

#[test]
fn a_floor_past_the_limit_has_no_other_error() {
    let run = tower(&fixture("towers/faults/too-wide.toml")).run("check t.toml", "");
    run.exits(1).complains("at most 100 by 100").never_mentions("no exit");
}

#[test]
fn the_best_of_a_tower_with_no_dice_is_the_best_possible() {
    play(&tower(&fixture("towers/faults/no-dice.toml")), "", "E").says("That is the best possible score");
}

#[test]
fn the_forms_that_editors_save_give_the_same_game() {
    let (clean, answers) =
        (every_tile().replace("\nw = ", "\n\"ñ\" = ").replace("w<t", "ñ<t"), "S,E,up,W,Witch,S");
    let expected = play(&tower(&clean), "", answers).says("ñ Witch").stdout;
    let forms = [
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        clean.replace('\n', "\r"),
        clean.replace("Y*Y\n", "Y*Y \t \n").replace("X\n", "X\u{a0}\n\n"),
        clean.replace('ñ', "n\u{303}"),
    ];
    for form in forms {
        assert_eq!(play(&tower(&form), "", answers).stdout, expected);
    }
}

#[test]
fn a_tower_is_never_a_book_and_may_be_a_folder_s_settings() {
    let sandbox = tower(&format!("start = \"a\"\n{}[locations.a]\n", every_tile()));
    sandbox.run("check t.toml", "").exits(1).complains("unknown key `start`");
    sandbox.write("keep/mundo.toml", every_tile());
    sandbox.run("map keep", "").succeeds().says("2 floors");
}

#[test]
fn a_stored_tower_goes_on_with_its_purchases_and_its_way_back() {
    let sandbox = Sandbox::new();
    sandbox.write("s.json", fixture("formats/tower-save-2.json"));
    // It has fought one rat, and spent the rat's 4 gold on 2 attack.
    let frames = sandbox.run("resume s.json --json", "/undo\n/quit\n").json();
    let figures = |frame: usize| ["life", "attack", "gold"].map(|key| frames[frame]["status"][key].clone());
    assert_eq!([figures(0), figures(1)], [[115, 14, 0], [115, 12, 4]]);
}

#[test]
fn a_half_written_tower_is_told_what_it_lacks() {
    let text = every_tile();
    let before = |part| &text[..text.find(part).unwrap()];
    tower(before("[[floors]]")).run("check t.toml", "").exits(1).complains("this tower has no floors");
    tower(before(", life = 30")).run("play t.toml", "").exits(1).complains("not valid TOML");
    tower("").run("play t.toml", "").exits(1).complains("no tower yet");
}
