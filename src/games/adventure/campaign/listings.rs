//! The adventure's entries in the menu.

use super::{GameResult, Streak, Win, line_for_a_friend};
use crate::engine::listing::{Group, Listing};
use crate::engine::save::WorldLabel;
use crate::engine::{Date, Language, tr};
use crate::games::adventure::generate::Difficulty;
use crate::games::adventure::load::{Summary, builtin};

pub fn built_in_listings(results: &[GameResult], today: Date, language: Language) -> Vec<Listing> {
    let campaign = builtin::CAMPAIGN.iter().map(|world| Listing {
        medal: Win::finest(results, world.name).map(|win| win.summary(language)),
        ..listing(&world.summary(), Group::Campaign, language)
    });
    campaign
        .chain([daily(results, today, language)])
        .chain(Difficulty::ALL.map(|difficulty| fresh(difficulty, language)))
        .chain(builtin::classics().map(|world| listing(&world, Group::Classics, language)))
        .collect()
}

pub fn listing(world: &Summary, group: Group, language: Language) -> Listing {
    Listing { group, ..Listing::new(world.title.get(language), world.pitch.get(language), &[&world.name]) }
}

fn daily(results: &[GameResult], date: Date, language: Language) -> Listing {
    let world = WorldLabel(format!("{}-{date}", builtin::DAILY[0]).into());
    let pitch = tr!(
        language,
        "{date}: diez minutos, la misma para todos.",
        "{date}: ten minutes, the same for everyone."
    );
    Listing {
        group: Group::Today,
        medal: Win::finest(results, &world).map(|win| win.summary(language)),
        remarks: [Streak::of(results, date).in_words(language)]
            .into_iter()
            .chain(line_for_a_friend(results, &world, language))
            .collect(),
        ..Listing::new(language.pick("La torre de hoy", "Today's tower"), &pitch, &[builtin::DAILY[0]])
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
