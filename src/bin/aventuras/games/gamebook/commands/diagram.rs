//! Places boxes and arrows in rows, through the `layout` crate.

use std::fmt::Write;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use layout::adt::dag::NodeHandle;
use layout::core::base::Orientation;
use layout::core::format::{ClipHandle, RenderBackend};
use layout::core::geometry::{Point, Position};
use layout::core::style::StyleAttr;
use layout::std_shapes::shapes::{self, Element, ShapeKind};
use layout::topo::layout::VisualGraph;

use crate::engine::Deadline;

/// The layout crate recurses along a path, and a book may be one long path.
const STACK_SIZE: usize = 64 << 20;

const CLOCK_INTERVAL: Duration = Duration::from_millis(10);

/// This much room is kept round each box, and round the whole.
const GAP: [f64; 2] = [26.0, 56.0];

/// An arrow to a box this far to one side starts about three quarters of the way to that corner.
const FAN_WIDTH: f64 = 300.0;

/// The limit on rows crossed by all arrows together. Each crossing adds a dummy node, which slows the layout.
const MAX_ROWS_CROSSED: usize = 400;

pub struct Arrow {
    /// The positions of two different boxes.
    pub ends: [usize; 2],
    pub label_size: Option<[f64; 2]>,
}

#[derive(Default)]
pub struct Placed {
    pub size: [f64; 2],
    /// Each has its centre and its size.
    pub boxes: Vec<([f64; 2], [f64; 2])>,
    /// Each has its path in the notation of SVG, and the centre of its label.
    pub arrows: Vec<(String, Option<[f64; 2]>)>,
}

/// Gives the long arrows to leave out, so that the rest can be laid out. The first into each box stays.
pub fn too_long(boxes: usize, arrows: impl Iterator<Item = [usize; 2]>) -> Vec<[usize; 2]> {
    let upright = |[a, b]: [usize; 2]| (a.min(b), a.max(b));
    let mut arrows: Vec<_> = arrows.collect();
    arrows.sort_by_key(|&ends| upright(ends));
    let (mut rows, mut is_joined) = (vec![0; boxes], vec![false; boxes]);
    for (top, bottom) in arrows.iter().copied().map(upright) {
        rows[bottom] = rows[bottom].max(rows[top] + 1);
    }
    arrows.retain(|&[from, to]| from > to || std::mem::replace(&mut is_joined[to], true));
    let length = |&[a, b]: &[usize; 2]| usize::abs_diff(rows[a], rows[b]) - 1;
    arrows.sort_by_key(length);
    let mut passed = 0;
    arrows.retain(|arrow| {
        passed += length(arrow);
        passed > MAX_ROWS_CROSSED
    });
    arrows
}

/// Earlier boxes go higher. The crate can't be stopped, so at the deadline its thread is left to end with
/// the program.
pub fn lay_out(sizes: Vec<[f64; 2]>, arrows: Vec<Arrow>, deadline: Deadline) -> Option<Placed> {
    let (sender, receiver) = mpsc::channel();
    std::thread::Builder::new()
        .stack_size(STACK_SIZE)
        .spawn(move || sender.send(place(&sizes, &arrows)))
        .ok()?;
    loop {
        match receiver.recv_timeout(CLOCK_INTERVAL) {
            Err(RecvTimeoutError::Timeout) if !deadline.has_passed() => {}
            placed => return placed.ok(),
        }
    }
}

fn place(sizes: &[[f64; 2]], arrows: &[Arrow]) -> Placed {
    let mut graph = VisualGraph::new(Orientation::TopToBottom);
    let element = |&[x, y]: &[f64; 2]| {
        let mut element = Element::create(
            ShapeKind::new_box(""),
            StyleAttr::simple(),
            Orientation::TopToBottom,
            Point::new(x, y),
        );
        element.pos =
            Position::new(Point::zero(), Point::new(x, y), Point::zero(), Point::new(GAP[0], GAP[1]));
        element
    };
    let boxes: Vec<_> = sizes.iter().map(|size| graph.add_node(element(size))).collect();
    let mut routes = Vec::new();
    for (index, arrow) in arrows.iter().enumerate() {
        // Every edge points down, so the crate has no circle to break. A label is a box halfway along.
        let [top, bottom] =
            [arrow.ends[0].min(arrow.ends[1]), arrow.ends[0].max(arrow.ends[1])].map(|end| boxes[end]);
        let label = arrow.label_size.map(|size| graph.add_node(element(&size)));
        let stops: Vec<_> = [top].into_iter().chain(label).chain([bottom]).collect();
        for pair in stops.windows(2) {
            graph.add_edge(shapes::Arrow::simple_with_properties("", index.to_string()), pair[0], pair[1]);
        }
        routes.push(stops);
    }
    let mut curves = Curves(vec![Vec::new(); arrows.len()]);
    graph.do_it(false, false, false, &mut curves);

    let centre = |node| [graph.pos(node).center().x, graph.pos(node).center().y];
    let corners = graph.iter_nodes().map(|node| graph.pos(node).bbox(true).1);
    let join = |halves: Vec<Vec<Point>>, stops: &[NodeHandle]| {
        let mut points: Vec<Point> = Vec::new();
        for (mut half, ends) in halves.into_iter().zip(stops.windows(2)) {
            for (end, down) in [(ends[0], 1.0), (ends[1], -1.0)] {
                attach(&mut half, graph.pos(end), down);
                half.reverse();
            }
            // The second half of an arrow goes on from the first, behind the label.
            points.extend(
                points.last().copied().zip(half.first().copied()).into_iter().flat_map(<[Point; 2]>::from),
            );
            points.extend(half);
        }
        points
    };
    let place_arrow = |((halves, stops), arrow): ((_, Vec<NodeHandle>), &Arrow)| {
        (
            path(join(halves, &stops), arrow.ends[0] > arrow.ends[1]),
            arrow.label_size.map(|_| centre(stops[1])),
        )
    };
    Placed {
        size: corners.fold([0.0; 2], |[x, y], corner| [x.max(corner.x + GAP[0]), y.max(corner.y + GAP[1])]),
        boxes: boxes.iter().map(|&node| centre(node)).zip(sizes.iter().copied()).collect(),
        arrows: curves.0.into_iter().zip(routes).zip(arrows).map(place_arrow).collect(),
    }
}

/// Makes a curve start straight down from the bottom of a box, or up from its top. The crate starts at the
/// nearest side, and so cuts through the neighbouring boxes.
fn attach(points: &mut [Point], at: Position, down: f64) {
    let [start, leaving, _, next, ..] = points else { return };
    let (centre, half) = (at.center(), at.size(false).scale(0.5));
    *start = Point::new(
        centre.x + half.x * 0.9 * ((next.x - centre.x) / FAN_WIDTH).tanh(),
        centre.y + half.y * down,
    );
    *leaving = Point::new(start.x, start.y.midpoint(next.y));
}

/// The points are a start and then three for each cubic curve, so they can be read in either direction.
fn path(mut points: Vec<Point>, is_reversed: bool) -> String {
    if is_reversed {
        points.reverse();
    }
    points.iter().enumerate().fold(String::new(), |mut path, (index, Point { x, y })| {
        let _ = write!(path, "{}{x:.0} {y:.0}", ["M", "C"].get(index).unwrap_or(&" "));
        path
    })
}

/// Collects the points of each arrow, in two halves if it has a label. All else is drawn from the positions.
struct Curves(Vec<Vec<Vec<Point>>>);

impl RenderBackend for Curves {
    fn draw_arrow(
        &mut self,
        path: &[(Point, Point)],
        _: bool,
        _: (bool, bool),
        _: &StyleAttr,
        index: Option<String>,
        _: &str,
    ) {
        let Some(halves) = index.and_then(|index| self.0.get_mut(index.parse::<usize>().ok()?)) else {
            return;
        };
        let Some((&(start, mut leaving), stops)) = path.split_first() else { return };
        let mut points = vec![start];
        for &(arriving, stop) in stops {
            points.extend([leaving, arriving, stop]);
            leaving = stop.scale(2.0).sub(arriving);
        }
        halves.push(points);
    }

    fn draw_rect(&mut self, _: Point, _: Point, _: &StyleAttr, _: Option<String>, _: Option<ClipHandle>) {}

    fn draw_line(&mut self, _: Point, _: Point, _: &StyleAttr, _: Option<String>) {}

    fn draw_circle(&mut self, _: Point, _: Point, _: &StyleAttr, _: Option<String>) {}

    fn draw_text(&mut self, _: Point, _: &str, _: &StyleAttr) {}

    fn create_clip(&mut self, _: Point, _: Point, _: usize) -> ClipHandle {
        0
    }
}
