//! Light and fire, drawn 100 wide around the origin.

use fangcun_scene::{Color, Drawing, Paint, Point, Shape, point};

pub(super) const ORIGIN: Point = point(0.0, 0.0);

pub(super) fn draw_glow(color: Color, drawing: &mut Drawing) {
    let stops =
        [(0.0, Color::WHITE), (0.25, color.lighter(0.6)), (0.55, color.alpha(0.5)), (1.0, color.alpha(0.0))];
    drawing.fill(Shape::Circle(ORIGIN, 50.0), Paint::radial(ORIGIN, 50.0, &stops));
}

/// A ring of light, in these colours from the inside out.
pub(super) fn draw_wave(colors: &[Color], drawing: &mut Drawing) {
    let mut stops = vec![(0.4, colors[0].alpha(0.0))];
    stops.extend(
        colors
            .iter()
            .zip(0..)
            .map(|(color, band)| (0.9 - 0.055 * (colors.len() - band) as f32, color.alpha(0.7))),
    );
    stops.extend([(0.93, Color::WHITE), (1.0, Color::WHITE.alpha(0.0))]);
    drawing.fill(Shape::Circle(ORIGIN, 50.0), Paint::radial(ORIGIN, 50.0, &stops));
}

/// A level spindle, to be stretched to any length.
pub(super) fn draw_beam(color: Color, drawing: &mut Drawing) {
    let clear = color.alpha(0.0);
    let stops = [
        (0.0, clear),
        (0.32, color.lighter(0.2)),
        (0.47, Color::WHITE),
        (0.53, Color::WHITE),
        (0.68, color.lighter(0.2)),
        (1.0, clear),
    ];
    let across = Paint::linear(point(0.0, -50.0), point(0.0, 50.0), &stops);
    for spindle in ["M-50 0C-30-66 30-66 50 0C30 66-30 66-50 0", "M-50 0Q0-40 50 0Q0 40-50 0"] {
        drawing.fill(Shape::path(spindle), across.clone());
    }
}

/// An explosion out of a comic.
pub(super) fn draw_boom(drawing: &mut Drawing) {
    let burst = Shape::path(
        "M2-49l8 22 21-14-5 24 23 3-19 15 16 20-24-3 1 27-19-18-14 21-5-25-25 7 13-20-22-13 23-5-9-24 22 10z",
    );
    for (rgb, shrink) in [(0xff5a36, 1.0), (0xffb02e, 0.78), (0xfff3b0, 0.7), (0xffffff, 0.6)] {
        drawing.scale(shrink).fill(burst.clone(), Color::hex(rgb)).rotate(0.12);
    }
}

pub(super) fn top_lit(top: Color, bottom: Color) -> Paint {
    Paint::linear(point(-14.0, -42.0), point(14.0, 42.0), &[(0.0, top), (1.0, bottom)])
}

pub(super) fn drop_shadow(drawing: &mut Drawing) -> &mut Drawing {
    drawing.shadow(Color::BLACK.alpha(0.5), 4.0, point(0.0, 3.0))
}

pub(super) fn halo(drawing: &mut Drawing, color: Color, radius: f32) {
    let fading = Paint::radial(ORIGIN, radius, &[(0.5, color.alpha(0.85)), (1.0, color.alpha(0.0))]);
    drawing.fill(Shape::Circle(ORIGIN, radius), fading);
}

pub(super) fn sparkle(drawing: &mut Drawing, at: Point, radius: f32) {
    let haze = Paint::radial(at, radius * 0.7, &[(0.0, Color::WHITE), (1.0, Color::WHITE.alpha(0.0))]);
    drawing
        .fill(Shape::Circle(at, radius), haze)
        .fill(Shape::star(at, 4, radius, radius * 0.2), Color::WHITE);
}
