//! Each loss, each rewind and each least life, against a brute force through the real game.

use std::sync::Arc;

use super::{
    Deed, LeastLife, Losses, MOST_LIFE, Reason, Step, Target, Timeline, Use, last_sure_win, least_life,
};
use crate::engine::{Dice, Game, History, Language, Seed};
use crate::games::adventure::fixtures::{
    FIRST_EXTRA_SEED, extra_seeds, random_game, random_quest, random_tower, random_tower_with_every_key,
    tower_on,
};
use crate::games::adventure::rules::Unlucky;
use crate::games::adventure::solver::brute_force::{ample_time, best};
use crate::games::adventure::solver::{self, Query};
use crate::games::adventure::wording::deeds::Words;
use crate::games::adventure::wording::review;
use crate::games::adventure::{Action, Adventure, Effect, Event, Goal, Id, Sala, Score, Stats};

const WORLDS: u64 = 320;
/// Most careless games lose nothing, so it takes more of them to see enough losses.
const GAMES: u64 = 420;
/// The seeds after those are of towers with costs, guards, levers, passages and secrets.
const GAMES_WITH_EVERY_KEY: u64 = 180;
const FIRST_ARMOURY: u64 = 800;
const MOST_ANSWERS: usize = 24;

fn random_start(seed: u64, dice: &mut Dice) -> Adventure {
    match seed % 8 {
        _ if (FIRST_ARMOURY..FIRST_EXTRA_SEED).contains(&seed) => armoury(dice),
        _ if seed >= GAMES => random_tower_with_every_key(dice, Goal::Life),
        0..=2 => random_tower(dice, Goal::Life),
        3 | 4 => random_tower(dice, Goal::Coins),
        5 | 6 => random_quest(dice, 2, 3, true),
        _ => random_game(dice, 2, 3, 3),
    }
}

/// Makes a corridor of alcoves, each behind a monster or a door, so that the order of the fights matters.
fn armoury(dice: &mut Dice) -> Adventure {
    let mut row = |symbols: &[&str]| [(); 4].map(|()| symbols[dice.index(symbols.len())]).join("#");
    let (gains, obstacles) = (row(&["/", "/", "[", "%"]), row(&["a", "b", "+"]));
    let [a, b, boss] =
        [12, 20, 30].map(|life| format!("life = {}, attack = {}", life + dice.roll(0..=9), dice.roll(3..=7)));
    tower_on(format!(
        "heroes = [{{ name = 'A', life = 150, attack = 5, defence = 0, keys = {{ Key = 1 }} }}]
        legend.a = {{ monster = 'Ant', {a}, defence = 0 }}
        legend.b = {{ monster = 'Bat', {b}, defence = 2 }}
        legend.B = {{ monster = 'Boss', {boss}, defence = 3 }}
        legend.'/' = {{ bonus = 'Sword', attack = 2 }}
        legend.'[' = {{ bonus = 'Shield', defence = 2 }}
        legend.'%' = {{ bonus = 'Tea', life = 15 }}
        legend.'+' = {{ door = 'Key' }}
        floors = [{{ map = \"{gains}\\n{obstacles}\\n..@....BX\" }}]"
    ))
}

/// Follows the best plan, but for a random answer now and then. Gives the game and each state that it had.
fn careless_game(seed: u64) -> (History<Adventure>, Vec<Adventure>) {
    let mut dice = Dice::new(Seed(seed));
    let mut history = History::new(random_start(seed, &mut dice), Dice::new(Seed(seed + WORLDS)));
    let mut states = vec![history.game().with_secrets_known()];
    while history.game().outcome().is_none() && states.len() <= MOST_ANSWERS {
        let game = &history.game().with_secrets_known();
        let choices = game.choices(Language::Es);
        let plan = (choices.is_empty() || dice.chance(3, 5))
            .then(|| solver::solve(game, Query::best(ample_time())).plan);
        let planned = plan.flatten().and_then(|plan| plan.answers(game, Language::Es).next());
        let random = choices.get(dice.below(choices.len() as u32) as usize).map(|(_, answer)| answer.clone());
        let Some(answer) = planned.or(random) else { break };
        history.answer(&answer, &mut |_| {}).unwrap();
        states.push(history.game().with_secrets_known());
    }
    (history, states)
}

#[test]
fn each_loss_and_each_rewind_is_that_of_a_brute_force() {
    let (mut losses_seen, mut fatal_seen, mut rewinds_seen) = (0, 0, 0);
    for seed in (0..GAMES + GAMES_WITH_EVERY_KEY).chain(extra_seeds(0)) {
        let (history, states) = careless_game(seed);
        let timeline = Timeline::new(history.past());
        let Some(losses) = Losses::find(&timeline, ample_time()) else { continue };
        let first = states.iter().position(|game| game.phase().has_hero()).unwrap();
        let bests: Vec<Option<Score>> = states[first..].iter().map(best).collect();
        assert_eq!((losses.best(), losses.is_proven()), ((bests[0], true), true), "seed {seed}");

        let falls = (first..)
            .zip(bests.array_windows())
            .filter(|(_, [before, after])| bests[0].is_some() && before > after);
        let expected: Vec<_> = falls
            .map(|(answer, &[before, after])| {
                (
                    answer,
                    after.map_or(before.unwrap(), |after| after.distance_to(before.unwrap())),
                    after.is_none(),
                )
            })
            .collect();
        let found: Vec<_> =
            losses.mistakes().map(|mistake| (mistake.answer, mistake.lost, mistake.is_fatal)).collect();
        assert_eq!(found, expected, "seed {seed}");
        for mistake in losses.mistakes() {
            let better = super::Playthrough::of(mistake.game(), mistake.better(Language::En).into_iter());
            assert_eq!(best(&better.game), bests[mistake.answer - first], "seed {seed}");
        }
        losses_seen += found.len();
        fatal_seen += found.iter().filter(|(.., is_fatal)| *is_fatal).count();

        if let Some(last) = bests.iter().rposition(Option::is_some) {
            assert_eq!(last_sure_win(&timeline, ample_time()), Some(first + last), "seed {seed}");
            rewinds_seen += usize::from(last + 1 < bests.len());
        }
    }
    assert!(
        losses_seen > 100 && fatal_seen > 20 && rewinds_seen > 20,
        "{losses_seen} {fatal_seen} {rewinds_seen}"
    );
}

/// What the real game says that each thing did to the hero's life, and how strong they were at each fight.
#[derive(Default)]
struct Ledger {
    entries: Vec<(Id<Sala>, &'static str, i64)>,
    fights: Vec<(Id<Sala>, Stats)>,
}

impl Ledger {
    /// The hero gets life to spare, so that a deadly fight shows its whole price. One left unfinished is fought.
    fn of(start: &Adventure, answers: &[String]) -> Self {
        let (mut game, mut ledger) = (start.clone(), Self::default());
        game.hero.stats.life += 1_000_000;
        for answer in answers {
            let action = game.understand(answer).unwrap();
            ledger.play(&mut game, &action);
        }
        for (monster, _) in game.clone().monsters_here() {
            ledger.play(&mut game, &Action::Attack(monster));
        }
        ledger
    }

    fn play(&mut self, game: &mut Adventure, action: &Action) {
        let room = if let Action::Enter(room) = *action { room } else { game.room() };
        game.perform(action, &mut Unlucky, &mut |event| {
            let (kind, life) = match event {
                Event::Fought { damage, hero, .. } => {
                    self.fights.push((room, hero.stats));
                    ("fight", -damage)
                }
                Event::TrapSprung { damage, .. } => ("trap", -damage),
                Event::Paid { costs, .. } => ("toll", -costs.cost.life),
                Event::DoorOpened { .. } => ("door", 0),
                Event::ItemTaken(_) => ("item", 0),
                Event::BonusTaken { bonus, .. } if bonus.effect == Effect::Life => ("gain", bonus.amount),
                _ => return,
            };
            self.entries.push((room, kind, life.into()));
        });
    }

    /// Gives `None` if the game never did this.
    fn life(&self, step: &Step) -> Option<i64> {
        let kind = match step.deed {
            Deed::Fight { .. } => "fight",
            Deed::Trap { .. } => "trap",
            Deed::Toll { .. } => "toll",
            Deed::Door { .. } => "door",
            Deed::Take(_) => "item",
            _ => "gain",
        };
        let entries = self.entries.iter().filter(|entry| (entry.0, entry.1) == (step.room, kind));
        entries.map(|entry| entry.2).reduce(|sum, life| sum + life)
    }

    fn skills(&self, fight: &Step) -> (i32, i32) {
        let (_, stats) = self.fights.iter().find(|(room, _)| *room == fight.room).unwrap();
        (stats.attack, stats.defence)
    }
}

#[test]
fn each_figure_of_a_reason_holds_in_the_real_game() {
    let mut seen = [0; 7];
    for seed in (0..FIRST_ARMOURY + 300).filter(|seed| *seed >= GAMES || seed % 8 <= 4) {
        let (history, _) = careless_game(seed);
        let timeline = Timeline::new(history.past());
        let Some(losses) = Losses::find(&timeline, ample_time()) else { continue };
        for mistake in losses.mistakes() {
            let (game, best_answers) = (mistake.game(), mistake.best_answers(Language::Es));
            let (worse, better) = (Ledger::of(game, &mistake.own_answers()), Ledger::of(game, &best_answers));
            let difference = |step| better.life(step).unwrap_or(0) - worse.life(step).unwrap_or(0);
            let (reasons, mut told) = (mistake.reasons(), 0);
            for reason in &reasons {
                let (kind, life, holds) = match *reason {
                    Reason::Stronger { ref fight, attack, defence, life } => {
                        let (own, other) = (worse.skills(fight), better.skills(fight));
                        let has_gain = (other.0 - own.0, other.1 - own.1) == (attack, defence);
                        (0, life, has_gain && life == difference(fight))
                    }
                    Reason::Avoids { ref step, life } => {
                        (1, life, (worse.life(step), better.life(step)) == (Some(-life), None))
                    }
                    Reason::Gains { ref step, life } => (2, life, difference(step) == life),
                    Reason::Takes(ref step) => {
                        (3, 0, better.life(step).is_some() && worse.life(step).is_none())
                    }
                    Reason::KeepsKey(ref step) => {
                        (4, 0, better.life(step).is_some() && worse.life(step).is_none())
                    }
                    Reason::Rest(life) | Reason::Net(life) => {
                        let is_the_loss = Score::life((told + life).unsigned_abs()) == mistake.lost;
                        (5, life, is_the_loss && -2 * life <= told)
                    }
                };
                assert!(holds, "seed {seed}: a reason of kind {kind}");
                (seen[kind], told) = (seen[kind] + 1, told + life);
            }
            let words = Words { motor: game.motor(), story: None, language: Language::En, shown: None };
            let story = review::tell(&mistake, words).story;
            let repeats = |step: &Step| {
                !step.deed.is_free() && story.contains(&format!("Better: {}", words.to_do(&step.deed)))
            };
            assert!(!mistake.played().steps.iter().any(repeats), "seed {seed}: {story}");
            seen[6] += usize::from(a_hints_figure_is_checked(game, &best_answers));
        }
    }
    assert!(seen.iter().all(|&count| count >= 5) && seen[0] > 50, "{seen:?}");
}

/// Fights the monster that a hint names without the gain that it names, and tells whether it named one.
fn a_hints_figure_is_checked(game: &Adventure, plan: &[String]) -> bool {
    let Some(Use { fight, attack, defence, saves }) = Target::of(game, plan).unwrap().reason else {
        return false;
    };
    let (real, mut weaker) = (Ledger::of(game, plan), game.clone());
    let skills = real.skills(&fight);
    (weaker.room, weaker.hero.stats.attack, weaker.hero.stats.defence) =
        (fight.room, skills.0 - attack, skills.1 - defence);
    let saved =
        Ledger::of(&weaker, &[]).life(&fight).filter(|_| weaker.cost_of_clearing(fight.room).is_some());
    assert_eq!(saved.map(|life| real.life(&fight).unwrap() - life), saves);
    true
}

#[test]
fn the_least_life_wins_and_one_less_does_not() {
    let (mut exact, mut hopeless) = (0, 0);
    for seed in (0..WORLDS).chain(extra_seeds(100)) {
        let motor = random_start(seed, &mut Dice::new(Seed(seed))).motor;
        for (position, hero) in motor.heroes().iter().enumerate() {
            let wins = |life| {
                best(&Adventure::with_hero(Arc::clone(&motor), Some(position), Stats { life, ..hero.stats }))
                    .is_some()
            };
            match least_life(&motor, position, ample_time()) {
                LeastLife::Exactly(life) => {
                    assert!(wins(life) && (life == 1 || !wins(life - 1)), "seed {seed}");
                    exact += usize::from(life > 1);
                }
                LeastLife::NoneWins => {
                    assert!(!wins(MOST_LIFE), "seed {seed}");
                    hopeless += 1;
                }
                unsettled => panic!("seed {seed}: {unsettled:?}"),
            }
        }
    }
    assert!(exact > 100 && hopeless > 10, "{exact} {hopeless}");
}
