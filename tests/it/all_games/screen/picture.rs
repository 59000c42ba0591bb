//! The README's picture is the real screen. `BLESS=1 cargo test picture` makes it again.

use std::fmt::Write;

use vt100::Color;

use super::{DOWN, RIGHT};
use crate::support::{Pty, Sandbox, project};

const CELL: (u16, u16) = (9, 18);
const MARGIN: u16 = 10;
const INK: &str = "#d8d8d8";
const PAPER: &str = "#14141a";

#[test]
fn the_picture_in_the_readme_is_the_real_screen() {
    let sandbox = Sandbox::new();
    let mut game = Pty::start_sized(&sandbox, "play larder --fullscreen --lang en --seed 1", 104, 33);
    game.shows("name?").types("\r").types(DOWN).types(RIGHT).types(RIGHT).types("v\r");
    // The keys are the last row of a frame, so once they have changed, all of it has come.
    game.shows("↑↓ see on the map  Enter go there  Esc back");
    let (path, picture) = (project("docs/screen.svg"), svg(game.emulator()));
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(&path, &picture).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == picture,
        "docs/screen.svg is not this:\n{}",
        game.screen()
    );
}

/// Each character is placed by itself, so that the picture does not depend on a font's widths.
fn svg(screen: &vt100::Screen) -> String {
    let (rows, columns) = (screen.size().0.get(), screen.size().1.get());
    let (width, height) = (columns * CELL.0 + 2 * MARGIN, rows * CELL.1 + 2 * MARGIN);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" font-size=\"15\" shape-rendering=\"crispEdges\" \
         font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\">\n<rect width=\"100%\" height=\"100%\" rx=\"8\" fill=\"{PAPER}\"/>\n"
    );
    for row in 0..rows {
        let (y, mut letters) = (MARGIN + row * CELL.1, String::new());
        for (x, cell) in
            (0..columns).filter_map(|column| Some((MARGIN + column * CELL.0, screen.cell(row, column)?)))
        {
            let (mut ink, mut paper) = (colour(cell.fgcolor()).unwrap_or(INK.into()), colour(cell.bgcolor()));
            if cell.inverse() {
                (ink, paper) = (paper.unwrap_or(PAPER.into()), Some(ink));
            }
            if let Some(paper) = &paper {
                write!(svg, r#"<path d="M{x} {y}h{0}v{1}h-{0}" fill="{paper}"/>"#, CELL.0, CELL.1).unwrap();
            }
            let look = [(cell.bold(), r#" font-weight="bold""#), (cell.dim(), r#" fill-opacity=".6""#)];
            let look: String =
                look.into_iter().filter_map(|(has, attribute)| has.then_some(attribute)).collect();
            let letter = cell.contents().trim().replace('&', "&amp;").replace('<', "&lt;");
            if !letter.is_empty() && paper.as_ref() != Some(&ink) {
                write!(letters, r#"<tspan x="{x}" fill="{ink}"{look}>{letter}</tspan>"#).unwrap();
            }
        }
        writeln!(svg, r#"<text y="{}">{letters}</text>"#, y + 14).unwrap();
    }
    svg + "</svg>\n"
}

/// Gives one of xterm's colours, as a dark terminal shows it.
fn colour(colour: Color) -> Option<String> {
    let Color::Idx(index) = colour else { return None };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match index {
        1 => [0xe0, 0x4b, 0x4b],
        5 => [0xc6, 0x5f, 0xc6],
        0..16 => panic!("{index} is no tone's colour"),
        16..232 => [36, 6, 1].map(|unit| level((index - 16) / unit % 6)),
        232.. => [8 + 10 * (index - 232); 3],
    };
    Some(format!("#{red:02x}{green:02x}{blue:02x}"))
}
