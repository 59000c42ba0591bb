//! Puts the sheets together, and finds what is wrong between them.

use super::placement::Placement;
use super::quest::QuestSheets;
use super::sheet::{self, Origin, Sheet};
use super::{Kind, Loader};
use crate::engine::{Phrase, Text};
use crate::files::{Diagnostic, Report};
use crate::games::adventure::Motor;
use crate::games::adventure::world::{Contents, Files, SourceFiles, Surplus};

/// A second thread pays for itself on an items file of this many bytes.
const LARGE_FILE: usize = 256 * 1024;

pub struct Loaded {
    pub motor: Motor,
    /// Where each thing was written, for the warnings of `check`.
    pub origins: Files<Origin>,
    pub names: WrittenNames,
}

/// Names as they were written, before the texts translate them.
#[derive(Default)]
pub struct WrittenNames {
    /// The name on each row of the texts.
    pub texts: Vec<Text>,
    pub heroes: Vec<Phrase>,
}

impl Loader {
    pub(super) fn load_tables(mut self) -> Result<(Loaded, Report), Report> {
        let mut quest = self.sources.contains_key(&Kind::Settings).then(|| QuestSheets::read(&mut self));
        let [rooms, items, monsters, traps] = Kind::PLAIN.map(|kind| self.take(kind));
        let is_large = items.as_ref().is_ok_and(|file| file.text().len() > LARGE_FILE);
        let read_items = || sheet::items(items, self.item_columns);
        let read_others = || (sheet::rooms(rooms), sheet::monsters(monsters), sheet::traps(traps));
        let ((mut rooms, mut monsters, mut traps), mut items) =
            if is_large { rayon::join(read_others, read_items) } else { (read_others(), read_items()) };
        let is_in_order =
            check_order([&mut rooms.origin, &mut items.origin, &mut monsters.origin, &mut traps.origin]);
        let placement = is_in_order.then(|| Placement::new(&mut rooms, self.size)).flatten();
        let (mut motor, caps) = (None, self.caps);
        if let Some(placement) = placement {
            let contents = Contents {
                items: placement.find_rooms(&mut items),
                monsters: placement.find_rooms(&mut monsters),
                traps: placement.find_rooms(&mut traps),
            };
            if let Some(quest) = &mut quest {
                quest.place(&placement);
            }
            if let Some(ends) = placement.grid.corners() {
                let (built, surplus) = Motor::new(placement.grid, ends, contents, caps, self.exit_rule);
                items.warn_of_surplus(&surplus[0], caps.items, "MAX_ITEMS, the third argument");
                monsters.warn_of_surplus(&surplus[1], caps.monsters, "MAX_MONSTRUOS, the fourth argument");
                traps.warn_of_surplus(&surplus[2], caps.traps, "MAX_TRAMPAS, the fifth argument");
                motor = Some(built);
            }
        }
        let (more_origins, names) = quest.map(|quest| quest.add_to(motor.as_mut())).unzip();
        let origins = [rooms.origin, items.origin, monsters.origin, traps.origin]
            .into_iter()
            .chain(more_origins.into_iter().flatten());
        let mut origins: Files<_> = origins.map(|origin| (origin.kind, origin)).collect();
        let mut report = Report::default();
        for origin in origins.values_mut() {
            if let Some(motor) =
                motor.as_ref().filter(|_| origin.kind == Kind::Rooms && !origin.report.has_errors())
            {
                warn_of_no_path(motor, origin);
            }
            report.append(std::mem::take(&mut origin.report));
        }
        let Some(mut motor) = motor else { return Err(report) };
        motor.source_files = names.is_some().then(|| SourceFiles {
            files: origins.iter().map(|(&kind, origin)| (kind, origin.file_to_save())).collect(),
            item_columns: self.item_columns,
        });
        report.or_fail(Loaded { motor, origins, names: names.unwrap_or_default() })
    }
}

pub(super) fn warn_of_no_path(motor: &Motor, rooms: &mut Origin) {
    if !motor.reachable(|_| true).any(|room| room == motor.exit) {
        let problem = Diagnostic::warning("no_path", "no path leads from the start to the exit")
            .help("rooms are joined when they share a side; `aventuras map` shows them");
        rooms.flag(motor.exit.index(), problem);
    }
}

/// Flags files that have the shape of another. Gives false if the rooms file is one of them.
fn check_order(mut origins: [&mut Origin; 4]) -> bool {
    let has_errors = origins.iter().any(|origin| origin.report.has_errors());
    // A room's text may hold anything, so only that file can have a wrong shape and no error.
    let is_suspect = |origin: &Origin| origin.kind == Kind::Rooms || origin.report.has_errors();
    let apparent_kinds =
        origins.each_ref().map(|origin| is_suspect(origin).then(|| origin.apparent_kind()).flatten());
    let are_exchanged = apparent_kinds.iter().flatten().count() >= 2;
    // A lone file with a row or two of the wrong shape is more likely a typo.
    let apparent_kinds = apparent_kinds
        .map(|apparent_kind| apparent_kind.filter(|(_, shape)| are_exchanged || shape.rows_seen > 2));
    for (origin, apparent_kind) in origins.iter_mut().zip(apparent_kinds) {
        let Some((found, shape)) = apparent_kind else { continue };
        let message = format!(
            "expected the {} file here, but its rows look like {}: are the files in the wrong order?",
            origin.kind.stem(),
            found.stem()
        );
        let problem =
            if has_errors { Diagnostic::error } else { Diagnostic::warning }("wrong_order", message);
        let help = "the order is salas, items, monstruos, trampas, puntuaciones";
        let earlier = std::mem::take(&mut origin.report);
        origin.flag_file(problem.on_line(shape.first_line).help(help));
        // If two files are exchanged, every row is wrong for that one reason.
        if !are_exchanged {
            origin.report.append(earlier);
        }
    }
    !(has_errors && apparent_kinds[Kind::Rooms as usize].is_some())
}

impl<T> Sheet<T> {
    fn warn_of_surplus(&mut self, surplus: &[Surplus], cap: Option<u32>, argument: &str) {
        let (noun, cap) = (self.origin.kind.noun(), cap.unwrap_or(u32::MAX));
        for &Surplus { index, wanted } in surplus {
            let message = format!(
                "this {noun} is left out: room {} has {wanted}, and the cap is {cap}",
                self.cells[index]
            );
            let problem =
                Diagnostic::warning("over_cap", message).help(format!("raise {argument}, to {wanted}"));
            self.origin.flag(index, problem);
        }
    }
}
