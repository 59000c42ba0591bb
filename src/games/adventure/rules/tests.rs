//! Properties of the rules, on seeded random worlds and answers.

use super::fight::Fight;
use crate::engine::{Dice, Game, History, Language, Look, Outcome, Page, Seed, Wording};
use crate::games::adventure::fixtures::{game_on, quest_on, random_game, random_world};
use crate::games::adventure::world::{Powers, Strikes};
use crate::games::adventure::{
    Action, Adventure, Coins, Event, ExitRule, Monstruo, Phase, Size, Skill, Stats, Weight,
};

fn random_answer(game: &Adventure, dice: &mut Dice) -> String {
    const NOISE: [&str; 12] =
        ["", "0", "1", "2", "-1", "99999999999999999999", "N", "sur", "W", "orco", "none", "\u{301}💀"];
    match game.phase() {
        _ if dice.chance(1, 3) => (*dice.pick(&NOISE).unwrap()).to_owned(),
        Phase::Points(skill) => {
            dice.roll(game.motor().points().range(game.hero().stats, skill)).min(120).to_string()
        }
        _ => dice.pick(&game.choices(Language::Es)).map_or("Ana".into(), |(_, answer)| answer.clone()),
    }
}

#[test]
fn on_any_answers_the_bag_keeps_its_limits_life_never_rises_and_every_state_can_be_saved() {
    let mut endings = 0;
    for seed in 0..600 {
        let mut dice = Dice::new(Seed(seed));
        let mut game = random_game(&mut dice, 4, 4, 10);
        let mut page = Page::new(Language::Es, Look::Drawn);
        for _ in 0..60 {
            let before = (game.phase().has_hero(), game.hero().stats.life);
            match game.parse(&random_answer(&game, &mut dice)) {
                Ok(action) => {
                    game.apply(&action, &mut dice, &mut |event| Adventure::narrate(&event, &mut page))
                }
                Err(refusal) => game.explain(&refusal, &mut page),
            }
            let (hero, weight) = (game.hero(), game.carried().map(|item| item.weight).sum::<Weight>());
            assert!(hero.bag.len() as i32 <= (hero.stats.dexterity / 4).max(1), "seed {seed}");
            assert!(weight.0 <= (hero.stats.attack / 2).max(1) as u64 * 1000, "seed {seed}");
            assert_eq!(hero.coins, game.carried().map(|item| item.value).sum::<Coins>(), "seed {seed}");
            assert!(!before.0 || hero.stats.life <= before.1, "seed {seed}");
            if game.outcome().is_some() {
                endings += 1;
                break;
            }
            let restored =
                Adventure::restore(game.save()).unwrap_or_else(|cause| panic!("seed {seed}: {cause}"));
            assert_eq!(serde_json::json!(restored.save()), serde_json::json!(game.save()), "seed {seed}");
        }
    }
    assert!(endings > 400, "{endings}");
}

#[test]
fn a_computed_fight_equals_one_fought_blow_by_blow() {
    let mut dice = Dice::new(Seed(1));
    for _ in 0..20_000 {
        let mut roll = |most| dice.roll(1..=most);
        let hero = Stats { life: roll(200), attack: roll(30), defence: roll(30), dexterity: 1 };
        let monster = Monstruo::new("Orco".into(), roll(300), roll(30), roll(30));
        let powers = Powers {
            gold: 0,
            first_strike: roll(3) == 1,
            magic: roll(3) == 1,
            strikes: Strikes(roll(3) as u16),
        };
        let monster = Monstruo { powers, ..monster };
        let blow = if powers.magic { monster.attack } else { (monster.attack - hero.defence).max(0) };
        let (mut life_left, mut monster_life) = (hero.life, monster.life);
        let fought = (1..1000).find_map(|rounds| {
            for heros_turn in [!powers.first_strike, powers.first_strike] {
                match heros_turn {
                    _ if monster_life <= 0 || life_left <= 0 => {}
                    true => monster_life -= (hero.attack - monster.defence).max(0),
                    false => life_left -= blow * i32::from(powers.strikes.0),
                }
            }
            (monster_life <= 0 || life_left <= 0).then_some(Fight {
                rounds,
                hero_wins: life_left > 0,
                life_left,
            })
        });
        assert_eq!(Fight::between(hero, &monster), fought, "{hero:?} {monster:?}");
    }
}

/// Makes two rooms to pace between, the second with a harmless trap.
fn corridor(dexterity: i32) -> History<Adventure> {
    let mut game = game_on(["0;0;A\n0;1;B\n0;2;C", "", "", "0;1;Red;0"].map(String::from), ExitRule::Played);
    let (mut dice, hero) = (Dice::new(Seed(5)), Stats { dexterity, ..Stats::LEAST });
    game.apply(&Action::Name("Ana".into()), &mut dice, &mut |_| {});
    for skill in Skill::ALL {
        game.apply(&Action::Points(skill, hero[skill]), &mut dice, &mut |_| {});
    }
    History::new(game, dice)
}

#[test]
fn a_trap_is_dodged_dexterity_times_in_fifty() {
    const ENTRIES: i32 = 10_000;
    for dexterity in [1, 10, 25, 49, 50, 120] {
        let (mut history, mut dodged) = (corridor(dexterity), 0);
        for way in ["E", "O"].repeat(ENTRIES as usize) {
            history
                .answer(way, &mut |event| {
                    dodged += i32::from(matches!(event.event, Event::TrapDodged { .. }))
                })
                .unwrap();
        }
        let chance = f64::from(dexterity.min(50)) / 50.0;
        let three_deviations = 3.0 * (f64::from(ENTRIES) * chance * (1.0 - chance)).sqrt();
        assert!(
            (f64::from(dodged) - f64::from(ENTRIES) * chance).abs() <= three_deviations,
            "{dexterity}: {dodged}"
        );
    }
}

#[test]
fn undo_reaches_a_thousand_answers_back_from_anywhere_dice_included() {
    for length in [1000, 1001, 2000, 2500] {
        let (mut history, mut states) = (corridor(25), Vec::new());
        let state = |history: &History<Adventure>| (history.game().room(), serde_json::json!(history.dice()));
        for way in ["E", "O"].into_iter().cycle().take(length) {
            states.push(state(&history));
            history.answer(way, &mut |_| {}).unwrap();
        }
        for earlier in states.iter().rev().take(1000) {
            assert!(history.undo());
            assert_eq!(&state(&history), earlier);
        }
    }
}

/// Adds doors, keys, bonuses and misleading translations to a random world.
fn random_quest(dice: &mut Dice) -> Adventure {
    let size = Size::new(3, 3).unwrap();
    let mut plain = random_world(dice, size, 6);
    plain[0] = size.cells().map(|cell| format!("{cell};Sala\n")).collect::<Vec<_>>().concat();
    let (mut doors, mut bonuses) = (Vec::new(), Vec::new());
    for cell in size.cells() {
        for (side, _) in [("E", cell.column), ("S", cell.row)].into_iter().filter(|&(_, at)| at < 2) {
            doors.extend(["A", "B", "muro"].get(dice.index(8)).map(|key| format!("{cell};{side};{key}\n")));
        }
        let all = ["A;llave;1", "B;llave;2", "Pan;vida;30", "Filo;ataque;9", "Cota;defensa;5"];
        bonuses.extend(all.get(dice.index(7)).map(|bonus| format!("{cell};{bonus}\n")));
    }
    let hero = "[[heroes]]\nname = '2'\nlife = 200\nattack = 60\ndefence = 30\ndexterity = 9";
    let settings = *dice.pick(&["points = 400", hero]).unwrap();
    let texts = "Orco;en;Ñu azul;Feo\nÑu azul;en;soltar 1\n2;en;none";
    quest_on(plain, [settings.into(), doors.concat(), bonuses.concat(), texts.into()], ExitRule::Played)
}

#[test]
fn in_a_quest_each_choice_means_its_action_every_state_is_restored_and_a_stuck_hero_never_wins() {
    let (mut wins, mut stuck) = (0, 0);
    for seed in 0..150 {
        let mut dice = Dice::new(Seed(seed));
        let mut game = random_quest(&mut dice);
        for _ in 0..50 {
            for (action, answer) in
                [Language::Es, Language::En].into_iter().flat_map(|language| game.choices(language))
            {
                assert_eq!(game.parse(&answer), Ok(action), "seed {seed}: {answer}");
            }
            let Ok(action) = game.parse(&random_answer(&game, &mut dice)) else { continue };
            game.apply(&action, &mut dice, &mut |_| {});
            if game.outcome().is_some() {
                break;
            }
            let restored =
                Adventure::restore(game.save()).unwrap_or_else(|cause| panic!("seed {seed}: {cause}"));
            assert_eq!(serde_json::json!(restored.save()), serde_json::json!(game.save()), "seed {seed}");
            assert_eq!(restored.keys(), game.keys(), "seed {seed}");
        }
        let has_won = game.outcome() == Some(Outcome::Won);
        assert!(!(has_won && game.progress.is_stuck), "seed {seed}");
        (wins, stuck) = (wins + u32::from(has_won), stuck + u32::from(game.progress.is_stuck));
    }
    assert!(wins > 5 && stuck > 5, "{wins} {stuck}");
}

#[test]
fn a_plain_world_keeps_its_visited_rooms_through_a_save() {
    let rooms = ["0;0;A\n0;1;B\n0;2;C\n0;3;D\n0;4;E", "", "", ""].map(String::from);
    let (mut game, mut dice) = (game_on(rooms, ExitRule::Played), Dice::new(Seed(0)));
    for answer in ["Ana", "50", "1", "1", "1", "E", "E", "E"] {
        game.apply(&game.parse(answer).unwrap(), &mut dice, &mut |_| {});
    }
    let restored = Adventure::restore(game.save()).unwrap();
    let visited: Vec<_> = restored.motor().grid.rooms().map(|room| restored.has_visited(room)).collect();
    assert_eq!(visited, [true, true, true, true, false]);
}
