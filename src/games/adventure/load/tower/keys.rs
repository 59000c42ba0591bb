//! Numbers a tower's kinds of key. Names that share a form, in any language, are one kind.

use std::collections::HashMap;

use crate::engine::{Phrase, names};
use crate::files::toml::Span;
use crate::games::adventure::{Id, Key};

#[derive(Default)]
pub struct KeyNames {
    /// Each name as it was written, with an earlier one of its kind, or itself.
    mentions: Vec<(Phrase, usize)>,
    spans: Vec<Span>,
    by_form: HashMap<String, usize>,
}

impl KeyNames {
    /// Gives a number for this mention, which `kinds` later turns into that of its kind.
    pub fn mention(&mut self, name: Phrase, span: Span) -> Id<Key> {
        self.spans.push(span);
        let (own, forms) = (self.mentions.len(), [names::fold(&name.es), names::fold(&name.en)]);
        self.mentions.push((name, own));
        for form in forms {
            let other = *self.by_form.entry(form).or_insert(own);
            let (a, b) = (self.first_alike(own), self.first_alike(other));
            self.mentions[a.max(b)].1 = a.min(b);
        }
        Id::new(own)
    }

    fn first_alike(&self, mut mention: usize) -> usize {
        while self.mentions[mention].1 != mention {
            mention = self.mentions[mention].1;
        }
        mention
    }

    /// Gives each kind, with its name in both languages if any mention has them and the place of its first
    /// mention, and then the kind of each mention.
    pub fn kinds(self) -> (Vec<(Phrase, Span)>, Vec<Id<Key>>) {
        let (mut kinds, mut kind_of): (Vec<(Phrase, Span)>, Vec<Id<Key>>) = Default::default();
        for ((name, earlier), span) in self.mentions.into_iter().zip(self.spans) {
            let kind = kind_of.get(earlier).copied().unwrap_or(Id::new(kinds.len()));
            match kinds.get_mut(kind.index()) {
                None => kinds.push((name, span)),
                Some((known, _)) if known.es == known.en && name.es != name.en => *known = name,
                Some(_) => {}
            }
            kind_of.push(kind);
        }
        (kinds, kind_of)
    }
}
