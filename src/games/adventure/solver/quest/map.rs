//! What is left of a quest or a tower, as a graph, whoever the hero is.

use std::ops::Range;

use smallvec::smallvec;

use super::node::{Contents, GOLD, Gain, Node, Sale, Supplies};
use super::node_set::NodeSet;
use super::opening::{Opening, openings};
use crate::games::adventure::solver::links::Links;
use crate::games::adventure::{Adventure, Barrier, Bonus, Effect, Id, Phase, Sala};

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
    /// The tiles of one gate share their list. The first is empty.
    pub guard_lists: Vec<Vec<Node>>,
    /// A guard may give nothing else, and a walk must still enter its room.
    pub guard_rooms: Vec<Id<Sala>>,
    node_of_room: Vec<Node>,
    /// The node of each door that stands between two rooms, by the door's position.
    node_of_door: Vec<Node>,
}

/// Each offer is a chain of nodes, one for each time that it is bought, so their order makes no new state.
pub struct Shop<'a> {
    pub room: Id<Sala>,
    /// The prices of the purchases that are left, as far as all the world's gold could pay them.
    pub prices: &'a [i32],
    pub purchases: Range<Node>,
}

impl Shop<'_> {
    pub fn first_chain(&self) -> Range<Node> {
        self.purchases.start..self.purchases.start + self.prices.len()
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
            openings: Vec::new(),
            shops: Vec::new(),
            takes_gold: false,
            guard_rooms: Vec::new(),
            guard_lists: vec![Vec::new()],
            node_of_room: vec![NO_NODE; motor.grid.room_count()],
            node_of_door: vec![NO_NODE; motor.barriers.count()],
        };
        motor.grid.rooms().for_each(|room| map.add_room(room));
        (map.start, map.exit) = (map.node_of(game.room()), map.node_of(motor.exit));
        // Only life counts once the hero is out.
        let last = &mut map.contents[map.exit];
        (last.gain, last.supplies) = (Gain { life: last.gain.life, ..Gain::default() }, Supplies::default());
        let (mut edges, mut lists) = (Vec::new(), GuardLists::default());
        motor.grid.rooms().for_each(|room| map.add_ways(room, &mut edges, &mut lists));
        map.guard_lists.iter().flatten().for_each(|&guard| map.contents[guard].is_guard = true);
        map.add_shops(&mut edges);
        map.takes_gold = !map.shops.is_empty() || map.contents.iter().any(|node| node.fee.of(GOLD) > 0);
        if !map.takes_gold {
            map.contents.iter_mut().for_each(|node| node.supplies.0.retain(|supply| supply.0 != GOLD));
        }
        map.links = Links::new(map.len(), edges.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]));
        map.openings = openings(&map);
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

    /// Gives what a node takes once these are cleared, or `None` if its shop is sold out. A shop's k-th
    /// sale takes the fee of the k-th node of a chain, whichever offer it is.
    #[inline]
    pub fn fee(&self, node: Node, cleared: &NodeSet) -> Option<&Supplies> {
        let Some(Sale { shop, .. }) = self.contents[node].sale else { return Some(&self.contents[node].fee) };
        let sold = self.shops[shop].purchases.clone().filter(|&node| cleared.contains(node)).count();
        self.shops[shop].first_chain().nth(sold).map(|due| &self.contents[due].fee)
    }

    /// No order of play pays less for a node.
    pub fn least_fee(&self, node: Node) -> &Supplies {
        let cheapest = self.contents[node].sale.and_then(|Sale { shop, repeat, .. }| {
            self.shops[shop].first_chain().skip(repeat).min_by_key(|&due| self.contents[due].fee.of(GOLD))
        });
        &self.contents[cheapest.unwrap_or(node)].fee
    }

    /// Tells whether this stock covers a node's fee, with the earlier sales that a purchase follows.
    pub fn could_pay(&self, node: Node, stock: &[i32]) -> bool {
        let Some(Sale { shop, repeat, .. }) = self.contents[node].sale else {
            return self.contents[node].fee.is_within(stock);
        };
        self.shops[shop].prices[..=repeat].iter().map(|&price| i64::from(price)).sum::<i64>()
            <= stock[GOLD].into()
    }

    /// Gives a node of a shop's first chain and those at its place in the other chains, or any other alone.
    pub fn alternatives(&self, node: Node) -> impl Iterator<Item = Node> + use<> {
        let shop = self.contents[node].sale.map(|sale| &self.shops[sale.shop]);
        let (end, step) = shop.map_or((node + 1, 1), |shop| (shop.purchases.end, shop.prices.len()));
        (node..end).step_by(step)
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
            self.guard_lists.push(left.iter().map(|&guard| self.node_of(guard)).collect());
            self.guard_rooms.extend(left);
            self.guard_lists.len() - 1
        });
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
        let lying = self.contents.iter().map(|contents| i64::from(contents.supplies.of(GOLD)));
        let brought = motor.heroes().iter().map(|hero| gold_in(&hero.belongings)).max();
        let held = if game.phase().has_hero() { game.gold().into() } else { brought.unwrap_or(0) };
        let all_gold = held + sold.chain(lying).sum::<i64>();
        for (room, shop) in open {
            let made = game.progress.purchases.iter().filter(|(place, _)| *place == room).count();
            let (prices, mut spent, first) = (&shop.prices[made..], 0, self.len());
            let can_pay = |&&price: &&i32| {
                spent += i64::from(price);
                spent <= all_gold
            };
            let prices = &prices[..prices.iter().take_while(can_pay).count()];
            for (offer, bonuses) in shop.offers.iter().enumerate() {
                for (repeat, &price) in prices.iter().enumerate() {
                    let sale = Some(Sale { shop: self.shops.len(), offer, repeat });
                    let mut contents =
                        Contents { sale, fee: Supplies(smallvec![(GOLD, price)]), ..Contents::default() };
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
