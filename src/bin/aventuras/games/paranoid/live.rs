//! The real-time loop at a terminal.

use std::time::{Duration, Instant};

use super::controller::{Controller, side_of};
use super::field::TICKS_PER_SECOND;
use crate::frontends::terminal::{Event, Signal, Surface};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

/// After a longer stall the game goes on from where it was, rather than race to catch up.
const MAX_LAG: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Quit,
    Signal(Signal),
}

pub fn run(controller: &mut Controller, surface: &mut Surface, has_sound: bool) -> Exit {
    controller.resize(surface.area());
    let mut next_tick = Instant::now();
    loop {
        surface.draw(|buffer| {
            controller.draw(buffer);
            None
        });
        // A moving game draws once a tick, however many events arrive; a still one, after each.
        let was_moving = controller.is_moving();
        loop {
            match surface.wait(was_moving.then_some(next_tick)) {
                Event::Signal(signal) => return Exit::Signal(signal),
                Event::Key(key) if controller.press(key).is_break() => return Exit::Quit,
                Event::Paste(text) => controller.paste(&text),
                Event::KeyReleased(key) => controller.steering.release(side_of(key)),
                Event::Mouse(mouse) => controller.point(mouse),
                // A window that has lost the focus is not told when a key is released.
                Event::FocusLost => controller.steering.stop(),
                Event::Resized => controller.resize(surface.area()),
                Event::Resumed => {
                    controller.resize(surface.area());
                    controller.pause();
                }
                _ => {}
            }
            if !was_moving || Instant::now() >= next_tick {
                break;
            }
        }
        let now = Instant::now();
        if now > next_tick + if was_moving { MAX_LAG } else { Duration::ZERO } {
            next_tick = now;
        }
        while controller.is_moving() && next_tick <= now {
            if controller.step() && has_sound {
                surface.ring();
            }
            next_tick += TICK;
        }
    }
}
