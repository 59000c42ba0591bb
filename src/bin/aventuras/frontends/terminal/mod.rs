//! The terminal's modes, keys and signals, for the line editor and for whatever takes the full screen.

#[cfg(any(windows, test))]
mod alt_codes;
#[cfg(unix)]
mod decoder;
mod event;
mod handle;
mod modes;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod raw;
#[cfg(unix)]
mod sequence;
mod signals;
mod surface;

pub use event::{Event, Signal, control, typed};
pub use handle::Terminal;
pub use modes::Mode;
pub use signals::exit_on_ctrl_c;
pub use surface::{Cursor, Surface};
