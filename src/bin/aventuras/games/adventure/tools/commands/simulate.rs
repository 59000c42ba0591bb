use std::sync::Arc;

use anyhow::Result;
use serde_json::{Value, json};

use super::Subject;
use crate::disk;
use crate::engine::{Deadline, Dice, Look, Medium, Page, Seed, Tone};
use crate::files::TextFile;
use crate::games::adventure::solver::Hero;
use crate::games::adventure::tools::bot::Bot;
use crate::games::adventure::tools::map;
use crate::games::adventure::tools::tally::{self, Build, BuildTally, End, Played};
use crate::games::adventure::{Adventure, Goal, Motor, Phase, WorldArgs};
use crate::games::authoring::{Output, Request, SimulateOptions};
use crate::games::simulation::{LOSSES, Simulation};
use crate::session::play_script;
use crate::system;

const LONGEST_BAR: u64 = 40;

/// A histogram's labels take this many columns before the bar.
const LABELS_WIDTH: usize = 35;

const EVEN_SPLIT_GAMES: u32 = 300;

#[derive(clap::Args)]
pub struct WorldOptions {
    /// Fix the bots' hero: life,attack,defence,dexterity, or the name of one that a quest lists
    #[arg(long, value_name = "HERO", conflicts_with = "script")]
    pub hero: Option<String>,
}

pub fn run(
    world: &WorldArgs,
    args: &SimulateOptions,
    own: &WorldOptions,
    request: Request,
) -> Result<Output> {
    let (seed, deadline) = (request.seed.unwrap_or_else(system::random_seed), request.deadline);
    let script = args.script.as_deref().map(disk::read).transpose()?;
    let Subject { name, game: Adventure { motor, .. }, hero, mut output } =
        super::load(world, own.hero.as_deref(), Request { seed: Some(seed), ..request })?;
    let run = Simulation::run(args, seed, deadline, |seed| {
        let (mut bot, script, motor) = (Bot::new(&motor, hero, seed), script.as_ref(), &motor);
        move |seed| {
            let played = match script {
                None => bot.play(deadline)?,
                Some(script) => (!deadline.has_passed()).then(|| follow(script, motor, seed))?,
            };
            Some((matches!(played, (End::Won(_), _)), [played]))
        }
    });
    run.warn_if_cut_short(&mut output);
    let is_choice_open = script.is_none() && hero.is_none() && motor.heroes().is_empty();
    let is_too_easy = is_choice_open.then(|| even_split_always_wins(&motor, seed, deadline)).flatten();
    let page = &mut output.page;
    if request.json {
        let mut object = to_json(&run, &motor);
        (object["world"], object["even_split_always_wins"]) = (json!(name), json!(is_too_easy));
        page.line(Tone::Normal, object);
        return Ok(output);
    }
    run.tell_heading(&name, page);
    tell_rates(&run, page);
    run.tell_failing_seed(page);
    if script.is_none() {
        tell_builds(&run, &motor, page);
    }
    if is_too_easy == Some(true) {
        let even = motor.points().even_split().in_words();
        let finding = format!(
            "\nAn even split of points always wins: {even} won {EVEN_SPLIT_GAMES} games out of {EVEN_SPLIT_GAMES}."
        );
        page.line(Tone::Bad, finding);
    }
    tell_scores(&run, page);
    map::text::deaths(&motor, &run.deaths(), page);
    Ok(output)
}

fn follow(script: &TextFile, motor: &Arc<Motor>, seed: Seed) -> Played {
    play_script(Adventure::new(Arc::clone(motor)), Dice::new(seed), script.text(), system::CLOCK)
        .as_ref()
        .map_or((End::GaveUp, None), tally::result_of)
}

/// Gives `None` if the time runs out.
fn even_split_always_wins(motor: &Arc<Motor>, seed: Seed, deadline: Deadline) -> Option<bool> {
    let mut bot = Bot::new(motor, Some(Hero { stats: motor.points().even_split(), listed: None }), seed);
    for _ in 0..EVEN_SPLIT_GAMES {
        if !matches!(bot.play(deadline).filter(|_| !deadline.has_passed())?, (End::Won(_), _)) {
            return Some(false);
        }
    }
    Some(true)
}

fn build_name(build: Build, motor: &Motor) -> String {
    match build {
        Build::Listed(position) => motor.heroes()[position].name.es.to_string(),
        Build::Mostly(skill) => format!("mostly {}", Phase::Points(skill).id()),
    }
}

fn tell_builds(run: &Simulation<'_, Played>, motor: &Motor, page: &mut Page) {
    page.line(Tone::Title, if motor.heroes().is_empty() { "\nBy build" } else { "\nBy hero" });
    for (build, BuildTally { games, wins, best }) in run.builds() {
        let (name, rate) = (build_name(build, motor), wins as f64 * 100.0 / games as f64);
        let best = best.map(|best| format!(", best {}", best.figure())).unwrap_or_default();
        page.line(Tone::Normal, format_args!("  {name:<17} won {rate:>5.1}% of {games}{best}"));
    }
}

fn tell_rates(run: &Simulation<'_, Played>, page: &mut Page) {
    let [low, high] = run.interval().map(|rate| rate * 100.0);
    let row = |end, games| format!("  {end:<10} {games:>9} {:>6.1}%", run.share(games) * 100.0);
    page.line(
        Tone::Normal,
        format_args!("{}  (95% interval: {low:.1}% to {high:.1}%)", row("won", run.wins)),
    );
    for (end, games) in LOSSES.into_iter().zip(run.losses()).filter(|loss| loss.1 > 0) {
        page.line(Tone::Normal, row(end, games));
    }
}

fn tell_scores(run: &Simulation<'_, Played>, page: &mut Page) {
    let (Some(mean), Some(best)) = (run.mean_score(), run.scores().into_keys().max()) else { return };
    let unit = if best.goal == Goal::Life { "Life" } else { "Coins" };
    page.line(Tone::Title, format_args!("\n{unit} in the games won: mean {mean:.1}, best {}", best.figure()));
    let bars = run.histogram();
    let most = bars.iter().map(|bar| bar.wins).max().unwrap_or(1);
    let longest = match page.medium {
        Medium::Pipe => LONGEST_BAR,
        Medium::Terminal { columns } => (columns.saturating_sub(LABELS_WIDTH) as u64).clamp(1, LONGEST_BAR),
    };
    for bar in bars {
        let range = format!("{} to under {}", bar.from.figure(), bar.to.figure());
        page.put(&format!("  {range:>22} {:>9}", bar.wins));
        if page.look != Look::Plain && bar.wins > 0 {
            page.tint(
                Tone::Treasure,
                format_args!(" {}", "█".repeat((bar.wins * longest).div_ceil(most) as usize)),
            );
        }
        page.end_line();
    }
}

fn to_json(run: &Simulation<'_, Played>, motor: &Motor) -> Value {
    let (is_for_coins, best) = (motor.settings.goal == Goal::Coins, run.scores().into_keys().max());
    let room_deaths = |(room, deaths)| {
        let mut object = json!(motor.place(room));
        object["deaths"] = json!(deaths);
        object
    };
    let build = |(build, BuildTally { games, wins, best })| json!({ "name": build_name(build, motor), "games": games, "wins": wins, "best_coins": best.filter(|_| is_for_coins), "best_score": best });
    let own = json!({
        "interval": run.interval(),
        "mean_coins": run.mean_score().filter(|_| is_for_coins),
        "best_coins": best.filter(|_| is_for_coins),
        "mean_score": run.mean_score(),
        "best_score": best,
        "histogram": run.histogram(),
        "deaths_by_room": run.deaths().into_iter().map(room_deaths).collect::<Vec<_>>(),
        "builds": run.builds().into_iter().map(build).collect::<Vec<_>>(),
    });
    run.to_json(own, run.losses())
}
