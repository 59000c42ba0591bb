use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use serde_json::{Value, json};

use super::options::{DisplayOptions, LookOptions};
use super::patience::Patience;
use super::world::WorldArgs;
use super::{Status, note, print};
use crate::authoring::simulate::{self, End, Tally};
use crate::authoring::{Bot, count, map};
use crate::console::{Console, Host, Settings, Sitting, Start};
use crate::engine::{Dice, Language, Look, Outcome, Page, Playthrough, Seed, Tone};
use crate::files::{Report, TextFile};
use crate::games::adventure::{Adventure, Id, Motor, Stats};

const LONGEST_BAR: u64 = 40;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    world: WorldArgs,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Fix the bots' life, attack, defence and dexterity
    #[arg(long, value_name = "V,A,D,X", conflicts_with = "script")]
    hero: Option<Stats>,
    /// Play these answers under each seed instead of bots, to see if they are flaky
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// The same seed gives the same result [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    look: LookOptions,
    #[command(flatten)]
    patience: Patience,
}

pub fn run(args: &Args) -> Result<Status> {
    let seed = args.seed.unwrap_or_else(Seed::random);
    let script = args.script.as_deref().map(TextFile::read).transpose()?;
    let (motor, tally) = args.patience.watch("simulating", |deadline| -> Result<_> {
        let motor = Arc::new(args.world.load()?);
        let tally = match &script {
            None => simulate::run(args.games, seed, deadline, |seed| {
                let mut bot = Bot::new(&motor, args.hero, seed);
                move |_| bot.play(deadline)
            }),
            Some(script) => simulate::run(args.games, seed, deadline, |_| {
                |seed| (!deadline.has_passed()).then(|| follow(script, &motor, seed))
            }),
        };
        Ok((motor, tally))
    })?;
    if tally.games < args.games {
        note(format_args!(
            "warning: the time ran out after {} of {} games; raise --time-limit",
            tally.games, args.games
        ));
    }
    let failing_seed = script.and(tally.first_failure).map(|number| Seed(seed.0.wrapping_add(number)));
    if args.json {
        return print(format!("{}\n", to_json(&tally, &motor, args.games, seed, failing_seed)));
    }
    let mut page = Page::new(Language::En, args.look.for_stdout());
    page.line(Tone::Title, format_args!("{}, from seed {seed}", count(tally.games, "game")));
    tell_rates(&tally, &mut page);
    if let Some(seed) = failing_seed {
        page.line(Tone::Bad, format_args!("The script does not win with --seed {seed}."));
    }
    tell_coins(&tally, &mut page);
    map::text::deaths(&motor, &tally.graves, &mut page);
    print(page.text())
}

/// Plays a script through the real console, so that it means just what it would in a pipe.
fn follow(script: &TextFile, motor: &Arc<Motor>, seed: Seed) -> End {
    struct Witness(End);
    impl Host<Adventure> for Witness {
        fn finish(&mut self, game: &mut Adventure, _: Outcome) -> Result<(), Report> {
            self.0 = End::of(game);
            Ok(())
        }
    }
    let settings = Settings { look: Look::Plain, ..DisplayOptions::default().settings(Language::Es) };
    let playthrough = Playthrough::new(Adventure::new(Arc::clone(motor)), Dice::new(seed));
    let sitting = Sitting { playthrough, start: Start::New, recorder: None, saver: None };
    let mut witness = Witness(End::GaveUp);
    let played =
        Console::scripted(settings, script.text().as_bytes(), std::io::sink()).play(sitting, &mut witness);
    played.map_or(End::GaveUp, |_| witness.0)
}

fn tell_rates(tally: &Tally, page: &mut Page) {
    let [low, high] = tally.interval().map(|rate| rate * 100.0);
    let rows = [
        ("won", tally.wins),
        ("died", tally.deaths),
        ("no way on", tally.no_way_on),
        ("unfinished", tally.gave_up),
    ];
    for (index, (end, games)) in
        rows.into_iter().enumerate().filter(|&(index, (_, games))| index == 0 || games > 0)
    {
        let interval =
            if index == 0 { format!("  (95% interval: {low:.1}% to {high:.1}%)") } else { String::new() };
        page.line(
            Tone::Normal,
            format_args!("  {end:<10} {games:>9} {:>6.1}%{interval}", tally.share(games) * 100.0),
        );
    }
}

fn tell_coins(tally: &Tally, page: &mut Page) {
    let (Some(mean), Some(best)) = (tally.mean_coins(), tally.coins.keys().next_back()) else { return };
    page.line(
        Tone::Title,
        format_args!("\nCoins in the games won: mean {mean:.1}, best {}", best.decimal().bare()),
    );
    let bars = tally.histogram();
    let most = bars.iter().map(|bar| bar.wins).max().unwrap_or(1);
    for bar in bars {
        let range = format!("{} to under {}", bar.from.decimal().bare(), bar.to.decimal().bare());
        page.put(&format!("  {range:>22} {:>9}", bar.wins));
        if page.look != Look::Plain && bar.wins > 0 {
            page.tint(
                Tone::Treasure,
                format_args!(" {}", "█".repeat((bar.wins * LONGEST_BAR).div_ceil(most) as usize)),
            );
        }
        page.end_line();
    }
}

fn to_json(tally: &Tally, motor: &Motor, asked: u64, seed: Seed, failing_seed: Option<Seed>) -> Value {
    let grave = |(&room, deaths)| {
        let cell = motor.grid[Id::new(room)].cell;
        json!({ "row": cell.row, "column": cell.column, "deaths": deaths })
    };
    json!({
        "games": tally.games,
        "wins": tally.wins,
        "deaths": tally.deaths,
        "no_way_on": tally.no_way_on,
        "unfinished": tally.gave_up,
        "win_rate": tally.share(tally.wins),
        "interval": tally.interval(),
        "mean_coins": tally.mean_coins(),
        "best_coins": tally.coins.keys().next_back(),
        "histogram": tally.histogram(),
        "deaths_by_room": tally.graves.iter().map(grave).collect::<Vec<_>>(),
        "seed": seed,
        "failing_seed": failing_seed,
        "complete": tally.games == asked,
    })
}
