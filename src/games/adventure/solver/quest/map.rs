//! What is left of a quest or a tower, as a graph, whoever the hero is.

use super::node::{Contents, GOLD, Gain, Node, Supplies};
use super::opening::{MOST_OPENINGS, Opening, openings};
use super::shops::Shop;
use crate::games::adventure::solver::links::Links;
use crate::games::adventure::{Adventure, Barrier, Id, Phase, Sala};

const NO_NODE: Node = Node::MAX;

/// The position of each list of guards in the map, by the address of the world's own list.
type GuardLists = rustc_hash::FxHashMap<*const Id<Sala>, usize>;

pub struct Map<'a> {
    pub game: &'a Adventure,
    pub contents: Vec<Contents<'a>>,
    pub links: Links,
    /// The hero's room is in this node.
    pub start: Node,
    pub exit: Node,
    pub openings: Vec<Opening>,
    pub shops: Vec<Shop<'a>>,
    /// Whether gold is of any use.
    pub takes_gold: bool,
    /// It is false if some purchases or openings were left out for their number, and then nothing is proven.
    pub is_whole: bool,
    /// The tiles of one gate share their list. The first is empty.
    pub guard_lists: Vec<Vec<Node>>,
    /// The same lists, as rooms.
    pub guard_rooms: Vec<Vec<Id<Sala>>>,
    node_of_room: Vec<Node>,
    /// The node of each door that stands between two rooms, by the door's position.
    node_of_door: Vec<Node>,
}

impl<'a> Map<'a> {
    pub fn new(game: &'a Adventure) -> Self {
        let motor = game.motor();
        let mut map = Self {
            game,
            contents: Vec::new(),
            links: Links::default(),
            start: 0,
            exit: 0,
            openings: Vec::new(),
            shops: Vec::new(),
            takes_gold: false,
            is_whole: true,
            guard_rooms: vec![Vec::new()],
            guard_lists: Vec::new(),
            node_of_room: vec![NO_NODE; motor.grid.room_count()],
            node_of_door: vec![NO_NODE; motor.barriers.count()],
        };
        motor.grid.rooms().for_each(|room| map.add_room(room));
        let (mut edges, mut lists) = (Vec::new(), GuardLists::default());
        motor.grid.rooms().for_each(|room| map.add_ways(room, &mut edges, &mut lists));
        (map.start, map.exit) = (map.node_of(game.room()), map.node_of(motor.exit));
        // Only life counts once the hero is out.
        let last = &mut map.contents[map.exit];
        (last.gain, last.supplies) = (Gain { life: last.gain.life, ..Gain::default() }, Supplies::default());
        let nodes_of = |rooms: &Vec<Id<Sala>>| rooms.iter().map(|&room| map.node_of(room)).collect();
        map.guard_lists = map.guard_rooms.iter().map(nodes_of).collect();
        map.guard_lists.iter().flatten().for_each(|&guard| map.contents[guard].is_guard = true);
        map.add_shops(&mut edges);
        map.takes_gold = !map.shops.is_empty() || map.contents.iter().any(|node| node.fee.of(GOLD) > 0);
        if !map.takes_gold {
            map.contents.iter_mut().for_each(|node| node.supplies.0.retain(|supply| supply.0 != GOLD));
        }
        map.links = Links::new(map.len(), edges.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]));
        map.openings = openings(&map);
        map.is_whole &= map.openings.len() < MOST_OPENINGS;
        map
    }

    pub fn len(&self) -> usize {
        self.contents.len()
    }

    pub fn node_of(&self, room: Id<Sala>) -> Node {
        self.node_of_room[room.index()]
    }

    #[inline]
    pub fn guards(&self, node: Node) -> &[Node] {
        &self.guard_lists[self.contents[node].guard_list]
    }

    /// Gives the node of the locked door between two neighbours, unless it fills a room.
    pub fn door_between(&self, room: Id<Sala>, next: Id<Sala>) -> Option<Node> {
        let motor = self.game.motor();
        let (way, _) = motor.ways(room).find(|&(_, beyond)| beyond == next)?;
        Some(self.node_of_door[motor.barrier(room, way)?.id.index()]).filter(|&node| node != NO_NODE)
    }

    /// Gives the room a node, which it shares with the rooms round it if they all cost nothing.
    fn add_room(&mut self, first: Id<Sala>) {
        if self.node_of(first) != NO_NODE {
            return;
        }
        let (game, motor, node) = (self.game, self.game.motor(), self.len());
        let (mut contents, mut pending, is_area) = (Contents::default(), vec![first], is_free(game, first));
        self.node_of_room[first.index()] = node;
        while let Some(room) = pending.pop() {
            for (way, next) in motor.ways(room).filter(|_| is_area) {
                if self.node_of(next) == NO_NODE && game.barrier(room, way).is_none() && is_free(game, next) {
                    self.node_of_room[next.index()] = node;
                    pending.push(next);
                }
            }
            if motor.is_played(room) {
                game.bonuses_in(room).for_each(|bonus| contents.add(bonus));
                contents.traps += motor.traps.of(room).map(|trap| i64::from(trap.damage)).sum::<i64>();
                for (_, monster) in game.monsters_in(room) {
                    contents.monsters.push(monster);
                    contents.supplies.add(GOLD, monster.powers.gold);
                }
            }
        }
        self.contents.push(contents);
    }

    /// A barrier that fills a room belongs to that room's node. One between two rooms is a node of its own.
    fn add_ways(&mut self, room: Id<Sala>, edges: &mut Vec<(Node, Node)>, lists: &mut GuardLists) {
        let (game, node) = (self.game, self.node_of(room));
        if let Some(barrier) = game.barrier_in(room) {
            self.bar(node, barrier, lists);
        }
        for (way, next) in game.motor().ways(room).filter(|(_, next)| room.index() < next.index()) {
            let (beyond, door) = (self.node_of(next), self.len());
            if let Some(barrier) = game.barrier(room, way).filter(|_| game.barrier_in(next).is_none()) {
                self.node_of_door[barrier.id.index()] = door;
                edges.extend([(node, door), (door, beyond)]);
                self.contents.push(Contents::default());
                self.bar(door, barrier, lists);
            } else if node != beyond {
                edges.push((node, beyond));
            }
        }
    }

    fn bar(&mut self, node: Node, barrier: &Barrier, lists: &mut GuardLists) {
        if self.game.is_unpaid(barrier) {
            self.contents[node].charge(&barrier.cost);
        }
        self.contents[node].guard_list = *lists.entry(barrier.guards.as_ptr()).or_insert_with(|| {
            let left: Vec<_> = self.game.guards_left(&barrier.guards).collect();
            if left.is_empty() {
                return 0;
            }
            self.guard_rooms.push(left);
            self.guard_rooms.len() - 1
        });
    }
}

/// The loot that a hero has just declined is offered again only after a step out and back.
pub fn has_declined_loot(game: &Adventure) -> bool {
    game.phase() == Phase::Move && game.items_here().next().is_some()
}

fn is_free(game: &Adventure, room: Id<Sala>) -> bool {
    let motor = game.motor();
    room != motor.exit
        && game.monsters_in(room).next().is_none()
        && motor.traps.ids(room).is_empty()
        && game.barrier_in(room).is_none()
        && !(room == game.room() && has_declined_loot(game))
}
