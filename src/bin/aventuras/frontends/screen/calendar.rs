//! The menu's calendar of past days.

use std::collections::BTreeMap;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::{Canvas, highlighted};
use crate::engine::view::{Row, Spot};
use crate::engine::{Date, Direction, Language, Tone, tr};
use crate::screen::Input;

const DAY_WIDTH: u16 = 4;

pub struct Calendar {
    pub today: Date,
    /// The menu's entry that opens it. It is also shown beside those that come before.
    pub entry: usize,
    /// Each day that has a medal, with its mark and its description.
    pub medals: BTreeMap<Date, (char, String)>,
    /// While a day is selected, the arrows move among the days.
    pub selected: Option<Date>,
}

impl Calendar {
    /// Seven days with the gaps between them, and a frame.
    pub(super) const WIDTH: u16 = 7 * DAY_WIDTH + 3;

    /// Gives the day that an arrow, a scroll or a click leads to. No day after today is offered.
    pub(super) fn day_after(&self, input: Input) -> Option<Date> {
        let day = match (input, self.selected) {
            (Input::Place(Spot { row, column }), _) => self.day_at(row, column),
            (Input::Arrow(Direction::West), Some(day)) => day.plus_days(-1),
            (Input::Arrow(Direction::East), Some(day)) => day.plus_days(1),
            (Input::Arrow(Direction::North), Some(day)) => day.plus_days(-7),
            (Input::Arrow(Direction::South), Some(day)) => day.plus_days(7),
            (Input::Scroll(weeks), Some(day)) => day.plus_days(7 * weeks as i64),
            _ => return None,
        };
        Some(day.min(self.today))
    }

    pub(super) fn describe_selected(&self, language: Language) -> Option<Vec<Row>> {
        let (day, none) = (self.selected?, language.pick("Aún sin medalla.", "No medal yet."));
        let title = Row::new(Tone::Title, &tr!(language, "La torre del {day}", "The tower of {day}"), "");
        Some(vec![
            title,
            Row::new(Tone::Treasure, self.medals.get(&day).map_or(none, |(_, medal)| medal), ""),
        ])
    }

    /// Weeks count from this one, so the earlier ones are negative.
    fn day_at(&self, week: i32, weekday: i32) -> Date {
        self.today.monday().plus_days((7 * week + weekday).into())
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (theme, shown) = (canvas.theme, self.selected.unwrap_or(self.today));
        let area = canvas.frame(area, &shown.month(theme.language));
        let weekdays = theme.language.pick("Lu  Ma  Mi  Ju  Vi  Sá  Do", "Mo  Tu  We  Th  Fr  Sa  Su");
        canvas.line(area, 0, &theme.span(Tone::Aside, weekdays).into(), None);
        let weeks = i32::from(area.height.saturating_sub(1).clamp(1, 6));
        let first_week = (1..i32::from(u16::MAX))
            .map(|page| 1 - page * weeks)
            .find(|&week| self.day_at(week, 0) <= shown)
            .unwrap_or(0);
        for (row, column) in (0..weeks).flat_map(|row| (0..7).map(move |column| (row, column))) {
            let day = self.day_at(first_week + row, column);
            let (tone, mark) = match self.medals.get(&day) {
                Some(&(mark, _)) => (Tone::Treasure, mark),
                None if day > self.today => break,
                None if day == self.today => (Tone::Title, ' '),
                None => (Tone::Normal, ' '),
            };
            let line = Line::from(theme.span(tone, format!("{:>2}{mark}", day.day_of_month())));
            let line = if self.selected == Some(day) { highlighted(&line) } else { line };
            let cell = Rect { x: area.x + column as u16 * DAY_WIDTH, width: DAY_WIDTH - 1, ..area };
            canvas.line(
                cell,
                row as usize + 1,
                &line,
                Some(Input::Place(Spot { row: first_week + row, column })),
            );
        }
    }
}
