//! The landscapes behind the board, each by night and by day. More of one shows as the stars go.

use fangcun_core::Rng;
use fangcun_scene::{Color, Drawing, Env, Paint, Point, Rect, Shape, Sprite, ease, point, rect};

const LEVELS_A_SCENE: u32 = 3;

#[derive(Clone, Copy, PartialEq)]
enum Motif {
    Pagoda,
    Sails,
    Aurora,
    Lanterns,
    Dunes,
}

struct Scene {
    motif: Motif,
    /// The zenith, the horizon and the nearest land.
    night: [u32; 3],
    day: [u32; 3],
    /// How tall the land is, as a share of the picture's height.
    relief: f32,
}

const SCENES: [Scene; 5] = [
    Scene {
        motif: Motif::Pagoda,
        night: [0x120e3a, 0x7a4a9e, 0x120c2c],
        day: [0x7c8fe0, 0xffd9c4, 0x4d4a8c],
        relief: 0.1,
    },
    Scene {
        motif: Motif::Sails,
        night: [0x061a3c, 0x2a86a8, 0x06203c],
        day: [0x4fa8e0, 0xe4f6ee, 0x1f6c9c],
        relief: 0.012,
    },
    Scene {
        motif: Motif::Aurora,
        night: [0x041526, 0x1c6a6c, 0x051a22],
        day: [0x58aebe, 0xf2f5d8, 0x235e5c],
        relief: 0.08,
    },
    Scene {
        motif: Motif::Lanterns,
        night: [0x220a2e, 0xb84a4c, 0x1e0a1e],
        day: [0xd9789c, 0xffe0a8, 0x7a3550],
        relief: 0.06,
    },
    Scene {
        motif: Motif::Dunes,
        night: [0x15153c, 0xb0703e, 0x2c1620],
        day: [0x6ca6cf, 0xffe6b0, 0xa85f34],
        relief: 0.04,
    },
];

// Drawn in hundredths, standing on the origin.
const PAGODA: &str = "M-15 20V-8h-13l-5-7q14 1 21-9v-6h-10l-5-7q12 1 18-8v-6h-8l-4-6q13 0 20-13v-14h2v14q7 13 20 13l-4 6H9v6q6 9 18 8l-5 7H12v6q7 10 21 9l-5 7H15V20z";
const JUNK: &str = "M-30-9q30 7 62-3L22 2h-42zM1-9v-50q24 14 23 46zM-4-10v-36q-18 10-18 33z";
const PINE: &str = "M-2 14V-4h-16l11-16h-7l10-15h-5L0-56l9 21H4l10 15H7L18-4H2v18z";
const LANTERN: &str = "M-6 0Q-16-24 0-26 16-24 6 0z";
const PALM: &str = "M-3 12Q4-18 0-42-14-42-22-28-22-46-4-47-12-56-24-53-10-64 2-50 12-64 27-54 14-55 7-47 24-46 26-29 17-42 5-42 10-16 4 12z";

pub(super) fn for_level(level: u32) -> u32 {
    (level - 1) / LEVELS_A_SCENE % SCENES.len() as u32
}

pub(super) fn sprite(index: u32, frame: Rect, env: &Env) -> Sprite {
    let scene = &SCENES[index as usize % SCENES.len()];
    let [zenith, horizon, land] = if env.dark { scene.night } else { scene.day }.map(Color::hex);
    let unit = frame.width.min(frame.height) / 10.0;
    Sprite::new(frame, |drawing| {
        drawing.clip(Shape::Round(frame, 0.34 * unit));
        if env.high_contrast {
            drawing.fill(frame, if env.dark { Color::BLACK } else { Color::WHITE });
            drawing.stroke(Shape::Round(frame, 0.34 * unit), Color::hex(0x808080), 0.1 * unit);
            return;
        }
        let mut painter = Painter { drawing, frame, unit, rng: Rng::new(index, 2) };
        painter.sky(zenith, horizon, env.dark);
        match scene.motif {
            Motif::Aurora => painter.aurora(),
            Motif::Lanterns => painter.lanterns(),
            _ => {}
        }
        painter.moon(zenith, env.dark);
        painter.clouds(if env.dark { horizon.lighter(0.6).alpha(0.1) } else { Color::WHITE.alpha(0.75) });
        painter.land(scene, horizon, land);
        drawing.stroke(Shape::Round(frame, 0.34 * unit), Color::WHITE.alpha(0.16), 0.07 * unit);
    })
}

struct Painter<'a> {
    drawing: &'a mut Drawing,
    frame: Rect,
    unit: f32,
    rng: Rng,
}

impl Painter<'_> {
    /// From shares of the picture's width and height.
    fn at(&self, across: f32, down: f32) -> Point {
        point(self.frame.x + self.frame.width * across, self.frame.y + self.frame.height * down)
    }

    fn between(&mut self, low: f32, high: f32) -> f32 {
        ease::lerp(low, high, self.rng.below(1000) as f32 / 1000.0)
    }

    fn somewhere_above(&mut self, down: f32) -> Point {
        let (across, down) = (self.between(0.02, 0.98), self.between(0.01, down));
        self.at(across, down)
    }

    fn halo(&mut self, at: Point, radius: f32, color: Color) {
        let stops = [(0.0, color), (1.0, color.alpha(0.0))];
        self.drawing.fill(Shape::Circle(at, radius), Paint::radial(at, radius, &stops));
    }

    fn fade(&mut self, shape: Shape, top: f32, bottom: f32, from: Color, to: Color) {
        let paint = Paint::linear(self.at(0.0, top), self.at(0.0, bottom), &[(0.0, from), (1.0, to)]);
        self.drawing.fill(shape, paint);
    }

    fn stamp(&mut self, path: &'static str, at: Point, size: f32, color: Color) {
        let scale = size * self.unit / 100.0;
        self.drawing.group(|drawing| {
            drawing.translate(at).scale(scale).fill(Shape::path(path), color);
        });
    }

    fn sky(&mut self, zenith: Color, horizon: Color, is_night: bool) {
        // By day, blue mixed straight into gold would pass through grey.
        let middle =
            zenith.mix(horizon, if is_night { 0.45 } else { 0.25 }).lighter(if is_night { 0.0 } else { 0.4 });
        let stops = [(0.0, zenith), (0.5, middle), (1.0, horizon)];
        self.drawing.fill(self.frame, Paint::linear(self.at(0.0, 0.0), self.at(0.0, 0.74), &stops));
        for count in 0..if is_night { 130 } else { 26 } {
            let at = self.somewhere_above(if is_night { 0.62 } else { 0.25 });
            let (size, light) = (self.between(0.012, 0.034) * self.unit, self.between(0.3, 0.95));
            let shape =
                if count % 9 == 0 { Shape::star(at, 4, size * 5.0, size) } else { Shape::Circle(at, size) };
            self.drawing.fill(shape, Color::hex(0xfff6dc).alpha(light));
        }
    }

    fn moon(&mut self, zenith: Color, is_night: bool) {
        let (radius, pale) = (0.62 * self.unit, Color::hex(0xfff4d2));
        let at = self.at(1.0, 0.0) + point(-1.9, 1.35) * self.unit;
        self.halo(at, radius * 4.5, pale.alpha(0.32));
        self.drawing.fill(Shape::Circle(at, radius), pale);
        if is_night {
            for (x, y, size) in [(-0.3, -0.25, 0.22), (0.35, 0.15, 0.16), (-0.1, 0.45, 0.12)] {
                self.drawing.fill(Shape::Circle(at + point(x, y) * radius, size * radius), zenith.alpha(0.1));
            }
        }
    }

    fn clouds(&mut self, color: Color) {
        let cloud = "M-60 0a9 9 0 012-18a15 15 0 0126-9a21 21 0 0140-2a14 14 0 0123 10h17a9 9 0 010 19z";
        for (across, down, size) in [(0.2, 0.13, 2.0), (0.7, 0.17, 1.5), (0.42, 0.36, 2.4), (0.93, 0.46, 1.9)]
        {
            self.stamp(cloud, self.at(across, down), size, color);
        }
    }

    /// The part of the picture under a wavy line, and how far down that line is at each place.
    fn ridge(&mut self, down: f32, relief: f32, waves: f32) -> (Shape, impl Fn(f32) -> f32 + use<>) {
        let phase = self.between(0.0, 6.0);
        let line = move |across: f32| {
            let angle = across * waves + phase;
            down - relief * (0.6 * angle.sin() + 0.3 * (angle * 2.3).sin() + 0.08 * (angle * 5.9).sin())
        };
        let mut corners = vec![self.at(1.0, 1.0), self.at(0.0, 1.0)];
        corners.extend(
            (0..=80_u8).map(|step| f32::from(step) / 80.0).map(|across| self.at(across, line(across))),
        );
        (Shape::Polygon(corners), line)
    }

    /// Curtains of upright rays, each brightest at its foot.
    fn aurora(&mut self) {
        for (down, rgb) in [(0.15, 0x9a7bff), (0.24, 0x4dffb8), (0.44, 0x4de0ff)] {
            let ((_, hem), light) = (self.ridge(down, 0.07, 4.0), Color::hex(rgb));
            for ray in 0..90_u8 {
                let across = f32::from(ray) / 89.0;
                let (foot, height) = (hem(across), self.between(0.12, 0.2));
                let (from, to) = (self.at(across, foot - height), self.at(across, foot + 0.025));
                let stops = [(0.0, light.alpha(0.0)), (0.85, light.alpha(0.13)), (1.0, light.alpha(0.0))];
                self.drawing.stroke(
                    Shape::Line(vec![from, to]),
                    Paint::linear(from, to, &stops),
                    self.frame.width / 30.0,
                );
            }
        }
    }

    fn lanterns(&mut self) {
        for _ in 0..22 {
            let (at, size) = (self.somewhere_above(0.62), self.between(0.6, 1.7));
            self.halo(
                at - point(0.0, 0.1 * size * self.unit),
                0.4 * size * self.unit,
                Color::hex(0xffa040).alpha(0.5),
            );
            self.stamp(LANTERN, at, size, Color::hex(0xffcf70));
        }
    }

    fn land(&mut self, scene: &Scene, horizon: Color, land: Color) {
        let (figure, places): (_, &[(f32, f32)]) = match scene.motif {
            Motif::Pagoda | Motif::Lanterns => (PAGODA, &[(0.8, 2.2)]),
            Motif::Sails => (JUNK, &[(0.78, 2.6), (0.45, 1.3)]),
            Motif::Aurora => (PINE, &[(0.3, 1.5), (0.62, 1.8), (0.7, 2.5), (0.8, 2.0), (0.9, 2.9)]),
            Motif::Dunes => (PALM, &[(0.74, 2.0), (0.85, 2.8)]),
        };
        for layer in 0..4_u8 {
            let nearness = f32::from(layer) / 3.0;
            let (down, color) = (0.66 + 0.26 * nearness, horizon.mix(land, 0.36 + 0.64 * nearness));
            let waves = if scene.motif == Motif::Sails { 22.0 } else { 9.0 - 4.0 * nearness };
            let (hill, line) = self.ridge(down, scene.relief * (1.0 - 0.5 * nearness), waves);
            // Mist lies in the valleys.
            self.fade(
                hill,
                down - scene.relief,
                down + 0.2,
                color,
                color.mix(horizon, 0.4 * (1.0 - nearness)),
            );
            if layer == 2 {
                for &(across, size) in places {
                    self.stamp(figure, self.at(across, line(across)), size, color);
                }
            }
        }
    }
}

/// As much sky around the board as the room has to spare, up to a point.
pub(super) fn frame(board: Rect, aspect: f32) -> Rect {
    let side = board.width.max(board.height);
    let margin = 0.014 * side;
    let (least_width, least_height) =
        (board.width.max(0.7 * side) + 2.0 * margin, board.height.max(0.7 * side) + 3.0 * margin);
    let width = (least_height * aspect).min(1.3 * side).max(least_width);
    let height = (least_width / aspect).min(1.42 * side).max(least_height);
    rect((board.width - width) / 2.0, board.height + margin - height, width, height)
}
