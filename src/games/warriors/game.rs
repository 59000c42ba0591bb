//! A run as the engine sees it.

use serde::Serialize;
use serde_json::json;

use super::event::{Event, Refusal};
use super::fight::Choosing;
use super::hero::Attribute;
use super::rules::Action;
use super::saved;
use super::state::{LastAction, Warriors};
use super::view::WarriorsView;
use crate::engine::save::{Inconsistent, WorldLabel};
use crate::engine::{Dice, Expects, Game, Language, Outcome, Presenter, Prompt};

impl Game for Warriors {
    const NAME: &'static str = "warriors";

    type Action = Action;
    type Event<'a> = Event<'a>;
    type Refusal = Refusal;
    type Saved = Self;

    fn parse(&self, answer: &str) -> Result<Action, Refusal> {
        self.parse_answer(answer)
    }

    fn apply(&mut self, action: &Action, dice: &mut Dice, emit: &mut impl FnMut(Event<'_>)) {
        self.perform(*action, dice, emit);
    }

    fn begin(&self, emit: &mut impl FnMut(Event<'_>)) {
        emit(Event::Hero { hero: &self.hero });
        emit(Event::Start);
        self.present(emit);
    }

    fn look(&self, emit: &mut impl FnMut(Event<'_>)) {
        if let Some(fight) = &self.fight {
            emit(Event::Enemy { enemy: &fight.enemy });
            emit(match fight.choosing {
                Choosing::Action => Event::Spells { fight, mana: self.mana },
                Choosing::Spell => Event::Round { game: self, fight },
            });
        }
        self.present(emit);
    }

    fn inventory(&self, emit: &mut impl FnMut(Event<'_>)) {
        emit(Event::Hero { hero: &self.hero });
        if let Some(fight) = &self.fight {
            emit(Event::Spells { fight, mana: self.mana });
        }
    }

    fn prompt(&self, language: Language) -> Prompt {
        let id = match self.fight.as_ref().map(|fight| fight.choosing) {
            None => "move",
            Some(Choosing::Action) => "action",
            Some(Choosing::Spell) => "spell",
        };
        Prompt { id, expects: Expects::Choice(self.choices(language)) }
    }

    fn status(&self) -> impl Serialize {
        let (hero, place) = (&self.hero, self.board.player());
        json!({
            "name": hero.name,
            "class": hero.class,
            "level": hero.level,
            "experience": hero.experience,
            "next_level": hero.next_level(),
            "life": self.life,
            "max_life": hero.max_life(),
            "mana": self.mana,
            "max_mana": hero.max_mana(),
            "strength": hero.attribute(Attribute::Strength),
            "dexterity": hero.attribute(Attribute::Dexterity),
            "charisma": hero.attribute(Attribute::Charisma),
            "immunity": hero.class.immunity(),
            "map": self.map,
            "row": place.row,
            "column": place.column,
            "board": self.board.known(),
            "enemy": self.fight.as_ref().map(|fight| fight.enemy.visible()),
            "spells": self.fight.as_ref().map_or(&[][..], |fight| &fight.spells),
        })
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.life == 0 {
            Some(Outcome::Lost)
        } else {
            (self.last_action == LastAction::Quit).then_some(Outcome::Quit)
        }
    }

    fn presenter(&self, _: &WorldLabel) -> Box<dyn Presenter<Self>> {
        Box::new(WarriorsView)
    }

    fn score(&self) -> impl Serialize {
        self.gains().maps
    }

    /// A portal counts with or without an account, so that a recording, which has none, undoes the same answers.
    fn at_milestone(&self) -> bool {
        self.last_action == LastAction::PortalCrossed
    }

    fn save(&self) -> Self {
        self.clone()
    }

    fn restore(game: Self) -> Result<Self, Inconsistent> {
        saved::check(&game).map(|()| game)
    }
}
