//! What a player finds when they come back: their name, their game and the days that they missed.

use super::daily::{RESULTS, at_noon, days_ago, result};
use super::medals::CORRIDOR;
use super::{LEFT, RIGHT, UP};
use crate::support::{Pty, Sandbox};

fn with_corridor() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("t.toml", CORRIDOR);
    sandbox
}

#[test]
fn the_name_is_asked_once_and_a_game_with_only_a_name_is_not_saved() {
    let sandbox = with_corridor();
    let start = || Pty::start(&sandbox, "play t.toml --fullscreen --lang en");
    start().shows("name?").types("Eva\r").shows("Life 7").types("q").exits(0);
    start()
        .shows("· Eva")
        .shows("Life 7")
        .types("u")
        .shows("name?")
        .types("Ana\r")
        .shows("· Ana")
        .types("q")
        .exits(0);
    assert_eq!(
        (sandbox.files(), sandbox.read("home/name.txt")),
        (vec!["home/name.txt".into(), "t.toml".into()], "Ana\n".into())
    );
    Pty::start(&sandbox, "play t.toml --lang en").sees("name? ");
}

#[test]
fn choosing_a_world_that_has_a_save_offers_to_go_on() {
    let sandbox = with_corridor();
    let mut menu = Pty::start(&sandbox, "menu --lang en");
    menu.opens("Folder")
        .shows("play ./t.toml")
        .types("\r")
        .shows("name?")
        .types("Eva\r")
        .types(LEFT)
        .shows("Life 10")
        .types("q");
    menu.shows("Game saved")
        .types(LEFT)
        .types("\r")
        .shows("Start again")
        .types("\x1b")
        .shows("play ./t.toml");
    menu.types("\r").shows("Start again").types("2").shows("Life 7").types("q").shows("play ./t.toml");
    menu.types("\r").shows("Go on with your game").types("\r").shows("where you left off").types("q");
    menu.opens("Campaign").types("\r").shows("The Larder · Eva");
}

#[test]
fn the_calendar_shows_the_medals_of_past_days_and_plays_any_of_them() {
    let sandbox = Sandbox::new();
    sandbox.write(RESULTS, result(1, "won", true) + &result(9, "won", true).replace("50000", "200000"));
    let marked = |days, mark| format!("{}{mark}", days_ago(days)[8..].trim_start_matches('0'));
    let mut menu = at_noon(&sandbox, "menu");
    menu.opens("Today").shows(&marked(1, '•')).shows(&marked(9, '★'));
    menu.opens("Past days").shows("bronze  50 of 200 life").types(UP).shows("No medal yet");
    menu.types(LEFT)
        .shows("gold    200 of 200 life")
        .types(RIGHT)
        .types("\r")
        .shows("name?")
        .shows(&days_ago(8));
    // Until the frame's last row has come, the calendar's words may still be on the screen.
    menu.shows("Esc leave").types("\x1b").shows("No medal yet").types("q").shows("★ gold  ☆ silver");
}

#[test]
fn the_campaign_starts_at_the_larder_and_ends_with_the_quests() {
    let screen =
        Pty::start(&Sandbox::new(), "menu --lang en").shows("play despensa").shows("The Mine").screen();
    assert!(screen.contains("1 The Larder") && screen.find("Tomorrow") < screen.find("The Mine"), "{screen}");
}
