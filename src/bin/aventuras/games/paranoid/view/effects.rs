//! What lingers on the screen after an event: debris, labels and the ball's trail.

use std::collections::VecDeque;

use super::super::field::{Bounds, PIXEL, Point};
use super::super::game::{Event, Game, Phase};
use super::super::paddle::Paddle;
use super::super::wall::Hit;
use super::canvas::Canvas;
use super::colour::Rgb;
use super::sprites;
use super::theme::{Theme, noise};
use super::viewport::Viewport;
use crate::engine::Language;

const TRAIL_TICKS: usize = 8;
const FLASH_TICKS: i32 = 5;
const DEBRIS_TICKS: i32 = 26;
const LABEL_TICKS: i32 = 60;

#[derive(Default)]
pub struct Effects {
    /// The newest position comes first.
    trail: VecDeque<Bounds>,
    /// Each event has its age in ticks.
    recent: Vec<(Event, i32)>,
    /// Whether the coming serve follows a lost ball, rather than opens a level.
    pub is_second_serve: bool,
}

impl Effects {
    pub fn step(&mut self, game: &Game, events: &[Event]) {
        self.recent.retain_mut(|(_, age)| {
            *age += 1;
            *age < LABEL_TICKS
        });
        self.recent.extend(events.iter().map(|&event| (event, 0)));
        if events.contains(&Event::LevelCleared) {
            *self = Self::default();
        }
        self.is_second_serve |= events.contains(&Event::BallLost);
        self.trail.push_front(game.ball.bounds());
        self.trail.truncate(if matches!(game.phase, Phase::Flying { .. }) { TRAIL_TICKS } else { 0 });
    }

    pub fn is_animating(&self) -> bool {
        !self.recent.is_empty()
    }

    pub fn is_paddle_lit(&self) -> bool {
        self.recent.iter().any(|&(event, age)| event == Event::Returned && age < FLASH_TICKS)
    }

    pub fn paint(&self, canvas: &mut Canvas<'_>, viewport: Viewport, game: &Game, language: Language) {
        let theme = Theme::of_level(game.level());
        // Without colour, a trail or debris would pass for the ball.
        let has_colour = canvas.has_colour();
        for (age, &bounds) in self.trail.iter().enumerate().rev().filter(|_| has_colour) {
            canvas.fill(viewport.dots(bounds), theme.accent.mix(theme.surround(), 0.1 + age as f32 / 12.0));
        }
        for &(event, age) in &self.recent {
            match event {
                Event::Hit(hit) if age < FLASH_TICKS => {
                    canvas.fill(
                        viewport.dots(hit.brick.bounds),
                        sprites::brick_colour(hit.brick.kind).mix(Rgb::WHITE, 0.7),
                    );
                }
                Event::Hit(hit) if hit.broke && has_colour && age < DEBRIS_TICKS => {
                    debris(canvas, viewport, hit, age)
                }
                Event::Caught(power) => {
                    let at = viewport.dot(Point { x: game.paddle.x, y: Paddle::TOP + 3 * PIXEL });
                    let style = canvas.palette.ink(sprites::capsule(power).1).bold();
                    canvas.write(at.x, at.y, power.name(language), style);
                }
                _ => {}
            }
        }
    }
}

fn debris(canvas: &mut Canvas<'_>, viewport: Viewport, hit: Hit, age: i32) {
    let (bounds, flown) = (hit.brick.bounds, age - FLASH_TICKS);
    let colour =
        sprites::brick_colour(hit.brick.kind).mix(Rgb::BLACK, 0.6 * age as f32 / DEBRIS_TICKS as f32);
    for piece in -3..=3 {
        let leap = (noise((bounds.left + bounds.top + piece) as u32) * 300.0) as i32;
        let Point { x, y } = bounds.centre();
        let at =
            viewport.dot(Point { x: x + piece * (700 + 45 * flown), y: y + flown * (16 * flown - leap) });
        canvas.fill(Bounds::around(at, 1, 1), colour);
    }
}
