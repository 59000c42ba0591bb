//! The rules, on positions that are set up for them and on seeded random play.

mod properties;
mod rules;
mod trolls;

use serde_json::{Value, json};

use super::command::Refusal;
use super::maze::{Maze, RoomNumber};
use super::things::Things;
use super::troll::{Troll, TrollName};
use super::{Labyrinth, load};
use crate::engine::{Dice, Game, Seed};
use crate::files::TextFile;

fn room(number: u32) -> RoomNumber {
    number.try_into().unwrap()
}

fn maze(map: &str) -> Maze {
    load::maze(&TextFile::new("map", map.to_owned())).unwrap().0
}

struct Scene {
    game: Labyrinth,
    dice: Dice,
}

impl Scene {
    fn new(maze: Maze, seed: u64) -> Self {
        let mut dice = Dice::new(Seed(seed));
        Self { game: Labyrinth::new(maze, &mut dice), dice }
    }

    /// The scene has no trolls, and nothing in the rooms but the map's keys.
    fn bare(map: &str, seed: u64) -> Self {
        let mut scene = Self::new(maze(map), seed);
        scene.game.trolls.clear();
        for room in scene.game.maze.rooms.values_mut() {
            room.floor = Things { keys: room.floor.keys, ..Things::default() };
        }
        scene
    }

    fn floor(&mut self, number: u32) -> &mut Things {
        &mut self.game.maze[room(number)].floor
    }

    fn bag(&mut self) -> &mut Things {
        &mut self.game.player.bag
    }

    fn add_troll(&mut self, name: TrollName, number: u32, armed: bool) {
        self.game.trolls.push(Troll { name, room: room(number), armed });
    }

    /// Plays commands that are separated by commas, and gives their events.
    #[track_caller]
    fn play(&mut self, commands: &str) -> Vec<Value> {
        let mut events = Vec::new();
        for answer in commands.split(',') {
            let command = self.game.parse(answer).unwrap();
            self.game.apply(&command, &mut self.dice, &mut |event| events.push(json!(event)));
        }
        events
    }

    #[track_caller]
    fn refuses(&self, answer: &str, refusal: Refusal) {
        assert_eq!(self.game.parse(answer), Err(refusal), "{answer}");
    }
}
