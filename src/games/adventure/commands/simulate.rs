use std::sync::Arc;

use anyhow::Result;
use serde_json::{Value, json};

use crate::engine::{Dice, Look, Page, Seed, Tone, count};
use crate::files::TextFile;
use crate::games::adventure::bot::Bot;
use crate::games::adventure::simulate::{self, End, Tally};
use crate::games::adventure::world::WorldArgs;
use crate::games::adventure::{Adventure, Id, Motor, Stats, map};
use crate::games::authoring::{Output, Request, SimulateOptions};
use crate::session::play_script;

const LONGEST_BAR: u64 = 40;

#[derive(clap::Args)]
pub struct WorldOptions {
    /// Fix the bots' life, attack, defence and dexterity
    #[arg(long, value_name = "V,A,D,X", conflicts_with = "script")]
    hero: Option<Stats>,
}

pub fn run(
    world: &WorldArgs,
    args: &SimulateOptions,
    own: &WorldOptions,
    request: Request,
) -> Result<Output> {
    let (seed, deadline) = (request.seed.unwrap_or_else(Seed::random), request.deadline);
    let script = args.script.as_deref().map(TextFile::read).transpose()?;
    let (motor, warnings) = world.load(Some(seed))?;
    let (motor, mut output) = (Arc::new(motor), Output::new(request.look, warnings));
    let tally = match &script {
        None => simulate::run(args.games, seed, deadline, |seed| {
            let mut bot = Bot::new(&motor, own.hero, seed);
            move |_| bot.play(deadline)
        }),
        Some(script) => simulate::run(args.games, seed, deadline, |_| {
            |seed| (!deadline.has_passed()).then(|| follow(script, &motor, seed))
        }),
    };
    if tally.games < args.games {
        output.notes.push(format!(
            "warning: the time ran out after {} of {} games; raise --time-limit",
            tally.games, args.games
        ));
    }
    let failing_seed = script.and(tally.first_failure).map(|number| Seed(seed.0.wrapping_add(number)));
    let page = &mut output.page;
    if request.json {
        page.line(Tone::Normal, to_json(&tally, &motor, args.games, seed, failing_seed));
        return Ok(output);
    }
    page.line(Tone::Title, format_args!("{}, from seed {seed}", count(tally.games, "game")));
    tell_rates(&tally, page);
    if let Some(seed) = failing_seed {
        page.line(Tone::Bad, format_args!("The script does not win with --seed {seed}."));
    }
    tell_coins(&tally, page);
    map::text::deaths(&motor, &tally.deaths_by_room, page);
    Ok(output)
}

fn follow(script: &TextFile, motor: &Arc<Motor>, seed: Seed) -> End {
    play_script(Adventure::new(Arc::clone(motor)), Dice::new(seed), script.text())
        .as_ref()
        .map_or(End::GaveUp, End::of)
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
    let room_deaths = |(&room, deaths)| {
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
        "deaths_by_room": tally.deaths_by_room.iter().map(room_deaths).collect::<Vec<_>>(),
        "seed": seed,
        "failing_seed": failing_seed,
        "complete": tally.games == asked,
    })
}
