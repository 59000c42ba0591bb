//! The best games of daily towers, played by clicks and keys.

use crate::engine::save::WorldLabel;
use crate::engine::view::{Ask, Spot};
use crate::engine::{Clock, Date, Dice, History, Language, Look, Page, Seed};
use crate::games::adventure::explain::{Deed, Playthrough, Step};
use crate::games::adventure::load::generated::Dated;
use crate::games::adventure::solver::brute_force::ample_time;
use crate::games::adventure::solver::{self, Query};
use crate::games::adventure::wording::map;
use crate::games::adventure::{Action, Adventure, Stats, fight};
use crate::screen::{Input, State};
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

    /// Clicks a tile, or its row in the list of `g` if it is on another floor.
    fn go_to(&mut self, spot: Spot) {
        let map = self.state.view.map.as_ref().unwrap();
        if !map.contains(spot) {
            self.press(Input::Letter('g'));
            let row = self.state.choices().unwrap().list.iter().position(|choice| choice.spot == Some(spot));
            self.press(Input::Pick(row.unwrap()));
        } else if map.player != spot {
            self.press(Input::Place(spot));
        }
    }

    /// Gives the hero's life, attack, defence, gold and keys.
    fn figures(&self) -> Vec<i64> {
        self.state.view.status.iter().map(|row| row.note.parse().unwrap()).collect()
    }

    /// Tells whether the hero can take a step now at the plan's price, or must take what is free first.
    fn is_ready_for(&self, step: &Step, game: &Adventure) -> bool {
        let [life, attack, defence, gold, keys, ..] = self.figures()[..] else {
            panic!("a figure is missing")
        };
        let stats = Stats { attack: attack as i32, defence: defence as i32, ..step.stats };
        let toll = |monster| fight::toll(stats, monster);
        match step.deed {
            Deed::Fight { price, .. } => {
                game.motor().monsters.of(step.room).all(|monster| toll(monster) == price)
                    && price < Some(life)
            }
            Deed::Door { .. } => keys > 0,
            Deed::Purchase { price, .. } => gold >= price.into(),
            _ => false,
        }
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
            if !player.is_ready_for(step, &game) {
                player.press(Input::Letter('a'));
            }
            player.go_to(map::spot(game.motor().grid[step.room].cell));
            if let Deed::Purchase { .. } = step.deed {
                player.press(Input::Pick(offers.next().unwrap()));
            }
            decisions += usize::from(!matches!(step.deed, Deed::Exit));
        }
        assert!(matches!(player.state.view.ask, Ask::Ending(_)), "{date}");
        assert_eq!(player.figures()[0], i64::from(best.game.hero().stats.life), "{date}");
        println!("{date}: {} keys and clicks for {decisions} decisions", player.inputs);
        assert!(2 * player.inputs <= 3 * decisions, "{date}");
    }
}
