//! A book's steps as operations on sets of states. They mirror `rules/turns.rs`, and the tests compare the two.

use super::graph::{NodeId, Step, StepKind};
use super::health::Damage;
use super::layout::Register;
use super::operation::{self, Direction, Operation};
use super::{Assumptions, Model};
use crate::games::gamebook::book::condition::Variable;
use crate::games::gamebook::book::{Choice, CounterId, CreatureId, Effect, ItemId, ItemOrFlag, Rule, Wounds};
use crate::games::gamebook::proof::sets::{Bit, Result, Set, digits, weights};

impl Model<'_> {
    /// Gives the states that follow from these by a step, or those that lead to them.
    pub fn take(&self, step: Step, assumed: Assumptions, states: &Set, direction: Direction) -> Result<Set> {
        self.space.check_limits()?;
        if states.is_empty() {
            return Ok(states.clone());
        }
        let mut operations = self.operations(step, assumed)?;
        operations.extend(self.region_change(step));
        operation::run(&self.space, &operations, states, direction)
    }

    fn operations(&self, Step { from, kind, .. }: Step, assumed: Assumptions) -> Result<Vec<Operation<'_>>> {
        let scene = &self.book[self.graph.nodes[from].scene];
        Ok(match kind {
            StepKind::Begin => self.harm(0, assumed)?.into_iter().collect(),
            StepKind::Arrive => Vec::new(),
            StepKind::Event(index) => {
                let event =
                    scene.on_arrival(index).expect("the graph has a node only for an event that exists");
                match self.effects(from, event, assumed)? {
                    effects if effects.is_empty() => effects,
                    effects => vec![Operation::If(self.meeting(&event.condition)?, effects, Vec::new())],
                }
            }
            StepKind::Choose(index) => {
                let choice = &scene.choices[index];
                let mut operations = self.before_reply(choice, assumed.damage)?;
                operations.extend(self.effects(from, &choice.rule, assumed)?);
                operations
            }
            StepKind::Drop(item) => {
                vec![
                    Operation::Require(self.holds(ItemOrFlag::Item(item))),
                    self.put_down(from, item, assumed),
                ]
            }
            StepKind::PickUp(item) => {
                vec![
                    Operation::Require(self.lies_at(from, item, assumed).minus(&self.full_bag)?),
                    self.put_in_bag(item),
                ]
            }
            StepKind::RunOut => self.no_choice(from, assumed)?,
        })
    }

    /// Gives the states in which a choice can be taken, and its fight won with the best dice.
    pub fn reaches_reply(&self, choice: &Choice) -> Result<Set> {
        let damage = if choice.fight.is_some() { Damage::BEST } else { Damage::Ignored };
        operation::run(&self.space, &self.before_reply(choice, damage)?, &self.space.all, Direction::Backward)
    }

    fn before_reply(&self, choice: &Choice, damage: Damage) -> Result<Vec<Operation<'_>>> {
        let mut operations = vec![Operation::Require(self.can_take(choice)?)];
        if self.book.wounds == Wounds::Heal && damage != Damage::Ignored {
            operations.push(Operation::assign(&self.space, digits(&self.layout.wounds.now, 0), &[]));
        }
        if let Some(enemy) = choice.fight.filter(|_| damage != Damage::Ignored) {
            operations.push(Operation::Update(&self.layout.wounds, self.fight(enemy, damage)?));
        }
        Ok(operations)
    }

    fn no_choice(&self, node: NodeId, assumed: Assumptions) -> Result<Vec<Operation<'_>>> {
        let mut operations = Vec::new();
        for choice in &self.book[self.graph.nodes[node].scene].choices {
            let within_reach = self.is_within_reach(node, choice, assumed)?;
            if within_reach.is_all() {
                return Ok(vec![Operation::Require(self.space.none.clone())]);
            }
            operations.push(Operation::Require(within_reach.not()));
        }
        Ok(operations)
    }

    fn effects(&self, node: NodeId, rule: &Rule, assumed: Assumptions) -> Result<Vec<Operation<'_>>> {
        let kept = |variable| self.layout.register(variable, self.graph.region_of[node]);
        let assign = |bit: Bit, value| Operation::assign(&self.space, [(bit, value)], &[]);
        let operation = |effect: &Effect| {
            Ok(match *effect {
                Effect::Harm(amount) => self.harm(amount, assumed)?,
                Effect::Heal(amount) => self.harm(-amount, assumed)?,
                Effect::Set(flag) => kept(Variable::Flag(flag)).map(|bits| assign(bits.now[0], true)),
                Effect::Clear(flag) => kept(Variable::Flag(flag)).map(|bits| assign(bits.now[0], false)),
                Effect::Lose(item) => Some(assign(self.layout.items[item.0].in_bag, false)),
                Effect::Gain(item) => Some(Operation::If(
                    self.full_bag.minus(&self.holds(ItemOrFlag::Item(item)))?,
                    vec![self.put_down(node, item, assumed)],
                    vec![self.put_in_bag(item)],
                )),
                Effect::Add(counter, amount) => kept(Variable::Counter(counter))
                    .map(|bits| self.add(counter, bits, amount))
                    .transpose()?,
            })
        };
        rule.effects.iter().filter_map(|effect| operation(effect).transpose()).collect()
    }

    fn harm(&self, amount: i64, Assumptions { damage, .. }: Assumptions) -> Result<Option<Operation<'_>>> {
        if damage == Damage::Ignored {
            return Ok(None);
        }
        Ok(Some(Operation::Update(&self.layout.wounds, self.health().harm(amount, damage)?)))
    }

    fn fight(&self, enemy: CreatureId, damage: Damage) -> Result<Set> {
        if let Some(known) = self.fights.borrow().get(&(enemy, damage)) {
            return Ok(known.clone());
        }
        let change = self.health().fight(&self.book[enemy], damage)?;
        self.fights.borrow_mut().insert((enemy, damage), change.clone());
        Ok(change)
    }

    fn add<'r>(&self, counter: CounterId, bits: &'r Register, amount: i64) -> Result<Operation<'r>> {
        let (space, max) = (&self.space, self.book[counter].max);
        let within = space.sum_in(weights(&bits.now, 1), -amount..=max - amount)?;
        let moved = space.sum_in(weights(&bits.next, 1).chain(weights(&bits.now, -1)), amount..=amount)?;
        let stopped = space.with(digits(&bits.next, if amount > 0 { max } else { 0 }));
        Ok(Operation::Update(bits, moved.and(&within)?.or(&stopped.minus(&within)?)?))
    }

    fn put_in_bag(&self, item: ItemId) -> Operation<'_> {
        let bits = &self.layout.items[item.0];
        Operation::assign(&self.space, [(bits.in_bag, true), (bits.on_ground, false)], &bits.place)
    }

    fn put_down(&self, node: NodeId, item: ItemId, assumed: Assumptions) -> Operation<'_> {
        let bits = &self.layout.items[item.0];
        let values = [(bits.in_bag, false), (bits.on_ground, true)];
        Operation::assign(&self.space, values.into_iter().chain(self.place(node, item, assumed)), &[])
    }

    /// Starts to follow the variables that the next region needs, and forgets those that it doesn't.
    fn region_change(&self, step: Step) -> Option<Operation<'_>> {
        let (from, to) = (self.graph.region_of[step.from], self.graph.region_of[step.to]);
        if from == to {
            return None;
        }
        let mut freed: Vec<Bit> =
            self.layout.forgotten(from, to).flat_map(|(_, kept)| &kept.bits.now).copied().collect();
        let first_value = |variable| match variable {
            Variable::Counter(counter) => self.book[counter].start,
            _ => 0,
        };
        let mut values: Vec<_> = self
            .layout
            .added(from, to)
            .flat_map(|(variable, kept)| digits(&kept.bits.now, first_value(variable)))
            .collect();
        // Nobody can come back for what lies on the ground, so it is as good as gone.
        if self.graph.ground_region(step.from) != self.graph.ground_region(step.to) {
            values.extend(self.layout.items.iter().map(|item| (item.on_ground, false)));
            freed.extend(self.layout.items.iter().flat_map(|item| &item.place));
        }
        Some(Operation::assign(&self.space, values, &freed))
    }
}
