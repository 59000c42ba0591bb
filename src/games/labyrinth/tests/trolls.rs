//! What trolls do, and what can be done to them.

use serde_json::{Value, json};

use super::{Scene, maze, room};
use crate::games::labyrinth::command::Refusal;
use crate::games::labyrinth::load;
use crate::games::labyrinth::things::Things;
use crate::games::labyrinth::troll::TrollName::{self, Donatelo, Leonardo, Raphael};

const HALL: &str = "1 a2 bEXIT\n2 a1";
const STEP: &str = "moveTo a door,exit";

/// Steps into room 2 under the first seed that leaves every troll there, and gives the trolls' events.
fn meet(set_up: impl Fn(&mut Scene)) -> (Scene, Vec<Value>) {
    let meeting = |seed| {
        let mut scene = Scene::bare(HALL, seed);
        set_up(&mut scene);
        let events = scene.play(STEP).into_iter().filter(|event| event.get("troll").is_some()).collect();
        scene.game.trolls.iter().all(|troll| troll.room == room(2)).then_some((scene, events))
    };
    (0..100).find_map(meeting).unwrap()
}

#[test]
fn four_trolls_start_unarmed_in_any_room() {
    let (classic, mut starts) = (load::maze(&load::builtin()).unwrap().0, Vec::new());
    for seed in 0..100 {
        let trolls = Scene::new(classic.clone(), seed).game.trolls;
        assert!(
            trolls.iter().map(|troll| (troll.name, troll.armed)).eq(TrollName::ALL.map(|name| (name, false)))
        );
        starts.extend(trolls.iter().map(|troll| troll.room));
    }
    assert!(classic.rooms.iter().all(|(number, _)| starts.contains(&number)));
}

#[test]
fn trolls_act_only_when_the_player_changes_room() {
    for seed in 0..20 {
        let mut scene = Scene::new(maze(HALL), seed);
        (scene.floor(1).axes, scene.bag().potions, scene.bag().keys) = (2, 1, 1);
        let trolls = scene.game.trolls.clone();
        scene.play("view,viewKit,moveTo axe,pickUp axe,drop axe,moveTo a door,closeDoor a");
        scene.play("moveTo a door,openDoor a,moveTo b door,exit");
        assert_eq!(scene.game.trolls, trolls);
    }
}

#[test]
fn a_troll_stays_or_takes_an_unlocked_door_with_equal_chances_and_never_the_exit() {
    let cases = [
        ("3 a2 b4 c5\n4 a3\n5 a3", [0, 300, 300, 300, 300]),
        ("3 a2 b4* c5\n4 a3*\n5 a3", [0, 400, 400, 0, 400]),
        ("3 a2 b4 cEXIT\n4 a3", [0, 400, 400, 400, 0]),
    ];
    for (rooms, expected) in cases {
        let mut scene = Scene::bare(&format!("{HALL} b3\n{rooms}"), 1);
        let mut seen = [0_u32; 5];
        for _ in 0..1200 {
            scene.add_troll(Raphael, 3, false);
            scene.play(STEP);
            let troll = scene.game.trolls.pop().unwrap();
            seen[(1..=5).position(|number| room(number) == troll.room).unwrap()] += 1;
        }
        assert!(seen.iter().zip(expected).all(|(seen, mean)| seen.abs_diff(mean) <= mean / 6), "{seen:?}");
    }
}

#[test]
fn an_unarmed_troll_takes_one_axe_and_nothing_else_and_keeps_it_while_alone() {
    let mut scene = Scene::bare(&format!("{HALL} b3*\n3 a2*"), 0);
    let stock = Things { gold: 5, diamonds: 5, potions: 1, keys: 1, axes: 2 };
    *scene.floor(3) = stock;
    scene.add_troll(Leonardo, 3, false);
    for _ in 0..3 {
        assert!(scene.play(STEP).iter().all(|event| event.get("troll").is_none()));
        assert_eq!((scene.game.trolls[0].armed, *scene.floor(3)), (true, Things { axes: 1, ..stock }));
    }
}

#[test]
fn an_axe_is_spent_and_costs_all_gold_and_diamonds() {
    let (mut scene, events) = meet(|scene| {
        *scene.bag() = Things { gold: 40, diamonds: 3, potions: 0, keys: 1, axes: 1 };
        scene.add_troll(Leonardo, 1, true);
    });
    let hit = json!({ "type": "axe_hit", "troll": "Leonardo", "gold": 40, "diamonds": 3 });
    assert_eq!(events, [json!({ "type": "troll_arrived", "troll": "Leonardo" }), hit]);
    assert_eq!(*scene.bag(), Things { keys: 1, axes: 1, ..Things::default() });
    assert_eq!((scene.game.trolls[0].armed, *scene.floor(2)), (false, Things::default()));
}

#[test]
fn a_potion_is_lost_instead_of_the_treasure() {
    let (mut scene, events) = meet(|scene| {
        *scene.bag() = Things { gold: 40, diamonds: 3, potions: 2, ..Things::default() };
        scene.add_troll(Leonardo, 2, true);
    });
    assert_eq!(events, [json!({ "type": "axe_blocked", "troll": "Leonardo" })]);
    assert_eq!(*scene.bag(), Things { gold: 40, diamonds: 3, potions: 1, ..Things::default() });
    assert!(!scene.game.trolls[0].armed);
}

#[test]
fn each_troll_in_turn_arms_itself_and_throws_at_once() {
    let (mut scene, events) = meet(|scene| {
        (scene.floor(2).axes, scene.bag().potions) = (2, 1);
        for name in [Donatelo, Leonardo, Raphael] {
            scene.add_troll(name, 2, false);
        }
    });
    let told: Vec<_> = events.iter().map(|event| json!([event["troll"], event["type"]])).collect();
    let expected = json!([
        ["Donatelo", "troll_armed"],
        ["Donatelo", "axe_blocked"],
        ["Leonardo", "troll_armed"],
        ["Leonardo", "axe_hit"],
    ]);
    assert_eq!((json!(told), scene.floor(2).axes), (expected, 0));
}

#[test]
fn trolls_guard_only_treasure_until_an_axe_each_slays_them() {
    let mut scene = Scene::bare(HALL, 0);
    *scene.floor(1) = Things { gold: 5, diamonds: 5, potions: 1, keys: 1, axes: 2 };
    for (name, number) in [(Donatelo, 1), (Leonardo, 1), (Raphael, 2)] {
        scene.add_troll(name, number, false);
    }
    scene.refuses("throwAxe Donatelo", Refusal::NoAxe);
    scene.play(
        "moveTo potion,pickUp potion,moveTo key,pickUp key,moveTo axe,pickUp axe,moveTo axe,pickUp axe",
    );
    scene.refuses("throwAxe Raphael", Refusal::TrollNotHere { troll: Raphael });
    for (troll, treasure) in [(Leonardo, "gold"), (Donatelo, "diamond")] {
        scene.play(&format!("moveTo {treasure}"));
        scene.refuses(&format!("pickUp {treasure}"), Refusal::Guarded);
        scene.play(&format!("throwAxe {troll}"));
        scene.refuses(&format!("throwAxe {troll}"), Refusal::TrollNotHere { troll });
    }
    scene.play("moveTo gold,pickUp gold,moveTo diamond,pickUp diamond");
    assert_eq!((scene.bag().axes, *scene.floor(1)), (0, Things::default()));
    assert!(scene.game.trolls.iter().map(|troll| troll.name).eq([Raphael]));
}
