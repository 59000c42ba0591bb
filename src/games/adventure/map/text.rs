//! The maps that a terminal shows.

use std::collections::BTreeMap;

use super::card;
use crate::engine::count;
use crate::engine::{Language, Look, Page, Tone};
use crate::games::adventure::solver::Plan;
use crate::games::adventure::{Cell, Id, Motor, Sala};

/// Wider worlds are drawn with one character a room.
const WIDEST_IN_FULL: u32 = 16;

const SHADES: [&str; 4] = ["░", "▒", "▓", "█"];

/// The whole world, then what each room holds.
pub fn world(motor: &Motor, route: Option<&Plan>, page: &mut Page) {
    page.line(Tone::Title, super::summary(motor));
    if page.look != Look::Plain {
        page.end_line();
        draw(motor, page, |room| {
            let mark = |is_there, tone, letter| if is_there { (tone, letter) } else { (Tone::Aside, "·") };
            [
                mark(
                    room == motor.start || room == motor.exit,
                    Tone::Good,
                    if room == motor.start { "S" } else { "E" },
                ),
                mark(!motor.monsters.ids(room).is_empty(), Tone::Bad, "M"),
                mark(!motor.traps.ids(room).is_empty(), Tone::Refusal, "T"),
                mark(!motor.items.ids(room).is_empty(), Tone::Treasure, "$"),
            ]
        });
        page.line(Tone::Aside, "\nS start   E exit   M monsters   T traps   $ items");
    }
    if let Some(Plan { hero, coins, rooms, .. }) = route {
        page.line(Tone::Title, format_args!("\nRoute for {}, with {}", coins.in_words(), hero.in_words()));
        let cells: Vec<_> = rooms.iter().map(|&room| motor.grid[room].cell.to_string()).collect();
        cells.chunks(10).for_each(|cells| page.line(Tone::Normal, format_args!("  {}", cells.join("  "))));
    }
    for room in motor.grid.size().cells().filter_map(|cell| motor.grid.room_at(cell)) {
        page.end_line();
        page.line(Tone::Title, card::heading(motor, room));
        if page.look == Look::Plain {
            let doors: Vec<_> = motor.grid.doors(room).map(|(way, _)| way.word(Language::En)).collect();
            page.line(
                Tone::Normal,
                format_args!(
                    "  doors    {}",
                    if doors.is_empty() { "none".into() } else { doors.join(", ") }
                ),
            );
        }
        card::contents(motor, room).for_each(|(tone, line)| page.line(tone, format_args!("  {line}")));
    }
}

/// The world shaded by how many died in each room, then the deadliest rooms.
pub fn deaths(motor: &Motor, deaths_by_room: &BTreeMap<usize, u64>, page: &mut Page) {
    let Some(&most) = deaths_by_room.values().max() else { return };
    page.line(Tone::Title, "\nDeaths by room");
    if page.look != Look::Plain {
        draw(motor, page, |room| {
            let shade = |deaths| (Tone::Bad, SHADES[((deaths * SHADES.len() as u64 - 1) / most) as usize]);
            [deaths_by_room.get(&room.index()).map_or((Tone::Aside, "·"), shade); 4]
        });
        page.line(Tone::Aside, format_args!("\n· none   {} up to {most}\n", SHADES.concat()));
    }
    let mut deadliest: Vec<_> = deaths_by_room.iter().collect();
    deadliest.sort_by_key(|&(_, &deaths)| std::cmp::Reverse(deaths));
    for (&room, &deaths) in deadliest.into_iter().take(5) {
        page.line(
            Tone::Normal,
            format_args!("{:>16} in {}", count(deaths, "death"), card::heading(motor, Id::new(room))),
        );
    }
}

/// Each room shows its four marks; in a wide world, only the first that is not an `Aside`.
fn draw(motor: &Motor, page: &mut Page, marks: impl Fn(Id<Sala>) -> [(Tone, &'static str); 4]) {
    let size = motor.grid.size();
    let is_full = size.columns() <= WIDEST_IN_FULL;
    let margin = size.rows().to_string().len();
    let at = |row, column| motor.grid.room_at(Cell { row, column });
    let (step, width) = if is_full { (1, 7) } else { (10, 10) };
    let ruler: String =
        (0..size.columns()).step_by(step).flat_map(|column| [format!("{column:<width$}")]).collect();
    page.line(
        Tone::Aside,
        format_args!("{:margin$} {}{}", "", if is_full { "  " } else { "" }, ruler.trim_end()),
    );
    for row in 0..size.rows() {
        page.tint(Tone::Aside, format_args!("{row:>margin$} "));
        let used = (0..size.columns()).rfind(|&column| at(row, column).is_some()).map_or(0, |last| last + 1);
        for column in 0..used {
            match at(row, column).map(&marks) {
                None => page.put(if is_full { "       " } else { " " }),
                Some(marks) if is_full => {
                    page.put("[");
                    for (tone, mark) in marks {
                        page.tint(tone, mark);
                    }
                    page.put(if at(row, column + 1).is_some() {
                        "]─"
                    } else if column + 1 < used {
                        "] "
                    } else {
                        "]"
                    });
                }
                Some(marks) => {
                    let (tone, mark) =
                        marks.into_iter().find(|mark| mark.0 != Tone::Aside).unwrap_or(marks[0]);
                    page.tint(tone, mark);
                }
            }
        }
        page.end_line();
        if is_full && row + 1 < size.rows() {
            let link = |column| {
                if at(row, column).and(at(row + 1, column)).is_some() { "  │    " } else { "       " }
            };
            page.line(
                Tone::Normal,
                format!("{:margin$} {}", "", (0..used).map(link).collect::<String>()).trim_end(),
            );
        }
    }
}
