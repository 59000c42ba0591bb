//! The adventure's entries in the menu.

use super::medal::Win;
use super::{results, scores};
use crate::engine::Language;
use crate::games::adventure::load::{self, Summary, builtin};
use crate::games::launch::{Group, Listing};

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
    let local = folders.iter().filter_map(|folder| load::summary_of(folder));
    campaign.chain(classics).chain(local.map(|world| listing(world, Group::Local))).collect()
}

fn medal(win: Win, language: Language) -> String {
    let (stars, name) = (win.medal().stars(), win.medal().name(language));
    let help = if win.is_helped { language.pick(", con ayuda", ", with help") } else { "" };
    format!("{stars} {name:<6}  {}{help}", scores::out_of(win.score, win.best, language))
}
