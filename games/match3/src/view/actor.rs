//! Things in motion. Each is drawn as a function of time alone.

use std::f32::consts::{FRAC_PI_2, TAU};

use fangcun_scene::{Color, Drawing, Point, Rect, Shape, ease, point, rect};

use super::art::{self, stamp};

/// In cells a millisecond, and that a millisecond.
const FALL_SPEED: f32 = 0.002;
const GRAVITY: f32 = 0.000_062;
/// In cells a millisecond.
pub(super) const BEAM_SPEED: f32 = 0.036;

pub(super) fn fall_ms(cells: f32) -> f32 {
    ((FALL_SPEED * FALL_SPEED + 2.0 * GRAVITY * cells).sqrt() - FALL_SPEED) / GRAVITY
}

pub(super) struct Actor {
    pub(super) start: f32,
    pub(super) length: f32,
    pub(super) sprite: u32,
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
    /// Along `path` after `wait` ms, unseen above `ceiling`.
    Fall {
        path: Vec<Point>,
        wait: f32,
        ceiling: f32,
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
    /// Flies off to the goals.
    Collect {
        to: Point,
    },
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
    /// Lights a cell that a blast reaches.
    Scorch {
        color: Color,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layer {
    Floor,
    Pieces,
    Light,
    Top,
}

impl Actor {
    pub(super) fn layer(&self) -> Layer {
        use Motion::*;
        match self.motion {
            Scorch { .. } => Layer::Floor,
            Flare { .. } | Wave { .. } | Boom { .. } | Beam { .. } | Bolt { .. } | Trace { .. } => {
                Layer::Light
            }
            Charge { .. } | Collect { .. } => Layer::Top,
            _ => Layer::Pieces,
        }
    }

    pub(super) fn draw(&self, now: f32, reduced_motion: bool, drawing: &mut Drawing) {
        let t = ease::progress(now, self.start, self.length);
        if reduced_motion { self.draw_fading(t, drawing) } else { self.draw_moving(t, drawing) }
    }

    fn draw_moving(&self, t: f32, drawing: &mut Drawing) {
        let Actor { sprite, at, .. } = *self;
        let late = |from: f32| ease::progress(t, from, 1.0 - from);
        match self.motion {
            Motion::Swap { to, lead, lift } => {
                let way = ease::lerp(lead, 1.0, (ease::smooth(t) + ease::out(t)) / 2.0);
                stamp(drawing, sprite, at.lerp(to, way), 1.0 + lift * ease::pulse(t));
            }
            Motion::Refuse { to, lead, lift } => {
                let way = ease::lerp(lead, 0.85, ease::out(t / 0.45)) * (1.0 - ease::overshoot(late(0.45)));
                stamp(drawing, sprite, at.lerp(to, way), 1.0 + lift * ease::pulse(t));
            }
            Motion::Fall { ref path, wait, ceiling } => {
                let ms = (t * self.length - wait).max(0.0);
                self.draw_below(ceiling, along(at, path, FALL_SPEED * ms + GRAVITY * ms * ms / 2.0), drawing);
            }
            Motion::Whirl { eye, to } => {
                let (way, inward) = (ease::smooth(t), ease::pulse(t));
                let (offset, turn) = (at.lerp(to, way) - eye, Point::polar(1.0 - 0.35 * inward, TAU * way));
                let turned =
                    point(offset.x * turn.x - offset.y * turn.y, offset.x * turn.y + offset.y * turn.x);
                stamp(drawing, sprite, eye + turned, 1.0 - 0.25 * inward);
            }
            Motion::Pop => {
                stamp(drawing, sprite, at, (1.0 + 0.28 * ease::out(t / 0.4)) * (1.0 - ease::fall(late(0.4))))
            }
            Motion::Merge { to } => stamp(drawing, sprite, at.lerp(to, ease::fall(t)), 1.1 - 0.4 * t),
            Motion::Charge { turns, growth } => {
                drawing.translate(at).rotate(TAU * turns * ease::fall(t) + 0.12 * (t * 24.0).sin());
                stamp(drawing, sprite, Point::default(), 1.0 + growth * ease::out(t));
            }
            Motion::Collect { to } => {
                let dip = point(0.0, 0.5 * ease::pulse(t / 0.6));
                let scale = 1.0 + 0.3 * ease::pulse(t / 0.5) - 0.45 * late(0.4);
                stamp(
                    drawing.alpha(1.0 - late(0.85)),
                    sprite,
                    at.lerp(to, ease::fall(late(0.15))) + dip,
                    scale,
                );
            }
            Motion::Tumble => {
                let side = if (at.x + at.y) as i32 % 2 == 0 { 1.0 } else { -1.0 };
                drawing.alpha(1.0 - late(0.3)).translate(at + point(0.6 * side * t, t * (3.2 * t - 1.7)));
                stamp(drawing.rotate(side * t * 1.4), sprite, Point::default(), 1.0 - 0.4 * t);
            }
            Motion::Creep { to } => {
                stamp(drawing, sprite, at.lerp(to, ease::smooth(t)), 0.3 + 0.7 * ease::smooth(t))
            }
            Motion::Flare { size } => {
                stamp(
                    drawing.glow().alpha(0.8 * (1.0 - ease::smooth(t))),
                    sprite,
                    at,
                    size * (0.4 + 0.6 * ease::out(t)),
                );
            }
            Motion::Wave { radius } => {
                stamp(drawing.alpha(1.0 - late(0.4)), sprite, at, radius * (t + ease::out(t)));
            }
            Motion::Boom { size } => {
                drawing.alpha(1.0 - late(0.65)).translate(at).rotate(at.x + 0.3 * t);
                stamp(
                    drawing,
                    sprite,
                    Point::default(),
                    size * (0.2 + 0.8 * ease::out(t * 2.5) - 0.6 * ease::fall(late(0.4))),
                );
            }
            Motion::Beam { across, behind, ahead } => {
                let front = BEAM_SPEED * t * self.length + 0.5;
                let ends = [-front.min(behind), front.min(ahead)];
                drawing.alpha(1.0 - late(0.5)).translate(at).rotate(if across { 0.0 } else { FRAC_PI_2 });
                let thickness = 1.1 - 0.9 * ease::fall(t);
                drawing.sprite(
                    sprite,
                    rect(ends[0] - 0.6, -thickness / 2.0, ends[1] - ends[0] + 1.2, thickness),
                );
                for x in ends {
                    drawing.sprite(
                        sprite - art::BEAM + art::GLOW,
                        Rect::around(point(x, 0.0), 1.7, thickness * 1.1),
                    );
                }
            }
            Motion::Bolt { to, color } => {
                let head = at.lerp(to, ease::out(t * 3.0));
                let bolt = jagged(at, head, to.x * 3.1 + to.y * 1.7 + t * 5.0);
                drawing.glow().alpha(1.0 - late(0.7));
                drawing.stroke(bolt.clone(), color.alpha(0.6), 0.13).stroke(bolt, Color::WHITE, 0.035);
                stamp(drawing.alpha(0.6), sprite, head, 1.0);
            }
            Motion::Trace { to } => {
                draw_trace(at, at.lerp(to, ease::out(t * 2.5)), drawing.alpha(1.0 - late(0.75)))
            }
            Motion::Scorch { color } => {
                drawing.fill(Shape::Round(Rect::around(at, 0.95, 0.95), 0.12), color.alpha(0.55 * (1.0 - t)));
            }
        }
    }

    /// With reduced motion, a piece fades from where it was to where it goes.
    fn draw_fading(&self, t: f32, drawing: &mut Drawing) {
        let mut ghost = |at: Point, alpha: f32| {
            drawing.group(|drawing| stamp(drawing.alpha(alpha), self.sprite, at, 1.0));
        };
        match self.motion {
            Motion::Swap { to, .. } | Motion::Whirl { to, .. } | Motion::Creep { to } => {
                ghost(self.at, 1.0 - t);
                ghost(to, t);
            }
            Motion::Fall { ref path, ceiling, .. } => {
                ghost(self.at, if self.at.y > ceiling { 1.0 - t } else { 0.0 });
                ghost(path.last().copied().unwrap_or(self.at), t);
            }
            Motion::Refuse { .. } => ghost(self.at, 1.0 - 0.6 * ease::pulse(t)),
            Motion::Charge { .. } => ghost(self.at, 1.0),
            Motion::Pop | Motion::Merge { .. } | Motion::Collect { .. } | Motion::Tumble => {
                ghost(self.at, 1.0 - t)
            }
            Motion::Trace { to } => draw_trace(self.at, to, drawing.alpha(2.0 * ease::pulse(t))),
            Motion::Scorch { .. } => self.draw_moving(t, drawing),
            Motion::Flare { .. }
            | Motion::Wave { .. }
            | Motion::Boom { .. }
            | Motion::Beam { .. }
            | Motion::Bolt { .. } => {}
        }
    }

    /// Cropping the sprite is cheaper than a clip.
    fn draw_below(&self, ceiling: f32, at: Point, drawing: &mut Drawing) {
        let side = art::side(self.sprite);
        let whole = Rect::around(at, side, side);
        let hidden = ((ceiling - whole.y) / side).max(0.0);
        if hidden < 1.0 {
            let shown = rect(whole.x, whole.y + side * hidden, side, side * (1.0 - hidden));
            drawing.sprite_part(self.sprite, rect(0.0, hidden, 1.0, 1.0 - hidden), shown);
        }
    }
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
