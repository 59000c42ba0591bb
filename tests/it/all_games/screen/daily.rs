//! The daily tower, its streak, and the fresh towers.

use chrono::{Days, Timelike, Utc};
use serde_json::{Value, json};

use super::medals::CORRIDOR;
use super::{LEFT, RIGHT, UP};
use crate::support::{Pty, Run, Sandbox};

pub const RESULTS: &str = "home/scores/results.jsonl";

/// Gives a time zone where it is about noon, so that no test meets midnight.
fn noon() -> String {
    format!("NOON{:+}", Utc::now().hour().cast_signed() - 12)
}

pub fn at_noon(sandbox: &Sandbox, arguments: &str) -> Pty {
    Pty::start_with(sandbox, &format!("{arguments} --lang en"), &[("TZ", &noon())])
}

pub fn days_ago(days: u64) -> String {
    (Utc::now().date_naive() - Days::new(days)).to_string()
}

/// Writes a save of that day's tower, with a corridor for its floors, since a real one is slow to solve here.
fn save_of(sandbox: &Sandbox, date: &str, answers: &str) {
    sandbox.write("t.toml", CORRIDOR.replace(", best = 10", ""));
    sandbox.run("play t.toml", format!("Eva\n1\n{answers}/save s.json\n")).exits(3);
    let mut save: Value = serde_json::from_str(&sandbox.read("s.json")).unwrap();
    save["scores"]["world"] = format!("diaria-{date}").into();
    sandbox.write("s.json", save.to_string());
}

pub fn result(days: u64, outcome: &str, on_time: bool) -> String {
    let world = format!("diaria-{}", days_ago(days));
    let result = json!({ "format": 1, "world": world, "hero": "Eva", "outcome": outcome, "goal": "life",
        "score": 50_000, "best": 200_000, "helped": false, "on_time": on_time, "line": "{ Eva }" });
    format!("{result}\n")
}

#[test]
fn a_daily_tower_keeps_its_date_in_saves_and_recordings() {
    let sandbox = Sandbox::new();
    sandbox
        .run("play daily --date 2024-04-06 --record r.rec", "Eva\n/save s.json\n/quit\n")
        .exits(0)
        .says("Torre del 2024-04-06");
    assert!(sandbox.read("r.rec").contains("# arguments: diaria --date 2024-04-06\n"));
    assert!(sandbox.read("s.json").contains(r#""world":"diaria-2024-04-06""#));
    sandbox.run("replay r.rec", "").exits(0).says("Torre del 2024-04-06");
    sandbox.run("map diaria --date 2024-04-06", "").succeeds().says("diaria-2024-04-06: 3 floors");
}

#[test]
fn without_a_date_it_is_todays() {
    let sandbox = Sandbox::new();
    Run::of(sandbox.command("play diaria").env("TZ", noon()), "/quit\n")
        .says(&format!("Torre del {}", days_ago(0)));
}

#[test]
fn the_line_for_a_friend_tells_of_hints_and_outlasts_the_screen() {
    let sandbox = Sandbox::new();
    save_of(&sandbox, "2024-04-08", "/hint\n");
    let (mut game, line) =
        (at_noon(&sandbox, "resume s.json --fullscreen"), "Aventuras 2024-04-08: 70%, with hints");
    game.shows("Life 7").types(RIGHT).shows(line).types("q").finishes();
    assert!(!game.emulator().alternate_screen() && game.screen().contains(line), "{}", game.screen());
}

#[test]
fn the_streak_counts_the_days_in_a_row_that_were_won_on_the_day() {
    let sandbox = Sandbox::new();
    at_noon(&sandbox, "menu").shows("There is a new tower today");
    let earlier =
        [result(4, "won", true), result(3, "lost", true), result(2, "won", true), result(1, "won", true)];
    sandbox.write(RESULTS, earlier.concat());
    at_noon(&sandbox, "menu").shows("Streak: 2 days; today's tower awaits");

    for days in [3, 0] {
        let date = days_ago(days);
        save_of(&sandbox, &date, "");
        // The date that is asked for goes only on the score's line.
        let mut game = at_noon(&sandbox, &format!("resume s.json --date {}", days_ago(3)));
        game.types("W\rE\rE\r");
        let first_attempt = if days == 0 { "100%" } else { "lost" };
        game.sees(&format!("Aventuras {date}: {first_attempt}, no hints")).exits(0);
        assert_eq!(game.transcript().contains("Streak: 3 days."), days == 0, "{}", game.transcript());
    }
    let mut menu = at_noon(&sandbox, "menu");
    menu.shows("Streak: 3 days, with today").opens("Today").shows("★★★ gold").shows("100%, no hints");
    menu.types(LEFT).types(LEFT).shows(&format!("{}  50 of 200 life", days_ago(1)));
}

#[test]
fn help_stays_with_its_date_though_that_game_is_never_finished() {
    let sandbox = Sandbox::new();
    for (date, help) in [("2024-04-08", "with hints"), ("2024-04-09", "no hints")] {
        save_of(&sandbox, date, "");
        if help == "with hints" {
            at_noon(&sandbox, "resume s.json").types("/hint\r/quit\r").exits(0);
        }
        at_noon(&sandbox, "resume s.json").types("W\rE\rE\r").sees(&format!("{date}: 100%, {help}")).exits(0);
    }
}

#[test]
fn the_line_for_a_friend_is_of_the_first_attempt_whose_undos_outlast_a_save() {
    let (sandbox, line) = (Sandbox::new(), "Aventuras 2024-04-08: 70%, no hints, 2 undos");
    save_of(&sandbox, "2024-04-08", "");
    at_noon(&sandbox, "resume s.json").types("W\r/undo\r/quit\r").exits(0);
    at_noon(&sandbox, "resume").types("W\r/undo\rE\r").sees(line).exits(0);
    at_noon(&sandbox, "resume s.json").types("W\rE\rE\r").sees("You earn gold").sees(line).exits(0);
}

/// Gives a time zone in which it is now about this many seconds after the start of today in UTC.
fn zone_at(seconds: i64) -> String {
    let behind = i64::from(Utc::now().num_seconds_from_midnight()) - seconds;
    let (sign, span) = (if behind < 0 { '-' } else { '+' }, behind.abs());
    format!("ZONE{sign}{}:{:02}:{:02}", span / 3600, span / 60 % 60, span % 60)
}

#[test]
fn a_daily_that_was_started_on_its_day_counts_after_midnight() {
    let sandbox = Sandbox::new();
    // Two zones a day apart stand for before and after midnight.
    let [before, after] = ["EARLY+12", "LATE-12"].map(|zone| [("TZ", zone)]);
    let day = (Utc::now() - chrono::TimeDelta::hours(12)).date_naive().to_string();
    save_of(&sandbox, &day, "");
    Pty::start_with(&sandbox, "resume s.json", &before).types("W\r/quit\r").exits(0);
    Pty::start_with(&sandbox, "resume --lang en", &after).types("E\rE\r").sees("Streak: 1 day").exits(0);
}

#[test]
fn a_menu_that_is_left_open_past_midnight_shows_the_new_day() {
    let (sandbox, today) = (Sandbox::new(), Utc::now().date_naive());
    let mut menu = Pty::start_with(&sandbox, "menu --lang en", &[("TZ", &zone_at(24 * 3600 - 2))]);
    menu.opens("Today").shows(&format!("{}: ten minutes", today + Days::new(1)));
}

#[test]
fn the_weekly_tower_earns_a_medal_for_its_week_and_no_streak() {
    let (sandbox, today) = (Sandbox::new(), Utc::now().date_naive());
    let monday = today.week(chrono::Weekday::Mon).first_day().to_string();
    save_of(&sandbox, &monday, "");
    sandbox.write("s.json", sandbox.read("s.json").replace("diaria-", "semanal-"));
    let line = format!("Aventuras week of {monday}: 70%, no hints");
    at_noon(&sandbox, "resume s.json").types("E\r").sees("You earn bronze").sees(&line).exits(0);
    let mut menu = at_noon(&sandbox, "menu");
    menu.shows("There is a new tower today").opens("Today").shows("This week's tower    ★☆☆ bronze");
    menu.opens("Scores").shows("won: 1 of 1");
}

#[test]
fn a_day_that_is_missed_ends_the_streak() {
    let sandbox = Sandbox::new();
    sandbox.write(RESULTS, result(2, "won", true) + &result(1, "won", false));
    at_noon(&sandbox, "menu").shows("There is a new tower today");
}

#[test]
fn a_fresh_tower_is_the_one_that_generate_writes() {
    let sandbox = Sandbox::new();
    sandbox.run("generate t.toml --tower --difficulty easy --seed 5", "").succeeds();
    let played = sandbox
        .run("play fresh --difficulty easy --seed 5 --record r.rec", "Eva\n1\n/quit\n")
        .exits(0)
        .stdout;
    assert_eq!(sandbox.run("play t.toml --seed 5", "Eva\n1\n/quit\n").stdout, played);
    assert_eq!(sandbox.run("replay r.rec", "").stdout, played);
    sandbox.run("map fresh", "").exits(1).complains("needs a seed");
    sandbox.run("play mina --difficulty hard", "").exits(2).complains("only to the tower `nueva`");
    at_noon(&sandbox, "menu")
        .opens("Today")
        .types(UP)
        .types(UP)
        .types(UP)
        .shows("play nueva --difficulty easy");
}
