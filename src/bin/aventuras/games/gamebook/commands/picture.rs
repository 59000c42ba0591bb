//! A book's scenes and the ways between them, as SVG.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use unicode_width::UnicodeWidthStr;

use super::diagram::{self, Arrow, Placed};
use super::{outline, phrases};
use crate::engine::{Deadline, Language, Outcome, escaped, shortened};
use crate::games::gamebook::book::{Book, SceneId, SceneKind};
use crate::games::gamebook::proof::{Content, Verdicts};

/// A box or a label has at most this many lines of details, and each line at most this many letters.
const MAX_LINES: usize = 5;
const MAX_LINE_WIDTH: usize = 34;

/// The sizes of text in pixels, with room for a wide font.
const LINE_HEIGHT: f64 = 15.0;
const TITLE_LETTER: f64 = 9.0;
const DETAIL_LETTER: f64 = 6.8;

/// The title and the key take this much room above the graph.
const HEADER: [f64; 2] = [760.0, 70.0];

const STYLE: &str = "text{font:11px sans-serif;text-anchor:middle;fill:#39424e}\
.name{font-size:13px;font-weight:bold;fill:#14181d}.heading{font-size:18px;font-weight:bold;text-anchor:start}\
.label text{fill:#7a4100}.label rect{fill:#fff;stroke:none}\
rect{fill:#f3f5f8;stroke:#56616e;stroke-width:1.2}.start rect{stroke-width:3;stroke:#14181d}\
.conversation rect{fill:#e3efff;stroke:#3a6fb5}.won rect{fill:#d9f4dd;stroke:#24803a;stroke-width:2}\
.lost rect{fill:#ffe9c9;stroke:#a8650b;stroke-width:2}\
.way{fill:none;stroke:#56616e;stroke-width:1.4}\
.dead rect,.way.dead{stroke:#c62828;stroke-dasharray:5 4}.dead rect{fill:#fff}.dead text,g text.fault{fill:#c62828}\
";

/// A line of details, and whether it speaks of dead content.
type Detail = (String, bool);

struct SceneBox {
    class: String,
    name: String,
    details: Vec<Detail>,
}

/// All the choices that lead from one scene to another.
struct Edge {
    /// What the choices ask for, unless one of them asks for nothing.
    label: Vec<Detail>,
    is_dead: bool,
    goes_back: bool,
}

/// Gives `None` if the layout is not ready by the deadline.
pub fn draw(book: &Book, name: &str, verdicts: &Verdicts, deadline: Deadline) -> Option<String> {
    let order = outline::story_order(book);
    let mut ways = ways(book, verdicts, &order);
    let mut named = vec![Vec::new(); order.len()];
    for [from, to] in diagram::too_long(order.len(), ways.keys().copied()) {
        let Some(way) = ways.remove(&[from, to]) else { continue };
        for (from, to) in [(from, to)].into_iter().chain(way.goes_back.then_some((to, from))) {
            named[from].push((format!("→ {}", book[order[to]].id), way.is_dead));
        }
    }
    let boxes: Vec<_> =
        order.iter().zip(named).map(|(&id, ways_out)| scene_box(book, verdicts, id, ways_out)).collect();
    let arrows = ways.iter().map(|(&ends, way)| Arrow {
        ends,
        label_size: (!way.label.is_empty()).then(|| text_size("", &way.label)),
    });
    let sizes =
        boxes.iter().map(|scene| text_size(&scene.name, &scene.details)).map(|[x, y]| [x + 20.0, y + 16.0]);
    let placed = diagram::lay_out(sizes.collect(), arrows.collect(), deadline)?;
    let mut svg = String::new();
    write_svg(&mut svg, name, &boxes, &ways.into_values().collect::<Vec<_>>(), &placed).ok()?;
    Some(svg)
}

/// `ways_out` lists the edges that are named in the box instead of drawn.
fn scene_box(book: &Book, verdicts: &Verdicts, id: SceneId, ways_out: Vec<Detail>) -> SceneBox {
    let (scene, is_dead) = (&book[id], verdicts.is_dead(Content::Scene(id)));
    let class = match scene.kind {
        SceneKind::Ending(Outcome::Won) => "won",
        SceneKind::Ending(_) => "lost",
        SceneKind::Conversation => "conversation",
        SceneKind::Location if id == book.start => "start",
        SceneKind::Location => "location",
    };
    let name = scene.name(Language::En);
    let kind = outline::kind(book, verdicts, id).filter(|_| scene.kind != SceneKind::Conversation);
    let heading: Vec<_> = (*name != scene.id).then(|| scene.id.to_string()).into_iter().chain(kind).collect();
    let mut details: Vec<Detail> =
        (!heading.is_empty()).then(|| (heading.join(" · "), false)).into_iter().collect();
    details.extend(is_dead.then(|| ("unreachable".to_owned(), true)));
    details.extend(ways_out);
    details.extend(outline::claim(book, Content::Scene(id)).map(|claim| (claim, false)));
    for (content, (rule, choice)) in Content::rules_of(book, id) {
        let stays = choice.is_none_or(|choice| choice.leads_to.is_none_or(|next| next == id));
        if (verdicts.is_dead(content) || verdicts.is_hopeless(content)) && !is_dead && stays {
            let what = choice.map_or("an event", |choice| &choice.text.en);
            details.insert(details.len().min(1), (format!("dead: {what}"), true));
        } else if !verdicts.is_dead(content) {
            let fight = choice
                .filter(|_| stays)
                .and_then(|choice| choice.fight)
                .map(|enemy| format!("fight {}", book[enemy].id));
            details
                .extend(fight.into_iter().chain(phrases::effects(book, rule)).map(|detail| (detail, false)));
        }
    }
    SceneBox {
        class: format!("{class}{}", if is_dead { " dead" } else { "" }),
        name: shortened(name, MAX_LINE_WIDTH),
        details: abridged(details),
    }
}

/// Gives the ways by the positions of their two scenes in the order. A plain way there and back is one.
fn ways(book: &Book, verdicts: &Verdicts, order: &[SceneId]) -> BTreeMap<[usize; 2], Edge> {
    let position: BTreeMap<SceneId, usize> = order.iter().copied().zip(0..).collect();
    let mut choices = BTreeMap::<[usize; 2], Vec<(Vec<String>, bool)>>::new();
    for (id, scene) in book.scenes() {
        for (index, choice) in scene.choices.iter().enumerate() {
            let (Some(next), content) =
                (choice.leads_to.filter(|&next| next != id), Content::Choice(id, index))
            else {
                continue;
            };
            let asked = outline::requirements(book, content, Some(choice));
            choices
                .entry([position[&id], position[&next]])
                .or_default()
                .push((asked, verdicts.is_dead(content) || verdicts.is_hopeless(content)));
        }
    }
    let mut ways = BTreeMap::<[usize; 2], Edge>::new();
    for ([from, to], choices) in choices {
        let (is_dead, is_free) =
            (choices.iter().all(|&(_, is_dead)| is_dead), choices.iter().any(|(asked, _)| asked.is_empty()));
        let mut label = Vec::new();
        for (asked, is_dead) in choices.into_iter().filter(|&(_, is_dead)| is_dead || !is_free) {
            let or = if label.is_empty() { "" } else { "or " };
            label.extend(
                (0..)
                    .zip(asked)
                    .map(|(index, line)| (format!("{}{line}", if index == 0 { or } else { "" }), is_dead)),
            );
        }
        match ways.get_mut(&[to, from]) {
            Some(there) if label.is_empty() && there.is_dead == is_dead => there.goes_back = true,
            _ => _ = ways.insert([from, to], Edge { label: abridged(label), is_dead, goes_back: false }),
        }
    }
    ways
}

fn abridged(mut details: Vec<Detail>) -> Vec<Detail> {
    let mut said = BTreeSet::new();
    details.retain(|detail| said.insert(detail.clone()));
    if details.len() > MAX_LINES + 1 {
        let rest = details.drain(MAX_LINES..).count();
        details.push((format!("and {rest} more"), false));
    }
    details.into_iter().map(|(line, is_dead)| (shortened(&line, MAX_LINE_WIDTH), is_dead)).collect()
}

fn text_size(name: &str, details: &[Detail]) -> [f64; 2] {
    let width = details
        .iter()
        .map(|(line, _)| line.width() as f64 * DETAIL_LETTER)
        .fold(name.width() as f64 * TITLE_LETTER, f64::max);
    [width, (details.len() + usize::from(!name.is_empty())) as f64 * LINE_HEIGHT]
}

fn write_svg(
    svg: &mut String,
    name: &str,
    boxes: &[SceneBox],
    ways: &[Edge],
    placed: &Placed,
) -> std::fmt::Result {
    let width = placed.size[0].max(HEADER[0]).max(name.width() as f64 * 12.0 + 40.0).ceil();
    let (height, name) = ((placed.size[1] + HEADER[1]).ceil(), escaped(name));
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
    )?;
    writeln!(svg, "<title>{name}</title><style>{STYLE}</style>")?;
    for (id, tip, shape) in [("to", 9, "M0 0L9 4L0 8z"), ("from", 0, "M9 0L0 4L9 8z")] {
        let size = r#"markerWidth="9" markerHeight="8" markerUnits="userSpaceOnUse""#;
        writeln!(
            svg,
            r##"<marker id="{id}" {size} refX="{tip}" refY="4" orient="auto"><path d="{shape}" fill="#56616e"/></marker>"##
        )?;
    }
    writeln!(
        svg,
        r##"<path d="M0 0H{width}V{height}H0z" fill="#fff"/><text class="heading" x="20" y="28">{name}</text>"##
    )?;
    let key = [
        ("start", "Start"),
        ("location", "Location"),
        ("conversation", "Conversation"),
        ("won", "Won"),
        ("lost", "Lost"),
        ("dead", "Never reached"),
    ];
    for (index, (class, meaning)) in (0..).zip(key) {
        write_box(
            svg,
            class,
            [75.0 + 120.0 * f64::from(index), 54.0],
            [110.0, 22.0],
            "",
            &[(meaning.to_owned(), false)],
        )?;
    }
    writeln!(svg, r#"<g transform="translate(0 {})">"#, HEADER[1])?;
    // The boxes go under the arrows, so that an arrow which cuts a corner doesn't seem to end there.
    for (scene, &(centre, size)) in boxes.iter().zip(&placed.boxes) {
        write_box(svg, &scene.class, centre, size, &scene.name, &scene.details)?;
    }
    for (way, (path, _)) in ways.iter().zip(&placed.arrows) {
        let (dead, back) = (
            if way.is_dead { " dead" } else { "" },
            if way.goes_back { r#" marker-start="url(#from)""# } else { "" },
        );
        writeln!(svg, r#"<path class="way{dead}" d="{path}" marker-end="url(#to)"{back}/>"#)?;
    }
    for (way, (_, centre)) in ways.iter().zip(&placed.arrows) {
        centre
            .map(|centre| write_box(svg, "label", centre, text_size("", &way.label), "", &way.label))
            .transpose()?;
    }
    writeln!(svg, "</g></svg>")
}

fn write_box(
    svg: &mut String,
    class: &str,
    [x, y]: [f64; 2],
    [width, height]: [f64; 2],
    name: &str,
    details: &[Detail],
) -> std::fmt::Result {
    let (left, top, radius) =
        (x - width / 2.0, y - height / 2.0, if class.starts_with("conversation") { 14 } else { 3 });
    write!(
        svg,
        r#"<g class="{class}"><rect x="{left:.0}" y="{top:.0}" width="{width:.0}" height="{height:.0}" rx="{radius}"/>"#
    )?;
    let name_line = (!name.is_empty()).then_some(("name", name));
    let lines = name_line
        .into_iter()
        .chain(details.iter().map(|(line, is_dead)| (if *is_dead { "fault" } else { "detail" }, &**line)));
    let first = y - text_size(name, details)[1] / 2.0 + LINE_HEIGHT * 0.75;
    for (index, (class, line)) in (0..).zip(lines) {
        write!(
            svg,
            r#"<text class="{class}" x="{x:.0}" y="{:.0}">{}</text>"#,
            first + LINE_HEIGHT * f64::from(index),
            escaped(line)
        )?;
    }
    writeln!(svg, "</g>")
}
