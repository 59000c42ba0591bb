//! Puts the sheets together, and finds what is wrong between them.

use super::placement::Placement;
use super::quest::QuestSheets;
use super::sheet::{Origin, Sheet};
use super::{Kind, Loader};
use crate::engine::{Phrase, Text};
use crate::files::{Diagnostic, Report};
use crate::games::adventure::world::{Contents, Files, SourceFiles, Surplus};
use crate::games::adventure::{Item, Monstruo, Motor, Sala, Trampa};

pub struct Sheets {
    pub rooms: Sheet<Sala>,
    pub items: Sheet<Item>,
    pub monsters: Sheet<Monstruo>,
    pub traps: Sheet<Trampa>,
    pub quest: Option<QuestSheets>,
}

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

impl Sheets {
    pub fn assemble(self, loader: &Loader) -> Result<(Loaded, Report), Report> {
        let Self { mut rooms, mut items, mut monsters, mut traps, mut quest } = self;
        let is_in_order =
            check_order([&mut rooms.origin, &mut items.origin, &mut monsters.origin, &mut traps.origin]);
        let placement = is_in_order.then(|| Placement::new(&mut rooms, loader.size)).flatten();
        let (mut motor, caps) = (None, loader.caps);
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
                let (built, [spare_items, spare_monsters, spare_traps]) =
                    Motor::new(placement.grid, ends, contents, caps, loader.exit_rule);
                warn_of_surplus(&mut items, &spare_items, caps.items, "MAX_ITEMS, the third argument");
                warn_of_surplus(
                    &mut monsters,
                    &spare_monsters,
                    caps.monsters,
                    "MAX_MONSTRUOS, the fourth argument",
                );
                warn_of_surplus(&mut traps, &spare_traps, caps.traps, "MAX_TRAMPAS, the fifth argument");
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
            files: origins.iter().map(|(&kind, origin)| (kind, origin.file.clone())).collect(),
            item_columns: loader.item_columns,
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
        let problem = if has_errors {
            Diagnostic::error("wrong_order", message)
        } else {
            Diagnostic::warning("wrong_order", message)
        };
        let mut earlier = std::mem::take(&mut origin.report);
        origin.flag_file(
            problem
                .on_line(shape.first_line)
                .help("the order is salas, items, monstruos, trampas, puntuaciones"),
        );
        if are_exchanged {
            // Every row is wrong for that one reason.
            earlier = Report::default();
        }
        origin.report.append(earlier);
    }
    !(has_errors && apparent_kinds[Kind::Rooms as usize].is_some())
}

fn warn_of_surplus<T>(sheet: &mut Sheet<T>, surplus: &[Surplus], cap: Option<u32>, argument: &str) {
    let (noun, cap) = (sheet.origin.kind.noun(), cap.unwrap_or(u32::MAX));
    for &Surplus { index, wanted } in surplus {
        let message = format!(
            "this {noun} is left out: room {} has {wanted}, and the cap is {cap}",
            sheet.cells[index]
        );
        let problem = Diagnostic::warning("over_cap", message).help(format!("raise {argument}, to {wanted}"));
        sheet.origin.flag(index, problem);
    }
}
