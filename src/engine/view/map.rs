//! A map as data: rooms and the ways between them, or the tiles of a floor.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Row;
use crate::engine::{Direction, Language, Tone};

/// Places on a grid, and the ways between neighbours.
#[derive(Default, Serialize)]
pub struct Map {
    pub style: MapStyle,
    pub nodes: Vec<Node>,
    pub links: Vec<Link>,
    /// It lies outside the corners while another floor is shown.
    pub player: Spot,
    /// The corners of the area that is worth fitting in the window.
    pub corners: (Spot, Spot),
    /// Each row's text is a symbol, and its note the meaning.
    pub legend: Vec<Row>,
    /// A mark may lie where there is no node, as when a hint leads through a secret wall.
    pub marks: Vec<Mark>,
    /// The floors that the player knows, and the position of this one among them.
    pub floors: Vec<FloorLabel>,
    pub floor: usize,
    /// The rows and columns of the largest of those floors, so that all are drawn at one scale.
    pub extent: (i32, i32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Spot {
    pub row: i32,
    pub column: i32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum MapStyle {
    /// The nodes stand apart, with their names and their links.
    #[default]
    Places,
    /// The nodes touch, and each spot without one is wall.
    Tiles,
}

#[derive(Serialize)]
pub struct Node {
    pub spot: Spot,
    /// The row's text is the symbol, and its note the name, if the player knows it.
    pub row: Row,
    /// `Presenter::route` may know a way to it.
    pub is_destination: bool,
    /// What is there, which is shown while the cursor is on it.
    pub details: Vec<Row>,
}

#[derive(Serialize)]
pub struct Link {
    pub from: Spot,
    pub direction: Direction,
    /// A door is drawn as this symbol.
    pub door: Option<(char, Tone)>,
}

/// A thing on a floor. The tone of its row gives a monster's threat, and the colour of a key or a door.
#[derive(Clone, Serialize)]
pub struct Tile {
    pub kind: TileKind,
    pub symbol: String,
    /// What it costs or gives, as a short figure. It may be empty.
    pub price: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum TileKind {
    Floor,
    Hero,
    Monster,
    Trap,
    Door,
    Gate,
    Key,
    Life,
    Attack,
    Defence,
    Gold,
    Item,
    Shop,
    Sign,
    Lever,
    Passage,
    Up,
    Down,
    Exit,
}

#[derive(Serialize)]
pub struct FloorLabel {
    pub name: String,
    /// The cursor starts here when the floor is browsed.
    pub spot: Spot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Mark {
    pub spot: Spot,
    pub kind: MarkKind,
}

/// Of two marks on one spot, the later kind is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum MarkKind {
    /// Something stays shut until this is gone.
    Guard,
    Way,
    Played,
    /// A review's better move, or a hint's target.
    Better,
}

impl MarkKind {
    /// Gives its symbol and its meaning, as a row of a map's legend.
    pub fn legend(self, language: Language) -> Row {
        match self {
            Self::Guard => Row::new(Tone::Refusal, "¤", language.pick("guardián", "guard")),
            Self::Way => Row::new(Tone::Good, "•", language.pick("camino", "way")),
            Self::Played => Row::new(Tone::Refusal, "✗", language.pick("jugado", "played")),
            Self::Better => Row::new(Tone::Good, "✓", language.pick("mejor", "best")),
        }
    }
}

impl Map {
    pub fn contains(&self, Spot { row, column }: Spot) -> bool {
        let (first, last) = self.corners;
        (first.row..=last.row).contains(&row) && (first.column..=last.column).contains(&column)
    }

    pub fn node(&self, spot: Spot) -> Option<&Node> {
        self.nodes.iter().find(|node| node.spot == spot)
    }

    pub fn mark(&self, spot: Spot) -> Option<MarkKind> {
        self.marks.iter().filter(|mark| mark.spot == spot).map(|mark| mark.kind).max()
    }

    /// Adds the marks that lie on this map, and their meanings to its legend.
    pub fn add_marks(&mut self, marks: impl IntoIterator<Item = Mark>, language: Language) {
        let marks: Vec<_> = marks
            .into_iter()
            .filter(|mark| self.contains(mark.spot) && (mark.spot, mark.kind) != (self.player, MarkKind::Way))
            .collect();
        let kinds: BTreeSet<_> = marks.iter().map(|mark| mark.kind).collect();
        self.legend.splice(..0, kinds.into_iter().rev().map(|kind| kind.legend(language)));
        self.marks.extend(marks);
    }

    /// Finds the destination that an arrow leads the cursor to: the nearest on that side.
    pub fn next_destination(&self, from: Spot, direction: Direction) -> Option<Spot> {
        let (down, right) = direction.step();
        let distance = |spot: Spot| {
            let (rows, columns) = (spot.row - from.row, spot.column - from.column);
            let (ahead, aside) = (rows * down + columns * right, (rows * right + columns * down).abs());
            (ahead > 0).then_some(ahead + 2 * aside)
        };
        let spots = self
            .nodes
            .iter()
            .filter(|node| node.is_destination || node.spot == self.player)
            .map(|node| node.spot);
        spots
            .filter_map(|spot| Some((distance(spot)?, spot)))
            .min_by_key(|&(distance, _)| distance)
            .map(|(_, spot)| spot)
    }
}

impl Node {
    pub fn new(spot: Spot, row: Row, is_destination: bool) -> Self {
        Self { spot, row, is_destination, details: Vec::new() }
    }
}

impl Spot {
    pub fn toward(self, direction: Direction) -> Self {
        let (rows, columns) = direction.step();
        Self { row: self.row + rows, column: self.column + columns }
    }
}
