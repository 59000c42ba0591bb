//! What holds after every action, on seeded play.

use serde_json::{Value, json};

use super::balance::sensible;
use super::board::Seen;
use super::rules::Action;
use super::spell::{Element, Spell};
use super::{Class, Hero, Name, Warriors};
use crate::engine::{Dice, Game, Language, Look, Page, Seed, Wording};

/// One action, with the run before and after it.
struct Step<'a> {
    before: &'a Warriors,
    action: Action,
    events: Vec<Value>,
    after: &'a Warriors,
}

/// Chooses half sensibly, so that it gets somewhere, and half at random.
fn play(mut game: Warriors, dice: &mut Dice, max_steps: usize, mut check: impl FnMut(&Step<'_>)) {
    for _ in 0..max_steps {
        let answer = dice.pick(&game.choices(Language::En)).unwrap().clone();
        let action = if dice.chance(1, 2) { sensible(&game) } else { game.parse(&answer).unwrap() };
        let (before, mut events) = (game.clone(), Vec::new());
        game.apply(&action, dice, &mut |event| {
            Warriors::narrate(&event, &mut Page::new(Language::Es, Look::Drawn));
            events.push(json!(event));
        });
        check(&Step { before: &before, action, events, after: &game });
        if game.outcome().is_some() {
            break;
        }
    }
}

/// Checks each step that has an event of this type, of which there must be many.
fn whenever(kind: &str, mut check: impl FnMut(&Step<'_>, &Value)) {
    let mut count = 0;
    for (seed, class) in (0..45).zip(Class::ALL.into_iter().cycle()) {
        let mut dice = Dice::new(Seed(seed));
        let game = Warriors::new(Hero::new(Name::usual(class), class), None, &mut dice);
        play(game, &mut dice, 1000, |step| {
            if let Some(event) = step.events.iter().find(|event| event["type"] == kind) {
                check(step, event);
                count += 1;
            }
        });
    }
    assert!(count >= 30, "only {count} of {kind}");
}

#[test]
fn a_fight_deals_each_side_three_to_six_spells_with_every_element() {
    let mut counts = std::collections::BTreeSet::new();
    whenever("enemy", |step, _| {
        let fight = step.after.fight.as_ref().unwrap();
        for spells in [&fight.spells, &fight.enemy.spells] {
            counts.insert(spells.len());
            assert!(Element::ALL.iter().all(|&element| spells.iter().any(|spell| spell.element == element)));
        }
    });
    assert!(counts.into_iter().eq(3..=6));
}

#[test]
fn the_enemy_answers_each_blow_and_only_spells_cost_mana_and_each_works_once() {
    whenever("enemy_strikes", |&Step { before, action, ref events, after }, reply| {
        let (old, new) = (before.fight.as_ref().unwrap(), after.fight.as_ref().unwrap());
        let mut left = old.spells.clone();
        let cost = if let Action::Cast(index) = action { left.remove(index).cost } else { 0 };
        assert_eq!((&new.spells, after.mana), (&left, before.mana - cost));

        let answer: Option<Spell> = serde_json::from_value(reply["spell"].clone()).unwrap();
        assert_eq!(new.enemy.spells.len(), old.enemy.spells.len() - usize::from(answer.is_some()));
        assert_eq!(new.enemy.mana, old.enemy.mana - answer.map_or(0, |spell| spell.cost));

        assert_eq!(events[0]["damage"], old.enemy.life - new.enemy.life);
        assert_eq!(after.life, before.life.saturating_sub(reply["damage"].as_u64().unwrap() as u32));
        assert!(events.iter().all(|event| event["type"] != "map"));
    });
}

#[test]
fn a_win_doubles_life_refills_half_of_the_mana_and_gives_experience() {
    whenever("victory", |&Step { before, action, after, .. }, _| {
        let spells = &before.fight.as_ref().unwrap().spells;
        let mana = before.mana - if let Action::Cast(index) = action { spells[index].cost } else { 0 };
        assert_eq!(after.life, (before.life * 2).min(after.hero.max_life()));
        assert_eq!(after.mana, (mana + after.hero.max_mana() / 2).min(after.hero.max_mana()));
        assert!((10..=20).contains(&(after.earned - before.earned - 3 * (before.map - 1))));
    });
}

#[test]
fn a_sanctuary_restores_a_fifth_to_three_fifths() {
    whenever("sanctuary", |&Step { before, after, .. }, _| {
        let hero = &before.hero;
        for (old, new, most) in
            [(before.life, after.life, hero.max_life()), (before.mana, after.mana, hero.max_mana())]
        {
            assert!(((old + most / 5).min(most)..=(old + most * 3 / 5).min(most)).contains(&new));
        }
    });
}

#[test]
fn a_portal_pays_five_times_its_map_and_starts_the_next_at_full_strength() {
    whenever("portal", |&Step { before, after, .. }, _| {
        assert_eq!((after.map, after.earned), (before.map + 1, before.earned + 5 * before.map));
        assert_eq!((after.life, after.mana), (after.hero.max_life(), after.hero.max_mana()));
        assert_eq!(after.board.known().concat().replace('N', ""), "P");
        assert!(after.at_milestone());
    });
}

#[test]
fn a_visited_cell_is_empty_and_every_state_on_the_map_can_be_saved() {
    whenever("map", |&Step { before, action, ref events, after }, _| {
        if matches!(action, Action::Enter(place) if before.board.seen(place) == Seen::Visited) {
            assert_eq!(events[0], json!({ "type": "empty", "visited": true }));
            assert_eq!((after.life, after.mana, after.earned), (before.life, before.mana, before.earned));
        }
        let restored = Warriors::restore(serde_json::from_value(json!(after.save())).unwrap()).unwrap();
        assert_eq!(json!(restored.save()), json!(after.save()));
    });
}

#[test]
fn a_save_with_extreme_numbers_is_refused_or_plays_on() {
    fn edit(value: &mut Value, dice: &mut Dice) {
        match value {
            Value::Number(_) if dice.chance(1, 8) => *value = json!(dice.pick(&[0, 1, 1000, u32::MAX])),
            Value::Array(items) => items.iter_mut().for_each(|item| edit(item, dice)),
            Value::Object(fields) => fields.values_mut().for_each(|field| edit(field, dice)),
            _ => {}
        }
    }
    let save: Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/warriors/save-1.json")).unwrap();
    let (mut dice, mut played) = (Dice::new(Seed(1)), 0);
    for _ in 0..400 {
        let mut state = save["state"].clone();
        edit(&mut state, &mut dice);
        if let Some(game) = serde_json::from_value(state).ok().and_then(|saved| Warriors::restore(saved).ok())
        {
            play(game, &mut dice, 40, |step| assert!(step.after.life <= step.after.hero.max_life()));
            played += 1;
        }
    }
    assert!((100..380).contains(&played), "{played}");
}
