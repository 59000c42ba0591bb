//! The best games of daily towers, played by clicks and keys.

use crate::engine::save::WorldLabel;
use crate::engine::view::{Ask, Spot};
use crate::engine::{Clock, Date, Dice, History, Language, Look, Page, Seed};
use crate::games::adventure::explain::{Deed, Playthrough};
use crate::games::adventure::load::generated::Dated;
use crate::games::adventure::solver::brute_force::ample_time;
use crate::games::adventure::solver::{self, Query};
use crate::games::adventure::wording::map;
use crate::games::adventure::{Action, Adventure};
use crate::screen::{Input, Mode, State};
use crate::session::{Opening, Policy, Response, Running, Session, Start};

struct Player {
    session: Session,
    state: State,
    inputs: usize,
}

impl Player {
    fn new(game: &Adventure) -> Self {
        let history = History::new(game.clone(), Dice::new(Seed(0)));
        let game =
            Running::new(history, Start::New, Policy::Screen, WorldLabel::default(), Clock::counting_work());
        let mut session =
            Session::new(Opening::Game(Box::new(game)), Response::new(Page::new(Language::En, Look::Drawn)));
        Self { state: State::open(&mut session).unwrap(), session, inputs: 0 }
    }

    fn press(&mut self, input: Input) {
        assert!(self.state.handle(&mut self.session, input).is_continue());
        self.inputs += 1;
    }

    /// Picks a tile's row in the list of `g`, unless the hero stands there.
    fn go_to(&mut self, spot: Spot) {
        if self.state.view.map.as_ref().unwrap().player == spot {
            return;
        }
        if !matches!(self.state.mode, Mode::Offered(_)) {
            self.press(Input::Letter('g'));
        }
        let row = self.state.choices().unwrap().list.iter().position(|choice| choice.spot == Some(spot));
        self.press(Input::Pick(row.unwrap()));
    }
}

#[test]
fn the_best_game_of_a_daily_takes_at_most_three_keys_for_two_decisions() {
    for day in 1..=10 {
        let date: Date = format!("2026-03-{day:02}").parse().unwrap();
        let start = Adventure::new(Dated::Daily.loader(date).load().unwrap().0.motor.into());
        let game = Playthrough::of(&start, ["Ana", "1"].map(String::from).into_iter()).game;
        let plan = solver::solve(&game, Query::best(ample_time())).plan.unwrap();
        let mut offers = plan
            .actions(&game, Language::En)
            .filter_map(|(action, _)| if let Action::Buy(offer) = action { Some(offer) } else { None });
        let best = Playthrough::of(&game, plan.answers(&game, Language::En));
        let (mut player, mut decisions) = (Player::new(&game), 0);
        for step in best.steps.iter().filter(|step| !step.deed.is_free()) {
            player.go_to(map::spot(game.motor().grid[step.room].cell));
            if let Deed::Purchase { .. } = step.deed {
                player.press(Input::Pick(offers.next().unwrap()));
            }
            decisions += usize::from(!matches!(step.deed, Deed::Exit));
        }
        assert!(matches!(player.state.view.ask, Ask::Ending(_)), "{date}");
        assert_eq!(player.state.view.status[0].note, best.game.hero().stats.life.to_string(), "{date}");
        assert!(2 * player.inputs <= 3 * decisions, "{date}: {} for {decisions}", player.inputs);
    }
}
