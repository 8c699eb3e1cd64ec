//! Things in motion. Each is drawn as a function of time alone.

use std::f32::consts::{FRAC_PI_2, TAU};

use fangcun_scene::{Color, Drawing, Point, Rect, Shape, ease, point, rect};

use super::art::{Art, stamp, stamp_turned};
use super::picture::heading;

/// In cells a millisecond, and that a millisecond.
const FALL_SPEED: f32 = 0.002;
const GRAVITY: f32 = 0.000_062;
/// The angle above level at which a swallow is drawn.
const SWALLOW_CLIMB: f32 = 0.47;
/// In cells a millisecond.
pub(super) const BEAM_SPEED: f32 = 0.036;

pub(super) fn fall_ms(cells: f32) -> f32 {
    ((FALL_SPEED * FALL_SPEED + 2.0 * GRAVITY * cells).sqrt() - FALL_SPEED) / GRAVITY
}

pub(super) struct Actor {
    pub(super) art: Art,
    pub(super) at: Point,
    pub(super) motion: Motion,
}

pub(super) enum Motion {
    /// `lead` is how far a drag has already brought it; `lift` makes it pass over its partner or under.
    Swap {
        to: Point,
        lead: f32,
        lift: f32,
    },
    /// Goes most of the way, and comes back.
    Refuse {
        to: Point,
        lead: f32,
        lift: f32,
    },
    Fall(Descent),
    /// Is carried by a stream, and grows or shrinks where that enters or leaves the board.
    Drift {
        to: Point,
        scales: (f32, f32),
    },
    /// Circles `eye`, opposite its partner.
    Orbit {
        eye: Point,
        phase: f32,
    },
    /// A swallow's flight, or that of what it carries.
    Swoop {
        to: Point,
        scale: f32,
    },
    /// Is thrown in an arc.
    Lob {
        to: Point,
    },
    /// A hammer is raised and brought down.
    Swing,
    /// A koi jumps out of its pond.
    Leap {
        size: f32,
    },
    /// Stays and turns slowly.
    Shine {
        size: f32,
    },
    /// Spirals through `eye`.
    Whirl {
        eye: Point,
        to: Point,
    },
    /// Swells and is gone.
    Pop,
    /// Is drawn into the special that its match makes.
    Merge {
        to: Point,
    },
    /// A special gathers itself before it fires.
    Charge {
        turns: f32,
        growth: f32,
    },
    /// A lantern drifts up and away.
    Rise,
    /// A broken blocker is thrown up and falls away.
    Tumble,
    Creep {
        to: Point,
    },
    /// Light that grows to `size` and fades.
    Flare {
        size: f32,
    },
    Boom {
        size: f32,
    },
    Wave {
        radius: f32,
    },
    /// Sweeps both ways, as far as the board's edges.
    Beam {
        across: bool,
        behind: f32,
        ahead: f32,
    },
    Bolt {
        to: Point,
        color: Color,
    },
    /// Shows why a run cleared.
    Trace {
        to: Point,
    },
}

/// A fall, or the part of one between two moon gates.
pub(super) struct Descent {
    pub(super) path: Vec<Point>,
    pub(super) wait_ms: f32,
    /// How far the piece has fallen before this part.
    pub(super) earlier: f32,
    /// It is unseen above the ceiling and below the floor.
    pub(super) ceiling: f32,
    pub(super) floor: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layer {
    Pieces,
    Light,
    Top,
}

impl Actor {
    pub(super) fn layer(&self) -> Layer {
        use Motion::*;
        match self.motion {
            Flare { .. }
            | Wave { .. }
            | Boom { .. }
            | Beam { .. }
            | Bolt { .. }
            | Trace { .. }
            | Shine { .. } => Layer::Light,
            Charge { .. } | Orbit { .. } | Swoop { .. } | Lob { .. } | Swing | Leap { .. } | Rise => {
                Layer::Top
            }
            _ => Layer::Pieces,
        }
    }

    pub(super) fn draw(&self, t: f32, age_ms: f32, reduced_motion: bool, drawing: &mut Drawing) {
        if reduced_motion { self.draw_fading(t, drawing) } else { self.draw_moving(t, age_ms, drawing) }
    }

    fn draw_moving(&self, t: f32, age_ms: f32, drawing: &mut Drawing) {
        let Actor { art, at, .. } = *self;
        let late = |from: f32| ease::progress(t, from, 1.0 - from);
        match self.motion {
            Motion::Swap { to, lead, lift } => {
                let way = ease::lerp(lead, 1.0, (ease::smooth(t) + ease::out(t)) / 2.0);
                stamp(drawing, art, at.lerp(to, way), 1.0 + lift * ease::pulse(t));
            }
            Motion::Refuse { to, lead, lift } => {
                let way = ease::lerp(lead, 0.85, ease::out(t / 0.45)) * (1.0 - ease::overshoot(late(0.45)));
                stamp(drawing, art, at.lerp(to, way), 1.0 + lift * ease::pulse(t));
            }
            Motion::Fall(ref descent) => descent.draw(art, at, age_ms, drawing),
            Motion::Drift { to, scales } => {
                let way = ease::smooth(t);
                let bob = point(0.0, -0.06 * ease::pulse(t));
                stamp(drawing, art, at.lerp(to, way) + bob, ease::lerp(scales.0, scales.1, way));
            }
            Motion::Orbit { eye, phase } => {
                let circling =
                    eye + Point::polar(0.75 * ease::pulse(0.1 + 0.9 * t), phase + 1.5 * TAU * ease::fall(t));
                stamp(drawing, art, at.lerp(circling, ease::out(t * 4.0)), 1.0 + 0.8 * ease::pulse(t));
            }
            Motion::Swoop { to, scale } => {
                let place = |t: f32| swoop(at, to, ease::smooth(t));
                let way = place(t.min(0.97) + 0.02) - place(t.min(0.97));
                drawing.translate(place(t)).rotate(heading(way) + SWALLOW_CLIMB);
                drawing.stretch(1.0, 0.8 + 0.2 * (age_ms * 0.04).cos());
                stamp(
                    drawing,
                    art,
                    point(scale - 1.0, 0.5 - scale / 2.0),
                    scale * (1.0 + 0.55 * ease::pulse(t)),
                );
            }
            Motion::Lob { to } => {
                let height = ease::pulse(t);
                stamp_turned(
                    drawing,
                    art,
                    at.lerp(to, t) - point(0.0, 1.4 * height),
                    0.4 + 0.6 * t + 0.5 * height,
                    TAU * t,
                );
            }
            Motion::Swing => {
                let angle = 0.5 * ease::out(t / 0.4) - 2.0 * ease::fall((t - 0.4) / 0.2);
                // It is swung from the side of the board that has room.
                drawing.alpha(1.0 - late(0.8)).translate(at).stretch((4.0 - at.x).signum(), 1.0);
                drawing.translate(point(1.15, 0.1)).rotate(angle - 0.4);
                stamp(drawing, art, point(0.42, -0.55), 1.9 * ease::out(t * 5.0));
            }
            Motion::Leap { size } => {
                let height = ease::pulse(0.75 * t);
                let scale = ease::lerp(size, 1.6, ease::fall(t)) * (1.0 + 0.3 * ease::pulse(t));
                stamp_turned(drawing, art, at - point(0.0, 0.8 * height), scale, 0.3 * (t * 2.0 * TAU).sin());
            }
            Motion::Shine { size } => stamp_turned(
                drawing.glow().alpha(2.0 * ease::pulse(t)),
                art,
                at,
                size * ease::out(t * 2.0),
                t,
            ),
            Motion::Whirl { eye, to } => {
                let (way, inward) = (ease::smooth(t), ease::pulse(t));
                let (offset, turn) = (at.lerp(to, way) - eye, Point::polar(1.0 - 0.35 * inward, TAU * way));
                let turned =
                    point(offset.x * turn.x - offset.y * turn.y, offset.x * turn.y + offset.y * turn.x);
                stamp(drawing, art, eye + turned, 1.0 - 0.25 * inward);
            }
            Motion::Pop => {
                stamp(drawing, art, at, (1.0 + 0.28 * ease::out(t / 0.4)) * (1.0 - ease::fall(late(0.4))))
            }
            Motion::Merge { to } => stamp(drawing, art, at.lerp(to, ease::fall(t)), 1.1 - 0.4 * t),
            Motion::Charge { turns, growth } => {
                drawing.translate(at).rotate(TAU * turns * ease::fall(t) + 0.12 * (t * 24.0).sin());
                stamp(drawing, art, Point::default(), 1.0 + growth * ease::out(t));
            }
            Motion::Rise => {
                let sway = (t * 7.0).sin();
                let place = at + point(0.15 * sway, -1.6 * ease::fall(t));
                stamp_turned(drawing.alpha(1.0 - late(0.4)), art, place, 1.0 - 0.3 * t, 0.15 * sway);
            }
            Motion::Tumble => {
                let side = if (at.x + at.y) as i32 % 2 == 0 { 1.0 } else { -1.0 };
                drawing.alpha(1.0 - late(0.3)).translate(at + point(0.6 * side * t, t * (3.2 * t - 1.7)));
                stamp(drawing.rotate(side * t * 1.4), art, Point::default(), 1.0 - 0.4 * t);
            }
            Motion::Creep { to } => {
                stamp(drawing, art, at.lerp(to, ease::smooth(t)), 0.3 + 0.7 * ease::smooth(t))
            }
            Motion::Flare { size } => {
                stamp(
                    drawing.glow().alpha(0.8 * (1.0 - ease::smooth(t))),
                    art,
                    at,
                    size * (0.4 + 0.6 * ease::out(t)),
                );
            }
            Motion::Wave { radius } => {
                stamp(drawing.alpha(1.0 - late(0.4)), art, at, radius * (t + ease::out(t)));
            }
            Motion::Boom { size } => {
                drawing.alpha(1.0 - late(0.65)).translate(at).rotate(at.x + 0.3 * t);
                stamp(
                    drawing,
                    art,
                    Point::default(),
                    size * (0.2 + 0.8 * ease::out(t * 2.5) - 0.6 * ease::fall(late(0.4))),
                );
            }
            Motion::Beam { across, behind, ahead } => {
                let front = BEAM_SPEED * age_ms + 0.5;
                let ends = [-front.min(behind), front.min(ahead)];
                drawing.alpha(1.0 - late(0.5)).translate(at).rotate(if across { 0.0 } else { FRAC_PI_2 });
                let thickness = 1.1 - 0.9 * ease::fall(t);
                drawing
                    .sprite(art, rect(ends[0] - 0.6, -thickness / 2.0, ends[1] - ends[0] + 1.2, thickness));
                let Art::Beam(colour) = art else { return };
                for x in ends {
                    drawing.sprite(Art::Glow(colour), Rect::around(point(x, 0.0), 1.7, thickness * 1.1));
                }
            }
            Motion::Bolt { to, color } => {
                let head = at.lerp(to, ease::out(t * 3.0));
                let bolt = jagged(at, head, to.x * 3.1 + to.y * 1.7 + t * 5.0);
                drawing.glow().alpha(1.0 - late(0.7));
                drawing.stroke(bolt.clone(), color.alpha(0.6), 0.13).stroke(bolt, Color::WHITE, 0.035);
                stamp(drawing.alpha(0.6), art, head, 1.0);
            }
            Motion::Trace { to } => {
                let head = at.lerp(to, ease::out(t * 2.5));
                draw_trace(at, head, drawing.alpha(1.0 - late(0.75)));
                stamp(drawing, art, head, 0.8);
            }
        }
    }

    /// With reduced motion, a piece fades from where it was to where it goes.
    fn draw_fading(&self, t: f32, drawing: &mut Drawing) {
        let mut ghost = |at: Point, alpha: f32| {
            drawing.group(|drawing| stamp(drawing.alpha(alpha), self.art, at, 1.0));
        };
        use Motion::*;
        match self.motion {
            Swap { to, .. }
            | Whirl { to, .. }
            | Creep { to }
            | Drift { to, .. }
            | Swoop { to, .. }
            | Lob { to } => {
                ghost(self.at, 1.0 - t);
                ghost(to, t);
            }
            Fall(Descent { ref path, ceiling, floor, .. }) => {
                let end = path.last().copied().unwrap_or(self.at);
                ghost(self.at, if self.at.y > ceiling { 1.0 - t } else { 0.0 });
                ghost(end, if end.y < floor { t } else { 0.0 });
            }
            Refuse { .. } => ghost(self.at, 1.0 - 0.6 * ease::pulse(t)),
            Charge { .. } | Orbit { .. } => ghost(self.at, 1.0),
            Pop | Merge { .. } | Rise | Tumble | Swing | Leap { .. } => ghost(self.at, 1.0 - t),
            Trace { to } => draw_trace(self.at, to, drawing.alpha(2.0 * ease::pulse(t))),
            Flare { .. } | Wave { .. } | Boom { .. } | Beam { .. } | Bolt { .. } | Shine { .. } => {}
        }
    }
}

impl Descent {
    /// Cropping the sprite is cheaper than a clip.
    fn draw(&self, art: Art, start: Point, age_ms: f32, drawing: &mut Drawing) {
        let (ms, side) = ((age_ms - self.wait_ms).max(0.0), art.side());
        let fallen = FALL_SPEED * ms + GRAVITY * ms * ms / 2.0 - self.earlier;
        let whole = Rect::around(along(start, &self.path, fallen.max(0.0)), side, side);
        let (top, foot) = (whole.y.max(self.ceiling), (whole.y + side).min(self.floor));
        if foot - top > 0.13 {
            let part = rect(0.0, (top - whole.y) / side, 1.0, (foot - top) / side);
            drawing.sprite_part(art, part, rect(whole.x, top, side, foot - top));
        }
    }
}

/// Up and away first, and then round to the target.
fn swoop(from: Point, to: Point, t: f32) -> Point {
    let away = from + point(if to.x < from.x { 2.2 } else { -2.2 }, -2.6);
    from.lerp(away, t).lerp(away.lerp(to, t), t)
}

/// The place on a path that lies `drop` below its start.
fn along(start: Point, path: &[Point], drop: f32) -> Point {
    let mut from = start;
    for &to in path {
        if start.y + drop < to.y {
            return from.lerp(to, (start.y + drop - from.y) / (to.y - from.y));
        }
        from = to;
    }
    from
}

fn jagged(from: Point, to: Point, phase: f32) -> Shape {
    const KINKS: u8 = 13;
    let sideways = point(from.y - to.y, to.x - from.x) * 0.035;
    let kink = |index: u8| {
        let way = f32::from(index) / f32::from(KINKS);
        from.lerp(to, way)
            + sideways * (ease::pulse(way) * ((phase + f32::from(index * index)).sin() + 2.0 * phase.cos()))
    };
    Shape::Line((0..=KINKS).map(kink).collect())
}

fn draw_trace(from: Point, to: Point, drawing: &mut Drawing) {
    let line = Shape::Line(vec![from, to]);
    drawing.stroke(line.clone(), Color::GOLD.alpha(0.45), 0.42);
    drawing.stroke(line.clone(), Color::hex(0x7a3d00), 0.17).stroke(line, Color::WHITE, 0.11);
}
