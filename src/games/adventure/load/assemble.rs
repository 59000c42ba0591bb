//! Puts the sheets together, and finds what is wrong between them.

use super::Kind;
use super::layout::Layout;
use super::quest::{QuestOrigins, QuestSheets};
use super::sheet::{Origin, Sheet};
use crate::files::{Diagnostic, Report};
use crate::games::adventure::by_room::Surplus;
use crate::games::adventure::motor::Contents;
use crate::games::adventure::{Caps, ExitRule, Item, Monstruo, Motor, Sala, Size, Trampa};

pub struct Sheets {
    pub rooms: Sheet<Sala>,
    pub items: Sheet<Item>,
    pub monsters: Sheet<Monstruo>,
    pub traps: Sheet<Trampa>,
    pub quest: Option<QuestSheets>,
}

pub struct Loaded {
    pub motor: Motor,
    /// Where each room, item, monster and trap was written, in the order of `Kind`.
    pub origins: [Origin; 4],
    pub quest_origins: Option<QuestOrigins>,
}

impl Sheets {
    pub fn assemble(
        self,
        size: Option<Size>,
        caps: Caps,
        exit_rule: ExitRule,
    ) -> Result<(Loaded, Report), Report> {
        let Self { mut rooms, mut items, mut monsters, mut traps, quest } = self;
        let layout =
            if check_order([&mut rooms.origin, &mut items.origin, &mut monsters.origin, &mut traps.origin]) {
                Layout::new(&mut rooms, size)
            } else {
                None
            };
        let files = || {
            [&rooms.origin, &items.origin, &monsters.origin, &traps.origin].map(|origin| origin.file.clone())
        };
        let (quest, mut quest_origins) =
            quest.map(|quest| quest.assemble(layout.as_ref(), files().into())).unzip();
        let built = layout.and_then(|layout| {
            let contents = Contents {
                items: layout.find_rooms(&mut items),
                monsters: layout.find_rooms(&mut monsters),
                traps: layout.find_rooms(&mut traps),
            };
            Motor::new(layout.grid, contents, caps, exit_rule)
        });
        let motor = built.map(|(mut motor, [spare_items, spare_monsters, spare_traps])| {
            motor.quest = quest.flatten();
            warn_of_surplus(&mut items, &spare_items, caps.items, "MAX_ITEMS, the third argument");
            warn_of_surplus(
                &mut monsters,
                &spare_monsters,
                caps.monsters,
                "MAX_MONSTRUOS, the fourth argument",
            );
            warn_of_surplus(&mut traps, &spare_traps, caps.traps, "MAX_TRAMPAS, the fifth argument");
            if !rooms.origin.report.has_errors() && !motor.reachable(|_| true).any(|room| room == motor.exit)
            {
                let problem = Diagnostic::warning("no_path", "no path leads from the start to the exit")
                    .help("rooms are joined when they share a side; `aventuras map` shows them");
                rooms.origin.flag(motor.exit.index(), problem);
            }
            motor
        });
        let mut origins = [rooms.origin, items.origin, monsters.origin, traps.origin];
        let mut report = Report::default();
        let of_quest =
            quest_origins.iter_mut().flat_map(|QuestOrigins { settings, doors, bonuses, texts, .. }| {
                [settings, doors, bonuses, texts]
            });
        for origin in origins.iter_mut().chain(of_quest) {
            report.append(std::mem::take(&mut origin.report));
        }
        match motor {
            Some(motor) => report.or_fail(Loaded { motor, origins, quest_origins }),
            None => Err(report),
        }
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
