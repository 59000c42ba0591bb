//! How the authoring commands speak of a book and its parts.

use crate::engine::{Limit, Reach, count};
use crate::games::gamebook::book::condition::{Condition, Operand, Test};
use crate::games::gamebook::book::{Book, Effect, FlagKind, ItemOrFlag, Rule};
use crate::games::gamebook::proof::{Content, Part, Requirement};
use crate::games::gamebook::source::Loaded;

/// A list names this many things, and counts the rest.
const MAX_LISTED: usize = 8;

/// Names the book and its file.
pub fn name(loaded: &Loaded) -> String {
    format!("{} ({})", loaded.book.title.en, loaded.file.name())
}

pub fn list(things: impl IntoIterator<Item = String>) -> String {
    let mut things: Vec<String> = things.into_iter().collect();
    if things.len() > MAX_LISTED + 1 {
        let rest = things.drain(MAX_LISTED..).count();
        things.push(format!("{rest} more"));
    }
    match things.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => things.concat(),
    }
}

/// Counts what the book holds.
pub fn contents(book: &Book) -> String {
    let scenes = |noun| count(book.scenes.iter().filter(|scene| scene.kind.noun() == noun).count(), noun);
    let mut counts = vec![scenes("location"), scenes("conversation"), count(book.items.len(), "item")];
    counts.extend(book.has_hero().then(|| count(book.creatures.len(), "creature")));
    counts.extend((!book.counters.is_empty()).then(|| count(book.counters.len(), "counter")));
    counts.push(scenes("ending"));
    counts.join(", ")
}

pub fn reach(reach: Reach) -> &'static str {
    match reach {
        Reach::Always => "always",
        Reach::WithLuck => "with luck",
        Reach::Unknown => "unknown",
        Reach::Never => "never",
    }
}

/// Says what stopped a search, and what to do about it.
pub fn limit(limit: Limit) -> &'static str {
    match limit {
        Limit::Time => "in time; raise --time-limit",
        Limit::Memory => "within the limit on memory",
    }
}

pub fn content(book: &Book, content: Content) -> String {
    let scene = &book[content.scene()];
    let event = |index| format!("event {} of `{}`", index + 1, scene.id);
    let choice = |index: usize| format!("the choice \"{}\" in `{}`", scene.choices[index].text.en, scene.id);
    match content {
        Content::Scene(_) | Content::Words(_, Part::Opening, _) => {
            format!("the {} `{}`", scene.kind.noun(), scene.id)
        }
        Content::Event(_, index) | Content::Words(_, Part::Event(index), _) => event(index),
        Content::Choice(_, index)
        | Content::Victory(_, index)
        | Content::Words(_, Part::Choice(index), _) => choice(index),
    }
}

fn item_or_flag(book: &Book, held: ItemOrFlag) -> String {
    match held {
        ItemOrFlag::Item(item) => book[item].id.to_string(),
        ItemOrFlag::Flag(flag) => match book[flag].kind {
            FlagKind::Seen(scene) => format!("seen({})", book[scene].id),
            _ => book[flag].name.to_string(),
        },
    }
}

pub fn condition(book: &Book, condition: &Condition) -> String {
    let operand = |operand| match operand {
        Operand::Counter(counter) => book[counter].id.to_string(),
        Operand::Number(number) => number.to_string(),
    };
    condition.written(&|&test| match test {
        Test::Holds(held) => item_or_flag(book, held),
        Test::Compare(left, comparison, right) => {
            format!("{} {} {}", operand(left), comparison.symbol, operand(right))
        }
    })
}

/// Says one of a rule's conditions much as the author wrote it.
pub fn requirement(book: &Book, requirement: &Requirement) -> String {
    let part = match requirement {
        Requirement::Listed(part) => part,
        Requirement::If(part) => return format!("if {}", condition(book, part)),
        Requirement::Room => return "room in the bag".to_owned(),
    };
    match part.as_literal() {
        Some((ItemOrFlag::Flag(flag), true)) if book[flag].kind == FlagKind::Revealed => {
            "revealed by a fight".to_owned()
        }
        Some((held, true)) => format!("needs {}", item_or_flag(book, held)),
        Some((held, false)) => format!("unless {}", item_or_flag(book, held)),
        None => condition(book, part).replace(" >= ", " at least ").replace(" <= ", " at most "),
    }
}

/// Says the effects much as the author wrote them, without those on flags that the loader made up.
pub fn effects(book: &Book, rule: &Rule) -> impl Iterator<Item = String> {
    rule.effects.iter().filter_map(|effect| {
        Some(match *effect {
            Effect::Set(flag) if book[flag].kind != FlagKind::Authors => return None,
            Effect::Set(flag) => format!("set {}", book[flag].name),
            Effect::Clear(flag) => format!("clear {}", book[flag].name),
            Effect::Gain(item) => format!("gain {}", book[item].id),
            Effect::Lose(item) => format!("lose {}", book[item].id),
            Effect::Add(counter, amount) => format!("{} {amount:+}", book[counter].id),
            Effect::Heal(amount) => format!("heal {amount}"),
            Effect::Harm(amount) => format!("harm {amount}"),
        })
    })
}
