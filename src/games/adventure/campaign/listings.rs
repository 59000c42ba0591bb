//! The adventure's entries in the menu.

use std::collections::BTreeMap;

use super::{GameResult, Medal, Streak, Win, date_of, line_for_a_friend};
use crate::engine::listing::{Group, Listing};
use crate::engine::{Date, Language, tr};
use crate::games::adventure::generate::Difficulty;
use crate::games::adventure::load::generated::Dated;
use crate::games::adventure::load::{Summary, builtin};

pub fn built_in_listings(results: &[GameResult], today: Date, language: Language) -> Vec<Listing> {
    let campaign = builtin::CAMPAIGN.iter().map(|world| Listing {
        medal: Win::finest(results, world.name).map(|win| win.summary(language)),
        ..listing(&world.summary(), Group::Campaign, language)
    });
    campaign
        .chain(Dated::ALL.map(|kind| dated(kind, results, today, language)))
        .chain(Difficulty::ALL.map(|difficulty| fresh(difficulty, language)))
        .chain(builtin::classics().map(|world| listing(&world, Group::Classics, language)))
        .collect()
}

pub fn listing(world: &Summary, group: Group, language: Language) -> Listing {
    Listing { group, ..Listing::new(world.title.get(language), world.pitch.get(language), &[&world.name]) }
}

/// Gives the entry that opens the calendar. Its arguments start yesterday's tower.
pub fn past_days(today: Date, language: Language) -> Listing {
    let title = language.pick("Días pasados", "Past days");
    let pitch = language.pick("Juega la torre de cualquier día.", "Play the tower of any day.");
    let legend = [Medal::Gold, Medal::Silver, Medal::Bronze]
        .map(|medal| format!("{} {}", medal.mark(), medal.name(language)));
    let listing =
        Listing::new(title, pitch, &[Dated::Daily.name(), "--date", &today.plus_days(-1).to_string()]);
    Listing { group: Group::Today, remarks: vec![legend.join("  ")], ..listing }
}

/// Gives the finest win of each day that has one.
pub fn calendar(results: &[GameResult]) -> BTreeMap<Date, Win> {
    let mut finest = BTreeMap::new();
    for (date, win) in results.iter().filter_map(|result| date_of(&result.world).zip(result.win())) {
        let known = finest.entry(date).or_insert(win);
        *known = std::cmp::max_by_key(*known, win, |win| win.merit());
    }
    finest
}

fn dated(dated: Dated, results: &[GameResult], today: Date, language: Language) -> Listing {
    let (world, (_, week)) = (dated.label(today), today.week());
    let (title, pitch) = match dated {
        Dated::Daily => (
            language.pick("La torre de hoy", "Today's tower"),
            tr!(
                language,
                "{today}: diez minutos, la misma para todos.",
                "{today}: ten minutes, the same for everyone."
            ),
        ),
        Dated::Weekly => (
            language.pick("La torre semanal", "This week's tower"),
            tr!(
                language,
                "Semana {week}: cuatro pisos, y el oro cuesta.",
                "Week {week}: four floors, and gold is hard to get."
            ),
        ),
    };
    let streak = (dated == Dated::Daily).then(|| Streak::of(results, today).in_words(language));
    Listing {
        group: Group::Today,
        medal: Win::finest(results, &world).map(|win| win.summary(language)),
        remarks: streak.into_iter().chain(line_for_a_friend(results, &world, language)).collect(),
        ..Listing::new(title, &pitch, &[dated.name()])
    }
}

fn fresh(difficulty: Difficulty, language: Language) -> Listing {
    let (title, pitch) = match difficulty {
        Difficulty::Easy => language.pick(
            ("Torre nueva: fácil", "Otra cada vez. Perdona bastantes errores."),
            ("Fresh tower: easy", "Another each time. It forgives a few mistakes."),
        ),
        Difficulty::Normal => language.pick(
            ("Torre nueva: normal", "Otra cada vez, tan dura como la de hoy."),
            ("Fresh tower: normal", "Another each time, as hard as today's."),
        ),
        Difficulty::Hard => language.pick(
            ("Torre nueva: difícil", "Otra cada vez. Apenas sobra vida."),
            ("Fresh tower: hard", "Another each time, with little life to spare."),
        ),
    };
    let arguments = [builtin::FRESH[0], "--difficulty", difficulty.word()];
    Listing { group: Group::Today, ..Listing::new(title, pitch, &arguments) }
}
