//! What a book declares, and never uses.

use std::collections::BTreeSet;

use crate::engine::names;
use crate::files::Diagnostic;
use crate::games::gamebook::book::condition::{Condition, Variable};
use crate::games::gamebook::book::{Book, CounterId, Effect, FlagId, FlagKind, Format, ItemId, Rule, Scene};

/// Looking for a likely spelling is slow, and a report shows no more than this.
const MAX_SUGGESTIONS: usize = 20;

pub fn find(book: &Book) -> Vec<Diagnostic> {
    if book.source.format == Format::Original {
        return Vec::new();
    }
    let problem = |line, message: String| Diagnostic::warning("unused", message).on_line(line);
    let rules = || book.scenes.iter().flat_map(Scene::rules);
    let (read, changed) = (read(book), rules().flat_map(Rule::changed).collect::<BTreeSet<_>>());
    let fought: BTreeSet<_> = book
        .scenes
        .iter()
        .flat_map(|scene| &scene.choices)
        .filter_map(|choice| Some(choice.fight?.0))
        .collect();

    let mut found = Vec::new();
    for (id, item) in (0..).map(|at| Variable::Item(ItemId(at))).zip(&book.items) {
        if !read.contains(&id) && !changed.contains(&id) {
            found.push(problem(item.line, format!("nothing uses the item `{}`", item.id)));
        }
    }
    for (_, creature) in book.creatures.iter().enumerate().filter(|(at, _)| !fought.contains(at)) {
        found.push(problem(creature.line, format!("no choice fights the creature `{}`", creature.id)));
    }
    for (id, counter) in (0..).map(|at| Variable::Counter(CounterId(at))).zip(&book.counters) {
        let is_used = read.contains(&id) || (counter.is_shown() && changed.contains(&id));
        if !is_used {
            found.push(problem(counter.line, format!("nothing reads the counter `{}`", counter.id)));
        }
    }
    let (mut unread, is_authors) = (BTreeSet::new(), |flag: FlagId| book[flag].kind == FlagKind::Authors);
    for (rule, effect) in rules().flat_map(|rule| rule.effects.iter().map(move |effect| (rule, effect))) {
        let Effect::Set(flag) = *effect else { continue };
        if is_authors(flag) && !read.contains(&Variable::Flag(flag)) && unread.insert(flag) {
            let others = read.iter().filter_map(|&variable| match variable {
                Variable::Flag(other) if is_authors(other) => Some(&*book[other].name),
                _ => None,
            });
            let name = &book[flag].name;
            let meant = (unread.len() <= MAX_SUGGESTIONS)
                .then(|| names::closest(name, others.filter(|other| other.len() <= 64)))
                .flatten();
            let help = meant.map(|meant| format!("did you mean `{meant}`?"));
            found.push(
                help.into_iter()
                    .fold(problem(rule.line, format!("nothing reads the flag `{name}`")), Diagnostic::help),
            );
        }
    }
    found
}

/// Gives all that a condition asks about, or a text prints.
fn read(book: &Book) -> BTreeSet<Variable> {
    let mut read = BTreeSet::new();
    for scene in &book.scenes {
        let claims = scene.choices.iter().map(|choice| &choice.claim).chain([&scene.claim]).flatten();
        read.extend(claims.flat_map(|claim| claim.condition.variables()));
        read.extend(scene.rules().flat_map(|rule| rule.condition.variables()));
        for text in scene.rules().map(|rule| &rule.text).chain([&scene.text]) {
            read.extend(
                text.conditions()
                    .flat_map(Condition::variables)
                    .chain(text.counters().map(Variable::Counter)),
            );
        }
    }
    read
}
