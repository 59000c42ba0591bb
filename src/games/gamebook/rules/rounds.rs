//! The rounds of a fight.

use super::event::Event;
use super::fight::{self, Fight, Roll, Sum, Turn};
use super::state::{Gamebook, Phase};
use super::turns::Emit;
use crate::engine::{Dice, Outcome, Seed};
use crate::games::gamebook::book::{Creature, CreatureKind};

/// `/auto` plays this many sums one by one. A fight can need a billion.
const SUMS_PLAYED: usize = 1000;

impl Gamebook {
    /// Settles the fight that has begun, if the book has no sums. One that nobody can end leaves no way on.
    pub fn skip_sums(&mut self, dice: &mut Dice, emit: Emit<'_>) {
        match self.phase {
            Phase::Fight(_) if self.book.has_sums => {}
            Phase::Fight(fight) if self.is_stalemate(self.hero.equipped, &self.book[fight.enemy]) => {
                self.phase = Phase::Over(Outcome::Lost)
            }
            _ => self.finish_fight(dice, emit),
        }
    }

    pub fn finish_fight(&mut self, dice: &mut Dice, emit: Emit<'_>) {
        for _ in 0..SUMS_PLAYED {
            let Phase::Fight(fight) = self.phase else { return };
            self.exchange_blows(fight, true, Roll::against, dice, emit);
        }
        self.settle_fight(Roll::BEST, dice, emit);
    }

    /// Gives the game as it will be once its fight is over, if every sum is right and every blow has this roll.
    pub fn after_fight(&self, roll: Roll) -> Self {
        let mut game = self.clone();
        game.settle_fight(roll, &mut Dice::new(Seed(0)), &mut |_| {});
        game
    }

    /// Plays only the last round, which is two sums at most. A fight that would never end goes on.
    fn settle_fight(&mut self, roll: Roll, dice: &mut Dice, emit: Emit<'_>) {
        self.skip_rounds(roll);
        for _ in 0..2 {
            let Phase::Fight(fight) = self.phase else { return };
            self.exchange_blows(fight, true, |_, _| roll, dice, emit);
        }
    }

    /// Takes off the health that both sides lose, with right sums and this roll, in all the rounds that
    /// both survive.
    fn skip_rounds(&mut self, roll: Roll) {
        let Phase::Fight(mut fight) = self.phase else { return };
        let enemy = &self.book[fight.enemy];
        let (dealt, taken) =
            (self.blow(self.hero.equipped, true, enemy, roll).damage, fight::enemy_blow(enemy, true));
        let survived = [(fight.enemy_health, dealt), (self.hero.stats.health, taken)];
        let rounds = survived
            .into_iter()
            .filter_map(|(health, blow)| fight::blows_survived(health, blow))
            .min()
            .unwrap_or(0);
        fight.enemy_health -= rounds * dealt;
        self.hero.hurt(rounds * taken);
        self.phase = Phase::Fight(fight);
    }

    /// Plays what follows one sum.
    pub fn exchange_blows(
        &mut self,
        mut fight: Fight,
        right: bool,
        roll: impl FnOnce(&Creature, &mut Dice) -> Roll,
        dice: &mut Dice,
        emit: Emit<'_>,
    ) {
        let enemy = &self.book[fight.enemy];
        if fight.turn == Turn::Attack {
            let blow = self.blow(self.hero.equipped, right, enemy, roll(enemy, dice));
            fight.enemy_health = (fight.enemy_health - blow.damage).max(0);
            emit(Event::HeroStrikes { enemy, blow, enemy_health: fight.enemy_health });
            if fight.enemy_health == 0 {
                emit(Event::EnemyDefeated { enemy });
                return self.follow(fight.choice, emit);
            }
        }
        let turn = if (fight.turn, enemy.kind) == (Turn::Attack, CreatureKind::Monster) {
            Turn::Defend
        } else {
            let damage = fight::enemy_blow(enemy, right);
            self.hero.hurt(damage);
            emit(Event::EnemyStrikes { enemy, damage, health: self.hero.stats.health });
            Turn::Attack
        };
        self.phase = if self.hero.is_dead() {
            Phase::Over(Outcome::Lost)
        } else {
            Phase::Fight(Fight { turn, sum: Sum::roll(dice), ..fight })
        };
    }
}
