//! The text around the field and over it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Paragraph, Widget};

use super::super::game::Game;
use super::super::level::Kind;
use super::super::power::Power;
use super::super::score::{BestFive, PLACES};
use super::canvas::{Canvas, dots_of};
use super::colour::{Palette, Rgb};
use super::scene::{Ending, NAME_WIDTH, Overlay, Scene};
use super::sprites;
use super::theme::Theme;
use crate::engine::{Language, tr, width};

const LOGO: [&str; 3] = [
    "█▀▀▄ ▄▀▀▄ █▀▀▄ ▄▀▀▄ █▄ █ ▄▀▀▄ █ █▀▀▄",
    "█▄▄▀ █▄▄█ █▄▄▀ █▄▄█ █▀▄█ █  █ █ █  █",
    "█    █  █ █  █ █  █ █  █ ▀▄▄▀ █ █▄▄▀",
];

const TEXT: Rgb = Rgb(0xee_ee_f4);
const QUIET: Rgb = Rgb(0x94_94_ac);

pub struct Panels<'a> {
    pub buffer: &'a mut Buffer,
    pub palette: Palette,
    pub language: Language,
    pub theme: &'static Theme,
}

impl Panels<'_> {
    pub fn scoreboard(&mut self, area: Rect, scene: &Scene<'_>) {
        let (game, best) = (scene.game, scene.best.scores().first().map_or(0, |entry| entry.score));
        let hearts = match game.lives {
            0 => "0".to_owned(),
            lives @ 1..=5 => "♥ ".repeat(lives as usize),
            lives => format!("♥ × {lives}"),
        };
        let record = best.max(if scene.is_demo { 0 } else { game.score });
        let figures = [
            (self.language.pick("VIDAS", "LIVES"), hearts, sprites::capsule(Power::ExtraLife).1),
            (self.language.pick("NIVEL", "LEVEL"), self.level(game), self.theme.accent),
            (self.language.pick("PUNTOS", "SCORE"), game.score.to_string(), TEXT),
            (self.language.pick("RÉCORD", "BEST"), record.to_string(), TEXT),
        ];
        for ((label, value, colour), at) in figures.into_iter().zip([0, 22, 54, 79]) {
            let line = Line::from(vec![
                self.quiet(format!(" {label} ")),
                Span::styled(value, self.palette.ink(colour).bold()),
            ]);
            let start = area.width * at / 100;
            self.buffer.set_line(area.x + start, area.y, &line, area.width - start);
        }
    }

    pub fn keys(&mut self, area: Rect, scene: &Scene<'_>) {
        let ([steer, serve, pause], enter) = (self.controls(), self.language.pick("Intro", "Enter"));
        let quit = ("Q Esc", self.language.pick("salir", "quit"));
        let keys = match scene.overlay {
            Overlay::None if scene.is_demo => vec![pause, quit],
            Overlay::None if scene.game.is_serving() => vec![steer, serve, quit],
            Overlay::None => vec![steer, pause, quit],
            Overlay::Title => vec![(enter, self.language.pick("jugar", "play")), quit],
            Overlay::Paused => vec![(pause.0, self.language.pick("seguir", "resume")), quit],
            Overlay::Naming(_) => vec![
                (enter, self.language.pick("aceptar", "accept")),
                ("Esc", self.language.pick("salir sin guardar", "quit without saving")),
            ],
            Overlay::Ended(_) => vec![(enter, self.language.pick("otra partida", "play again")), quit],
        };
        let demo = scene.is_demo.then(|| Span::styled(" DEMO ", self.palette.label(self.theme.accent)));
        let hints = keys
            .into_iter()
            .flat_map(|(key, action)| [self.strong(format!("  {key} ")), self.quiet(format!("{action}  "))]);
        demo.into_iter().chain(hints).collect::<Line<'_>>().centered().render(area, self.buffer);
    }

    /// Names the level, or the loss, while the ball waits to be served.
    pub fn banner(&mut self, field: Rect, game: &Game, is_second_serve: bool) {
        let text = match game.lives {
            _ if !is_second_serve => format!("{} {}", self.language.pick("NIVEL", "LEVEL"), self.level(game)),
            1 => self.language.pick("¡Última vida!", "Last life!").to_owned(),
            _ => self.language.pick("¡Bola perdida!", "Ball lost!").to_owned(),
        };
        let strip = Rect { y: field.y + field.height * 2 / 3, height: 3, ..field };
        let inside = self.frame(strip, width(&text) as u16 + 8, 3, "");
        Line::from(self.strong(text)).centered().render(inside, self.buffer);
    }

    /// Says what the bricks, the powers and the keys do.
    pub fn guide(&mut self, field: Rect, powers: &[Power], title: &str) {
        let inside = self.frame(field, 60, 17, title);
        let tint = |(row, line): (usize, &'static str)| {
            Line::styled(line, self.palette.ink(TEXT.mix(self.theme.accent, 0.4 + row as f32 * 0.3)))
        };
        let logo: Vec<_> = LOGO.into_iter().enumerate().map(tint).collect();
        Paragraph::new(logo).centered().render(inside.inner(Margin::new(0, 1)), self.buffer);
        let bricks = [
            (Kind::Blue, self.language.pick("10, un golpe", "10, one hit")),
            (Kind::Purple, self.language.pick("20, dos golpes", "20, two hits")),
            (Kind::Green, self.language.pick("30 cada golpe", "30 for every hit")),
        ];
        let ink = self.palette.ink(TEXT);
        for ((kind, worth), y) in bricks.into_iter().zip((inside.y + 5..).step_by(2)) {
            let mut canvas = Canvas { buffer: self.buffer, palette: self.palette, clip: inside };
            sprites::brick(&mut canvas, dots_of(Rect::new(inside.x + 3, y, 6, 1)), kind, false);
            self.buffer.set_string(inside.x + 10, y, worth, ink);
        }
        // The powers share the rows that the bricks span.
        for (&power, y) in powers.iter().zip((inside.y + 5..).step_by(4 / (powers.len() - 1))) {
            let (symbol, colour) = sprites::capsule(power);
            self.buffer.set_string(inside.x + 31, y, symbol, self.palette.label(colour));
            self.buffer.set_string(inside.x + 36, y, power.name(self.language), ink);
        }
        for ((key, action), y) in self.controls().into_iter().zip(inside.y + 11..) {
            let line = Line::from(vec![self.strong(format!("{key:>28}   ")), self.quiet(action.to_owned())]);
            self.buffer.set_line(inside.x, y, &line, inside.width);
        }
    }

    /// Shows the best five, with the name being typed in the place that it will take.
    pub fn naming(&mut self, field: Rect, score: u64, best: &BestFive, name: &str) {
        let (mut rows, place) = (rows(best), best.place_of(score));
        rows.insert(place.unwrap_or(rows.len()), (format!("{name}_"), score.to_string()));
        self.best_five(
            field,
            score,
            rows,
            place,
            self.language
                .pick("¡Entras en la lista! Escribe tu nombre.", "You made the list! Type your name."),
        );
    }

    pub fn ended(&mut self, field: Rect, score: u64, best: &BestFive, ending: Ending) {
        let caption = if ending.is_unsaved {
            self.language.pick("No se ha podido guardar la puntuación.", "The score could not be saved.")
        } else {
            self.language.pick("Los cinco mejores", "The best five")
        };
        self.best_five(field, score, rows(best), ending.place, caption);
    }

    fn best_five(
        &mut self,
        field: Rect,
        score: u64,
        mut rows: Vec<(String, String)>,
        place: Option<usize>,
        caption: &str,
    ) {
        let inside = self.frame(field, 48, 13, self.language.pick("FIN DE LA PARTIDA", "GAME OVER"));
        let heading = vec![
            Line::default(),
            self.strong(tr!(self.language, "Has hecho {score} puntos", "You scored {score} points").into())
                .into(),
            Line::default(),
            Line::styled(caption, self.palette.ink(self.theme.accent)),
        ];
        Paragraph::new(heading).centered().render(inside, self.buffer);
        rows.resize(PLACES, ("· · ·".to_owned(), String::new()));
        for (index, (name, points)) in rows.into_iter().enumerate() {
            let style = match index {
                _ if place == Some(index) => self.palette.label(self.theme.accent),
                _ => self.palette.ink(if points.is_empty() { QUIET } else { TEXT }),
            };
            let (x, y) = (inside.x + 4, inside.y + 5 + index as u16);
            self.buffer.set_string(x, y, format!(" {}  {points:>33} ", index + 1), style);
            self.buffer.set_stringn(x + 4, y, name, NAME_WIDTH + 1, style);
        }
    }

    /// Clears a box in the middle of an area, and gives its inside.
    fn frame(&mut self, area: Rect, width: u16, height: u16, title: &str) -> Rect {
        let area = area.centered(Constraint::Length(width), Constraint::Length(height));
        let title = if title.is_empty() { String::new() } else { format!(" {title} ") };
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.palette.ink(self.theme.accent))
            .style(Style::new().bg(self.palette.colour(self.theme.surround())))
            .title(Line::from(self.strong(title)).centered());
        Clear.render(area, self.buffer);
        (&block).render(area, self.buffer);
        block.inner(area)
    }

    /// Gives the keys that steer, serve and pause, each with what it does.
    fn controls(&self) -> [(&'static str, &'static str); 3] {
        [
            (self.language.pick("← → o ratón", "← → or mouse"), self.language.pick("mover", "move")),
            (
                self.language.pick("↑, Espacio o clic", "↑, Space or click"),
                self.language.pick("sacar", "serve"),
            ),
            (self.language.pick("Espacio", "Space"), self.language.pick("pausa", "pause")),
        ]
    }

    fn level(&self, game: &Game) -> String {
        format!("{} · {}", game.level(), self.theme.name.get(self.language))
    }

    fn strong(&self, text: String) -> Span<'static> {
        Span::styled(text, self.palette.ink(TEXT).bold())
    }

    fn quiet(&self, text: String) -> Span<'static> {
        Span::styled(text, self.palette.ink(QUIET))
    }
}

fn rows(best: &BestFive) -> Vec<(String, String)> {
    best.scores().iter().map(|entry| (entry.name.to_string(), entry.score.to_string())).collect()
}
