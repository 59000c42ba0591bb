//! Why one way to go on beats another, in figures that the game itself would show.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Deed, Playthrough, Step};
use crate::games::adventure::rules::Unlucky;
use crate::games::adventure::{Adventure, Id, Sala, Stats, fight};

/// A review gives no more differences in life.
const MOST_TOLD: usize = 2;

pub enum Reason {
    /// The better game has this much more attack and defence at a fight, and pays so much less life.
    Stronger { fight: Step, attack: i32, defence: i32, life: i64 },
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
    /// The whole loss, where each difference is mostly cancelled by others.
    Net(i64),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Fight,
    Trap,
    Item,
    Payment,
    Gain,
}

/// Each thing that a game met has its first step, and all that it did to the hero's life.
type Accounts<'p> = BTreeMap<(Id<Sala>, Kind, &'p str), (&'p Step, i64)>;

fn accounts<'p>(start: &Adventure, steps: &'p [Step]) -> Accounts<'p> {
    let (mut accounts, mut life) = (Accounts::new(), start.hero().stats.life);
    for step in steps {
        let (kind, name) = match &step.deed {
            Deed::Fight { name, .. } => (Kind::Fight, &**name),
            Deed::Trap { name, .. } => (Kind::Trap, &**name),
            Deed::Take(item) => (Kind::Item, &*item.description),
            Deed::Door { .. } | Deed::Toll { .. } => (Kind::Payment, ""),
            _ => (Kind::Gain, ""),
        };
        accounts.entry((step.room, kind, name)).or_insert((step, 0)).1 +=
            i64::from(step.stats.life) - i64::from(life);
        life = step.stats.life;
    }
    accounts
}

/// Compares two games from one start. The worse opens with the move that was played, and stops there if no
/// win is known after it. With the life that it loses, the figures add up to that.
pub fn compare(
    start: &Adventure,
    worse: &Playthrough,
    better: &Playthrough,
    lost: Option<i64>,
) -> Vec<Reason> {
    let (ours, mut theirs) = (accounts(start, &worse.steps), accounts(start, &better.steps));
    let mut differences = Vec::new();
    for (thing, (own, life)) in ours {
        let other = theirs.remove(&thing);
        let life = other.map_or(0, |(_, life)| life) - life;
        let reason = match other {
            None => Reason::Avoids { step: own.clone(), life },
            Some((step, _)) if matches!(own.deed, Deed::Fight { .. }) => {
                let (attack, defence) =
                    (step.stats.attack - own.stats.attack, step.stats.defence - own.stats.defence);
                Reason::Stronger { fight: step.clone(), attack, defence, life }
            }
            Some((step, _)) => Reason::Gains { step: step.clone(), life },
        };
        differences.push((life, reason));
    }
    // What is left of theirs is done only by the better game.
    let mut reasons = Vec::new();
    if let Some(Deed::Door { key: spent }) = worse.steps.first().map(|step| &step.deed) {
        let is_door = |step: &&Step| matches!(&step.deed, Deed::Door { key } if key == spent);
        let door = better
            .steps
            .iter()
            .filter(is_door)
            .find(|step| theirs.contains_key(&(step.room, Kind::Payment, "")));
        reasons.extend(door.cloned().map(Reason::KeepsKey));
    }
    if worse.game.phase() == better.game.phase() {
        differences
            .extend(theirs.values().map(|&(step, life)| (life, Reason::Gains { step: step.clone(), life })));
        let value = |step: &Step| if let Deed::Take(item) = &step.deed { Some(item.value) } else { None };
        let item =
            theirs.values().map(|&(step, _)| step).filter(|step| value(step).is_some() && lost.is_none());
        reasons.extend(item.max_by_key(|step| value(step)).cloned().map(Reason::Takes));
    }
    differences.retain(|&(life, _)| life > 0);
    differences.sort_by_key(|&(life, _)| Reverse(life));
    let mut told = 0;
    // A difference explains nothing if the rest of the game cancels most of it.
    let explains = |&(life, _): &(i64, Reason)| {
        let fits = lost.is_none_or(|lost| told + life <= 2 * lost);
        told += if fits { life } else { 0 };
        fits
    };
    reasons.extend(differences.into_iter().filter(explains).take(MOST_TOLD).map(|(_, reason)| reason));
    let rest = |lost| if told == 0 { Reason::Net(lost) } else { Reason::Rest(lost - told) };
    reasons.extend(lost.filter(|&lost| lost != told).map(rest));
    reasons
}

/// What a gain in attack and defence saves at a fight. Without a saving, the monster could not otherwise be hurt.
pub struct Use {
    pub fight: Step,
    pub attack: i32,
    pub defence: i32,
    pub saves: Option<i64>,
}

/// Finds the later fight of a plan that gains most from what the hero gains between two of its moments.
fn best_use(game: &Adventure, [before, after]: [Stats; 2], later: &[Step]) -> Option<Use> {
    let (attack, defence) = (after.attack - before.attack, after.defence - before.defence);
    let savings = later.iter().filter_map(|step| {
        let Deed::Fight { name, price: Some(price) } = &step.deed else { return None };
        let (_, monster) = game.monsters_in(step.room).find(|(_, monster)| monster.name == *name)?;
        let weaker =
            Stats { attack: step.stats.attack - attack, defence: step.stats.defence - defence, ..step.stats };
        let price = fight::toll(step.stats, monster).filter(|toll| toll == price)?;
        Some((step, fight::toll(weaker, monster).map(|toll| toll - price)))
    });
    let (fight, saves) = savings.min_by_key(|&(_, saves)| saves.map(Reverse))?;
    (saves != Some(0)).then(|| Use { fight: fight.clone(), attack, defence, saves })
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
    pub reason: Option<Use>,
    /// The next thing that is not free.
    pub next: Option<Step>,
}

impl Target {
    pub fn of(game: &Adventure, plan: &[String]) -> Option<Self> {
        let (mut playthrough, mut answers, mut way) =
            (Playthrough::new(game.clone()), Vec::new(), Vec::new());
        let mut position = None;
        for answer in plan {
            let done = playthrough.steps.len();
            playthrough.answer(answer, &mut Unlucky);
            if position.is_none() {
                answers.push(answer.clone());
                way.push(playthrough.game.room());
                position =
                    (done..playthrough.steps.len()).find(|&index| !playthrough.steps[index].deed.is_free());
            }
        }
        let (before, [step, later @ ..]) = playthrough.steps.split_at(position?) else { return None };
        let (after, later) = later.split_at(later.iter().take_while(|step| step.deed.is_free()).count());
        let moments =
            [before.last().map_or(game.hero().stats, |step| step.stats), after.last().unwrap_or(step).stats];
        let reason = best_use(game, moments, later);
        Some(Self {
            step: step.clone(),
            answers,
            way,
            before: before.into(),
            after: after.into(),
            reason,
            next: later.first().cloned(),
        })
    }
}
