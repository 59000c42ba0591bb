//! One floor: which doorways are open, what stands in them, and what lies in the rooms.

use super::Style;
use super::monsters::{Build, Species};
use super::plan::{Doorway, Plan, Tile};
use super::things::{self, DOOR, GATE, Gain, KEY, SHOP, VAULT_DOOR, VAULT_KEY};
use crate::engine::Dice;

/// With these few obstacles, a floor can be searched whole, and a tower of a few floors proven at once.
const MOST_ON_THE_WAY: usize = 3;
const MOST_ASIDE: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    /// It holds the monster's place among the tower's species.
    Monster(usize),
    Door,
    VaultDoor,
    Gate,
}

pub struct Passage {
    pub doorway: Doorway,
    pub obstacle: Option<Obstacle>,
}

pub struct Floor {
    plan: Plan,
    pub passages: Vec<Passage>,
    /// What lies in each room.
    pub loot: Vec<Vec<&'static Gain>>,
    pub entry: usize,
    pub exit: usize,
    pub shop: Option<usize>,
}

impl Floor {
    /// Its monsters are the last four of `species`, and the very last keeps the way out.
    pub fn new(plan: Plan, species: &[Species], style: Style, floors_below: usize, dice: &mut Dice) -> Self {
        let entry = dice.index(plan.rooms.len());
        let (tree, spare) = spanning_tree(&plan, entry, dice);
        let way_to = |room| {
            let into = |room| tree.iter().position(|doorway| doorway.rooms[1] == room);
            std::iter::successors(into(room), |&at| into(tree[at].rooms[0])).collect::<Vec<_>>()
        };
        let exit = (0..plan.rooms.len()).max_by_key(|&room| way_to(room).len()).unwrap_or(entry);
        let (way, is_leaf) = (way_to(exit), |room| tree.iter().all(|doorway| doorway.rooms[0] != room));
        let monster = |dice: &mut Dice| Obstacle::Monster(species.len() - 1 - dice.index(4));

        let mut obstacles = vec![None; tree.len()];
        let mut on_the_way = way[1..].to_vec();
        dice.shuffle(&mut on_the_way);
        on_the_way.iter().take(MOST_ON_THE_WAY - 1).for_each(|&at| obstacles[at] = Some(monster(dice)));
        obstacles[way[0]] = Some(Obstacle::Monster(species.len() - 1));
        let mut aside: Vec<_> = (0..tree.len()).filter(|at| !way.contains(at)).collect();
        dice.shuffle(&mut aside);
        aside.sort_by_key(|&at| !is_leaf(tree[at].rooms[1]));
        for (rank, &at) in aside.iter().take(MOST_ASIDE).enumerate() {
            obstacles[at] = Some(if rank == 0 || (rank == 3 && dice.chance(1, 2)) {
                Obstacle::Door
            } else {
                monster(dice)
            });
        }
        let guards = obstacles.iter().flatten().filter(|obstacle| obstacle.is_guard(species)).count();
        match aside.first() {
            Some(&at) if style == Style::Weekly => obstacles[at] = Some(Obstacle::VaultDoor),
            Some(&at) if guards > 1 => obstacles[at] = Some(Obstacle::Gate),
            _ => {}
        }

        let mut loot = vec![Vec::new(); plan.rooms.len()];
        for (at, doorway) in tree.iter().enumerate().filter(|(_, doorway)| doorway.rooms[1] != exit) {
            let worth = match obstacles[at] {
                _ if way.contains(&at) => dice.index(2),
                Some(Obstacle::VaultDoor) => 4 + dice.index(2),
                Some(Obstacle::Gate) => 4,
                Some(Obstacle::Door) => 2 + dice.index(2),
                Some(Obstacle::Monster(_)) => 1 + dice.index(2),
                None => dice.index(2),
            };
            loot[doorway.rooms[1]] = things::hoard(worth, dice);
        }
        let beside_the_exit = |doorway: &Doorway| doorway.rooms.contains(&exit);
        let mut passages: Vec<_> =
            tree.iter().zip(obstacles).map(|(&doorway, obstacle)| Passage { doorway, obstacle }).collect();
        // A vault keeps its one way in. A loop elsewhere lets the player choose between a key and a fight.
        let vault = aside.first().map(|&at| tree[at].rooms[1]);
        let short_cut = spare.into_iter().find(|doorway| {
            !beside_the_exit(doorway) && vault.is_none_or(|vault| !doorway.rooms.contains(&vault))
        });
        passages.extend(short_cut.map(|doorway| Passage { doorway, obstacle: Some(Obstacle::Door) }));
        let doors = passages.iter().filter(|passage| passage.obstacle == Some(Obstacle::Door)).count();
        let mut rooms: Vec<_> = (0..loot.len()).filter(|&room| room != exit && Some(room) != vault).collect();
        dice.shuffle(&mut rooms);
        rooms.iter().take(doors.div_ceil(2)).for_each(|&room| loot[room].push(&KEY));
        // There is a key for every second vault, so the player must weigh this floor's against those above.
        if let Some(&room) =
            rooms.get(doors).filter(|_| style == Style::Weekly && floors_below.is_multiple_of(2))
        {
            loot[room].push(&VAULT_KEY);
        }
        let shop = rooms.last().copied().filter(|_| floors_below % 3 == 1);
        Self { plan, passages, loot, entry, exit, shop }
    }

    /// Tells whether each room has a tile for all that is in it.
    pub fn has_room(&self) -> bool {
        (0..self.loot.len()).all(|room| self.contents(room, ['<', '>']).len() <= self.plan.rooms[room].len())
    }

    /// Tells whether there was any left.
    pub fn remove_food(&mut self, dice: &mut Dice) -> bool {
        let places =
            self.loot.iter().enumerate().flat_map(|(room, loot)| (0..loot.len()).map(move |at| (room, at)));
        let food: Vec<_> = places.filter(|&(room, at)| self.loot[room][at].amounts.life > 0).collect();
        dice.pick(&food).map(|&(room, at)| self.loot[room].remove(at)).is_some()
    }

    fn contents(&self, room: usize, [entry, exit]: [char; 2]) -> Vec<char> {
        let fixed = [(Some(self.entry), entry), (Some(self.exit), exit), (self.shop, SHOP)];
        let fixed = fixed.into_iter().filter(|&(place, _)| place == Some(room)).map(|(_, symbol)| symbol);
        fixed.chain(self.loot[room].iter().map(|gain| gain.symbol)).collect()
    }

    /// Draws the map, with these symbols for the way in and the way out.
    pub fn draw(&self, species: &[Species], ends: [char; 2]) -> String {
        let mut map = vec![vec!['#'; self.plan.size.1]; self.plan.size.0];
        for &Passage { doorway: Doorway { tile: (row, column), .. }, obstacle } in &self.passages {
            map[row][column] = match obstacle {
                None => '.',
                Some(Obstacle::Monster(place)) => species[place].symbol(),
                Some(Obstacle::Door) => DOOR,
                Some(Obstacle::VaultDoor) => VAULT_DOOR,
                Some(Obstacle::Gate) => GATE,
            };
        }
        for (room, tiles) in self.plan.rooms.iter().enumerate() {
            // Things lie at the back of a room, as far from its doorways as they can.
            let doorways = self.passages.iter().map(|passage| passage.doorway);
            let doorways: Vec<_> = doorways.filter(|doorway| doorway.rooms.contains(&room)).collect();
            let distance = |a: Tile, b: Tile| a.0.abs_diff(b.0) + a.1.abs_diff(b.1);
            let mut tiles = tiles.clone();
            tiles.sort_by_key(|&tile| doorways.iter().map(|doorway| distance(tile, doorway.tile)).min());
            let symbols = self.contents(room, ends).into_iter().chain(std::iter::repeat('.'));
            tiles
                .into_iter()
                .rev()
                .zip(symbols)
                .for_each(|((row, column), symbol)| map[row][column] = symbol);
        }
        map.into_iter().flat_map(|row| row.into_iter().chain(['\n'])).collect()
    }
}

impl Obstacle {
    pub fn is_guard(self, species: &[Species]) -> bool {
        matches!(self, Self::Monster(place) if species[place].creature.build == Build::Armoured)
    }
}

/// Gives doorways that join every room to the entry, each from the nearer room to the farther, and the rest.
fn spanning_tree(plan: &Plan, entry: usize, dice: &mut Dice) -> (Vec<Doorway>, Vec<Doorway>) {
    let (mut spare, mut tree, mut joined) = (plan.doorways.clone(), Vec::new(), vec![entry]);
    dice.shuffle(&mut spare);
    let leads_on = |doorway: &Doorway, joined: &[usize]| {
        joined.contains(&doorway.rooms[0]) != joined.contains(&doorway.rooms[1])
    };
    while let Some(at) = spare.iter().position(|doorway| leads_on(doorway, &joined)) {
        let mut doorway = spare.remove(at);
        if joined.contains(&doorway.rooms[1]) {
            doorway.rooms.reverse();
        }
        joined.push(doorway.rooms[1]);
        tree.push(doorway);
    }
    (tree, spare)
}
