use std::borrow::Cow;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::save::{Inconsistent, WorldLabel};
use super::view::{Ask, Choices, Intent, Spot, View};
use super::{Advisor, Dice, Hint, Language, Look, Page, Prompt, Reviewer, Translated};

/// The rules of a turn-based game: a state that waits at a prompt.
///
/// It is cloned for undo, so whatever never changes belongs behind an `Arc`.
pub trait Game: Clone + Send + 'static {
    /// Names the game in saves, recordings and the data folder.
    const NAME: &'static str;

    /// The slash commands that only this game has. Unless one is a `shorthand`, `parse` gets it by its
    /// English name, and it is recorded and undone as any answer is.
    const COMMANDS: &'static [Command] = &[];

    /// An answer that `parse` accepted. Applying it cannot fail.
    type Action;
    /// Something that happened. In JSON, an object with a `type`.
    type Event<'a>: Serialize;
    /// Why an answer was not accepted. In JSON, an object with a `reason`.
    type Refusal: Serialize;
    /// The stored shape of the whole state, which later releases must still read.
    type Saved: Serialize + DeserializeOwned;

    /// Tells what an answer means now, or why it is refused. It changes nothing.
    fn parse(&self, answer: &str) -> Result<Self::Action, Self::Refusal>;

    /// Tells what an answer stands for, if it is no turn of its own. Such an answer never reaches `parse`, is
    /// not recorded, and is not among the choices.
    fn shorthand(&self, _answer: &str, _language: Language) -> Option<Shorthand<Self::Event<'_>>> {
        None
    }

    /// Takes a turn, and emits all that happens up to the next prompt.
    fn apply(&mut self, action: &Self::Action, dice: &mut Dice, emit: &mut impl FnMut(Self::Event<'_>));

    /// Emits what a new game says before its first prompt.
    fn begin(&self, emit: &mut impl FnMut(Self::Event<'_>)) {
        self.look(emit);
    }

    /// Emits the place again, with all that is needed to answer the prompt.
    fn look(&self, emit: &mut impl FnMut(Self::Event<'_>));

    /// Emits the hero and what they carry.
    fn inventory(&self, emit: &mut impl FnMut(Self::Event<'_>));

    /// Describes what the game waits for. A pipe never asks for it, so it may be slower than a turn.
    fn prompt(&self, language: Language) -> Prompt;

    /// Gives the answers that Tab offers.
    fn completions(&self, language: Language) -> Vec<String> {
        self.prompt(language).into_choices()
    }

    /// Gives the `status` of JSON, which holds only what the player may know.
    fn status(&self) -> impl Serialize;

    /// Tells how the game ended, or gives `None` while it goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// Names the ending that was reached, for `--expect ending:ID`.
    fn ending(&self) -> Option<&str> {
        None
    }

    /// Makes what answers `/hint`, if this game has hints.
    fn advisor(&self) -> Option<Box<dyn Advisor<Self>>> {
        None
    }

    /// Makes what answers `/review` and `/rewind`, if this game has them. The full screen names the world.
    fn reviewer(&self, _on_screen: Option<&WorldLabel>) -> Option<Box<dyn Reviewer<Self>>> {
        None
    }

    /// Makes what shows this game on the full screen.
    fn presenter(&self, _world: &WorldLabel) -> Box<dyn Presenter<Self>>
    where
        Self: Wording,
    {
        Box::new(LinePresenter)
    }

    /// Gives the `score` of JSON, once the game is won or lost.
    fn score(&self) -> impl Serialize;

    /// Tells whether the last action reached a point that is stored outside the game, and so can't be undone.
    fn at_milestone(&self) -> bool {
        false
    }

    /// Gives the whole state in its stored shape.
    fn save(&self) -> Self::Saved;

    /// Rebuilds a saved game. Saves get edited, so this must refuse any state that the rules can't play on from.
    fn restore(saved: Self::Saved) -> Result<Self, Inconsistent>;
}

/// What an answer that is no turn stands for.
pub enum Shorthand<Event> {
    /// `/save`, as a numbered "save" is.
    Save,
    /// Something to show, such as a list of places.
    Show(Event),
    /// These answers, each played and recorded as if it had been typed, until one is refused or the game ends.
    Answers(Vec<String>),
}

/// A game's sentences, in every language.
pub trait Wording: Game {
    /// Says what an event means.
    fn narrate(event: &Self::Event<'_>, page: &mut Page);

    /// Writes an event as JSON's objects, of which it usually makes one.
    fn write_json(event: &Self::Event<'_>, objects: &mut Vec<Box<RawValue>>) {
        objects.extend(to_raw_value(event));
    }

    /// Says why an answer was refused.
    fn explain(&self, refusal: &Self::Refusal, page: &mut Page);

    /// Gives the prompt's text: one line, with its trailing space.
    fn question(&self, language: Language) -> Cow<'static, str>;

    /// Gives the prompt for a person at a terminal.
    fn question_at_terminal(&self, language: Language) -> Cow<'static, str> {
        self.question(language)
    }

    /// Says what can be typed now.
    fn help(&self, page: &mut Page);
}

/// Shows one game on the full screen. By default it shows the line game's own text and prompt.
pub trait Presenter<G: Wording> {
    /// Describes the game as it stands.
    fn view(&mut self, game: &G, language: Language) -> View {
        let ask = match game.outcome() {
            Some(outcome) => Ask::ending(outcome == Outcome::Won, "", language),
            None => Ask::of(game.prompt(language), &game.question(language)),
        };
        let mut help = Page::new(language, Look::Drawn);
        game.help(&mut help);
        View { help: help.text().to_owned(), ..View::new(G::NAME, ask) }
    }

    /// Works as `view` does, but the map shows the surroundings of a spot.
    fn view_round(&mut self, game: &G, _spot: Option<Spot>, language: Language) -> View {
        self.view(game, language)
    }

    /// Says an event in the log, unless the view shows it already.
    fn tell(&self, event: &G::Event<'_>, page: &mut Page) {
        G::narrate(event, page);
    }

    /// Tells whether the hero pays something at this event. A walk of many steps stops there.
    fn stops_travel(&self, _event: &G::Event<'_>) -> bool {
        false
    }

    /// Gives what a hint leads to, for the player to pick.
    fn offer(&self, _game: &G, _hint: &Hint, _language: Language) -> Option<Choices> {
        None
    }

    /// Says a hint's answer as the view offers it.
    fn advise(&self, _game: &G, _hint: &Hint, _page: &mut Page) {}

    /// Gives the walk to a destination on the map or the reason against it, if the player knows a way.
    fn route(&self, _game: &G, _destination: Spot, _language: Language) -> Option<Intent> {
        None
    }

    /// Makes the game that "again" starts, given this one at its earliest known point.
    fn again(&self, first: &G, _dice: &mut Dice) -> G {
        first.clone()
    }
}

struct LinePresenter;

impl<G: Wording> Presenter<G> for LinePresenter {}

/// A slash command, as `/help` lists it.
pub struct Command {
    pub name: Translated<&'static str>,
    pub purpose: Translated<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Quit,
}
