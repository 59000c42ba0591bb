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
use super::super::wording::{self, Phrase};
use super::canvas::{Canvas, dots_of};
use super::colour::{Palette, Rgb};
use super::scene::{Ending, NAME_WIDTH, Overlay, Scene};
use super::sprites;
use super::theme::Theme;
use crate::engine::{Language, width};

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
        let hearts = match game.lives() {
            0 => "0".to_owned(),
            lives @ 1..=5 => "♥ ".repeat(lives as usize),
            lives => format!("♥ × {lives}"),
        };
        let figures = [
            (Phrase::Lives, hearts, sprites::capsule(Power::ExtraLife).1),
            (Phrase::Level, format!("{} · {}", game.level(), self.theme_name()), self.theme.accent),
            (Phrase::Points, game.score().to_string(), TEXT),
            (Phrase::Record, best.max(if scene.is_demo { 0 } else { game.score() }).to_string(), TEXT),
        ];
        for ((label, value, colour), at) in figures.into_iter().zip([0, 22, 54, 79]) {
            let line = Line::from(vec![
                self.quiet(format!(" {} ", label.text(self.language))),
                Span::styled(value, self.palette.ink(colour).bold()),
            ]);
            let start = area.width * at / 100;
            self.buffer.set_line(area.x + start, area.y, &line, area.width - start);
        }
    }

    pub fn keys(&mut self, area: Rect, scene: &Scene<'_>) {
        let say = |phrase: Phrase| phrase.text(self.language);
        let (space, enter, quit) = (say(Phrase::Space), say(Phrase::Enter), ("Q Esc", Phrase::Quit));
        let steer = (say(Phrase::ArrowsOrMouse), Phrase::Move);
        let keys = match scene.overlay {
            Overlay::None if scene.is_demo => vec![(space, Phrase::Pause), quit],
            Overlay::None if scene.game.is_serving() => {
                vec![steer, (say(Phrase::ServeKeys), Phrase::Serve), quit]
            }
            Overlay::None => vec![steer, (space, Phrase::Pause), quit],
            Overlay::Title => vec![(enter, Phrase::Play), quit],
            Overlay::Paused => vec![(space, Phrase::Resume), quit],
            Overlay::Naming(_) => vec![(enter, Phrase::Accept), ("Esc", Phrase::QuitUnsaved)],
            Overlay::Ended(_) => vec![(enter, Phrase::PlayAgain), quit],
        };
        let demo = scene
            .is_demo
            .then(|| Span::styled(format!(" {} ", say(Phrase::Demo)), self.palette.label(self.theme.accent)));
        let hints = keys.into_iter().flat_map(|(key, action)| {
            [self.strong(format!("  {key} ")), self.quiet(format!("{}  ", say(action)))]
        });
        demo.into_iter().chain(hints).collect::<Line<'_>>().centered().render(area, self.buffer);
    }

    /// Names the level, or the loss, while the ball waits to be served.
    pub fn banner(&mut self, field: Rect, game: &Game, is_second_serve: bool) {
        let text = match game.lives() {
            _ if !is_second_serve => {
                format!("{} {} · {}", Phrase::Level.text(self.language), game.level(), self.theme_name())
            }
            1 => Phrase::LastLife.text(self.language).to_owned(),
            _ => Phrase::BallLost.text(self.language).to_owned(),
        };
        let strip = Rect { y: field.y + field.height * 2 / 3, height: 3, ..field };
        let inside = self.frame(strip, width(&text) as u16 + 8, 3, "");
        Line::from(self.strong(text)).centered().render(inside, self.buffer);
    }

    /// Says what the bricks, the powers and the keys do.
    pub fn guide(&mut self, field: Rect, title: Option<Phrase>) {
        let inside = self.frame(field, 60, 17, title.map_or("", |title| title.text(self.language)));
        let tint = |(row, line): (usize, &'static str)| {
            Line::styled(line, self.palette.ink(TEXT.mix(self.theme.accent, 0.4 + row as f32 * 0.3)))
        };
        let logo: Vec<_> = LOGO.into_iter().enumerate().map(tint).collect();
        Paragraph::new(logo).centered().render(inside.inner(Margin::new(0, 1)), self.buffer);
        for ((kind, power), y) in [Kind::Blue, Kind::Purple, Kind::Green]
            .into_iter()
            .zip(Power::ALL)
            .zip((inside.y + 5..).step_by(2))
        {
            let mut canvas = Canvas { buffer: self.buffer, palette: self.palette, clip: inside };
            sprites::brick(&mut canvas, dots_of(Rect::new(inside.x + 3, y, 6, 1)), kind, false);
            let (symbol, colour) = sprites::capsule(power);
            let ink = self.palette.ink(TEXT);
            self.buffer.set_string(inside.x + 10, y, Phrase::Brick(kind).text(self.language), ink);
            self.buffer.set_string(inside.x + 31, y, symbol, self.palette.label(colour));
            self.buffer.set_string(inside.x + 36, y, Phrase::Power(power).text(self.language), ink);
        }
        let keys = [
            (Phrase::ArrowsOrMouse, Phrase::Move),
            (Phrase::ServeKeys, Phrase::Serve),
            (Phrase::Space, Phrase::Pause),
        ];
        for ((key, action), y) in keys.into_iter().zip(inside.y + 11..) {
            let [key, action] = [key, action].map(|phrase| phrase.text(self.language));
            let line = Line::from(vec![self.strong(format!("{key:>28}   ")), self.quiet(action.to_owned())]);
            self.buffer.set_line(inside.x, y, &line, inside.width);
        }
    }

    /// Shows the best five, with the name being typed in the place that it will take.
    pub fn naming(&mut self, field: Rect, score: u64, best: &BestFive, name: &str) {
        let (mut rows, place) = (rows(best), best.place_of(score));
        rows.insert(place.unwrap_or(rows.len()), (format!("{name}_"), score.to_string()));
        self.best_five(field, score, rows, place, Phrase::AskName);
    }

    pub fn ended(&mut self, field: Rect, score: u64, best: &BestFive, ending: Ending) {
        let caption = if ending.is_unsaved { Phrase::NotSaved } else { Phrase::BestFive };
        self.best_five(field, score, rows(best), ending.place, caption);
    }

    fn best_five(
        &mut self,
        field: Rect,
        score: u64,
        mut rows: Vec<(String, String)>,
        place: Option<usize>,
        caption: Phrase,
    ) {
        let inside = self.frame(field, 48, 13, Phrase::GameOver.text(self.language));
        let heading = vec![
            Line::default(),
            self.strong(wording::final_score(self.language, score)).into(),
            Line::default(),
            Line::styled(caption.text(self.language), self.palette.ink(self.theme.accent)),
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

    fn theme_name(&self) -> &'static str {
        self.language.pick(self.theme.name.0, self.theme.name.1)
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
