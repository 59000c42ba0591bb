//! The world as an SVG. It brings its own background, so it reads the same on light and dark pages.

mod floors;
mod labels;
mod quest;

use std::collections::HashSet;
use std::fmt::{self, Write, from_fn};

use self::labels::{detail, fitted, two_lines};
use super::{card, has_doors_or_bonuses, has_tiles};
use crate::engine::escaped;
use crate::games::adventure::solver::Plan;
use crate::games::adventure::{Adventure, Cell, Coins, Direction, Id, Motor, Sala};

/// With more rooms than this, each is a small tile without text.
const MOST_CARDS: usize = 2500;

const CARD: (u32, u32) = (164, 108);
/// A quest's card has two more lines, for its monsters' figures and its bonuses.
const QUEST_CARD: (u32, u32) = (164, 142);
const CARD_LINES: usize = 5;
const GAP: u32 = 28;
const TILE: u32 = 8;
const MARGIN: u32 = 24;
const HEADER: u32 = 96;
const NARROWEST: u32 = 560;

const STYLE: &str = "\
text{font-family:Verdana,'DejaVu Sans',sans-serif;font-size:11px;fill:#3b3226}\
.page{fill:#f3ead7;stroke:#b9a683;stroke-width:2}.title{font-size:20px;font-weight:bold}\
.card{fill:#fffdf7;stroke:#b9a683;stroke-width:1.5}.name{font-size:12px;font-weight:bold}\
.start{fill:#e2f3dc;stroke:#2e7d32;stroke-width:3}.exit{fill:#dcebfa;stroke:#1560b0;stroke-width:3}\
.door{stroke:#cdbb97;stroke-width:34}.note{font-size:9px;fill:#7a6c55}\
.tag{font-size:9px;font-weight:bold;fill:#fff;text-anchor:middle}\
.monster{fill:#b3261e}.trap{fill:#7b3fa0}.loot{fill:#8a6100}.route{fill:#e8590c}.bare{fill:#cdbb97}";

const SYMBOLS: &str = "\
<defs><g id='monster'><path d='M0-6a6 6 0 0 0-4 10.4V7h8V4.4A6 6 0 0 0 0-6z' fill='#b3261e'/>\
<circle cx='-2.4' cy='0' r='1.6' fill='#fff'/><circle cx='2.4' cy='0' r='1.6' fill='#fff'/></g>\
<path id='trap' d='M-7 6l2.4-10 2.3 7L0-7l2.3 10 2.3-7L7 6z' fill='#7b3fa0'/>\
<g id='loot'><circle r='6' fill='#f2b824' stroke='#8a6100'/><circle r='3' fill='none' stroke='#8a6100'/></g>\
<path id='route' d='M-13-2.5H3V-7l10 7-10 7V2.5h-16z' fill='#e8590c'/></defs>\n";

pub fn draw(game: &Adventure, title: &str, route: Option<&Plan>) -> String {
    let motor = game.motor();
    if has_tiles(motor) {
        return from_fn(|f| floors::draw(f, game, title, route)).to_string();
    }
    let has_cards = motor.grid.room_count() <= MOST_CARDS;
    let (card, header) = if has_doors_or_bonuses(motor) {
        (QUEST_CARD, HEADER + quest::legend_height(motor))
    } else {
        (CARD, HEADER)
    };
    let pitch = if has_cards { (card.0 + GAP, card.1 + GAP) } else { (TILE, TILE) };
    let picture = Picture { motor, route, card, header, pitch };
    from_fn(|f| {
        picture.heading(f, title, if has_cards { GAP } else { 0 })?;
        if has_cards { picture.cards(f) } else { picture.tiles(f) }?;
        writeln!(f, "</svg>")
    })
    .to_string()
}

/// Starts a picture with its background and its heading. `style` adds to the usual style.
fn open(
    f: &mut impl Write,
    (width, height): (u32, u32),
    title: &str,
    summary: &str,
    [style, definitions]: [&str; 2],
) -> fmt::Result {
    let (title, inner_width, inner_height) = (escaped(title), width - 2, height - 2);
    writeln!(
        f,
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' viewBox='0 0 {width} {height}' role='img'>\n\
         <title>{title}</title>\n<style>{STYLE}{style}</style>\n{definitions}\
         <rect class='page' x='1' y='1' width='{inner_width}' height='{inner_height}' rx='14'/>\n\
         <text class='title' x='{MARGIN}' y='36'>{title}</text>\n<text x='{MARGIN}' y='55'>{summary}</text>"
    )
}

struct Picture<'a> {
    motor: &'a Motor,
    route: Option<&'a Plan>,
    card: (u32, u32),
    /// The rooms start this far down.
    header: u32,
    /// The distance from one cell to the next, across and down.
    pitch: (u32, u32),
}

impl Picture<'_> {
    fn corner(&self, room: Id<Sala>) -> (u32, u32) {
        let Cell { row, column } = self.motor.grid[room].cell;
        (MARGIN + column * self.pitch.0, self.header + row * self.pitch.1)
    }

    fn centre(&self, room: Id<Sala>) -> (u32, u32) {
        let (x, y) = self.corner(room);
        (x + self.card.0 / 2, y + self.card.1 / 2)
    }

    fn heading(&self, f: &mut impl Write, title: &str, gap: u32) -> fmt::Result {
        let size = self.motor.grid.size();
        let width = NARROWEST.max(2 * MARGIN + size.columns() * self.pitch.0 - gap);
        let height = self.header + MARGIN + size.rows() * self.pitch.1 - gap;
        open(f, (width, height), &fitted(title, 36), &super::summary(self.motor), ["", SYMBOLS])?;
        let route = self.route.map(|plan| ("route", format!("route: {}", plan.score.in_words())));
        let keys = [("monster", "monsters"), ("trap", "traps (damage)"), ("loot", "loot (coins)")];
        let mut x = MARGIN + 7;
        for (symbol, label) in keys.map(|(symbol, label)| (symbol, label.to_owned())).into_iter().chain(route)
        {
            let text_x = x + if symbol == "route" { 19 } else { 12 };
            writeln!(f, "<use href='#{symbol}' x='{x}' y='71'/><text x='{text_x}' y='75'>{label}</text>")?;
            x += 44 + 6 * label.len() as u32;
        }
        if has_doors_or_bonuses(self.motor) {
            quest::legend(f, self.motor, (MARGIN + 7, HEADER - 5))
        } else {
            Ok(())
        }
    }

    fn cards(&self, f: &mut impl Write) -> fmt::Result {
        let grid = &self.motor.grid;
        for room in grid.rooms() {
            for (side, next) in
                grid.neighbours(room).filter(|(side, _)| matches!(side, Direction::East | Direction::South))
            {
                let ((x, y), (to_x, to_y)) = (self.centre(room), self.centre(next));
                if self.motor.beyond(room, side).is_some() {
                    writeln!(f, "<path class='door' d='M{x} {y}L{to_x} {to_y}'/>")?;
                }
                if self.motor.barriers.id_at(room, side).is_some() {
                    let key = self.motor.barrier(room, side).and_then(|door| door.key);
                    quest::door(f, key, side, (x.midpoint(to_x), y.midpoint(to_y)))?;
                }
            }
        }
        grid.rooms().try_for_each(|room| self.card(f, room))?;
        self.route.map_or(Ok(()), |plan| self.arrows(f, &plan.rooms))
    }

    fn card(&self, f: &mut impl Write, room: Id<Sala>) -> fmt::Result {
        let (motor, (x, y), (width, height)) = (self.motor, self.corner(room), self.card);
        let tooltip: Vec<_> = [card::heading(motor, room)]
            .into_iter()
            .chain(card::contents(motor, room).map(|(_, line)| line).take(30))
            .collect();
        writeln!(f, "<g transform='translate({x} {y})'><title>{}</title>", escaped(&tooltip.join("\n")))?;
        let ends = [(motor.start, "start", "#2e7d32", 10), (motor.exit, "exit", "#1560b0", 60)];
        let ends = ends.into_iter().filter(|end| end.0 == room);
        let class = ends.clone().next().map_or("card", |end| end.1);
        writeln!(f, "<rect class='{class}' width='{width}' height='{height}' rx='9'/>")?;
        for (_, role, colour, x) in ends {
            let (x, role) = (if motor.start == motor.exit { x } else { 10 }, role.to_uppercase());
            writeln!(f, "<rect x='{x}' y='-7' width='46' height='14' rx='7' fill='{colour}'/>")?;
            writeln!(f, "<text class='tag' x='{}' y='3.5'>{role}</text>", x + 23)?;
        }
        let Sala { cell, description } = &motor.grid[room];
        for (line, y) in two_lines(description).iter().zip([23, 38]).filter(|(line, _)| !line.is_empty()) {
            writeln!(f, "<text class='name' x='10' y='{y}'>{}</text>", escaped(line))?;
        }

        let damage: i64 = motor.traps.of(room).map(|trap| i64::from(trap.damage)).sum();
        let coins: Coins = motor.items.of(room).map(|item| item.value).sum();
        let monsters = detail("monster", motor.monsters.of(room).map(|monster| &*monster.name), "");
        let traps =
            detail("trap", motor.traps.of(room).map(|trap| &*trap.description), &format!(" ({damage})"));
        let items = motor.items.of(room).map(|item| &*item.description);
        let loot = detail("item", items, &format!(" ({})", coins.decimal().bare()));
        let line = |kind: &'static str, text: Option<String>| Some((Some(kind.to_owned()), kind, text?));
        let mut lines = Vec::from_iter(line("monster", monsters));
        lines.extend(quest::figures(motor, room).map(|figures| (None, "monster", figures)));
        lines.extend(line("trap", traps));
        let free = CARD_LINES.saturating_sub(lines.len() + usize::from(loot.is_some()));
        lines.extend(
            quest::bonuses(motor, room, free).into_iter().map(|(symbol, text)| (Some(symbol), "bonus", text)),
        );
        lines.extend(line("loot", loot));
        for ((symbol, class, text), y) in lines.into_iter().zip((53..).step_by(17)) {
            if let Some(symbol) = symbol {
                write!(f, "<use href='#{symbol}' x='16' y='{y}'/>")?;
            }
            writeln!(f, "<text class='{class}' x='27' y='{}'>{}</text>", y + 4, escaped(&text))?;
        }
        writeln!(
            f,
            "<text class='note' x='{}' y='{}' text-anchor='end'>{cell}</text></g>",
            width - 7,
            height - 5
        )
    }

    /// An arrow in each door, kept to its right so that a way back shows too; and each room's turn.
    fn arrows(&self, f: &mut impl Write, rooms: &[Id<Sala>]) -> fmt::Result {
        for step in rooms.windows(2) {
            let ((x, y), (to_x, to_y)) = (self.centre(step[0]), self.centre(step[1]));
            let angle = if y == to_y { 180 * u32::from(to_x < x) } else { 90 + 180 * u32::from(to_y < y) };
            let (x, y) = (x.midpoint(to_x), y.midpoint(to_y));
            writeln!(f, "<use href='#route' y='8' transform='translate({x} {y}) rotate({angle})'/>")?;
        }
        let mut seen = HashSet::new();
        for (turn, &room) in (1..).zip(rooms.iter().filter(|room| seen.insert(room.index()))) {
            let (x, y) = (self.corner(room).0 + CARD.0 - 4, self.corner(room).1 + 2);
            writeln!(
                f,
                "<circle class='route' cx='{x}' cy='{y}' r='11'/><text class='tag' x='{x}' y='{}'>{turn}</text>",
                y + 3
            )?;
        }
        Ok(())
    }

    fn tiles(&self, f: &mut impl Write) -> fmt::Result {
        let motor = self.motor;
        let class_of = |room| {
            let holds =
                [motor.monsters.ids(room).len(), motor.traps.ids(room).len(), motor.items.ids(room).len()];
            holds
                .into_iter()
                .zip(["monster", "trap", "loot"])
                .find(|held| held.0 > 0)
                .map_or("bare", |held| held.1)
        };
        let mut layer = |class, opacity: f32, rooms: &mut dyn Iterator<Item = Id<Sala>>| {
            // The path is split, since renderers limit the length of an attribute.
            let corners: Vec<_> = rooms.map(|room| self.corner(room)).collect();
            corners.chunks(10_000).try_for_each(|corners| {
                write!(f, "<path class='{class}' opacity='{opacity}' d='")?;
                corners.iter().try_for_each(|(x, y)| write!(f, "M{x} {y}h{TILE}v{TILE}h-{TILE}z"))?;
                writeln!(f, "'/>")
            })
        };
        for class in ["bare", "loot", "trap", "monster"] {
            // The tiles fade so that a route stands out.
            layer(
                class,
                if self.route.is_some() { 0.3 } else { 0.8 },
                &mut motor.grid.rooms().filter(|&room| class_of(room) == class),
            )?;
        }
        layer("route", 1.0, &mut self.route.iter().flat_map(|plan| plan.rooms.iter().copied()))?;
        layer("start", 1.0, &mut std::iter::once(motor.start))?;
        layer("exit", 1.0, &mut std::iter::once(motor.exit))
    }
}
