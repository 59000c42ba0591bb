use super::maze::{Area, Maze};
use super::problem::{DEADLY, Loot, Problem};
use super::situation::Situation;

/// What sets one branch of a hero's tours apart from the others.
#[derive(Clone, Default)]
pub struct Decisions(Vec<Decision>);

#[derive(Clone, Copy)]
pub enum Decision {
    Enter(Area),
    Shun(Area),
    Take(Loot),
    Leave(Loot),
}

impl Decisions {
    pub fn with(&self, decision: Decision) -> Self {
        Self(self.0.iter().copied().chain([decision]).collect())
    }

    /// `None` if they cost more life than there is.
    pub fn situation<'m>(&self, problem: &'m Problem<'m>, maze: &'m Maze) -> Option<Situation<'m>> {
        let mut situation = Situation::at_outset(problem, maze);
        for &decision in &self.0 {
            match decision {
                Decision::Enter(area) => {
                    situation.spent += situation.toll(area);
                    situation.cost[area] = maze.trap[area];
                    situation.required.push(area);
                }
                Decision::Shun(area) => situation.cost[area] = DEADLY,
                Decision::Take(loot) => {
                    situation.taken.push(loot);
                    situation.settled.push(loot.item);
                    situation.required.push(maze.holding(&loot));
                }
                Decision::Leave(loot) => situation.settled.push(loot.item),
            }
        }
        (situation.spent <= maze.budget).then_some(situation)
    }
}
