//! The adventure's entries in the menu.

use super::daily::{self, Streak};
use super::medal::{Win, help_mark};
use super::results::{self, GameResult};
use super::scores;
use crate::engine::{Language, tr};
use crate::games::adventure::generate::Difficulty;
use crate::games::adventure::load::{Summary, builtin};
use crate::games::adventure::locate;
use crate::games::launch::{Group, Listing};
use crate::system;

/// No more of the current folder's entries are looked into.
const FOLDERS_TRIED: usize = 500;

pub fn all(language: Language) -> Vec<Listing> {
    let listing = |world: Summary, group| Listing {
        group,
        ..Listing::new(world.title.get(language), world.pitch.get(language), &[&world.name])
    };
    let results = results::all();
    let campaign = builtin::CAMPAIGN.iter().map(|world| Listing {
        medal: scores::finest_win(world, &results).map(|win| medal(win, language)),
        ..listing(world.summary(), Group::Campaign)
    });
    let classics = builtin::classics().map(|world| listing(world, Group::Classics));
    let entries = std::fs::read_dir(".").into_iter().flatten().flatten().take(FOLDERS_TRIED);
    let mut folders: Vec<_> = entries.map(|entry| entry.path()).chain([".".into()]).collect();
    folders.sort();
    let local = folders.iter().filter_map(|folder| locate::summary_of(folder));
    campaign
        .chain([today(&results, language)])
        .chain(Difficulty::ALL.map(|difficulty| fresh(difficulty, language)))
        .chain(classics)
        .chain(local.map(|world| listing(world, Group::Local)))
        .collect()
}

fn today(results: &[GameResult], language: Language) -> Listing {
    let date = system::today();
    let (win, streak) = (daily::finest_win(results, date), Streak::of(results, date).in_words(language));
    let pitch = tr!(
        language,
        "{date}: diez minutos, la misma para todos.",
        "{date}: ten minutes, the same for everyone."
    );
    Listing {
        group: Group::Today,
        medal: win.map(|win| medal(win, language)),
        remarks: [streak]
            .into_iter()
            .chain(win.map(|win| daily::line_for_a_friend(date, win, language)))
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

fn medal(win: Win, language: Language) -> String {
    let (stars, name) = (win.medal().stars(), win.medal().name(language));
    let help = help_mark(win.is_helped, language);
    format!("{stars} {name:<6}  {}{help}", scores::out_of(win.score, win.best, language))
}
