//! What is left of a quest or a tower, as a graph, whoever the hero is.

use std::ops::Range;

use smallvec::SmallVec;

use crate::games::adventure::solver::links::Links;
use crate::games::adventure::{Adventure, Bonus, Effect, Id, Monstruo, Phase, Sala, Stats, fight};

/// An area of joined rooms that cost nothing, any other room, a door between two rooms, or a purchase.
pub type Node = usize;

/// The gold, and then the count of each kind of key.
pub type Stock = SmallVec<[i32; 4]>;
pub const GOLD: usize = 0;

/// No hero has this much life, and sums of a few such costs still fit.
pub const DEADLY: i64 = 1 << 40;

const NO_NODE: Node = Node::MAX;

pub struct Map<'a> {
    pub game: &'a Adventure,
    pub contents: Vec<Contents<'a>>,
    pub links: Links,
    /// The hero's room is in this node.
    pub start: Node,
    pub exit: Node,
    pub shops: Vec<Shop<'a>>,
    node_of_room: Vec<Node>,
    /// The node of each door that stands between two rooms, by the door's position.
    node_of_door: Vec<Node>,
}

#[derive(Clone, Default)]
pub struct Contents<'a> {
    pub lock: Lock,
    pub monsters: Vec<&'a Monstruo>,
    /// What its traps take if they all hit.
    pub traps: i64,
    pub gain: Gain,
    /// The gold and keys that it gives, each by its position in a `Stock`.
    pub supplies: Vec<(usize, i32)>,
}

/// What a node asks for, beyond life.
#[derive(Clone, Default, PartialEq, Eq)]
pub enum Lock {
    #[default]
    None,
    /// It takes the key at this position in a `Stock`.
    Door(usize),
    /// These guards must be dead.
    Gate(Vec<Node>),
    /// It takes the shop's next price. The hero has bought the same offer `repeat` times by then.
    Purchase { shop: usize, offer: usize, repeat: usize },
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Gain {
    pub life: i32,
    pub attack: i32,
    pub defence: i32,
}

/// Each offer is a chain of nodes, one for each time that it is bought, so their order makes no new state.
pub struct Shop<'a> {
    pub room: Id<Sala>,
    /// The prices of the purchases that are left, as far as all the world's gold could pay them.
    pub prices: &'a [i32],
    pub purchases: Range<Node>,
}

impl Gain {
    #[inline]
    pub fn added_to(self, stats: Stats) -> Stats {
        Stats {
            life: stats.life.saturating_add(self.life),
            attack: stats.attack.saturating_add(self.attack),
            defence: stats.defence.saturating_add(self.defence),
            ..stats
        }
    }
}

impl Contents<'_> {
    pub fn add(&mut self, &Bonus { effect, amount, .. }: &Bonus) {
        match effect {
            Effect::Life => self.gain.life += amount,
            Effect::Attack => self.gain.attack += amount,
            Effect::Defence => self.gain.defence += amount,
            Effect::Gold => self.supply(GOLD, amount),
            Effect::Key(key) => self.supply(1 + key.index(), amount),
        }
    }

    fn supply(&mut self, kind: usize, amount: i32) {
        match self.supplies.iter_mut().rev().take(8).find(|(known, _)| *known == kind) {
            Some((_, total)) => *total += amount,
            None if amount > 0 => self.supplies.push((kind, amount)),
            None => {}
        }
    }

    /// Gives the life that the monsters take from this hero.
    #[inline]
    pub fn toll(&self, hero: Stats) -> i64 {
        let toll = |monster| fight::toll(hero, monster).map_or(DEADLY, |toll| toll.min(DEADLY));
        self.monsters.iter().fold(0, |sum, monster| DEADLY.min(sum + toll(monster)))
    }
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
            shops: Vec::new(),
            node_of_room: vec![NO_NODE; motor.grid.room_count()],
            node_of_door: vec![NO_NODE; motor.barriers.count()],
        };
        motor.grid.rooms().for_each(|room| map.add_room(room));
        (map.start, map.exit) = (map.node_of(game.room()), map.node_of(motor.exit));
        // Only life counts once the hero is out.
        let last = &mut map.contents[map.exit];
        (last.gain, last.supplies) = (Gain { life: last.gain.life, ..Gain::default() }, Vec::new());
        let mut edges = Vec::new();
        motor.grid.rooms().for_each(|room| map.add_ways(room, &mut edges));
        map.add_shops(&mut edges);
        map.links = Links::new(map.len(), edges.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]));
        map
    }

    pub fn len(&self) -> usize {
        self.contents.len()
    }

    pub fn node_of(&self, room: Id<Sala>) -> Node {
        self.node_of_room[room.index()]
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
                    contents.supply(GOLD, monster.powers.gold);
                }
            }
        }
        self.contents.push(contents);
    }

    fn add_ways(&mut self, room: Id<Sala>, edges: &mut Vec<(Node, Node)>) {
        let (game, motor, node) = (self.game, self.game.motor(), self.node_of(room));
        if let Some(gate) = game.barrier_in(room).filter(|gate| gate.key.is_none()) {
            let living = gate.guards.iter().filter(|&&guard| game.monsters_in(guard).next().is_some());
            self.contents[node].lock = Lock::Gate(living.map(|&guard| self.node_of(guard)).collect());
        }
        for (way, next) in motor.ways(room) {
            let beyond = self.node_of(next);
            match game.barrier(room, way).and_then(|door| Some((door.id, door.key?))) {
                Some((_, key)) if is_door(game, next) => {
                    self.contents[beyond].lock = Lock::Door(1 + key.index());
                    edges.push((node, beyond));
                }
                Some((door, key)) if room.index() < next.index() => {
                    self.node_of_door[door.index()] = self.len();
                    edges.extend([(node, self.len()), (self.len(), beyond)]);
                    self.contents.push(Contents { lock: Lock::Door(1 + key.index()), ..Contents::default() });
                }
                None if node < beyond => edges.push((node, beyond)),
                _ => {}
            }
        }
    }

    fn add_shops(&mut self, edges: &mut Vec<(Node, Node)>) {
        let (game, motor) = (self.game, self.game.motor());
        let open = motor.grid.rooms().filter_map(|room| Some((room, game.open_shop(room)?.0)));
        let (open, gold_in) = (open.collect::<Vec<_>>(), |bonuses: &[Bonus]| -> i64 {
            bonuses
                .iter()
                .filter(|bonus| bonus.effect == Effect::Gold)
                .map(|gold| i64::from(gold.amount))
                .sum()
        });
        let sold = open
            .iter()
            .flat_map(|(_, shop)| shop.offers.iter().map(|offer| gold_in(offer) * shop.prices.len() as i64));
        let lying =
            self.contents.iter().flat_map(|contents| &contents.supplies).filter(|supply| supply.0 == GOLD);
        let brought = motor.heroes().iter().map(|hero| gold_in(&hero.belongings)).max();
        let held = if game.phase().has_hero() { game.gold().into() } else { brought.unwrap_or(0) };
        let all_gold = held + sold.chain(lying.map(|&(_, gold)| gold.into())).sum::<i64>();
        for (room, shop) in open {
            let made = game.progress.purchases.iter().filter(|(place, _)| *place == room).count();
            let (prices, mut spent, first) = (&shop.prices[made..], 0, self.len());
            let can_pay = |&&price: &&i32| {
                spent += i64::from(price);
                spent <= all_gold
            };
            let prices = &prices[..prices.iter().take_while(can_pay).count()];
            for (offer, bonuses) in shop.offers.iter().enumerate() {
                for repeat in 0..prices.len() {
                    let lock = Lock::Purchase { shop: self.shops.len(), offer, repeat };
                    let mut contents = Contents { lock, ..Contents::default() };
                    for bonus in bonuses {
                        contents.add(bonus);
                    }
                    edges.push((if repeat == 0 { self.node_of(room) } else { self.len() - 1 }, self.len()));
                    self.contents.push(contents);
                }
            }
            if self.len() > first {
                self.shops.push(Shop { room, prices, purchases: first..self.len() });
            }
        }
        if self.shops.is_empty() {
            self.contents.iter_mut().for_each(|contents| contents.supplies.retain(|supply| supply.0 != GOLD));
        }
    }
}

/// The loot that a hero has just declined is offered again only after a step out and back.
pub fn has_declined_loot(game: &Adventure) -> bool {
    game.phase() == Phase::Move && game.items_here().next().is_some()
}

fn is_door(game: &Adventure, room: Id<Sala>) -> bool {
    game.barrier_in(room).is_some_and(|door| door.key.is_some())
}

fn is_free(game: &Adventure, room: Id<Sala>) -> bool {
    let motor = game.motor();
    room != motor.exit
        && game.monsters_in(room).next().is_none()
        && motor.traps.ids(room).is_empty()
        && game.barrier_in(room).is_none()
        && !(room == game.room() && has_declined_loot(game))
}
