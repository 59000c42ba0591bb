//! A gamebook as the engine sees it, and what it shows at each prompt.

use serde::Serialize;
use serde_json::json;

use super::event::{Event, Refusal};
use super::fight::{Fight, Turn};
use super::menu::{AUTO, RESULTS};
use super::saved::Saved;
use super::state::{Gamebook, Phase};
use super::turns::{Action, Emit};
use crate::engine::save::{Inconsistent, WorldLabel};
use crate::engine::{
    Advisor, Command, Dice, Expects, Game, Language, Outcome, Presenter, Prompt, Shorthand, Translated,
};
use crate::games::gamebook::book::SceneKind;
use crate::games::gamebook::book::hero::Skill;
use crate::games::gamebook::hint::Hints;
use crate::games::gamebook::show::view::BookView;

impl Gamebook {
    fn equipped_id(&self) -> Option<&str> {
        self.hero.equipped.map(|item| &*self.book[item].id)
    }

    fn show_hero(&self, emit: Emit<'_>) {
        if self.book.has_hero() {
            emit(Event::Hero(self.hero.stats));
        }
        let items = self.hero.bag.iter().map(|&item| &self.book[item]).collect();
        if self.book.has_bag() || self.shown_counters().next().is_none() {
            emit(Event::Bag { items, equipped: self.equipped_id(), capacity: self.book.capacity });
        }
        for (counter, value) in self.shown_counters() {
            emit(Event::Counter { counter, value });
        }
    }

    /// Closes a turn with all that the prompt needs, or with how the game ended.
    fn present(&self, emit: Emit<'_>) {
        let menu = || Event::Menu { options: self.menu().into_iter().map(|entry| entry.offer).collect() };
        match self.phase {
            Phase::Points(_) => {}
            Phase::Choosing => emit(menu()),
            Phase::Inventory => {
                self.show_hero(emit);
                emit(menu());
            }
            Phase::Fight(fight) => emit(Event::Sum(fight.sum)),
            Phase::Over(_) => emit(match self.scene().kind {
                _ if self.hero.is_dead() => Event::Died,
                SceneKind::Ending(Outcome::Won) => Event::Won,
                SceneKind::Ending(_) => Event::Lost,
                _ => Event::NoWayOn,
            }),
        }
    }
}

impl Game for Gamebook {
    const NAME: &'static str = "gamebook";
    const COMMANDS: &'static [Command] = &[Command {
        name: Translated { es: AUTO, en: AUTO },
        purpose: Translated {
            es: "Termina el combate acertando las sumas",
            en: "Finishes the fight with right sums",
        },
    }];

    type Action = Action;
    type Event<'a> = Event<'a>;
    type Refusal = Refusal;
    type Saved = Saved;

    fn parse(&self, answer: &str) -> Result<Action, Refusal> {
        self.parse_answer(answer)
    }

    fn shorthand(&self, answer: &str, _: Language) -> Option<Shorthand<Self::Event<'_>>> {
        self.asks_to_save(answer).then_some(Shorthand::Save)
    }

    fn apply(&mut self, action: &Action, dice: &mut Dice, emit: &mut impl FnMut(Event<'_>)) {
        self.perform(*action, dice, emit);
        self.skip_sums(dice, emit);
        self.present(emit);
    }

    fn begin(&self, emit: &mut impl FnMut(Event<'_>)) {
        emit(Event::Book { title: &self.book.title, author: &self.book.author });
        if self.book.has_hero() {
            return self.look(emit);
        }
        // The first scene's events have happened by now, so they are played again to be told.
        Self::open(self.book.clone(), emit).present(emit);
    }

    fn look(&self, emit: &mut impl FnMut(Event<'_>)) {
        match self.phase {
            Phase::Points(_) => emit(Event::Points { points: self.hero.points_left() }),
            Phase::Inventory => {}
            Phase::Fight(fight) => {
                emit(self.heading());
                emit(self.fight_event(fight));
            }
            Phase::Choosing | Phase::Over(_) => {
                emit(self.heading());
                self.tell_again(emit);
            }
        }
        self.present(emit);
    }

    fn inventory(&self, emit: &mut impl FnMut(Event<'_>)) {
        match self.phase {
            Phase::Points(_) => self.look(emit),
            _ => self.show_hero(emit),
        }
    }

    fn prompt(&self, language: Language) -> Prompt {
        let points = Expects::Number { min: 0, max: self.hero.points_left() };
        let result = Expects::Number { min: *RESULTS.start(), max: *RESULTS.end() };
        let (id, expects) = match self.phase {
            Phase::Points(Skill::Health) => ("health", points),
            Phase::Points(Skill::Strength) => ("strength", points),
            Phase::Fight(Fight { turn: Turn::Attack, .. }) => ("attack", result),
            Phase::Fight(Fight { turn: Turn::Defend, .. }) => ("defend", result),
            Phase::Inventory => ("inventory", Expects::Choice(self.choices(language))),
            Phase::Choosing | Phase::Over(_) => ("choice", Expects::Choice(self.choices(language))),
        };
        Prompt { id, expects }
    }

    fn status(&self) -> impl Serialize {
        if matches!(self.phase, Phase::Points(_)) {
            return json!({});
        }
        let mut status = if self.book.has_hero() { json!(self.hero.stats) } else { json!({}) };
        status["location"] = json!(self.book[self.location].id);
        status["bag"] = self.hero.bag.iter().map(|&item| &*self.book[item].id).collect();
        status["equipped"] = json!(self.equipped_id());
        status["capacity"] = json!(self.book.capacity);
        for (counter, value) in self.shown_counters() {
            status["counters"][&*counter.id] = json!(value);
        }
        if let Phase::Fight(Fight { enemy, enemy_health, sum, .. }) = self.phase {
            status["fight"] =
                json!({ "enemy": self.book[enemy].id, "enemy_health": enemy_health, "sum": sum });
        }
        status
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    fn ending(&self) -> Option<&str> {
        self.ending_reached().map(|ending| &*self.book[ending].id)
    }

    fn presenter(&self, _: &WorldLabel) -> Box<dyn Presenter<Self>> {
        Box::new(BookView)
    }

    fn advisor(&self) -> Option<Box<dyn Advisor<Self>>> {
        Some(Box::new(Hints))
    }

    /// A story is not scored.
    fn score(&self) -> impl Serialize {}

    fn save(&self) -> Saved {
        Saved::from(self)
    }

    fn restore(saved: Saved) -> Result<Self, Inconsistent> {
        saved.try_into()
    }
}
