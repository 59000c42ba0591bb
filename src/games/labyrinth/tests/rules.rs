//! Commands, the bag and doors.

use super::{Scene, maze, room};
use crate::engine::{Game, Outcome};
use crate::games::labyrinth::command::{Command, Refusal, Target, Verb};
use crate::games::labyrinth::maze::Letter;
use crate::games::labyrinth::things::{Item, Things};

const HALL: &str = "1 a2 bEXIT\n2 c1";

#[test]
fn every_command_reads_back_as_shown_in_any_case() {
    assert_eq!(Command::all().count(), 31);
    for command in Command::all() {
        let shown = command.to_string();
        for typed in [shown.to_uppercase(), shown.to_lowercase(), shown.replace(' ', "   "), shown] {
            assert_eq!(Command::parse(&typed), Ok(command), "{typed}");
        }
    }
}

#[test]
fn commands_can_be_typed_in_spanish_or_in_two_words() {
    let spellings = [
        ("ir a puerta b", "moveTo b door"),
        ("irA a", "moveTo a door"),
        ("move to diamonds", "moveTo diamond"),
        ("coger POCION", "pickUp potion"),
        ("coger el oro", "pickUp gold"),
        ("ir al oro", "moveTo gold"),
        ("ir a la puerta a", "moveTo a door"),
        ("go to door b", "moveTo b door"),
        ("lanzar un hacha a Leonardo", "throwAxe Leonardo"),
        ("pick up llave", "pickUp key"),
        ("soltar hacha", "drop axe"),
        ("salir", "exit"),
        ("abrir puerta a", "openDoor a"),
        ("cerrarPuerta c", "closeDoor c"),
        ("lanzar hacha raphael", "throwAxe Raphael"),
        ("ver", "view"),
        ("ver mochila", "viewKit"),
    ];
    for (typed, meant) in spellings {
        assert_eq!(Command::parse(typed).unwrap().to_string(), meant);
    }
}

#[test]
fn a_wrong_word_is_never_guessed_at() {
    for typed in ["", "move", "viewer", "moveTogold", "gold"] {
        assert_eq!(Command::parse(typed), Err(Refusal::UnknownCommand), "{typed}");
    }
    let cases = [
        ("moveTo", Verb::MoveTo),
        ("moveTo d door", Verb::MoveTo),
        ("moveTo door", Verb::MoveTo),
        ("moveTo gold door", Verb::MoveTo),
        ("pickUp gol", Verb::PickUp),
        ("drop gold key", Verb::Drop),
        ("exit a", Verb::Exit),
        ("openDoor", Verb::OpenDoor),
        ("throwAxe Leo", Verb::ThrowAxe),
    ];
    for (typed, command) in cases {
        assert_eq!(Command::parse(typed), Err(Refusal::BadArgument { command }), "{typed}");
    }
}

#[test]
fn rooms_start_within_their_ranges_and_two_of_a_thing_is_rare() {
    let floors: Vec<_> = (0..5000)
        .flat_map(|seed| {
            Scene::new(maze(HALL), seed).game.maze.rooms.values().map(|room| room.floor).collect::<Vec<_>>()
        })
        .collect();
    for (item, most) in Item::ALL.into_iter().zip([999, 99, 2, 0, 2]) {
        let counts = || floors.iter().map(|floor| floor[item]);
        assert_eq!((counts().min(), counts().max()), (Some(0), Some(most)), "{item}");
    }
    for item in [Item::Axe, Item::Potion] {
        let pairs = floors.iter().filter(|floor| floor[item] == 2).count();
        assert!((850..1150).contains(&pairs), "{pairs} in 10,000");
    }
}

#[test]
fn treasure_moves_as_a_pile_and_the_rest_one_at_a_time() {
    let mut scene = Scene::bare(HALL, 0);
    let stock = Things { gold: 70, diamonds: 8, potions: 2, keys: 2, axes: 2 };
    *scene.floor(1) = stock;
    for item in Item::ALL {
        scene.refuses(&format!("drop {item}"), Refusal::NotCarried { item });
        scene.play(&format!("moveTo {item},pickUp {item}"));
    }
    assert_eq!(*scene.bag(), Things { gold: 70, diamonds: 8, potions: 1, keys: 1, axes: 1 });
    scene.refuses("moveTo gold", Refusal::NotHere { item: Item::Gold });
    scene.play("moveTo axe,pickUp axe,drop gold,drop diamond,drop potion,drop key,drop axe");
    assert_eq!(*scene.bag(), Things { axes: 1, ..Things::default() });
    assert_eq!(*scene.floor(1), Things { axes: 1, ..stock });
}

#[test]
fn the_bag_holds_five_things_and_any_treasure() {
    let mut scene = Scene::bare(HALL, 0);
    *scene.floor(1) = Things { gold: 1, diamonds: 1, potions: 2, keys: 1, axes: 1 };
    *scene.bag() = Things { potions: 1, keys: 1, axes: 2, ..Things::default() };
    assert_eq!(scene.play("viewKit")[0]["full"], false);
    assert_eq!(scene.play("moveTo potion,pickUp potion,viewKit")[2]["full"], true);
    for item in ["potion", "key", "axe"] {
        scene.play(&format!("moveTo {item}"));
        scene.refuses(&format!("pickUp {item}"), Refusal::BagFull);
    }
    scene.play("moveTo gold,pickUp gold,moveTo diamond,pickUp diamond,drop axe,moveTo key,pickUp key");
    assert_eq!(*scene.bag(), Things { gold: 1, diamonds: 1, potions: 2, keys: 2, axes: 1 });
}

#[test]
fn four_commands_need_their_own_move_to_just_before() {
    let cases = [
        ("moveTo axe", "pickUp axe", Refusal::NotNear(Target::Item(Item::Axe))),
        ("moveTo b door", "exit", Refusal::NotAtADoor),
        ("moveTo a door", "openDoor a", Refusal::NotNear(Target::Door(Letter::A))),
        ("moveTo b door", "closeDoor b", Refusal::NotNear(Target::Door(Letter::B))),
    ];
    for (approach, command, refusal) in cases {
        let mut scene = Scene::bare("1 a2* bEXIT\n2 c1*", 0);
        *scene.floor(1) = Things { gold: 1, axes: 1, ..Things::default() };
        *scene.bag() = Things { diamonds: 1, potions: 1, keys: 1, ..Things::default() };
        scene.refuses(command, refusal);
        for other in ["view", "viewKit", "drop diamond", "moveTo gold"] {
            scene.play(&format!("{approach},{other}"));
            scene.refuses(command, refusal);
        }
        scene.play(&format!("{approach},{command}"));
    }
}

#[test]
fn an_approach_serves_one_door_and_one_command() {
    let mut scene = Scene::bare(HALL, 0);
    (scene.floor(1).axes, scene.bag().potions) = (2, 1);
    scene.refuses("moveTo c door", Refusal::NoSuchDoor { door: Letter::C });
    scene.play("moveTo b door");
    scene.refuses("closeDoor a", Refusal::NotNear(Target::Door(Letter::A)));
    scene.play("moveTo axe,pickUp axe");
    scene.refuses("pickUp axe", Refusal::NotNear(Target::Item(Item::Axe)));
}

#[test]
fn a_key_opens_both_sides_and_is_kept() {
    let mut scene = Scene::bare("1 a2* key\n2 c1* aEXIT", 0);
    scene.play("moveTo a door");
    scene.refuses("exit", Refusal::Locked { door: Letter::A });
    scene.refuses("openDoor a", Refusal::NoKey);
    scene.play("moveTo key,pickUp key,moveTo a door,openDoor a");
    assert_eq!(scene.bag().keys, 1);
    scene.refuses("exit", Refusal::NotAtADoor);
    scene.play("moveTo a door");
    scene.refuses("openDoor a", Refusal::NotLocked { door: Letter::A });
    scene.play("exit,drop key,moveTo c door,exit");
    assert_eq!(scene.game.player.room, room(1));
}

#[test]
fn a_potion_locks_both_sides_and_is_spent() {
    let mut scene = Scene::bare(HALL, 0);
    scene.play("moveTo a door");
    scene.refuses("closeDoor a", Refusal::NoPotion);
    scene.bag().potions = 2;
    scene.play("closeDoor a,moveTo a door");
    assert_eq!(scene.bag().potions, 1);
    scene.refuses("closeDoor a", Refusal::AlreadyLocked { door: Letter::A });
    scene.refuses("exit", Refusal::Locked { door: Letter::A });
    assert!(scene.game.maze[room(2)].door(Letter::C).unwrap().locked);
}

#[test]
fn a_player_loses_when_neither_an_exit_nor_a_key_can_be_reached() {
    let cases = [
        ("1 a2 bEXIT\n2 c1", 0, Some(Outcome::Lost)),
        ("1 a2 bEXIT\n2 c1", 1, None),
        ("1 a2 bEXIT\n2 c1 key", 0, None),
        ("1 a2 bEXIT\n2 c1 aEXIT", 0, None),
        ("1 a2* bEXIT\n2 c1* key", 0, Some(Outcome::Lost)),
        ("1 b2\n2 c1 aEXIT key", 0, Some(Outcome::Lost)),
    ];
    for (map, keys, outcome) in cases {
        let mut scene = Scene::bare(map, 0);
        *scene.bag() = Things { gold: 9, potions: 1, keys, ..Things::default() };
        scene.play("moveTo b door,closeDoor b");
        assert_eq!((scene.game.outcome(), scene.game.points()), (outcome, 0), "{map}");
    }
}

#[test]
fn the_exit_wins_with_gold_plus_ten_for_each_diamond() {
    let mut scene = Scene::bare(HALL, 0);
    (scene.bag().gold, scene.bag().diamonds) = (7, 12);
    scene.play("moveTo b door,exit");
    assert_eq!((scene.game.outcome(), scene.game.points()), (Some(Outcome::Won), 127));
}
