use serde::{Serialize, Serializer};

use super::NamedCost;
use crate::engine::{Phrase, Prose};
use crate::games::adventure::world::{Floor, Place, Shop, is_default};
use crate::games::adventure::{
    Adventure, Bonus, Cell, Coins, Direction, Ending, Item, Monstruo, Personaje, Stats, Way, Weight,
};

/// A list holds the game itself, and no event owns anything, so one costs nothing unless it is shown.
#[derive(Clone, Copy, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event<'a> {
    Intro {
        title: &'a Phrase,
        #[serde(skip_serializing_if = "str::is_empty")]
        author: &'a str,
        text: &'a Prose,
    },
    Heroes {
        #[serde(rename = "heroes", serialize_with = "heroes")]
        game: &'a Adventure,
    },
    /// A name's prose, when it is first met.
    Prose {
        name: &'a str,
        text: &'a Phrase,
        /// It needs no name before it, as under a room's heading.
        #[serde(skip)]
        stands_alone: bool,
    },
    Fought {
        name: &'a str,
        rounds: i32,
        damage: i32,
        life: i32,
        /// What the monster leaves the hero.
        #[serde(skip_serializing_if = "is_default")]
        gold: i32,
        /// The hero as they were before the fight.
        #[serde(skip)]
        hero: &'a Personaje,
        #[serde(skip)]
        monster: &'a Monstruo,
    },
    /// A floor that the hero has just come to, or looks at.
    Floor {
        floor: usize,
        name: &'a str,
        #[serde(flatten, serialize_with = "drawing")]
        tiles: (&'a Adventure, &'a Floor),
        /// The player has asked for this floor, so no map of it follows.
        #[serde(skip)]
        is_asked: bool,
    },
    /// The player has asked for a floor that the tower lacks, or that its fog hides.
    NoSuchFloor {
        floors: usize,
        is_in_fog: bool,
    },
    Sign {
        name: &'a str,
        text: &'a Phrase,
    },
    /// The last guard of a gate, or of any other tile, is gone.
    GateOpened {
        name: &'a str,
        /// Nothing is left on the tile to pay, fight or take.
        #[serde(skip)]
        is_gone: bool,
    },
    LeverPulled {
        name: &'a str,
    },
    /// The hero has walked into what looked like wall.
    SecretFound {
        name: &'a str,
    },
    /// `all` has found nothing to take.
    NothingFree,
    /// The hero stands in a shop. It has no price once it is sold out.
    Shop {
        #[serde(flatten)]
        shop: &'a Shop,
        price: Option<i32>,
        #[serde(skip)]
        prices_left: &'a [i32],
    },
    Bought {
        price: i32,
        gold: i32,
    },
    /// What can be reached for nothing, nearest first.
    Places {
        #[serde(rename = "places", serialize_with = "places")]
        game: &'a Adventure,
    },
    MonsterBook {
        #[serde(rename = "monsters", serialize_with = "monster_book")]
        game: &'a Adventure,
    },
    BonusTaken {
        #[serde(flatten)]
        bonus: &'a Bonus,
        total: i32,
    },
    DoorOpened {
        key: &'a str,
        left: i32,
    },
    /// The cost of a barrier that is no door.
    Paid {
        name: &'a str,
        costs: NamedCost<'a>,
    },
    ItemDropped(&'a Item),
    Sight {
        #[serde(rename = "rooms", serialize_with = "sight")]
        game: &'a Adventure,
    },
    /// No win is left, and that is plain to see.
    Stuck,
    Greeting {
        name: &'a str,
        points: i32,
        #[serde(skip)]
        game: &'a Adventure,
    },
    Hero {
        name: &'a str,
        #[serde(flatten)]
        stats: Stats,
        slots: usize,
        /// The hero has just been made, and nobody has asked to see them.
        #[serde(skip)]
        is_new: bool,
        #[serde(skip)]
        game: &'a Adventure,
    },
    NoHeroYet,
    Room {
        #[serde(flatten)]
        place: Place,
        description: &'a str,
    },
    Monsters {
        #[serde(rename = "monsters", serialize_with = "monsters")]
        game: &'a Adventure,
    },
    MonsterSlain {
        name: &'a str,
    },
    Stalemate,
    Retreat,
    TrapDodged {
        description: &'a str,
    },
    TrapSprung {
        description: &'a str,
        damage: i32,
        /// The life that is left.
        life: i32,
    },
    Items {
        #[serde(rename = "items", serialize_with = "items")]
        game: &'a Adventure,
    },
    ItemTaken(&'a Item),
    Bag {
        #[serde(rename = "items", serialize_with = "bag")]
        game: &'a Adventure,
        weight: Weight,
        weight_limit: Weight,
        coins: Coins,
        /// A story tells only a bag that is itemized.
        #[serde(skip)]
        is_itemized: bool,
    },
    Exits {
        #[serde(rename = "directions", serialize_with = "exits")]
        game: &'a Adventure,
    },
    Ending {
        cause: Ending,
        #[serde(skip)]
        game: &'a Adventure,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Refusal {
    EmptyName,
    LongName,
    OutOfRange { min: i32, max: i32 },
    NoSuchHero,
    NoSuchMonster,
    NoSuchItem,
    BagFull,
    TooHeavy,
    NotADirection,
    Blocked { direction: Direction },
    Locked { direction: Direction },
    Shut { direction: Direction },
    CannotPay { direction: Direction },
    NoStairs { direction: Way },
    NoShop,
    SoldOut,
    NoSuchOffer,
    TooDear { price: i32 },
    NoSuchPlace,
    NotCarried,
    GameOver,
}

fn monsters<S: Serializer>(game: &Adventure, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(game.monsters_here().map(|(_, monster)| monster))
}

fn items<S: Serializer>(game: &Adventure, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(game.items_here().map(|(_, item)| item))
}

fn bag<S: Serializer>(game: &Adventure, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(game.carried())
}

fn exits<S: Serializer>(game: &Adventure, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(game.exits().map(|(direction, _)| direction))
}

fn heroes<S: Serializer>(game: &Adventure, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(game.motor().heroes())
}

fn places<S: Serializer>(game: &Adventure, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(game.places_by_line())
}

fn monster_book<S: Serializer>(game: &Adventure, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(game.monster_book())
}

fn sight<S: Serializer>(game: &Adventure, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(game.sight())
}

fn drawing<S: Serializer>((game, floor): &(&Adventure, &Floor), serializer: S) -> Result<S::Ok, S::Error> {
    let (mut map, mut things, mut columns) = (Vec::new(), Vec::new(), 0);
    for room in floor.rooms().filter(|&room| !game.is_concealed(room)) {
        let (Cell { row, column }, sighting) = (game.motor().place(room).cell, game.sighting(room));
        if map.len() <= row as usize {
            map.resize(row as usize + 1, String::new());
            columns = 0;
        }
        let line = &mut map[row as usize];
        line.extend(std::iter::repeat_n('#', (column - columns) as usize));
        line.push_str(sighting.as_ref().map_or(".", |sighting| sighting.symbol));
        columns = column + 1;
        things.extend(sighting);
    }
    serde_json::json!({ "map": map, "things": things }).serialize(serializer)
}
