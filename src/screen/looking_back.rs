//! The keys that read a long reply, go back to a mistake, and watch another game.

use super::controller::{Controller, Flow};
use super::input::Input;
use super::log::Log;
use super::state::{Mode, Watch};
use crate::engine::{Direction, say, tr};

impl Controller<'_> {
    /// Any key that does not scroll closes the reply.
    pub(super) fn read_on(&mut self, input: Input) {
        let Mode::Reading { top, .. } = &mut self.state.mode else { return };
        match input {
            Input::Paste => {}
            Input::Scroll(lines) => *top = top.saturating_add_signed(lines),
            Input::Letter(' ') if self.state.next_page > 0 => *top += self.state.next_page as usize,
            Input::Arrow(direction) => *top = top.saturating_add_signed(direction.step().0 as isize),
            _ => self.state.mode = Mode::Playing,
        }
    }

    pub(super) fn go_back(&mut self, answers: usize) -> Flow {
        let marks = self.state.selection().map(|mistake| mistake.marks.clone()).unwrap_or_default();
        self.session.take_back(answers);
        self.state.log = Log::retraced(self.session);
        self.refresh()?;
        self.state.marks = marks;
        say!(
            self.notice(),
            Aside,
            "Vuelves a justo antes de esa jugada.",
            "You are back just before that move."
        );
        Flow::Continue(())
    }

    pub(super) fn start_watching(&mut self, steps: Vec<Vec<String>>) {
        let (log, mode) =
            (std::mem::take(&mut self.state.log), std::mem::replace(&mut self.state.mode, Mode::Playing));
        self.show(Box::new(Watch { steps, shown: 1, log, mode }));
    }

    pub(super) fn watch_on(&mut self, input: Input) -> Flow {
        let Mode::Watching(mut watch) = std::mem::replace(&mut self.state.mode, Mode::Playing) else {
            return Flow::Continue(());
        };
        match input {
            Input::Escape | Input::Letter('q') => {
                self.state.log = watch.log;
                self.refresh()?;
                self.state.mode = watch.mode;
                return Flow::Continue(());
            }
            Input::Arrow(Direction::East | Direction::South) | Input::Letter(' ') | Input::Enter => {
                watch.shown = watch.steps.len().min(watch.shown + 1);
            }
            Input::Arrow(_) => watch.shown = (watch.shown - 1).max(1),
            _ => {}
        }
        self.show(watch);
        Flow::Continue(())
    }

    fn show(&mut self, watch: Box<Watch>) {
        let (blank, shown, all) = (self.blank_page(), watch.shown, watch.steps.len());
        let (answers, mut view) = (watch.steps[..shown].concat(), None);
        let game = self.session.game();
        self.state.log = Log::of_pages(&blank, |each| {
            view = game.and_then(|game| game.retrace(&answers.join("\n"), &blank, each))
        });
        if let Some(view) = view {
            self.state.view = view;
            self.state.view.title =
                tr!(blank.language, "La mejor partida: {shown}/{all}", "The best game: {shown}/{all}").into();
        }
        (self.state.mode, self.state.selected) = (Mode::Watching(watch), 0);
    }
}
