//! How the authoring commands speak of a book and its parts.

use crate::engine::count;
use crate::games::authoring::Reach;
use crate::games::gamebook::book::{Book, Effect, ItemOrFlag, LIMIT, Rule};
use crate::games::gamebook::load::source::Loaded;
use crate::games::gamebook::proof::{Condition, Content};

/// A list names this many things, and counts the rest.
const NAMED: usize = 8;

/// Names the book and its file.
pub fn name(loaded: &Loaded) -> String {
    format!("{} ({})", loaded.book.title.en, loaded.file.name())
}

pub fn list(things: impl IntoIterator<Item = String>) -> String {
    let mut things: Vec<String> = things.into_iter().collect();
    if things.len() > NAMED + 1 {
        let rest = things.drain(NAMED..).count();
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
    let mut counts = vec![
        scenes("location"),
        scenes("conversation"),
        count(book.items.len(), "item"),
        count(book.creatures.len(), "creature"),
    ];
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

pub fn content(book: &Book, content: Content) -> String {
    let scene = &book[content.scene()];
    match content {
        Content::Scene(_) => format!("the {} `{}`", scene.kind.noun(), scene.id),
        Content::Event(_, index) => format!("event {} of `{}`", index + 1, scene.id),
        Content::Choice(_, index) => {
            format!("the choice \"{}\" in `{}`", scene.choices[index].text.en, scene.id)
        }
    }
}

fn held(book: &Book, held: ItemOrFlag) -> &str {
    match held {
        ItemOrFlag::Item(item) => &book[item].id,
        ItemOrFlag::Flag(flag) => &book[flag],
    }
}

/// Says a condition much as the author wrote it.
pub fn condition(book: &Book, condition: &Condition) -> String {
    match condition {
        // A `.world` hides an option until a fight reveals it, through a flag that has no name of the author's.
        Condition::Needs(needed) if held(book, *needed).contains('/') => "revealed by a fight".to_owned(),
        Condition::Needs(needed) => format!("needs {}", held(book, *needed)),
        Condition::Unless(barred) => format!("unless {}", held(book, *barred)),
        Condition::Range(counter, range) if *range.end() == LIMIT => {
            format!("{} at least {}", book[*counter].id, range.start())
        }
        Condition::Range(counter, range) => format!("{} at most {}", book[*counter].id, range.end()),
        Condition::Room => "room in the bag".to_owned(),
    }
}

/// Says the effects much as the author wrote them, without those on flags that the loader made up.
pub fn effects(book: &Book, rule: &Rule) -> impl Iterator<Item = String> {
    rule.effects.iter().filter_map(|effect| {
        Some(match *effect {
            Effect::Set(flag) if book[flag].contains('/') => return None,
            Effect::Set(flag) => format!("set {}", book[flag]),
            Effect::Clear(flag) => format!("clear {}", book[flag]),
            Effect::Gain(item) => format!("gain {}", book[item].id),
            Effect::Lose(item) => format!("lose {}", book[item].id),
            Effect::Add(counter, amount) => format!("{} {amount:+}", book[counter].id),
            Effect::Heal(amount) => format!("heal {amount}"),
            Effect::Harm(amount) => format!("harm {amount}"),
        })
    })
}
