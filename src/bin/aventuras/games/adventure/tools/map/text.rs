//! The maps that a terminal shows.

use std::collections::BTreeMap;

use super::{card, has_doors_or_bonuses, has_tiles};
use crate::engine::{Direction, Language, Look, Medium, Page, Tone, count};
use crate::games::adventure::solver::Plan;
use crate::games::adventure::{Adventure, Cell, Effect, Id, Key, Motor, Sala};

/// In a pipe, wider worlds are drawn with one character a room.
const WIDEST_IN_FULL: u32 = 16;

const CELLS_PER_LINE: usize = 10;

/// In a wide world, the ruler numbers one column in this many.
const RULER_STEP: usize = 10;

const SHADES: [&str; 4] = ["░", "▒", "▓", "█"];

/// The whole world, then what each room holds.
pub fn world(game: &Adventure, name: &str, route: Option<&Plan>, page: &mut Page) {
    let motor = game.motor();
    if has_tiles(motor) {
        return super::floors::draw(game, name, route, page);
    }
    page.line(Tone::Title, format_args!("{name}: {}", super::summary(motor)));
    if page.look != Look::Plain {
        page.end_line();
        draw(motor, page, |room| marks(motor, room));
        page.line(Tone::Aside, "\nS start   E exit   M monsters   T traps   $ items");
        if has_doors_or_bonuses(motor) {
            page.line(Tone::Aside, "K key   + other bonus");
            for (key, name) in card::keys(motor) {
                page.line(Tone::Aside, format_args!("{} door that takes {name}", Key::letter(key)));
            }
        }
    }
    if let Some(Plan { hero, score, rooms, .. }) = route {
        page.line(
            Tone::Title,
            format_args!("\nRoute for {}, with {}", score.in_words(), hero.stats.in_words()),
        );
        let cells: Vec<_> = rooms.iter().map(|&room| motor.grid[room].cell.to_string()).collect();
        cells
            .chunks(CELLS_PER_LINE)
            .for_each(|cells| page.line(Tone::Normal, format_args!("  {}", cells.join("  "))));
    }
    for room in motor.grid.size().cells().filter_map(|cell| motor.grid.room_at(cell)) {
        page.end_line();
        page.line(Tone::Title, card::heading(motor, room));
        if page.look == Look::Plain {
            let doors: Vec<_> = motor.ways(room).map(|(way, _)| way.word(Language::En)).collect();
            let doors = if doors.is_empty() { "none".into() } else { doors.join(", ") };
            page.line(Tone::Normal, format_args!("  doors    {doors}"));
        }
        card::contents(motor, room).for_each(|(tone, line)| page.line(tone, format_args!("  {line}")));
    }
}

/// The world shaded by how many died in each room, then the deadliest rooms.
pub fn deaths(motor: &Motor, deaths_by_room: &BTreeMap<Id<Sala>, u64>, page: &mut Page) {
    let Some(&most) = deaths_by_room.values().max() else { return };
    page.line(Tone::Title, "\nDeaths by room");
    if page.look != Look::Plain && !has_tiles(motor) {
        draw(motor, page, |room| {
            let shade = |deaths| (Tone::Bad, SHADES[((deaths * SHADES.len() as u64 - 1) / most) as usize]);
            vec![deaths_by_room.get(&room).map_or((Tone::Aside, "·"), shade); marks_per_room(motor)]
        });
        page.line(Tone::Aside, format_args!("\n· none   {} up to {most}\n", SHADES.concat()));
    }
    let mut deadliest: Vec<_> = deaths_by_room.iter().collect();
    deadliest.sort_by_key(|&(_, &deaths)| std::cmp::Reverse(deaths));
    for (&room, &deaths) in deadliest.into_iter().take(5) {
        page.line(
            Tone::Normal,
            format_args!("{:>16} in {}", count(deaths, "death"), card::heading(motor, room)),
        );
    }
}

/// Gives a letter for each kind of thing in a room, and a dot for each kind that it lacks.
fn marks(motor: &Motor, room: Id<Sala>) -> Vec<(Tone, &'static str)> {
    let has_key = motor.bonuses(room).any(|bonus| matches!(bonus.effect, Effect::Key(_)));
    let all = [
        (room == motor.start || room == motor.exit, Tone::Good, if room == motor.start { "S" } else { "E" }),
        (!motor.monsters.ids(room).is_empty(), Tone::Bad, "M"),
        (!motor.traps.ids(room).is_empty(), Tone::Refusal, "T"),
        (!motor.items.ids(room).is_empty(), Tone::Treasure, "$"),
        (motor.bonuses(room).next().is_some(), Tone::Good, if has_key { "K" } else { "+" }),
    ];
    let mark = |(is_there, tone, letter)| if is_there { (tone, letter) } else { (Tone::Aside, "·") };
    all.map(mark)[..marks_per_room(motor)].to_vec()
}

fn marks_per_room(motor: &Motor) -> usize {
    if has_doors_or_bonuses(motor) { 5 } else { 4 }
}

/// Gives what joins a room to its neighbour: an open passage, a door's letter, or nothing.
fn link(motor: &Motor, room: Option<Id<Sala>>, side: Direction, open: char) -> char {
    let Some(room) = room.filter(|&room| motor.beyond(room, side).is_some()) else { return ' ' };
    motor.barrier(room, side).and_then(|door| door.key).map_or(open, Key::letter)
}

/// Each room shows all its marks. In a wide world it shows only the first that is not an `Aside`, and a
/// terminal shows only the columns that fit.
fn draw(motor: &Motor, page: &mut Page, marks: impl Fn(Id<Sala>) -> Vec<(Tone, &'static str)>) {
    let size = motor.grid.size();
    let (margin, full_width) = (size.rows().to_string().len(), marks_per_room(motor) + "[]-".len());
    let (is_full, shown) = match page.medium {
        Medium::Pipe => (size.columns() <= WIDEST_IN_FULL, size.columns()),
        Medium::Terminal { columns } => {
            let free = columns.saturating_sub(margin + 1).max(1);
            (size.columns() as usize * full_width <= free, size.columns().min(free as u32))
        }
    };
    let at = |row, column| motor.grid.room_at(Cell { row, column });
    let (step, width) = if is_full { (1, full_width) } else { (RULER_STEP, RULER_STEP) };
    let fits = |column: &u32| shown == size.columns() || column + RULER_STEP as u32 <= shown;
    let ruler: Vec<_> =
        (0..shown).step_by(step).filter(fits).map(|column| format!("{column:<width$}")).collect();
    let indent = margin + if is_full { 3 } else { 1 };
    page.line(Tone::Aside, format_args!("{:indent$}{}", "", ruler.concat().trim_end()));
    for row in 0..size.rows() {
        page.tint(Tone::Aside, format_args!("{row:>margin$} "));
        let used = (0..shown).rfind(|&column| at(row, column).is_some()).map_or(0, |last| last + 1);
        for column in 0..used {
            match at(row, column).map(&marks) {
                None => page.put(&" ".repeat(if is_full { full_width } else { 1 })),
                Some(marks) if is_full => {
                    page.put("[");
                    for (tone, mark) in marks {
                        page.tint(tone, mark);
                    }
                    page.put("]");
                    if column + 1 < used {
                        page.tint(Tone::Normal, link(motor, at(row, column), Direction::East, '─'));
                    }
                }
                Some(marks) => {
                    let (tone, mark) = *marks.iter().find(|mark| mark.0 != Tone::Aside).unwrap_or(&marks[0]);
                    page.tint(tone, mark);
                }
            }
        }
        page.end_line();
        if is_full && row + 1 < size.rows() {
            let below = |column| link(motor, at(row, column), Direction::South, '│');
            let links: Vec<_> =
                (0..used).map(|column| format!("  {:1$}", below(column), full_width - 2)).collect();
            page.line(Tone::Normal, format!("{:margin$} {}", "", links.concat()).trim_end());
        }
    }
    if shown < size.columns() {
        page.line(Tone::Aside, format_args!("Only the first {shown} columns fit this window."));
    }
}
