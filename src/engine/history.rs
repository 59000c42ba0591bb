use super::save::Past;
use super::{Dice, Game, sanitize};

/// Undo replays from a checkpoint, and one is made after this many answers.
const CHECKPOINT_SPACING: usize = 1000;

/// Past this many bytes of answers, the oldest are forgotten, so that memory stays flat.
const LONGEST_PAST: usize = 256 << 10;

/// A game and its dice, with the way back to its start.
pub struct History<G: Game> {
    game: G,
    dice: Dice,
    past: Past<G>,
    checkpoint: Checkpoint<G>,
    /// No answer is forgotten, however many there are.
    pub keeps_all: bool,
    /// A hint, a rewind or a review has been used. No undo takes that back.
    pub is_helped: bool,
    /// How often the player has gone back, by one answer or by several.
    pub undos: u32,
}

/// A copy of the game, and the actions taken since.
struct Checkpoint<G: Game> {
    game: G,
    dice: Dice,
    /// How many bytes of the past's answers came before it.
    offset: usize,
    actions: Vec<G::Action>,
}

impl<G: Game> Checkpoint<G> {
    fn new(game: &G, dice: &Dice, offset: usize) -> Self {
        Self { game: game.clone(), dice: dice.clone(), offset, actions: Vec::new() }
    }
}

impl<G: Game> History<G> {
    pub fn new(game: G, dice: Dice) -> Self {
        let past = Past { dice: dice.clone(), state: game.clone(), answers: String::new() };
        let checkpoint = Checkpoint::new(&game, &dice, 0);
        Self { checkpoint, past, game, dice, keeps_all: false, is_helped: false, undos: 0 }
    }

    /// Plays a past again. It gives `None` if an answer is refused, or comes after the end.
    pub fn replay(past: Past<G>) -> Option<Self> {
        Self::new(past.state, past.dice).after(past.answers.lines())
    }

    /// Gives the game as it was this many answers ago.
    pub fn earlier(&self, answers_ago: usize) -> Option<Self> {
        let Past { state, dice, answers } = &self.past;
        let start = Self { keeps_all: self.keeps_all, ..Self::new(state.clone(), dice.clone()) };
        start.after(answers.lines().take(answers.lines().count().saturating_sub(answers_ago)))
    }

    fn after<'a>(mut self, answers: impl Iterator<Item = &'a str>) -> Option<Self> {
        for answer in answers {
            self.game.outcome().is_none().then_some(())?;
            self.answer(&sanitize(answer), &mut |_| {}).ok()?;
        }
        Some(self)
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn dice(&self) -> &Dice {
        &self.dice
    }

    pub fn past(&self) -> &Past<G> {
        &self.past
    }

    pub fn answer(&mut self, answer: &str, emit: &mut impl FnMut(G::Event<'_>)) -> Result<(), G::Refusal> {
        let action = self.game.parse(answer)?;
        if self.checkpoint.actions.len() == CHECKPOINT_SPACING {
            self.move_checkpoint();
        }
        self.game.apply(&action, &mut self.dice, emit);
        self.checkpoint.actions.push(action);
        self.past.answers.extend([answer, "\n"]);
        if self.game.at_milestone() {
            *self = Self {
                is_helped: self.is_helped,
                undos: self.undos,
                ..Self::new(self.game.clone(), self.dice.clone())
            };
        }
        Ok(())
    }

    fn move_checkpoint(&mut self) {
        if self.past.answers.len() > LONGEST_PAST && !self.keeps_all {
            self.past.state.clone_from(&self.checkpoint.game);
            self.past.dice.clone_from(&self.checkpoint.dice);
            self.past.answers.drain(..self.checkpoint.offset);
        }
        self.checkpoint = Checkpoint::new(&self.game, &self.dice, self.past.answers.len());
    }

    /// Takes back the last accepted answer, dice included. It gives false if there is none.
    pub fn undo(&mut self) -> bool {
        let Some(answers) = self.past.answers.strip_suffix('\n') else { return false };
        self.past.answers.truncate(answers.rfind('\n').map_or(0, |end| end + 1));
        if self.checkpoint.actions.pop().is_some() {
            self.rebuild();
        } else if let Some(earlier) = self.earlier(0) {
            *self = Self { is_helped: self.is_helped, undos: self.undos, ..earlier };
        }
        true
    }

    /// Plays the accepted answers again from the checkpoint, which also mends a turn that a panic cut short.
    pub fn rebuild(&mut self) {
        self.game.clone_from(&self.checkpoint.game);
        self.dice.clone_from(&self.checkpoint.dice);
        for action in &self.checkpoint.actions {
            self.game.apply(action, &mut self.dice, &mut |_| {});
        }
    }
}
