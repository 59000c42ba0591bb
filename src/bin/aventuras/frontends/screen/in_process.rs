//! The full screen without a terminal, for the laws.

use proptest::sample::Index;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::canvas::Theme;
use super::{draw, fits, paint_window};
use crate::engine::Direction;
use crate::engine::view::{Ask, Key};
use crate::screen::{Input, Mode, State};
use crate::session::{Session, Verdict};

pub struct InProcess<'s> {
    state: State,
    session: &'s mut Session,
    pub has_hinted: bool,
}

impl<'s> InProcess<'s> {
    pub fn new(session: &'s mut Session) -> Self {
        Self { state: State::open(session).unwrap(), session, has_hinted: false }
    }

    /// Presses one of the keys that the view offers, whose answers must all be accepted.
    pub fn press(&mut self, pick: Index) {
        let input = *pick.get(&self.offered());
        self.state.text = "7".into();
        assert!(self.state.handle(self.session, input).is_continue(), "{input:?} left the game");
        if let Mode::Thinking(_) = self.state.mode {
            assert!(self.state.think(self.session).is_continue());
            self.has_hinted = true;
        }
        let response = self.session.frame().response;
        assert!(
            response.verdict != Some(Verdict::Refused),
            "{input:?} was refused: {}",
            response.page.text()
        );
    }

    fn offered(&self) -> Vec<Input> {
        let (state, view) = (&self.state, &self.state.view);
        let picks = (0..state.choices().map_or(0, |choices| choices.list.len())).map(Input::Pick);
        // Tab moves the selection, which a long list must follow.
        let picks = picks.flat_map(|pick| [pick, Input::Tab(-1)]);
        let arrows = Direction::ALL.map(Input::Arrow);
        let own: Vec<_> = match (&state.mode, &view.ask) {
            (Mode::Reading { .. } | Mode::Watching(_), _) => return [&arrows[..], &[Input::Escape]].concat(),
            (Mode::Choosing(_) | Mode::Offered(_), _) => return picks.chain([Input::Escape]).collect(),
            (Mode::Travelling(_), _) => {
                return [&arrows[..], &[Input::Enter, Input::Enter, Input::Letter('f')]].concat();
            }
            (_, Ask::Field(_)) => return vec![Input::Enter],
            (_, Ask::Ending(_)) => return vec![Input::Letter('u'), Input::Letter('v')],
            (_, Ask::Points(_)) => [&arrows[..], &[Input::Enter, Input::Pick(1)]].concat(),
            (_, Ask::Choices(_)) => {
                let shortcuts = view.shortcuts.iter().map(|shortcut| match shortcut.key {
                    Key::Arrow(direction) => Input::Arrow(direction),
                    Key::Letter(letter) => Input::Letter(letter),
                });
                picks.chain(shortcuts).collect()
            }
        };
        assert!(!own.is_empty(), "the view offers nothing");
        let nodes = view.map.iter().flat_map(|map| &map.nodes);
        let places = nodes.filter(|node| node.is_destination).map(|node| Input::Place(node.spot));
        // The game's own keys come most often, so that it gets somewhere.
        let common = "uhtvf? ".chars().map(Input::Letter);
        own.into_iter().cycle().take(24).chain(places).chain(common).collect()
    }

    /// Draws a window, in which the selected choice must be there to click if anything fits.
    pub fn draw(&mut self, columns: u16, rows: u16) {
        let mut buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
        let theme = Theme { has_colour: true, language: self.state.language };
        let state = &mut self.state;
        let (targets, _) = paint_window(&mut buffer, theme, |canvas| draw::game(canvas, state));
        let has_list = matches!(state.mode, Mode::Playing | Mode::Choosing(_) | Mode::Offered(_))
            && state.choices().is_some_and(|choices| !choices.list.is_empty())
            && state.side_page == 0;
        let is_shown = targets.iter().any(|&(_, input)| input == Input::Pick(state.selected));
        assert!(
            is_shown || !has_list || !fits(buffer.area),
            "{columns}×{rows} hides the selection: {buffer:?}"
        );
    }
}
