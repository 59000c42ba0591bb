//! Letters that are typed on Windows as Alt with a number, such as Alt+164 for `ñ`.

use std::collections::BTreeSet;

use terminput::KeyCode;

use super::event::Event;

/// The console reports such a letter only as a release, so it is told by having had no press.
#[derive(Default)]
pub struct AltCodes {
    /// The keys that are down, as small letters, since Shift may be released first.
    held: BTreeSet<String>,
}

impl AltCodes {
    pub fn translate(&mut self, event: Event) -> Event {
        match event {
            Event::Key(key) => {
                if let KeyCode::Char(letter) = key.code {
                    self.held.insert(letter.to_lowercase().collect());
                }
            }
            Event::KeyReleased(code @ KeyCode::Char(letter)) => {
                let was_held = self.held.remove(&letter.to_lowercase().to_string());
                // A dead key, and the ASCII letter that it changes, are released with no press of their own.
                if !was_held && !letter.is_ascii() && (letter.is_alphabetic() || "¿¡".contains(letter)) {
                    return Event::Key(code.into());
                }
            }
            _ => {}
        }
        event
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frontends::terminal::typed;

    #[test]
    fn only_a_letter_that_was_never_pressed_is_typed_by_its_release() {
        let (down, up) = (|c| Event::Key(KeyCode::Char(c).into()), |c| Event::KeyReleased(KeyCode::Char(c)));
        let events = [up('ñ'), down('Ñ'), up('ñ'), up('´'), down('á'), up('a'), up('¿')];
        let mut codes = AltCodes::default();
        let letter = |event| if let Event::Key(key) = codes.translate(event) { typed(key) } else { None };
        assert_eq!(events.into_iter().filter_map(letter).collect::<String>(), "ñÑá¿");
    }
}
