//! The stored shape of a game. It holds the book's own text, and names things by the book's ids.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::fight::{Fight, Sum, TERMS, Turn};
use super::state::{Gamebook, Phase};
use crate::engine::Text;
use crate::engine::save::Inconsistent;
use crate::files::{Provenance, TextFile};
use crate::games::gamebook::book::hero::{BASE, Hero, Skill, Stats};
use crate::games::gamebook::book::{
    Book, Choice, CreatureKind, FlagId, ItemId, Opening, SceneId, SceneKind, Source,
};
use crate::games::gamebook::load;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    prompt: SavedPrompt,
    health: i64,
    max_health: i64,
    strength: i64,
    luck: i64,
    bag: Vec<Text>,
    equipped: Option<Text>,
    location: Text,
    conversation: Option<Text>,
    flags: Vec<Text>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    counters: BTreeMap<Text, i64>,
    ground: BTreeMap<Text, Text>,
    book: Source,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedPrompt {
    Health,
    Strength,
    Choice,
    Inventory,
    Attack(SavedFight),
    Defend(SavedFight),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedFight {
    choice: usize,
    enemy_health: i64,
    sum: [i32; 2],
}

impl From<&Gamebook> for Saved {
    fn from(game: &Gamebook) -> Self {
        let Gamebook { book, hero, .. } = game;
        let (item, scene) = (|id: ItemId| book[id].id.clone(), |id: SceneId| book[id].id.clone());
        let prompt = match game.phase {
            Phase::Points(Skill::Health) => SavedPrompt::Health,
            Phase::Points(Skill::Strength) => SavedPrompt::Strength,
            Phase::Choosing | Phase::Over(_) => SavedPrompt::Choice,
            Phase::Inventory => SavedPrompt::Inventory,
            Phase::Fight(Fight { choice, enemy_health, turn, sum, .. }) => {
                let fight = SavedFight { choice, enemy_health, sum: [sum.a, sum.b] };
                if turn == Turn::Attack { SavedPrompt::Attack(fight) } else { SavedPrompt::Defend(fight) }
            }
        };
        let Stats { health, max_health, strength, luck } = hero.stats;
        Self {
            prompt,
            health,
            max_health,
            strength,
            luck,
            bag: hero.bag.iter().copied().map(item).collect(),
            equipped: hero.equipped.map(item),
            location: scene(game.location),
            conversation: game.conversation.map(scene),
            flags: game.flags.iter().map(|&flag| book[flag].name.clone()).collect(),
            counters: book
                .counters
                .iter()
                .map(|counter| counter.id.clone())
                .zip(game.counters.clone())
                .collect(),
            ground: game.ground.iter().map(|(&id, &place)| (item(id), scene(place))).collect(),
            book: book.source.clone(),
        }
    }
}

impl TryFrom<Saved> for Gamebook {
    type Error = Inconsistent;

    fn try_from(saved: Saved) -> Result<Self, Inconsistent> {
        let Saved { health, max_health, strength, luck, .. } = saved;
        let mut file = TextFile::new("book", saved.book.text);
        file.provenance = Provenance::Save;
        let (book, _) = load::parse(&file, saved.book.format)
            .map_err(|report| Inconsistent(format!("its book does not load: {}", first_line(&report))))?;
        let scenes = |kind| (0..).zip(&book.scenes).filter(move |(_, scene)| scene.kind == kind);
        let [location, conversation] = [SceneKind::Location, SceneKind::Conversation].map(|kind| {
            finder(kind.noun(), scenes(kind).map(|(index, scene)| (&scene.id, SceneId(index))).collect())
        });
        let item =
            finder("item", (0..).zip(&book.items).map(|(index, item)| (&item.id, ItemId(index))).collect());
        let flag =
            finder("flag", (0..).zip(&book.flags).map(|(index, flag)| (&flag.name, FlagId(index))).collect());

        let hero = Hero {
            stats: Stats { health, max_health, strength, luck },
            bag: saved.bag.iter().map(&item).collect::<Result<_, _>>()?,
            equipped: saved.equipped.as_ref().map(&item).transpose()?,
        };
        let ground = saved.ground.iter().map(|(id, place)| Ok((item(id)?, location(place)?)));
        // A `.world` may start at its end, where a hero is still made first.
        let is_at_start = saved.location == book[book.start].id;
        let mut game = Self {
            hero,
            location: if is_at_start { book.start } else { location(&saved.location)? },
            conversation: saved.conversation.as_ref().map(conversation).transpose()?,
            flags: saved.flags.iter().map(flag).collect::<Result<_, _>>()?,
            counters: restore_counters(&book, &saved.counters)?,
            ground: ground.collect::<Result<_, _>>()?,
            phase: Phase::Choosing,
            book: Arc::clone(&book),
        };
        game.phase = match saved.prompt {
            SavedPrompt::Health => Phase::Points(Skill::Health),
            SavedPrompt::Strength => Phase::Points(Skill::Strength),
            SavedPrompt::Choice => Phase::Choosing,
            SavedPrompt::Inventory => Phase::Inventory,
            SavedPrompt::Attack(fight) => Phase::Fight(fight.restore(&game, Turn::Attack)?),
            SavedPrompt::Defend(fight) => Phase::Fight(fight.restore(&game, Turn::Defend)?),
        };
        check_stats(&game)?;
        check_bag(&game)?;
        if !matches!(game.phase, Phase::Points(_)) && !game.has_way_on() {
            // A save may stand at a choice that both needs and forbids an item. Its game is lost, not damaged.
            let contradicts = |choice: &Choice| {
                let literals: BTreeSet<_> = choice.rule.literals().collect();
                literals.iter().any(|&(held, is_held)| literals.contains(&(held, !is_held)))
            };
            let is_lost = game.scene().choices.iter().any(contradicts);
            Inconsistent::unless(is_lost, "there is nothing to choose where the hero stands")?;
            game.choose_phase(&mut |_| {});
        }
        Ok(game)
    }
}

impl SavedFight {
    fn restore(self, game: &Gamebook, turn: Turn) -> Result<Fight, Inconsistent> {
        let Self { choice, enemy_health, sum: [a, b] } = self;
        let enemy = (game.scene().choices.get(choice))
            .filter(|choice| game.holds(&choice.rule.condition))
            .and_then(|choice| choice.fight)
            .ok_or_else(|| Inconsistent("there is no such fight where the hero stands".into()))?;
        let creature = &game.book[enemy];
        Inconsistent::unless(
            (1..=creature.health).contains(&enemy_health),
            "the enemy's health is out of range",
        )?;
        Inconsistent::unless(TERMS.contains(&a) && TERMS.contains(&b), "the sum is out of range")?;
        Inconsistent::unless(
            turn == Turn::Attack || creature.kind == CreatureKind::Monster,
            "there is no defence against a wizard",
        )?;
        Ok(Fight { choice, enemy, enemy_health, turn, sum: Sum { a, b } })
    }
}

fn restore_counters(book: &Book, saved: &BTreeMap<Text, i64>) -> Result<Vec<i64>, Inconsistent> {
    Inconsistent::unless(saved.len() <= book.counters.len(), "the save has a counter that the book lacks")?;
    (book.counters.iter())
        .map(|counter| {
            let value = saved.get(&counter.id).copied().filter(|value| (0..=counter.max).contains(value));
            value.ok_or_else(|| {
                Inconsistent(format!("the counter `{}` is missing or out of range", counter.id))
            })
        })
        .collect()
}

fn check_stats(game: &Gamebook) -> Result<(), Inconsistent> {
    let Stats { health, max_health, strength, luck } = game.hero.stats;
    let skills = [max_health, strength, luck];
    let fits_book = match &game.book.opening {
        Opening::Points(points) => {
            skills.iter().all(|skill| (BASE..=BASE + points).contains(skill))
                && skills.iter().sum::<i64>() == 3 * BASE + points
        }
        fixed => {
            let stats = fixed.hero().stats;
            skills == [stats.max_health, stats.strength, stats.luck]
                && !matches!(game.phase, Phase::Points(_))
        }
    };
    Inconsistent::unless(fits_book, "the hero's skills are not those that the book allows")?;
    Inconsistent::unless((1..=max_health).contains(&health), "the hero's health is out of range")
}

fn check_bag(game: &Gamebook) -> Result<(), Inconsistent> {
    let Hero { bag, equipped, .. } = &game.hero;
    let distinct: BTreeSet<_> = bag.iter().chain(game.ground.keys()).collect();
    Inconsistent::unless(distinct.len() == bag.len() + game.ground.len(), "an item is in two places")?;
    Inconsistent::unless(
        game.book.capacity.is_none_or(|capacity| bag.len() <= capacity),
        "the bag holds more than it can",
    )?;
    Inconsistent::unless(
        if game.book.has_hero() {
            equipped.map_or(bag.is_empty(), |item| bag.contains(&item))
        } else {
            equipped.is_none()
        },
        "the equipped item must be one of the bag's",
    )
}

/// Looks things up by their id in the book.
fn finder<Id: Copy>(
    noun: &'static str,
    known: BTreeMap<&Text, Id>,
) -> impl Fn(&Text) -> Result<Id, Inconsistent> {
    move |name| {
        known.get(name).copied().ok_or_else(|| Inconsistent(format!("the book has no {noun} `{name}`")))
    }
}

fn first_line(report: &impl ToString) -> String {
    report.to_string().lines().find_map(|line| line.strip_prefix("error: ")).unwrap_or_default().to_owned()
}
