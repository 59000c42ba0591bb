//! What a terminal reports.

use terminput::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEvent};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A key was pressed, or repeats.
    Key(KeyEvent),
    /// Only some terminals report releases.
    KeyReleased(KeyCode),
    /// The mouse was clicked or scrolled, or in real time just moved.
    Mouse(MouseEvent),
    Paste(String),
    FocusLost,
    /// In cooked mode, whole lines come instead of keys.
    Line(String),
    /// In cooked mode, the user ended the input.
    EndOfInput,
    Resized,
    /// The program was suspended, so what it had shown is gone.
    #[cfg_attr(windows, expect(dead_code, reason = "Windows suspends no program"))]
    Resumed,
    /// The program should save and end. Ctrl-C, Ctrl-\ and a hang-up come this way too.
    Signal(Signal),
    /// The deadline passed.
    Timeout,
}

/// The number of a signal that asks a program to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signal(pub i32);

impl Signal {
    pub const HANG_UP: Self = Self(1);
    pub const INTERRUPT: Self = Self(2);
}

impl Event {
    /// The result is `None` for what no front end uses.
    pub(super) fn from_input(input: &terminput::Event) -> Option<Self> {
        match *input {
            terminput::Event::Key(key) if key.kind == KeyEventKind::Release => {
                Some(Self::KeyReleased(key.code))
            }
            terminput::Event::Key(key) => has_use(key).then_some(Self::Key(key)),
            terminput::Event::Mouse(mouse) => Some(Self::Mouse(mouse)),
            terminput::Event::FocusLost => Some(Self::FocusLost),
            terminput::Event::Resize { .. } => Some(Self::Resized),
            terminput::Event::Paste(ref text) => Some(Self::Paste(text.clone())),
            terminput::Event::FocusGained => None,
        }
    }
}

/// Tells whether a key is free of the modifiers that would make it a shortcut of the desktop or the terminal.
/// Such a key must not pass for the plain one, which may quit.
fn has_use(key: KeyEvent) -> bool {
    let others = key.modifiers - KeyModifiers::SHIFT;
    match key.code {
        // With Ctrl or Alt, these move and delete by words.
        KeyCode::Left | KeyCode::Right | KeyCode::Backspace | KeyCode::Delete => true,
        KeyCode::Char(_) => typed(key).is_some() || others == KeyModifiers::CTRL,
        _ => others.is_empty(),
    }
}

/// Gives the character that a key types, unless the key is a shortcut.
pub fn typed(key: KeyEvent) -> Option<char> {
    let others = key.modifiers - KeyModifiers::SHIFT;
    // Windows reports AltGr as Ctrl with Alt.
    let is_plain = others.is_empty() || (cfg!(windows) && others == KeyModifiers::CTRL | KeyModifiers::ALT);
    match key.code {
        KeyCode::Char(letter) if is_plain && !letter.is_control() => Some(letter),
        _ => None,
    }
}

/// Gives the small letter of a Ctrl shortcut.
pub fn control(key: KeyEvent) -> Option<char> {
    // Windows names a shortcut by the layout's letter. These are on the C key in Cyrillic, Greek, Hebrew,
    // Arabic and Thai.
    const ON_THE_C_KEY: [char; 5] = ['\u{441}', '\u{3c8}', '\u{5d1}', '\u{624}', '\u{e41}'];
    let KeyCode::Char(letter) = key.code else { return None };
    let letter =
        letter.to_lowercase().next().filter(|_| key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CTRL)?;
    Some(if ON_THE_C_KEY.contains(&letter) { 'c' } else { letter })
}
