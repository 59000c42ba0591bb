use anyhow::{Result, anyhow};

use super::{outline, phrases, picture};
use crate::disk::atomic::{self, Readers};
use crate::disk::check_overwrite;
use crate::engine::Tone;
use crate::games::authoring::{MapOptions, Output, Request};
use crate::games::gamebook::proof;
use crate::games::gamebook::source::BookSource;

pub fn run(source: &BookSource, options: &MapOptions, request: Request) -> Result<Output> {
    let loaded = source.read()?;
    if let Some(path) = &options.svg {
        let is_svg = |start: &str| start.contains("<svg") && start.trim_start().starts_with('<');
        check_overwrite(path, "an SVG", is_svg).map_err(|problem| problem.about(path))?;
    }
    let (book, name) = (&loaded.book, phrases::name(&loaded));
    let (verdicts, limit) =
        proof::verdicts(book, request.deadline.share(if options.svg.is_some() { 0.5 } else { 0.9 }));
    let mut output = Output::new(request.look, loaded.report);
    if let Some(limit) = limit {
        output.notes.push(format!(
            "warning: there may be dead content that is not marked, since the proof was not complete {}",
            phrases::limit(limit)
        ));
    }
    let Some(path) = &options.svg else {
        output.page.line(Tone::Title, format_args!("{name}: {}", phrases::contents(book)));
        outline::write(book, &verdicts, &mut output.page);
        return Ok(output);
    };
    let svg = picture::draw(book, &name, &verdicts, request.deadline).ok_or_else(|| {
        anyhow!("{name}: the picture could not be laid out in time; raise --time-limit, or leave out --svg")
    })?;
    atomic::replace(path, Readers::Usual, |file| file.write_all(svg.as_bytes()))?;
    Ok(output)
}
