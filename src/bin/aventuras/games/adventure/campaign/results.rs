//! The results file. Each ending appends a line, so damage costs only the lines that it touches.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::LazyLock;

use super::GameResult;
use crate::disk::{self, home};
use crate::engine::save::WorldLabel;
use crate::files::{Diagnostic, Report, TextFile};
use crate::games::adventure::Goal;
use crate::games::adventure::score::{self, FinalHero, ScoreLine};
use crate::storage::scorebook::FOLDER;

const FILE: &str = "results.jsonl";

pub fn append(result: &GameResult) -> Result<(), Report> {
    let line = serde_json::json!(result).to_string();
    disk::append_line(&home::create_folder(FOLDER)?.join(FILE), &line, |_| Ok(()))
}

/// Records that a dated tower has had help, unless that is known. Any other world has nothing to record.
pub fn note_help(world: &WorldLabel) -> Result<(), Report> {
    let is_news = world.date().is_some() && !GameResult::has_help(&all(), world);
    if is_news { append(&GameResult::of_help(world.clone())) } else { Ok(()) }
}

/// Gives every result that can be read, the oldest first.
pub fn all() -> Vec<GameResult> {
    lines().into_iter().filter_map(|(_, result)| result).collect()
}

/// Gives each line of a world's score file with its result. A line may be older than the results file, and
/// then it has none. Two games may end alike, so each result is given once, the latest to the last line.
pub fn beside<'f, 'r>(
    file: &'f TextFile,
    results: impl Iterator<Item = &'r GameResult>,
) -> Vec<(ScoreLine<'f>, Option<&'r GameResult>)> {
    let mut by_hero = HashMap::<_, Vec<_>>::new();
    results.for_each(|result| by_hero.entry(result.final_hero()).or_default().push(result));
    let mut take = |line: &ScoreLine<'_>| by_hero.get_mut(&Some(line.hero.clone()))?.pop();
    let mut lines: Vec<_> = score::read(file).into_iter().map(|line| (line, None)).collect();
    lines.iter_mut().rev().for_each(|(line, result)| *result = take(line));
    lines
}

/// Tells what a score file's world is played for, which its lines don't say.
pub fn goal_of(file: &TextFile) -> Goal {
    // `scores` asks this of every file, and there is one for each day played.
    static GOALS: LazyLock<HashMap<FinalHero, Goal>> = LazyLock::new(|| {
        all().iter().filter_map(|result| Some((result.final_hero()?, result.goal))).collect()
    });
    score::read(file).iter().find_map(|line| GOALS.get(&line.hero).copied()).unwrap_or(Goal::Coins)
}

/// Names the first line that can't be read, if there is one.
pub fn damage() -> Option<Report> {
    let (number, _) = lines().into_iter().find(|(_, result)| result.is_none())?;
    let message = format!("line {number} is damaged or from a newer aventuras, and is passed over");
    Some(Diagnostic::warning("damaged", message).about(&path()?))
}

fn path() -> Option<PathBuf> {
    Some(home::folder(FOLDER).ok()?.join(FILE)).filter(|path| path.is_file())
}

fn lines() -> Vec<(usize, Option<GameResult>)> {
    let bytes = path().and_then(|path| std::fs::read(path).ok()).unwrap_or_default();
    let lines = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).split(|&byte| byte == b'\n');
    let filled = (1..).zip(lines).filter(|(_, line)| !line.trim_ascii().is_empty());
    filled.map(|(number, line)| (number, GameResult::parse(line))).collect()
}
