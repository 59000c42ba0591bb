//! Why one way to go on beats another, in figures that the game itself would show.

use std::cmp::Reverse;

use super::{Deed, Playthrough, Step};
use crate::games::adventure::rules::Unlucky;
use crate::games::adventure::{Adventure, Id, Sala, Stats, fight};

/// A review gives no more differences in life.
const MOST_TOLD: usize = 2;

pub enum Reason {
    /// The better game has this much more attack and defence at a fight. Without a saving, it could not
    /// otherwise hurt the monster.
    Stronger { fight: Step, attack: i32, defence: i32, saves: Option<i64> },
    /// Only the worse game pays this life.
    Avoids { step: Step, life: i64 },
    /// This leaves the better game with so much more life.
    Gains { step: Step, life: i64 },
    /// Only the better game takes this item.
    Takes(Step),
    /// The better game opens this door with the key that was spent.
    KeepsKey(Step),
    /// What all the other differences add to the loss. It may be negative.
    Rest(i64),
}

/// All that one thing did to the hero's life, and the first step that it took part in.
struct Account<'p> {
    step: &'p Step,
    life: i64,
}

impl Step {
    fn is_about_the_same(&self, other: &Self) -> bool {
        self.room == other.room
            && match (&self.deed, &other.deed) {
                (Deed::Fight { name, .. }, Deed::Fight { name: other, .. })
                | (Deed::Trap { name, .. }, Deed::Trap { name: other, .. }) => name == other,
                (Deed::Take(item), Deed::Take(other)) => item.description == other.description,
                (own, other) => std::mem::discriminant(own) == std::mem::discriminant(other),
            }
    }
}

fn accounts<'p>(start: &Adventure, steps: &'p [Step]) -> Vec<Account<'p>> {
    let (mut accounts, mut life) = (Vec::<Account<'_>>::new(), start.hero().stats.life);
    for step in steps {
        let change = i64::from(step.stats.life) - i64::from(std::mem::replace(&mut life, step.stats.life));
        match accounts.iter_mut().find(|account| account.step.is_about_the_same(step)) {
            Some(account) => account.life += change,
            None => accounts.push(Account { step, life: change }),
        }
    }
    accounts
}

/// Compares two games from one start. The worse opens with the move that was played, and stops there if no
/// win is known after it. With the life that it loses, the figures add up to that.
pub fn compare(
    start: &Adventure,
    worse: &Playthrough,
    better: &Playthrough,
    lost_life: Option<i64>,
) -> Vec<Reason> {
    let (ours, theirs) = (accounts(start, &worse.steps), accounts(start, &better.steps));
    let is_new = |step: &&Step| ours.iter().all(|own| !own.step.is_about_the_same(step));
    let mut differences = Vec::new();
    for own in &ours {
        let other = theirs.iter().find(|other| other.step.is_about_the_same(own.step));
        let life = other.map_or(0, |other| other.life) - own.life;
        differences.push((
            life,
            match other {
                None => Reason::Avoids { step: own.step.clone(), life },
                Some(other) if matches!(own.step.deed, Deed::Fight { .. }) => {
                    stronger(other.step, own.step.stats, Some(life))
                }
                Some(other) => Reason::Gains { step: other.step.clone(), life },
            },
        ));
    }
    let is_whole = worse.game.phase() == better.game.phase();
    for &Account { step, life } in theirs.iter().filter(|other| is_whole && is_new(&other.step)) {
        differences.push((life, Reason::Gains { step: step.clone(), life }));
    }
    differences.retain(|&(life, _)| life > 0);
    differences.sort_by_key(|&(life, _)| Reverse(life));
    differences.truncate(MOST_TOLD);
    let told: i64 = differences.iter().map(|(life, _)| life).sum();
    let rest = lost_life.map(|lost| lost - told).filter(|&rest| rest != 0 && told > 0);

    let spent = worse
        .steps
        .first()
        .and_then(|step| if let Deed::Door { key } = &step.deed { Some(key) } else { None });
    let mut new_steps = better.steps.iter().filter(is_new);
    let door = new_steps.clone().find(|step| matches!(&step.deed, Deed::Door { key } if Some(key) == spent));
    let is_kept = |step: &&Step| matches!(&step.deed, Deed::Take(item) if better.game.carried().any(|own| own.description == item.description));
    let item = new_steps
        .find(is_kept)
        .filter(|_| is_whole && worse.game.hero().coins < better.game.hero().coins && lost_life.is_none());
    (door.cloned().map(Reason::KeepsKey).into_iter())
        .chain(item.cloned().map(Reason::Takes))
        .chain(differences.into_iter().map(|(_, reason)| reason))
        .chain(rest.map(Reason::Rest))
        .collect()
}

fn stronger(fight: &Step, weaker: Stats, saves: Option<i64>) -> Reason {
    let (attack, defence) = (fight.stats.attack - weaker.attack, fight.stats.defence - weaker.defence);
    Reason::Stronger { fight: fight.clone(), attack, defence, saves }
}

/// Finds the later fight of a plan that gains most from what the hero gains between two of its moments.
fn best_use(game: &Adventure, [before, after]: [Stats; 2], later: &[Step]) -> Option<Reason> {
    let savings = later.iter().filter_map(|step| {
        let Deed::Fight { name, price: Some(price) } = &step.deed else { return None };
        let (_, monster) = game.monsters_in(step.room).find(|(_, monster)| monster.name == *name)?;
        let weaker = Stats {
            attack: step.stats.attack - (after.attack - before.attack),
            defence: step.stats.defence - (after.defence - before.defence),
            ..step.stats
        };
        let price = fight::toll(step.stats, monster).filter(|toll| toll == price)?;
        Some((step, weaker, fight::toll(weaker, monster).map(|toll| toll - price)))
    });
    let (fight, weaker, saves) = savings.min_by_key(|&(.., saves)| saves.map(Reverse))?;
    (saves != Some(0)).then(|| stronger(fight, weaker, saves))
}

/// The first thing in a plan that is not free.
pub struct Target {
    pub step: Step,
    /// The answers up to it, and the rooms that they lead through.
    pub answers: Vec<String>,
    pub way: Vec<Id<Sala>>,
    /// What the plan takes for nothing before it, and just after it.
    pub before: Vec<Step>,
    pub after: Vec<Step>,
    pub reason: Option<Reason>,
}

impl Target {
    pub fn of(game: &Adventure, plan: &[String]) -> Option<Self> {
        let (mut playthrough, mut answers, mut way) =
            (Playthrough::new(game.clone()), Vec::new(), Vec::new());
        let mut position = None;
        for answer in plan {
            playthrough.answer(answer, &mut Unlucky);
            if position.is_none() {
                answers.push(answer.clone());
                way.push(playthrough.game.room());
                position = playthrough.steps.iter().position(|step| !step.deed.is_free());
            }
        }
        let (before, [step, later @ ..]) = playthrough.steps.split_at(position?) else { return None };
        let (after, later) = later.split_at(later.iter().take_while(|step| step.deed.is_free()).count());
        let moments =
            [before.last().map_or(game.hero().stats, |step| step.stats), after.last().unwrap_or(step).stats];
        let reason = best_use(game, moments, later);
        Some(Self { step: step.clone(), answers, way, before: before.into(), after: after.into(), reason })
    }
}
