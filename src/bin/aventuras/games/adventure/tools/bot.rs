use std::sync::Arc;

use super::tally::{self, Played};
use crate::engine::{Deadline, Dice, Seed};
use crate::games::adventure::solver::Hero;
use crate::games::adventure::world::Sight;
use crate::games::adventure::{Action, Adventure, Coins, Id, Item, Motor, Phase, Points, Sala, Skill, Stats};

const MOVES_PER_ROOM: usize = 20;
const TURNS_PER_CLOCK_READ: u64 = 256;

/// Plays through the real rules as a curious player might: new rooms first, and the most valuable loot.
/// Where it has sight, it keeps out of a room whose monsters it can't beat.
pub struct Bot {
    motor: Arc<Motor>,
    /// Without one, each game gets a random hero.
    hero: Option<Hero>,
    /// Each game passes its handle to the next, since threads that clone one `Arc` slow each other.
    spare: Option<Arc<Motor>>,
    dice: Dice,
    visits: Vec<u32>,
    /// The rooms with visits, so that a short game in a large world is quick to forget.
    visited: Vec<Id<Sala>>,
}

impl Bot {
    pub fn new(motor: &Arc<Motor>, hero: Option<Hero>, seed: Seed) -> Self {
        let (visits, dice) = (vec![0; motor.grid.room_count()], Dice::new(seed));
        Self { motor: Arc::clone(motor), hero, spare: None, dice, visits, visited: Vec::new() }
    }

    /// Plays one game, or gives `None` if the deadline passes first.
    pub fn play(&mut self, deadline: Deadline) -> Option<Played> {
        self.visited.drain(..).for_each(|room| self.visits[room.index()] = 0);
        self.visit(self.motor.start);
        let hero = self.hero.unwrap_or_else(|| self.random_hero());
        let mut game = Adventure::new(self.spare.take().unwrap_or_else(|| Arc::clone(&self.motor)));
        let mut moves_left = MOVES_PER_ROOM * self.visits.len();
        for turn in 1_u64.. {
            let action = match game.phase() {
                Phase::Name => Some(Action::Name("Bot".into())),
                Phase::Hero => hero.listed.map(Action::Hero),
                Phase::Points(skill) => Some(Action::Points(skill, hero.stats[skill])),
                Phase::Fight => game.monsters_here().next().map(|(monster, _)| Action::Attack(monster)),
                Phase::Loot => Some(best_item(&game).map_or(Action::StopLooting, Action::Take)),
                Phase::Move if moves_left > 0 && !game.progress.is_stuck => {
                    moves_left -= 1;
                    self.choose_purchase(&game).or_else(|| self.choose_exit(&game).map(Action::Enter))
                }
                Phase::Move | Phase::Over(_) => None,
            };
            let Some(action) = action else { break };
            game.perform(&action, &mut self.dice, &mut |_| {});
            if turn % TURNS_PER_CLOCK_READ == 0 && deadline.has_passed() {
                return None;
            }
        }
        let played = tally::result_of(&game);
        self.spare = Some(game.motor);
        Some(played)
    }

    fn random_hero(&mut self) -> Hero {
        let heroes = self.motor.heroes();
        if heroes.is_empty() {
            return Hero { stats: random_split(self.motor.points(), &mut self.dice), listed: None };
        }
        let position = self.dice.index(heroes.len());
        Hero { stats: heroes[position].stats, listed: Some(position) }
    }

    fn choose_purchase(&mut self, game: &Adventure) -> Option<Action> {
        let (shop, _) = game.affordable_shop(game.room())?;
        Some(Action::Buy(self.dice.index(shop.offers.len())))
    }

    /// Picks one of the least visited neighbours at random.
    fn choose_exit(&mut self, game: &Adventure) -> Option<Id<Sala>> {
        let (mut rooms, mut count, mut least) = ([game.room(); 5], 0, u32::MAX);

        let looks_safe = |room| self.motor.conventions.sight == Sight::Nothing || game.can_clear(room);
        for (_, room) in game.open_ways(game.room()).filter(|&(_, room)| looks_safe(room)) {
            let visits = self.visits[room.index()];
            if visits < least {
                (least, count) = (visits, 0);
            }
            if visits == least {
                rooms[count] = room;
                count += 1;
            }
        }
        let room = *self.dice.pick(&rooms[..count])?;
        self.visit(room);
        Some(room)
    }

    fn visit(&mut self, room: Id<Sala>) {
        if self.visits[room.index()] == 0 {
            self.visited.push(room);
        }
        self.visits[room.index()] += 1;
    }
}

/// Finds the most valuable item that fits. `max_by_key` would make `simulate` a fifth slower.
fn best_item(game: &Adventure) -> Option<Id<Item>> {
    let (mut best, mut most) = (None, Coins(0));
    for (id, item) in game.items_here() {
        if item.value >= most && game.hero().can_take(item).is_ok() {
            (best, most) = (Some(id), item.value);
        }
    }
    best
}

/// Spends every point: three cuts share out what the minimums leave.
fn random_split(points: Points, dice: &mut Dice) -> Stats {
    let spare = points.spare();
    let mut cuts = [0, dice.roll(0..=spare), dice.roll(0..=spare), dice.roll(0..=spare), spare];
    cuts.sort_unstable();
    let mut hero = points.least();
    for (skill, cut) in Skill::ALL.into_iter().zip(cuts.windows(2)) {
        hero[skill] += cut[1] - cut[0];
    }
    hero
}
