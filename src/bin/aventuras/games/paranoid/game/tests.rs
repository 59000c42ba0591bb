//! A name that opens with `rfN` tests that requirement of the original game.

use std::collections::BTreeSet;

use super::super::autopilot::Autopilot;
use super::super::field::{PIXEL, Point, WIDTH};
use super::super::level::{Kind, Level};
use super::*;
use crate::engine::Seed;
use crate::files::TextFile;
use crate::mutation;

const UP: Point = Point { x: 0, y: -Ball::SPEED };

fn built_in(seed: u64) -> Game {
    Game::new(Levels::load(&[]).unwrap().0, Dice::new(Seed(seed)))
}

fn drawn(powers: usize, rows: &str) -> Option<Game> {
    let (level, _) = Level::parse(&TextFile::new("", format!("powers: {powers}\n{rows}"))).ok()?;
    Some(Game::new(level.into(), Dice::new(Seed(1))))
}

impl Game {
    fn throw(&mut self, x: i32, y: i32, velocity: Point) {
        self.launch();
        self.ball = Ball { centre: Point { x, y }, velocity, ..self.ball };
    }

    /// Throws the ball at a brick from just below.
    fn hit(&mut self, index: usize) -> Vec<Event> {
        let bounds = self.wall.bricks()[index].bounds;
        self.throw(bounds.centre().x, bounds.bottom + Ball::SIZE / 2, UP);
        self.step(Steer::STILL)
    }

    fn catch(&mut self, power: Power) {
        self.throw(PIXEL, 30 * PIXEL, UP);
        self.capsules.push(Capsule { power, centre: Point { x: self.paddle.x, y: Paddle::TOP - PIXEL } });
        assert_eq!(self.step(Steer::STILL), [Event::Caught(power)]);
    }

    fn next_events(&mut self) -> Vec<Event> {
        (0..1000).map(|_| self.step(Steer::STILL)).find(|events| !events.is_empty()).unwrap()
    }
}

#[test]
fn the_ball_comes_off_the_paddle_and_breaks_a_brick_above() {
    let mut game = drawn(0, "BBBBBBBBBBBBB").unwrap();
    game.throw(WIDTH / 2, 30 * PIXEL, Point { x: 0, y: Ball::SPEED });
    assert_eq!(game.next_events(), [Event::Returned]);
    assert!(matches!(game.next_events()[..], [Event::Hit(Hit { broke: true, .. })]));
    assert_eq!(game.wall.bricks().len(), 12);
    assert!(game.ball.velocity.y > 0);
}

#[test]
fn the_paddle_moves_sideways_as_far_as_the_walls_and_carries_the_serve() {
    let mut game = built_in(1);
    game.step(Steer::new(-100));
    assert_eq!((game.paddle.x, game.ball.centre.x), (WIDTH / 2 - PIXEL, WIDTH / 2 - PIXEL));
    (0..40).for_each(|_| drop(game.step(Steer::new(-100))));
    assert_eq!(game.paddle.bounds().left, 0);
    (0..70).for_each(|_| drop(game.step(Steer::new(100))));
    assert_eq!(game.paddle.bounds().right, WIDTH);
}

#[test]
fn walls_reflect_the_ball() {
    let cases = [
        ((600, 20_000), (-300, 400), (300, 400)),
        ((WIDTH - 600, 20_000), (300, -400), (-300, -400)),
        ((9000, 600), (300, -400), (300, 400)),
        ((600, 600), (-300, -400), (300, 400)),
    ];
    for ((x, y), before, after) in cases {
        let mut game = built_in(1);
        game.throw(x, y, Point { x: before.0, y: before.1 });
        game.step(Steer::STILL);
        assert_eq!((game.ball.velocity.x, game.ball.velocity.y), after);
    }
}

#[test]
fn the_paddle_sets_the_angle_by_where_the_ball_lands() {
    let sideways = [-6500, -3250, 0, 3250, 6500].map(|offset| {
        let mut game = built_in(1);
        game.throw(WIDTH / 2 + offset, 36 * PIXEL, Point { x: 0, y: Ball::SPEED });
        assert_eq!(game.next_events(), [Event::Returned]);
        game.ball.velocity.x
    });
    // 500 × sin 60° at the ends, half of it halfway, and never quite vertical.
    assert_eq!(sideways, [-433, -216, 41, 216, 433]);
}

#[test]
fn on_random_levels_the_ball_keeps_its_speed_stays_in_the_field_and_enters_no_brick() {
    let (mut dice, mut hits) = (Dice::new(Seed(3)), 0);
    for seed in 0..60 {
        let (rows, columns) = (dice.roll(1..=12), dice.roll(1..=26));
        let mut row = || {
            (0..columns).map(|_| *dice.pick(&['.', '.', 'B', 'B', 'P', 'G']).unwrap()).collect::<String>()
                + "\n"
        };
        let Some(mut game) = drawn(3, &(0..rows).map(|_| row()).collect::<String>()) else { continue };
        let mut autopilot = Autopilot::new(Seed(seed));
        for _ in 0..3000 {
            let (before, steer) = (game.ball, autopilot.steer(&game));
            let events = game.step(if seed % 4 == 0 { Steer::new(dice.roll(-100..=100)) } else { steer });
            let (Ball { centre, velocity, .. }, bounds) = (game.ball, game.ball.bounds());
            assert!(
                (Ball::SPEED - 1..=Ball::SPEED).contains(&(velocity.x.pow(2) + velocity.y.pow(2)).isqrt())
            );
            assert!(bounds.left >= 0 && bounds.right <= WIDTH && bounds.top >= 0 && bounds.bottom <= HEIGHT);
            assert!(!game.wall.bricks().iter().any(|brick| brick.bounds.overlaps(bounds)));
            // With no leap longer than the ball, never being in a brick is never passing through one.
            let leap = (centre.x - before.centre.x).abs().max((centre.y - before.centre.y).abs());
            assert!(leap < Ball::SIZE || !matches!(game.phase, Phase::Flying { idle_ticks: 1.. }));
            hits += events.iter().filter(|event| matches!(event, Event::Hit(_))).count();
        }
    }
    assert!(hits > 1000, "{hits}");
}

#[test]
fn each_cleared_level_leads_to_another_and_the_last_to_the_first() {
    for seed in 0..4 {
        let (mut game, mut autopilot) = (built_in(seed), Autopilot::new(Seed(seed)));
        let mut played = vec![(game.level(), game.wall.bricks().len())];
        for _ in 0..150_000 {
            let events = game.step(autopilot.steer(&game));
            assert!(!events.contains(&Event::BallLost));
            if events.contains(&Event::LevelCleared) {
                played.push((game.level(), game.wall.bricks().len()));
                if game.level() == 1 {
                    break;
                }
            }
        }
        assert_eq!(played, [(1, 39), (2, 50), (3, 40), (4, 51), (5, 46), (6, 48), (1, 39)]);
    }
}

#[test]
fn green_bricks_need_not_be_broken() {
    let mut game = drawn(0, "BG").unwrap();
    assert_eq!(game.hit(0).last(), Some(&Event::LevelCleared));
}

#[test]
fn each_of_three_missed_balls_costs_a_life() {
    let mut game = built_in(1);
    for lives in [2, 1, 0] {
        assert!(!game.is_over());
        game.throw(PIXEL, 36 * PIXEL, Point { x: 0, y: Ball::SPEED });
        assert_eq!(game.next_events(), [Event::BallLost]);
        assert_eq!(game.lives, lives);
    }
    game.launch();
    assert!(game.step(Steer::STILL).is_empty() && game.is_over());
}

#[test]
fn blue_takes_one_hit_purple_two_and_green_any_number() {
    let mut game = drawn(0, "BPGB").unwrap();
    let after_each_hit = [0; 6].map(|first| {
        game.hit(first);
        (game.wall.bricks()[0].kind, game.score)
    });
    let [purple, green] = [Kind::Purple, Kind::Green];
    assert_eq!(
        after_each_hit,
        [(purple, 10), (purple, 10), (green, 30), (green, 60), (green, 90), (green, 120)]
    );
}

#[test]
fn a_power_falls_from_its_brick_and_works_only_if_caught() {
    let mut game = drawn(3, "B.....B.....B").unwrap();
    let power = game.wall.bricks()[1].power.unwrap();
    game.hit(0);
    game.hit(0);
    assert_eq!(game.capsules.len(), 2);
    game.throw(10 * PIXEL, 20 * PIXEL, Point { x: Ball::SPEED, y: 0 });
    assert_eq!((0..300).flat_map(|_| game.step(Steer::STILL)).collect::<Vec<_>>(), [Event::Caught(power)]);
    assert!(game.capsules.is_empty());

    let effects = [Power::Wider, Power::Narrower, Power::ExtraLife].map(|power| {
        let mut game = built_in(1);
        game.catch(power);
        (game.paddle.width(), game.lives)
    });
    assert_eq!(effects, [(13_200, 3), (10_800, 3), (12_000, 4)]);
}

#[test]
fn the_paddle_stays_within_a_fifth_of_its_size() {
    let mut game = built_in(1);
    game.paddle.x = 6 * PIXEL;
    (0..5).for_each(|_| game.catch(Power::Wider));
    assert_eq!((game.paddle.width(), game.paddle.bounds().left), (14_400, 0));
    (0..9).for_each(|_| game.catch(Power::Narrower));
    assert_eq!(game.paddle.width(), 9600);
}

#[test]
fn levels_differ_in_bricks_and_powers_which_lie_at_random_in_breakable_bricks() {
    let (levels, warnings) = Levels::load(&[]).unwrap();
    assert!(!warnings.has_warnings());
    assert_eq!((0..6).map(|index| levels.after(index).bricks().count()).collect::<BTreeSet<_>>().len(), 6);
    for index in 0..6 {
        let level = levels.after(index);
        assert!((3..=5).contains(&level.powers()) && level.powers() != levels.after(index + 1).powers());
        let mut places = BTreeSet::new();
        for seed in 0..200 {
            let wall = Wall::build(level, &mut Dice::new(Seed(seed)));
            let holders: Vec<_> = wall.bricks().iter().filter(|brick| brick.power.is_some()).collect();
            assert_eq!(holders.len(), level.powers());
            assert!(holders.iter().all(|brick| brick.kind.breaks()));
            assert!(
                Power::kinds(false)
                    .iter()
                    .all(|&power| holders.iter().any(|brick| brick.power == Some(power)))
            );
            places.extend(holders.iter().map(|brick| (brick.bounds.left, brick.bounds.top)));
        }
        assert_eq!(places.len(), level.bricks().filter(|(.., kind)| kind.breaks()).count());
    }
}

#[test]
fn a_ball_that_loops_for_ten_seconds_is_nudged() {
    let mut game = drawn(0, "B.....G").unwrap();
    // Between the top and the green brick.
    game.throw(game.wall.bricks()[1].bounds.centre().x, PIXEL, UP);
    (0..599).for_each(|_| drop(game.step(Steer::STILL)));
    assert_eq!(game.ball.velocity.x, 0);
    game.step(Steer::STILL);
    assert_ne!(game.ball.velocity.x, 0);
}

#[test]
fn a_loop_through_the_paddle_is_nudged_at_its_eighth_return() {
    let mut game = built_in(1);
    let sideways = [3250; 8].map(|offset| {
        game.throw(WIDTH / 2 + offset, 36 * PIXEL, Point { x: 0, y: Ball::SPEED });
        game.next_events();
        game.ball.velocity.x
    });
    assert_eq!(sideways[..7], [216; 7]);
    assert_ne!(sideways[7], 216);
}

#[test]
fn a_mutated_level_is_played_or_refused_with_its_line() {
    let (mut dice, mut loaded) = (Dice::new(Seed(5)), 0);
    for text in ["3\n1,2,3,1,2,1\n100,80\n2,3", "powers: 3\nBPG\nB.B\n"].repeat(1500) {
        match Level::parse(&mutation::of(&TextFile::new("level", text), &mut dice)) {
            Ok((level, _)) => {
                assert!(Game::new(level.into(), dice.clone()).wall.breakable().count() > 0);
                loaded += 1;
            }
            Err(report) => assert!(report.to_string().contains("--> level:"), "{report}"),
        }
    }
    assert!((100..2900).contains(&loaded), "{loaded}");
}

#[test]
fn speed_powers_change_the_balls_distance_within_limits_until_the_next_serve() {
    let mut game = built_in(1);
    let mut distance_after = |power| {
        game.catch(power);
        game.throw(PIXEL, 30 * PIXEL, UP);
        game.step(Steer::STILL);
        30 * PIXEL - game.ball.centre.y
    };
    assert_eq!([Power::Faster; 3].map(&mut distance_after), [625, 750, 750]);
    assert_eq!([Power::Slower; 4].map(&mut distance_after), [625, 500, 375, 375]);
    game.throw(PIXEL, HEIGHT, Point { x: 0, y: Ball::SPEED });
    assert_eq!((game.step(Steer::STILL), game.ball.pace), (vec![Event::BallLost], 100));
}

#[test]
fn only_a_level_that_asks_for_speed_powers_has_them() {
    for (setting, expected) in [("", 0), ("speed: no\n", 0), ("speed: yes\n", 2), ("Velocidad = SI\n", 2)] {
        let game = drawn(3, &format!("{setting}BBBBBB")).unwrap();
        let powers: Vec<_> = game.wall.bricks().iter().filter_map(|brick| brick.power).collect();
        assert_eq!(powers.iter().filter(|power| power.changes_speed()).count(), expected, "{setting}");
        assert_eq!(powers.contains(&Power::Faster), powers.contains(&Power::Slower));
    }
}
