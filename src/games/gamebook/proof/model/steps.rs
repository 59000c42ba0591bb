//! A book's steps as operations on sets of states. They mirror `rules/turns.rs`, and the tests compare the two.

use super::graph::{Node, NodeId, Step, StepKind};
use super::health::Damage;
use super::layout::{Register, Variable};
use super::operation::{self, Direction, Operation};
use super::{Assumptions, Model};
use crate::games::gamebook::book::{CounterId, CreatureId, Effect, ItemId, ItemOrFlag, Rule, Wounds};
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
        let (space, node) = (&self.space, self.graph.nodes[from]);
        let scene = &self.book[node.scene];
        Ok(match kind {
            StepKind::Begin => self.harm(0, assumed)?.into_iter().collect(),
            StepKind::Event(index) => match self.effects(from, &scene.events[index], assumed)? {
                effects if effects.is_empty() => effects,
                effects => vec![Operation::If(self.allows(&scene.events[index])?, effects, Vec::new())],
            },
            StepKind::Choose(index) => {
                let choice = &scene.choices[index];
                let mut operations = vec![Operation::Require(self.can_take(choice)?)];
                if self.book.wounds == Wounds::Heal && assumed.damage != Damage::Ignored {
                    operations.push(Operation::assign(space, digits(&self.layout.wounds.now, 0), &[]));
                }
                if let Some(enemy) = choice.fight.filter(|_| assumed.damage != Damage::Ignored) {
                    operations
                        .push(Operation::Update(&self.layout.wounds, self.fight(enemy, assumed.damage)?));
                }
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
            StepKind::RunOut | StepKind::Stall => self.no_choice(from, kind, assumed)?,
        })
    }

    fn no_choice(&self, node: NodeId, kind: StepKind, assumed: Assumptions) -> Result<Vec<Operation<'_>>> {
        let Node { location, scene, .. } = self.graph.nodes[node];
        let (mut operations, mut stalled) = (Vec::new(), self.space.none.clone());
        for choice in &self.book[scene].choices {
            let Rule { needs, unless, .. } = &choice.rule;
            let within_reach = self.is_within_reach(node, choice, assumed)?;
            if needs.iter().any(|held| unless.contains(held)) {
                stalled = stalled.or(&within_reach)?;
            } else if within_reach.is_all() {
                return Ok(vec![Operation::Require(self.space.none.clone())]);
            } else {
                operations.push(Operation::Require(within_reach.not()));
            }
        }
        if scene != location {
            operations
                .insert(0, Operation::Require(if kind == StepKind::Stall { stalled } else { stalled.not() }));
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
            Variable::Flag(_) => 0,
            Variable::Counter(counter) => self.book[counter].start,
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
