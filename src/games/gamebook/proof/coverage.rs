//! A few games that between them reach every ending and take every live choice.

use std::collections::BTreeSet;

use super::content;
use super::model::graph::{Step, StepKind};
use super::model::health::Damage;
use super::model::operation::Direction;
use super::model::{Drops, Model, States};
use super::scripts::{Found, is_alive, script};
use super::search::goals::Goals;
use super::search::route::RouteQuery;
use super::sets::Result;
use super::verdicts::Content;
use crate::engine::Seed;
use crate::games::gamebook::book::SceneKind;
use crate::games::gamebook::readers::scripted::{Plan, Reader};
use crate::games::gamebook::rules::fight::Roll;
use crate::games::gamebook::rules::turns::Action;

/// What a choice leaves behind. A game takes the cheapest first, so that it covers many choices.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cost {
    Nothing,
    /// It leads to another scene, from which there is a way back.
    TheScene,
    /// There is no way back from where it leads.
    TheWayBack,
    TheGame,
}

/// A choice at one node, with the states in which it is sure to be survived.
struct SafeChoice {
    content: Content,
    cost: Cost,
    states: States,
}

pub struct Coverage<'a> {
    model: &'a Model<'a>,
    goals: Goals<Content>,
    choices: Vec<Vec<SafeChoice>>,
    /// The choices and endings that no game has covered yet.
    open: &'a mut BTreeSet<Content>,
}

impl<'a> Coverage<'a> {
    pub fn new(model: &'a Model<'a>, open: &'a mut BTreeSet<Content>) -> Result<Self> {
        let (graph, assumed) = (&model.graph, model.assuming(Damage::WORST, Drops::None));
        let safe_choice = |step: Step, index| {
            let (mut steps, mut set) = (vec![step], model.space.all.clone());
            while let Some(last) = steps.last().filter(|last| graph.nodes[last.to].moment.is_on_the_way()) {
                steps.push(graph.steps[last.to][0]);
            }
            for &step in steps.iter().rev() {
                set = model.take(step, assumed, &set, Direction::Backward)?;
            }
            let cost = match model.book[graph.nodes[step.to].scene].kind {
                SceneKind::Ending(_) => Cost::TheGame,
                _ if graph.region_of[step.to] != graph.region_of[step.from] => Cost::TheWayBack,
                _ if graph.nodes[step.to].scene != graph.nodes[step.from].scene => Cost::TheScene,
                _ => Cost::Nothing,
            };
            Ok(SafeChoice {
                content: Content::Choice(graph.nodes[step.from].scene, index),
                cost,
                states: States { node: step.from, set },
            })
        };
        let choices_among = |steps: &Vec<Step>| {
            let choices = steps.iter().filter_map(|&step| match step.kind {
                StepKind::Choose(index) => Some(safe_choice(step, index)),
                _ => None,
            });
            choices.collect()
        };
        let choices = graph.steps.iter().map(choices_among).collect::<Result<_>>()?;
        Ok(Self { model, goals: content::goals(model)?, choices, open })
    }

    /// Adds games for as long as each covers something new. One that a limit cuts short is added too.
    pub fn play(&mut self, seed: Seed, games: &mut Vec<Reader>) -> Result<()> {
        while !self.open.is_empty() {
            let (open_before, mut reader) = (self.open.len(), Reader::new(self.model.book, seed));
            let played = self.play_one(&mut reader);
            if self.open.len() == open_before {
                return played;
            }
            games.push(reader);
            played?;
        }
        Ok(())
    }

    fn play_one(&mut self, reader: &mut Reader) -> Result<()> {
        let open_before = self.open.len();
        self.cover_all_in_reach(reader)?;
        if self.open.len() == open_before {
            // What is left needs a drop, luck or a death, which only a search for it alone allows.
            let goals = self.goals.states(|content| self.open.contains(&content));
            let Found::Script(script) = script(self.model, &goals, true, reader.seed(), is_alive)? else {
                return Ok(());
            };
            *reader = script.reader;
            let (scene, game) = (reader.game.scene_id(), &reader.game);
            let is_wanted = |&index: &usize| {
                self.open.contains(&Content::Choice(scene, index)) && game.can(Action::Choose(index))
            };
            if let Some(index) = (0..game.scene().choices.len()).find(is_wanted) {
                take(reader, index);
            }
            self.cover_all_in_reach(reader)?;
        }
        self.go(reader, &self.model.endings(|_| true))?;
        self.note(reader);
        Ok(())
    }

    fn cover_all_in_reach(&mut self, reader: &mut Reader) -> Result<()> {
        self.note(reader);
        while self.take_one_more(reader)? {
            self.note(reader);
        }
        self.go(reader, &self.model.endings(|ending| self.open.contains(&Content::Scene(ending))))?;
        self.note(reader);
        Ok(())
    }

    fn note(&mut self, reader: &mut Reader) {
        let choices = reader.choices.drain(..).map(|(scene, index)| Content::Choice(scene, index));
        for covered in choices.chain(reader.game.ending_reached().map(Content::Scene)) {
            self.open.remove(&covered);
        }
    }

    /// Goes to the nearest open choice that gives up least, and takes it. Tells whether there was one.
    fn take_one_more(&self, reader: &mut Reader) -> Result<bool> {
        let Some(here) = self.position(reader)? else { return Ok(false) };
        let (graph, is_open) =
            (&self.model.graph, |choice: &&SafeChoice| self.open.contains(&choice.content));
        let region = graph.region_of[here.node];
        let (near, far) = (&graph.regions[region..=region], &graph.regions[region..]);
        for (regions, cost) in
            [(near, Cost::TheScene), (near, Cost::TheWayBack), (far, Cost::TheWayBack), (far, Cost::TheGame)]
        {
            if self.take_here(reader, cost)? {
                return Ok(true);
            }
            let choices =
                regions.iter().flat_map(|region| &region.nodes).flat_map(|&node| &self.choices[node]);
            let goals: Vec<_> = choices
                .filter(is_open)
                .filter(|choice| choice.cost <= cost)
                .map(|choice| choice.states.clone())
                .collect();
            if self.go(reader, &goals)? {
                return self.take_here(reader, cost);
            }
        }
        Ok(false)
    }

    fn take_here(&self, reader: &mut Reader, cost: Cost) -> Result<bool> {
        let Some(here) = self.position(reader)? else { return Ok(false) };
        let mut choices: Vec<_> = self.choices[here.node]
            .iter()
            .filter(|choice| choice.cost <= cost && self.open.contains(&choice.content))
            .collect();
        choices.sort_by_key(|choice| choice.cost);
        for choice in choices {
            if let (Content::Choice(_, index), true) = (choice.content, choice.states.set.meets(&here.set)?) {
                return Ok(take(reader, index));
            }
        }
        Ok(false)
    }

    fn position(&self, reader: &Reader) -> Result<Option<States>> {
        Ok(self.model.origin(&reader.game)?.map(|origin| origin.states))
    }

    /// Goes to the nearest of the goals that needs no luck and no drop. Tells whether there was one.
    fn go(&self, reader: &mut Reader, goals: &[States]) -> Result<bool> {
        let Some(origin) = self.model.origin(&reader.game)?.filter(|_| !goals.is_empty()) else {
            return Ok(false);
        };
        let query = RouteQuery::new(self.model, &origin, goals, Damage::WORST);
        let route = query.route_without_drops()?;
        Ok(route.is_some_and(|route| reader.follow(&query.shorten(route).plan, Reader::finish_fight)))
    }
}

/// Takes one choice, with the best weapon for its fight, and tells whether it was open.
fn take(reader: &mut Reader, index: usize) -> bool {
    let plan = Plan { points: [0, 0], roll: Roll::WORST, actions: vec![Action::Choose(index)] };
    reader.follow(&plan, Reader::finish_fight)
}
