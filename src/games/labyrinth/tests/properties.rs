//! What holds on any map, whatever is played or loaded.

use std::collections::{BTreeSet, HashSet};

use serde_json::{Value, json};

use super::{Scene, maze};
use crate::engine::{Dice, Game, Language, Look, Outcome, Page, Seed, Wording};
use crate::files::{TextFile, mutation};
use crate::games::labyrinth::command::{Command, Target};
use crate::games::labyrinth::maze::Maze;
use crate::games::labyrinth::things::{BAG_SLOTS, Item, Things};
use crate::games::labyrinth::{Labyrinth, load};

/// A map with a ring, a key behind a lock, and two exits.
const CRAMPED: &str = "1 a2 b3\n2 a1 b3 cEXIT*\n3 a1 b2 c4 key\n4 a3 b5*\n5 a4* bEXIT key";

fn some_maze(seed: u64) -> Maze {
    maze(if seed.is_multiple_of(2) { load::builtin().text().to_owned() } else { CRAMPED.to_owned() }.as_str())
}

impl Scene {
    /// Plays any allowed command. A `moveTo` is mostly followed up, or the game would go nowhere.
    fn play_at_random(&mut self, random: &mut Dice) -> Vec<Value> {
        let mut aimless = self.game.clone();
        aimless.player.near = None;
        let (follow_ups, others): (Vec<_>, Vec<_>) =
            self.game.allowed().partition(|&command| aimless.check(command).is_err());
        let commands = if !follow_ups.is_empty() && random.chance(5, 6) { follow_ups } else { others };
        self.play(&random.pick(&commands).unwrap().to_string())
    }
}

/// Counts all that is on a floor, in the bag or in a troll's hand.
fn everything_in(game: &Labyrinth) -> Things {
    let mut total = game.bag();
    for (item, count) in game.maze.rooms.values().flat_map(|room| room.floor.present()) {
        total[item] += count;
    }
    total.axes += game.trolls.iter().filter(|troll| troll.armed).count() as u32;
    total
}

#[test]
fn nothing_is_created_or_lost_except_by_a_throw_or_a_lock() {
    let mut kinds = BTreeSet::new();
    for seed in 0..60 {
        let (mut scene, mut random) = (Scene::new(some_maze(seed), seed), Dice::new(Seed(!seed)));
        let (mut expected, mut trolls) = (everything_in(&scene.game), 4);
        for _ in 0..250 {
            let bag = scene.game.bag();
            for event in scene.play_at_random(&mut random) {
                let kind = event["type"].as_str().unwrap();
                let spends = |kinds: &[&str]| u32::from(kinds.contains(&kind));
                expected.axes -= spends(&["troll_slain", "axe_blocked", "axe_hit"]);
                expected.potions -= spends(&["door_locked", "axe_blocked"]);
                trolls -= spends(&["troll_slain"]);
                if kind == "axe_hit" && event["gold"].as_u64() != Some(0) {
                    expected.gold -= bag.gold;
                }
                if kind == "axe_hit" && event["diamonds"].as_u64() != Some(0) {
                    expected.diamonds -= bag.diamonds;
                }
                kinds.insert(kind.to_owned());
            }
            let game = &scene.game;
            assert_eq!((everything_in(game), game.trolls.len() as u32), (expected, trolls), "seed {seed}");
            assert!(
                game.bag().slots_used() <= BAG_SLOTS && game.maze.flaws().next().is_none(),
                "seed {seed}"
            );
            if game.outcome().is_some() {
                break;
            }
            assert_eq!(&Labyrinth::restore(game.save()).unwrap(), game, "seed {seed}");
        }
    }
    assert_eq!(kinds.len(), 15, "every event but the welcome must have come up: {kinds:?}");
}

/// Tries every sequence of the commands that can help, on the real rules.
fn can_be_won(game: &Labyrinth) -> bool {
    let mut start = game.clone();
    (start.ending, start.player.bag) = (None, Things { keys: game.bag().keys, ..Things::default() });
    start.trolls.clear();
    start.maze.rooms.values_mut().for_each(|room| room.visited = true);
    let helps = |command: &Command| {
        matches!(
            command,
            Command::MoveTo(Target::Door(_) | Target::Item(Item::Key)) | Command::PickUp(Item::Key)
        ) || matches!(command, Command::Exit | Command::OpenDoor(_))
    };
    let (mut seen, mut pending, mut dice) = (HashSet::new(), vec![start], Dice::new(Seed(0)));
    while let Some(game) = pending.pop() {
        for command in game.allowed().filter(helps) {
            let mut next = game.clone();
            next.perform(command, &mut dice, &mut |_| {});
            if next.outcome() == Some(Outcome::Won) {
                return true;
            }
            let locks: Vec<_> = next.maze.doors().map(|(.., door)| door.locked).collect();
            if seen.insert((format!("{:?}", next.player), locks)) {
                pending.push(next);
            }
        }
    }
    false
}

#[test]
fn a_game_is_lost_exactly_when_no_commands_can_win_it() {
    let mut verdicts = [0; 2];
    for seed in 0..80 {
        let (mut scene, mut random) = (Scene::new(some_maze(seed), seed), Dice::new(Seed(!seed)));
        for _ in 0..150 {
            if scene.play_at_random(&mut random)[0]["type"] == "door_locked" {
                let is_lost = scene.game.outcome() == Some(Outcome::Lost);
                assert_eq!(is_lost, !can_be_won(&scene.game), "seed {seed}");
                verdicts[usize::from(is_lost)] += 1;
            }
            if scene.game.outcome().is_some() {
                break;
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count >= 10), "{verdicts:?}");
}

#[test]
fn every_refusal_gives_its_cause_and_only_commands_that_work() {
    for seed in 0..6 {
        let (mut scene, mut random) = (Scene::new(some_maze(seed), seed), Dice::new(Seed(!seed)));
        for _ in 0..100 {
            for refusal in Command::all().filter_map(|command| scene.game.check(command).err()) {
                let mut page = Page::new(Language::En, Look::Plain);
                scene.game.explain(&refusal, &mut page);
                let (_cause, advice) = page.text().split_once('\n').unwrap();
                let (_heading, commands) = advice.split_once(':').unwrap();
                assert!(commands.split(',').all(|command| scene.game.parse(command).is_ok()), "{advice}");
            }
            scene.play_at_random(&mut random);
            if scene.game.outcome().is_some() {
                break;
            }
        }
    }
}

fn play_on(game: Labyrinth, random: &mut Dice) {
    assert!(can_be_won(&game));
    let mut scene = Scene { game, dice: random.clone() };
    for _ in 0..20 {
        if scene.game.outcome().is_none() {
            scene.play_at_random(random);
        }
    }
}

#[test]
fn a_mutated_map_is_refused_with_a_line_or_can_be_won() {
    let map = TextFile::new("map", CRAMPED);
    let (mut random, mut loaded) = (Dice::new(Seed(1)), 0);
    for _ in 0..1500 {
        match load::maze(&mutation::of(&map, &mut random)) {
            Ok((maze, _)) => {
                loaded += 1;
                play_on(Labyrinth::new(maze, &mut random), &mut random);
            }
            Err(report) => assert!(report.to_string().contains("map:"), "{report}"),
        }
    }
    assert!((50..1000).contains(&loaded), "{loaded}");
}

fn leaves(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(values) => values.iter_mut().flat_map(leaves).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}

#[test]
fn an_edited_save_is_refused_or_can_be_won() {
    let edits =
        json!([0, 1, 2, 4, 6, u32::MAX, true, false, null, "exit", "a", "c", "Raphael", { "door": "c" }]);
    let (mut random, mut restored) = (Dice::new(Seed(2)), 0);
    for seed in 0..1500 {
        let mut save = json!(Scene::new(maze(CRAMPED), seed).game.save());
        let mut leaves = leaves(&mut save);
        let at = random.index(leaves.len());
        *leaves[at] = random.pick(edits.as_array().unwrap()).unwrap().clone();
        if let Ok(Ok(game)) = serde_json::from_value(save).map(Labyrinth::restore) {
            restored += 1;
            play_on(game, &mut random);
        }
    }
    assert!((50..1000).contains(&restored), "{restored}");
}
