//! The keys that each kind of file may have. A loader can read no other, and editors get them as a JSON Schema.

mod book;
mod world;

use serde_json::{Value, json};

use super::Kind;

#[derive(Clone, Copy)]
pub enum Shape {
    Text,
    /// One value for both languages, or a table with `es` and `en`.
    Translated(&'static Shape),
    /// A text that is translated so.
    Phrase,
    /// A whole number that is no less than this.
    Whole(i64),
    Decimal,
    Switch,
    Words(&'static [&'static str]),
    /// One value may stand for a list of one.
    List(&'static Shape),
    /// A table with the keys of all these groups.
    Table(&'static [&'static [Key]]),
    /// A table whose keys are the author's own.
    Named(&'static Shape),
}

pub struct Key {
    name: &'static str,
    shape: Shape,
    need: Need,
    pub about: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Need {
    Optional,
    Required,
    /// A table has exactly one of its keys of this need.
    Either,
}

const fn may(name: &'static str, shape: Shape, about: &'static str) -> Key {
    Key { name, shape, need: Need::Optional, about }
}

const fn must(name: &'static str, shape: Shape, about: &'static str) -> Key {
    Key { name, shape, need: Need::Required, about }
}

const fn either(name: &'static str, shape: Shape, about: &'static str) -> Key {
    Key { name, shape, need: Need::Either, about }
}

const PITCH: Key = may("pitch", Shape::Phrase, "A line under the title, in the menu");

const CREDITS: &[Key] = &[
    may("author", Shape::Text, "Who wrote it"),
    may("language", Shape::Words(&["es", "en"]), "The language of the prompts, unless the player picks one"),
];

impl Kind {
    pub(super) fn shape(self) -> Shape {
        match self {
            Self::Book => book::BOOK,
            Self::Settings => world::QUEST,
            Self::Tower => world::TOWER,
        }
    }

    pub fn json_schema(self) -> Value {
        let mut schema = self.shape().to_json();
        schema["$schema"] = json!("http://json-schema.org/draft-07/schema#");
        schema
    }
}

impl Shape {
    fn keys(self) -> impl Iterator<Item = &'static Key> {
        let groups = match self {
            Self::Table(groups) | Self::List(&Self::Table(groups)) => groups,
            _ => &[],
        };
        groups.iter().copied().flatten()
    }

    pub(super) fn key(self, name: &str) -> Option<&'static Key> {
        self.keys().find(|key| key.name == name)
    }

    /// Gives the shape of a key's value, or `None` if such a table can't have the key.
    pub(super) fn of(self, name: &str) -> Option<Self> {
        match self {
            Self::Named(&value) => Some(value),
            Self::Phrase => Some(Self::Text),
            _ => self.key(name).map(|key| key.shape),
        }
    }

    /// Names the list of tables, one level down, that may have this key.
    pub(super) fn list_with(self, name: &str) -> Option<&'static str> {
        self.keys()
            .find(|key| matches!(key.shape, Self::List(_)) && key.shape.key(name).is_some())
            .map(|key| key.name)
    }

    fn to_json(self) -> Value {
        match self {
            Self::Text => json!({ "type": "string" }),
            Self::Phrase => Self::Translated(&Self::Text).to_json(),
            Self::Translated(side) => {
                let sides = json!({ "es": side.to_json(), "en": side.to_json() });
                let table = json!({ "type": "object", "additionalProperties": false, "properties": sides });
                json!({ "anyOf": [side.to_json(), table] })
            }
            Self::Whole(least) => json!({ "type": "integer", "minimum": least }),
            Self::Decimal => json!({ "type": "number", "minimum": 0 }),
            Self::Switch => json!({ "type": "boolean" }),
            Self::Words(words) => json!({ "enum": words }),
            Self::List(item) => {
                json!({ "anyOf": [{ "type": "array", "items": item.to_json() }, item.to_json()] })
            }
            Self::Named(value) => json!({ "type": "object", "additionalProperties": value.to_json() }),
            Self::Table(_) => {
                let names = |need| self.keys().filter(move |key| key.need == need).map(|key| key.name);
                let required: Vec<_> = names(Need::Required).collect();
                let mut table =
                    json!({ "type": "object", "additionalProperties": false, "required": required });
                for key in self.keys() {
                    table["properties"][key.name] = key.shape.to_json();
                    table["properties"][key.name]["description"] = json!(key.about);
                }
                if names(Need::Either).next().is_some() {
                    table["oneOf"] = names(Need::Either).map(|name| json!({ "required": [name] })).collect();
                }
                table
            }
        }
    }
}
