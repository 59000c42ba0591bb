//! The panels beside the page.

use crate::engine::view::{Panel, Row};
use crate::engine::{Language, Tone, tr};
use crate::games::gamebook::book::{CreatureKind, ItemId};
use crate::games::gamebook::rules::fight::Fight;
use crate::games::gamebook::rules::state::{Gamebook, Phase};

pub fn all(game: &Gamebook, language: Language) -> Vec<Panel> {
    let enemy = if let Phase::Fight(fight) = game.phase { Some(enemy(game, fight, language)) } else { None };
    let sheet = Some(sheet(game, language)).filter(|sheet| !sheet.rows.is_empty());
    [enemy, sheet, game.book.has_bag().then(|| bag(game, language))].into_iter().flatten().collect()
}

fn sheet(game: &Gamebook, language: Language) -> Panel {
    let stats = game.hero.stats;
    let held = game.hero.equipped.map(|item| &game.book[item]);
    let skill = |name, own: i64, bonus: Option<i64>| match bonus.unwrap_or(0) {
        0 => Row::new(Tone::Normal, name, own),
        bonus => Row::new(Tone::Normal, name, format_args!("{own} {bonus:+}")),
    };
    let skills = [
        skill(language.pick("Fuerza", "Strength"), stats.strength, held.map(|item| item.strength)),
        skill(language.pick("Suerte", "Luck"), stats.luck, held.map(|item| item.luck)),
    ];
    let counters = game
        .shown_counters()
        .map(|(counter, value)| Row::new(Tone::Treasure, counter.name.get(language), value));
    Panel::new(
        language.pick("Tú", "You"),
        skills.into_iter().filter(|_| game.book.has_hero()).chain(counters).collect(),
    )
}

fn bag(game: &Gamebook, language: Language) -> Panel {
    let count = game.hero.bag.len();
    let fullness = game.book.capacity.map(|capacity| format!(" {count}/{capacity}")).unwrap_or_default();
    let title = tr!(language, "Mochila{fullness}", "Bag{fullness}");
    let row = |&id: &ItemId| {
        let name = game.book[id].name.get(language);
        let (tone, text) = if game.hero.equipped == Some(id) {
            (Tone::Treasure, tr!(language, "- {name}, en la mano", "- {name}, in your hand"))
        } else {
            (Tone::Normal, format!("- {name}").into())
        };
        Row::new(tone, &text, super::bag::bonuses(&game.book[id], language))
    };
    Panel::new(title, game.hero.bag.iter().map(row).collect())
}

fn enemy(game: &Gamebook, fight: Fight, language: Language) -> Panel {
    let enemy = &game.book[fight.enemy];
    let mut rows = vec![
        Row::gauge(Tone::Bad, "", fight.enemy_health, enemy.health),
        Row::new(Tone::Normal, language.pick("Fuerza", "Strength"), enemy.strength),
    ];
    rows.extend(
        (enemy.kind == CreatureKind::Wizard)
            .then(|| Row::new(Tone::Aside, language.pick("Usa magia", "Uses magic"), "")),
    );
    Panel::new(enemy.name.get(language).to_string(), rows)
}
