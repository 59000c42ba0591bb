//! The terminal's mode, which is global so that a panic can restore it.

use std::io::{self, stdout};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use ratatui::crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste, EnableFocusChange,
    EnableMouseCapture, KeyboardEnhancementFlags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use ratatui::crossterm::style::{Print, ResetColor};
use ratatui::crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use ratatui::crossterm::{cursor, execute};

use super::raw;

static IS_RAW: AtomicBool = AtomicBool::new(false);
static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The terminal is as it was found: it echoes, and edits each line itself.
    Cooked,
    /// Keys come one by one, and are not echoed.
    Raw,
    /// The terminal is raw and on its alternate screen, and reports clicks, pastes and key releases.
    FullScreen,
    /// The full screen also reports the focus, and each movement of the mouse.
    RealTime,
}

/// Sets the whole mode even if it was set before, since a shell may have changed it.
pub fn set(mode: Mode) -> io::Result<()> {
    if IS_FULL_SCREEN.swap(false, Ordering::SeqCst) {
        leave_full_screen();
    }
    if mode == Mode::Cooked {
        return if IS_RAW.swap(false, Ordering::SeqCst) { raw::disable() } else { Ok(()) };
    }
    restore_on_panic();
    raw::enable()?;
    IS_RAW.store(true, Ordering::SeqCst);
    if mode != Mode::Raw {
        IS_FULL_SCREEN.store(true, Ordering::SeqCst);
        enter_full_screen(mode)?;
    }
    Ok(())
}

pub fn restore() {
    // This fails only if the terminal is gone.
    let _ = set(Mode::Cooked);
}

/// A panic's message would vanish with the alternate screen.
fn restore_on_panic() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print_message = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            print_message(panic);
        }));
    });
}

fn enter_full_screen(mode: Mode) -> io::Result<()> {
    execute!(stdout(), EnterAlternateScreen, cursor::Hide, DisableLineWrap)?;
    report_mouse(mode)?;
    let flags = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
        | KeyboardEnhancementFlags::REPORT_EVENT_TYPES
        | KeyboardEnhancementFlags::REPORT_ALTERNATE_KEYS;
    // A terminal without these ignores the request. Windows refuses it, but sends key releases.
    let _ = execute!(stdout(), EnableBracketedPaste, PushKeyboardEnhancementFlags(flags));
    Ok(())
}

/// Asks for the reports of one full-screen mode, which is all that tells it from the other.
pub fn report_mouse(mode: Mode) -> io::Result<()> {
    // `crossterm` can't ask for the buttons alone, and Windows's console has one mode for all of the mouse.
    if mode == Mode::RealTime || cfg!(windows) {
        execute!(stdout(), EnableFocusChange, EnableMouseCapture)
    } else {
        execute!(stdout(), DisableFocusChange, DisableMouseCapture, Print("\x1b[?1000h\x1b[?1006h"))
    }
}

fn leave_full_screen() {
    // Windows refuses the first, and the others fail only if the terminal is gone.
    let _ = execute!(stdout(), PopKeyboardEnhancementFlags);
    let _ = execute!(stdout(), DisableMouseCapture, DisableFocusChange, DisableBracketedPaste);
    let _ = execute!(stdout(), EnableLineWrap, ResetColor, cursor::Show, LeaveAlternateScreen);
}
