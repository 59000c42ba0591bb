use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use serde_json::{Value, json};

use super::patience::Patience;
use super::world::WorldArgs;
use super::{Status, gamebook, print};
use crate::authoring::check::{self, Winnable};
use crate::authoring::{Deadline, map};
use crate::files::Report;
use crate::games::adventure::Adventure;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    world: WorldArgs,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Print one JSON object, with the errors and warnings in it
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    patience: Patience,
}

/// What was checked, if it loaded.
struct Findings {
    summary: String,
    /// A gamebook has none.
    winnable: Option<Winnable>,
}

pub fn run(args: &Args) -> Result<Status> {
    let book = match &args.world.words[..] {
        [word] => gamebook::inspect(Path::new(word)),
        _ => None,
    };
    let checked = match book {
        Some(book) => book
            .map(|(summary, warnings)| (Findings { summary, winnable: None }, warnings))
            .map_err(Into::into),
        None => args.patience.watch("checking", |deadline| check_world(&args.world, deadline)),
    };
    let (findings, report) = match checked {
        Ok((findings, warnings)) => (Some(findings), warnings),
        Err(error) => (None, error.downcast::<Report>()?),
    };
    let winnable = findings.as_ref().and_then(|findings| findings.winnable.as_ref());
    let passed = !(report.has_errors()
        || (args.strict && report.has_warnings())
        || matches!(winnable, Some(Winnable::Never(_) | Winnable::Unknown)));

    if args.json {
        print(format!("{}\n", to_json(passed, winnable, &report)))?;
    } else {
        report.show();
        if let Some(Findings { summary, .. }) = &findings {
            print(format!("{summary}\n{}", winnable.map(in_words).unwrap_or_default()))?;
        }
    }
    Ok(if passed { Status::Success } else { Status::Failure })
}

fn check_world(world: &WorldArgs, deadline: Deadline) -> Result<(Findings, Report)> {
    let (loaded, mut report) = world.find(Path::to_owned, None)?.load()?;
    check::find_waste(&loaded.motor, &loaded.origins, &mut report);
    let summary = map::summary(&loaded.motor);
    let winnable = check::verdict(&Adventure::new(Arc::new(loaded.motor)), deadline);
    Ok((Findings { summary, winnable: Some(winnable) }, report))
}

fn name(winnable: &Winnable) -> &'static str {
    match winnable {
        Winnable::Always(_) => "always",
        Winnable::WithLuck(_) => "with_luck",
        Winnable::Never(_) => "never",
        Winnable::Unknown => "unknown",
    }
}

fn in_words(winnable: &Winnable) -> String {
    let detail = match winnable {
        Winnable::Always(hero) => format!("A hero with {} wins whatever the dice do.", hero.in_words()),
        Winnable::WithLuck(hero) => {
            format!("No win is sure. A hero with {} wins by dodging traps.", hero.in_words())
        }
        Winnable::Never(obstacles) => {
            format!("No hero can win. What bars the easiest way:\n  {}", obstacles.join("\n  "))
        }
        Winnable::Unknown => {
            "The time ran out before a win was found or ruled out; raise --time-limit.".to_owned()
        }
    };
    format!("winnable: {}\n{detail}\n", name(winnable))
}

fn to_json(passed: bool, winnable: Option<&Winnable>, report: &Report) -> Value {
    let (hero, obstacles) = match winnable {
        Some(Winnable::Always(hero) | Winnable::WithLuck(hero)) => (Some(hero), &[][..]),
        Some(Winnable::Never(obstacles)) => (None, &obstacles[..]),
        _ => (None, &[][..]),
    };
    let mut object =
        json!({ "passed": passed, "winnable": winnable.map(name), "hero": hero, "obstacles": obstacles });
    if let (Some(object), Value::Object(problems)) = (object.as_object_mut(), json!(report)) {
        object.extend(problems);
    }
    object
}
