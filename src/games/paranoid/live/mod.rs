//! The real-time loop at a terminal.

mod controller;
mod input;
mod screen;

use std::io;
use std::time::{Duration, Instant};

pub use controller::Controller;
pub use input::{Exit, has_terminal};

use self::input::{InputQueue, Message};
use self::screen::Screen;
use super::field::TICKS_PER_SECOND;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

/// After a longer stall the game goes on from where it was, rather than race to catch up.
const LONGEST_LAG: Duration = Duration::from_millis(100);

pub fn run(controller: &mut Controller) -> io::Result<Exit> {
    // Signals are caught before there is anything to restore.
    let input = InputQueue::open()?;
    let mut screen = Screen::open()?;
    input.read_keys();
    controller.resize(screen.area());
    let mut next_tick = Instant::now();
    loop {
        screen.show(|buffer| controller.draw(buffer))?;
        // A running game draws once a tick, however many keys arrive; a still one, after each.
        let was_running = controller.is_running();
        while let Some(message) = input.wait(was_running.then_some(next_tick)) {
            match message {
                Message::End(exit) => return Ok(exit),
                Message::Resized => controller.resize(screen.resize()?),
                Message::FocusLost => controller.release_keys(),
                Message::Key(key) if controller.key(key).is_break() => return Ok(Exit::Quit),
                Message::Key(_) => {}
            }
            if !was_running || Instant::now() >= next_tick {
                break;
            }
        }
        let now = Instant::now();
        if !was_running || now > next_tick + LONGEST_LAG {
            next_tick = now;
        }
        while controller.is_running() && next_tick <= now {
            controller.step();
            next_tick += TICK;
        }
    }
}
