//! What is left of a quest, whoever the hero is.

use super::node_set::NodeSet;
use crate::games::adventure::solver::links::Links;
use crate::games::adventure::solver::loot::Capacity;
use crate::games::adventure::solver::plan::stalemate_in;
use crate::games::adventure::{Adventure, Id, Monstruo, Phase, Sala, Stats, fight};
use crate::games::adventure::{Bonus, Effect};

/// A room, by its index, or else a locked door, which stands between its two rooms.
pub type Node = usize;

/// No hero has this much life, and sums of a few such costs still fit.
pub const DEADLY: i64 = 1 << 40;

pub struct Map<'a> {
    pub game: &'a Adventure,
    pub links: Links,
    pub exit: Node,
    pub first_door: Node,
    pub entrances: Vec<Entrance>,
    pub monsters: Vec<Vec<&'a Monstruo>>,
    /// The exit's are left out, since they come too late to matter.
    pub bonuses: Vec<Vec<&'a Bonus>>,
    /// For each node, the kinds of key that it gives, and how many. A door gives -1.
    pub keys: Vec<Vec<(usize, i32)>>,
    /// For each kind of key, the same by node.
    pub key_nodes: Vec<Vec<(Node, i32)>>,
}

/// One way to go on from the game's present state.
#[derive(Clone, Copy)]
pub struct Entrance {
    pub door: Option<Node>,
    /// A stalemate in this neighbour sends the hero back, which offers the room's loot again.
    pub stalemate: Option<Id<Sala>>,
    pub room: Node,
}

impl<'a> Map<'a> {
    pub fn new(game: &'a Adventure) -> Self {
        let motor = game.motor();
        let first_door = motor.grid.room_count();
        let mut monsters = vec![Vec::new(); first_door];
        let mut bonuses = vec![Vec::new(); first_door];
        let mut keys = vec![Vec::new(); first_door];
        let (mut edges, mut doors_here) = (Vec::new(), Vec::new());
        for room in motor.grid.rooms() {
            let node = room.index();
            monsters[node]
                .extend(game.monsters_in(room).map(|(_, monster)| monster).filter(|_| motor.is_played(room)));
            bonuses[node].extend(game.bonuses_in(room).filter(|_| room != motor.exit));
            for bonus in &bonuses[node] {
                if let Effect::Key(key) = bonus.effect {
                    keys[node].push((key.index(), bonus.amount));
                }
            }
            for (side, next) in motor.ways(room).filter(|(_, next)| next.index() > node) {
                let Some((_, key)) = game.lock(room, side) else {
                    edges.push((node, next.index()));
                    continue;
                };
                let door = keys.len();
                keys.push(vec![(key.index(), -1)]);
                edges.extend([(node, door), (door, next.index())]);
                for (from, to) in [(room, next), (next, room)] {
                    doors_here.extend((from == game.room()).then_some((to, door)));
                }
            }
        }
        monsters.resize(keys.len(), Vec::new());
        bonuses.resize(keys.len(), Vec::new());
        let mut key_nodes = vec![Vec::new(); game.keys().len()];
        for (node, keys) in keys.iter().enumerate() {
            for &(key, count) in keys {
                key_nodes[key].push((node, count));
            }
        }
        Self {
            game,
            links: Links::new(keys.len(), edges.into_iter().flat_map(|(a, b)| [(a, b), (b, a)])),
            exit: motor.exit.index(),
            first_door,
            entrances: entrances(game, &doors_here),
            monsters,
            bonuses,
            keys,
            key_nodes,
        }
    }

    pub fn len(&self) -> usize {
        self.keys.len()
    }

    pub fn is_door(&self, node: Node) -> bool {
        node >= self.first_door
    }

    /// Every walk begins at this node or next to it.
    pub fn start(&self) -> Node {
        match self.entrances[..] {
            [only] if self.game.phase() != Phase::Move => only.room,
            _ => self.game.room().index(),
        }
    }

    /// The bag's limits come from the skills that the hero was made with.
    pub fn capacity(&self, hero: Stats) -> Capacity {
        Capacity::of(if self.game.phase().has_hero() { self.game.hero().initial } else { hero })
    }

    /// Gives the life that a node's monsters take from this hero.
    #[inline]
    pub fn toll(&self, node: Node, hero: Stats) -> i64 {
        let toll = |monster| fight::toll(hero, monster).map_or(DEADLY, |toll| toll.min(DEADLY));
        self.monsters[node].iter().fold(0, |sum, monster| DEADLY.min(sum + toll(monster)))
    }

    /// Counts the keys of one kind that are held once these nodes are cleared.
    pub fn keys_held(&self, key: usize, cleared: &NodeSet) -> i32 {
        let changes = self.key_nodes[key].iter().filter(|&&(node, _)| cleared.contains(node));
        self.game.keys()[key] + changes.map(|(_, count)| count).sum::<i32>()
    }

    /// Gives the kind of key that a door takes.
    pub fn lock(&self, door: Node) -> usize {
        self.keys[door][0].0
    }
}

/// `doors` are the locked ones of the hero's room, each with the room beyond it.
fn entrances(game: &Adventure, doors: &[(Id<Sala>, Node)]) -> Vec<Entrance> {
    let into = |room: Id<Sala>| Entrance { door: None, stalemate: None, room: room.index() };
    match game.phase() {
        Phase::Fight if stalemate_in(game, game.room()).is_some() => {
            Vec::from_iter((game.previous_room() != game.room()).then(|| into(game.previous_room())))
        }
        Phase::Move => (game.exits())
            .map(|(_, next)| {
                let door = doors.iter().find(|&&(beyond, _)| beyond == next).map(|&(_, door)| door);
                let stalemate = stalemate_in(game, next).map(|_| next);
                Entrance { door, stalemate, ..into(if stalemate.is_some() { game.room() } else { next }) }
            })
            .collect(),
        Phase::Over(_) => Vec::new(),
        _ => vec![into(game.room())],
    }
}
