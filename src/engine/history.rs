use super::{Dice, Game};

/// Checkpoints are this many answers apart, so undo reaches at least this deep.
const CHECKPOINT_SPACING: usize = 1000;

/// A game and its dice, with what it takes to undo their turns.
///
/// Undo replays from a checkpoint, so a turn costs one stored action, and memory stays flat.
pub struct History<G: Game> {
    game: G,
    dice: Dice,
    recent: Checkpoint<G>,
    older: Option<Checkpoint<G>>,
}

/// A copy of the game, and the actions taken since.
struct Checkpoint<G: Game> {
    game: G,
    dice: Dice,
    actions: Vec<G::Action>,
}

impl<G: Game> Checkpoint<G> {
    fn from(game: &G, dice: &Dice) -> Self {
        Self { game: game.clone(), dice: dice.clone(), actions: Vec::new() }
    }
}

impl<G: Game> History<G> {
    pub fn new(game: G, dice: Dice) -> Self {
        Self { recent: Checkpoint::from(&game, &dice), older: None, game, dice }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn dice(&self) -> &Dice {
        &self.dice
    }

    pub fn answer(&mut self, answer: &str, emit: &mut impl FnMut(G::Event<'_>)) -> Result<(), G::Refusal> {
        let action = self.game.parse(answer)?;
        if self.recent.actions.len() == CHECKPOINT_SPACING {
            self.older = Some(std::mem::replace(&mut self.recent, Checkpoint::from(&self.game, &self.dice)));
        }
        self.game.apply(&action, &mut self.dice, emit);
        self.recent.actions.push(action);
        Ok(())
    }

    /// Takes back the last accepted answer, dice included. It gives false if there is none.
    pub fn undo(&mut self) -> bool {
        if self.recent.actions.is_empty() {
            match self.older.take() {
                Some(older) => self.recent = older,
                None => return false,
            }
        }
        self.recent.actions.pop();
        self.rebuild();
        true
    }

    /// Plays the accepted answers again from the checkpoint, which also mends a turn that a panic cut short.
    pub fn rebuild(&mut self) {
        self.game.clone_from(&self.recent.game);
        self.dice.clone_from(&self.recent.dice);
        for action in &self.recent.actions {
            self.game.apply(action, &mut self.dice, &mut |_| {});
        }
    }

    /// Makes all that has been played so far final.
    pub fn forget_history(&mut self) {
        self.recent = Checkpoint::from(&self.game, &self.dice);
        self.older = None;
    }
}
