//! Plays a small book in every way, through the real game, one state at a time. It shares nothing with the proof.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::engine::{Dice, Reach, Seed};
use crate::games::gamebook::book::{Book, CreatureKind, FlagId, ItemId, SceneId};
use crate::games::gamebook::proof::{Cause, Content};
use crate::games::gamebook::rules::event::Event;
use crate::games::gamebook::rules::fight::{Fight, Sum, Turn};
use crate::games::gamebook::rules::state::{Gamebook, Phase};
use crate::games::gamebook::rules::turns::Action;

/// Each of these seeds starts with another pair of rolls: 1 or 100 for a critical blow, then 5 to 10 tenths.
pub fn seeds_for_each_roll() -> Vec<Seed> {
    let rolls = |seed| {
        let mut dice = Dice::new(seed);
        (dice.roll(1..=100), dice.roll(5..=10))
    };
    let pairs = [1, 100].into_iter().flat_map(|percent| (5..=10).map(move |tenths| (percent, tenths)));
    pairs.map(|pair| (0..100_000).map(Seed).find(|&seed| rolls(seed) == pair).unwrap()).collect()
}

type Key = (
    Vec<i64>,
    BTreeSet<FlagId>,
    BTreeSet<ItemId>,
    Option<ItemId>,
    BTreeMap<ItemId, SceneId>,
    Option<SceneId>,
);

/// The order of the bag is left out, since the reader may equip any item, and so is the sum that is asked.
fn key(game: &Gamebook) -> Key {
    let (stats, hero) = (game.hero.stats, &game.hero);
    let phase = match game.phase {
        Phase::Points(skill) => [0, skill as i64, 0],
        Phase::Choosing | Phase::Inventory => [1, 0, 0],
        Phase::Over(_) => [2, 0, 0],
        Phase::Fight(Fight { choice, enemy_health, turn, .. }) => {
            [3 + turn as i64, choice as i64, enemy_health]
        }
    };
    let numbers = [
        &phase[..],
        &[stats.health, stats.max_health, stats.strength, game.location.0 as i64],
        &game.counters,
    ]
    .concat();
    (
        numbers,
        game.flags.clone(),
        hero.bag.iter().copied().collect(),
        hero.equipped,
        game.ground.clone(),
        game.conversation,
    )
}

/// An action, with each state that the dice can make of it.
struct Move {
    action: Action,
    results: Vec<usize>,
    /// The words of the story that it can show.
    words: BTreeSet<String>,
}

pub struct BruteForce {
    pub games: Vec<Gamebook>,
    numbers: BTreeMap<Key, usize>,
    moves: Vec<Vec<Move>>,
    /// The ids of the scenes that were entered.
    pub entered: BTreeSet<String>,
    /// The words of the story that come before the first prompt.
    first_words: BTreeSet<String>,
    pub victories: BTreeSet<(SceneId, usize)>,
    pub choices: BTreeSet<(SceneId, usize)>,
}

impl BruteForce {
    /// Gives `None` if the book has more states than this. An `unhurt` reader wins each fight and feels no harm.
    pub fn new(book: &Arc<Book>, seeds: &[Seed], unhurt: bool, max_states: usize) -> Option<Self> {
        let (numbers, moves, entered, first_words, victories, choices) = Default::default();
        let mut all = Self { games: Vec::new(), numbers, moves, entered, first_words, victories, choices };
        let mut first = Gamebook::open(Arc::clone(book), &mut |event| {
            note(&event, &mut all.entered, &mut all.first_words)
        });
        if unhurt {
            make_unhurt(&mut first);
        }
        all.number(first);
        while let Some(game) = all.games.get(all.moves.len()).cloned() {
            let moves = actions(&game, unhurt)
                .into_iter()
                .map(|action| all.play(&game, action, seeds, unhurt))
                .collect();
            all.moves.push(moves);
            if all.games.len() > max_states {
                return None;
            }
        }
        Some(all)
    }

    fn number(&mut self, game: Gamebook) -> usize {
        *self.numbers.entry(key(&game)).or_insert_with(|| {
            self.games.push(game);
            self.games.len() - 1
        })
    }

    fn play(&mut self, game: &Gamebook, action: Action, seeds: &[Seed], unhurt: bool) -> Move {
        let step = match action {
            Action::Answer(Fight { turn: Turn::Attack, enemy, .. }, _)
                if game.book[enemy].kind == CreatureKind::Wizard =>
            {
                6
            }
            Action::Answer(Fight { turn: Turn::Attack, .. }, _) => 1,
            _ => seeds.len(),
        };
        if let Action::Choose(index) = action {
            self.choices.insert((game.scene_id(), index));
        }
        let (scene, mut words) = (game.scene_id(), BTreeSet::new());
        let result = |&seed: &Seed| {
            let (mut game, mut dice) = (game.clone(), Dice::new(seed));
            let mut note = |event: Event<'_>| match (&event, action) {
                (Event::EnemyDefeated { .. }, Action::Answer(fight, _)) => {
                    _ = self.victories.insert((scene, fight.choice))
                }
                _ => note(&event, &mut self.entered, &mut words),
            };
            if unhurt {
                make_unhurt(&mut game);
            }
            match action {
                Action::Choose(index) if unhurt => game.follow(index, &mut note),
                _ => game.perform(action, &mut dice, &mut note),
            }
            if unhurt {
                make_unhurt(&mut game);
            }
            if let Phase::Fight(fight) = &mut game.phase {
                fight.sum = Sum { a: 10, b: 10 };
            }
            self.number(game)
        };
        let results = seeds.iter().step_by(step).map(result).collect();
        Move { action, results, words }
    }

    /// Starts from these marks, and changes each state for which `changes` holds until there is none.
    fn settle(&self, mut marks: Vec<bool>, changes: impl Fn(usize, &[bool]) -> bool) -> Vec<bool> {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for state in (0..self.games.len()).rev() {
                if changes(state, &marks) {
                    (marks[state], has_changed) = (!marks[state], true);
                }
            }
        }
        marks
    }

    /// Marks the states from which some moves that `may` allows can lead to a goal.
    pub fn leading_to(&self, goals: Vec<bool>, may: impl Fn(Action) -> bool) -> Vec<bool> {
        self.settle(goals, |state, marks| !marks[state] && self.has_move(state, &may, marks))
    }

    fn has_move(&self, state: usize, may: impl Fn(Action) -> bool, marks: &[bool]) -> bool {
        self.moves[state].iter().any(|step| may(step.action) && step.results.iter().any(|&next| marks[next]))
    }

    pub fn each(&self, holds: impl Fn(&Gamebook) -> bool) -> Vec<bool> {
        self.games.iter().map(holds).collect()
    }

    pub fn reach(&self, ending: SceneId) -> Reach {
        let there = self.each(|game| game.ending_reached() == Some(ending));
        let is_right =
            |action| !matches!(action, Action::Answer(fight, number) if number != fight.sum.result());
        let is_forced = |step: &Move, marks: &[bool]| {
            is_right(step.action) && step.results.iter().all(|&next| marks[next])
        };
        match there.contains(&true) {
            false => Reach::Never,
            true if self.settle(there, |state, marks| {
                !marks[state] && self.moves[state].iter().any(|step| is_forced(step, marks))
            })[0] =>
            {
                Reach::Always
            }
            true => Reach::WithLuck,
        }
    }

    pub fn can_end(&self) -> Vec<bool> {
        self.leading_to(self.each(|game| game.ending_reached().is_some()), |_| true)
    }

    /// Marks the states from which a reader can take choice after choice for ever.
    fn endless(&self) -> Vec<bool> {
        let is_choice = |action| matches!(action, Action::Choose(_));
        let mut endless = self.each(|_| true);
        loop {
            let can_choose =
                (0..self.games.len()).map(|state| self.has_move(state, is_choice, &endless)).collect();
            let next = self.leading_to(can_choose, |action| !is_choice(action));
            if next == endless {
                return endless;
            }
            endless = next;
        }
    }

    /// Gives for each cause the states that are stuck so.
    pub fn stuck(&self, unhurt: &Self) -> [(Cause, Vec<bool>); 4] {
        let (can_end, endless, could_end) = (self.can_end(), self.endless(), unhurt.can_end());
        let is_choice = |action| matches!(action, Action::Choose(_));
        let has_choice =
            self.moves.iter().map(|moves| moves.iter().any(|step| is_choice(step.action))).collect();
        let can_choose = self.leading_to(has_choice, |_| true);
        let can_finish = self.leading_to(
            self.each(|game| !matches!(game.phase, Phase::Fight(_))),
            |action| matches!(action, Action::Answer(fight, number) if number == fight.sum.result()),
        );
        let cause = |state: usize| {
            let mut game = self.games[state].clone();
            match game.phase {
                Phase::Over(_) => {
                    (!game.hero.is_dead() && game.ending_reached().is_none()).then_some(Cause::NoChoice)
                }
                Phase::Fight(_) => (!can_finish[state]).then_some(Cause::Stalemate),
                Phase::Choosing if !can_choose[state] => Some(Cause::NoChoice),
                Phase::Choosing => {
                    make_unhurt(&mut game);
                    let twin = unhurt.numbers[&key(&game)];
                    let cause = if could_end[twin] { Cause::TooWeak } else { Cause::Circles };
                    (!can_end[state] && endless[state]).then_some(cause)
                }
                _ => None,
            }
        };
        let causes: Vec<_> = (0..self.games.len()).map(cause).collect();
        [Cause::NoChoice, Cause::Circles, Cause::TooWeak, Cause::Stalemate]
            .map(|cause| (cause, causes.iter().map(|&found| found == Some(cause)).collect()))
    }

    /// Gives the locations where a reader who has dropped nothing first comes to one of these states.
    pub fn first_met(&self, states: &[bool]) -> BTreeSet<SceneId> {
        let (mut locations, mut seen, mut pending) = (BTreeSet::new(), BTreeSet::from([0]), vec![0]);
        while let Some(state) = pending.pop() {
            if states[state] {
                locations.insert(self.games[state].location);
                continue;
            }
            let moves = self.moves[state].iter().filter(|step| !matches!(step.action, Action::Drop(_)));
            pending.extend(moves.flat_map(|step| &step.results).filter(|&&next| seen.insert(next)));
        }
        locations
    }

    pub fn words_shown(&self) -> BTreeSet<&str> {
        self.moves
            .iter()
            .flatten()
            .flat_map(|step| &step.words)
            .chain(&self.first_words)
            .map(String::as_str)
            .collect()
    }

    /// Gives the scenes and choices whose claims a reader who has dropped nothing can break.
    pub fn broken_claims(&self) -> BTreeSet<Content> {
        let (mut broken, mut words) = (BTreeSet::new(), self.first_words.clone());
        let (mut seen, mut pending) = (BTreeSet::from([0]), vec![0]);
        while let Some(state) = pending.pop() {
            for step in self.moves[state].iter().filter(|step| !matches!(step.action, Action::Drop(_))) {
                broken.extend(broken_by(&self.games[state], step.action));
                words.extend(step.words.iter().cloned());
                pending.extend(step.results.iter().filter(|&&next| seen.insert(next)));
            }
        }
        broken.extend(broken_on_arrival(&self.games[0].book, &words));
        broken
    }

    pub fn state_of(&self, game: &Gamebook) -> usize {
        self.numbers[&key(game)]
    }
}

pub fn note(event: &Event<'_>, entered: &mut BTreeSet<String>, words: &mut BTreeSet<String>) {
    match *event {
        Event::Location { id, .. } | Event::Conversation { id, .. } => _ = entered.insert(id.to_owned()),
        Event::Story { paragraphs } => words.extend(paragraphs.en[0].split(' ').map(str::to_owned)),
        _ => {}
    }
}

/// Gives the choice that this action takes, if its claim is false.
pub fn broken_by(game: &Gamebook, action: Action) -> Option<Content> {
    let Action::Choose(index) = action else { return None };
    let claim = game.scene().choices[index].claim.as_ref()?;
    (!game.holds(&claim.condition)).then_some(Content::Choice(game.scene_id(), index))
}

pub fn broken_on_arrival(book: &Book, words: &BTreeSet<String>) -> Vec<Content> {
    let broken = book.scenes().filter(|(_, scene)| words.contains(&format!("broke-{}", scene.id)));
    broken.map(|(id, _)| Content::Scene(id)).collect()
}

fn make_unhurt(game: &mut Gamebook) {
    let stats = &mut game.hero.stats;
    (stats.health, stats.max_health, stats.strength) = (1000, 1000, 20);
}

/// Lists what the game accepts, with one wrong answer for a sum.
fn actions(game: &Gamebook, unhurt: bool) -> Vec<Action> {
    let accepted = |answers: Vec<i64>| {
        answers.into_iter().filter_map(|answer| game.parse_answer(&answer.to_string()).ok())
    };
    match game.phase {
        Phase::Points(_) => {
            accepted((0..=if unhurt { 0 } else { game.hero.points_left() }).collect()).collect()
        }
        Phase::Fight(_) => accepted(if game.book.has_sums { vec![20, 0] } else { vec![20] }).collect(),
        Phase::Choosing => {
            let with_items = game
                .hero
                .bag
                .iter()
                .flat_map(|&item| [Action::Equip(item), Action::Drop(item)])
                .filter(|action| game.book.has_hero() || matches!(action, Action::Drop(_)));
            let numbered = accepted((1..=game.menu().len() as i64).collect());
            numbered.filter(|&action| action != Action::OpenInventory).chain(with_items).collect()
        }
        Phase::Inventory | Phase::Over(_) => Vec::new(),
    }
}
