//! Cut stones and their specials, drawn 100 wide around the origin.

use std::f32::consts::{FRAC_PI_2, TAU};

use fangcun_scene::{Color, Drawing, Paint, Point, Shape, point, rect};

use super::light::{ORIGIN, drop_shadow, halo, sparkle, top_lit};
use crate::UNSEEN;

pub(super) struct Stone {
    /// In shade, plain and lit. The hue shifts along the way, as it does in a real stone.
    tones: [u32; 3],
    /// Clockwise corners of the right half; the left mirrors it.
    half: &'static [(i8, i8)],
    cut: Cut,
    /// The middle of the flat top, and its size as a share of the outline.
    table: (f32, f32),
    glint: Point,
}

#[derive(PartialEq)]
enum Cut {
    Round,
    Brilliant,
    Step,
    Ridged,
}

static STONES: [Stone; 6] = [
    Stone {
        tones: [0x85002b, 0xee2d52, 0xff9aa6],
        half: &[(16, -39), (39, -16), (39, 16), (16, 39)],
        cut: Cut::Round,
        table: (-1.0, 0.56),
        glint: point(-17.0, -20.0),
    },
    Stone {
        tones: [0x0f35b0, 0x2f8cf0, 0x9cecff],
        half: &[(0, -46), (40, 0), (0, 46)],
        cut: Cut::Brilliant,
        table: (-1.0, 0.52),
        glint: point(-11.0, -15.0),
    },
    Stone {
        tones: [0x005c45, 0x0cc488, 0x9dffc4],
        half: &[(26, -36), (36, -26), (36, 26), (26, 36)],
        cut: Cut::Step,
        table: (-1.0, 0.52),
        glint: point(-19.0, -20.0),
    },
    Stone {
        tones: [0xbd7500, 0xfcc708, 0xfffc9c],
        half: &[(4, -41), (44, 29), (40, 36)],
        cut: Cut::Brilliant,
        table: (10.0, 0.5),
        glint: point(-9.0, -7.0),
    },
    Stone {
        tones: [0x4d1d9c, 0xa855f7, 0xf2bcff],
        half: &[(0, -43), (16, -18), (44, -10), (25, 12), (27, 41), (0, 30)],
        cut: Cut::Ridged,
        table: (3.0, 0.42),
        glint: point(-12.0, -14.0),
    },
    Stone {
        tones: [0xb83400, 0xff8420, 0xffd490],
        half: &[(0, -43), (37, -21), (37, 21), (0, 43)],
        cut: Cut::Brilliant,
        table: (-1.0, 0.56),
        glint: point(-19.0, -15.0),
    },
];

/// In a level that is being drawn, a gem whose colour is left to chance.
static UNCUT: Stone = Stone {
    tones: [0x4a566e, 0x9aa7bc, 0xeef3fa],
    half: &[(22, -30), (40, -8), (0, 38)],
    cut: Cut::Brilliant,
    table: (-7.0, 0.5),
    glint: point(-16.0, -17.0),
};

pub(super) fn stone(colour: u8) -> &'static Stone {
    if colour == UNSEEN { &UNCUT } else { &STONES[usize::from(colour) % STONES.len()] }
}

impl Stone {
    pub(super) fn color(&self) -> Color {
        self.tone(0.0)
    }

    /// From -1 in full shade to 1 in full light.
    fn tone(&self, light: f32) -> Color {
        let extreme = self.tones[if light < 0.0 { 0 } else { 2 }];
        Color::hex(self.tones[1]).mix(Color::hex(extreme), light.abs().min(1.0))
    }

    fn corners(&self, share: f32) -> Vec<Point> {
        let right = self.half.iter().map(|&(x, y)| point(x.into(), y.into()));
        let left = right.clone().rev().filter(|corner| corner.x > 0.0).map(|at| point(-at.x, at.y));
        right.chain(left).map(|corner| point(0.0, self.table.0).lerp(corner, share)).collect()
    }

    fn outline(&self) -> Shape {
        if self.cut == Cut::Round { Shape::Circle(ORIGIN, 40.0) } else { Shape::Polygon(self.corners(1.0)) }
    }

    pub(super) fn draw(&self, high_contrast: bool, drawing: &mut Drawing) {
        let rim = if high_contrast { Color::WHITE } else { self.tone(-1.0).darker(0.35) };
        drawing.group(|drawing| {
            drop_shadow(drawing).stroke(self.outline(), rim, 5.0);
        });
        drawing.fill(self.outline(), self.color()).group(|drawing| {
            drawing.clip(self.outline());
            if self.cut == Cut::Step {
                self.draw_facets(1.0, 0.76, -0.1, drawing);
                self.draw_facets(0.76, self.table.1, 0.22, drawing);
            } else {
                self.draw_facets(1.0, self.table.1, 0.0, drawing);
            }
            // Light that enters at the top left gathers at the far side.
            let fire = self.tone(0.8);
            let gathered =
                Paint::radial(point(14.0, 28.0), 26.0, &[(0.0, fire.alpha(0.6)), (1.0, fire.alpha(0.0))]);
            drawing.fill(self.outline(), gathered);
            drawing.stroke(self.outline(), top_lit(self.tone(1.0), self.tone(0.1).alpha(0.6)), 3.2);
        });
        self.draw_table(drawing);
        sparkle(drawing, self.glint, 12.0);
    }

    /// So that a colour can be told by its shape.
    pub(super) fn draw_silhouette(&self, drawing: &mut Drawing) {
        drawing.stroke(self.outline(), self.tone(-1.0), 14.0).fill(self.outline(), Color::WHITE);
    }

    fn draw_facets(&self, outer: f32, inner: f32, lift: f32, drawing: &mut Drawing) {
        let (outer, inner) = (self.corners(outer), self.corners(inner));
        for this in 0..outer.len() {
            let next = (this + 1) % outer.len();
            let edge = outer[next] - outer[this];
            let along = edge * (1.0 / edge.length());
            let light = 0.8 * along.x - 0.5 * along.y + lift;
            let mut facet = |corners: &[Point], light: f32| {
                let shape = Shape::Polygon(corners.to_vec());
                drawing.fill(shape.clone(), self.tone(light)).stroke(shape, self.tone(light + 0.35), 0.7);
            };
            if matches!(self.cut, Cut::Step | Cut::Ridged) || edge.length() < 12.0 {
                facet(&[outer[this], outer[next], inner[next], inner[this]], light);
            } else {
                let middle =
                    outer[this].lerp(outer[next], 0.5) * if self.cut == Cut::Round { 1.08 } else { 1.0 };
                facet(&[outer[this], middle, inner[this]], light - 0.28);
                facet(&[middle, outer[next], inner[next]], light - 0.08);
                facet(&[middle, inner[next], inner[this]], light * 0.8 + 0.24);
            }
        }
    }

    fn draw_table(&self, drawing: &mut Drawing) {
        let table = Shape::Polygon(self.corners(self.table.1));
        let depth = [(0.0, self.tone(-0.3)), (0.5, self.color()), (1.0, self.tone(0.65))];
        drawing.fill(table.clone(), Paint::linear(point(-12.0, -20.0), point(12.0, 24.0), &depth));
        drawing.group(|drawing| {
            drawing.clip(table.clone()).translate(point(0.0, self.table.0)).rotate(-0.6);
            drawing.fill(rect(-40.0, -15.0, 80.0, 10.0), Color::WHITE.alpha(0.3));
            drawing.fill(rect(-40.0, -2.0, 80.0, 3.0), Color::WHITE.alpha(0.2));
        });
        drawing.stroke(table, top_lit(Color::WHITE.alpha(0.9), self.tone(0.7)), 1.4);
    }

    /// Bands and arrowheads that point the way it fires.
    pub(super) fn draw_striped(&self, across: bool, high_contrast: bool, drawing: &mut Drawing) {
        halo(drawing, self.tone(0.5), 58.0);
        drawing.group(|drawing| {
            drawing.scale(0.9).stroke(self.outline(), Color::WHITE, 10.0);
            self.draw(high_contrast, drawing);
            drawing.clip(self.outline()).translate(point(0.0, self.table.0 * 0.7));
            drawing.rotate(if across { 0.0 } else { FRAC_PI_2 });
            for y in [-20.0, 0.0, 20.0] {
                drawing.fill(rect(-50.0, y - 5.5, 100.0, 11.0), self.tone(-0.7));
                drawing.fill(rect(-50.0, y - 4.0, 100.0, 8.0), Color::WHITE);
            }
        });
        let arrows = Shape::path("M40-10l10 10-10 10zM-40-10l-10 10 10 10z");
        drawing.rotate(if across { 0.0 } else { FRAC_PI_2 });
        drawing.stroke(arrows.clone(), self.tone(-1.0), 4.0).fill(arrows, Color::WHITE);
    }

    /// The stone as the charge of a round bomb with a lit fuse.
    pub(super) fn draw_bomb(&self, high_contrast: bool, drawing: &mut Drawing) {
        halo(drawing, self.tone(0.3), 62.0);
        let shell = Shape::Circle(point(-1.0, 3.0), 41.0);
        let iron = [(0.0, self.tone(-0.7)), (1.0, self.tone(-1.0).darker(0.65))];
        drawing.stroke(Shape::path("M24-24l8-9"), Color::WHITE, 19.0);
        drawing.stroke(Shape::path("M24-24l8-9"), self.tone(-1.0), 13.0);
        drawing.fill(shell.clone(), Paint::radial(point(-12.0, -12.0), 56.0, &iron));
        drawing.stroke(shell, top_lit(Color::WHITE, self.tone(0.3)), 5.0);
        drawing.group(|drawing| {
            self.draw(high_contrast, drawing.translate(point(-1.0, 3.0 - self.table.0 * 0.6)).scale(0.72));
        });
        drawing.fill(Shape::star(point(39.0, -39.0), 7, 15.0, 7.0), Color::hex(0xff9a2e));
        drawing.fill(Shape::star(point(39.0, -39.0), 7, 9.0, 4.5), Color::hex(0xfffbd0));
    }
}

/// A pinwheel of every colour under glass.
pub(super) fn draw_rainbow(drawing: &mut Drawing) {
    halo(drawing, Color::WHITE, 60.0);
    let ball = Shape::Circle(ORIGIN, 42.0);
    drawing.group(|drawing| {
        drawing.clip(ball.clone());
        for kind in [0, 5, 3, 2, 1, 4] {
            let stone = &STONES[kind];
            let tones = [(0.1, stone.tone(1.0)), (0.62, stone.color()), (1.0, stone.tone(-0.5))];
            let blade = Shape::path("M0 0Q-22-22 0-48L30-44 42-24Q8-30 0 0");
            drawing.fill(blade.clone(), Paint::radial(ORIGIN, 44.0, &tones));
            drawing.stroke(blade, Color::WHITE.alpha(0.85), 1.8).rotate(TAU / 6.0);
        }
        let gloss = top_lit(Color::WHITE.alpha(0.65), Color::WHITE.alpha(0.0));
        drawing.fill(Shape::path("M-33-12a35 33 0 0166 0q-33-12-66 0"), gloss);
    });
    drawing.stroke(ball, Color::WHITE, 4.0);
    sparkle(drawing, ORIGIN, 24.0);
    sparkle(drawing, point(33.0, -33.0), 13.0);
}
