use std::collections::BTreeSet;

use super::super::level::{Kind, Levels};
use super::super::{Autopilot, Steer};
use super::*;
use crate::engine::{Dice, Seed};
use crate::games::paranoid::score::BestFive;

fn game() -> Game {
    Game::new(Levels::load(&[]).unwrap().0, Dice::new(Seed(1)))
}

fn draw(view: &mut View, game: &Game, overlay: &Overlay, (width, height): (u16, u16)) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    view.draw(&Scene { game, best: &BestFive::default(), overlay, is_demo: false }, &mut buffer);
    buffer
}

fn text(buffer: &Buffer) -> String {
    buffer.content.iter().map(ratatui::buffer::Cell::symbol).collect()
}

fn screen(game: &Game) -> String {
    text(&draw(&mut View::new(Palette::Monochrome, Language::En), game, &Overlay::None, (80, 24)))
}

#[test]
fn the_scoreboard_shows_the_lives() {
    let mut game = game();
    assert!(screen(&game).contains("LIVES ♥ ♥ ♥  "));
    while game.lives == 3 {
        game.step(Steer::new(-100));
    }
    assert!(screen(&game).contains("LIVES ♥ ♥  "));
}

#[test]
fn the_scoreboard_shows_the_level_and_the_score() {
    let (mut game, mut autopilot) = (game(), Autopilot::new(Seed(1)));
    assert!(screen(&game).contains("LEVEL 1 · Sunset"));
    while game.level() == 1 && !game.is_over() {
        game.step(autopilot.steer(&game));
    }
    assert!(screen(&game).contains("LEVEL 2 · Ocean"));
    assert!(screen(&game).contains(&format!("SCORE {} ", game.score)));
}

#[test]
fn bricks_are_told_apart_without_colour_at_any_size() {
    for (width, height) in [(3, 2), (6, 2), (7, 2), (9, 3), (15, 4)] {
        let looks = [(Kind::Blue, false), (Kind::Purple, false), (Kind::Purple, true), (Kind::Green, false)]
            .map(|(kind, is_cracked)| {
                let clip = Rect::new(0, 0, width, 2);
                let mut buffer = Buffer::empty(clip);
                let dots = Bounds { bottom: height, ..canvas::dots_of(clip) };
                sprites::brick(
                    &mut Canvas { buffer: &mut buffer, palette: Palette::Monochrome, clip },
                    dots,
                    kind,
                    is_cracked,
                );
                text(&buffer)
            });
        assert_eq!(BTreeSet::from(looks).len(), 4, "{width}×{height}");
    }
}

#[test]
fn a_game_can_be_drawn_at_any_moment_in_any_window() {
    let (mut game, mut autopilot, mut dice) = (game(), Autopilot::new(Seed(1)), Dice::new(Seed(2)));
    let overlays = [
        Overlay::None,
        Overlay::Title,
        Overlay::Paused,
        Overlay::Naming("勇者".into()),
        Overlay::Ended(Ending::default()),
    ];
    for palette in [Palette::Monochrome, Palette::Indexed, Palette::TrueColour] {
        let mut view = View::new(palette, Language::Es);
        for _ in 0..40 {
            for _ in 0..dice.below(300) {
                let events = game.step(autopilot.steer(&game));
                view.step(&game, &events);
            }
            let size = (
                *dice.pick(&[0, 1, 79, 80, 80, 107, 171]).unwrap(),
                *dice.pick(&[0, 23, 24, 24, 35, 46]).unwrap(),
            );
            let shown = text(&draw(&mut view, &game, dice.pick(&overlays).unwrap(), size));
            assert_eq!(shown.contains("VIDAS"), size.0 >= 80 && size.1 >= 24, "{size:?}");
        }
    }
}

#[test]
fn the_ball_is_on_the_screen_in_every_frame() {
    let (mut game, mut autopilot) = (game(), Autopilot::new(Seed(1)));
    let (mut view, white) =
        (View::new(Palette::TrueColour, Language::Es), Palette::TrueColour.colour(Rgb::WHITE));
    let viewport = Viewport::fit(Rect::new(0, 0, 80, 24)).unwrap();
    for _ in 0..600 {
        let events = game.step(autopilot.steer(&game));
        view.step(&game, &events);
        let (buffer, ball) =
            (draw(&mut view, &game, &Overlay::None, (80, 24)), viewport.dots(game.ball.bounds()));
        let cell = &buffer[(ball.left as u16 / 2, ball.top as u16 / 2)];
        assert!(cell.fg == white || cell.bg == white, "{cell:?}");
    }
}
