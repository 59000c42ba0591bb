//! Plays a plan in the real game, and writes down the answers.

use std::sync::Arc;

use crate::engine::{Dice, Language, Seed};
use crate::games::gamebook::book::hero::Skill;
use crate::games::gamebook::book::{Book, Creature, ItemId, SceneId};
use crate::games::gamebook::rules::event::Event;
use crate::games::gamebook::rules::fight::Roll;
use crate::games::gamebook::rules::menu::AUTO;
use crate::games::gamebook::rules::state::{Gamebook, Phase};
use crate::games::gamebook::rules::turns::Action;

/// A way through a book.
pub struct Plan {
    /// The points for health and for strength, if the hero is still to be made.
    pub points: [i64; 2],
    /// The plan works with right sums if no blow has a worse roll.
    pub roll: Roll,
    /// Its choices, drops and pick-ups. What to hold in a fight is decided on the way.
    pub actions: Vec<Action>,
}

impl Plan {
    fn spending(&self, skill: Skill) -> Action {
        Action::Spend(skill, self.points[usize::from(skill == Skill::Strength)])
    }

    /// Gives the first thing to do, in the game that the plan starts from.
    pub fn first_action(&self, game: &Gamebook) -> Option<Action> {
        let first = self.actions.first().copied();
        let weapon = || better_weapon(game, game.enemy_of(first?)?, self.roll).map(Action::Equip);
        match (game.phase, first) {
            (Phase::Points(skill), _) => Some(self.spending(skill)),
            (Phase::Fight(fight), _) => Some(Action::Answer(fight, fight.sum.result())),
            (Phase::Inventory, Some(Action::Choose(_))) => weapon().or(Some(Action::CloseInventory)),
            _ => weapon().or(first),
        }
    }
}

/// Gives the item of the bag that strikes hardest with this roll, unless the one in hand does as well.
pub fn better_weapon(game: &Gamebook, enemy: &Creature, roll: Roll) -> Option<ItemId> {
    let damage = |item| game.blow(item, true, enemy, roll).damage;
    let best = game.hero.bag.iter().copied().max_by_key(|&item| damage(Some(item)))?;
    (damage(Some(best)) > damage(game.hero.equipped)).then_some(best)
}

/// How a script names a choice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    Numbers,
    /// Words can be read, and outlive a change to the order of the choices.
    Words(Language),
}

/// A game, with all that has been done in it.
pub struct Reader {
    pub game: Gamebook,
    dice: Dice,
    actions: Vec<Action>,
    /// Each choice that was taken, with its scene.
    pub choices: Vec<(SceneId, usize)>,
    /// Whether the last choice led to a scene, even if its events then killed the hero.
    pub has_arrived: bool,
}

impl Reader {
    pub fn new(book: &Arc<Book>, seed: Seed) -> Self {
        Self {
            game: Gamebook::new(Arc::clone(book)),
            dice: Dice::new(seed),
            actions: Vec::new(),
            choices: Vec::new(),
            has_arrived: true,
        }
    }

    pub fn seed(&self) -> Seed {
        self.dice.seed()
    }

    pub fn has_fought(&self) -> bool {
        self.choices.iter().any(|&(scene, index)| self.game.book[scene].choices[index].fight.is_some())
    }

    pub fn act(&mut self, action: Action) {
        if let Action::Choose(index) = action {
            self.choices.push((self.game.scene_id(), index));
            self.has_arrived = false;
        }
        self.actions.push(action);
        self.game.perform(action, &mut self.dice, &mut |event| {
            self.has_arrived |=
                matches!(event, Event::Location { .. } | Event::Conversation { .. } | Event::Ending { .. });
        });
    }

    /// Finishes the fight with right sums, if there is one and it can end.
    pub fn finish_fight(&mut self) {
        if let Ok(action) = self.game.parse_answer(AUTO) {
            self.act(action);
        }
    }

    /// Follows a plan, and leaves its fights to `fight`. Tells whether it got to the end.
    pub fn follow(&mut self, plan: &Plan, fight: impl FnMut(&mut Self)) -> bool {
        self.follow_holding(plan, |game, enemy| better_weapon(game, enemy, plan.roll), fight)
    }

    /// Works as `follow` does, but asks `weapon` what to equip before each fight.
    pub fn follow_holding(
        &mut self,
        plan: &Plan,
        mut weapon: impl FnMut(&Gamebook, &Creature) -> Option<ItemId>,
        mut fight: impl FnMut(&mut Self),
    ) -> bool {
        while let Phase::Points(skill) = self.game.phase {
            self.act(plan.spending(skill));
        }
        for &action in &plan.actions {
            if !self.game.can(action) {
                return false;
            }
            let item = self.game.enemy_of(action).and_then(|enemy| weapon(&self.game, enemy));
            if let Some(item) = item.filter(|_| item != self.game.hero.equipped) {
                self.act(Action::Equip(item));
            }
            self.act(action);
            fight(self);
        }
        true
    }

    /// Gives the lines that play this game again.
    pub fn answers(&self, naming: Naming) -> Vec<String> {
        let (mut again, mut answers) = (Self::new(&self.game.book, self.seed()), Vec::new());
        for &action in &self.actions {
            if action == Action::FinishFight && !self.game.book.has_sums {
                again.act(action);
                continue;
            }
            let needs_inventory = answer(&again.game, action, naming).is_none();
            let through_inventory = [Action::OpenInventory, action, Action::CloseInventory];
            for &action in
                if needs_inventory { &through_inventory[..] } else { std::slice::from_ref(&action) }
            {
                answers.extend(answer(&again.game, action, naming));
                again.act(action);
            }
        }
        answers
    }
}

/// Gives what to type for an action. An item that words can't single out has no answer outside the inventory.
pub fn answer(game: &Gamebook, action: Action, naming: Naming) -> Option<String> {
    let is_it = |words: &String| {
        words.starts_with(|c: char| c.is_alphabetic() || "¿¡«\"".contains(c))
            && game.parse_answer(words).is_ok_and(|meant| meant == action)
    };
    let words = |language| game.words_for(action, language).into_iter().find(is_it);
    let number = || {
        game.menu().iter().position(|entry| entry.action == Some(action)).map(|index| (index + 1).to_string())
    };
    match (action, naming) {
        (Action::Spend(_, number) | Action::Answer(_, number), _) => Some(number.to_string()),
        (Action::FinishFight, _) => Some(AUTO.to_owned()),
        (_, Naming::Numbers) => number().or_else(|| words(Language::En)),
        (_, Naming::Words(language)) => words(language).or_else(number),
    }
}
