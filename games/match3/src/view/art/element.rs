//! What a campaign board holds beside gems, drawn 100 wide around the origin.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use fangcun_core::Rng;
use fangcun_scene::{Color, Drawing, Paint, Point, Rect, Shape, point, rect};

use super::{ORIGIN, drop_shadow, sparkle, top_lit};

pub(super) const ICE: Color = Color::hex(0xbfeaff);
pub(super) const WOOD: Color = Color::hex(0xd9984f);
pub(super) const STEEL: Color = Color::hex(0xcfd8e6);
pub(super) const MOSS: Color = Color::hex(0x6fb52c);

fn tile(side: f32, radius: f32) -> Shape {
    Shape::Round(Rect::around(ORIGIN, side, side), radius)
}

/// One layer is clear and cracked; two are white and thick-rimmed.
pub(super) fn draw_ice(layers: u8, drawing: &mut Drawing) {
    let slab = tile(96.0, 13.0);
    if layers > 1 {
        drawing.fill(slab.clone(), top_lit(Color::hex(0xf4fcff), Color::hex(0x9fd6f7)));
        // The edge shows it on a white page too, where it stands for a goal.
        drawing.stroke(slab.clone(), Color::hex(0x3b8fd4), 4.0);
        drawing.stroke(tile(80.0, 8.0), top_lit(Color::hex(0x7dbfec), Color::WHITE), 3.5);
    } else {
        drawing
            .fill(slab.clone(), top_lit(Color::hex(0x9fe0ff).alpha(0.72), Color::hex(0x58aef0).alpha(0.6)));
        let cracks = Shape::path("M47 16l-12 6-3 12-11 12M35 22l-8-9M-47-22l12-4 5-10 9-10M-47 30l11 3 5 13");
        drawing.stroke(cracks, Color::WHITE.alpha(0.7), 1.8);
    }
    drawing.group(|drawing| {
        drawing
            .clip(slab)
            .fill(Shape::path("M-50 0L0-50h20L-50 20zM-50 30L30-50h7L-50 37z"), Color::WHITE.alpha(0.24));
    });
    drawing.stroke(tile(92.0, 11.0), top_lit(Color::WHITE, ICE.alpha(0.7)), 2.6);
    sparkle(drawing, point(36.0, -36.0), 9.0);
}

/// Bare planks, then a cross brace, then iron corners too.
pub(super) fn draw_crate(layers: u8, drawing: &mut Drawing) {
    let wood = WOOD.mix(Color::hex(0x8a4520), 0.36 * f32::from(layers.saturating_sub(1)));
    let (seam, lit) = (wood.darker(0.62), wood.mix(Color::hex(0xffe2a8), 0.55));
    drawing.group(|drawing| {
        drop_shadow(drawing).fill(tile(94.0, 9.0), seam);
    });
    for plank in 0..4 {
        let board = rect(-36.0 + 18.3 * plank as f32, -38.0, 17.0, 76.0);
        drawing.fill(board, top_lit(wood.darker(0.3), wood.darker(0.1 * (plank % 2) as f32)));
    }
    let grain = Shape::path("M-29-26q3 14 0 26M-10 4q-3 12 1 24M9-28q3 10 0 20M28-4q-3 14 0 28");
    drawing.stroke(grain, seam.alpha(0.35), 1.6);
    let beam = |drawing: &mut Drawing, bounds: Rect| {
        let face = Paint::linear(
            point(0.0, bounds.y),
            point(0.0, bounds.y + bounds.height),
            &[(0.0, lit), (0.4, wood)],
        );
        drawing.stroke(Shape::Round(bounds, 3.0), seam, 3.0).fill(Shape::Round(bounds, 3.0), face);
    };
    if layers > 1 {
        for turn in [FRAC_PI_4, -FRAC_PI_4] {
            drawing.group(|drawing| beam(drawing.rotate(turn), rect(-50.0, -7.0, 100.0, 14.0)));
        }
    }
    for x in [-45.0, 32.0] {
        beam(drawing, rect(x, -44.0, 13.0, 88.0));
    }
    for y in [-45.0, 31.0] {
        beam(drawing, rect(-45.0, y, 90.0, 14.0));
    }
    for _ in 0..4 {
        if layers > 2 {
            let corner = Shape::path("M-46-46h30v14l-16 16h-14z");
            drawing.stroke(corner.clone(), Color::hex(0x2a3040), 3.0).fill(corner, STEEL.darker(0.12));
        }
        drawing.fill(Shape::Circle(point(-37.0, -37.0), 3.2), seam).rotate(FRAC_PI_2);
    }
}

pub(super) fn draw_chain(drawing: &mut Drawing) {
    let dark = Color::hex(0x1d2233);
    for turn in [FRAC_PI_4, -FRAC_PI_4] {
        drawing.group(|drawing| {
            drawing.rotate(turn);
            for x in [-58.0, -26.0, 6.0, 38.0] {
                let link = Shape::Round(rect(x, -6.0, 20.0, 12.0), 6.0);
                drawing.stroke(link.clone(), dark, 7.5).stroke(link, STEEL, 4.0);
            }
            let edgewise = Shape::path("M-41 0h18M-9 0H9M23 0h18");
            drawing.stroke(edgewise.clone(), dark, 8.0).stroke(edgewise, Color::WHITE, 4.5);
        });
    }
}

/// A cushion of tufts. Each `patch` is its own, and one in five grows a toadstool.
pub(super) fn draw_moss(patch: u8, drawing: &mut Drawing) {
    drawing.group(|drawing| {
        drop_shadow(drawing).fill(tile(94.0, 18.0), Color::hex(0x1f4414));
    });
    let mut rng = Rng::new(patch.into(), 1);
    let mut jitter = |reach: f32| reach * (rng.below(200) as f32 / 100.0 - 1.0);
    for tuft in 0..25 {
        let at =
            point((tuft * 2 % 5 - 2) as f32 * 17.0 + jitter(3.0), (tuft / 5 - 2) as f32 * 17.0 + jitter(4.0));
        let (radius, green) = (14.0 + jitter(2.0), MOSS.darker(0.2 + jitter(0.16) + at.y * 0.003));
        let tones = [(0.0, green.mix(Color::hex(0xdcf57a), 0.6)), (0.6, green), (1.0, green.darker(0.45))];
        let lit = Paint::radial(at - point(3.0, 6.0), radius * 1.5, &tones);
        let fuzz = Shape::star(at, 11, radius, radius * 0.82);
        drawing.fill(fuzz.clone(), lit.clone()).stroke(fuzz, lit, 2.0);
    }
    for _ in 0..patch % 3 {
        let at = point(jitter(30.0), jitter(30.0));
        drawing.stroke(Shape::star(at, 5, 5.0, 1.0), Color::hex(0xfffbe0), 4.0);
        drawing.fill(Shape::Circle(at, 2.4), Color::hex(0xf0a500));
    }
    if patch == 0 {
        drawing.stroke(Shape::path("M7 2q2 8 0 14"), Color::hex(0xfff1d6), 8.0);
        let cap = Shape::path("M-9 3a16 16 0 0132 0q-16 5-32 0");
        drawing.stroke(cap.clone(), Color::hex(0x4a2410), 3.0).fill(cap, Color::hex(0xd9813a));
        drawing.stroke(Shape::path("M1-4h.1M11-7h.1M15-1h.1"), Color::hex(0xfffbe0), 4.5);
    }
}

/// In an open scallop shell.
pub(super) fn draw_pearl(drawing: &mut Drawing) {
    let (pink, edge) = (Color::hex(0xf29bbd), Color::hex(0x7d2f5e));
    let hinge = point(0.0, 26.0);
    for rib in [-3.0, 3.0, -2.0, 2.0, -1.0, 1.0, 0.0_f32] {
        let tip = hinge + Point::polar(57.0 - 1.3 * rib * rib, rib * 0.29 - FRAC_PI_2);
        let line = Shape::Line(vec![hinge, tip]);
        let nacre = Paint::radial(hinge, 68.0, &[(0.45, edge), (0.8, pink), (1.0, pink.lighter(0.6))]);
        drawing.stroke(line.clone(), edge, 22.0).stroke(line, nacre, 18.0);
    }
    let dish = Shape::path("M-44 22q44-16 88 0-10 23-44 23t-44-23");
    drawing.stroke(dish.clone(), edge, 4.0).fill(dish, pink.lighter(0.3));
    let lustre =
        [(0.0, Color::WHITE), (0.45, Color::hex(0xfdf3f5)), (0.78, Color::hex(0xbfb9e3)), (1.0, ICE)];
    drawing.group(|drawing| {
        let pearl = Shape::Circle(point(0.0, 8.0), 27.0);
        drop_shadow(drawing).fill(pearl, Paint::radial(point(-8.0, -2.0), 42.0, &lustre));
    });
    sparkle(drawing, point(-11.0, -5.0), 13.0);
}
