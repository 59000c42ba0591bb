//! What a quest adds to the picture: doors, walls, keys, bonuses and monsters' figures.

use std::fmt::{self, Write};

use super::labels::{DETAIL_WIDTH, fitted};
use crate::engine::escaped;
use crate::games::adventure::tools::map::{card, has_doors_or_bonuses};
use crate::games::adventure::{Direction, Effect, Id, Key, Monstruo, Motor, Sala};

/// Each kind of key has a letter too, so no colour has to be told from another.
const COLOURS: [&str; 6] = ["#46586b", "#b07d00", "#b0306a", "#00796b", "#5e35b1", "#8d4b1f"];

const LEGEND_LINE: u32 = 20;
const KEYS_PER_LINE: u32 = 3;
const KEY_WIDTH: u32 = 170;

const DEFINITIONS: &str = "<style>.bonus{fill:#1b6e2d}</style>\
<defs><path id='bonus' d='M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z' fill='#1b6e2d'/></defs>";

fn colour(key: Id<Key>) -> &'static str {
    COLOURS[key.index() % COLOURS.len()]
}

pub fn legend_height(motor: &Motor) -> u32 {
    LEGEND_LINE * (1 + (card::keys(motor).count() as u32).div_ceil(KEYS_PER_LINE))
}

/// Also defines the symbols of the keys and of a bonus.
pub fn legend(f: &mut impl Write, motor: &Motor, (x, y): (u32, u32)) -> fmt::Result {
    writeln!(
        f,
        "{DEFINITIONS}\n<g transform='translate({x} {y})'><use href='#bonus'/><text x='12' y='4'>bonuses</text>\
         <rect x='89' y='-7' width='6' height='14' fill='#3b3226'/><text x='104' y='4'>wall</text>\
         <text class='monster' x='160' y='4'>life / attack / defence</text>"
    )?;
    for (place, (key, name)) in (0..).zip(card::keys(motor)) {
        let (x, y) = (place % KEYS_PER_LINE * KEY_WIDTH, (1 + place / KEYS_PER_LINE) * LEGEND_LINE);
        let (id, colour, letter) = (key.index(), colour(key), Key::letter(key));
        writeln!(
            f,
            "<defs><g id='key{id}'><circle r='7' fill='{colour}'/><text class='tag' y='3'>{letter}</text></g></defs>\
             <use href='#key{id}' x='{x}' y='{y}'/><text x='{}' y='{}'>{}</text>",
            x + 12,
            y + 4,
            escaped(&fitted(name, DETAIL_WIDTH))
        )?;
    }
    writeln!(f, "</g>")
}

/// Draws a bar across the passage, for a door or a wall. A door's letter is at one end, clear of a route's arrows.
pub fn door(f: &mut impl Write, key: Option<Id<Key>>, side: Direction, (x, y): (u32, u32)) -> fmt::Result {
    let (across, down) = if side == Direction::East { (0, 30) } else { (30, 0) };
    let (from_x, from_y, stroke) = (x - across, y - down, key.map_or("#3b3226", colour));
    writeln!(
        f,
        "<path d='M{from_x} {from_y}L{} {}' stroke='{stroke}' stroke-width='7'/>",
        x + across,
        y + down
    )?;
    key.map_or(Ok(()), |key| {
        writeln!(f, "<use href='#key{}' transform='translate({from_x} {from_y}) scale(1.5)'/>", key.index())
    })
}

pub fn figures(motor: &Motor, room: Id<Sala>) -> Option<String> {
    let figures = |Monstruo { life, attack, defence, .. }: &Monstruo| format!("{life}/{attack}/{defence}");
    let all = motor.monsters.of(room).map(figures).collect::<Vec<_>>().join(", ");
    (has_doors_or_bonuses(motor) && !all.is_empty()).then(|| fitted(&all, DETAIL_WIDTH))
}

/// Gives a symbol and a text for each of at most `lines` lines, keys first.
pub fn bonuses(motor: &Motor, room: Id<Sala>, lines: usize) -> Vec<(String, String)> {
    let mut all: Vec<_> = (motor.bonuses(room))
        .map(|bonus| match (bonus.effect, &bonus.description) {
            (Effect::Key(key), name) if bonus.amount == 1 => {
                (format!("key{}", key.index()), name.to_string())
            }
            (Effect::Key(key), name) => (format!("key{}", key.index()), format!("{} × {name}", bonus.amount)),
            _ => ("bonus".to_owned(), card::gain(bonus)),
        })
        .collect();
    all.sort_by_key(|(symbol, _)| symbol == "bonus");
    let spare = all.split_off(lines.min(all.len()));
    if let Some((_, last)) = all.last_mut() {
        last.extend(spare.iter().flat_map(|(_, text)| [", ", text]));
    }
    all.into_iter().map(|(symbol, text)| (symbol, fitted(&text, DETAIL_WIDTH))).collect()
}
