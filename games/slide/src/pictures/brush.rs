//! A painter's shorthand over [`Drawing`]: whole numbers and plain colours, which keep the pictures small.

use fangcun_core::Rng;
use fangcun_scene::{Color, Drawing, Paint, Point, Rect, Shape, point, rect};

/// `0xRRGGBB`, with transparency in the byte above: `0x80_ffffff` is white at half strength.
pub(super) type Ink = u32;

pub(super) const CLEAR: Ink = 0xff_000000;

pub(super) struct Brush<'a> {
    drawing: &'a mut Drawing,
    rng: Rng,
    paint: Paint,
}

fn color(ink: Ink) -> Color {
    Color(ink.rotate_left(8) ^ 0xff)
}

fn stops(inks: &[Ink]) -> Vec<(f32, Color)> {
    inks.iter().enumerate().map(|(at, &ink)| (at as f32 / (inks.len() - 1) as f32, color(ink))).collect()
}

fn spot(x: i32, y: i32) -> Point {
    point(x as f32, y as f32)
}

/// The point `reach` from the origin, clockwise from the right.
pub(super) fn polar(reach: i32, degrees: i32) -> (i32, i32) {
    let at = Point::polar(reach as f32, (degrees as f32).to_radians());
    (at.x as i32, at.y as i32)
}

impl Brush<'_> {
    pub(super) fn new(drawing: &mut Drawing, seed: u32) -> Brush<'_> {
        Brush { drawing, rng: Rng::new(seed, 2), paint: Color::BLACK.into() }
    }

    pub(super) fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.rng.below((high - low) as u32) as i32
    }

    /// Loads the brush with one colour.
    pub(super) fn ink(&mut self, ink: Ink) -> &mut Self {
        self.paint = color(ink).into();
        self
    }

    /// Loads it with evenly spaced colours along a line.
    pub(super) fn blend(&mut self, x0: i32, y0: i32, x1: i32, y1: i32, inks: &[Ink]) -> &mut Self {
        self.paint = Paint::Linear { from: spot(x0, y0), to: spot(x1, y1), stops: stops(inks) };
        self
    }

    /// Loads it with evenly spaced colours from a centre outwards.
    pub(super) fn radiate(&mut self, x: i32, y: i32, radius: i32, inks: &[Ink]) -> &mut Self {
        self.paint = Paint::Radial { center: spot(x, y), radius: radius as f32, stops: stops(inks) };
        self
    }

    fn fill(&mut self, shape: Shape) -> &mut Self {
        self.drawing.fill(shape, self.paint.clone());
        self
    }

    fn stroke(&mut self, shape: Shape, width: i32) -> &mut Self {
        self.drawing.stroke(shape, self.paint.clone(), width as f32);
        self
    }

    pub(super) fn wash(&mut self) -> &mut Self {
        self.bar(0, 0, 1000, 1000, 0)
    }

    pub(super) fn bar(&mut self, x: i32, y: i32, width: i32, height: i32, corner: i32) -> &mut Self {
        self.fill(Shape::Round(rect(x as f32, y as f32, width as f32, height as f32), corner as f32))
    }

    pub(super) fn disc(&mut self, x: i32, y: i32, radius: i32) -> &mut Self {
        self.oval(x, y, radius, radius)
    }

    pub(super) fn oval(&mut self, x: i32, y: i32, across: i32, down: i32) -> &mut Self {
        self.fill(Shape::Ellipse(Rect::around(spot(x, y), 2.0 * across as f32, 2.0 * down as f32)))
    }

    pub(super) fn hoop(&mut self, x: i32, y: i32, across: i32, down: i32, width: i32) -> &mut Self {
        self.stroke(Shape::Ellipse(Rect::around(spot(x, y), 2.0 * across as f32, 2.0 * down as f32)), width)
    }

    pub(super) fn line(&mut self, x0: i32, y0: i32, x1: i32, y1: i32, width: i32) -> &mut Self {
        self.stroke(Shape::Line(vec![spot(x0, y0), spot(x1, y1)]), width)
    }

    /// Fills SVG path data.
    pub(super) fn shape(&mut self, data: &'static str) -> &mut Self {
        self.fill(Shape::path(data))
    }

    pub(super) fn trace(&mut self, data: &'static str, width: i32) -> &mut Self {
        self.stroke(Shape::path(data), width)
    }

    /// Until the end of the enclosing [`Brush::at`].
    pub(super) fn clip(&mut self, data: &'static str) -> &mut Self {
        self.drawing.clip(Shape::path(data));
        self
    }

    /// Until the end of the enclosing [`Brush::at`]. A negative width mirrors.
    pub(super) fn widen(&mut self, percent: i32) -> &mut Self {
        self.drawing.stretch(percent as f32 / 100.0, 1.0);
        self
    }

    /// A soft light.
    pub(super) fn halo(&mut self, x: i32, y: i32, radius: i32, ink: Ink) -> &mut Self {
        let faint = (0xff - (0xff - (ink >> 24)) / 3) << 24 | ink & !CLEAR;
        self.radiate(x, y, radius, &[ink, faint, ink | CLEAR]).disc(x, y, radius)
    }

    /// Dots of up to `radius` in these colours, all across the picture between two heights.
    pub(super) fn scatter(
        &mut self,
        count: i32,
        top: i32,
        bottom: i32,
        radius: i32,
        inks: &[Ink],
    ) -> &mut Self {
        for index in 0..count {
            let (x, y, size) =
                (self.between(0, 1000), self.between(top, bottom), self.between(radius / 3, radius));
            self.ink(inks[index as usize % inks.len()]).disc(x, y, size + 1);
        }
        self
    }

    /// Short level strokes of light on water.
    pub(super) fn ripples(&mut self, count: i32, left: i32, right: i32, top: i32, bottom: i32) -> &mut Self {
        for _ in 0..count {
            let (x, y, half) = (self.between(left, right), self.between(top, bottom), self.between(6, 40));
            self.oval(x, y, half, 2);
        }
        self
    }

    /// Paints around a new origin, scaled and turned clockwise.
    pub(super) fn at(
        &mut self,
        x: i32,
        y: i32,
        percent: i32,
        degrees: i32,
        paint: &dyn Fn(&mut Brush),
    ) -> &mut Self {
        let Brush { drawing, rng, paint: loaded } = self;
        drawing.group(|drawing| {
            drawing.translate(spot(x, y)).rotate((degrees as f32).to_radians()).scale(percent as f32 / 100.0);
            let mut inner = Brush { drawing, rng: rng.clone(), paint: loaded.clone() };
            paint(&mut inner);
            *rng = inner.rng;
        });
        self
    }

    /// Repeats a motif at each `[x, y, percent, degrees]`.
    pub(super) fn stamp(&mut self, places: &[[i16; 4]], motif: &dyn Fn(&mut Brush, usize)) -> &mut Self {
        for (index, &[x, y, percent, degrees]) in places.iter().enumerate() {
            self.at(x.into(), y.into(), percent.into(), degrees.into(), &|brush| motif(brush, index));
        }
        self
    }

    /// Repeats a motif evenly around the origin.
    pub(super) fn rosette(&mut self, count: i32, motif: &dyn Fn(&mut Brush)) -> &mut Self {
        for index in 0..count {
            self.at(0, 0, 100, index * 360 / count, motif);
        }
        self
    }
}

/// A cloud with a flat base and a curl, some 300 wide.
pub(super) fn cloud(brush: &mut Brush, top: Ink, base: Ink) {
    brush.blend(0, -70, 0, 24, &[top, base]).shape(
        "M-150 20a15 15 0 010-30h30a34 34 0 0156-24a48 48 0 0192-4a32 32 0 0154 24h40a11 11 0 010 22h44a6 6 0 010 12z",
    );
    brush.ink(base).trace("M-64-34q14 18 0 30t-22-6M28-38q4 30-22 30t-14-22q12-6 14 6", 3);
}

/// A far bird in flight.
pub(super) fn bird(brush: &mut Brush, _index: usize) {
    brush.shape("M-30-8Q-10-16 0 0Q12-20 32-14Q14-10 1 8Q-10-8-30-8");
}

/// A tiled roof with upturned eaves, 200 wide, whose eaves are at the origin.
pub(super) const ROOF: &str = "M-104-20Q-60-12-38-52H38Q60-12 104-20Q92 2 66 2H-66Q-92 2-104-20";

/// A pagoda that stands on the origin, some 400 tall.
pub(super) fn pagoda(brush: &mut Brush, roof: Ink, wall: Ink, window: Ink) {
    brush.ink(roof).line(0, -330, 0, -400, 6).disc(0, -372, 9);
    brush.stamp(&[[0, -60, 110, 0], [0, -150, 96, 0], [0, -230, 82, 0], [0, -298, 68, 0]], &|brush, _| {
        brush.ink(wall).bar(-46, 0, 92, 56, 0);
        brush.ink(window).bar(-11, 12, 22, 32, 8).bar(-36, 14, 14, 20, 2).bar(22, 14, 14, 20, 2);
        brush.ink(roof).shape(ROOF);
    });
}
