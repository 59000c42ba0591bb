//! The adventure's entries in the menu.

use std::collections::BTreeMap;

use super::{GameResult, Streak, Win, date_of, line_for_a_friend};
use crate::engine::listing::{Group, Listing};
use crate::engine::save::WorldLabel;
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
        .chain([todays(results, today, language), weekly(results, today, language)])
        .chain(Difficulty::ALL.map(|difficulty| fresh(difficulty, language)))
        .chain(builtin::classics().map(|world| listing(&world, Group::Classics, language)))
        .collect()
}

pub fn listing(world: &Summary, group: Group, language: Language) -> Listing {
    Listing { group, ..Listing::new(world.title.get(language), world.pitch.get(language), &[&world.name]) }
}

/// Gives the tower of a day, which need not be today.
pub fn daily_listing(results: &[GameResult], date: Date, language: Language) -> Listing {
    let pitch = tr!(
        language,
        "{date}: diez minutos, la misma para todos.",
        "{date}: ten minutes, the same for everyone."
    );
    let title = tr!(language, "La torre del {date}", "The tower of {date}");
    let listing = Listing::new(&title, &pitch, &[Dated::Daily.name(), "--date", &date.to_string()]);
    with_results(listing, results, &Dated::Daily.label(date), language)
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

fn todays(results: &[GameResult], today: Date, language: Language) -> Listing {
    let mut listing = daily_listing(results, today, language);
    listing.title = language.pick("La torre de hoy", "Today's tower").into();
    listing.arguments.truncate(1);
    listing.remarks.insert(0, Streak::of(results, today).in_words(language));
    listing
}

fn weekly(results: &[GameResult], today: Date, language: Language) -> Listing {
    let (_, week) = today.week();
    let pitch = tr!(
        language,
        "Semana {week}: cuatro pisos, y el oro cuesta.",
        "Week {week}: four floors, and gold is hard to get."
    );
    let listing =
        Listing::new(language.pick("La torre semanal", "This week's tower"), &pitch, &[Dated::Weekly.name()]);
    with_results(listing, results, &Dated::Weekly.label(today), language)
}

fn with_results(listing: Listing, results: &[GameResult], world: &WorldLabel, language: Language) -> Listing {
    Listing {
        group: Group::Today,
        medal: Win::finest(results, world).map(|win| win.summary(language)),
        remarks: Vec::from_iter(line_for_a_friend(results, world, language)),
        ..listing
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
