//! Which floor and which moment the map shows, and what a click on it does.

use super::controller::{Controller, Flow};
use super::input::{Input, stepped};
use super::state::{Mode, State};
use crate::engine::view::{Intent, Spot, View};
use crate::engine::{Direction, say};
use crate::session::Session;

impl State {
    /// Makes the view show the floor of the cursor, and the moment and the marks of the selected row.
    pub(super) fn show_selection(&mut self, session: &mut Session) {
        let own = self.selection().filter(|choice| choice.answers_ago > 0 || !choice.marks.is_empty());
        let wanted = own.map_or((0, self.marks.clone()), |choice| (choice.answers_ago, choice.marks.clone()));
        let cursor = self.cursor();
        let is_in_sight = self.view.map.as_ref().is_none_or(|map| map.contains(cursor.unwrap_or(map.player)));
        if (wanted == self.shown && is_in_sight) || matches!(self.mode, Mode::Watching(_)) {
            return;
        }
        let view = session.game().and_then(|game| game.view_at(wanted.0, cursor, self.language));
        let Some(View { mut map, place, status, panels, .. }) = view else { return };
        if let Some(map) = &mut map {
            map.add_marks(wanted.1.iter().copied(), self.language);
        }
        (self.view.map, self.view.place, self.view.status, self.view.panels) = (map, place, status, panels);
        (self.shown, self.side_page) = (wanted, 0);
    }

    /// Moves the cursor to another floor, if the input names one.
    pub(super) fn browse(&mut self, input: Input) {
        let Some(map) = &self.view.map else { return };
        let floor = match input {
            Input::Letter('f') => Some(stepped(map.floor, 1, map.floors.len())),
            Input::Letter('>') => Some(map.floor + 1),
            Input::Letter('<') => map.floor.checked_sub(1),
            Input::Section(floor) => Some(floor),
            _ => input.position(),
        };
        if let Some(floor) = floor.and_then(|floor| map.floors.get(floor)) {
            self.mode = Mode::Travelling(floor.spot);
        }
    }
}

impl Controller<'_> {
    /// If there is no way to a place on another floor, that floor stays in sight.
    pub(super) fn travel(&mut self, destination: Spot) -> Flow {
        let (language, state) = (self.state.language, &mut *self.state);
        let Some(map) = &state.view.map else { return Flow::Continue(()) };
        let (player, is_elsewhere) = (map.player, !map.contains(map.player));
        state.open_list(if is_elsewhere { Mode::Travelling(destination) } else { Mode::Playing });
        if player == destination || state.is_over() {
            return Flow::Continue(());
        }
        let side = Direction::ALL.into_iter().find(|&side| player.toward(side) == destination);
        match (self.session.game().and_then(|game| game.route(destination, language)), side) {
            (None | Some(Intent::Refused(_)), Some(side)) => {
                return self.follow_key(Input::Arrow(side)).unwrap_or(Flow::Continue(()));
            }
            (Some(intent), _) => return self.follow(intent),
            (None, None) => {
                say!(self.notice(), Refusal, "Ahora no puedes llegar hasta ahí.", "You can't get there now.");
            }
        }
        Flow::Continue(())
    }
}
