//! The moves of a game that has been played: the answers that could change its best sure score.

use std::ops::Range;

use crate::engine::Dice;
use crate::engine::save::Past;
use crate::games::adventure::{Adventure, Event, Phase};

pub struct Timeline<'p> {
    pub answers: Vec<&'p str>,
    pub moves: Vec<Move>,
    pub start: Moment,
}

#[derive(Clone, Copy)]
pub struct Move {
    /// Its position among the answers.
    pub answer: usize,
    /// It dodged a trap that could have hit, so the best sure score may have risen.
    pub is_lucky: bool,
    /// It came before the hero had set out.
    pub makes_hero: bool,
}

/// The game after some of the answers.
#[derive(Clone)]
pub struct Moment {
    pub game: Adventure,
    pub dice: Dice,
    pub answers: usize,
}

impl<'p> Timeline<'p> {
    pub fn new(past: &'p Past<Adventure>) -> Self {
        let start = Moment { game: past.state.with_secrets_known(), dice: past.dice.clone(), answers: 0 };
        let (answers, mut now): (Vec<_>, _) = (past.answers.lines().collect(), start.clone());
        let moves = answers.iter().filter_map(|answer| now.play(answer)).collect();
        Self { answers, moves, start }
    }

    /// Plays on from an earlier moment until just before a move. Past the last move, that is the end.
    pub fn before(&self, position: usize, earlier: &Moment) -> Moment {
        let (mut now, end) =
            (earlier.clone(), self.moves.get(position).map_or(self.answers.len(), |next| next.answer));
        self.answers[earlier.answers..end].iter().for_each(|answer| _ = now.play(answer));
        now
    }

    pub fn has_luck(&self, moves: Range<usize>) -> bool {
        self.moves[moves].iter().any(|played| played.is_lucky)
    }
}

impl Moment {
    /// Gives `None` for an answer that can't have lost or gained anything: the only one that there was, or a
    /// step that can be taken back for nothing.
    fn play(&mut self, answer: &str) -> Option<Move> {
        let (game, position) = (&mut self.game, self.answers);
        self.answers += 1;
        let (action, before, from) = (game.understand(answer).ok()?, game.phase(), game.room());
        let is_forced = before == Phase::Fight && game.monsters_here().count() == 1;
        let (mut has_dodged, mut has_paid) = (false, false);
        game.perform(&action, &mut self.dice, &mut |event| match event {
            Event::TrapDodged { .. } => has_dodged = true,
            Event::TrapSprung { .. } | Event::DoorOpened { .. } | Event::Paid { .. } => has_paid = true,
            _ => {}
        });
        let (motor, dexterity) = (game.motor(), game.hero().stats.dexterity);
        let is_lucky = has_dodged && motor.worst_trap_damage(game.room(), dexterity) > 0;
        let is_free_step = (before, game.phase()) == (Phase::Move, Phase::Move)
            && from != game.room()
            && !has_paid
            && motor.worst_trap_damage(from, dexterity) == 0;
        (is_lucky || !(is_forced || is_free_step)).then_some(Move {
            answer: position,
            is_lucky,
            makes_hero: !before.has_hero(),
        })
    }
}
