//! A map file: one room a line, such as `18 a19* b17`.

use std::collections::{BTreeMap, BTreeSet};

use super::maze::{BadRoomNumber, Beyond, Door, Flaw, Letter, Locks, Maze, Room, RoomNumber};
use super::things::Item;
use crate::engine::names;
use crate::files::fields::{self, Field};
use crate::files::number::{self, Number, NumberError};
use crate::files::{Diagnostic, Line, Report, TextFile};

const NOTATION: &str = "a line is one room: its number, its doors, and `key` if one lies there, \
                        as in `7 a12 b6* cEXIT key`; `#` starts a comment";

/// The label of the built-in map's score file.
pub const BUILTIN_NAME: &str = "classic";

pub fn builtin() -> TextFile {
    TextFile::new(BUILTIN_NAME, include_str!("../../../data/labyrinth/classic.txt"))
}

/// Gives a maze that can be escaped from its start, with its warnings, or else all that is wrong with the file.
pub fn maze(file: &TextFile) -> Result<(Maze, Report), Report> {
    // Text that is pasted from a document may have other spaces, at which no field ends.
    let spaced = file.text().replace(|c: char| c.is_whitespace() && !c.is_ascii(), " ");
    let file = &TextFile::new(file.name(), spaced);
    let mut loader =
        Loader { file, maze: Maze::default(), origins: BTreeMap::new(), report: Report::default() };
    file.lines().skip_while(|&line| is_title(line)).for_each(|line| loader.read_room(line));
    // A word that can't be read may be the very exit or key that would be reported missing.
    let has_parsed = !loader.report.has_errors();
    loader.match_doors();
    if loader.has_start() && has_parsed {
        loader.find_way_out();
    }
    loader.report.or_fail(loader.maze)
}

struct Loader<'a> {
    file: &'a TextFile,
    maze: Maze,
    origins: BTreeMap<RoomNumber, Origin<'a>>,
    report: Report,
}

/// Where a room is written in the file.
struct Origin<'a> {
    line: Line<'a>,
    number: Field<'a>,
    /// These are indexed by `Letter`.
    doors: [Field<'a>; 3],
    has_parsed: bool,
}

impl<'a> Loader<'a> {
    fn read_room(&mut self, line: Line<'a>) {
        let mut words = words(line);
        let Some(first) = words.next() else { return };
        let number = match room_number(first.written) {
            Some(Ok(number)) => Ok(number),
            Some(Err(range)) => Err(Diagnostic::error("bad_room", range.to_string())),
            None => Err(Diagnostic::error(
                "bad_room",
                format!("expected a room's number, found `{}`", first.written),
            )
            .help(NOTATION)),
        };
        let number = number.and_then(|number| match self.origins.get(&number) {
            None => Ok(number),
            Some(Origin { line: Line { number: earlier, .. }, .. }) => {
                Err(Diagnostic::error("room_twice", format!("room {number} is already on line {earlier}")))
            }
        });
        let number = match number {
            Ok(number) => number,
            Err(problem) => return self.report.add(self.file, problem.at_span(line, first.span())),
        };

        let mut origin = Origin { line, number: first, doors: [first; 3], has_parsed: true };
        for word in words {
            match read_word(word.written, &mut self.maze[number]) {
                Ok(Some(letter)) => origin.doors[letter as usize] = word,
                Ok(None) => {}
                Err(problem) => {
                    origin.has_parsed = false;
                    self.report.add(self.file, problem.at_span(line, word.span()));
                    // Another room starts on the same line, and its doors are not this one's.
                    if room_number(word.written).is_some() {
                        break;
                    }
                }
            }
        }
        self.maze.rooms.get_or_default(number);
        self.origins.insert(number, origin);
    }

    fn match_doors(&mut self) {
        for (from, letter, flaw) in self.maze.flaws().collect::<Vec<_>>() {
            let message = format!("door {letter} of room {from} {flaw}");
            let problem = match flaw {
                Flaw::MissingRoom(to) => Diagnostic::error("missing_room", message)
                    .help(format!("add a line such as `{to} a{from}`")),
                Flaw::Loop => Diagnostic::error("loop", message),
                Flaw::Doubled(_) => {
                    Diagnostic::error("doubled", message).help("two rooms share one door at most")
                }
                Flaw::OneSided(to) if !self.origins[&to].has_parsed => continue,
                Flaw::OneSided(to) => Diagnostic::error("one_sided", message).help(format!(
                    "give room {to}, on line {}, a door to room {from}",
                    self.origins[&to].line.number
                )),
                Flaw::HalfLocked(_) => {
                    self.maze.set_lock(from, letter, true);
                    Diagnostic::warning("half_locked", message)
                        .help("a lock holds on both sides, so both are locked")
                }
            };
            self.report_door(from, letter, problem);
        }
    }

    fn has_start(&mut self) -> bool {
        let has_start = self.origins.contains_key(&RoomNumber::START);
        if !has_start {
            let line = self.origins.values().map(|origin| origin.line.number).min().unwrap_or(1);
            let problem = Diagnostic::error("no_start", "this map has no room 1, where the player starts");
            self.report.add(self.file, problem.help(NOTATION).on_line(line));
        }
        has_start
    }

    fn find_way_out(&mut self) {
        let no_way_out = |cause| Diagnostic::error("no_way_out", format!("there is no way out: {cause}"));
        let Some((last, exit, _)) = self.maze.doors().find(|(.., door)| door.to == Beyond::Exit) else {
            let problem = no_way_out("no door is an exit").help("give some room a door such as `cEXIT`");
            return self.report_room(RoomNumber::START, problem);
        };
        // Doors that don't match can't be walked.
        if self.report.has_errors() {
            return;
        }
        if !self.maze.has_way_out(RoomNumber::START, Locks::Yield) {
            return self.report_door(last, exit, no_way_out("no path leads from room 1 to this exit"));
        }
        if let Some((from, letter)) = self.barring_door() {
            let problem = no_way_out("this door is locked, and no key can be reached")
                .help("remove the `*`, or add the word `key` to a room on this side of it");
            self.report_door(from, letter, problem);
        }
        let connected: BTreeSet<_> = self.maze.reachable(RoomNumber::START, Locks::Yield).collect();
        let cut_off = self.origins.keys().copied().filter(|number| !connected.contains(number));
        for number in cut_off.collect::<Vec<_>>() {
            let message = format!("no path leads from room 1 to room {number}");
            self.report_room(number, Diagnostic::warning("unreachable", message));
        }
    }

    /// If locks keep the player in, finds the first one that bars new ground.
    fn barring_door(&self) -> Option<(RoomNumber, Letter)> {
        if self.maze.has_way_out(RoomNumber::START, Locks::Hold) {
            return None;
        }
        let reached: BTreeSet<_> = self.maze.reachable(RoomNumber::START, Locks::Hold).collect();
        let leaves = |door: &Door| door.room().is_none_or(|to| !reached.contains(&to));
        let (from, letter, _) =
            self.maze.doors().find(|(from, _, door)| reached.contains(from) && leaves(door))?;
        Some((from, letter))
    }

    fn report_room(&mut self, number: RoomNumber, problem: Diagnostic) {
        let origin = &self.origins[&number];
        self.report.add(self.file, problem.at_span(origin.line, origin.number.span()));
    }

    fn report_door(&mut self, from: RoomNumber, letter: Letter, problem: Diagnostic) {
        let origin = &self.origins[&from];
        self.report.add(self.file, problem.at_span(origin.line, origin.doors[letter as usize].span()));
    }
}

/// A spreadsheet's separators and quotes count as spaces.
fn words(line: Line<'_>) -> impl Iterator<Item = Field<'_>> {
    let text = line.text.split('#').next().unwrap_or_default();
    fields::split(text, |c| c.is_whitespace() || ";,:\"".contains(c)).filter(|word| !word.written.is_empty())
}

/// A line above the first room is a title, or a spreadsheet's headings, if it can't be a mistyped room.
fn is_title(line: Line<'_>) -> bool {
    let opens_with_a_digit =
        words(line).next().is_some_and(|word| word.written.starts_with(|c: char| c.is_ascii_digit()));
    !opens_with_a_digit && words(line).all(|word| door(word.written).is_err())
}

/// Adds a key or a door to the room, and tells which door.
fn read_word(word: &str, room: &mut Room) -> Result<Option<Letter>, Diagnostic> {
    if names::is_any(word, Item::Key.spellings()) {
        return match std::mem::replace(&mut room.floor.keys, 1) {
            0 => Ok(None),
            _ => Err(Diagnostic::error("key_twice", "this room already has its key")),
        };
    }
    let (letter, door) = door(word)?;
    if !room.add_door(letter, door) {
        return Err(Diagnostic::error("door_twice", format!("this room already has a door {letter}")));
    }
    Ok(Some(letter))
}

fn door(word: &str) -> Result<(Letter, Door), Diagnostic> {
    let malformed = || {
        Diagnostic::error("bad_door", format!("expected a door (a, b or c) or `key`, found `{word}`"))
            .help(NOTATION)
    };
    let unlocked = word.strip_suffix('*');
    let (letter, beyond) = unlocked.unwrap_or(word).split_at_checked(1).ok_or_else(malformed)?;
    let letter = Letter::named(letter).ok_or_else(malformed)?;
    let to = match room_number(beyond) {
        Some(number) => {
            Beyond::Room(number.map_err(|range| Diagnostic::error("bad_door", range.to_string()))?)
        }
        None if names::is_any(beyond, &["exit", "salida"]) => Beyond::Exit,
        None => return Err(malformed()),
    };
    Ok((letter, Door { to, locked: unlocked.is_some() }))
}

/// Gives `None` unless the word is written as a number. A spreadsheet may write 7 as `7.0`.
fn room_number(word: &str) -> Option<Result<RoomNumber, BadRoomNumber>> {
    match number::parse(word) {
        Err(NumberError::Malformed) => None,
        number => Some(
            number
                .ok()
                .and_then(Number::whole)
                .map_or(Err(BadRoomNumber), |whole| RoomNumber::try_from(whole as u32)),
        ),
    }
}
