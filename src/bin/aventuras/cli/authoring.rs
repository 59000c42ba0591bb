//! The authoring commands. Each hands a book to the gamebook, and anything else to the adventure.

use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};

use super::options::LookOptions;
use super::other_game;
use super::status::{Status, complain, print, print_page};
use super::time_limit::TimeLimit;
use crate::engine::{Look, Reach, Seed};
use crate::files::toml::Kind;
use crate::frontends::{self, note};
use crate::games::adventure::commands as worlds;
use crate::games::adventure::{WorldArgs, is_world_file};
use crate::games::authoring::{Findings, MapOptions, Output, Request, SimulateOptions};
use crate::games::gamebook::BookSource;
use crate::games::gamebook::commands as books;
use crate::games::{one_of, usage_error};

// A doc comment on a flattened struct would become the help of each command.
#[derive(clap::Args)]
struct Subject {
    #[command(flatten)]
    world: WorldArgs,
    /// Fix the dice, and pick the world `random` or `nueva` [default: random for `simulate`, 1 for a book's
    /// `solve`, and otherwise none]
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    #[command(flatten)]
    time_limit: TimeLimit,
}

/// Gives the book that is named in a world's place, if one is.
pub fn book_named(arguments: &WorldArgs) -> Option<BookSource> {
    match &arguments.words[..] {
        [word] if !is_world_file(Path::new(word)) => BookSource::named(Path::new(word)),
        _ => None,
    }
}

impl Subject {
    fn book(&self) -> Option<BookSource> {
        book_named(&self.world)
    }

    /// Refuses an option that was given, but is only for a world or only for a book.
    fn refuse(&self, for_worlds: &[(&str, bool)], for_books: &[(&str, bool)]) -> Result<()> {
        let (misplaced, kind) =
            if self.book().is_some() { (for_worlds, "a world") } else { (for_books, "a book") };
        match misplaced.iter().find(|(_, is_given)| *is_given) {
            Some((option, _)) => Err(usage_error(format_args!("{option} applies only to {kind}"))),
            None => Ok(()),
        }
    }

    fn work<T>(&self, activity: &str, look: Look, json: bool, work: impl FnOnce(Request) -> T) -> T {
        self.time_limit.watch(activity, |deadline| {
            work(Request { deadline, look, medium: frontends::stdout_medium(), json, seed: self.seed })
        })
    }
}

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    world: worlds::check::WorldOptions,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Print one JSON object, with the errors and warnings in it
    #[arg(long)]
    json: bool,
    /// Report again whenever a file is saved, until Ctrl-C
    #[arg(long)]
    watch: bool,
}

impl Check {
    pub fn run(&self) -> Result<Status> {
        if !self.watch {
            return self.report();
        }
        frontends::terminal::exit_on_ctrl_c();
        super::watch::until(&self.subject.world.words, || self.report().map(|_| None))
            .map(|(status, _)| status)
    }

    fn report(&self) -> Result<Status> {
        let subject = &self.subject;
        subject.refuse(&[("--least-life", self.world.least_life)], &[])?;
        let checked = subject.work("checking", Look::Plain, self.json, |request| match subject.book() {
            Some(book) => books::check::run(&book, request),
            None => worlds::check::run(&subject.world, &self.world, request),
        });
        let Findings { text, winnable, fields, report } = checked
            .or_else(|error| error.downcast().map(|report| Findings { report, ..Findings::default() }))?;
        let report = other_game::redirect(&report).unwrap_or(report);
        let passed = !(report.has_errors()
            || (self.strict && report.has_warnings())
            || matches!(winnable, Some(Reach::Never | Reach::Unknown)));
        if self.json {
            let verdict = json!({ "passed": passed, "winnable": winnable, "hero": null, "obstacles": [] });
            let parts = [verdict, fields, json!(report)];
            let object: Value = parts.iter().filter_map(Value::as_object).flat_map(Clone::clone).collect();
            print(format!("{object}\n"))?;
        } else {
            frontends::show_notes(&report);
            frontends::show(&report);
            print(text)?;
            if self.strict && report.has_warnings() && !report.has_errors() {
                note("The check fails, since --strict counts the warnings.");
            }
        }
        Ok(if passed { Status::Success } else { Status::Failure })
    }
}

#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    world: worlds::solve::WorldOptions,
    #[command(flatten)]
    book: books::solve::BookOptions,
    /// Print one JSON object instead of the script
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub fn run(&self) -> Result<Status> {
        let subject = &self.subject;
        subject.refuse(
            &[
                ("--hero", self.world.hero.is_some()),
                ("--explain", self.world.explain),
                ("--without", !self.world.without.is_empty()),
            ],
            &[("--ending", self.book.ending.is_some()), ("--record", self.book.record.is_some())],
        )?;
        let output = subject.work("solving", Look::Plain, self.json, |request| match subject.book() {
            Some(book) => books::solve::run(&book, &self.book, request),
            None => worlds::solve::run(&subject.world, &self.world, request),
        });
        show(&output?)
    }
}

#[derive(clap::Args)]
pub struct Map {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    options: MapOptions,
    #[command(flatten)]
    world: worlds::map::WorldOptions,
    #[command(flatten)]
    look: LookOptions,
}

impl Map {
    pub fn run(&self) -> Result<Status> {
        let subject = &self.subject;
        subject.refuse(&[("--route", self.world.route)], &[])?;
        let output = subject.work("drawing", self.look.look(), false, |request| match subject.book() {
            Some(book) => books::map::run(&book, &self.options, request),
            None => worlds::map::run(&subject.world, &self.options, &self.world, request),
        });
        show(&output?)
    }
}

#[derive(clap::Args)]
pub struct Simulate {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    options: SimulateOptions,
    #[command(flatten)]
    world: worlds::simulate::WorldOptions,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    look: LookOptions,
}

impl Simulate {
    pub fn run(&self) -> Result<Status> {
        let subject = &self.subject;
        subject.refuse(&[("--hero", self.world.hero.is_some())], &[])?;
        let output =
            subject.work("simulating", self.look.look(), self.json, |request| match subject.book() {
                Some(book) => books::simulate::run(&book, &self.options, request),
                None => worlds::simulate::run(&subject.world, &self.options, &self.world, request),
            });
        show(&output?)
    }
}

#[derive(clap::Args)]
pub struct Schema {
    /// The kind of file: a tower, a quest's mundo.toml or a book
    #[arg(value_parser = one_of([("tower".into(), Kind::Tower), ("quest".into(), Kind::Settings), ("book".into(), Kind::Book)]))]
    kind: Kind,
}

impl Schema {
    pub fn run(&self) -> Result<Status> {
        print(format!("{:#}\n", self.kind.json_schema()))
    }
}

pub type Generate = worlds::generate::Options;

impl Generate {
    pub fn run(&self) -> Result<Status> {
        show(&worlds::generate::run(self)?)
    }
}

fn show(output: &Output) -> Result<Status> {
    frontends::show(&output.warnings);
    output.notes.iter().for_each(note);
    print_page(&output.page)?;
    Ok(output.failure.as_ref().map_or(Status::Success, |failure| {
        complain(failure);
        Status::Failure
    }))
}
