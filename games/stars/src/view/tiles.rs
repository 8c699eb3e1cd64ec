//! The art of a star: a glossy tile, an embossed emblem, and a mark that tells its colour without colour.

use std::f32::consts::{FRAC_PI_2, PI};

use fangcun_scene::{Color, Drawing, Paint, Point, Shape, Sprite, point, rect};

use crate::board::{Board, Power};

/// Marks are drawn in hundredths of a tile, around their own middle.
const LOOKS: [(u32, &str); Board::MOST_COLOURS as usize] = [
    (0xf43f5e, "M0 12C-20-2-9-16 0-6C9-16 20-2 0 12z"),
    (0x2f86f6, "M0-14L10 0 0 14-10 0z"),
    (0x22c06a, "M-9-9H9V9H-9z"),
    (0xffc226, "M-11 0a11 11 0 1022 0a11 11 0 10-22 0M-5 0a5 5 0 1110 0a5 5 0 11-10 0"),
    (0xa051f0, "M0-13L12 9H-12z"),
    (0xff8030, "M-4-12h8v8h8v8H4v8h-8V4h-8v-8h8z"),
    (0x2fd5dc, "M-12-9h24v6h-24zM-12 3h24v6h-24z"),
    (0xff8fd0, "M4-12a12 12 0 107 18A11 11 0 014-12z"),
    (0x8792a8, "M-11-11h22L3 0l8 11h-22L-3 0z"),
];

pub(super) fn tint(colour: u8) -> Color {
    Color::hex(LOOKS[usize::from(colour) % LOOKS.len()].0)
}

pub(super) fn sprite(colour: u8, power: Option<Power>, high_contrast: bool) -> Sprite {
    let colour = colour % Board::MOST_COLOURS;
    let base = tint(colour);
    Sprite::new(rect(-0.5, -0.5, 1.0, 1.0), |drawing| {
        drawing.scale(0.01);
        draw_slab(drawing, base, high_contrast);
        if power.is_some() {
            let rim = Shape::Round(rect(-45.0, -45.0, 90.0, 90.0), 19.0);
            drawing.stroke(rim.clone(), Color::INK, 10.0).stroke(
                rim,
                Paint::downwards(-45.0, 45.0, Color::WHITE, Color::GOLD),
                6.0,
            );
        }
        match power {
            None => draw_embossed(drawing, base, 5, 39.0, 21.0),
            Some(Power::Row) => draw_arrows(drawing, base),
            Some(Power::Burst) => {
                drawing.fill(Shape::Circle(point(0.0, -2.0), 33.0), base.mix(Color::INK, 0.78));
                draw_embossed(drawing.translate(point(0.0, -2.0)), base.lighter(0.6), 8, 36.0, 20.0);
            }
        }
        let mark = Shape::path(LOOKS[usize::from(colour)].1);
        if high_contrast {
            drawing
                .scale(if power.is_some() { 1.0 } else { 1.55 })
                .stroke(mark.clone(), Color::WHITE, 6.0)
                .fill(mark, Color::BLACK);
        } else {
            drawing.translate(point(0.0, 1.5)).fill(mark.clone(), Color::WHITE.alpha(0.8));
            drawing.translate(point(0.0, -1.5)).fill(mark, base.mix(Color::INK, 0.45));
        }
    })
}

fn draw_slab(drawing: &mut Drawing, base: Color, high_contrast: bool) {
    let edge = if high_contrast { Color::BLACK } else { base.mix(Color::INK, 0.5) };
    let face = rect(-46.0, -46.5, 92.0, 87.0);
    drawing.fill(Shape::Round(rect(-48.0, -48.0, 96.0, 97.0), 21.0), edge);
    drawing
        .fill(Shape::Round(face, 19.0), Paint::downwards(-46.0, 40.0, base.lighter(0.6), base.darker(0.1)));
    drawing.fill(
        Shape::Round(face.grown(-3.0), 16.5),
        Paint::downwards(-44.0, 38.0, base.lighter(0.12), base.darker(0.12)),
    );
    let gloss = Shape::path("M-41-10v-17q0-14 14-14h54q14 0 14 14v3Q0-22-41-10z");
    drawing.fill(gloss, Paint::downwards(-41.0, -10.0, Color::WHITE.alpha(0.42), Color::WHITE.alpha(0.08)));
    drawing.stroke(Shape::path("M-36-27q1-8 9-9"), Color::WHITE.alpha(0.9), 4.5);
}

/// A raised star, lit from the upper left.
fn draw_embossed(drawing: &mut Drawing, base: Color, tips: u8, outer: f32, inner: f32) {
    let outline = |drop: f32| Shape::star(point(0.0, drop), tips, outer - 3.0, inner - 1.5);
    drawing.stroke(outline(3.0), base.mix(Color::INK, 0.42), 6.0).stroke(
        outline(0.0),
        base.lighter(0.55),
        6.0,
    );
    drawing.fill(outline(0.0), base.lighter(0.55));
    let step = PI / f32::from(tips);
    for facet in 0..2 * tips {
        let (angle, is_after_tip) = (f32::from(facet) * step - FRAC_PI_2, facet % 2 == 0);
        let (from, to) = if is_after_tip { (outer - 2.0, inner - 1.0) } else { (inner - 1.0, outer - 2.0) };
        let facing = angle + if is_after_tip { 1.3 } else { step - 1.3 };
        let light = 0.52 + 0.3 * (facing + 2.1).cos();
        let corners = vec![Point::default(), Point::polar(from, angle), Point::polar(to, angle + step)];
        drawing.fill(Shape::Polygon(corners), base.lighter(light));
    }
}

fn draw_arrows(drawing: &mut Drawing, base: Color) {
    let arrows = Shape::path("M-38 0l18-22v7h40v-7L38 0 20 22v-7h-40v7z");
    drawing.translate(point(0.0, -2.0)).stroke(arrows.clone(), base.mix(Color::INK, 0.78), 8.0);
    drawing.fill(arrows, Paint::downwards(-10.0, 25.0, Color::WHITE, base.lighter(0.65)));
}
