//! Draws a game on a buffer of any size.

mod canvas;
mod colour;
mod effects;
mod panels;
mod scene;
mod sprites;
mod theme;
mod viewport;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Paragraph, Widget};

pub use colour::Palette;
pub use scene::{Ending, NAME_WIDTH, Overlay, Scene};
pub use viewport::MIN_WINDOW;

use self::canvas::Canvas;
use self::colour::Rgb;
use self::effects::Effects;
use self::panels::Panels;
use self::theme::Theme;
use self::viewport::Viewport;
use super::field::Bounds;
use super::game::{Event, Game};
use super::wall::Wall;
use crate::engine::{Language, tr};

pub struct View {
    palette: Palette,
    language: Language,
    effects: Effects,
    /// The landscape, for this viewport and level.
    backdrop: Cached<(Viewport, usize)>,
    /// The landscape with these bricks on it.
    still: Cached<(Viewport, usize, Wall)>,
}

impl View {
    pub fn new(palette: Palette, language: Language) -> Self {
        Self { palette, language, effects: Effects::default(), backdrop: Cached(None), still: Cached(None) }
    }

    pub fn fits(window: Rect) -> bool {
        Viewport::fit(window).is_some()
    }

    /// Gives the `x` in the field that a column of the window shows.
    pub fn field_x(window: Rect, column: u16) -> Option<i32> {
        Viewport::fit(window).map(|viewport| viewport.field_x(column))
    }

    pub fn is_animating(&self) -> bool {
        self.effects.is_animating()
    }

    /// Call this once for each step.
    pub fn step(&mut self, game: &Game, events: &[Event]) {
        self.effects.step(game, events);
    }

    pub fn restart(&mut self) {
        self.effects = Effects::default();
    }

    /// Replaces all that the buffer holds.
    pub fn draw(&mut self, scene: &Scene<'_>, buffer: &mut Buffer) {
        let Some(viewport) = Viewport::fit(buffer.area) else { return self.ask_for_room(buffer) };
        let (game, palette, field) = (scene.game, self.palette, viewport.field);
        let theme = Theme::of_level(game.level());
        let backdrop = self.backdrop.get((viewport, game.level()), || backdrop(viewport, theme, palette));
        let still = self.still.get((viewport, game.level(), game.wall.clone()), || {
            let mut still = backdrop.clone();
            let mut canvas = Canvas { buffer: &mut still, palette, clip: field };
            for brick in game.wall.bricks() {
                sprites::brick(&mut canvas, viewport.dots(brick.bounds), brick.kind, brick.is_cracked);
            }
            still
        });
        buffer.content.clone_from(&still.content);
        if !game.is_over() {
            self.paint_moving(&mut Canvas { buffer, palette, clip: field }, viewport, game);
        }

        let mut panels = Panels { buffer, palette, language: self.language, theme };
        panels.scoreboard(viewport.scoreboard(), scene);
        panels.keys(viewport.keys(), scene);
        match scene.overlay {
            Overlay::None if game.is_serving() => panels.banner(field, game, self.effects.is_second_serve),
            Overlay::None => {}
            Overlay::Title => panels.guide(field, game.power_kinds(), ""),
            Overlay::Paused => panels.guide(field, game.power_kinds(), self.language.pick("PAUSA", "PAUSED")),
            Overlay::Naming(name) => panels.naming(field, game.score, scene.best, name),
            Overlay::Ended(ending) => panels.ended(field, game.score, scene.best, *ending),
        }
    }

    fn paint_moving(&self, canvas: &mut Canvas<'_>, viewport: Viewport, game: &Game) {
        let accent = Theme::of_level(game.level()).accent;
        self.effects.paint(canvas, viewport, game, self.language);
        let face = Rgb::WHITE.mix(accent, if self.effects.is_paddle_lit() { 0.0 } else { 0.45 });
        sprites::paddle(canvas, viewport.dots(game.paddle.bounds()), face, accent.mix(Rgb::BLACK, 0.3));
        for capsule in &game.capsules {
            let ((symbol, colour), at) = (sprites::capsule(capsule.power), viewport.dot(capsule.centre));
            canvas.write(at.x, at.y, symbol, self.palette.label(colour));
        }
        canvas.fill(viewport.dots(game.ball.bounds()), Rgb::WHITE);
    }

    fn ask_for_room(&self, buffer: &mut Buffer) {
        let area = buffer.area;
        let sizes = format!("{}×{} → {}×{}", area.width, area.height, MIN_WINDOW.width, MIN_WINDOW.height);
        let text =
            tr!(self.language, "Agranda la ventana\n{sizes}\nPAUSA", "Enlarge the window\n{sizes}\nPAUSED");
        buffer.reset();
        Paragraph::new(text).centered().render(area.centered_vertically(Constraint::Length(3)), buffer);
    }
}

fn backdrop(viewport: Viewport, theme: &Theme, palette: Palette) -> Buffer {
    let (mut buffer, field) = (Buffer::empty(viewport.window), viewport.field);
    buffer.set_style(viewport.window, Style::new().bg(palette.colour(theme.surround())));
    theme.paint(&mut Canvas { buffer: &mut buffer, palette, clip: field });

    let mut canvas = Canvas { buffer: &mut buffer, palette, clip: viewport.window };
    let inside = canvas::dots_of(field);
    let frame = Bounds { left: inside.left - 1, right: inside.right + 1, top: inside.top - 1, ..inside };
    canvas.paint(frame, |x, y| {
        // The sides fade towards the open bottom.
        let depth = ((y & !1) - inside.top).max(0) as f32 / (inside.bottom - inside.top) as f32;
        let fade = if palette == Palette::TrueColour { 0.25 + 0.55 * depth } else { 0.25 };
        (y < inside.top || x < inside.left || x == inside.right)
            .then(|| theme.accent.mix(theme.surround(), fade))
    });
    buffer
}

/// A layer that is painted again only when what it shows has changed.
struct Cached<K>(Option<(K, Buffer)>);

impl<K: PartialEq> Cached<K> {
    fn get(&mut self, key: K, paint: impl FnOnce() -> Buffer) -> &Buffer {
        self.0.take_if(|(old, _)| *old != key);
        &self.0.get_or_insert_with(|| (key, paint())).1
    }
}

#[cfg(test)]
mod tests;
