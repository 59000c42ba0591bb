//! How each thing on the field looks. Shapes differ as well as colours.

use super::super::field::Bounds;
use super::super::level::Kind;
use super::super::power::Power;
use super::canvas::Canvas;
use super::colour::Rgb;

pub fn brick_colour(kind: Kind) -> Rgb {
    match kind {
        Kind::Blue => Rgb(0x2e_86_f0),
        Kind::Purple => Rgb(0xa8_48_e8),
        Kind::Green => Rgb(0x22_b0_58),
    }
}

/// Blue is a plain bar, purple has two studs, or a crack once hit, and green is chequered.
pub fn brick(canvas: &mut Canvas<'_>, dots: Bounds, kind: Kind, is_cracked: bool) {
    // It starts on a cell's edge, and leaves a joint to its right, and below if there is room.
    let height = (dots.bottom - dots.top - 1).max(2);
    let body = Bounds {
        left: dots.left & !1,
        right: (dots.right & !1) - 1,
        top: dots.top,
        bottom: dots.top + height,
    };
    let cells = (body.right - body.left) / 2;
    let (base, has_colour) = (brick_colour(kind), canvas.has_colour());
    let (light, dark) = (base.mix(Rgb::WHITE, 0.3), base.mix(Rgb::BLACK, 0.45));
    let shaded = if height == 2 { base.mix(dark, 0.45) } else { base };
    canvas.paint(body, |x, y| {
        let (across, down) = (x - body.left, y - body.top);
        let cell = across / 2;
        let is_lit = match kind {
            Kind::Blue => down == 0,
            Kind::Purple if is_cracked => down == across * height / (cells * 2),
            Kind::Purple => down == 0 || cell == cells / 4 || cell == cells - 1 - cells / 4,
            Kind::Green => (across / (height - 1).min(2) + down) % 2 == 0,
        };
        if is_lit && cell < cells {
            Some(light)
        } else {
            has_colour.then_some(if is_cracked || cell == cells { dark } else { shaded })
        }
    });
    // With no room for a joint below, plain bars would run together into stripes.
    if kind == Kind::Blue && has_colour && dots.bottom == body.bottom {
        let style = canvas.palette.ink(dark).bg(canvas.palette.colour(base.mix(light, 0.4)));
        canvas.write(body.left + cells, body.top, &"▂".repeat(cells as usize), style);
    }
}

pub fn paddle(canvas: &mut Canvas<'_>, dots: Bounds, face: Rgb, accent: Rgb) {
    let middle = dots.top + (dots.bottom - dots.top) / 2;
    let keel = Bounds {
        left: dots.left + 2,
        right: dots.right - 2,
        top: middle,
        bottom: middle + (middle - dots.top),
    };
    canvas.fill(keel, accent);
    canvas.fill(Bounds { bottom: middle, ..dots }, face);
}

pub fn capsule(power: Power) -> (&'static str, Rgb) {
    match power {
        Power::Wider => (" ←→ ", Rgb(0x5f_f0_c0)),
        Power::Narrower => (" →← ", Rgb(0xff_b0_3a)),
        Power::ExtraLife => (" +♥ ", Rgb(0xff_7a_9c)),
        Power::Faster => (" »» ", Rgb(0xff_e0_4a)),
        Power::Slower => (" «« ", Rgb(0x7a_c8_ff)),
    }
}
